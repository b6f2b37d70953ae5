"""Which of a map's states hold now."""

from dataclasses import replace

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.places import Map
from tallgrass.story.conditions import holds
from tallgrass.story.context import ScriptContext


def context_on(context: ScriptContext, map_id: Id) -> ScriptContext:
    """A context for reading conditions as on another map, so that `map.x` and `entity.x` are that map's."""
    progress = context.progress
    if map_id == progress.location.map:
        return context
    return ScriptContext(context.content, replace(progress, location=replace(progress.location, map=map_id)))


def board_now(context: ScriptContext, map_id: Id) -> Board:
    board = context.content.boards[map_id]
    if not board.changes:
        return board
    context = context_on(context, map_id)
    return board.variant(tuple(index for index, each in enumerate(board.changes) if holds(each.when.tree, context)))


def record_now(context: ScriptContext, map_id: Id) -> Map:
    """The map's record, with the music, weather, backdrop and darkness of the states that hold."""
    record, overrides = context.content.maps[map_id], context.content.boards[map_id].overrides
    if not overrides:
        return record
    context = context_on(context, map_id)
    fields = {name: value for when, own in overrides if holds(when.tree, context) for name, value in own.items()}
    return record.model_copy(update=fields) if fields else record
