"""Plays choices through the reducer, with rolls that are not the battle's."""

from tallgrass.battle.ai.budgeting import action_of, entry_choices, planned_scores
from tallgrass.battle.ai.players import decide
from tallgrass.battle.ai.simple import hard
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import dry_turn, legal_choices
from tallgrass.battle.engine.reducer import resolve
from tallgrass.battle.state.battle import NOTHING, BattleState, Choice, Made
from tallgrass.battle.state.events import Event
from tallgrass.model.formats import MOST_SLOTS
from tallgrass.model.rng import Rng

ALL_HARD = (hard,) * 2 * MOST_SLOTS


def candidates(rules: Ruleset, state: BattleState, position: int, made: Made) -> list[Choice]:
    """Of the menu's entries, only those that give back something that the creature's moves need."""
    choices = [each for each in legal_choices(rules, state, position, made) if each.kind not in ("flee", "entry")]
    fighter, turn = state.active[position], dry_turn(rules, state)
    if rules.has_prices and fighter and (entries := entry_choices(turn, fighter, made)):
        worthwhile = planned_scores(turn, fighter)
        choices += [each for each in entries if action_of(each) in worthwhile]
    return choices


def try_step(rules: Ruleset, state: BattleState, rng: Rng, made: Made = NOTHING) -> tuple[BattleState, list[Event]]:
    """Plays one step, changing `state` in place. Positions with no choice in `made` play as `hard`."""
    return resolve(rules, state, decide(rules, state, ALL_HARD, rng, made), rng)
