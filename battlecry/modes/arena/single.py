"""A single battle: seats, parties, arena, opening, battle, result, and round again."""

from dataclasses import replace
from functools import partial

from battlecry.battle.setup import Result
from battlecry.content.level import Level
from battlecry.content.level_file import kept_level
from battlecry.content.races import Race
from battlecry.core.errors import InputError
from battlecry.modes.arena.arenas import read_ahead
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import Match, computers_against
from battlecry.modes.arena.rules.picks import open_races, party_of, random_party, surprise_picks
from battlecry.modes.arena.scenes.arena_pick import ArenaPickScene
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.modes.arena.scenes.opening import OpeningScene
from battlecry.modes.arena.scenes.pick import PickScene
from battlecry.modes.arena.scenes.result import Aftermath
from battlecry.modes.arena.venue import Venue
from battlecry.ui.seating.seats import Side
from battlecry.ui.widgets.buttons import Choice

Parties = tuple[tuple[Race, ...], tuple[Race, ...]]


class SingleBattles:
    def __init__(self, venue: Venue) -> None:
        self._venue, self._stage = venue, venue.stage
        self._wins = [0, 0, 0]
        """Draws, and then each party's, since the players took their seats."""
        self._kept: Parties = (), ()
        """What the pick screen starts with."""

    def begin(self) -> None:
        self._wins = [0, 0, 0]
        read_ahead()
        self._venue.take_seats((Side(self._names()[0]), Side(self._names()[1])), self._pick, self._venue.leave)

    def fight(self, match: Match, seed: int) -> None:
        match = match.as_drawn(seed)
        first, second = (tuple(member.race for member in party) for party in match.setup(seed).parties)
        ways = [
            Choice("rematch", partial(self.fight, match, seed + 1)),
            Choice("parties", partial(self._pick, (first, second)), "parties_or_arena"),
            Choice("surprise", partial(self._surprise, match, seed + 1)),
            Choice("title", self._venue.leave),
        ]

        def decided(result: Result) -> Aftermath:
            self._wins[result.winner] += 1
            score = self._stage.say("result.score", blue=self._wins[1], red=self._wins[2])
            return Aftermath(self._names(), ways, score if sum(self._wins) > 1 else "")

        self._stage.show(BattleScene(self._venue, match, seed, ways, decided, partial(self._fight_anew, match, seed)))

    def _fight_anew(self, match: Match, seed: int) -> None:
        """On the level as it has just been saved. If that has a fault, the battle goes on."""
        self._stage.notices.forget("skipped")
        try:
            self.fight(replace(match, level=kept_level(match.level.path)), seed)
            self._stage.couch.disturbed = False  # the editor has the focus, and a pause would hide the map
        except InputError as error:
            self._stage.notices.skipped(error)

    def _names(self) -> tuple[str, str]:
        return self._stage.say("arena.party_1"), self._stage.say("arena.party_2")

    def _pick(self, kept: Parties | None = None) -> None:
        self._kept = kept or self._kept
        drafts = self._draft(1), self._draft(2)

        def back() -> None:
            self._kept = tuple(drafts[0].picks), tuple(drafts[1].picks)
            self.begin()

        self._stage.audio.music("title")
        self._stage.show(PickScene(self._venue, drafts, self._pick_arena, back))

    def _draft(self, party: int) -> Draft:
        venue, players = self._venue, self._stage.couch.parties
        if players and party not in players:
            among = surprise_picks(venue.catalogue, 2).among
        else:
            among = open_races(venue.catalogue, against_people=len(set(players)) != 1)
        kept = [race for race in self._kept[party - 1] if race in among]
        picks = kept or ([] if party in players else random_party(venue.chance, among))
        last = party_of(venue.records().last_parties[party - 1], among)
        return Draft(self._names()[party - 1], among, picks, last, least=max(players.count(party), 1))

    def _pick_arena(self, first: tuple[Race, ...], second: tuple[Race, ...]) -> None:
        both = first, second
        with self._venue.changing_records() as records:
            for party in set(self._stage.couch.parties) or (1, 2):
                records.note_party(party, tuple(race.name for race in both[party - 1]))
        self._stage.show(ArenaPickScene(self._venue, partial(self._open, both), partial(self._pick, both)))

    def _open(self, parties: Parties, level: Level) -> None:
        players = self._stage.couch.parties
        computers = computers_against(players, self._stage.settings.difficulty)
        match = Match(self._venue.catalogue, level, parties, players, computers)
        fight = partial(self.fight, match, self._venue.new_seed())
        self._stage.show(OpeningScene(self._venue, match, self._names(), fight))

    def _surprise(self, match: Match, seed: int) -> None:
        first, second = (tuple(random_party(self._venue.chance, self._draft(party).among)) for party in (1, 2))
        self.fight(replace(match, level=self._venue.any_arena(but=match.level.name), picks=(first, second)), seed)
