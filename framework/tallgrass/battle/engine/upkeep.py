"""The end of a turn, in the order that the game's rules give."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

from tallgrass.battle.engine.changing import changes, field_changes
from tallgrass.battle.engine.changing.transformations import revert
from tallgrass.battle.engine.order import pace
from tallgrass.battle.engine.switching import settle
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import ActiveField, Delayed, Fighter
from tallgrass.battle.state.bound import EffectSource, Hook
from tallgrass.battle.state.moments import TURN_END, USE
from tallgrass.model.mechanics import FIELD_GROUPS

_Task = tuple[int, Callable[[Turn, Any, Any], None], Any, Any]
_step = itemgetter(0)


def _run_effect(turn: Turn, fighter: Fighter, hook: Hook) -> None:
    # An earlier step may have ended the weather or cured the status.
    if fighter.position >= 0 and fighter.hp and hook in fighter.hooks[TURN_END]:
        turn.fire(TURN_END, (hook,), fighter)


def _run_delayed(turn: Turn, delayed: Delayed, _: None) -> None:
    state = turn.state
    state.delayed = tuple(each for each in state.delayed if each is not delayed)
    # The effect runs even if a position is empty. A stand-in at 0 HP fills it, and is itself unaffected.
    nobody = delayed.caster.copy()
    nobody.hp = 0
    me, other = (state.active[position] or nobody for position in (delayed.position, delayed.other))
    turn.fire(USE, ((delayed.run, delayed.source),), me, other, None, delayed.caster)


def _count_affliction(turn: Turn, fighter: Fighter, source: EffectSource) -> None:
    affliction = changes.affliction_from(fighter, source)
    if not affliction or not affliction.turns or fighter.position < 0:
        return
    if affliction.turns == 1:
        changes.end_affliction(turn, fighter, affliction)
    else:
        changes.update_affliction(fighter, affliction, affliction.shortened())


def _count_transformation(turn: Turn, fighter: Fighter, _: None) -> None:
    if (changed := fighter.transformation) and changed.turns == 1:
        revert(turn, fighter)
    elif changed and changed.turns:
        fighter.transformation = changed.shortened()


def _end_field(turn: Turn, field: ActiveField, _: None) -> None:
    field_changes.end_field(turn, field)


def _add_tasks(fighter: Fighter, tasks: list[_Task]) -> None:
    for hook in fighter.hooks[TURN_END]:
        tasks.append((hook[1].end_step, _run_effect, fighter, hook))
    if fighter.status or fighter.volatiles:
        for affliction in changes.afflictions(fighter):
            if affliction.turns and not affliction.source.counts_moves:
                tasks.append((affliction.source.timer_step, _count_affliction, fighter, affliction.source))
    if fighter.transformation:
        tasks.append((fighter.transformation.source.timer_step, _count_transformation, fighter, None))


def end_turn(turn: Turn) -> None:
    state = turn.state
    tasks: list[_Task] = []
    busy: list[Fighter] = []
    for fighter in state.active:
        if fighter and (
            fighter.hooks[TURN_END]
            or fighter.volatiles
            or fighter.transformation
            or (fighter.status and fighter.status.turns)
        ):
            busy.append(fighter)
    # Even a loop over nothing has a cost, and in most turns most of these are empty.
    if busy:
        if len(busy) == 2:
            # The usual case, at half the cost of a sort.
            if pace(turn, busy[0]) > pace(turn, busy[1]):
                busy.reverse()
        elif len(busy) > 2:
            busy.sort(key=partial(pace, turn))
        for fighter in busy:
            _add_tasks(fighter, tasks)
    if state.fields:
        for field in state.fields:
            if field.last_turn and field.last_turn <= state.turn:
                tasks.append((field.source.timer_step, _end_field, field, None))
    if state.delayed:
        for delayed in state.delayed:
            if delayed.due <= state.turn:
                tasks.append((turn.rules.delayed_step, _run_delayed, delayed, None))
    if tasks:
        _run_tasks(turn, tasks)


def _is_prompt(turn: Turn, task: object, hook: Hook) -> bool:
    """Whether faints are noticed before this task of a step. A field's effect on each creature is all one effect."""
    return turn.rules.rules.prompt_faints and not (task is _run_effect and hook[1].origin in FIELD_GROUPS)


def _run_tasks(turn: Turn, tasks: list[_Task]) -> None:
    if len(tasks) > 1:
        tasks.sort(key=_step)
    current = 0
    for step, task, first, second in tasks:
        # Creatures that faint in the same step are removed together.
        if turn.fleeing or (turn.fallen and (step != current or _is_prompt(turn, task, second))):
            settle(turn)
        if turn.state.outcome:
            return
        current = step
        task(turn, first, second)
