"""Type effectiveness, for a move whose text departs from the type chart."""

from fractions import Fraction
from functools import lru_cache

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Hit
from tallgrass.battle.state.bound import Ratio

# Keys of a hit's extras.
MATCHUPS = "matchups"
"""The multipliers that take the place of the chart's, by defending type."""
NO_IMMUNITY = "no_immunity"
"""The defending types whose immunity does not count."""
ADDED_TYPE = "added_type"
TYPED = "typed"
"""Whether a type's immunity stops the move though it deals no damage."""


@lru_cache(maxsize=8)
def strongest_matchup(rules: RuleTables) -> Fraction:
    """What "super-effective" multiplies by: the most that the game's chart has, or 2 if it has no weakness."""
    factors = (each for record in rules.content.types.values() for each in record.against.values())
    return max((Fraction(each) for each in factors if each > 1), default=Fraction(2))


def effectiveness_of(rules: RuleTables, hit: Hit) -> Ratio:
    stated, unprotected, added = hit.get(MATCHUPS) or {}, hit.get(NO_IMMUNITY) or (), hit.get(ADDED_TYPE)
    if hit.move.attack and not (stated or unprotected or added):
        return rules.effectiveness(hit.type, hit.target.types)
    if not (hit.move.attack or hit.get(TYPED)):
        return 1, 1
    total = Fraction(1)
    for defending in hit.target.types:
        factor = Fraction(*rules.effectiveness(hit.type, (defending,))) * Fraction(
            *rules.effectiveness(added, (defending,))
        )
        total *= stated.get(defending, 1 if not factor and defending in unprotected else factor)
    if hit.move.attack:
        return total.as_integer_ratio()
    return (1, 1) if total else (0, 1)
