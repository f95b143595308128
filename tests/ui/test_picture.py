import pygame
import pytest

from battlecry.battle.systems.items import throw
from battlecry.content import folders
from battlecry.content.level_file import load_level
from battlecry.ui import colours
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.view import BattleView
from tests.maps import COLOURS, FIRE, PLAIN, SHORE, WATER, layer, write_map
from tests.scenario import CATALOGUE, SECOND, TUNING, duel, set_health


def count(picture, colour, area):
    return pygame.mask.from_threshold(picture.subsurface(area), colour, (1, 1, 1)).count()


def film(game, fight, ticks):
    view = BattleView(game.stage, fight)
    for _ in range(ticks):
        view.tick(fight.step())
        view.draw(game.screen)
        yield game.screen


def test_everything_in_the_tables_has_its_picture():
    wanted = {f"sprites/{race.file}" for race in CATALOGUE.races.values()}
    wanted |= {f"sprites/{status.shape}" for status in CATALOGUE.statuses.values() if status.shape}
    wanted |= {f"effects/{status.picture}" for status in CATALOGUE.statuses.values() if status.picture}
    for table in (CATALOGUE.spells, CATALOGUE.bonuses, CATALOGUE.weapons, CATALOGUE.traits):
        wanted |= {f"icons/{key}" for key in table}
    assert [name for name in wanted if not (folders.SHIPPED / f"data/{name}.png").is_file()] == []


def test_a_race_with_no_sprite_gets_the_stand_in(game):
    missing, unknown = (game.stage.art.sheet(stem).portrait(False) for stem in ("no such", "unknown"))
    assert pygame.image.tobytes(missing, "RGBA") == pygame.image.tobytes(unknown, "RGBA")


def test_shadows_differ_by_party_in_colour_and_shape(game):
    (blue, _), (red, _) = BattleView(game.stage, duel()).figures.shadows()
    assert (blue.get_at((16, 6))[:3], red.get_at((16, 6))[:3]) == (colours.LIVERIES[1].dark, colours.LIVERIES[2].dark)
    masks = [pygame.mask.from_surface(shadow) for shadow in (blue, red)]
    assert masks[0].overlap_area(masks[1], (0, 0)) < 0.9 * max(mask.count() for mask in masks)


def test_the_dying_blink_red_once_a_second(game):
    fight = duel({"health": 2}, apart=200, bystanders=True)
    red = [count(frame, colours.RED, (196, 172, 32, 32)) > 200 for frame in film(game, fight, 3 * SECOND + 30)]
    assert [tick for tick in range(1, len(red)) if red[tick] and not red[tick - 1]] == [59, 119, 179]


def test_the_dead_run_off_the_screen_and_the_winners_come_back(game):
    fight = duel(bystanders=True)
    view = BattleView(game.stage, fight)
    for fighter, runners in ((fight.a, []), (fight.red[1], []), (fight.b, [fight.a.body.pixel[0]])):
        set_health(fighter, 0)
        view.tick(fight.step())
        assert fighter in [runner.fighter for runner in view.figures.runners]
        for _ in range(3 * SECOND):
            view.tick(fight.step())
        assert [runner.x for runner in view.figures.runners] == pytest.approx(runners, abs=3)


def test_an_item_blinks_before_it_goes(game):
    fight = duel()
    throw(fight, "tomato", (0, 0), (100, 100))
    fight.run(TUNING.item.flight_ticks)
    seen = [count(frame, colours.RED, (90, 84, 20, 20)) > 0 for frame in film(game, fight, 10 * SECOND - 1)]
    assert all(seen[: 7 * SECOND])
    assert set(seen[-SECOND:]) == {True, False}


def test_the_aiming_line_turns_gold_on_its_target(game):
    fight = duel({"magic": 10, "elements": "fire"}, apart=200, seats=(1,)).choose("fire")
    gold = [
        (count(frame, colours.GOLD, (260, 170, 100, 40)) > 100, fight.a.aim.touching > 0)
        for frame in film(game, fight, 70)
    ]
    assert set(gold) == {(True, True), (False, False)}


@pytest.mark.parametrize("flips", range(8))
def test_a_flipped_tile_is_drawn_where_its_terrain_is(game, tmp_path, flips):
    level = load_level(write_map(tmp_path, layer(SHORE | flips << 29)))
    floor = Landscape(level).floor(0)
    for x, y in ((240, 170), (310, 240), (240, 310), (170, 240)):
        assert floor.get_at((x, y))[:3] == (COLOURS[SHORE - 1] if level.terrain[y * 640 + x] else (255, 255, 255))


def test_tiles_are_animated_and_the_air_is_kept_apart(game, tmp_path):
    landscape = Landscape(load_level(write_map(tmp_path, layer(FIRE) + layer(WATER, 'name="air"'))))
    frames = [landscape.floor(milliseconds).get_at((240, 240))[:3] for milliseconds in (0, 100, 200)]
    assert frames == [COLOURS[FIRE - 1], COLOURS[PLAIN - 1], COLOURS[FIRE - 1]]
    assert [corner for _, corner in landscape.air(0)] == [(160, 160)]


@pytest.mark.parametrize("text", ["Größe", "Победа", "a\0b\u200b\n", "x" * 5000])
def test_any_text_is_drawn_within_its_width(game, text):
    game.screen.fill("black")
    assert game.stage.pen.write(game.screen, text, (10, 10), most_px=60).width <= 61
    assert count(game.screen, colours.WHITE, (0, 0, 80, 30)) > 15
