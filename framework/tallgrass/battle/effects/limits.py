"""Binds "once a battle" and "once per entry"."""

from tallgrass.battle.engine.turn import Context
from tallgrass.battle.state.bound import Run
from tallgrass.model.phrases import Moment

_SHAPES_A_MOVE = frozenset({Moment.PRIORITY, Moment.PREPARE, Moment.AIM, Moment.OFFENSE})
_MULTIPLIES = frozenset({Moment.AIM, Moment.DODGE, Moment.OFFENSE, Moment.DEFENSE})


def _traces(context: Context) -> tuple[object, ...]:
    """Whatever an action or a standing rule may alter."""
    turn, hit = context.turn, context.hit
    return (
        len(turn.events),
        turn.state.leaving,
        context.answer,
        context.me.marks,
        len(context.factors) if context.moment in _MULTIPLIES else 0,
        hit and (hit.blocked, hit.never_critical, hit.power, hit.fixed_damage, hit.ignores_stages, hit.extra),
    )


def limited(run: Run, key: str, period: str) -> Run:
    """Makes `run` stop once it has done something. What shapes the holder's own move holds for all of that move."""
    store = "notes" if period == "battle" else "marks"

    def spend(context: Context, when: object) -> None:
        setattr(context.me, store, {**getattr(context.me, store), key: when})

    def once(context: Context) -> None:
        me, turn = context.me, context.turn
        of_a_move = context.moment in _SHAPES_A_MOVE or context.source.origin == "move"
        spent, now = getattr(me, store).get(key), (turn.state.turn, me.moves_made)
        if spent is not None:
            if of_a_move and spent == now:
                run(context)
            return
        # A benched fighter is shared with other states, unless an item is being used on it.
        if turn.dry or (me.position < 0 and context.moment != Moment.USE):
            run(context)
            return
        # It is spent meanwhile, so that what it sets off cannot run it again.
        spend(context, now)
        before = _traces(context)
        run(context)
        if context.moment != Moment.PREPARE and _traces(context) == before:
            spend(context, None)

    return once
