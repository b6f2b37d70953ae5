"""NPCs notice the player along straight lines."""

import esper

from tallgrass.grid.paths import STEPS, distance
from tallgrass.model.places import Facing, Tile
from tallgrass.story.conditions import holds
from tallgrass.world.components import Motion, Person, Position, Watcher
from tallgrass.world.npc_interaction import confront
from tallgrass.world.npcs import bodies
from tallgrass.world.stage import Stage


def seen_by(stage: Stage, position: Position, watcher: Watcher) -> dict[Tile, Facing]:
    """The tiles that a watcher sees, each with the direction in which it sees it."""
    if watcher.until and holds(watcher.until, stage.context):
        return {}
    people, seen = bodies(), {}
    for way in STEPS if watcher.all_ways else (position.facing,):
        for tile in stage.board.in_sight(position.tile, way, watcher.reach):
            seen[tile] = way
            if tile in people:
                break
    return seen


def _way_to_player(stage: Stage, position: Position, watcher: Watcher) -> Facing | None:
    player = stage.position.tile
    in_line = player.x == position.tile.x or player.y == position.tile.y
    return (
        seen_by(stage, position, watcher).get(player)
        if in_line and distance(player, position.tile) <= watcher.reach
        else None
    )


def restore_sight(stage: Stage) -> None:
    """After loading, marks watchers that see the player as having already reacted, as they had at the save."""
    for _, (position, watcher) in esper.get_components(Position, Watcher):
        watcher.seeing = _way_to_player(stage, position, watcher) is not None


class SightSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self) -> None:
        stage = self._stage
        if stage.activities or stage.motion.origin:
            return
        for entity, (position, watcher, person) in sorted(
            esper.get_components(Position, Watcher, Person), key=lambda found: found[0]
        ):
            way = _way_to_player(stage, position, watcher)
            if way and esper.component_for_entity(entity, Motion).origin:
                continue
            noticed, watcher.seeing = not watcher.seeing, way is not None
            if way and noticed and (stage.progress.can_battle() or not person.record.trainer):
                stage.activities.waiting.append(
                    confront(stage, entity, way, distance(position.tile, stage.position.tile) - 1)
                )
                return
