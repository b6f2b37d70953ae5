"""What a script can learn of the tile ahead, in order to put something there or take it away."""

from collections.abc import Callable
from functools import partial

import esper

from tallgrass.grid.paths import ahead
from tallgrass.model.entities import area
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.readings import Reading
from tallgrass.plugins.syntax import syntax
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Identity, Position
from tallgrass.world.population import bodies
from tallgrass.world.stage import Stage
from tallgrass.world.view import LiveView


def _tile_ahead(stage: Stage) -> Tile:
    return ahead(stage.position.tile, stage.position.facing)


def _is_sensed(tile: Tile) -> bool:
    everyone = esper.get_components(Position, Identity)
    sensors = ((at, own.components["sensor"]) for _, (at, own) in everyone if "sensor" in own.components)
    return any(tile in area(at.tile, sensor.size) for at, sensor in sensors)


def _is_free(stage: Stage) -> bool:
    board, tile = stage.board, _tile_ahead(stage)
    # The board also knows the triggers whose `when` does not hold yet.
    return board.walkable(tile) and not (
        board.is_exit(tile) or board.sensors_at(tile) or _is_sensed(tile) or tile in bodies()
    )


def _is_warp(stage: Stage) -> bool:
    return _tile_ahead(stage) in stage.board.warps


def _entity_ahead(stage: Stage) -> Id | None:
    """Of several, one with a body, and else the last to come."""
    view, present, population = stage.about().view, stage.population.present, stage.population
    names = list(view.entities_at(_tile_ahead(stage))) if view else []
    return max(reversed(names), key=lambda name: "body" in population.identity(present[name]).components, default=None)


def _in_play(question: Callable[[Stage], object], context: ScriptContext) -> bool:
    """False where no map is being played, as in a simulated battle."""
    if not isinstance(context.view, LiveView) or not (stage := context.view.stage()):
        return False
    with stage.entities:
        return bool(question(stage))


def _has_entity(context: ScriptContext) -> bool:
    return bool(context.entity)


READINGS = (
    Reading("ahead.free", "whether the faced tile is open, unused ground", partial(_in_play, _is_free), "flag"),
    Reading("ahead.warp", "whether the faced tile has a warp", partial(_in_play, _is_warp), "flag"),
    Reading("ahead.entity", "whether an entity is on the faced tile", partial(_in_play, _entity_ahead), "flag"),
    Reading("entity.picked", "whether the script has an entity", _has_entity, "flag"),
)


@syntax("select ahead", yields=True)
def select_ahead(stage: Stage) -> None:
    """Makes the entity on the faced tile the script's. If there is none, the script has none."""
    stage.context.entity, stage.context.entity_map = _entity_ahead(stage), stage.map.id
