"""How a battle went, as `simulate` prints it."""

from typing import Any

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Member

Summary = dict[str, Any]


def summary_of(battle: Battle) -> Summary:
    result = battle.result
    return {
        "seed": battle.setup.seed,
        "level": battle.setup.level.name,
        "winner": result.winner if result else None,
        "ending": result.ending if result else "broken_off",
        "ticks": battle.tick,
        "hash": battle.state_hash(),
        "parties": [
            _party([battle.entered_as[who] for who in ids], [battle.everyone[who].life.health for who in ids])
            for ids in (party.members for party in battle.parties.values())
        ],
    }


def _party(members: list[Member], healths: list[int]) -> Summary:
    return {
        "class": sum(sum(member.attributes) for member in members) / (10 * max(len(members), 1)),
        "members": [
            {
                "race": member.race.name,
                "class": member.attributes.class_,
                "might": member.might_percent / 100,
                "health": health,
                **member.attributes._asdict(),
            }
            for member, health in zip(members, healths, strict=True)
        ],
    }
