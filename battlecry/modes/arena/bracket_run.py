"""The way through a bracket: entrants, and then for each battle the tree, seats, parties, opening and result."""

from functools import partial

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Result
from battlecry.content.races import Race
from battlecry.modes.arena.rules.bracket import Bracket, Entrant, drawn
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import open_races, party_of, random_party
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.modes.arena.scenes.ceremony import CeremonyScene
from battlecry.modes.arena.scenes.entrants import EntrantsScene, entrant_name
from battlecry.modes.arena.scenes.opening import OpeningScene
from battlecry.modes.arena.scenes.pick import PickScene
from battlecry.modes.arena.scenes.result import Aftermath
from battlecry.modes.arena.scenes.tree import TreeScene
from battlecry.modes.arena.venue import Venue
from battlecry.replay.recorder import Recorder
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.seating.seats import Side
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.question import QuestionScene

_UNSEEN_TICKS = 40
"""Of a battle that is skipped, in each tick of the screen."""


def begin_bracket(venue: Venue) -> None:
    saved = venue.load(Bracket)
    if saved and saved.next_pair():
        BracketRun(venue, saved).show_tree()
    else:
        _ask_for_entrants(venue)


def _ask_for_entrants(venue: Venue) -> None:
    def start(entrants: list[Entrant]) -> None:
        bracket = drawn(entrants, venue.new_seed())
        venue.stage.keeper.save(Bracket.FILE, bracket)
        BracketRun(venue, bracket).show_tree()

    venue.stage.show(EntrantsScene(venue, start))


class BracketRun:
    def __init__(self, venue: Venue, bracket: Bracket) -> None:
        self._venue, self._stage, self.bracket = venue, venue.stage, bracket

    def show_tree(self) -> None:
        stage, champion = self._stage, self.bracket.champion()
        give_up = [Choice("back", lambda: None, "keep"), Choice("discard", self._start_afresh, "new_bracket")]
        afresh = Choice("discard", lambda: stage.open(QuestionScene(stage, "new_bracket", give_up)), "new_bracket")
        if champion is not None:
            choices = [Choice("cup", partial(self._crown, self.bracket.entrants[champion]), "to_the_king")]
        elif all(entrant.skill for entrant in self._pair()):
            choices = [Choice("watch", self._watch), Choice("skip", lambda: self._skip(tree), "skip_battle"), afresh]
        else:
            choices = [Choice("battle", self._seat, "next_battle"), afresh]
        tree = TreeScene(self._venue, self.bracket, [*choices, Choice("title", self._venue.leave)])
        stage.show(tree)

    def _pair(self) -> list[Entrant]:
        return [self.bracket.entrants[number] for number in self.bracket.next_pair() or ()]

    def _names(self) -> tuple[str, str]:
        upper, lower = (entrant_name(self._venue, entrant) for entrant in self._pair())
        return upper, lower

    def _party(self, entrant: Entrant) -> tuple[Race, ...]:
        catalogue = self._venue.catalogue
        if entrant.skill:
            return self._venue.rival(entrant.name).party(catalogue)
        return tuple(
            party_of(entrant.party, catalogue.pickable()) or random_party(self._venue.chance, catalogue.pickable())
        )

    def _start_afresh(self) -> None:
        self._stage.keeper.save(Bracket.FILE, None)
        _ask_for_entrants(self._venue)

    def _seat(self) -> None:
        upper, lower = (Side(name, it.skill or "people") for name, it in zip(self._names(), self._pair(), strict=True))
        self._stage.couch.players = []
        self._venue.take_seats((upper, lower), self._pick, self.show_tree)

    def _pick(self) -> None:
        drafts = self._draft(1), self._draft(2)
        self._stage.show(PickScene(self._venue, drafts, self._open, self._seat))

    def _draft(self, party: int) -> Draft:
        venue, entrant, name = self._venue, self._pair()[party - 1], self._names()[party - 1]
        if entrant.skill:
            return Draft(name, (), list(self._party(entrant)), ready=True)
        among = open_races(venue.catalogue, against_people=not self._pair()[2 - party].skill)
        last = party_of(entrant.party or venue.records().last_parties[party - 1], among)
        return Draft(name, among, party_of(entrant.party, among), last, least=self._stage.couch.parties.count(party))

    def _watch(self) -> None:
        self._stage.couch.players = []
        self._open(*map(self._party, self._pair()))

    def _match(self, *parties: tuple[Race, ...]) -> Match:
        """The king chooses the arena, and has the final before his own eyes."""
        venue, (upper, lower) = self._venue, self._pair()
        level = venue.court if self._is_final() else venue.any_arena(but=venue.court.name)
        return Match(
            venue.catalogue, level, (parties[0], parties[1]), self._stage.couch.parties, (upper.skill, lower.skill)
        )

    def _is_final(self) -> bool:
        return len(self.bracket.winners) == len(self.bracket.entrants) - 2

    def _open(self, *parties: tuple[Race, ...]) -> None:
        for number, races in zip(self.bracket.next_pair() or (), parties, strict=True):
            self.bracket = self.bracket.with_party(number, tuple(race.name for race in races))
        match = self._match(*parties)
        self._stage.show(OpeningScene(self._venue, match, self._names(), partial(self._fight, match), self._is_final()))

    def _fight(self, match: Match) -> None:
        seed, ways_out = self.bracket.seed + self.bracket.battles, [Choice("title", self._venue.leave, "leave_battle")]
        self._stage.show(BattleScene(self._venue, match, seed, ways_out, partial(self._decided, match)))

    def _skip(self, tree: TreeScene) -> None:
        """Fights the battle unseen. It is recorded like any other."""
        self._stage.couch.players = []
        match = self._match(*map(self._party, self._pair()))
        battle = Battle(match.setup(self.bracket.seed + self.bracket.battles))
        computers = match.computers_in(battle)
        recorder = self._stage.recorder = Recorder(battle, match.skills, cut_scenery(match.level))

        def fight() -> None:
            for _ in range(_UNSEEN_TICKS):
                recorder.step([computer.command() for computer in computers])
                if battle.result:
                    self._stage.shelve()
                    self._note(battle.result)
                    (self.show_tree if battle.result.winner else partial(self._skip, tree))()
                    return

        tree.busy = fight

    def _note(self, result: Result) -> None:
        self.bracket = self.bracket.after(result.winner)
        champion = self.bracket.champion()
        self._stage.keeper.save(Bracket.FILE, self.bracket if champion is None else None)
        if champion is not None and not self.bracket.entrants[champion].skill:
            with self._venue.changing_records() as records:
                records.brackets += 1

    def _decided(self, match: Match, result: Result) -> Aftermath:
        say, names, title = self._stage.say, self._names(), Choice("title", self._venue.leave)
        final = self._is_final()
        self._note(result)
        if not result.winner:
            again = Choice("rematch", partial(self._fight, match), "again")
            return Aftermath(names, [again, title], say("result.fought_again"))
        news = say("bracket.won" if final else "bracket.through", winner=names[result.winner - 1])
        return Aftermath(names, [Choice("go", self.show_tree, "to_the_bracket"), title], news, named=True)

    def _crown(self, champion: Entrant) -> None:
        name, news = (
            entrant_name(self._venue, champion),
            self._stage.say("bracket.summary", entrants=len(self.bracket.entrants)),
        )
        self._stage.show(CeremonyScene(self._venue, name, self._party(champion), news, self._venue.leave))
