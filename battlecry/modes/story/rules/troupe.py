"""The heroes on their way through a level, from one battle into the next.

Plot mode is a battle too: an endless one, without enemies.
"""

from dataclasses import replace

from battlecry.battle.components import Fighter
from battlecry.battle.engine import Battle
from battlecry.battle.ground import ALL_BUT_GROUND
from battlecry.battle.setup import Member, Rules, Setup
from battlecry.content.campaign import Campaign, Standing
from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Modifiers
from battlecry.core.geometry import Point, length
from battlecry.modes.story.rules.site import Site

GUEST = 2
"""The second player's number."""


def hero(campaign: Campaign, standing: Standing, who: str) -> Member:
    role = campaign.roles[who]
    assert role.race, "a campaign with such a hero is refused"
    return Member(role.race, role.grown(standing.growth), name=role.name)


class Troupe:
    def __init__(self, catalogue: Catalogue, campaign: Campaign, site: Site, seed: int) -> None:
        self._catalogue, self._campaign, self._site, self._seed = catalogue, campaign, site, seed
        self.standing = site.episode.before
        self.battle = self._battle(self._strolling(self._heroes()), (), Rules(endless=True))

    def fighter(self, who: str) -> Fighter | None:
        """On the field or not. None for one who had no part in this battle."""
        battle, name = self.battle, self._campaign.roles[who].name
        ids = (own for own in battle.parties[1].members if battle.entered_as[own].name == name)
        return battle.everyone.get(next(ids, 0))

    def stroll(self, newcomer_at: Point | None = None) -> None:
        """After a victory the dead return and all are healed. Whoever is cut off is brought to the open area."""
        heroes = self._carried_over(newcomer_at)
        heroes = [replace(member, start=self._in_the_open(member.start)) for member in heroes]
        self._go_on(self._strolling(heroes), (), Rules(endless=True))

    def fight(self, foes: tuple[Member, ...], rules: Rules, seated: bool) -> None:
        self._go_on(self._carried_over(), foes, rules, seated)

    def _heroes(self) -> list[Member]:
        return [hero(self._campaign, self.standing, who) for who in self.standing.party]

    def _carried_over(self, newcomer_at: Point | None = None) -> list[Member]:
        battle, members = self.battle, []
        won = battle.result is not None
        for who, member in zip(self.standing.party, self._heroes(), strict=True):
            fighter = self.fighter(who)
            if fighter and (won or not fighter.life.dead):
                health, players = member.health if won else fighter.life.health, battle.players_of(fighter.id)
                members.append(replace(member, start=fighter.body.pixel, health=health, player=max(players, default=0)))
            elif won or (newcomer_at and who == self.standing.party[-1]):
                members.append(replace(member, start=newcomer_at))
        return self._with_guest_seated(members)

    def _with_guest_seated(self, members: list[Member]) -> list[Member]:
        """A guest who was left without a character gets one again, and player 1 keeps the first."""
        free = [index for index, member in enumerate(members) if not member.player]
        players = {member.player for member in members}
        if self.battle.seats and not self.battle.absent and GUEST not in players and len(members) > 1:
            members[free[-1]] = replace(members[free[-1]], player=GUEST)
        return members

    def _strolling(self, members: list[Member]) -> list[Member]:
        """At one brisk pace, so that nobody is waited for."""
        tuning = self._catalogue.tuning

        def haste(member: Member) -> int:
            usual = tuning.body.px_per_second.at(member.attributes.agility)
            return min(100 * tuning.story.stroll_px_per_second // usual - 100, 100)

        return [replace(member, modifiers=Modifiers(speed_percent=haste(member))) for member in members]

    def _in_the_open(self, spot: Point | None) -> Point | None:
        routes, spots = self.battle.routes[ALL_BUT_GROUND], self._site.open_spots
        if spot is None or (self.battle.ground.room_at(spot, ALL_BUT_GROUND) and routes.waypoint(spot, spots[0])):
            return spot
        return min(spots, key=lambda other: length(other[0] - spot[0], other[1] - spot[1]))

    def _go_on(self, heroes: list[Member], foes: tuple[Member, ...], rules: Rules, seated: bool = True) -> None:
        self.battle = self._battle(heroes, foes, replace(rules, shared=self.battle.shared), seated)

    def _battle(self, heroes: list[Member], foes: tuple[Member, ...], rules: Rules, seated: bool = True) -> Battle:
        self._seed += 1
        seats, rules = (1, 1) if seated else (), replace(rules, guest=seated)
        return Battle(Setup(self._catalogue, self._site.level, (tuple(heroes), foes), self._seed, seats, rules))
