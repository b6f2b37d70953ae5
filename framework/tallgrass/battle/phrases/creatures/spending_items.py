"""Eating, wasting and keeping held items, whoever brought them."""

from dataclasses import replace

from tallgrass.battle.engine.changing import changes, item_changes
from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment

phrases = Table()


def _serve(context: Context, eater: Fighter, item: EffectSource) -> None:
    if eater.hp and (run := context.turn.rules.item_benefits[item.id]):
        context.turn.fire(Moment.USE, ((run, item),), eater)


def _deny_owner(context: Context, who: Fighter) -> None:
    """Whoever brought the creature's item does not get it back."""
    turn, (side, member) = context.turn, who.item_owner
    (who if who.item_owner == who.seat else turn.edit(turn.state.teams[side][member])).own_item_used = True


@phrases.action("*destroy {who:whose} item for good", step="first_strike")
def waste_item(context: Context, who: Fighter) -> None:
    if who.item and (who is context.me or not item_changes.keeps_item(context.turn, who)):
        _deny_owner(context, who)
        item_changes.set_item(context.turn, who, None, who.seat)


@phrases.action("*eat {who:whose} item", step="first_strike", kinds=("move",))
def eat_item(context: Context, who: Fighter) -> None:
    if (item := who.item) and who.hp and context.me.hp:
        if who is context.me:
            item_changes.use_up_item(context.turn, who)
        else:
            waste_item(context, who)
        if not who.item:
            _serve(context, context.me, item)


@phrases.action("{who} is fed its own item")
def feed_item(context: Context, who: Fighter) -> None:
    if item := who.item:
        item_changes.use_up_item(context.turn, who)
        _serve(context, who, item)


@phrases.action("{who} throws its item away", step="aftermath")
def discard_item(context: Context, who: Fighter) -> None:
    """It counts as used up, but does nothing."""
    if who.item:
        item_changes.use_up_item(context.turn, who)


@phrases.action("{who} keeps its item after the battle")
def adopt_item(context: Context, who: Fighter) -> None:
    """Only a creature that has no item of its own to take home."""
    if who.item and who.item_owner != who.seat and (who.own_item_used or not who.creature.item):
        _deny_owner(context, who)
        who.creature, who.item_owner, who.own_item_used = replace(who.creature, item=who.item.id), who.seat, False


@phrases.condition("{who} <has a|has no> working item", "{who} {has} working item")
def has_working_item(context: Context, who: Fighter) -> bool:
    state = context.turn.state
    fields = (each.source for each in state.fields if each.side != 1 - who.seat.side)
    sources = (who.ability, *fields, *(each.source for each in changes.afflictions(who)))
    return who.item is not None and not any(each and "item" in each.ignores for each in sources)


@phrases.rule(Moment.PREPARE, "the move's type comes from the held item's {value}")
def type_from_item(context: Context, value: Id) -> None:
    content, hit = context.turn.rules.content, context.move
    found = value_of(content, context.turn.state, hit.user, value)
    if isinstance(found, str) and found in content.types:
        hit.type = found
