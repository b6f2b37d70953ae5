"""Compiles prefabs and each map's entities, including those that features make from a map's shorter sections."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tallgrass.grid.board import Board
from tallgrass.model.entities import PLAYER_PREFAB, Component, EntitySpec, StateSpec
from tallgrass.model.ids import Id, owner
from tallgrass.model.places import Tile
from tallgrass.model.problems import Place, Problem
from tallgrass.model.scripts import PLAYER, Instruction, Script
from tallgrass.model.values import stored_table
from tallgrass.packs.content import Content
from tallgrass.packs.link.tiles import TileFinder
from tallgrass.packs.read.documents import Entry, Report

MOST_ENTITIES = 10_000
NAMED_SECTIONS = ("npcs", "entities")
"""The sections of a map whose entities scripts can name."""
_PLAIN_FIELDS = ("when", "facing", "stays")


def changed(old: Component | None, new: Component) -> Component:
    if old is None:
        return new
    return old.model_copy(update={name: getattr(new, name) for name in {"enabled", *new.model_fields_set}})


def _by_state(spec: EntitySpec, name: str, scripts: list[Script | None]) -> Script | None:
    """A script that runs the one of the last state that holds. `scripts` has the entity's own, then its states'."""
    states = [state for state in spec.states if name in state.components]
    if not states or not any(scripts):
        return scripts[0]
    steps: list[Instruction] = []
    for state, script in reversed(list(zip([None, *states], scripts, strict=True))):
        body = [Instruction("call", {"script": script}, spec.place)] if script else []
        if state and hasattr(state.when, "tree"):
            skip = {"condition": state.when.tree, "target": len(steps) + len(body) + 2}
            steps.append(Instruction("unless", skip, state.when.locate(0)))
        steps += [*body, Instruction("end", {}, spec.place)]
    return Script(tuple(steps))


def _named(spec: EntitySpec) -> dict[str, None]:
    return dict.fromkeys(
        name for table in (spec.components, *(each.components for each in spec.states)) for name in table
    )


def with_script(content: Content, spec: EntitySpec) -> EntitySpec:
    """The spec with the script that runs when the player uses it, made from its components."""
    script, named = spec.script, _named(spec)
    for name, kind in content.registry.components.items():
        if kind.interaction and name in named:
            changes = (state.components[name] for state in spec.states if name in state.components)
            scripts = [
                kind.interaction(each, script, content, spec) if each and each.enabled else script
                for each in (spec.components.get(name), *changes)
            ]
            script = _by_state(spec, name, scripts)
    return replace(spec, script=script)


class Placement:
    """Where a component was written, for the feature that checks it. A prefab has no board."""

    def __init__(
        self, linker: "EntityLinker", spec: EntitySpec, board: Board | None, layers: list[Entry], place: Place
    ) -> None:
        self._linker = linker
        self.content, self.tiles, self.spec, self.board = linker.content, linker.tiles, spec, board
        self._written: dict[str, Entry] = {key: entry for each in layers for key, entry in each.value.items()}
        self._own, self._place = layers[-1].value if layers else {}, place

    def names_on_map(self) -> list[Id]:
        """The names by which scripts can refer to the entities of this map."""
        return self._linker.names

    def is_beside(self, *fields: str) -> bool:
        """Whether the component's own entry has all these fields, without its prefab's."""
        return all(each in self._own for each in fields)

    def entry(self, field: str) -> Entry | None:
        return self._written.get(field)

    def place(self, field: str = "") -> Place:
        return self._written[field].key_place if field in self._written else self._place

    def fault(self, message: str, hint: str = "", field: str = "") -> None:
        self.tiles.fault(self.place(field), message, hint)


class MapPlacer:
    """Puts entities on one map. A feature's linker gets one for each map."""

    def __init__(self, linker: "EntityLinker", map_id: Id) -> None:
        content = linker.content
        self._linker, self.content, self.tiles = linker, content, linker.tiles
        self.record, self.board, self._entry = (
            content.maps[map_id],
            content.boards[map_id],
            content.entries["maps"][map_id],
        )
        self._specs = content.entities[map_id] = {}
        self._permanent: dict[Tile, Id] = {}

    def written(self, section: str, key: Id) -> Entry:
        entry: Entry = self._entry.value[section].value[key]
        return entry

    def component(self, name: str, /, **fields: Any) -> Component:
        """A component of any feature, by its name, from values that are already checked."""
        return self.content.registry.components[name].record.model_construct(**fields)

    def add(self, spec: EntitySpec, at: Tile | Id, written: Entry, flat: bool = True) -> None:
        """Checks an entity and places it. With `flat`, its components' fields are written directly in `written`."""
        if not (tile := self.tiles.tile(self.board, at, written.value["at"])):
            return
        if len(self._specs) == MOST_ENTITIES:
            self.tiles.report(Problem("limit", spec.place, f"a map may have {MOST_ENTITIES:,} entities"))
        elif spec.name in self._specs:
            self.tiles.fault(spec.place, f"this map already has {self._specs[spec.name].noun} of this name")
        spec = self._linker.finish(replace(spec, tile=tile), self.board, written, flat)
        self._specs[spec.name] = spec
        if spec.stands:
            self._check_tile(spec, tile, written.value["at"].place)
            self.board.posts[spec.name] = tile

    def _check_tile(self, spec: EntitySpec, tile: Tile, place: Place) -> None:
        board, shown = self.board, f"[{tile.x}, {tile.y}]"
        is_person = any(each.look for each in spec.variants("picture"))
        # A gate may block a warp, and whoever comes and goes may share a tile.
        is_fixed = not spec.when and (spec.noun != "entity" or "body" in spec.components)
        if is_person and (not board.is_ever_open(tile) or (tile in board.warps and not spec.when)):
            ground = "warp" if tile in board.warps else "solid tile"
            self.tiles.fault(place, f"this {spec.noun} stands on a {ground}, {shown}")
        elif "body" in spec.components and not board.is_ever_entered(tile):
            self.tiles.fault(place, f"this stands on a solid tile, {shown}")
        elif is_fixed and (other := self._permanent.setdefault(tile, spec.name)) != spec.name:
            problem = Problem("bad-map", place, f"'{other}' already stands on {shown}", "Move one of them.")
            # Two unrelated packs may both use a free tile; the world then places the second one nearby.
            self.tiles.report(problem if owner(other) == owner(spec.name) else replace(problem, severity="warning"))


class EntityLinker:
    def __init__(self, content: Content, tiles: TileFinder, report: Report) -> None:
        self.content, self.tiles, self._report = content, tiles, report
        self._types = content.registry.components
        self.names: list[Id] = []
        """Those of the map that is being linked."""
        self._records: Mapping[Id, Any] = content.records["prefabs"]

    def link(self) -> None:
        content = self.content
        for full, record in self._records.items():
            written = content.entries["prefabs"][full]
            spec = self._composed(EntitySpec(full, full, "entity", written.key_place, prefab=full), [record])
            content.prefabs[full] = self.finish(spec, None, written, flat=False)
        everywhere = {full: content.prefabs[full] for full, record in self._records.items() if record.everywhere}
        player = content.prefabs.get(PLAYER_PREFAB) or EntitySpec("", "", "entity", Place(""))
        content.travellers = everywhere | {PLAYER: replace(player, name=PLAYER)}
        for map_id in content.boards:
            placer = MapPlacer(self, map_id)
            self.names = [*everywhere, *(key for each in NAMED_SECTIONS for key in getattr(placer.record, each))]
            for link in content.registry.map_linkers:
                link(placer)
            for key, record in getattr(placer.record, "entities").items():  # noqa: B009 (a field that features add)
                written, prefab = placer.written("entities", key), self._records.get(record.prefab)
                blank = EntitySpec(key, key, "entity", written.key_place, prefab=record.prefab)
                placer.add(self._composed(blank, [prefab, record] if prefab else [record]), record.at, written, False)
            content.entities[map_id] = everywhere | content.entities[map_id]

    def _components(self, base: Mapping[str, Component], record: Any) -> dict[str, Component]:
        return {name: changed(base.get(name), own) for name in self._types if (own := getattr(record, name))}

    def _composed(self, blank: EntitySpec, records: list[Any]) -> EntitySpec:
        """Lays each record over those before it."""
        components: dict[str, Component] = {}
        fields: dict[str, Any] = {}
        layers: dict[Id, list[Any]] = {}
        for record in records:
            components |= self._components(components, record)
            fields |= {name: getattr(record, name) for name in _PLAIN_FIELDS if name in record.model_fields_set}
            fields["values"] = fields.get("values", {}) | stored_table(record.values)
            for key, state in record.states.items():
                layers.setdefault(next(iter(self.content.scope.candidates(key, layers)), key), []).append(state)
        states = []
        for versions in layers.values():
            changes: dict[str, Component] = {}
            for state in versions:
                changes |= self._components(components | changes, state)
            states.append(StateSpec(versions[-1].when, changes))
        enabled = {name: each for name, each in components.items() if each.enabled}
        return replace(blank, components=enabled, states=tuple(states), **fields)

    def finish(self, spec: EntitySpec, board: Board | None, written: Entry, flat: bool) -> EntitySpec:
        """Runs the components' checks, and gives the entity its script."""
        for name in _named(spec):
            if check := self._types[name].check:
                placement = Placement(self, spec, board, *self._source(spec, name, written, flat))
                for component in spec.variants(name):
                    check(component, placement)
        return with_script(self.content, spec)

    def _source(self, spec: EntitySpec, name: str, written: Entry, flat: bool) -> tuple[list[Entry], Place]:
        """A component as its prefab and then the entity wrote it, and the place to blame."""
        if flat:
            return [written], written.key_place
        holders = [self.content.entries["prefabs"].get(spec.prefab or ""), written]
        found = [each.value[name] for each in holders if each and each.value and name in each.value]
        found = [each for each in found if isinstance(each.value, dict)]
        return found, found[-1].key_place if found else (holders[0] or written).key_place
