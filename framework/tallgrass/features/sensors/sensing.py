"""Runs sensors' scripts, and keeps their counts."""

from collections import defaultdict
from collections.abc import Mapping

import esper

from tallgrass.features.sensors.records import Sensor
from tallgrass.model.entities import EntitySpec
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER, Variable
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Identity, Position
from tallgrass.world.events import is_heard, raise_event
from tallgrass.world.interaction import run_for_entity
from tallgrass.world.population import Population
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import Arrivals, CurrentMap, Player
from tallgrass.world.stage import Stage

_Counter = tuple[Variable, Id | None]
"""A variable, with the entity that it belongs to if it is an entity's."""


def _counter(sensor: Sensor, name: Id) -> _Counter:
    assert sensor.sets
    return sensor.sets.variable, name if sensor.sets.variable.scope == "entity" else None


class Counters:
    """What the sensors of the current map set, including those that are not there now."""

    def __init__(self, population: Population) -> None:
        self._population = population
        self._specs: Mapping[Id, EntitySpec] = {}
        self._found: dict[_Counter, int] = {}

    def zeroed(self) -> dict[_Counter, int]:
        if (specs := self._population.specs) is not self._specs:
            sensors = ((each, name) for name, spec in specs.items() for each in spec.variants("sensor") if each.sets)
            self._specs, self._found = specs, {_counter(*each): 0 for each in sensors}
        return self._found.copy()


def _by_tile(entities: list[tuple[int, tuple[Position, Identity]]]) -> dict[Tile, list[Identity]]:
    found = defaultdict(list)
    for _, (at, identity) in entities:
        found[at.tile].append(identity)
    return found


def _noticed(sensor: Sensor, corner: Tile, own: Identity, things: Mapping[Tile, list[Identity]]) -> list[Id]:
    tiles = [corner] if sensor.size == (1, 1) else [tile for tile in things if sensor.covers(corner, tile)]
    inside = (each for tile in tiles for each in things.get(tile, ()) if each is not own)
    return [each.spec.name for each in inside if sensor.notices(each.spec, each.components)]


def count_visitors(counters: Counters, population: Population, context: ScriptContext) -> None:
    if not (counts := counters.zeroed()):
        return
    things = _by_tile(esper.get_components(Position, Identity))
    for _, (sensor, at, identity) in esper.get_components(Sensor, Position, Identity):
        context.entity = identity.spec.name
        if sensor.sets and allows(sensor.when, context):
            key = _counter(sensor, identity.spec.name)
            counts[key] = counts.get(key, 0) + len(_noticed(sensor, at.tile, identity, things))
    for (variable, context.entity), count in counts.items():
        before = context.value(variable)
        if before != count:
            context.assign(variable, count)
            population.stale |= context.value(variable) != before
    context.entity = None


def _works(stage: Stage, name: Id) -> Sensor | None:
    entity = stage.player if name == PLAYER else stage.population.present.get(name)
    sensor = esper.try_component(entity, Sensor) if entity else None
    return sensor if sensor and allows(sensor.when, stage.about(entity=name)) else None


def _set_off(stage: Stage, visits: list[tuple[Id, Id]], visit: int) -> Activity:
    """Runs each (sensor, visitor) in turn, skipping the rest once the player has left the map."""
    for name, visitor in visits:
        if stage.visits == visit and (sensor := _works(stage, name)):
            yield from run_for_entity(stage, sensor.script, name, visitor) if sensor.script else ()
            yield from raise_event(stage, "touch", entity=name) if visitor == PLAYER else ()


def sense_arrivals(
    arrivals: Arrivals,
    player: Player,
    here: CurrentMap,
    activities: ActivityQueue,
    counters: Counters,
    population: Population,
    context: ScriptContext,
) -> None:
    if not (arrivals.player or arrivals.others):
        return
    arrived = {*arrivals.others, *[player.entity] * arrivals.player}
    everyone = esper.get_components(Position, Identity)
    if not (comers := _by_tile([each for each in everyone if each[0] in arrived])):
        return
    count_visitors(counters, population, context)
    visits, touches, standing, works = [], is_heard(context.content, "touch"), None, False
    for entity, (sensor, at, identity) in esper.get_components(Sensor, Position, Identity):
        if not (sensor.script or touches):
            continue
        if entity in arrived:
            standing = standing or _by_tile(everyone)
        noticed = _noticed(sensor, at.tile, identity, standing or {} if entity in arrived else comers)
        visits += [(entity, identity.spec.name, visitor) for visitor in noticed]
        context.entity = identity.spec.name
        works |= bool(noticed) and allows(sensor.when, context)
    context.entity = None
    # One that does not work yet may do so after the script of another.
    if works:
        activities.add(_set_off, [(name, visitor) for _, name, visitor in sorted(visits)], here.visits)
