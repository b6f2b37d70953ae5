"""Plays choices through the reducer, with rolls that are not the battle's."""

from collections.abc import Mapping

from tallgrass.battle.ai.players import decide
from tallgrass.battle.ai.simple import hard
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.reducer import resolve
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event
from tallgrass.model.rng import Rng

_BOTH_HARD = (hard, hard)


def candidates(rules: Ruleset, state: BattleState, position: int, ally: Choice | None) -> list[Choice]:
    return [choice for choice in legal_choices(rules, state, position, ally) if choice.kind != "flee"]


def commitments(position: int, choice: Choice, ally: Choice | None) -> dict[int, Choice]:
    return {position: choice, position ^ 2: ally} if ally else {position: choice}


def try_step(
    rules: Ruleset, state: BattleState, rng: Rng, made: Mapping[int, Choice] | None = None
) -> tuple[BattleState, list[Event]]:
    """Plays one step, changing `state` in place. Positions with no choice in `made` play as `hard`."""
    return resolve(rules, state, decide(rules, state, _BOTH_HARD, rng, made), rng)
