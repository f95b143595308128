"""What is kept of a desync."""

from datetime import datetime
from pathlib import Path

from battlecry.content.keeping import Keeper
from battlecry.net.link import Link


def save_evidence(keeper: Keeper, link: Link, replay: bytes | None) -> Path | None:
    """Both sides' states at the check that failed, and this side's replay. Returns their folder, if it was written."""
    own, other = ("host", "guest") if link.hosts else ("guest", "host")
    folder, theirs = f"reports/desync_{datetime.now():%Y-%m-%d_%H-%M-%S_%f}", link.audit.their_evidence
    files = {
        f"{own}.txt": link.audit.own_evidence.encode(),
        f"{other}.txt": theirs and theirs.encode(),
        f"{own}.replay": replay,
    }
    written = [keeper.write(f"{folder}/{name}", content) for name, content in files.items() if content]
    return keeper.folder / folder if any(written) else None
