"""What a level has brought the party."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.battle.ground import FIRE, WATER
from battlecry.battle.roster import barrier, known_spells
from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Attributes
from battlecry.content.terrain import WIDTH
from battlecry.modes.story.rules.attempt import Attempt
from battlecry.modes.story.rules.troupe import hero
from battlecry.modes.story.scenes.words import role_name
from battlecry.ui import colours
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.stage import Stage, new_screen
from battlecry.ui.widgets.boxes import ATTRIBUTE_SHADES, bar, dim, halo, panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on

GROWN_TICKS = 60
_DEAF_TICKS = 20
_CARD = Rect(0, 0, 204, 146)
_CARDS = Rect(0, 112, WIDTH, 2 * _CARD.height + 8)
_IN_A_ROW = 3
_MOST_NEWS = 3


class RewardScene:
    def __init__(
        self, stage: Stage, catalogue: Catalogue, attempt: Attempt, note: str, go_on: Callable[[], object]
    ) -> None:
        """`note` says how it is with the save."""
        self._stage, self._catalogue, self._note, self._go_on = stage, catalogue, note, go_on
        self._campaign, self._episode, self._returned = attempt.campaign, attempt.site.episode, attempt.returned
        self._field = new_screen()
        Landscape(cut_scenery(attempt.site.level)).draw(self._field, 0)
        dim(self._field, 0.65)
        self._age = 0
        stage.audio.music("victory")
        stage.audio.play("reward")

    def tick(self) -> None:
        self._age += 1
        if self._age > _DEAF_TICKS and (goes_on(self._stage) or goes_back(self._stage)):
            self._stage.audio.play("menu_choose")
            self._go_on()

    def draw(self, screen: Surface) -> None:
        stage, episode = self._stage, self._episode
        screen.blit(self._field)
        stage.pen.headline(screen, stage.say("reward.title"), (WIDTH // 2, 2), colours.GOLDEN, zoom=4)
        self._draw_gains(screen)
        party = episode.after.party
        rows = [party[start : start + _IN_A_ROW] for start in range(0, len(party), _IN_A_ROW)]
        for row, heroes in enumerate(rows):
            for column, who in enumerate(heroes):
                x = _CARDS.centerx + (2 * column + 1 - len(heroes)) * (_CARD.width + 8) // 2
                y = _CARDS.centery + (2 * row + 1 - len(rows)) * (_CARD.height + 8) // 2
                self._draw_card(screen, who, _CARD.move_to(center=(x, y)))
        self._draw_new_weapons(screen, _CARDS.bottom + 8)
        stage.pen.write(screen, self._note, (WIDTH // 2, _CARDS.bottom + 32), colours.MINT, "centre", outline=True)
        draw_hint(screen, stage, "court.hint_end")

    def _draw_gains(self, screen: Surface) -> None:
        stage, episode = self._stage, self._episode
        stage.pen.write(screen, stage.say("reward.for_all"), (WIDTH // 2, 56), colours.SILVER, "centre", outline=True)
        gains = zip(Attributes._fields, episode.before.growth, episode.after.growth, strict=True)
        for index, (name, before, after) in enumerate(gains):
            x = 8 + index * (_CARD.width + 8)
            screen.blit(stage.art.doubled(stage.art.icon(name)), (x + 14, 72))
            text = stage.say("reward.gain", attribute=stage.say(f"attribute.{name}"), points=after - before)
            stage.pen.headline(screen, text, (x + 50, 76), colours.SILVERY, "left", most_px=_CARD.width - 52)

    def _draw_card(self, screen: Surface, who: str, box: Rect) -> None:
        stage, pen, episode, news = self._stage, self._stage.pen, self._episode, self._news(who)
        before, after = (hero(self._campaign, standing, who) for standing in (episode.before, episode.after))
        grown = min(self._age / GROWN_TICKS, 1)
        if news and grown == 1:
            halo(screen, box, self._age)
        panel(screen, box, colours.LIVERIES[1])
        screen.blit(stage.art.sheet(after.race.file).portrait(left=False), box.move(9, 36))
        name = role_name(stage.say, self._campaign.roles[who])
        pen.headline(screen, name, (box.x + 9, box.y + 6), colours.GOLDEN, "left", most_px=box.width - 18)
        rows = zip(Attributes._fields, before.attributes, after.attributes, ATTRIBUTE_SHADES, strict=True)
        for row, (attribute, old, new, shades) in enumerate(rows):
            y, now = box.y + 37 + 16 * row, old + round((new - old) * grown)
            screen.blit(stage.art.icon(f"mini_{attribute}"), (box.x + 46, y - 1))
            bar(screen, Rect(box.x + 65, y + 4, 84, 5), now / 100, shades)
            pen.write(screen, str(now), (box.x + 172, y), colours.WHITE if new else colours.STEEL, "right")
            if now > old:
                pen.write(screen, stage.say("battle.gain", points=now - old), (box.x + 177, y), colours.MINT)
        if news:
            for row, (icon, text) in enumerate(news[:_MOST_NEWS] if grown == 1 else ()):
                y = box.y + 89 + 17 * row
                screen.blit(stage.art.icon(icon), (box.x + 9, y))
                pen.write(screen, text, (box.x + 29, y + 2), colours.GOLD, most_px=box.width - 36)
        else:
            self._draw_gifts(screen, who, box)

    def _draw_gifts(self, screen: Surface, who: str, box: Rect) -> None:
        """With nothing new to tell: its trait, and the spells that it has."""
        stage, member = self._stage, hero(self._campaign, self._episode.after, who)
        if trait := member.race.trait:
            screen.blit(stage.art.icon(trait), (box.x + 9, box.y + 94))
            name = stage.say.name("trait", trait)
            stage.pen.write(screen, name, (box.x + 29, box.y + 96), colours.SILVER, most_px=box.width - 36)
        for index, spell in enumerate(known_spells(self._catalogue, member)[:10]):
            screen.blit(stage.art.icon(spell.key), (box.x + 9 + 18 * index, box.y + 116))

    def _news(self, who: str) -> list[tuple[str, str]]:
        """Each with its icon."""
        say, catalogue, episode = self._stage.say, self._catalogue, self._episode
        before, after = (hero(self._campaign, standing, who) for standing in (episode.before, episode.after))
        learned = [spell for spell in known_spells(catalogue, after) if spell not in known_spells(catalogue, before)]
        news = [(spell.key, say("reward.spell", spell=say.name("spell", spell.key))) for spell in learned]
        opened = barrier(catalogue.tuning, before) & ~barrier(catalogue.tuning, after)
        news += [
            (f"element_{name}", say(f"reward.{name}"))
            for name, bit in (("fire", FIRE), ("water", WATER))
            if opened & bit
        ]
        news += [("star", say("reward.newcomer"))] * (who not in episode.before.party)
        return news + [("second_wind", say("reward.returned"))] * (who in self._returned)

    def _draw_new_weapons(self, screen: Surface, top_px: int) -> None:
        stage, episodes = self._stage, self._campaign.episodes
        number = episodes.index(self._episode) + 1
        known = {item for episode in episodes[:number] for item in episode.chapter.drops}
        coming = [item for episode in episodes[number : number + 1] for item in episode.chapter.drops]
        for weapon in [item for item in self._catalogue.weapons if item in coming and item not in known][-1:]:
            text = stage.say("reward.weapon", weapon=stage.say.name("item", weapon))
            written = stage.pen.write(screen, text, (WIDTH // 2 + 10, top_px + 2), colours.GOLD, "centre", outline=True)
            screen.blit(stage.art.icon(weapon), (written.x - 20, top_px))
