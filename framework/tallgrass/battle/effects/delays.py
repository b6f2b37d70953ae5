"""Binds effects that happen later."""

from tallgrass.battle.engine.changing import changes, handover
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.state.battle import BENCH, Delayed
from tallgrass.battle.state.bound import Run
from tallgrass.model.nodes import Node, Who


def scheduled(clause: Node, run: Run) -> Run:
    """Makes `run`, the body of an "after" clause, wait for its turn or for the next creature to come in."""
    turns = clause["turns"]
    acted_on = {part["who"] for part in clause["body"].walk() if "at" in part.args and "who" in part.args}
    on_foe = not acted_on.isdisjoint((Who.OTHER, Who.FOES))
    on_user = not on_foe or Who.SELF in acted_on

    def schedule(context: Context) -> None:
        state, position = context.turn.state, context.me.position
        other = context.other.position if context.other and context.other.position >= 0 else position ^ 1
        pending = any(
            each.run is run and (each.other == other if on_foe else each.position == position) for each in state.delayed
        )
        if position >= 0 and not pending:
            told = not turns and any(
                each.source is context.source and each.position == position for each in state.delayed
            )
            caster = context.me.copy()
            caster.position = BENCH
            if caster.item and caster.item.single_use:
                # Drop a single-use item from the copy, since nothing would consume it.
                caster.item = None
            due = state.turn + turns if turns else handover.ON_ARRIVAL
            state.delayed += (Delayed(due, run, context.source, position, other, caster),)
            if on_user and not told:
                changes.note(context.turn, context.me, "affected" if turns else "left_behind")
            if on_foe and (foe := state.active[other]):
                changes.note(context.turn, foe, "affected")

    return schedule
