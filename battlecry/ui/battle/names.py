"""What a fighter is called."""

from battlecry.content.language import Language
from battlecry.sight.looks import Who


def name_of(say: Language, who: Who) -> str:
    """Its own name; or its race's, if it has none, or a replay's campaign is not installed."""
    return say.texts.get(who.name) or say.name("race", who.race)
