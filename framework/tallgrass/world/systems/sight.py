"""NPCs notice the player along straight lines."""

import esper

from tallgrass.grid.paths import STEPS, distance
from tallgrass.model.places import Facing
from tallgrass.story.conditions import holds
from tallgrass.world.components import Motion, Person, Position, Watcher
from tallgrass.world.meetings import confront
from tallgrass.world.people import bodies
from tallgrass.world.stage import Stage


def _way_to_player(stage: Stage, position: Position, watcher: Watcher) -> Facing | None:
    player = stage.position.tile
    in_line = player.x == position.tile.x or player.y == position.tile.y
    if (
        not in_line
        or distance(player, position.tile) > watcher.reach
        or (watcher.until and holds(watcher.until, stage.situation))
    ):
        return None
    people = bodies()
    for way in STEPS if watcher.all_ways else (position.facing,):
        if (
            next((tile for tile in stage.board.in_sight(position.tile, way, watcher.reach) if tile in people), None)
            == player
        ):
            return way
    return None


def overlook_player(stage: Stage) -> None:
    """Whoever can see the player now has already reacted, as they had when the game was saved."""
    for _, (position, watcher) in esper.get_components(Position, Watcher):
        watcher.seeing = _way_to_player(stage, position, watcher) is not None


class SightSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self) -> None:
        stage = self._stage
        if stage.agenda or stage.motion.origin:
            return
        for entity, (position, watcher, person) in sorted(
            esper.get_components(Position, Watcher, Person), key=lambda found: found[0]
        ):
            way = _way_to_player(stage, position, watcher)
            if way and esper.component_for_entity(entity, Motion).origin:
                continue
            noticed, watcher.seeing = not watcher.seeing, way is not None
            if way and noticed and (stage.progress.can_battle() or not person.record.trainer):
                stage.agenda.waiting.append(
                    confront(stage, entity, way, distance(position.tile, stage.position.tile) - 1)
                )
                return
