"""A trainer's tactics: choices that it makes whenever their conditions hold."""

from collections.abc import Iterable

from tallgrass.battle.ai.players import Player, fooled_by_disguises
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import dry_turn, legal_choices
from tallgrass.battle.engine.turn import new_context
from tallgrass.battle.state.battle import NOTHING, BattleState, Choice, Fighter, Made
from tallgrass.battle.state.bound import EffectSource
from tallgrass.model.phrases import Moment
from tallgrass.model.places import Tactic
from tallgrass.model.rng import Rng


def _follows(tactic: Tactic, choice: Choice, fighter: Fighter, state: BattleState) -> bool:
    if choice.kind == "move":
        return choice.slot >= 0 and (fighter.moves[choice.slot].id, choice.transform) == (tactic.move, tactic.transform)
    if choice.kind == "switch":
        return state.teams[fighter.seat.side][choice.slot].creature.species == tactic.switch
    return choice.kind == "item" and (choice.item, choice.slot) == (tactic.item, fighter.seat.member)


def with_tactics(player: Player, tactics: Iterable[Tactic], rules: Ruleset) -> Player:
    tested = [(tactic, rules.test(tactic.when.tree)) for tactic in tactics]

    def choose(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
        if tested and state.request.kind == "act" and (fighter := state.active[position]):
            context = new_context(dry_turn(rules, state), Moment.USE, fighter, state.facing(fighter), None)
            context.source = EffectSource("", "ability", {})
            legal = legal_choices(rules, state, position, made)
            for tactic, holds in tested:
                if holds(context) and (found := [each for each in legal if _follows(tactic, each, fighter, state)]):
                    return found[0]
        return player(rules, state, position, rng, made)

    return fooled_by_disguises(choose)


def in_team_order(player: Player) -> Player:
    """The player, but filling an empty slot with the first of its reserves."""

    def choose(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
        if state.request.kind == "replace":
            return min(legal_choices(rules, state, position, made), key=lambda each: each.slot)
        return player(rules, state, position, rng, made)

    return choose
