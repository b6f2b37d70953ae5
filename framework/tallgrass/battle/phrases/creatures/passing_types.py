"""Losing or gaining a type for the rest of a turn, or until it gains another."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.creatures.types_abilities_items import retype
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Affliction, Fighter
from tallgrass.battle.state.moments import ENDED
from tallgrass.model.ids import Id

phrases = Table()
_SHED = "shed_types"
"""In a fighter's marks: its types before and after the change."""
_EXTRA = "extra_type"
"""In a fighter's marks: its types just after it took an extra one, which is the last."""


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
    _retype_this_turn(context, who, tuple(each for each in who.types if each != type))


@phrases.action(
    "{who} gains the {type} type this turn",
    "{who} gains {type} type (for this turn|for rest of turn|until end of turn|until turn ends)",
)
def borrow_type(context: Context, who: Fighter, type: Id) -> None:
    _retype_this_turn(context, who, tuple(dict.fromkeys((*who.types, type))))


@phrases.action("{who} takes {type} as its extra type")
def set_extra_type(context: Context, who: Fighter, type: Id) -> None:
    """It replaces the extra type that the creature took before."""
    if type not in who.types:
        own = who.types[:-1] if who.marks.get(_EXTRA) == who.types else who.types
        retype(context, who, (*own, type))
        who.marks = {**who.marks, _EXTRA: (*own, type)}


@phrases.condition("{who} <has a|has no> type", "{who} {has} [any] type")
def has_any_type(context: Context, who: Fighter) -> bool:
    return bool(who.types)


def _retype_this_turn(context: Context, who: Fighter, types: tuple[Id, ...]) -> None:
    turn, before = context.turn, who.types
    retype(context, who, types)
    if who.types != before:
        earlier, _ = who.marks.get(_SHED, (before, None))
        source = turn.rules.lingering(context.source.id, ENDED, _regain)
        waiting = any(each.source.runs.get(ENDED) is _regain for each in who.volatiles)
        who.marks = {**who.marks, _SHED: (earlier if waiting else before, who.types)}
        if not waiting:
            who.volatiles += (Affliction(source, 1, turn.state.turn, who.position),)
            changes.restack(turn, who)
