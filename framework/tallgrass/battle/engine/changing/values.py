"""Reads and changes declared values in a battle."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from tallgrass.battle.engine.fighters import form_in_battle
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.model.creatures import Form
from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import form_of
from tallgrass.state.values import read_value, record_value, write_value

_EMPTY: Mapping[Id, Stored] = MappingProxyType({})


def value_of_record(content: Content, record: Id | None, full: Id) -> Stored:
    """A value of a move or an item. With no such record, it is the value's start."""
    found = (content.moves if content.values[full].of == "move" else content.items).get(record or "")
    return record_value(content, found.values if found else {}, full)


def value_of(content: Content, state: BattleState, fighter: Fighter, full: Id) -> Stored:
    """A value of the fighter, or of its creature, species, side or held item; or else of the story."""
    match content.values[full].of:
        case "fighter":
            return read_value(content, state.values.get(fighter.seat, _EMPTY), full)
        case "side":
            return read_value(content, state.values.get(fighter.seat.side, _EMPTY), full)
        case "creature":
            return read_value(content, fighter.creature.flags, full)
        case "species":
            species = content.creatures.get(fighter.creature.species)
            return record_value(content, species.values_in(_form(content, fighter)) if species else {}, full)
        case "item":
            return value_of_record(content, fighter.item.id if fighter.item else None, full)
    return read_value(content, state.setup.story, full)


def _form(content: Content, fighter: Fighter) -> Form | None:
    return form_in_battle(content, fighter) or form_of(content, fighter.creature)


def store(content: Content, state: BattleState, owner: events.Seat | int, full: Id, value: Stored) -> None:
    """Writes a `fighter` or `side` value, copying the tables that earlier states share."""
    table = dict(state.values.get(owner, _EMPTY))
    write_value(content, table, full, value)
    state.values = {**state.values, owner: table}


def change_value(turn: Turn, fighter: Fighter, full: Id, value: Stored, spent: bool = False) -> None:
    """Sets a `fighter`, `side` or `creature` value, within its range. Emits an event if that changes it."""
    content, state, seat = turn.rules.content, turn.state, fighter.seat
    scope = content.values[full].of
    if scope == "creature" and (member := state.teams[seat.side][seat.member]) is not fighter:
        # A delayed effect acts through a copy of its user.
        fighter = turn.edit(member)
    old = value_of(content, state, fighter, full)
    if scope == "creature":
        flags = dict(fighter.creature.flags)
        write_value(content, flags, full, value)
        fighter.creature = replace(fighter.creature, flags=flags)
    else:
        store(content, state, seat.side if scope == "side" else seat, full, value)
    if (new := value_of(content, state, fighter, full)) != old:
        turn.events.append(events.ValueChanged(seat, full, old, new, spent))
