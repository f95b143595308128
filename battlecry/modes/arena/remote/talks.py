"""What the two sides settle before each battle: their parties, and the host's arena and seed."""

from collections.abc import Sequence
from typing import NamedTuple

from battlecry.battle.muster import require_ground
from battlecry.battle.setup import PARTIES, PARTY_SIZE
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.level_file import all_level_paths, kept_level
from battlecry.content.races import Race
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.match import Match
from battlecry.net.handshake import level_hash
from battlecry.net.link import Link
from battlecry.net.messages import COUNTS, Answer, LevelRefusal, Offer, Party
from battlecry.net.trouble import TroubleError


class Bout(NamedTuple):
    match: Match
    seed: int
    parties: tuple[tuple[Race, ...], tuple[Race, ...]]


class Talks:
    def __init__(self, link: Link, catalogue: Catalogue) -> None:
        self._link, self._catalogue = link, catalogue
        self.parties: dict[int, tuple[Race, ...]] = dict.fromkeys(PARTIES, ())
        self.ready = dict.fromkeys(PARTIES, False)
        self.refusal: TroubleError | None = None
        """Of the latest arena."""
        self._offered: Bout | None = None
        self._promised: set[tuple[Race, ...]] = set()
        """What this side has been ready with. An offer may cross a change of mind."""

    @property
    def awaits_answer(self) -> bool:
        return self._offered is not None

    def agree_to_rematch(self) -> None:
        """Both are ready with the parties of the last battle."""
        self.ready = dict.fromkeys(PARTIES, True)

    def declare(self, picks: Sequence[Race], ready: bool) -> None:
        """This side's party, as it stands."""
        seat = self._link.seat
        if not self._offered and (tuple(picks), ready) != (self.parties[seat], self.ready[seat]):
            self.parties[seat], self.ready[seat] = tuple(picks), ready
            self._promised |= {tuple(picks)} if ready else set()
            self._link.send(Party(_names(picks), ready))

    def offer(self, level: Level, seed: int) -> None:
        """The host's, with the parties as they stand."""
        if not self._offered:
            first, second = self.parties.values()
            self._offered, self.refusal = self._bout(level, first, second, seed % COUNTS), None
            self._link.send(Offer(level.name, level_hash(level), seed % COUNTS, (_names(first), _names(second))))

    def listen(self) -> Bout | None:
        """The battle, once it is agreed."""
        link = self._link
        while link.has(Party) and (party := link.take(Party)):
            self.parties[link.other_seat] = self._races(party.races, least=party.ready)
            self.ready[link.other_seat] = party.ready
        if link.hosts:
            bout = self._hear_answer(answer) if (answer := link.take(Answer)) else None
        else:
            bout = self._hear_offer(offer) if (offer := link.take(Offer)) else None
        if bout is None or link.broken:
            return None
        self.parties, self.ready = dict(zip(PARTIES, bout.parties, strict=True)), dict.fromkeys(PARTIES, False)
        self._promised = {self.parties[link.seat]}
        return bout

    def _hear_answer(self, answer: Answer) -> Bout | None:
        bout, self._offered = self._offered, None
        if bout is None:
            self._link.end(TroubleError("out_of_turn"))
        elif answer.refusal:
            self.refusal = TroubleError(answer.refusal, level=bout.match.level.name)
            return None
        return bout

    def _hear_offer(self, offer: Offer) -> Bout | None:
        first, second = (self._races(names, least=1) for names in offer.parties)
        if second not in self._promised:
            self._link.end(TroubleError("trespass"))
        if self._link.ending:
            return None
        level, self.refusal = self._own_level(offer.level), None
        if level and level_hash(level) == offer.level_hash:
            self._link.send(Answer(None))
            return self._bout(level, first, second, offer.seed)
        refusal: LevelRefusal = "other_level" if level else "no_level"
        self._link.send(Answer(refusal))
        self.refusal = TroubleError(refusal, level=offer.level)
        return None

    def _own_level(self, name: str) -> Level | None:
        """The name is only ever looked up, never taken for a path. One that cannot be played counts as missing."""
        path = next((path for own, path in all_level_paths().items() if own.casefold() == name.casefold()), None)
        try:
            level = kept_level(path) if path else None
            if level:
                require_ground(level)
        except InputError:
            return None
        return level

    def _races(self, names: tuple[str, ...], least: int) -> tuple[Race, ...]:
        pickable = self._catalogue.pickable_by_name()
        if least <= len(names) <= PARTY_SIZE and len(pickable.keys() & names) == len(names):
            return tuple(pickable[name] for name in names)
        self._link.end(TroubleError("illegal"))
        return ()

    def _bout(self, level: Level, first: tuple[Race, ...], second: tuple[Race, ...], seed: int) -> Bout:
        return Bout(Match(self._catalogue, level, (first, second), PARTIES), seed, (first, second))


def _names(races: Sequence[Race]) -> tuple[str, ...]:
    return tuple(race.name.casefold() for race in races)
