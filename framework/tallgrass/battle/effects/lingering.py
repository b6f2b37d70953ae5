"""Binds lasting effects that belong to a whole side, or to one move that is still to come."""

from collections.abc import Mapping

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.handover import ON_ARRIVAL
from tallgrass.battle.engine.turn import Context, Turn
from tallgrass.battle.state.battle import BENCH, Affliction, Delayed, Fighter
from tallgrass.battle.state.bound import EffectSource, Run
from tallgrass.model.phrases import Moment

_LAST_TURN = "last turn"


def for_next_move(runs: Mapping[int, Run], moves: MoveFilter) -> dict[int, Run]:
    """Limits `runs` to such moves, and ends the effect once one of them has been made or has missed."""

    def limited(run: Run) -> Run:
        return lambda context: moves(context.move) and run(context)

    def end(context: Context) -> None:
        turn, own = context.turn, changes.affliction_from(context.me, context.source)
        # `USED` also fires as a move begins, and then has a subject.
        is_over = context.subject is None
        if is_over and own and not (context.move.move.id == context.source.id and own.since == turn.state.turn):
            changes.end_affliction(turn, context.me, own)

    return {moment: limited(run) for moment, run in {**runs, Moment.USED: end, Moment.MISSED: end}.items()}


def for_the_side(source: EffectSource, turns: tuple[int, int]) -> Run:
    """Gives the effect to each creature of the side, and leaves it waiting at each position for those that come in."""

    def give(turn: Turn, fighter: Fighter, last_turn: int) -> None:
        now = turn.state.turn + turn.ending
        if now <= last_turn and not changes.affliction_from(fighter, source):
            fighter.volatiles += (Affliction(source, last_turn - now + 1, now, fighter.position),)
            changes.restack(turn, fighter)

    def welcome(context: Context) -> None:
        # With no event, it goes on waiting for the next to come in.
        give(context.turn, context.me, context.subject.marks[_LAST_TURN])

    def start(context: Context) -> None:
        turn, state, side = context.turn, context.turn.state, context.me.seat.side
        now = state.turn + turn.ending
        earlier = [each for each in state.delayed if each.run is welcome and each.caster.seat.side == side]
        if any(each.caster.marks[_LAST_TURN] >= now for each in earlier):
            return
        caster = context.me.copy()
        caster.position, caster.marks = BENCH, {_LAST_TURN: now + turn.rng.between(*turns, "duration") - 1}
        positions = range(side, len(state.active), 2)
        state.delayed = (
            *(each for each in state.delayed if not any(each is old for old in earlier)),
            *(Delayed(ON_ARRIVAL, welcome, source, position, position, caster) for position in positions),
        )
        for position in positions:
            if (fighter := state.active[position]) and fighter.hp:
                give(turn, fighter, caster.marks[_LAST_TURN])
                changes.note(turn, fighter, "affected")

    return start
