"""Commands that walk and turn people, and show their feelings.

Walks are planned as their lines are read, each from where the earlier ones will end, and a later one gives way to an
earlier. So those of a `together` block end as they would one by one, which is how the story checker follows them.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, cast

import esper

from tallgrass.grid.paths import ahead, approach, route, way_toward
from tallgrass.grid.traversal import OpenGround, take_step
from tallgrass.model.entities import Body, area
from tallgrass.model.ids import Id
from tallgrass.model.media.acting import Emote
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import WHO, syntax
from tallgrass.world import interaction
from tallgrass.world.components import Position
from tallgrass.world.entity_names import entity_meant
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

_WAY = Parameter("direction", "way", optional=True)


class Step(NamedTuple):
    way: Facing
    tile: Tile
    """The tile that it enters, or bumps into."""


@dataclass(eq=False)
class Route:
    entity: int
    position: Position
    steps: deque[Step]
    """Those that it has yet to finish."""
    end: Tile

    def needs(self, tile: Tile) -> bool:
        return tile == self.position.tile or any(tile == step.tile for step in self.steps)


class Routes:
    """The walks that are planned or under way, in the order of their lines."""

    def __init__(self) -> None:
        self.open: list[Route] = []

    def end_of(self, entity: int) -> Tile:
        planned = (each.end for each in reversed(self.open) if each.entity == entity)
        return next(planned, esper.component_for_entity(entity, Position).tile)

    def taken(self, but: int) -> set[Tile]:
        """Where the bodies will be once these walks are over."""
        bodies = ((entity, body) for entity, (_, body) in esper.get_components(Position, Body) if entity != but)
        return {tile for entity, body in bodies for tile in area(self.end_of(entity), body.size)}

    def may_step(self, own: Route) -> bool:
        """It neither enters nor leaves a tile that an earlier line still counts on."""
        earlier = (each for each in self.open[: self.open.index(own)] if each.entity != own.entity)
        return not any(each.needs(own.steps[0].tile) or each.needs(own.position.tile) for each in earlier)


def _direct(stage: Stage, name: Id) -> int | None:
    """Finds an entity, and marks it so that it stays as the script leaves it."""
    if entity := entity_meant(stage, name):
        identity = stage.population.identity(entity)
        identity.directed = identity.turned = True
    return entity


def _plan(stage: Stage, entity: int, ways: Iterable[Facing]) -> Route:
    routes, around = stage.get(Routes), OpenGround(stage.progress.bag)
    tile, steps = routes.end_of(entity), deque[Step]()
    taken = routes.taken(entity) if esper.has_component(entity, Body) else set()
    for way in ways if stage.population.identity(entity).spec.size == (1, 1) else ():
        step = take_step(stage.board, tile, way, around, "player" if entity == stage.player else "person", True)
        steps.append(Step(way, step.goal if step else ahead(tile, way)))
        tile = step.goal if step and step.goal not in taken else tile
    routes.open.append(Route(entity, esper.component_for_entity(entity, Position), steps, tile))
    return routes.open[-1]


def _follow(routes: Routes, own: Route, facing: Facing | None) -> Activity:
    # Someone who is in the middle of a step finishes it first.
    yield from interaction.walk(own.entity, ()) if esper.entity_exists(own.entity) else ()
    while own.steps:
        yield lambda: routes.may_step(own)
        # The player may have crossed a join, and left the others behind.
        yield from interaction.walk(own.entity, [own.steps[0].way]) if esper.entity_exists(own.entity) else ()
        own.steps.popleft()
    own.position.facing = facing or own.position.facing
    routes.open.remove(own)


@syntax(
    "walk guard left 2, or: walk player to doorstep, or: walk guard to player", WHO, _WAY,
    Parameter("steps", "number", optional=True, default=1, most=100),
    Parameter("spot", "spot", after="to", optional=True), Parameter("person", "person", after="beside", optional=True),
    one_of=("direction", "spot", "person"), waits=True, overlaps=True,
)  # fmt: skip
def walk(
    stage: Stage, who: Id, direction: Facing | None, steps: int, spot: Id | None, person: Id | None
) -> Activity | None:
    if not (entity := _direct(stage, who)):
        return None
    stage.population.identity(entity).walked = True
    routes, spots = stage.get(Routes), stage.content.scope.candidates(spot, stage.board.spots) if spot else []
    start, passable = routes.end_of(entity), interaction.open_to(stage, entity, routes.taken(entity))
    ways, facing = [direction] * steps if direction else [], None
    if spots:
        ways = route(start, stage.board.spots[spots[0]], passable, walled=stage.board.is_walled) or []
    elif person and (other := entity_meant(stage, person)) and other != entity:
        body = area(routes.end_of(other), stage.population.identity(other).spec.size)
        ways, facing = approach(start, body, passable, stage.board.is_walled)
    return _follow(routes, _plan(stage, entity, ways), facing)


def _turn(position: Position, way: Facing | None) -> Activity:
    position.facing = way or position.facing
    yield from ()


@syntax(
    "face guard left, or: face guard player", WHO, _WAY, Parameter("person", "person", optional=True),
    one_of=("direction", "person"), overlaps=True,
)  # fmt: skip
def face(stage: Stage, who: Id, direction: Facing | None, person: Id | None) -> Activity | None:
    """It never waits, but in a `together` block it comes after the person's earlier walks."""
    if not (entity := _direct(stage, who)):
        return None
    if person and (other := entity_meant(stage, person)):
        direction = way_toward(*map(stage.get(Routes).end_of, (entity, other)))
    return _turn(esper.component_for_entity(entity, Position), direction)


@syntax("emote guard question", WHO, Parameter("emote", "id", "emotes"), yields=True, overlaps=True)
def emote(stage: Stage, who: Id, emote: Id) -> Activity:
    if entity := entity_meant(stage, who):
        yield from interaction.show_emote(stage, entity, cast("Emote", stage.content.records["emotes"][emote]))
