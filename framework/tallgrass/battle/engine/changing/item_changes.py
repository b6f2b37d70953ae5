"""Giving, taking and using up held items."""

from tallgrass.battle.engine.changing.changes import fire, rehook
from tallgrass.battle.engine.turn import Turn, new_context
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.moments import (
    ITEM,
    RESIST,
)


def set_item(turn: Turn, fighter: Fighter, item: EffectSource | None, owner: events.Seat) -> None:
    old, fighter.item, fighter.item_owner, fighter.item_is_new = fighter.item, item, owner, True
    rehook(turn, fighter)
    if item:
        turn.events.append(events.ItemChanged(fighter.seat, item.id, "gained"))
    elif old:
        turn.events.append(events.ItemChanged(fighter.seat, old.id, "lost"))
        _after_item(turn, fighter, "lost", old)


def _after_item(turn: Turn, fighter: Fighter, how: str, item: EffectSource) -> None:
    if fighter.hooks[ITEM] and fighter.hp and fighter.position >= 0:
        fire(turn, ITEM, fighter, (how, item))


def keeps_item(turn: Turn, fighter: Fighter) -> bool:
    """Whether something stops other creatures from taking the fighter's item."""
    return bool(fighter.item and turn.ask(RESIST, fighter, ("item", None)))


def can_pass_item(turn: Turn, giver: Fighter, taker: Fighter) -> bool:
    """Whether the giver's item, if it has one, can be taken from it and given to the taker."""
    return not (giver.item and (keeps_item(turn, giver) or _refuses(turn, taker, giver.item)))


def can_give_item(turn: Turn, giver: Fighter, taker: Fighter) -> bool:
    """The same, when the giver offers it: only the item itself can object."""
    item = giver.item
    return not (item and (_refuses(turn, giver, item, "item") or _refuses(turn, taker, item)))


def _refuses(turn: Turn, fighter: Fighter, item: EffectSource, what: str = "gift") -> int:
    run = item.runs.get(RESIST)
    return new_context(turn, RESIST, fighter, None, None, (what, None)).run(((run, item),)) if run else 0


def use_up_item(turn: Turn, fighter: Fighter) -> None:
    """Consumes the held item. This is the only item loss that lasts beyond the battle."""
    assert fighter.item
    turn.events.append(events.ItemChanged(fighter.seat, fighter.item.id, "consumed"))
    side, member = fighter.item_owner
    owner = fighter if fighter.item_owner == fighter.seat else turn.edit(turn.state.teams[side][member])
    item, fighter.item, owner.own_item_used = fighter.item, None, True
    fighter.notes = {**fighter.notes, "used_item": (item, fighter.item_owner)}
    rehook(turn, fighter)
    _after_item(turn, fighter, "consumed", item)
