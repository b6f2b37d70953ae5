"""Starting and ending weather and other fields."""

from tallgrass.battle.engine.changing.changes import fire, restack
from tallgrass.battle.engine.changing.values import change_value
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import shared_events
from tallgrass.battle.state.battle import ActiveField, Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.moments import (
    EXTEND,
    FIELD,
)
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import SIDE_GROUPS


def field_from(turn: Turn, fighter: Fighter, source: EffectSource) -> ActiveField | None:
    away = 1 - fighter.seat.side
    for each in turn.state.fields:
        if each.source is source and each.side != away:
            return each
    return None


def start_field(turn: Turn, field: Id, turns: int | None, starter: Fighter) -> None:
    record, source, state = turn.rules.content.fields[field], turn.rules.fields[field], turn.state
    group = source.origin
    side = starter.seat.side ^ (group == "hazard") if group in SIDE_GROUPS else None
    exclusive, present, replaced, kept = group in ("weather", "terrain"), None, None, []
    for each in state.fields:
        if each.source is source and each.side == side:
            present = each
        elif exclusive and each.source.origin == group:
            replaced = each
        else:
            kept.append(each)
    if present and group == "room":
        end_field(turn, present)
        return
    if present and present.layers >= record.layers:
        return
    if replaced and not record.firm and turn.rules.content.fields[replaced.source.id].firm:
        return
    turns = turns or record.turns
    first_turn = state.turn + turn.ending
    last_turn = first_turn + turns + turn.ask(EXTEND, starter, source) - 1 if turns else None
    started = ActiveField(source, side, last_turn, first_turn, present.layers + 1 if present else 1)
    state.fields = tuple(
        [started if each is present else each for each in state.fields] if present else [*kept, started]
    )
    turn.events.append(shared_events.field_started(field, side))
    if record.favours:
        for team in state.teams:
            change_value(turn, team[0], record.favours, 0)
    if _restack_side(turn, side):
        if replaced:
            _tell_of_field(turn, "ended", replaced.source)
        _tell_of_field(turn, "started", source)


def _tell_of_field(turn: Turn, what: str, source: EffectSource) -> None:
    for fighter in turn.state.active.copy():
        if fighter and fighter.hooks[FIELD] and fighter.hp and fighter.position >= 0:
            fire(turn, FIELD, fighter, (what, source))


def end_field(turn: Turn, field: ActiveField) -> None:
    kept = []
    for each in turn.state.fields:
        if each.source is not field.source or (each is not field and each != field):
            kept.append(each)
    if len(kept) < len(turn.state.fields):
        turn.state.fields = tuple(kept)
        turn.events.append(shared_events.field_ended(field.source.id, field.side))
        if _restack_side(turn, field.side):
            _tell_of_field(turn, "ended", field.source)


def swap_sides(turn: Turn) -> None:
    """Moves each field of one side to the other, with its layers and the turns that it has left."""
    state = turn.state
    moving = [each for each in state.fields if each.side is not None]
    moved = [ActiveField(each.source, int(not each.side), each.last_turn, each.since, each.layers) for each in moving]
    state.fields = (*(each for each in state.fields if each.side is None), *moved)
    turn.events += [shared_events.field_ended(each.source.id, each.side) for each in moving]
    turn.events += [shared_events.field_started(each.source.id, each.side) for each in moved]
    _restack_side(turn, None)


def _restack_side(turn: Turn, side: int | None) -> bool:
    """Returns whether any creature, of either side, has a trigger on fields."""
    is_heard = False
    for fighter in turn.state.active:
        if fighter:
            if side is None or side == fighter.position & 1:
                restack(turn, fighter)
            if fighter.hooks[FIELD]:
                is_heard = True
    return is_heard
