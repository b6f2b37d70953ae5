"""`step(rules, state, choices) -> (state, events)`: the only way in which a battle changes."""

from collections.abc import Callable, Iterable, Sequence

from tallgrass.battle.engine import changes, handover, pursuit
from tallgrass.battle.engine.bag import use_item
from tallgrass.battle.engine.choices import can_switch, is_free_entry, is_legal
from tallgrass.battle.engine.damage import priority_of
from tallgrass.battle.engine.entries import use_entry
from tallgrass.battle.engine.fighters import LineUp, line_up
from tallgrass.battle.engine.formats import layout_of, start_fields, winner_at_limit
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.moves import chosen_move, take_turn
from tallgrass.battle.engine.order import put_in_order, reorder, speed_of
from tallgrass.battle.engine.orders import are_orders, follow_orders
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.safe_points import must_pause, tell_listeners
from tallgrass.battle.engine.switching import arrive, end_battle, send_out, settle, stands, switch, withdraw
from tallgrass.battle.engine.transformations import available_transformations, transform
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
    Fighter,
    Planned,
    Request,
)
from tallgrass.battle.state.moments import PRIORITY
from tallgrass.battle.state.setup import NOBODY, Setup, one_a_side
from tallgrass.model.rng import Rng

Dice = Callable[[int], Rng]
"""Makes a step's RNG from the state's seed. Tests pass one that pins rolls by purpose."""
_PLAIN = one_a_side(1)
_EARLY = {"flee": 2, "entry": 1, "item": 1, "switch": 0}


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
    return state, turn.events


def play(turn: Turn, choices: Sequence[Choice]) -> None:
    """`resolve` on an existing `Turn`, which can be reused across steps to collect all their events."""
    request, turn.chained = turn.state.request, 0
    if request is SINGLES or request.kind == "act":
        _open_turn(turn, request.positions, choices)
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
    put_in_order(turn, entered)
    for _, fighter, _ in entered:
        arrive(turn, fighter)


def _open_turn(turn: Turn, positions: Sequence[int], choices: Sequence[Choice]) -> None:
    """Fleeing, items and switches; then transformations; then the order of the moves is fixed."""
    state, early, moving, changing = turn.state, [], [], []
    index = 0  # Cheaper than `enumerate` or `zip`, for so few.
    for choice in choices:
        fighter, kind = state.active[positions[index]], choice.kind
        assert fighter is not None
        index += 1  # noqa: SIM113
        if kind in _EARLY:
            early.append((_EARLY[kind], fighter, choice))
        else:
            moving.append((0, fighter, choice))
            if choice.transform:
                changing.append((0, fighter, choice.transform))
    if early:
        if state.watch is not None:
            for _, fighter, choice in early:
                if choice.item and is_free_entry(turn.rules, choice):
                    # The other choices are dropped, and are asked for again.
                    use_entry(turn, fighter, choice.item)
                    return
        if len(early) > 1:
            put_in_order(turn, early)
        for _, fighter, choice in early:
            if fighter.notes and choice.kind == "switch" and (moved := pursuit.pursue(turn, fighter, moving)):
                moving = [each for each in moving if each[1] not in moved]
            if fighter.position >= 0 and not state.outcome:
                _act_early(turn, fighter, choice)
                if turn.fallen or turn.fleeing:
                    settle(turn)
    if changing:
        put_in_order(turn, changing)
        for _, fighter, full in changing:
            still_can = fighter.position >= 0 and full in available_transformations(turn.rules, state, fighter)
            if still_can and not state.outcome:
                transform(turn, fighter, full)
    if ranked := len(moving) > 1:
        unranked, moving = moving, []
        for _, fighter, choice in unranked:
            # The usual cases of `chosen_move` and `priority_of` are inlined: the tests cost less than the calls.
            kind, slot = choice.kind, choice.slot
            usual = kind == "move" and slot >= 0 and not fighter.transformation
            move = fighter.moves[slot] if usual else chosen_move(turn, fighter, kind == "wait", slot)
            hooked = move.hooks[PRIORITY] or fighter.hooks[PRIORITY]
            moving.append((priority_of(turn, fighter, move) if hooked else move.priority, fighter, choice))
        put_in_order(turn, moving)
    planned: tuple[Planned, ...] = ()
    for priority, fighter, choice in moving:
        if fighter.position >= 0:
            planned += ((fighter.position, choice, priority if ranked else None),)
    state.planned = planned


def _act_early(turn: Turn, fighter: Fighter, choice: Choice) -> None:
    fighter.acted_turn = turn.state.turn
    if choice.kind == "switch":
        # The incoming creature may since have been forced into another position.
        if can_switch(turn.rules, turn.state, None, turn.state.teams[fighter.seat.side][choice.slot]):
            switch(turn, fighter, choice.slot)
        else:
            changes.note(turn, fighter, "failed")
    elif choice.item and choice.kind == "entry":
        use_entry(turn, fighter, choice.item)
    elif choice.item:
        use_item(turn, fighter.party, choice.item, choice.slot)
    else:
        _flee(turn, fighter)


def _flee(turn: Turn, fighter: Fighter) -> None:
    state, formula = turn.state, turn.rules.rules.flee
    foe = state.facing(fighter) or fighter
    assert formula
    chance = formula.exact(
        None, battle_reader(turn, fighter, foe),
        speed=speed_of(turn, fighter), foe_speed=speed_of(turn, foe),
        level=fighter.creature.level, foe_level=foe.creature.level, attempts=state.flee_attempts,
    )  # fmt: skip
    if turn.rng.odds(chance.numerator, chance.denominator, "flee"):
        end_battle(turn, events.Outcome("fled"))
    else:
        state.flee_attempts += 1
        changes.note(turn, fighter, "flee_failed")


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
    state.rng = turn.rng.state


def _next_request(state: BattleState) -> Request:
    present: list[int] = []
    vacant: list[int] = []
    for position, fighter in enumerate(state.active):
        (present if fighter else vacant).append(position)
    replaced = _replaceable(state, vacant)
    return Request("replace", replaced) if replaced else Request("act", tuple(present))
