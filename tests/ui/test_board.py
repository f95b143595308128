"""Light and Dark, in its real scenes."""

from pathlib import Path

import pygame
import pytest

from battlecry.content.bindings import Control
from battlecry.content.keeping import Keeper
from battlecry.content.skills import Skill
from battlecry.modes.board.rules.game import Standing
from battlecry.modes.board.rules.position import Spell
from battlecry.modes.board.rules.profiles import Profile, Profiles
from battlecry.modes.board.rules.saves import BoardSave
from battlecry.modes.board.rules.squares import DARK, LIGHT, square_at
from battlecry.modes.board.scenes.duel import READY_TICKS, ZOOM_TICKS
from battlecry.modes.board.scenes.panels import spells_box
from battlecry.modes.board.scenes.pieces import box_of
from battlecry.replay.file import read_replay
from battlecry.replay.shelf import KEPT
from battlecry.replay.verifying import verified
from battlecry.ui.battle.viewer import ViewerScene
from tests.board.boards import BOOK, CENTRE, POINTS, creature, position
from tests.scenario import CATALOGUE

CURSOR = 1, 4
"""Where Light's starts."""
TWO_PEOPLE = Profile(1, dark=None)
MEETING = {CURSOR: "elf", (2, 4): creature("goblin", 5), (7, 0): "troll"}


def save_of(game, number=1):
    return BoardSave(Keeper(game.folder, print), BOOK, number)


def profiles_of(game):
    return Profiles.kept_by(Keeper(game.folder, pytest.fail))


def resume(game, placed, profile=TWO_PEOPLE, **more):
    game.stage.keeper.save(Profiles.FILE, Profiles(taught=True, all=(profile,)))
    save_of(game).write(Standing(position(placed, **more)))
    return game.open("board").tap("RETURN").run(2)


def now(game):
    return game.stage.scenes[0].game.position


def kind_at(game, *place):
    return getattr(now(game).creatures.get(square_at(*place)), "kind", None)


def middle(*place):
    return box_of(square_at(*place)).center


def until_asked(game, most=400):
    for _ in range(most):
        if game.run(1).on == "Board" and game.scene.picking:
            return game
    raise AssertionError(f"nobody is asked for a turn; this is {game.on}")


def test_the_first_game_shows_the_rules_and_the_computer_answers_a_move(game):
    assert game.open("board").tap("RETURN").on == "HowTo"
    game.tap(*["RETURN"] * 5).tap("SPACE", "D", "SPACE")
    assert (kind_at(until_asked(game), 2, 4), now(game).turns, game.stage.audio.tune) == ("knight", 2, "board")
    assert game.restart().open("board").choose("New game").tap("RIGHT", "RETURN").on == "Board"


def test_the_marks_are_the_legal_moves_and_the_card_is_the_creatures(game):
    resume(game, MEETING).tap("SPACE", "D")
    assert sum(1 << it for it in game.scene.picking.targets) == now(game).reach(BOOK, square_at(*CURSOR))
    assert {"Elf", "Walks 3", "Missile", "Goblin", "Close attack", "95%", "Favours Light"} <= set(game.words())


def test_an_illegal_move_tells_its_reason_and_costs_nothing(game):
    before = now(resume(game, MEETING))
    assert "That is too far for it." in game.tap("SPACE", *"DDDD", "SPACE").words()
    assert "Nobody stands there." in game.tap("Q", "SPACE").words()
    assert now(game) == before


def test_the_mouse_clicks_drags_and_takes_back(game):
    resume(game, MEETING).click(middle(*CURSOR)).click(middle(1, 5), pygame.BUTTON_RIGHT)
    assert not game.scene.picking.targets
    until_asked(game.click(middle(*CURSOR)).click(middle(1, 5)))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=middle(7, 0), button=pygame.BUTTON_LEFT))
    game.run(2).point(middle(7, 2))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=middle(7, 2), button=pygame.BUTTON_LEFT))
    assert (kind_at(game.run(2), 1, 5), kind_at(game, 7, 2)) == ("elf", "troll")


def test_two_people_each_have_the_device_of_their_side(game, plug):
    pad = plug()
    resume(game, {CURSOR: "elf", (7, 4): "troll"}, Profile(1, dark=None, light_device="pad1", dark_device="left_keys"))
    assert now(game.tap("SPACE", "D", "SPACE")).turns == 0
    pad.tap(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A)
    until_asked(game).tap("SPACE", "A", "SPACE")
    assert (kind_at(game, 2, 4), kind_at(game, 6, 4)) == ("elf", "troll")


def test_backing_out_of_a_spell_costs_nothing_and_a_refused_one_says_why(game):
    before = now(resume(game, MEETING))
    assert "There is nobody to cast it on." in game.tap("E", "S", "SPACE").words()
    assert (game.on, game.tap("ESCAPE").on) == ("Spells", "Board")
    assert "Teleport: pick one of your creatures." in game.tap("E", "SPACE").words()
    assert now(game.tap("SPACE", "Q")) == before


def test_revive_with_the_mouse_asks_whom_and_where(game):
    resume(game, {}, lost=((LIGHT, "elf"), (LIGHT, "giant"))).click(spells_box(LIGHT).center)
    assert "Giant" in game.click((320, 270)).words()
    game.tap("S", "SPACE")
    assert (kind_at(game.click(middle(1, 1)), 1, 1), now(game).cast) == ("elf", ((LIGHT, Spell.REVIVE),))


def test_a_spell_brings_the_cursor_to_its_nearest_square(game):
    resume(game, {(6, 1): "troll"}).tap("E", "W", "SPACE")
    assert game.scene.picking.cursor == square_at(6, 1)


def test_shift_time_needs_no_square(game):
    resume(game, {}).tap("E", "S", "S").key("SPACE")
    assert ["Shift time" in game.run(1).words() for _ in range(3)] == [False, True, True]
    assert now(game).cycle.heading == -1


def test_a_person_fights_a_duel_which_goes_to_the_replays(game):
    resume(game, MEETING, Profile(1, light=Skill.HARD, dark=None, duel_skill=Skill.EASY), to_move=DARK)
    game.click(middle(2, 4)).click(middle(*CURSOR)).until("Duel").run(ZOOM_TICKS + READY_TICKS + 10)
    battle = game.scene.battle
    assert (battle.tick, "Ready? Press Space" in game.words(), game.stage.audio.tune) == (0, True, "duel")
    game.tap("SPACE").run(READY_TICKS).key("SPACE").key("A").run(3)
    assert (battle.side(DARK)[0].action.completed, battle.side(DARK)[0].body.pixel) == (1, (544, 272))
    game.key("SPACE", down=False).key("A", down=False).until("Board", most=2000)
    assert (kind_at(game, *CURSOR), now(game).lost, game.run(2).stage.audio.tune) == (
        "elf",
        ((DARK, "goblin"),),
        "board",
    )
    (replay,) = game.stage.shelf.paths()
    assert verified(replay, CATALOGUE)["winner"] == LIGHT
    assert "Light wins!" in game.open("replays").words()
    assert {"Elf", "Goblin"} <= set(game.tap("RETURN").run(100).words())


def test_the_computer_fights_a_duel_alike_whether_it_is_watched_or_skipped(game):
    ends = []
    for duels, seen in (("watched", {"Board", "Duel"}), ("skipped", {"Board"})):
        resume(game.restart(), MEETING, Profile(1, dark=None, duels=duels)).tap("SPACE", "D", "SPACE")
        scenes = set()
        while not now(game).duels:
            scenes.add(game.run(5).on)
        assert scenes == seen
        ends.append(now(game))
    assert (ends[0], len(game.stage.shelf.paths())) == (ends[1], 2)


def test_strike_hurries_a_watched_duel_and_its_winner_is_named(game):
    resume(game, MEETING, Profile(1, duels="watched")).tap("SPACE", "D", "SPACE").until("Duel").tap("SPACE")
    assert "Elf wins" in game.run(ZOOM_TICKS + 40).words()


def test_two_people_must_both_be_ready_and_held_keys_do_not_outlast_the_duel(game):
    resume(game, MEETING).tap("SPACE", "D", "SPACE").until("Duel").run(ZOOM_TICKS + 1).tap("SPACE")
    assert "Ready? Press J" in game.run(READY_TICKS + 5).words()
    battle = game.tap("J").key("LEFT").run(READY_TICKS + 5).scene.battle
    battle.side(DARK)[0].life.milli = 0
    assert until_asked(game).run(60).scene.picking.cursor == square_at(7, 4)


def test_the_spell_menu_is_its_owners_and_does_not_open_on_a_finished_turn(game):
    assert (resume(game, MEETING).tap("E", "DOWN", "DOWN", "J").on, now(game).turns) == ("Spells", 0)
    game.tap("E", "SPACE", "S").key("SPACE").key("E").run(2)
    assert (game.on, now(game).turns) == ("Board", 1)


def test_a_duel_of_version_1_is_watched_with_its_rocks_bolts_and_reloads(game):
    replay = read_replay(Path(__file__).parent.parent / "samples/v1/replays/duel.replay")
    game.stage.show(viewer := ViewerScene(game.stage, replay, game.stage.quit))
    sight = viewer.playback.sight
    while not sight.bolts:
        game.run(1)
    assert (len(sight.rocks), max(it.reload_percent for it in sight.fighters.values())) == (10, 100)
    assert {"Unicorn", "Dragon"} <= set(game.words())


def test_duels_crowd_no_battle_out_of_the_replays(game):
    game.start().stage.tick()
    battle = game.stage.shelve()
    for _ in range(KEPT + 2):
        game.stage.shelf.add(battle.read_bytes(), "duel")
    assert (battle.exists(), len(game.stage.shelf.paths())) == (True, KEPT + 1)


def test_leaving_a_duel_takes_no_move_back(game):
    resume(game, MEETING).tap("SPACE", "D", "SPACE").until("Duel")
    assert "If you stop now, this duel will begin anew." in game.tap("ESCAPE").words()
    assert not game.choose("Quit").stage.scenes
    assert game.restart().open("board").tap("RETURN").until("Duel").scene.battle.tick == 0


def test_escape_pauses_and_f12_stops_at_once(game):
    assert resume(game, MEETING).tap("ESCAPE").on == "BoardPause"
    assert game.choose("Play on").tap("SPACE", "S", "SPACE", "F12").on == "Lobby"
    assert kind_at(game.choose("Go on with the game"), 1, 5) == "elf"
    assert game.tap("ESCAPE").choose("Stop playing").on == "Lobby"


def test_in_a_duel_f12_is_the_overlays_while_that_is_shown(game):
    resume(game, MEETING, Profile(1, duels="watched")).tap("SPACE", "D", "SPACE").until("Duel")
    assert game.run(ZOOM_TICKS + READY_TICKS + 2).tap("F3", "F12").on == "Duel"
    assert game.tap("F3", "F12").on == "Lobby"


def test_after_a_win_the_board_stays_in_view(game):
    resume(game, dict.fromkeys((*POINTS[:2], *POINTS[3:], CURSOR), "knight")).click(middle(*CURSOR)).click(
        middle(*CENTRE)
    )
    assert (game.run(400).on, "Light wins!" in game.words(), game.stage.audio.tune) == ("Board", True, "victory")
    assert "Go on with the game" not in game.tap("ESCAPE").words()


def test_a_damaged_save_offers_the_turn_before(game):
    resume(game, MEETING).tap("SPACE", "S", "SPACE")
    save_of(game).path.write_text("{")
    assert "game1.json is damaged. The save before it is sound" in " ".join(game.restart().open("board").words())
    assert kind_at(game.tap("RETURN"), *CURSOR) == "elf"


def test_a_game_that_cannot_be_saved_says_so_and_outlasts_a_visit_to_the_lobby(game):
    (game.folder / "board").write_text("")
    game.open("board").tap("RETURN", "ESCAPE", "SPACE", "D", "SPACE", "ESCAPE")
    assert "This game is not saved. F12 leaves it at once." in game.words()
    assert kind_at(game.tap("F12").choose("Go on with the game"), 2, 4) == "knight"


def test_a_named_profile_keeps_its_difficulty_and_keys_to_itself(game):
    game.open("board").choose("New profile")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="{Wa}dx\t"))
    game.tap("W", "SPACE", "BACKSPACE", "RETURN").tap(*["UP"] * 8, "RIGHT")
    game.tap(*["DOWN"] * 7, "RETURN", *["DOWN"] * 5, "RETURN", "F", "ESCAPE")
    profile = profiles_of(game).current
    assert (profile.name, profile.dark, profile.bindings["left_keys"][Control.ATTACK]) == ("{Wa}d", "medium", ("f",))
    assert game.tap("ESCAPE").stage.devices.bindings["left_keys"][Control.ATTACK] == ("space",)
    game.restart().open("board").stage.change(shake=False)
    assert ("{Wa}d" in game.words(), game.stage.devices.bindings["left_keys"][Control.ATTACK]) == (True, ("f",))
    assert game.tap(*["UP"] * 10, "RIGHT").stage.devices.bindings["left_keys"][Control.ATTACK] == ("space",)


def test_a_pad_spells_a_name_and_a_deleted_profile_takes_its_game_along(game, plug):
    pad = plug()
    game.open("board").choose("New profile")
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_UP, *[pygame.CONTROLLER_BUTTON_A] * 2)
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    game.choose("Done")
    save_of(game, 2).write(Standing(position({})))
    assert len(profiles_of(game).current.name) == 2
    game.choose("Delete the profile").tap("RIGHT", "RETURN")
    assert (profiles_of(game).all, save_of(game, 2).path.exists()) == ((Profile(1),), False)
