"""How to get to each screen, for `battlecry screenshot`. A test fails for any scene that none of them shows."""

from collections.abc import Sequence
from functools import partial

from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import FIRST_CAMPAIGN
from battlecry.front.puppet import Script
from battlecry.front.screens import battles, board, menus, network, story
from battlecry.front.screens.pages import pages_of
from battlecry.modes.arena.scenes.battle import EPILOGUE_TICKS
from battlecry.modes.board.scenes.duel import READY_TICKS, ZOOM_TICKS
from battlecry.modes.board.scenes.how_to import PAGES
from battlecry.modes.story.rules.attempt import Outcome
from battlecry.ui.battle.finale import FINALE_TICKS


def screens(arenas: list[str], campaigns: Sequence[Campaign] = (), has_story: bool = True) -> dict[str, Script]:
    """The game's own story may be unplayable, for lack of its races."""
    fixed: dict[str, Script] = {
        "title": menus.title,
        "offer": menus.offer,
        "tutorial": menus.tutorial,
        "seats": menus.seats,
        "pick": menus.pick,
        "arena_pick": menus.arena_pick,
        "opening": menus.opening,
        "countdown": battles.countdown,
        "battle": battles.battle,
        "two_players": partial(battles.battle, players=(1, 2)),
        "shared_party": partial(battles.battle, players=(1, 1)),
        "melee": battles.melee,
        "throw": battles.throw,
        "switching": battles.switching,
        "spell_menu": battles.spell_menu,
        "aiming": battles.aiming,
        "debug": battles.debug,
        "pause": battles.pause,
        "vacancy": battles.vacancy,
        "last_blow": partial(battles.ending, winner=1, ticks=24),
        "celebration": partial(battles.ending, winner=1, ticks=FINALE_TICKS + EPILOGUE_TICKS - 20),
        "victory": partial(battles.ending, winner=1),
        "defeat": partial(battles.ending, winner=2),
        "cup": menus.cup,
        "cup_pick": menus.cup_pick,
        "ceremony": menus.ceremony,
        "entrants": menus.entrants,
        "bracket": menus.bracket,
        "records": menus.records,
        "replays": menus.replays,
        "viewer": menus.viewer,
        "bestiary": menus.bestiary,
        "options": menus.options,
        "defaults": menus.defaults,
        "controls": menus.controls,
        "key_test": menus.key_test,
        "notice": menus.notice,
        "crash": menus.crash,
    }
    fixed |= _board_screens() | _network_screens()
    fixed |= {f"arena_{name}": partial(battles.battle, level=name, players=()) for name in arenas}
    fixed |= _story_screens() if has_story else {}
    for campaign in campaigns:
        fixed |= pages_of(campaign, "story" if campaign.name == FIRST_CAMPAIGN else f"campaign_{campaign.name}")
    return fixed


def _board_screens() -> dict[str, Script]:
    return {
        "board_lobby": board.lobby,
        "board_naming": board.naming,
        **{f"board_how_{name}": partial(board.how_to, page=page) for page, name in enumerate(PAGES)},
        "board": board.board,
        "board_moves": board.moves,
        "board_refusal": board.refusal,
        "board_spells": board.spells,
        "board_casting": board.casting,
        "board_pause": board.pause,
        "board_zoom": partial(board.duel, ticks=ZOOM_TICKS * 2 // 3),
        "board_duel_begins": partial(board.duel, ticks=ZOOM_TICKS + 20),
        "board_duel": partial(board.duel, ticks=ZOOM_TICKS + READY_TICKS + 150, look="desert"),
        "board_ending": board.ending,
    }


def _network_screens() -> dict[str, Script]:
    return {
        "network": network.lobby,
        "network_address": network.address,
        "network_refused": network.refused,
        "network_hosting": network.hosting,
        "network_stranger": network.stranger,
        "network_joining": network.joining,
        "network_pick": network.pick,
        "network_countdown": network.countdown,
        "network_leaving": network.leaving,
        "network_cut": partial(network.cut, seconds=8),
        "network_offer": network.offer,
        "network_board": network.board,
    }


def _story_screens() -> dict[str, Script]:
    return {
        "campaigns": story.campaigns,
        "refusal": story.refusal,
        "slots": story.slots,
        "difficulty": story.difficulty,
        "journey": story.journey,
        "intermission": story.intermission,
        "plot": story.plot,
        "boss": story.fight,
        "reward": partial(story.outcome, how=Outcome.WON, won=10),
        "retreat": partial(story.outcome, how=Outcome.RETREAT, won=2),
        "game_over": partial(story.outcome, how=Outcome.GAME_OVER, won=2),
        "ending": partial(story.journey, won=1000),
    }
