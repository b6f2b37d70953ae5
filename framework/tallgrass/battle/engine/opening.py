"""The start of a turn: whatever comes before the moves, and the order of those."""

from collections.abc import Sequence

from tallgrass.battle.engine.acting import pursuit
from tallgrass.battle.engine.acting.damage import priority_of
from tallgrass.battle.engine.acting.moves import chosen_move
from tallgrass.battle.engine.bag import use_item
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.history import PURSUIT
from tallgrass.battle.engine.changing.transformations import available_transformations, transform
from tallgrass.battle.engine.choices import can_switch, is_free_entry
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.order import pace, put_in_order, speed_of
from tallgrass.battle.engine.scripting.entries import use_entry
from tallgrass.battle.engine.switching import end_battle, settle, switch
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import (
    Choice,
    Fighter,
    Planned,
)
from tallgrass.battle.state.moments import PRIORITY
from tallgrass.model.phrases import Moment

_EARLY = {"flee": 2, "entry": 1, "item": 1, "switch": 0}


def open_singles(turn: Turn, first: Choice, second: Choice) -> bool:
    """`open_turn` for two creatures that each plainly move or switch, at half the cost. False for anything else."""
    state = turn.state
    one, two = state.active
    assert one and two
    if first.transform or second.transform:
        return False
    if first.kind == "move":
        if second.kind == "move":
            if first.slot < 0 or second.slot < 0 or one.transformation or two.transformation:
                return False
            mine, theirs = one.moves[first.slot], two.moves[second.slot]
            own = priority_of(turn, one, mine) if mine.hooks[PRIORITY] or one.hooks[PRIORITY] else mine.priority
            foe = priority_of(turn, two, theirs) if theirs.hooks[PRIORITY] or two.hooks[PRIORITY] else theirs.priority
            lead = own - foe or pace(turn, two) - pace(turn, one)
            in_order = lead > 0 or (not lead and turn.rng.odds(1, 2, "tie"))
            state.planned = ((0, first, own), (1, second, foe)) if in_order else ((1, second, foe), (0, first, own))
            return True
        one, two, first, second = two, one, second, first
    elif first.kind == second.kind == "switch":
        lead = pace(turn, two) - pace(turn, one)
        in_order = lead > 0 or (not lead and turn.rng.odds(1, 2, "tie"))
        for fighter, choice in ((one, first), (two, second)) if in_order else ((two, second), (one, first)):
            if fighter.position >= 0 and not state.outcome:
                _act_early(turn, fighter, choice)
                if turn.fallen or turn.fleeing:
                    settle(turn)
        state.planned = ()
        return True
    if first.kind != "switch" or second.kind != "move":
        return False
    if PURSUIT in one.notes and chosen_move(turn, two, False, second.slot).pursues:
        return False
    one.acted_turn = state.turn
    switch(turn, one, first.slot)
    if turn.fallen or turn.fleeing:
        settle(turn)
    state.planned = ((two.position, second, None),) if two.position >= 0 else ()
    return True


def open_turn(turn: Turn, positions: Sequence[int], choices: Sequence[Choice]) -> None:
    """Fleeing, items and switches; then transformations; then the order of the moves is fixed."""
    state, early, changing = turn.state, [], []
    moving: list[tuple[float, Fighter, Choice]] = []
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
            if (
                PURSUIT in fighter.notes
                and choice.kind == "switch"
                and (moved := pursuit.pursue(turn, fighter, moving))
            ):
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
    is_sure = turn.ask(Moment.RESIST, fighter, ("failed_escape", None))
    if is_sure or turn.rng.odds(chance.numerator, chance.denominator, "flee"):
        end_battle(turn, events.Outcome("fled"))
    else:
        state.flee_attempts += 1
        changes.note(turn, fighter, "flee_failed")
