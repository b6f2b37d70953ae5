"""Changing what a creature is and has: its types, ability and item."""

from tallgrass.battle.engine.acting.damage import ABSORBED
from tallgrass.battle.engine.changing import changes, item_changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_ITEM = "[held] item"


def retype(context: Context, who: Fighter, types: tuple[Id, ...]) -> None:
    if types != who.types and not who.gained_type and who.position >= 0:
        who.types = types
        context.turn.events.append(events.TypesChanged(who.seat, types))


@phrases.action(
    "{who} becomes {type} type",
    "{who} (turns into|changes to) {type} type",
    "{who:whose} type (becomes|changes to) {type} [type]",
    "(change|set) {who:whose} type to {type} [type]",
    "(make|turn) {who} [into] {type} type",
)
def set_type(context: Context, who: Fighter, type: Id) -> None:
    retype(context, who, (type,))


@phrases.action("{who} gains the {type} type", "add {type} [type] to {who} [types]")
def add_type(context: Context, who: Fighter, type: Id) -> None:
    retype(context, who, tuple(dict.fromkeys((*who.types, type))))


@phrases.action("{who} loses the {type} type", "{who} loses its {type} type", "remove {who:whose} {type} type")
def remove_type(context: Context, who: Fighter, type: Id) -> None:
    retype(context, who, tuple(each for each in who.types if each != type))


@phrases.action("*copy {who:whose} types")
def copy_types(context: Context, who: Fighter) -> None:
    retype(context, context.me, who.types)


@phrases.action("{who} regains its own types")
def regain_types(context: Context, who: Fighter) -> None:
    retype(context, who, who.own_types)


@phrases.action("{who} takes the move's type", "{who} (becomes|changes to) (move type|type of move)", needs_move=True)
def take_move_type(context: Context, who: Fighter) -> None:
    if context.move.type:
        retype(context, who, (context.move.type,))


phrases.add(
    Phrase(
        "ability_gained",
        "trigger",
        "on gaining this ability",
        (f"(when|after) [{HOLDER}] gains this ability",),
        moment=Moment.USE,
        kinds=("ability",),
    )
)


def _give_ability(context: Context, who: Fighter, ability: EffectSource | None) -> None:
    turn, had = context.turn, who.ability
    if had and had.never_lost:
        return
    changes.set_ability(turn, who, ability)
    if ability and who.ability is not had:
        for moment in (Moment.USE, Moment.ENTRY) if turn.rules.rules.entry_on_gain else (Moment.USE,):
            if who.hp and (run := ability.runs.get(moment)):
                turn.fire(moment, ((run, ability),), who)


@phrases.condition("{who} <has|does not have> this ability", "{who} {has} this ability", kinds=("ability",))
def shares_ability(context: Context, who: Fighter) -> bool:
    return who.ability is not None and who.ability.id == context.source.id


@phrases.action(
    "*change {who:whose} ability to {ability}",
    "(set|replace) {who:whose} ability (to|with) {ability}",
    "{who:whose} ability (becomes|changes to) {ability}",
)
def set_ability(context: Context, who: Fighter, ability: Id) -> None:
    _give_ability(context, who, context.turn.rules.abilities[ability])


@phrases.action(
    "*suppress {who:whose} ability", "(remove|nullify|disable|negate) {who:whose} ability", "{who} loses its ability"
)
def remove_ability(context: Context, who: Fighter) -> None:
    _give_ability(context, who, None)


@phrases.action("*copy {who:whose} ability", on_fainted=True)
def copy_ability(context: Context, who: Fighter) -> None:
    if not (who.ability and who.ability.never_copied):
        _give_ability(context, context.me, who.ability)


@phrases.action("*give {who} the same ability")
def share_ability(context: Context, who: Fighter) -> None:
    if (ability := context.me.ability) and not ability.never_copied:
        _give_ability(context, who, ability)


@phrases.action(
    "*swap abilities with {who}", "(swap|exchange|trade) abilities [with {who}]", defaults={"who": Who.OTHER}
)
def swap_abilities(context: Context, who: Fighter) -> None:
    mine, theirs = context.me.ability, who.ability
    if not any(each and (each.never_lost or each.never_copied) for each in (mine, theirs)):
        _give_ability(context, context.me, theirs)
        _give_ability(context, who, mine)


@phrases.action(
    "*remove {who:whose} item",
    f"(remove|destroy|knock off|knock away) {{who:whose}} {_ITEM}",
    f"{{who}} (loses|drops) its {_ITEM}",
    step="first_strike",
)
def remove_item(context: Context, who: Fighter) -> None:
    if who is context.me or not item_changes.keeps_item(context.turn, who):
        item_changes.set_item(context.turn, who, None, who.seat)


@phrases.action("*steal {who:whose} item", f"(steal|take) {{who:whose}} {_ITEM}", step="first_strike")
def steal_item(context: Context, who: Fighter) -> None:
    if (
        (item := who.item)
        and not context.me.item
        and context.me.hp
        and item_changes.can_pass_item(context.turn, who, context.me)
    ):
        owner = who.item_owner
        item_changes.set_item(context.turn, who, None, who.seat)
        item_changes.set_item(context.turn, context.me, item, owner)
        changes.try_new_item(context.turn, context.me)


@phrases.action(
    "*swap items with {who}",
    f"(swap|exchange|trade|switch) [its] {_ITEM} [with {{who}}]",
    f"(user|holder) and {{who}} (swap|exchange|trade) [their] {_ITEM}",
    defaults={"who": Who.OTHER},
    step="first_strike",
)
def swap_items(context: Context, who: Fighter) -> None:
    me = context.me
    if (
        me.position >= 0
        and item_changes.can_give_item(context.turn, me, who)
        and item_changes.can_pass_item(context.turn, who, me)
    ):
        mine, theirs = (me.item, me.item_owner), (who.item, who.item_owner)
        item_changes.set_item(context.turn, me, *theirs)
        item_changes.set_item(context.turn, who, *mine)
        for fighter in (me, who):
            changes.try_new_item(context.turn, fighter)


def _has_served(context: Context) -> bool:
    """Whether the item had any effect. Standing rules run for every query of their kind, and mostly do nothing."""
    moment, hit = context.moment, context.hit
    if moment in (Moment.RESIST, Moment.INTERCEPT, Moment.EXTEND):
        return bool(context.answer)
    if hit and moment == Moment.GUARD:
        return hit.blocked or hit.never_critical or bool(hit.ignores_stages or hit.get("shielded"))
    if hit and moment in (Moment.AIM, Moment.DODGE, Moment.OFFENSE, Moment.DEFENSE):
        sets_power = moment == Moment.OFFENSE and (hit.power != hit.move.power or hit.fixed_damage is not None)
        return (
            sets_power or hit.fixed_damage == ABSORBED or any(origin == "item" for _, origin, _, _ in context.factors)
        )
    return True


@phrases.action("the item is used up", "(consume|use up) [this] item", kinds=("item",))
def consume(context: Context) -> None:
    if context.me.item is not context.source or context.turn.dry or not _has_served(context):
        return
    if context.moment in (Moment.PREPARE, Moment.AIM, Moment.OFFENSE):
        context.move.uses_up = context.source
    else:
        item_changes.use_up_item(context.turn, context.me)
