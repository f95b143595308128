"""What a fighter is called."""

from battlecry.content.language import Language
from battlecry.sight.looks import Who
from battlecry.sight.sight import Sight


def name_of(say: Language, who: Who) -> str:
    """Its own name; or its race's, if it has none, or a replay's campaign is not installed."""
    return say.texts.get(who.name) or say.name("race", who.race)


def label_of(say: Language, sight: Sight, player: int) -> str:
    """Beside a person's character, before the fight."""
    if player == sight.afar:
        return say("net.friend")
    return say("arena.you") if len(sight.here) == 1 else say("arena.player", player=player)
