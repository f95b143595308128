"""The book of records."""

from pygame import Rect, Surface

from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.picks import party_of
from battlecry.modes.arena.rules.records import Feat, Score
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page

_CUP = Rect(8, 60, 204, 150)
_SCORES = Rect(8, 216, WIDTH - 16, 112)
_FEATS = Rect(8, 334, WIDTH - 16, 122)


class RecordsScene:
    def __init__(self, venue: Venue) -> None:
        self._venue, self._stage, self._records = venue, venue.stage, venue.records()
        self._menu = Menu(venue.stage, [back_button(venue.leave)], back=venue.leave)
        venue.stage.audio.music("plot")

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        draw_page(screen, self._stage, self._stage.say("menu.records"))
        for index, skill in enumerate(Skill):
            self._draw_cup(screen, skill, _CUP.move(index * (_CUP.width + 6), 0))
        self._draw_scores(screen)
        self._draw_feats(screen)
        self._menu.draw(screen)
        self._menu.draw_hint(screen)

    def _draw_cup(self, screen: Surface, skill: Skill, box: Rect) -> None:
        pen, say, art = self._stage.pen, self._stage.say, self._stage.art
        won, fastest = self._records.cups.get(skill, 0), self._records.fastest_cups.get(skill)
        panel(screen, box, colours.ARCANE if won else colours.NEUTRAL)
        pen.headline(
            screen,
            say(f"skill.{skill}"),
            (box.centerx, box.y + 6),
            colours.GOLDEN if won else colours.SILVERY,
            most_px=190,
        )
        trophy = art.picture("court/trophy")
        screen.blit(trophy if won else art.faded(trophy), (box.x + 20, box.y + 36), (0, 0, 64, 64))
        pen.write(screen, say("records.cups"), (box.x + 140, box.y + 40), colours.SILVER, "centre", most_px=104)
        pen.headline(
            screen, str(won), (box.x + 140, box.y + 52), colours.GOLDEN if won else colours.SILVERY, zoom=4, most_px=104
        )
        if fastest:
            text = say("records.fastest_cup", time=clock_text(self._stage, fastest.amount))
            pen.write(screen, text, (box.centerx, box.y + 106), align="centre", most_px=box.width - 12)
            self._draw_busts(screen, fastest, box.centerx - 13 * len(fastest.races[:6]), box.y + 122)

    def _draw_scores(self, screen: Surface) -> None:
        pen, say, records = self._stage.pen, self._stage.say, self._records
        panel(screen, _SCORES)
        rows = {
            say("records.against", skill=say(f"skill.{it}")): records.against_computer.get(it, Score()) for it in Skill
        }
        rows[say("records.between_people")] = records.between_people
        rows[say("records.over_network")] = records.over_network
        for column, key in enumerate(("won", "lost", "drawn")):
            x = _SCORES.x + 370 + 100 * column
            pen.write(screen, say(f"records.{key}"), (x, _SCORES.y + 4), colours.GOLD, "centre", most_px=96)
            for row, score in enumerate(rows.values()):
                pen.write(screen, str(getattr(score, key)), (x, _SCORES.y + 21 + 17 * row), align="centre")
        for row, text in enumerate(rows):
            screen.blit(
                self._stage.art.icon((*["computer"] * len(Skill), "pad", "horn")[row]),
                (_SCORES.x + 12, _SCORES.y + 19 + 17 * row),
            )
            pen.write(screen, text, (_SCORES.x + 36, _SCORES.y + 21 + 17 * row), colours.SILVER, most_px=290)

    def _draw_feats(self, screen: Surface) -> None:
        stage, records = self._stage, self._records
        fastest, hardest = records.fastest_win, records.most_harm
        feats = (
            ("clock", "fastest_win", clock_text(stage, fastest.amount) if fastest else "", fastest),
            ("hit", "most_harm", str(hardest.amount) if hardest else "", hardest),
            ("star", "longest_streak", str(records.longest_streak or ""), None),
            ("crown", "brackets", str(records.brackets or ""), None),
        )
        panel(screen, _FEATS)
        for row, (icon, key, amount, feat) in enumerate(feats):
            y = _FEATS.y + 18 + 25 * row
            screen.blit(stage.art.icon(icon), (_FEATS.x + 12, y - 2))
            stage.pen.write(screen, stage.say(f"records.{key}"), (_FEATS.x + 36, y), colours.SILVER, most_px=290)
            stage.pen.write(
                screen,
                amount or stage.say("records.none"),
                (_FEATS.x + 370, y),
                colours.GOLD if amount else colours.STEEL,
                "centre",
            )
            if feat:
                self._draw_busts(screen, feat, _FEATS.x + 440, y - 4)

    def _draw_busts(self, screen: Surface, feat: Feat, x: int, y: int) -> None:
        for index, race in enumerate(party_of(feat.races, self._venue.catalogue.pickable())):
            screen.blit(self._stage.art.sheet(race.file).bust(left=False), (x + 26 * index, y))
