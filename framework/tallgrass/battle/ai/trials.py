"""Plays choices through the reducer, with rolls that are not the battle's."""

from collections.abc import Container

from tallgrass.battle.ai.budgeting import Action, action_of, planned_scores
from tallgrass.battle.ai.players import decide
from tallgrass.battle.ai.simple import hard, unadvised
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import advised_entries, dry_turn, legal_choices
from tallgrass.battle.engine.reducer import resolve
from tallgrass.battle.state.battle import NOTHING, BattleState, Choice, Made
from tallgrass.battle.state.events import Event
from tallgrass.model.rng import Rng


def plan_for(rules: Ruleset, state: BattleState, position: int) -> dict[Action, float]:
    """The position's `planned_scores`. Empty if it is not about to act, or moves cost only PP."""
    fighter = state.active[position] if rules.has_prices and state.request.kind == "act" else None
    return planned_scores(dry_turn(rules, state), fighter) if fighter and not fighter.lock else {}


def candidates(rules: Ruleset, state: BattleState, position: int, made: Made, plan: Container[Action]) -> list[Choice]:
    """Of the menu's entries, only the advised, and those in the `plan`, which give back what its moves need."""
    legal, advised = legal_choices(rules, state, position, made), advised_entries(rules, state, position, made)
    return [
        each
        for each in legal
        if each.kind != "flee" and (each.kind != "entry" or action_of(each) in plan or each in advised)
    ]


def try_step(
    rules: Ruleset, state: BattleState, side: int, rng: Rng, made: Made = NOTHING
) -> tuple[BattleState, list[Event]]:
    """Plays one step for the `side` that is thinking, changing `state` in place.

    Positions with no choice in `made` play as `hard`. That side takes no advised entry, or else every trial would hold
    one, and none would show what it is worth.
    """
    players = [unadvised if party.side == side else hard for party in state.setup.parties]
    return resolve(rules, state, decide(rules, state, players, rng, made), rng)
