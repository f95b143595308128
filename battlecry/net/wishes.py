"""After a match: another needs the wish of both sides."""

from battlecry.net.link import Link
from battlecry.net.messages import Wish


class Wishes:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.own: Wish | None = None
        self.theirs: Wish | None = None

    @property
    def anew(self) -> bool:
        """Either side wants more than a rematch."""
        return any(wish and wish.anew for wish in (self.own, self.theirs))

    def make(self, anew: bool = False) -> bool:
        """The first one stands, since the other side may have acted on it. False for another."""
        if self.own is None:
            self.own = Wish(anew)
            self._link.send(self.own)
        return self.own.anew == anew

    def granted(self) -> bool:
        self.theirs = self.theirs or self._link.take(Wish)
        return bool(self.own and self.theirs)
