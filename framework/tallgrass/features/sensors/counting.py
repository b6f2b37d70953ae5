"""Keeps the flags that sensors set. Only sensors near something that has changed count again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import product

import esper

from tallgrass.features.sensors.records import Sensor
from tallgrass.model.entities import EntitySpec
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Variable
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.population import Population

_SMALL_AREA = 64
_Key = tuple[Variable, Id | None]
"""A variable, with the entity that it belongs to if it is an entity's."""


def _key(sensor: Sensor, name: Id) -> _Key:
    assert sensor.sets
    return sensor.sets.variable, name if sensor.sets.variable.scope == "entity" else None


def tiles_covered(sensor: Sensor, corner: Tile, tiles: Collection[Tile]) -> Iterable[Tile]:
    """Those of `tiles` in the sensor's area, found by going through the smaller of the two."""
    (left, top), (width, height) = corner, sensor.size
    if width * height <= len(tiles):
        return (each for each in product(range(left, left + width), range(top, top + height)) if each in tiles)  # type: ignore[misc]
    return [each for each in tiles if 0 <= each[0] - left < width and 0 <= each[1] - top < height]


def noticed(sensor: Sensor, corner: Tile, own: Identity, things: Mapping[Tile, list[Identity]]) -> list[Id]:
    inside = (each for tile in tiles_covered(sensor, corner, things) for each in things[tile] if each is not own)
    return [each.spec.name for each in inside if sensor.notices(each.spec, each.components)]


class AreaTest:
    """Whether an area has any of some tiles, at the cost of one look-up if it is small."""

    def __init__(self, tiles: Collection[Tile]) -> None:
        self._tiles = tiles
        self._corners: dict[tuple[int, int], set[tuple[int, int]]] = {}

    def covers(self, size: tuple[int, int], corner: Tile) -> bool:
        width, height = size
        if width * height > _SMALL_AREA:
            return any(0 <= x - corner.x < width and 0 <= y - corner.y < height for x, y in self._tiles)
        if size not in self._corners:
            offsets = list(product(range(width), range(height)))
            self._corners[size] = {(x - dx, y - dy) for x, y in self._tiles for dx, dy in offsets}
        return corner in self._corners[size]


class Counters:
    def __init__(self, population: Population, context: ScriptContext) -> None:
        self._population, self._context = population, context
        self._specs: Mapping[Id, EntitySpec] = {}
        self._keys: set[_Key] = set()
        """What the map's sensors set, including those that are not there now."""
        self._seen: dict[int, tuple[Tile, Mapping[str, object]]] = {}
        """Each entity's tile and components when it was last counted. In mid-step it counts where it came from."""
        self._counts: dict[int, tuple[_Key, int]] = {}
        self._shared: list[_Key] = []
        self._totals: Counter[_Key] | None = None

    def update(self) -> None:
        if (specs := self._population.specs) is not self._specs:
            sensors = ((each, name) for name, spec in specs.items() for each in spec.variants("sensor") if each.sets)
            self._specs, self._keys = specs, {_key(*each) for each in sensors}
            self._shared = [key for key in self._keys if not key[1]]
            self._seen, self._counts, self._totals = {}, {}, None
        if self._keys:
            self._recount()
            self._write()
            self._context.entity = None

    def _recount(self) -> None:
        everyone, before = esper.get_components(Position, Motion, Identity), self._seen
        self._seen = now = {
            entity: (motion.origin or at.tile, own.components) for entity, (at, motion, own) in everyone
        }
        changed = {
            entity
            for entity, (tile, parts) in now.items()
            if (old := before.get(entity)) is None or old[0] != tile or old[1] is not parts
        }
        changed |= before.keys() - now.keys()
        near = AreaTest({table[entity][0] for entity in changed for table in (before, now) if entity in table})
        things: dict[Tile, list[Identity]] = defaultdict(list)
        for entity in changed:
            self._counts.pop(entity, None)
        for entity, (sensor, own) in esper.get_components(Sensor, Identity):
            corner = now[entity][0]
            if not sensor.sets or not (sensor.when or near.covers(sensor.size, corner)):
                continue
            for each, (_, _, identity) in () if things else everyone:
                things[now[each][0]].append(identity)
            self._context.entity = own.spec.name
            count = len(noticed(sensor, corner, own, things)) if allows(sensor.when, self._context) else 0
            self._counts[entity] = _key(sensor, own.spec.name), count

    def _write(self) -> None:
        context, totals = self._context, Counter[_Key]()
        for key, count in self._counts.values():
            if count:
                totals[key] += count
        totals_before, self._totals = self._totals, totals
        # What the whole map shares is also put right if a script has changed it.
        for key in (
            self._keys if totals_before is None else {*self._shared, *dict(totals.items() ^ totals_before.items())}
        ):
            count, (variable, context.entity) = totals.get(key, 0), key
            if (before := context.value(variable)) != count:
                context.assign(variable, count)
                self._population.stale |= context.value(variable) != before


def count_visitors(counters: Counters) -> None:
    counters.update()
