"""Losing a type for the rest of a turn."""

from tallgrass.battle.engine import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.phrases.types_abilities_items import retype
from tallgrass.battle.state.battle import Affliction, Fighter
from tallgrass.battle.state.moments import ENDED
from tallgrass.model.ids import Id

phrases = Table()
_SHED = "shed_types"
"""In a fighter's marks: its types before and after it lost one."""


def _regain(context: Context) -> None:
    me = context.me
    before, after = me.marks.get(_SHED, ((), None))
    if me.types == after:
        retype(context, me, before)


@phrases.action(
    "{who} loses the {type} type this turn",
    "{who} loses [its] {type} type (this turn|for this turn|for rest of turn|until end of turn|until turn ends)",
)
def shed_type(context: Context, who: Fighter, type: Id) -> None:
    turn, before = context.turn, who.types
    retype(context, who, tuple(each for each in before if each != type))
    if who.types != before:
        earlier, _ = who.marks.get(_SHED, (before, None))
        source = turn.rules.lingering(context.source.id, ENDED, _regain)
        waiting = any(each.source.runs.get(ENDED) is _regain for each in who.volatiles)
        who.marks = {**who.marks, _SHED: (earlier if waiting else before, who.types)}
        if not waiting:
            who.volatiles += (Affliction(source, 1, turn.state.turn, who.position),)
            changes.restack(turn, who)
