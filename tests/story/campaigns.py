"""Small campaigns in the user's folder, and ways to play them."""

from battlecry.content.campaign_file import load_campaign
from battlecry.content.skills import Skill
from battlecry.core.command import Command
from battlecry.modes.story.rules.attempt import Attempt, Mode
from battlecry.modes.story.rules.autoplay import Hands
from battlecry.modes.story.rules.site import Site
from tests.scenario import CATALOGUE

CAMPAIGN = """party = ["ann", "bob"]

[[chapter]]
name = "first"
levels = ["field"]
drops = ["apple"]

[cast]
ann = { race = "knight" }
bob = { race = "wizard", magic = 28 }
cat = { race = "otter" }
grump = { race = "troll", boss = true }

[things]
key = "key"
"""

TEXTS = """[picnic]
title = The Picnic
about = A short walk.
ending = Everyone went home.
first = Noon
[picnic_cast]
ann = Ann
bob = Bob
cat = Cat
grump = Grump
[picnic_thing]
key = The key
[picnic_field]
about = A field.
go = Go there
ann_1 = One.
bob_1 = Two.
goblin_1 = Three.
"""


def spawn(name, party, x, y):
    party = f'<properties><property name="party" value="{party}"/></properties>'
    return f'<object name="{name}" type="spawn" x="{x}" y="{y}">{party}</object>'


def area(kind, name, x, y, width=50, height=50):
    return f'<object name="{name}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


OBJECTS = (
    spawn("", 1, 100, 200),
    spawn("bush", 2, 330, 200),
    spawn("isle", 2, 540, 100),
    area("water", "", 440, 0, 200, 200),
    area("ground", "", 500, 60, 80, 80),
    area("hotspot", "tree", 200, 180),
    area("hotspot", "well", 80, 340),
    area("goal", "home", 300, 340, 60, 60),
)

TALK = '[[step]]\ndo = "talk"\nlines = ["ann_1", "bob_1"]\n'
VISIT = '[[step]]\ndo = "visit"\nhotspot = "tree"\ntask = "go"\n'
GOAL = '[[step]]\ndo = "goal"\ngoal = "home"\ntask = "go"\n'
FIGHT = '[[step]]\ndo = "fight"\nfoes = [{ who = "goblin", at = "bush", health = 20, might_percent = 50 }]\n'
JOIN = '[[step]]\ndo = "join"\nwho = "cat"\nat = "well"\n'
FIND, USE = (f'[[step]]\ndo = "{verb}"\nthing = "key"\n' for verb in ("find", "use"))


def map_of(objects):
    size = 'orientation="orthogonal" width="20" height="15" tilewidth="32" tileheight="32"'
    body = "\n".join(objects)
    return f'<map {size}>\n<objectgroup name="all">\n{body}\n</objectgroup></map>'


def write_campaign(home, *steps, campaign=CAMPAIGN, texts=TEXTS, objects=OBJECTS):
    """Returns the plot's path."""
    home("levels/picnic/field.tmx", map_of(objects))
    home("levels/picnic/campaign.toml", campaign)
    home("levels/picnic/lang/en.ini", texts)
    return home("levels/picnic/field.toml", "".join(steps))


class Played(Attempt):
    def __init__(self, home, *steps, difficulty=Skill.MEDIUM, **files):
        write_campaign(home, *steps, **files)
        campaign = load_campaign("picnic", CATALOGUE)
        super().__init__(CATALOGUE, campaign, Site(campaign.episodes[0]), difficulty, seed=1)

    def hero(self, who):
        return self.troupe.fighter(who)

    def run(self, ticks, guest=Command(), **buttons):
        for _ in range(ticks):
            self.step([Command(**buttons), guest])
        return self

    def tap(self, **buttons):
        return self.run(1, **buttons).run(1)

    def until(self, condition, most=1800, **buttons):
        for _ in range(most):
            if condition():
                return self
            self.run(1, **buttons)
        raise AssertionError("it never happened")

    def by_computer(self, condition, players=1):
        hands = Hands(self, Skill.HARD, players)
        for _ in range(6000):
            if condition():
                return self
            self.step(hands.commands())
        raise AssertionError("it never happened")

    def fell(self, *fighters):
        """Ends the fight that way, and waits for what follows."""
        assert self.mode is Mode.FIGHT
        battle = self.battle
        for fighter in fighters:
            fighter.life.milli = 0
        return self.until(lambda: self.battle is not battle or self.outcome, most=5)
