"""What plot mode shows: the way, and in place of the status bar the party, its task and its things."""

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.modes.story.rules.attempt import Attempt
from battlecry.ui import colours
from battlecry.ui.battle.help_card import walking_keys
from battlecry.ui.battle.pointers import draw_goal
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel

BAR = Rect(0, FLOOR, WIDTH, HEIGHT - FLOOR)
_SIDE_PX = 92
_GLINT_TICKS = 60


def draw_way(screen: Surface, stage: Stage, attempt: Attempt) -> None:
    if attempt.task is None or (spot := attempt.task.zone.spot) is None:
        return
    art, star = stage.art, stage.art.icon("star")
    if attempt.hint == 2:
        draw_goal(screen, spot, attempt.ticks, art.doubled(art.icon("flag") if attempt.task.for_all else star))
    elif attempt.hint == 1 and attempt.ticks % _GLINT_TICKS < _GLINT_TICKS // 2:
        screen.blit(star, star.get_rect(center=spot))


def draw_plot_bar(screen: Surface, stage: Stage, attempt: Attempt) -> None:
    panel(screen, BAR, colours.ARCANE)
    _draw_party(screen, stage, attempt)
    for index, thing in enumerate(attempt.troupe.standing.things[-2:]):
        screen.blit(
            stage.art.doubled(stage.art.icon(attempt.campaign.file.things[thing])), (WIDTH - 42 - 36 * index, BAR.y + 8)
        )
    if attempt.task:
        room = WIDTH - 2 * _SIDE_PX
        stage.pen.headline(screen, stage.say(attempt.task.text), (BAR.centerx, BAR.y + 5), colours.GOLDEN, most_px=room)
        stage.pen.write(screen, _keys(stage, attempt), (BAR.centerx, BAR.y + 31), colours.LILAC, "centre", most_px=room)


def _keys(stage: Stage, attempt: Attempt) -> str:
    """Those of whoever is picking a character; or else the ones that walk."""
    players = zip(attempt.battle.seats, stage.couch.fighting, strict=False)
    for seat, player in players:
        if seat.marker:
            device = stage.couch.in_hand(player)
            return stage.say(
                "story.picking", steer=stage.labels.steering(device), attack=stage.labels.of(device, Control.ATTACK)
            )
    device = stage.couch.in_hand(stage.couch.fighting[0])
    keys = {control.value: stage.labels.of(device, control) for control in (Control.CHARACTER, Control.PAUSE)}
    walk = stage.say.listed(walking_keys(stage, player) for player in range(1, len(stage.couch.fighting) + 1))
    return stage.say("story.walking", walk=walk, **keys)


def _draw_party(screen: Surface, stage: Stage, attempt: Attempt) -> None:
    """The dead are grey, and those who have reached the goal are ticked off."""
    art, task = stage.art, attempt.task
    for index, who in enumerate(attempt.troupe.standing.party):
        if (race := attempt.campaign.roles[who].race) is None:
            continue
        x, y = 6 + 27 * (index % 3), BAR.y + 5 + 19 * (index // 3)
        hero, bust = attempt.troupe.fighter(who), art.sheet(race.file).bust(left=False)
        if hero is None or hero.life.dead:
            screen.blit(art.faded(bust), (x, y))
            continue
        screen.blit(bust, (x, y))
        if task and task.for_all and task.zone.is_touched_from(hero.body.pixel):
            screen.blit(art.icon("ready"), (x + 11, y + 4))
