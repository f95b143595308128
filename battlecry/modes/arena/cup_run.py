"""The way through a cup: ladder, seats, party, opening, battle, result, and at last the king."""

from dataclasses import replace
from functools import partial

from battlecry.battle.setup import Result
from battlecry.content.races import Race
from battlecry.content.skills import Skill
from battlecry.modes.arena.rules.cup import PARDONS, Cup
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import open_races, party_of
from battlecry.modes.arena.rules.rivals import Rival
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.modes.arena.scenes.ceremony import CeremonyScene
from battlecry.modes.arena.scenes.ladder import LadderScene
from battlecry.modes.arena.scenes.opening import OpeningScene
from battlecry.modes.arena.scenes.pick import PickScene
from battlecry.modes.arena.scenes.result import Aftermath
from battlecry.modes.arena.venue import Venue
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.seating.seats import Side
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.question import QuestionScene
from battlecry.ui.widgets.rows import next_of


class CupRun:
    def __init__(self, venue: Venue) -> None:
        self._venue, self._stage, self._rounds = venue, venue.stage, venue.rivals.rounds
        saved = venue.load(Cup)
        # A modder may have shortened the cup since.
        self.cup = replace(saved, wins=min(saved.wins, len(self._rounds) - 1)) if saved else self._new_cup()
        self._seated = False

    def begin(self) -> None:
        """Shows the ladder."""
        stage, under_way = self._stage, self.cup.battles > 0
        give_up = [Choice("back", lambda: None, "keep"), Choice("discard", self._start_afresh, "new_cup")]
        choices = [
            Choice("battle", self._seat, "cup_fight"),
            Choice("discard", lambda: stage.open(QuestionScene(stage, "new_cup", give_up)), "new_cup")
            if under_way
            else Choice("computer", self._turn_difficulty, "difficulty"),
            Choice("title", self._venue.leave),
        ]
        stage.show(LadderScene(self._venue, lambda: self.cup, choices))

    @property
    def _rival(self) -> Rival:
        return self._rounds[self.cup.wins]

    def _names(self) -> tuple[str, str]:
        return self._stage.say("cup.challengers"), self._stage.say.name("rival", self._rival.key)

    def _new_cup(self) -> Cup:
        return Cup(Cup.VERSION, self._stage.settings.difficulty, self._venue.new_seed())

    def _start_afresh(self) -> None:
        self._stage.keeper.save(Cup.FILE, None)
        self.cup = self._new_cup()
        self.begin()

    def _turn_difficulty(self) -> None:
        self._stage.change(difficulty=next_of(list(Skill), self.cup.difficulty, 1))
        self.cup = replace(self.cup, difficulty=self._stage.settings.difficulty)

    def _seat(self, again: bool = False) -> None:
        if self._seated and not again:
            self._pick()
            return
        self._seated, (ours, theirs) = False, self._names()
        sides = Side(ours, "people"), Side(theirs, self._rival.skill(self.cup.difficulty))
        self._venue.take_seats(sides, self._pick, self.begin)

    def _pick(self) -> None:
        venue, self._seated = self._venue, True
        among, (ours, theirs) = open_races(venue.catalogue, against_people=False), self._names()
        last = party_of(venue.records().last_parties[0], among)
        own = Draft(ours, among, party_of(self.cup.party, among), last, least=len(self._stage.couch.fighting))
        rivals = Draft(theirs, (), list(self._rival.party(venue.catalogue)), ready=True)
        self._stage.show(PickScene(venue, (own, rivals), self._open, partial(self._seat, again=True)))

    def _open(self, own: tuple[Race, ...], rivals: tuple[Race, ...]) -> None:
        venue, rival = self._venue, self._rival
        self.cup = replace(self.cup, party=tuple(race.name for race in own))
        with venue.changing_records() as records:
            records.note_party(1, self.cup.party)
        level, skill = venue.arena(rival.arena) or venue.any_arena(), rival.skill(self.cup.difficulty)
        match = Match(venue.catalogue, level, (own, rivals), self._stage.couch.parties, (None, skill))
        final = self.cup.wins == len(self._rounds) - 1
        self._stage.show(OpeningScene(venue, match, self._names(), partial(self._fight, match), final))

    def _fight(self, match: Match) -> None:
        seed, ways_out = self.cup.seed + self.cup.battles, [Choice("title", self._venue.leave, "leave_battle")]
        self._stage.show(BattleScene(self._venue, match, seed, ways_out, partial(self._decided, match)))

    def _decided(self, match: Match, result: Result) -> Aftermath:
        say, names, title = self._stage.say, self._names(), Choice("title", self._venue.leave)
        cup = self.cup = self.cup.after(result)
        won = cup.wins == len(self._rounds)
        self._stage.keeper.save(Cup.FILE, None if won or cup.lost else cup)
        if won:
            with self._venue.changing_records() as records:
                records.note_cup(cup)
            crown = partial(self._crown, [fate.member.race for fate in result.parties[0]])
            return Aftermath(names, [Choice("cup", crown, "to_the_king"), title], say("cup.won"))
        if cup.lost:
            return Aftermath(names, [Choice("cup", self._start_afresh, "new_cup"), title], say("cup.lost"))
        if result.winner == 1:
            return Aftermath(names, [Choice("go", self.begin, "next_round"), title], say("cup.through", rival=names[1]))
        again = Choice("rematch", partial(self._fight, match), "again")
        if not result.winner:
            return Aftermath(names, [again, title], say("result.fought_again"))
        news = say("cup.pardoned", left=PARDONS - cup.defeats)
        return Aftermath(names, [again, Choice("parties", self._pick), title], news)

    def _crown(self, races: list[Race]) -> None:
        say, cup = self._stage.say, self.cup
        time = clock_text(self._stage, cup.ticks)
        news = say("cup.summary", skill=say(f"skill.{cup.difficulty}"), time=time, defeats=cup.defeats)
        self._stage.show(CeremonyScene(self._venue, say("cup.challengers"), races, news, self._venue.leave))
