"""What `arena` and `simulate` share."""

from argparse import Namespace

from battlecry.battle.setup import PARTIES, placed_members
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import areas_out_of_reach, find_level, load_level
from battlecry.modes.arena.picks import FIRST_LEVEL, first_picks, parse_picks
from battlecry.modes.arena.rules import Match


def load_match(args: Namespace, players: int) -> Match:
    catalogue = load_catalogue()
    typed = [None if party is None else parse_picks(catalogue, party) for party in (args.party1, args.party2)]
    level = load_level(find_level(FIRST_LEVEL if args.level is None else args.level))
    for error in areas_out_of_reach(level):
        raise error
    for party in PARTIES:
        placed_members(catalogue, level, party)  # refuses a spawn with an unknown race
    first, second = (picks or first_picks(catalogue, level, party) for party, picks in enumerate(typed, 1))
    return Match(catalogue, level, (first, second), players)
