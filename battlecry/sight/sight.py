"""A battle as it looks just now, whether it is being fought or replayed."""

from battlecry.battle.events import Ended
from battlecry.sight.looks import Billing, Frame, Look, PartyLook, SeatLook


class Sight:
    def __init__(self, billing: Billing, frame: Frame) -> None:
        self.billing = billing
        self.everyone: dict[int, Look] = {}
        """All who ever were on the field, as they last looked."""
        self.ended: Ended | None = None
        self.afar = 0
        """The player who sits at another machine."""
        self._members: dict[int, list[int]] = {1: [], 2: []}
        self.show(frame)
        self.is_duel = all(len(self.members(party)) == 1 and self.members(party)[0].who.arms for party in (1, 2))
        """One against one, with arms."""

    def show(self, frame: Frame) -> None:
        self.tick = frame.tick
        for look in frame.looks:
            if look.id not in self.everyone and not look.who.creator:
                self._members[look.who.party].append(look.id)
            self.everyone[look.id] = look
        self.fighters = {look.id: look for look in frame.looks if not look.gone}
        """Those on the field."""
        seats, self._parties, self.items, self.missiles, self.bolts, self.rocks = frame.surroundings
        self.seats = [seat for seat in seats if not self.billing.skills[seat.player - 1]]
        """Those of people."""
        self.held = {seat.held for seat in self.seats if seat.held}
        """The fighters whom they hold."""
        self.computers = [seat for seat in seats if seat not in self.seats]

    @property
    def here(self) -> list[SeatLook]:
        """The seats of the people at this screen."""
        return [seat for seat in self.seats if seat.player != self.afar]

    def party(self, number: int) -> PartyLook:
        return self._parties[number - 1]

    def members(self, party: int) -> list[Look]:
        """In pick order, the dead too, without creations."""
        return [self.everyone[who] for who in self._members.get(party, ())]

    def survivors(self, party: int) -> int:
        return sum(not (look.gone or look.dying or look.shape) for look in self.members(party))

    def holding(self) -> list[tuple[SeatLook, Look]]:
        """Each person who holds a character, with it."""
        return [(seat, self.fighters[seat.held]) for seat in self.seats if seat.held in self.fighters]

    def players_of(self, *fighters: int) -> list[int]:
        """The people who hold any of them."""
        return [seat.player for seat in self.seats if seat.held and seat.held in fighters]
