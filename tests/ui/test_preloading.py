from unittest.mock import Mock

import pytest

from battlecry.battle import events
from battlecry.ui import art
from battlecry.ui.battle import preloading, view
from tests.scenario import SECOND


@pytest.mark.parametrize("preloads", [True, False])
def test_no_effect_or_sprite_is_read_from_the_disk_once_a_battle_has_begun(game, monkeypatch, preloads):
    if preloads:
        monkeypatch.setattr(view, "preload", preloading.preload)
    game.start("wizard,unicorn", "witch,sorceress", players=()).words()
    monkeypatch.setattr(art, "load_image", load_image := Mock(wraps=art.load_image))
    for _ in range(8 * SECOND // 12):
        game.run(12).stage.draw(game.screen)
    assert len({event.spell for event in game.battle.history if isinstance(event, events.SpellCast)}) > 3
    late = [str(call) for call in load_image.call_args_list if "effects" in str(call) or "sprites" in str(call)]
    assert bool(late) != preloads
