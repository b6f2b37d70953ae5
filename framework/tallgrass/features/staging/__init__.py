"""Commands that direct a scene. One that names an entity which is not there does nothing."""

from math import dist

import esper

from tallgrass.grid.paths import STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import WHO, syntax
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.world import interaction
from tallgrass.world.components import Position
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

_WAY = Parameter("direction", "way", optional=True)


def _direct(stage: Stage, name: Id) -> int | None:
    """Finds an entity, and marks it so that it stays as the script leaves it."""
    if entity := interaction.entity_meant(stage, name):
        identity = stage.population.identity(entity)
        identity.directed = identity.turned = True
    return entity


@syntax(
    "walk guard left 2, or: walk player to doorstep", WHO, _WAY,
    Parameter("steps", "number", optional=True, default=1, most=100), Parameter("spot", "spot", after="to",
    optional=True), one_of=("direction", "spot"),
)  # fmt: skip
def walk(stage: Stage, who: Id, direction: Facing | None, steps: int, spot: Id | None) -> Activity:
    spots = stage.content.scope.candidates(spot, stage.board.spots) if spot else []
    if entity := _direct(stage, who):
        stage.population.identity(entity).walked = True
        yield from interaction.walk(entity, [direction] * steps) if direction else ()
        yield from interaction.walk_to(stage, entity, stage.board.spots[spots[0]]) if spots else ()


@syntax(
    "face guard left, or: face guard player",
    WHO,
    _WAY,
    Parameter("person", "person", optional=True),
    one_of=("direction", "person"),
)
def face(stage: Stage, who: Id, direction: Facing | None, person: Id | None) -> None:
    if not (entity := _direct(stage, who)):
        return
    position = esper.component_for_entity(entity, Position)
    if person and (other := interaction.entity_meant(stage, person)):
        goal = esper.component_for_entity(other, Position).tile
        direction = min(STEPS, key=lambda way: dist(ahead(position.tile, way), goal))
    position.facing = direction or position.facing


@syntax("wait 0.5", Parameter("seconds", "seconds"))
def wait(stage: Stage, seconds: float) -> Activity:
    yield max(1, round(seconds * TICKS_PER_SECOND))


@syntax("fade out")
def fade_out(stage: Stage) -> Activity:
    yield from fade(stage, 1)


@syntax("fade in")
def fade_in(stage: Stage) -> Activity:
    yield from fade(stage, 0)


def build(plugin: Plugin) -> None:
    plugin.command("walk", walk)
    plugin.command("face", face)
    plugin.command("wait", wait)
    plugin.command("fade out", fade_out)
    plugin.command("fade in", fade_in)
