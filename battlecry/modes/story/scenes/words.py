"""What the story's screens call things."""

from battlecry.content.campaign import Campaign, Role
from battlecry.content.language import Language
from battlecry.content.races import Race


def role_name(say: Language, role: Role) -> str:
    section, _, key = role.name.rpartition(".")
    return say.name(section, key)


def chapter_title(say: Language, campaign: Campaign, level: int) -> str:
    chapter = campaign.episodes[level].chapter
    return say("story.chapter", number=campaign.file.chapter.index(chapter) + 1, name=say(campaign.text(chapter.name)))


def level_title(say: Language, campaign: Campaign, level: int) -> str:
    return say("story.level", number=level + 1, name=say.name("level", campaign.episodes[level].name))


def party_before(campaign: Campaign, level: int) -> list[Race]:
    """After the last level, the party that won it."""
    episodes = campaign.episodes
    standing = episodes[level].before if level < len(episodes) else episodes[-1].after
    return [race for who in standing.party if (race := campaign.roles[who].race)]
