"""Carries out the orders of a battle's scripts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from tallgrass.battle.engine.changing import history
from tallgrass.battle.engine.choices import SWITCHES, WAIT
from tallgrass.battle.engine.fighters import new_fighter
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.scripting.safe_points import hear, watch_of
from tallgrass.battle.engine.switching import arrive, end_battle, send_out, settle, switch
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Choice, Fighter
from tallgrass.battle.state.cues import Apply, Finish, Order, Send, Staging, Summon
from tallgrass.battle.state.events import Seat
from tallgrass.battle.state.moments import USE
from tallgrass.battle.state.setup import NOBODY
from tallgrass.model.ids import Id
from tallgrass.model.sources import EffectText
from tallgrass.state.creature import unknown_ids

MOST_SUMMONED = 24
"""How many creatures may join one side."""


def as_choices(orders: Sequence[Order], is_over: bool) -> list[Choice]:
    """The step that gives these orders. Unless the script `is_over`, the request stands after it."""
    return [Choice("order", order=each) for each in orders] + [WAIT] * (not is_over)


def are_orders(rules: RuleTables, state: BattleState, choices: Sequence[Choice]) -> bool:
    """Whether `as_choices` could have made these for the state's request. Only a cue's script may change things."""
    goes_on = list(choices[-1:]) == [WAIT]
    given = [each.order if each.kind == "order" else None for each in (choices[:-1] if goes_on else choices)]
    if state.request.kind != "cue":
        return goes_on and bool(given) and all(isinstance(each, get_args(Staging)) for each in given)
    return all(each is not None and _is_known(rules, each) for each in given)


def _is_known(rules: RuleTables, order: Order) -> bool:
    match order:
        case Apply():
            return order.effect in rules.content.script_effects
        case Summon():
            return order.creature.able and not unknown_ids(rules.content, order.creature)
        case Finish():
            return order.winner in (0, 1, None)
    return True


def follow_orders(turn: Turn, choices: Sequence[Choice]) -> None:
    """An order about a creature that is not there does nothing."""
    state = turn.state
    for choice in choices:
        if choice.order is not None:
            _follow(turn, choice.order)
        if turn.fallen or turn.fleeing:
            settle(turn)
        hear(turn)
    if list(choices[-1:]) != [WAIT]:
        state.watch = replace(watch_of(state), due=watch_of(state).due[1:])


def _member(state: BattleState, seat: Seat | None) -> Fighter | None:
    if seat is None or seat.side not in (0, 1) or not 0 <= seat.member < len(state.teams[seat.side]):
        return None
    fighter = state.teams[seat.side][seat.member]
    return fighter if fighter.party != NOBODY else None


def apply_effect(turn: Turn, fighter: Fighter, source: Id, effect: EffectText) -> None:
    """Runs effect text once, as a rule of the battle."""
    bound = turn.rules.rule(source, effect)
    if run := bound.runs.get(USE):
        turn.fire(USE, ((run, bound),), turn.edit(fighter))


def _follow(turn: Turn, order: Order) -> None:
    state = turn.state
    match order:
        case Apply():
            if fighter := _member(state, order.who):
                apply_effect(turn, fighter, order.source, turn.rules.content.script_effects[order.effect])
        case Summon():
            if (beside := _member(state, order.beside)) and (fighter := _join(turn, order, beside.party)):
                _send(turn, fighter, _member(state, order.instead))
        case Send():
            if fighter := _member(state, order.reserve):
                _send(turn, fighter, _member(state, order.instead))
        case Finish():
            end_battle(turn, events.Outcome("rule", order.winner))
        case _:
            turn.events.append(order)


def _join(turn: Turn, order: Summon, party: int) -> Fighter | None:
    side = order.beside.side
    team = turn.state.teams[side]
    if len(team) >= min(len(SWITCHES), len(turn.state.setup.teams[side]) + MOST_SUMMONED):
        return None
    team.append(fighter := new_fighter(turn.rules, order.creature, Seat(side, len(team))))
    fighter.party = party
    turn.events.append(events.Joined(fighter.seat, party, order.creature))
    history.admit(turn)
    return team[-1]


def _send(turn: Turn, reserve: Fighter, instead: Fighter | None) -> None:
    state = turn.state
    if reserve.position >= 0 or not reserve.hp:
        return
    if instead and instead.position >= 0 and instead.party == reserve.party:
        switch(turn, instead, reserve.seat.member)
        return
    for position, party in enumerate(state.layout.owners):
        if party == reserve.party and not state.active[position]:
            arrive(turn, send_out(turn, position, reserve.seat.member))
            return
