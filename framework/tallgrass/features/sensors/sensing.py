"""Runs the scripts of the sensors that a step sets off."""

from collections import defaultdict
from collections.abc import Iterable

import esper

from tallgrass.features.sensors.counting import AreaTest, Counters, noticed
from tallgrass.features.sensors.records import Sensor
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Identity, Position
from tallgrass.world.events import is_heard, raise_event
from tallgrass.world.interaction import run_for_entity
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import Arrivals, CurrentMap, Player
from tallgrass.world.stage import Stage


def _by_tile(entities: Iterable[tuple[int, tuple[Position, Identity]]]) -> dict[Tile, list[Identity]]:
    found = defaultdict(list)
    for _, (at, identity) in entities:
        found[at.tile].append(identity)
    return found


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
    context: ScriptContext,
) -> None:
    if not (arrivals.player or arrivals.others):
        return
    arrived = {*arrivals.others, *[player.entity] * arrivals.player}
    everyone = esper.get_components(Position, Identity)
    if not (comers := _by_tile([each for each in everyone if each[0] in arrived])):
        return
    counters.update()
    near = AreaTest(comers)
    visits, touches, standing, works = [], is_heard(context.content, "touch"), None, False
    for entity, (sensor, at, identity) in esper.get_components(Sensor, Position, Identity):
        if not (sensor.script or touches) or not (entity in arrived or near.covers(sensor.size, at.tile)):
            continue
        if entity in arrived:
            standing = standing or _by_tile(everyone)
        visitors = noticed(sensor, at.tile, identity, standing or {} if entity in arrived else comers)
        visits += [(entity, identity.spec.name, visitor) for visitor in visitors]
        context.entity = identity.spec.name
        works |= bool(visitors) and allows(sensor.when, context)
    context.entity = None
    # One that does not work yet may do so after the script of another.
    if works:
        activities.add(_set_off, [(name, visitor) for _, name, visitor in sorted(visits)], here.visits)
