"""Ignoring another creature's ability, item, screens or stages, and switching effects off."""

from functools import cache

from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Cover
from tallgrass.battle.state.bound import EffectSource
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_STAGES = "(stat changes|stages|stat stages)"
_HELD = ("ability", "item")


@phrases.rule(
    Moment.PREPARE,
    "*ignore the target's {defence}",
    "[{for_moves:moves}] (ignore|bypass) (target|foe) {defence}",
)
def ignore_defence(context: Context, defence: str) -> None:
    context.move.set("passes", frozenset({defence, *(context.move.get("passes") or ())}))


phrases.add(
    Phrase("always_heeded", "action", "this cannot be ignored", ("this (ability|item) can not be ignored",),
           moment=Moment.SHAPE, kinds=(*_HELD, "field"))
)  # fmt: skip


def ignore_stages(context: Context, role: str | None, way: str | None, stats: tuple[Id, ...] | None) -> None:
    context.move.ignores_stages += ((role or "target", way, stats),)


for _role, _whose, _moment in (("target", "(target|foe)", Moment.PREPARE), ("attacker", "attacker", Moment.GUARD)):
    _parts = {"": "stat", "way_of_": "{way} stat", "some_": "{stats}", "way_of_some_": "{way} {stats}"}
    for _which, _words in _parts.items():
        _op = f"ignore_{_which}{'attacker_' * (_role == 'attacker')}stages"
        _also = f"ignore {_whose} {_words.removesuffix('stat')} {_STAGES}"
        _defaults = {"role": _role} if _role == "attacker" else {}
        _says = f"*ignore the {_role}'s {_words} stages"
        phrases.entries.append((Phrase(_op, "action", _says, (_also,), _defaults, _moment), ignore_stages))


def _both_ways(action: Node) -> Node:
    both = node("ignore_stages", action.offset), node("ignore_attacker_stages", action.offset, role="attacker")
    return node("group", action.offset, items=both)


phrases.add(
    Phrase("ignore_all_stages", "action", f"ignore other creatures {_STAGES}", moment=Moment.GUARD, tidy=_both_ways)
)
phrases.add(
    Phrase("ignores_item", "action", "{who:whose} item has no effect", ("{who} can not use its [held] item",),
           moment=Moment.SHAPE, kinds=("ability", "status", "field"))
)  # fmt: skip
phrases.add(
    Phrase("ignores_items", "action", "{who} cannot use up {item_kind}", ("{who?} can not (use|eat) {item_kind}",),
           {"who": Who.SELF}, Moment.SHAPE, kinds=("ability", "status"))
)  # fmt: skip


@cache
def _without(group: str) -> EffectSource:
    return EffectSource("", "", {}, ignores=frozenset({group}))


@phrases.rule(Moment.PRESENCE, "*suppress {group}", "({group} has no effect|negate {group})", kinds=_HELD)
def suppress_fields(context: Context, group: str) -> None:
    what, found = context.subject
    if what == "covers":
        found.append(Cover(context.me.position, "all", _without(group)))
