"""Puts wanderers back where a save left them, unless their packs no longer let them go there."""

import esper

from tallgrass.features.wandering.patrols import LONGEST_DETOUR
from tallgrass.features.wandering.records import Stroll, Wander
from tallgrass.grid.board import Board
from tallgrass.grid.paths import distance
from tallgrass.grid.searching import finish, search
from tallgrass.model.places import Tile
from tallgrass.packs.content import Content
from tallgrass.world.components import Identity, Position
from tallgrass.world.resources import CurrentMap
from tallgrass.world.snapshots import Restored


def _could_stroll_to(board: Board, wander: Wander, stops: list[Tile], post: Tile, tile: Tile, stop: int) -> bool:
    if board.solid(tile) or not stops:
        return not board.solid(tile) and distance(tile, post) <= wander.range
    if all(min(each) <= at <= max(each) for at, *each in zip(tile, post, *stops, strict=True)):
        return True
    # Walls may lead a patrol outside the rectangle of its stops.
    size, goal = (board.width, board.height), stops[stop % len(stops)]
    starts = (stops[(stop - 1) % len(stops)], post)
    return any(tile in (finish(search(board.open_row, size, each, goal, (), LONGEST_DETOUR)) or ()) for each in starts)


def restore_wanderers(restored: Restored, content: Content, here: CurrentMap) -> None:
    for entity, (position, wander, stroll, identity) in esper.get_components(Position, Wander, Stroll, Identity):
        if not (saved := restored.entities.get(entity)):
            continue
        if saved.tile and not identity.walked:
            stops = wander.stops(content, here.board)
            if _could_stroll_to(here.board, wander, stops, identity.post, saved.tile, stroll.stop):
                position.tile = saved.tile
            elif wander.roams:
                stroll.wait = stroll.stop = 0
                continue
        position.facing = saved.facing or position.facing
