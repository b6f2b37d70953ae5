"""Keeps the current map's entities present while their `when` holds, and in the right state."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from typing import Any

import esper

from tallgrass.model.entities import Body, Component, ComponentType, EntitySpec, area
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.packs.content import Content
from tallgrass.packs.link.changes import with_changes
from tallgrass.state.entities import KeptEntity
from tallgrass.state.progress import Progress
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.resources import CurrentMap, Player

Changed = Callable[[ComponentType, int, Component | None], object]


def bodies(but: int | None = None) -> set[Tile]:
    everyone = esper.get_components(Position, Body)
    return {tile for entity, (at, body) in everyone if entity != but for tile in area(at.tile, body.size)}


def specs_on(content: Content, progress: Progress, map_id: Id) -> dict[Id, EntitySpec]:
    """A map's entities as play has left them: with those that were spawned, and without those that were removed."""
    specs = dict(content.entities[map_id])
    for name, kept in (progress.entities.get(map_id, {}) | progress.entities.get("", {})).items():
        if kept.removed:
            specs.pop(name, None)
        elif kept.prefab in content.prefabs and kept.post and content.boards[map_id].contains(kept.post):
            specs[name] = replace(content.prefabs[kept.prefab], name=name, key=name, tile=kept.post)
        if kept.components and name in specs:
            specs[name] = with_changes(content, specs[name], kept.components)
    return specs


def components_now(spec: EntitySpec, context: ScriptContext) -> Mapping[str, Component]:
    """`spec.components` itself if no state holds. The context must be about the entity."""
    return _in_states(spec, _states_held(spec, context))


def _states_held(spec: EntitySpec, context: ScriptContext) -> tuple[int, ...]:
    return tuple([index for index, state in enumerate(spec.states) if allows(state.when, context)])


def _in_states(spec: EntitySpec, held: tuple[int, ...]) -> Mapping[str, Component]:
    if not held:
        return spec.components
    merged = {**spec.components, **{name: each for i in held for name, each in spec.states[i].components.items()}}
    return {name: each for name, each in merged.items() if each.enabled}


def _is_person(components: Mapping[str, Any]) -> bool:
    return "picture" in components and bool(components["picture"].look)


class Population:
    def __init__(
        self, here: CurrentMap, player: Player, present: dict[Id, int], context: ScriptContext, changed: Changed
    ) -> None:
        """`context` is for this alone, which points it at each entity in turn."""
        self._here, self._player, self._context, self._changed = here, player, context, changed
        self._types = context.content.registry.components
        self.specs: dict[Id, EntitySpec] = {}
        self.present = present
        """The entities now on the map by name, without the player's."""
        self.deferred = False
        """Whether an entity, or its body, waits for the player to move off its tile."""
        self.displaced: set[int] = set()
        """Those who have stepped aside for the player."""
        self.stale = False
        """Whether the story has changed since the last `sync`."""
        self._merged: dict[tuple[Id, tuple[int, ...]], Mapping[str, Component]] = {}
        """By entity and states. The same object each time lets systems skip an entity that has not changed."""
        self._meant: dict[Id, Id | None] = {}

    def identity(self, entity: int) -> Identity:
        return esper.component_for_entity(entity, Identity)

    def named(self, name: Id) -> Id | None:
        """The entity of this map, present or not, that a script of the name's pack means by it."""
        if name not in self._meant:
            self._meant[name] = next(iter(self._context.content.scope.candidates(name, self.specs)), None)
        return self._meant[name]

    def _components(self, spec: EntitySpec) -> Mapping[str, Component]:
        if (key := (spec.name, _states_held(spec, self._context))) not in self._merged:
            self._merged[key] = _in_states(spec, key[1])
        return self._merged[key]

    def leave_map(self, keep: Container[Id] = ()) -> None:
        for name in [name for name in self.present if name not in keep]:
            self.despawn(name)
        kept = {self._player.entity, *self.present.values()}
        for entity in [entity for entity, _ in esper.get_component(Position) if entity not in kept]:
            esper.delete_entity(entity, immediate=True)

    def load_map(self) -> None:
        """Reads the specs again, after the map or what is kept of its entities has changed."""
        content, progress = self._context.content, self._context.progress
        self.specs, self._merged, self._meant = specs_on(content, progress, self._here.id), {}, {}
        kept, own = progress.entities.get("", {}).get(PLAYER), content.travellers[PLAYER]
        self.identity(self._player.entity).spec = with_changes(content, own, kept.components) if kept else own
        for name, entity in self.present.items():
            self.identity(entity).spec = self.specs[name]

    def as_left(self, entity: int) -> KeptEntity | None:
        """What is to be kept of an entity that `stays`, if it has moved or turned."""
        position, identity = esper.component_for_entity(entity, Position), self.identity(entity)
        if not (identity.spec.stays and identity.spec.tile and (identity.walked or identity.turned)):
            return None
        kept = self._context.progress.entities.get(self._here.id, {}).get(identity.spec.name, KeptEntity())
        return replace(kept, tile=identity.own_place(position), facing=position.facing)

    def despawn(self, name: Id) -> None:
        if (entity := self.present.pop(name, None)) is None:
            return
        if left := self.as_left(entity):
            self._context.progress.entities.setdefault(self._here.id, {})[name] = left
        esper.component_for_entity(entity, Motion).stop()
        esper.delete_entity(entity, immediate=True)

    def set_components(self, entity: int, identity: Identity, wanted: Mapping[str, Component]) -> None:
        old, identity.components = identity.components, wanted
        for name in [name for name in {**old, **wanted} if old.get(name) is not wanted.get(name)]:
            kind = self._types[name]
            if name in wanted:
                esper.add_component(entity, wanted[name], kind.record)
                if kind.state and name not in old:
                    esper.add_component(entity, kind.state())
            else:
                for part in filter(None, (kind.record, kind.state)):
                    if esper.has_component(entity, part):
                        esper.remove_component(entity, part)
            if kind.changed:
                self._changed(kind, entity, wanted.get(name))

    def sync(self, keep_clear: Container[Tile] = ()) -> None:
        """No entity with a body appears on a tile of `keep_clear`."""
        context, present, arriving = self._context, self.present, []
        self.deferred = self.stale = False
        kept = context.progress.entities
        changed = {name for each in (self._here.id, "") for name, one in kept.get(each, {}).items() if one.components}
        for name, spec in self.specs.items():
            context.entity = name
            if spec.when and not allows(spec.when, context):
                self.despawn(name)
            elif name not in present:
                arriving.append((spec, self._components(spec)))
            elif spec.states or name in changed:
                self._update(present[name], self._components(spec), keep_clear)
        own = self.identity(self._player.entity)
        context.entity = own.spec.name
        self.set_components(self._player.entity, own, self._components(own.spec))
        if arriving:
            self._spawn_all(arriving, keep_clear)

    def _update(self, entity: int, wanted: Mapping[str, Component], keep_clear: Container[Tile]) -> None:
        identity = self.identity(entity)
        if wanted is identity.components:
            return
        if "body" in wanted and "body" not in identity.components:
            tiles = area(esper.component_for_entity(entity, Position).tile, identity.spec.size)
            if any(tile in keep_clear or tile == self._player.position.tile for tile in tiles):
                self.deferred = True
                return
        self.set_components(entity, identity, wanted)

    def _spawn_all(
        self, arriving: list[tuple[EntitySpec, Mapping[str, Component]]], keep_clear: Container[Tile]
    ) -> None:
        board, kept = self._here.board, self._context.progress.entities.get(self._here.id, {})
        posts = {board.posts[name] for name in self.present if name in board.posts}
        for spec, components in arriving:
            post = spec.tile or self._player.position.tile
            if spec.name in board.posts:
                if post in posts and _is_person(components):
                    # Two independent packs chose the same tile.
                    post = board.seat_near(post, {*posts, *board.posts.values(), *board.spots.values()})
                posts.add(post)
            position, identity = Position(post, spec.facing), Identity(spec, post)
            if spec.stays and (left := kept.get(spec.name)) and left.tile and not board.solid(left.tile):
                position, identity.walked, identity.turned = Position(left.tile, left.facing or spec.facing), True, True
            if "body" in components and any(tile in keep_clear for tile in area(position.tile, spec.size)):
                self.deferred = True
                continue
            self.present[spec.name] = entity = esper.create_entity(position, Motion(), Appearance(), identity)
            self.set_components(entity, identity, components)

    def make_way(self) -> None:
        """Clears the player's tile. A person steps aside if that blocks nothing; anything else is removed for now."""
        tile = self._player.position.tile
        found = [
            (entity, at, identity)
            for entity, (at, identity, body) in esper.get_components(Position, Identity, Body)
            if tile in area(at.tile, body.size) and entity != self._player.entity
        ]
        for entity, position, identity in sorted(found, key=lambda each: each[0]):
            if seat := _is_person(identity.components) and self._here.board.seat_beside(tile, bodies() - {tile}):
                position.tile = seat
                identity.displaced = None if esper.component_for_entity(entity, Motion).roams else (seat, tile)
                self.displaced.add(entity)
            else:
                self.despawn(identity.spec.name)
                self.deferred = True
