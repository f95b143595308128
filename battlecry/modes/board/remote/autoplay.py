"""The computer takes this side's seat, without a window and as fast as the other side allows."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from battlecry.battle.engine import Battle
from battlecry.bots.duelist import Duelist
from battlecry.content.skills import Skill
from battlecry.core.command import NO_COMMAND
from battlecry.core.digest import digest
from battlecry.modes.board.autoplay import report_of
from battlecry.modes.board.computer import think, think_on
from battlecry.modes.board.remote.turns import Turns, agree_on_opening
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.duels import duel_setup, look_for, outcome_of
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import opening
from battlecry.modes.board.rules.turns import Clash
from battlecry.modes.board.scenes.looks import Look
from battlecry.net.link import Link
from battlecry.net.unattended import fight, rounds, until
from battlecry.replay.recorder import Recorder
from battlecry.ui.art import Art


def games(
    link: Link, kit: Kit, skill: Skill | None, seeds: range, record: Callable[[Recorder], object]
) -> Iterator[dict[str, object]]:
    """`record` gets each duel as it begins."""
    look_of = cache(partial(Look, Art()))
    for seed, _ in rounds(link, seeds):
        begun = until(link, partial(agree_on_opening, link, seed, look_for(seed)))
        game = Game(kit.book, Standing(opening(kit.book, begun.seed)))
        turns = Turns(link, game)
        turns.vouch()
        while not game.verdict:
            if game.position.to_move == link.seat:
                turns.tell(action := _decided(link, kit, game, skill))
            else:
                action = until(link, turns.hear)
            game.play(action)
            if clash := game.clash:
                _duel(link, kit, game, clash, skill, look_of(begun.look), record)
            turns.vouch()
        until(link, lambda: link.audit.agreed)
        yield report_of(game.position, game.verdict)._asdict() | {"hash": digest(game.position)}


def _decided(link: Link, kit: Kit, game: Game, skill: Skill | None) -> Action:
    thought = think(kit, game.position, skill)
    while (action := think_on(thought)) is None:
        link.pump()
    return action


def _duel(
    link: Link,
    kit: Kit,
    game: Game,
    clash: Clash,
    skill: Skill | None,
    look: Look,
    record: Callable[[Recorder], object],
) -> None:
    battle = Battle(duel_setup(kit.catalogue, kit.book, game.position, clash, look.name))
    scenery = look.close_up(game.position.cycle.tone(clash.square), battle.setup.level.terrain)
    record(recorder := Recorder(battle, (), scenery))
    fight(link, battle, Duelist(battle, link.seat, skill).command if skill else lambda: NO_COMMAND, recorder.step)
    game.settle(outcome_of(clash, battle.finish()))
