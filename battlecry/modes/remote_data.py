"""What two games have to agree on before they play."""

from battlecry.modes.board.remote import turns
from battlecry.modes.board.rules.kit import Kit
from battlecry.net.handshake import Data, data_of
from battlecry.net.messages import Mode


def data_for(kit: Kit, mode: Mode | None = None) -> Data:
    """A guest does not know the mode yet, and shows all."""
    return data_of(kit.catalogue) | ({} if mode == "arena" else turns.data_of(kit.book))
