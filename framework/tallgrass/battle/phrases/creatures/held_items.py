"""Kinds of item, and what happens when a held item is used up, lost or kept."""

from tallgrass.battle.engine.changing import changes, item_changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_WHEN = f"(when|whenever|after) {HOLDER}"
_USES_UP = "(uses up|consumes|eats)"
_USED = "(used up|consumed) item"
_TAKEN = "(taken|removed|stolen)"


def _is_of(context: Context, item: EffectSource | None, kind: Id) -> bool:
    return item is not None and context.turn.rules.content.items[item.id].category == kind


@phrases.condition(
    "{who} <holds any|holds no> {item_kind}",
    "{who} {does} hold [any] {item_kind} [item]",
    "{who} holds no {item_kind} {negated=yes}",
    "{who} {is} holding [any] {item_kind} [item]",
)
def holds_kind(context: Context, who: Fighter, item_kind: Id) -> bool:
    return _is_of(context, who.item, item_kind)


@phrases.condition(
    "{who:whose} used-up item <is|is not> among {item_kind}", f"{{who:whose}} {_USED} {{is}} [among] {{item_kind}}"
)
def used_kind(context: Context, who: Fighter, item_kind: Id) -> bool:
    used = who.notes.get("used_item")
    return used is not None and _is_of(context, used[0], item_kind)


@phrases.action("*restore {who:whose} used-up item", f"(restore|regain|recover) {{who:whose}} {_USED}")
def restore_item(context: Context, who: Fighter) -> None:
    if not who.item and (used := who.notes.get("used_item")):
        turn, (item, owner) = context.turn, used
        who.notes = {**who.notes, "used_item": None}
        (who if owner == who.seat else turn.edit(turn.state.teams[owner.side][owner.member])).own_item_used = False
        item_changes.set_item(turn, who, item, owner)
        changes.retry_item(turn, who)


phrases.add(
    Phrase("item_gone", "trigger", "when it loses or uses up its item", (f"{_WHEN} loses or uses up its [held] item",),
           moment=Moment.ITEM)
)  # fmt: skip


@phrases.trigger(Moment.ITEM, "when it uses up its item", f"{_WHEN} {_USES_UP} [its] [held] item")
def item_used_up(context: Context) -> bool:
    return bool(context.subject[0] == "consumed")


@phrases.trigger(Moment.ITEM, "when it uses up any {item_kind}", f"{_WHEN} {_USES_UP} [any] {{item_kind}} [item]")
def kind_used_up(context: Context, item_kind: Id) -> bool:
    how, item = context.subject
    return how == "consumed" and _is_of(context, item, item_kind)


@phrases.trigger(
    Moment.ITEM, "when its item is taken", f"(when|whenever|after) (its|holder|user) [held] item is {_TAKEN}"
)
def item_taken(context: Context) -> bool:
    return bool(context.subject[0] == "lost")


@phrases.rule(
    Moment.RESIST,
    "{who:whose} item cannot be taken",
    f"({{who:whose}} [held]|this) item can not be {_TAKEN}",
    defaults={"who": Who.SELF},
)
def keeps_item(context: Context) -> None:
    context.answer |= context.subject[0] == "item"


@phrases.rule(Moment.RESIST, "the holder cannot be given this item", kinds=("item",))
def refuses_item(context: Context) -> None:
    context.answer |= context.subject[0] == "gift"


@phrases.condition("{who} <has an|has no> item that can be taken", f"{{who}} {{has}} [held] item that can be {_TAKEN}")
def item_is_loose(context: Context, who: Fighter) -> bool:
    # Inside a rule that keeps an item, this would ask itself for ever.
    return who.item is not None and (context.moment == Moment.RESIST or not item_changes.keeps_item(context.turn, who))
