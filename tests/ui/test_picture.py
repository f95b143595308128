from dataclasses import replace

import pygame
import pytest

from battlecry.battle.events import ShotArrived
from battlecry.battle.systems.crowd import throw_from_the_crowd
from battlecry.battle.systems.items import throw
from battlecry.content import folders
from battlecry.content.level_file import load_level
from battlecry.core.errors import InputError
from battlecry.ui import colours
from battlecry.ui.art import FLEE, Pose
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from tests.maps import COLOURS, FIRE, PLAIN, SHORE, WATER, layer, objects, write_map
from tests.scenario import SECOND, TUNING, Scenario, duel, member, put, set_health


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def shows(screen, picture, at):
    laid_over = screen.copy()
    laid_over.blit(picture, at)
    return pixels(laid_over) == pixels(screen)


def count(picture, colour, area):
    return pygame.mask.from_threshold(picture.subsurface(area), colour, (1, 1, 1)).count()


def test_a_race_with_no_sprite_gets_the_stand_in(game):
    missing, unknown = (game.stage.art.sheet(stem).portrait(False) for stem in ("no such", "unknown"))
    assert pygame.image.tobytes(missing, "RGBA") == pygame.image.tobytes(unknown, "RGBA")


def test_shadows_differ_by_party_in_colour_and_shape(game):
    (blue, _), (red, _) = game.watch(duel()).field.figures.shadows()
    assert (blue.get_at((16, 6))[:3], red.get_at((16, 6))[:3]) == (colours.LIVERIES[1].dark, colours.LIVERIES[2].dark)
    masks = [pygame.mask.from_surface(shadow) for shadow in (blue, red)]
    assert masks[0].overlap_area(masks[1], (0, 0)) < 0.9 * max(mask.count() for mask in masks)


def test_the_dying_blink_red_once_a_second(game):
    fight = duel({"health": 2}, apart=200, bystanders=True)
    red = [count(frame, colours.RED, (196, 172, 32, 32)) > 200 for frame in game.film(fight, 3 * SECOND + 30)]
    assert [tick for tick in range(1, len(red)) if red[tick] and not red[tick - 1]] == [59, 119, 179]


def test_the_dead_run_off_the_screen_and_the_winners_come_back(game):
    fight = duel(bystanders=True)
    view = game.watch(fight)
    for fighter, runners in ((fight.a, []), (fight.red[1], []), (fight.b, [fight.a.body.pixel[0]])):
        set_health(fighter, 0)
        view.tick(fight.step())
        assert fighter.id in [runner.fighter.id for runner in view.field.figures.runners.all]
        for _ in range(5 * SECOND):
            view.tick(fight.step())
        assert [runner.x for runner in view.field.figures.runners.all] == pytest.approx(runners, abs=3)


def test_an_item_blinks_before_it_goes(game):
    fight = duel()
    throw(fight, "tomato", (0, 0), (100, 100))
    fight.run(TUNING.item.flight_ticks)
    seen = [count(frame, colours.RED, (90, 84, 20, 20)) > 0 for frame in game.film(fight, 10 * SECOND - 1)]
    assert all(seen[: 7 * SECOND])
    assert set(seen[-SECOND:]) == {True, False}


def test_the_aiming_line_turns_gold_on_its_target(game):
    fight = duel({"magic": 10, "elements": "fire"}, apart=200, seats=(1,)).choose("fire")
    gold = [
        (count(frame, colours.GOLD, (260, 170, 100, 40)) > 100, fight.a.aim.touching > 0)
        for frame in game.film(fight, 70)
    ]
    assert set(gold) == {(True, True), (False, False)}


@pytest.mark.parametrize("flips", range(8))
def test_a_flipped_tile_is_drawn_where_its_terrain_is(game, tmp_path, flips):
    level = load_level(write_map(tmp_path, layer(SHORE | flips << 29)))
    floor = Landscape(cut_scenery(level)).floor(0)
    for x, y in ((240, 170), (310, 240), (240, 310), (170, 240)):
        assert floor.get_at((x, y))[:3] == (COLOURS[SHORE - 1] if level.terrain[y * 640 + x] else (255, 255, 255))


def test_tiles_are_animated_and_the_air_is_kept_apart(game, tmp_path):
    landscape = Landscape(cut_scenery(load_level(write_map(tmp_path, layer(FIRE) + layer(WATER, 'name="air"')))))
    frames = [landscape.floor(milliseconds).get_at((240, 240))[:3] for milliseconds in (0, 100, 200)]
    assert frames == [COLOURS[FIRE - 1], COLOURS[PLAIN - 1], COLOURS[FIRE - 1]]
    assert [corner for _, corner in landscape.air(0)] == [(160, 160)]


def test_a_sheet_without_fleeing_poses_walks_instead(game, home):
    old = pygame.image.load(folders.SHIPPED / "data/sprites/knight.png").subsurface(0, 0, 256, 112)
    pygame.image.save(old, home("data/sprites/old.png", ""))
    sheet = game.stage.art.sheet("old")
    assert pixels(sheet.pose(Pose.FLEE_2, True)) == pixels(sheet.pose(Pose.WALK_3, True))


@pytest.mark.parametrize(
    ("name", "size", "says"),
    [
        ("effects/volcano", None, "cannot be read as a picture"),
        ("sprites/knight", (640, 224), "is 640x224; make it 320x112"),
        ("icons/fire", (64, 64), "is 64x64; make it 16x16"),
        ("menu/quit", (8, 8), "is 8x8; make it 32x32"),
    ],
)
def test_a_faulty_picture_is_named_once_and_the_shipped_one_shown(game, home, capsys, name, size, says):
    path = home(f"data/{name}.png", "junk")
    if size:
        pygame.image.save(pygame.Surface(size), path)
    for _ in range(2):
        assert pixels(game.stage.art.picture(name)) == pixels(pygame.image.load(folders.SHIPPED / f"data/{name}.png"))
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(str(path))
    assert says in line


def test_a_large_effect_does_not_hide_its_victim(game):
    fight = duel(apart=200)
    view = game.watch(fight)
    field, (x, y) = view.field, fight.b.body.pixel
    field.draw(game.screen)
    calm = game.screen.copy()
    field.tick([ShotArrived(0, fight.a.id, "devils_breath", (fight.b.id,), fight.a.body.pixel, (x, y))])
    for _ in range(24):
        field.tick([])
    field.draw(game.screen)
    around = pygame.Rect(x - 30, y - 60, 60, 30)
    assert pixels(game.screen.subsurface(around)) != pixels(calm.subsurface(around))
    assert shows(game.screen, *field.figures.body(view.look(fight.b)))


def test_one_who_flees_looks_it(game):
    fight = duel(apart=100, bystanders=True)
    set_health(fight.a, 5)
    fight.free(fight.a)
    view, sheet, seen = game.watch(fight), game.stage.art.sheet("knight"), set()
    for _ in range(SECOND):
        view.tick(fight.step())
        seen.add(view.field.figures.body(view.look(fight.a))[0])
    assert {sheet.pose(pose, left=True) for pose in FLEE} <= seen


def tile_object(gid, x, y, properties=""):
    return f'<object gid="{gid}" x="{x}" y="{y}"><properties>{properties}</properties></object>'


def test_what_drifts_in_the_air_goes_right_and_comes_round_again(game, tmp_path):
    cloud = tile_object(PLAIN, 100, 200, '<property name="Drift" type="int" value="20"/>')
    landscape = Landscape(
        cut_scenery(load_level(write_map(tmp_path, f'<objectgroup name="air">{cloud}</objectgroup>')))
    )
    xs = [landscape.air(seconds * 1000)[0][1][0] for seconds in range(60)]
    assert xs[:3] == [100, 120, 140]
    assert max(xs) > 640
    assert min(xs) < -160


def test_a_drift_that_is_no_number_is_named_with_its_line(tmp_path):
    cloud = tile_object(PLAIN, 100, 200, '<property name="drift" value="fast"/>')
    with pytest.raises(InputError, match=r'map.tmx:9: a drift is "fast"; use a whole number'):
        load_level(write_map(tmp_path, f'<objectgroup name="air">{cloud}</objectgroup>'))


def test_only_the_crowd_goes_by_the_crowds_time(game, tmp_path):
    crowd = tile_object(FIRE, 0, 200, '<property name="cheers" type="bool" value="true"/>')
    landscape = Landscape(cut_scenery(load_level(write_map(tmp_path, objects(crowd, tile_object(FIRE, 300, 200))))))
    shown = [picture.get_at((80, 80))[:3] for _, (picture, _) in landscape.scenery(0, crowd_milliseconds=100)]
    assert shown == [COLOURS[PLAIN - 1], COLOURS[FIRE - 1]]


@pytest.mark.parametrize("seats", [(), (1,)])
@pytest.mark.parametrize(("y", "hidden"), [(250, True), (330, False)])
def test_a_character_is_hidden_only_behind_what_stands_in_front(game, tmp_path, seats, y, hidden):
    house = load_level(write_map(tmp_path, objects(tile_object(PLAIN, 160, 320))))
    fight = duel(seats=seats)
    fight.setup = replace(fight.setup, level=house)
    put(fight.a, 240, y)
    fight.a.instinct.held = bool(seats)
    field = game.watch(fight).field
    field.draw(game.screen)
    field.draw_held(game.screen)
    head = pygame.Rect(238, y - 20, 4, 4)
    assert (count(game.screen, COLOURS[PLAIN - 1], head) == 16) == hidden
    if seats:
        assert count(game.screen, colours.GOLD, head.inflate(30, 30)) > 50


def test_the_held_character_and_a_friend_in_trouble_show_over_any_crush(game):
    fight = Scenario([member((300, 200)), member((330, 200), health=20)], [member((310, 206))] * 6, seats=(1,))
    for index, fighter in enumerate(fight.red):
        put(fighter, 290 + 10 * index, 206 - 24 * (index % 2))
    view = game.watch(fight)
    view.draw(game.screen)
    body, (x, y) = view.field.figures.body(view.look(fight.a))
    assert shows(game.screen, body.subsurface(0, 10, 24, 22), (x, y + 10))
    x, y = view.field.figures.head(view.look(fight.blue[1]))
    assert shows(game.screen, game.stage.art.icon("trouble"), (x - 9, y - 24))


def test_a_status_shows_its_icon_over_the_panel(game):
    fight = duel(seats=(1,))
    *_, frame = game.film(fight.lay(fight.a, "cloud"), 1)
    assert shows(frame, game.stage.art.icon("status_cloud"), (40, 416))


def test_a_spectator_stands_up_with_the_item_and_throws_it(game):
    fight = duel()
    throw_from_the_crowd(fight, "tomato", (320, 100))
    (item,) = (row.item for row in fight.items().values())
    edge, seen = pygame.Rect(item.thrown_from[0] - 40, 385, 80, 45), []
    for frame in game.film(fight, item.lands_at + 1):
        bare = count(frame, colours.GRASS, edge) == edge.width * edge.height
        seen.append((bare, shows(frame, game.stage.art.icon("tomato"), (312, 87 - fight.tick // 15 % 2))))
    assert (seen[15], seen[item.thrown_at + 20], seen[-1]) == ((False, False), (False, False), (True, True))
