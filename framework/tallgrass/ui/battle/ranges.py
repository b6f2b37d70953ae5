"""Damage ranges, in words."""

from typing import NamedTuple

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.forecast import damage_range, moves_as_made
from tallgrass.battle.state.battle import BattleState
from tallgrass.packs.content import Content


class Forecast(NamedTuple):
    low: int
    high: int
    decoy: bool
    hp: int
    max_hp: int

    def shares(self, content: Content) -> str:
        """The damage range as percentages of the target's maximum health."""
        low, high = (100 * each // self.max_hp for each in (self.low, self.high))
        return content.message("percent" if low == high else "range_percent", amount=low, high=high)

    def sentence(self, content: Content, target: str) -> str:
        """Empty if the move would do nothing."""
        if not (self.high or self.decoy):
            return ""
        fewest, most = (-(-self.hp // max(1, each)) for each in (self.high, self.low))
        verdict = "range_certain" if most == 1 else "range_chance" if fewest == 1 else "range_hits"
        verdict += "_between" * (1 < fewest < most)
        verdict = "range_decoy" if self.decoy and self.high < self.hp else verdict
        hits = content.message(verdict, fewest=fewest, most=most)
        return content.message("range_line", creature=target, low=self.low, high=self.high, hp=self.hp, hits=hits)


def forecasts(rules: Ruleset, state: BattleState, position: int, slot: int) -> dict[int, Forecast]:
    """A move's damage forecasts, by foe position. Empty for a move that is not an attack."""
    user = state.active[position]
    assert user
    move = moves_as_made(rules, user)[slot]
    return {
        foe.position: Forecast(*damage_range(rules, state, position, move, foe.position), foe.hp, foe.max_hp)
        for foe in (state.foes(user.seat.side) if move.attack and move.aim != "ally" else ())
    }
