"""In the window: parties, the host's arena, battle, result, and round again."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial

from battlecry.battle.setup import PARTIES, Result
from battlecry.bots.computer import Computer
from battlecry.content.level import Level
from battlecry.content.races import Race
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.arenas import read_ahead
from battlecry.modes.arena.remote.talks import Bout, Talks
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import computers_against
from battlecry.modes.arena.rules.picks import open_races, party_of
from battlecry.modes.arena.scenes.arena_pick import ArenaPickScene
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.modes.arena.scenes.pick import PickScene
from battlecry.modes.arena.scenes.result import Aftermath
from battlecry.modes.arena.single import SingleBattles
from battlecry.modes.arena.venue import Venue
from battlecry.net.wishes import Wishes
from battlecry.ui.company.company import Company, Phase
from battlecry.ui.company.rematch import awaiting
from battlecry.ui.company.shared import SharedBattle
from battlecry.ui.company.signs import words_of
from battlecry.ui.widgets.buttons import Choice

_REFUSAL_TICKS = 8 * TICKS_PER_SECOND
_PICKING_SIGN_PX = 104
_REFUSAL_SIGN_PX = 146
_RESULT_SIGN_PX = 454


class Meeting:
    def __init__(self, venue: Venue, company: Company, party: Sequence[Race] = (), level: Level | None = None) -> None:
        """The pick screen starts with `party`. With `level`, the host is not asked for the first arena."""
        self._venue, self._stage, self._company, self._link = venue, venue.stage, company, company.link
        self._talks, self._first_level = Talks(company.link, venue.catalogue), level
        among, names = open_races(venue.catalogue, against_people=True), self._names()
        last = party_of(venue.records().last_parties[company.seat - 1], among)
        self._own = Draft(names[company.seat - 1], among, list(party), last)
        self._theirs = Draft(names[self._link.other_seat - 1], (), afar=True)
        self._wins = [0, 0, 0]
        venue.controls_shown = False
        if self._link.hosts:
            read_ahead()
        company.script = self._run()
        self._pick()

    def _run(self) -> Iterator[None]:
        while True:
            bout = yield from self._agree()
            wishes = Wishes(self._link)
            yield from self._fight(bout, wishes)
            yield from awaiting(self._company, wishes, _RESULT_SIGN_PX)
            self._own.ready = self._theirs.ready = not wishes.anew
            if wishes.anew:
                self._pick()
            else:
                self._talks.agree_to_rematch()
                self._offer(bout.match.level)

    def _agree(self) -> Generator[None, None, Bout]:
        talks, say, other = self._talks, self._stage.say, self._link.other_seat
        told, telling = None, 0
        while (bout := talks.listen()) is None:
            talks.declare(self._own.picks, self._own.ready)
            self._theirs.picks, self._theirs.ready = list(talks.parties[other]), talks.ready[other]
            scene = self._stage.scenes[0]
            if talks.refusal and talks.refusal is not told:
                told, telling = talks.refusal, _REFUSAL_TICKS
                self._stage.audio.play("refused")
                if not isinstance(scene, PickScene | ArenaPickScene):
                    self._pick()
            elif isinstance(scene, ArenaPickScene) and not self._theirs.ready:
                self._pick()
            if told and (telling := telling - 1) > 0:
                self._company.tell(words_of(self._stage, told), _REFUSAL_SIGN_PX)
            elif isinstance(scene, PickScene) and self._own.ready and not (self._link.hosts and self._theirs.ready):
                self._company.tell(say("net.choosing" if self._theirs.ready else "net.picking"), _PICKING_SIGN_PX)
            yield
        self._own.picks, self._theirs.picks = list(talks.parties[self._link.seat]), list(talks.parties[other])
        with self._venue.changing_records() as records:
            records.note_party(self._link.seat, tuple(race.name for race in self._own.picks))
        return bout

    def _fight(self, bout: Bout, wishes: Wishes) -> Iterator[None]:
        leave = Choice("title", self._company.leave, "net_leave")

        def again(anew: bool) -> None:
            if skill := self._company.stand_in:
                players = (self._link.seat,)
                match = replace(bout.match, players=players, computers=computers_against(players, skill))
                SingleBattles(self._venue).fight(match, bout.seed + 1)
            elif not wishes.make(anew):
                self._stage.audio.play("refused")

        def decided(result: Result) -> Aftermath:
            self._wins[result.winner] += 1
            score = self._stage.say("result.score", blue=self._wins[1], red=self._wins[2])
            ways = [Choice("rematch", partial(again, False))]
            if self._company.stand_in:
                return Aftermath((self._stage.say("arena.party_1"), self._stage.say("arena.party_2")), [*ways, leave])
            ways.append(Choice("parties", partial(again, True), "parties_or_arena"))
            return Aftermath(self._names(), [*ways, leave], score if sum(self._wins) > 1 else "")

        share = partial(SharedBattle, self._company, bot=Computer)
        scene = BattleScene(self._venue, bout.match, bout.seed, [leave], decided, share=share)
        self._stage.show(scene)
        self._company.phase = Phase.PLAYING
        # Until the result shows, since no sign should cover the last blow.
        while self._stage.scenes == [scene]:
            yield

    def _names(self) -> tuple[str, str]:
        say = self._stage.say
        first, second = (
            say("net.own_side" if party == self._link.seat else "net.other_side", side=say(f"arena.party_{party}"))
            for party in PARTIES
        )
        return first, second

    def _pick(self) -> None:
        drafts = (self._own, self._theirs) if self._link.hosts else (self._theirs, self._own)
        self._stage.audio.music("title")
        self._stage.show(PickScene(self._venue, drafts, lambda *_: self._pick_arena(), self._company.ask_to_leave))

    def _pick_arena(self) -> None:
        def back() -> None:
            self._own.ready = False
            self._pick()

        if not self._link.hosts or self._talks.awaits_answer:
            return
        level, self._first_level = self._first_level, None
        if level:
            self._offer(level)
        else:
            self._stage.show(ArenaPickScene(self._venue, self._offer, back))

    def _offer(self, level: Level) -> None:
        if self._link.hosts:
            self._talks.offer(level, self._venue.new_seed())
