"""The maps that are joined to the current one. They are seen, but stand still until the player walks in."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import esper

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Rect
from tallgrass.grid.settling import settle_other
from tallgrass.model.entities import EntitySpec
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Map, Tile
from tallgrass.packs.content import Content
from tallgrass.state.looks import fixed_look
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.ground import board_now, context_on, record_now
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.population import bodies, components_now, specs_on
from tallgrass.world.resources import CurrentMap, Player

MAPS_REMEMBERED = 4


class Figure(NamedTuple):
    """An entity of a map that is not being played."""

    tile: Tile
    facing: Facing
    appearance: Appearance
    components: Mapping[str, Any]
    roams: bool
    step: tuple[Tile, int, int] | None = None
    """If it was left during a step: where that began, the tick at which it ends, and its length."""
    size: tuple[int, int] = (1, 1)

    def place(self, ticks: int) -> tuple[float, float]:
        (from_x, from_y), end, length = self.step or (self.tile, 0, 1)
        left = max(0, end - ticks) / length
        return self.tile.x + (from_x - self.tile.x) * left, self.tile.y + (from_y - self.tile.y) * left


class Left(NamedTuple):
    """Those who roam a map, where they were when the player walked off it."""

    named: dict[Id, Figure]
    nameless: list[Figure]


def _appearance(content: Content, components: Mapping[str, Any]) -> Appearance:
    if not (picture := components.get("picture")) or picture.party:
        return Appearance()
    creature = fixed_look(content, picture.creature, picture.spec)
    return Appearance(picture.look, creature, None if creature or picture.look else picture.terrain, picture.ride)


def keeps_out_of_walls(components: Mapping[str, Any]) -> bool:
    """Whether changed ground moves an entity. A gate, a sign or an item stays where it was put."""
    picture = components.get("picture")
    is_alive = picture is not None and bool(picture.look or picture.creature or picture.spec or picture.party)
    return "body" in components and (is_alive or not components.keys().isdisjoint(("pushable", "wander", "follow")))


class Neighbour:
    """One map, as the story now has it."""

    def __init__(self, context: ScriptContext, map_id: Id, left: Left | None) -> None:
        self._context, self._id, self._left = context_on(context, map_id), map_id, left or Left({}, [])
        self.board: Board = board_now(self._context, map_id)
        self.record: Map = record_now(self._context, map_id)

    def _figure(self, spec: EntitySpec, tile: Tile, components: Mapping[str, Any]) -> Figure:
        roams = "follow" in components or ("wander" in components and components["wander"].roams)
        appearance = _appearance(self._context.content, components)
        figure = Figure(tile, spec.facing, appearance, components, roams, size=spec.size)
        kept = self._context.progress.entities.get(self._id, {}).get(spec.name)
        if (left := self._left.named.get(spec.name)) and not self.board.solid(left.tile):
            return figure._replace(tile=left.tile, facing=left.facing, step=left.step)
        if spec.stays and kept and kept.tile and not self.board.solid(kept.tile):
            return figure._replace(tile=kept.tile, facing=kept.facing or spec.facing)
        return figure

    @cached_property
    def figures(self) -> list[Figure]:
        context, board, found = replace(self._context), self.board, []
        for name, spec in specs_on(context.content, context.progress, self._id).items():
            context.entity = name
            if spec.tile and allows(spec.when, context):
                found.append(self._figure(spec, spec.tile, components_now(spec, context)))
        plain = context.content.boards[self._id]
        for index, each in enumerate(found) if board.changes else ():
            if board.solid(each.tile) and keeps_out_of_walls(each.components) and plain.is_ever_open(each.tile):
                taken = {other.tile for other in found if "body" in other.components}
                found[index] = each._replace(tile=settle_other(plain, board, each.tile, taken, taken))
        return found + [each for each in self._left.nameless if not board.solid(each.tile) or board.is_water(each.tile)]


class Neighbours:
    def __init__(self, here: CurrentMap, player: Player, context: ScriptContext) -> None:
        self._here, self._player, self._context = here, player, context
        self._known: dict[Id, Neighbour] = {}
        self.left: dict[Id, Left] = {}
        """For the last few maps that the player has walked off, since they last came by any other means."""

    def __getitem__(self, map_id: Id) -> Neighbour:
        if map_id not in self._known:
            self._known[map_id] = Neighbour(self._context, map_id, self.left.get(map_id))
        return self._known[map_id]

    def forget(self) -> None:
        """Call it when the story may have changed."""
        self._known.clear()

    def board(self, map_id: Id) -> Board:
        """Any map's board now, the current one's too."""
        return self._here.board if map_id == self._here.id else self[map_id].board

    def record(self, map_id: Id) -> Map:
        return self._here.record if map_id == self._here.id else self[map_id].record

    def figures_within(self, part: Rect) -> Iterator[tuple[float, float, Figure]]:
        """Those on other maps, each with its place now. Like `part`, that is in the current map's coordinates."""
        area, ticks = self._here.board.area, self._context.progress.ticks
        own = area.places[self._here.board.name]
        for name in area.within(part.moved(own.left, own.top)) if self._here.board.joins else ():
            dx, dy = area.places[name].left - own.left, area.places[name].top - own.top
            wanted = part.moved(-dx, -dy)
            for figure in self[name].figures if name != self._here.id else ():
                if wanted.contains(*figure.tile):
                    x, y = figure.place(ticks)
                    yield x + dx, y + dy, figure

    def remember_roamers(self) -> None:
        """Notes who roams the current map, so that nobody jumps as the player walks off it, or back."""
        left, ticks = Left({}, []), self._context.progress.ticks
        found = esper.get_components(Position, Motion, Appearance)
        for entity, (at, motion, appearance) in sorted(found, key=lambda each: each[0]):
            if not motion.roams or entity == self._player.entity:
                continue
            step = (motion.origin, ticks + motion.length - motion.elapsed, motion.length) if motion.origin else None
            figure = Figure(at.tile, at.facing, appearance, {}, True, step)
            if not (identity := esper.try_component(entity, Identity)):
                left.nameless.append(figure)
            elif identity.spec.tile and not identity.walked:
                left.named[identity.spec.name] = figure
        self.left.pop(self._here.id, None)
        self.left[self._here.id] = left
        if len(self.left) > MAPS_REMEMBERED:
            del self.left[next(iter(self.left))]

    def put_roamers_back(self, present: Mapping[Id, int]) -> None:
        """Puts those of the map that the player has walked back into where they were last seen."""
        for name, figure in self.left.get(self._here.id, Left({}, [])).named.items():
            if name in present and not self._here.board.solid(figure.tile):
                position, motion = esper.try_components(present[name], Position, Motion)  # type: ignore[misc]
                if motion.roams and figure.tile not in bodies(but=self._player.entity):
                    position.tile, position.facing = figure.tile, figure.facing
