"""Protection from some moves only, and what happens when protection blocks a move."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.strikes import GUARDS
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.creatures.health import endure
from tallgrass.battle.phrases.creatures.protection_and_switching import may_protect
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import BENCH, Delayed, Fighter
from tallgrass.battle.state.bound import altered
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment

phrases = Table()
_SIDE_GUARD = "side guard"
"""In the marks of a delayed effect's caster: the moves that it guards its side from."""
_THIS_TURN = "[[for] this turn|for turn|for 1 turn]"


def _guard(context: Context, who: Fighter, moves: MoveFilter) -> None:
    now = context.turn.state.turn
    when, filters = who.marks.get(GUARDS, (0, ()))
    if when == now or who.protected_turn != now:
        who.marks = {**who.marks, GUARDS: (now, (*filters, moves) if when == now else (moves,))}
    who.protected_turn = now


def _tidy(action: Node) -> Node:
    if not action["moves"]:
        return node("protect", action.offset, who=action["who"])
    return node("protect_side", action.offset, moves=action["moves"]) if action["who"] is Who.SIDE else action


@phrases.action(
    "*protect {who} from {moves} this turn",
    f"(protect|shield|guard) {{who}} (from|against) {{moves}} {_THIS_TURN}",
    tidy=_tidy,
)
def protect_from(context: Context, who: Fighter, moves: MoveFilter) -> None:
    if may_protect(context):
        _guard(context, who, moves)
        changes.note(context.turn, who, "protecting")


@phrases.action("*protect the user's side from {moves} this turn")
def protect_side(context: Context, moves: MoveFilter) -> None:
    """It never fails for being used in a row, but counts against the next protection."""
    me, state, now = context.me, context.turn.state, context.turn.state.turn
    if not (me.hp and me.position >= 0 and may_protect(context, certain=True)):
        return
    for fighter in (me, *state.allies(me)):
        _guard(context, fighter, moves)
        changes.note(context.turn, fighter, "protecting")

    def guard_arrival(later: Context) -> None:
        if later.turn.state.turn == now and not later.turn.ending:
            _guard(later, later.me, moves)

    caster, positions = me.copy(), range(me.seat.side, len(state.active), 2)
    caster.position, caster.marks = BENCH, {_SIDE_GUARD: moves}
    state.delayed += tuple(Delayed(now, guard_arrival, context.source, at, at, caster, True) for at in positions)


@phrases.rule(
    Moment.PREPARE,
    "*pass through protection without lifting it",
    "[{for_moves:moves}] (pass through|slip past) (protection|guard) [without (lifting|breaking) it]",
    "[{for_moves:moves}] (hit through|go through|bypass|ignore) (protection|guard) without (lifting|breaking) it",
    "is not blocked by protection",
)
def pass_protection(context: Context) -> None:
    context.move.move = altered(context.move.move, through_protection=(1, 1))


@phrases.trigger(
    Moment.BLOCKED,
    "on blocking {moves:a_move}",
    f"(when|whenever|if|after) (this|this move|{HOLDER}|[its] (protection|guard)) (blocks|stops) {{moves}}",
)
def blocks(context: Context, moves: MoveFilter) -> bool:
    return context.subject is None and bool(moves(context.move))


@phrases.action("*lift the guards over {who:whose} side", on_fainted=True, passes_decoy=True)
def lift_side_guards(context: Context, who: Fighter) -> None:
    """A creature's protection of itself stays."""
    state, side = context.turn.state, who.seat.side
    guards = [each for each in state.delayed if each.position & 1 == side and _SIDE_GUARD in each.caster.marks]
    lifted = [each.caster.marks[_SIDE_GUARD] for each in guards]
    state.delayed = tuple(each for each in state.delayed if not any(each is guard for guard in guards))
    for fighter in state.foes(1 - side):
        if GUARDS in fighter.marks:
            when, filters = fighter.marks[GUARDS]
            fighter.marks = {**fighter.marks, GUARDS: (when, tuple(each for each in filters if each not in lifted))}


@phrases.action("*brace {who} this turn")
def brace(context: Context, who: Fighter) -> None:
    """It survives each hit with 1 HP. This counts as protection, and can fail like it."""
    if may_protect(context):
        source = context.turn.rules.lingering(context.source.id, Moment.ENDURE, endure)
        changes.attach(context.turn, who, source, (1, 1), context.me)


@phrases.action("{who:whose} next protection is sure to work")
def forget_protections(context: Context, who: Fighter) -> None:
    who.protection_streak = 0
