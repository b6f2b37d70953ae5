"""`step(rules, state, choices) -> (state, events)`: the only way in which a battle changes."""

from collections.abc import Callable, Iterable, Sequence

from tallgrass.battle.engine.acting import pursuit
from tallgrass.battle.engine.acting.moves import take_turn
from tallgrass.battle.engine.changing import handover
from tallgrass.battle.engine.choices import is_free_entry, is_legal
from tallgrass.battle.engine.fighters import LineUp, line_up
from tallgrass.battle.engine.formats import layout_of, start_fields, winner_at_limit
from tallgrass.battle.engine.late_entry import arrive_together
from tallgrass.battle.engine.opening import open_singles, open_turn
from tallgrass.battle.engine.order import put_in_order, reorder
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.scripting.orders import are_orders, follow_orders
from tallgrass.battle.engine.scripting.safe_points import must_pause, tell_listeners
from tallgrass.battle.engine.switching import arrive, end_battle, is_decided, send_out, settle, stands, withdraw
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.engine.upkeep import end_turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import (
    CUE,
    NO_REQUEST,
    NOTHING,
    SINGLES,
    BattleState,
    Choice,
    Request,
)
from tallgrass.battle.state.setup import NOBODY, Setup, one_a_side
from tallgrass.model.rng import Rng

Dice = Callable[[int], Rng]
"""Makes a step's RNG from the state's seed. Tests pass one that pins rolls by purpose."""
_REPLACE = Request("replace", (0,)), Request("replace", (1,))
_PLAIN = one_a_side(1)


class IllegalChoice(ValueError):
    """The choices do not answer the state's request."""


def start(rules: RuleTables, setup: Setup, dice: Dice = Rng) -> tuple[BattleState, list[events.Event]]:
    """Raises `ValueError` if a side has nobody to send out, or the parties do not make two sides."""
    return start_with(rules, setup, line_up(rules, setup.teams), dice)


def start_with(
    rules: RuleTables, setup: Setup, fighters: LineUp, dice: Dice = Rng
) -> tuple[BattleState, list[events.Event]]:
    """`start` with prebuilt fighters, for several battles between the same teams. `fighters` are never changed."""
    parties, teams = setup.parties, (fighters[0].copy(), fighters[1].copy())
    if parties is not _PLAIN or setup.format or setup.rules:
        layout = layout_of(rules, setup)
    else:
        layout = rules.plain_layout = rules.plain_layout or layout_of(rules, setup)
    for index in range(2, len(parties)):
        team = teams[parties[index].side]
        for member in range(parties[index].first, len(team)):
            team[member] = team[member].copy()
            team[member].party = index
    bags = tuple([each.bag for each in parties])
    state = BattleState(setup, layout, teams, [None] * len(layout.owners), setup.seed, bags)
    state.watch = layout.watch
    if not (stands(teams[0]) and stands(teams[1])):
        raise ValueError("each side needs a creature that has not fainted")
    turn = Turn(rules, state, dice(state.rng))
    if setup.format:
        start_fields(turn, rules.content.formats[setup.format])
    leads = _leads(state)
    _bring_in(turn, [*leads], [*leads.values()])
    _advance(turn)
    state.rng = turn.rng.state
    return state, turn.events


def _leads(state: BattleState) -> dict[int, int]:
    """The member that starts in each position, the second side's first."""
    owners, leads = state.layout.owners, {}
    benches = [state.bench(party) for party in range(len(state.bags))]
    for side in (1, 0):
        for position in range(side, len(owners), 2):
            if owners[position] != NOBODY and (bench := benches[owners[position]]):
                leads[position] = bench.pop(0)
    return leads


def step(
    rules: RuleTables, state: BattleState, choices: Sequence[Choice], dice: Dice = Rng
) -> tuple[BattleState, list[events.Event]]:
    """Takes one choice for each position of `state.request`, and plays on to the next request or the end.

    `state` is left as it was. Raises `IllegalChoice`.
    """
    positions = state.request.positions
    if state.watch is not None and not state.outcome and (stepped := _step_aside(rules, state, choices, dice)):
        return stepped
    if state.outcome or len(choices) != len(positions):
        raise IllegalChoice("the battle is over" if state.outcome else f"expected {len(positions)} choices")
    for index, position in enumerate(positions):
        made = dict(zip(positions, choices[:index], strict=False)) if len(state.active) > 2 else NOTHING
        if not is_legal(rules, state, position, choices[index], made):
            raise IllegalChoice(f"position {position} cannot choose {choices[index]}")
    return resolve(rules, state.copy(), choices, dice(state.rng))


def _step_aside(
    rules: RuleTables, state: BattleState, choices: Sequence[Choice], dice: Dice
) -> tuple[BattleState, list[events.Event]] | None:
    """The step, if it is no ordinary one: a script's orders, or a menu entry that does not take the turn."""
    positions = state.request.positions
    if are_orders(rules, state, choices):
        if state.request.kind != "cue":
            return state.copy(), [each.order for each in choices if isinstance(each.order, events.Event)]
    elif len(choices) != len(positions) or not (free := [each for each in choices if is_free_entry(rules, each)]):
        return None
    elif not is_legal(rules, state, positions[choices.index(free[0])], free[0]):
        raise IllegalChoice(f"{free[0]} cannot be chosen")
    return resolve(rules, state.copy(), choices, dice(state.rng))


def forfeit(rules: RuleTables, state: BattleState, side: int) -> tuple[BattleState, list[events.Event]]:
    """A side gives up. `state` is left as it was."""
    turn = Turn(rules, state.copy(), Rng(state.rng))
    end_battle(turn, events.Outcome("forfeit", 1 - side))
    tell_listeners(turn)
    turn.state.request = NO_REQUEST
    return turn.state, turn.events


def resolve(
    rules: RuleTables, state: BattleState, choices: Sequence[Choice], rng: Rng
) -> tuple[BattleState, list[events.Event]]:
    """`step` without its checks and its copy, for a caller that has legal choices and no more use for `state`."""
    turn = Turn(rules, state, rng)
    play(turn, choices)
    state.rng = rng.state
    return state, turn.events


def play(turn: Turn, choices: Sequence[Choice]) -> None:
    """`resolve` on an existing `Turn`, which can be reused across steps to collect all their events.

    It leaves `state.rng` behind, so the `Turn` must be kept until the caller has brought that up to date.
    """
    request, turn.chained = turn.state.request, 0
    if request is SINGLES:
        if not open_singles(turn, choices[0], choices[1]):
            open_turn(turn, request.positions, choices)
    elif request.kind == "act":
        open_turn(turn, request.positions, choices)
    elif request.kind == "replace":
        _bring_in(turn, request.positions, [choice.slot for choice in choices])
    else:
        follow_orders(turn, choices)
    _advance(turn)


def _bring_in(turn: Turn, positions: Sequence[int], members: Sequence[int]) -> None:
    state, entered = turn.state, []
    for index, position in enumerate(positions):
        passer = None
        if leaving := state.active[position]:
            passer = leaving.copy() if leaving.marks else None
            withdraw(turn, leaving)
        arriving = state.teams[position & 1][members[index]]
        if not state.active[position] and arriving.hp and arriving.position < 0:
            entered.append((0, send_out(turn, position, members[index]), None))
            if passer:
                handover.pass_on(turn, passer, entered[-1][1])
    if len(entered) > 1:
        put_in_order(turn, entered)
        if late := turn.rules.rules.late_on_entry:
            arrive_together(turn, [fighter for _, fighter, _ in entered], late)
            return
    for _, fighter, _ in entered:
        arrive(turn, fighter)
        if turn.fallen and is_decided(turn):
            return


def _replaceable(state: BattleState, positions: Iterable[int]) -> tuple[int, ...]:
    """As many of these positions as the benches can fill."""
    found: tuple[int, ...] = ()
    owners = state.layout.owners
    asked: list[int] = []
    for position in sorted(positions):
        if (party := owners[position]) != NOBODY and state.reserves(party) > asked.count(party):
            found += (position,)
            asked.append(party)
    return found


def _advance(turn: Turn) -> None:
    state = turn.state
    while True:
        if turn.fallen or turn.fleeing:
            settle(turn)
        if state.watch is not None and must_pause(turn):
            state.request = CUE
            break
        if state.outcome:
            state.request = NO_REQUEST
            break
        if state.leaving:
            if pursuit.pursue_leavers(turn):
                continue
            leaving, state.leaving = _replaceable(state, state.leaving), ()
            if leaving:
                state.request = Request("replace", leaving)
                break
        if state.planned:
            if len(state.planned) == 1:
                (position, choice, priority), state.planned = state.planned[0], ()
            else:
                if turn.rules.reorders:
                    reorder(turn)
                (position, choice, priority), state.planned = state.planned[0], state.planned[1:]
            if fighter := state.active[position]:
                take_turn(turn, fighter, choice, priority)
        elif state.planned is not None:
            turn.ending = True
            end_turn(turn)
            if turn.fallen or turn.fleeing:
                settle(turn)
            state.planned, state.pivots, turn.ending = None, 0, False
            if state.turn >= state.layout.turn_limit:
                end_battle(turn, events.Outcome("turn_limit", winner_at_limit(state)))
            if not state.outcome:
                state.turn += 1
        else:
            active = state.active
            state.request = SINGLES if len(active) == 2 and active[0] and active[1] else _next_request(state)
            break


def _next_request(state: BattleState) -> Request:
    active = state.active
    if len(active) == 2 and (active[0] or active[1]) and state.watch is None:
        # In singles, a side that has lost its creature has another, or the battle would be over.
        return _REPLACE[active[1] is None]
    present: list[int] = []
    vacant: list[int] = []
    for position, fighter in enumerate(state.active):
        (present if fighter else vacant).append(position)
    replaced = _replaceable(state, vacant)
    return Request("replace", replaced) if replaced else Request("act", tuple(present))
