"""After a match, until both sides have asked for another."""

from collections.abc import Iterator

from battlecry.net.wishes import Wishes
from battlecry.ui.company.company import Company, Phase


def awaiting(company: Company, wishes: Wishes, top_px: int) -> Iterator[None]:
    """A part of a mode's script. Its signs go at that height."""
    while not wishes.granted() or company.link.ending:
        company.phase = Phase.BEFORE if wishes.own else Phase.AFTER
        if company.link.ending:
            company.tell(company.stage.say("net.gone"), top_px)
        elif wishes.own:
            company.tell(company.stage.say("net.waiting"), top_px)
        elif wishes.theirs:
            company.tell(company.stage.say("net.wish_anew" if wishes.anew else "net.wish"), top_px)
        yield
    company.phase = Phase.BEFORE
