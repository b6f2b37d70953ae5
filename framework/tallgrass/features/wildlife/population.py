"""Keeps roaming creatures in the grass around the player."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import esper

from tallgrass.features.wildlife.rules import is_forbidden
from tallgrass.features.wildlife.tables import draw_from
from tallgrass.grid.joins import Rect
from tallgrass.grid.paths import STEPS, distance, spread
from tallgrass.model.creatures import Level
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng
from tallgrass.model.rules import Roaming
from tallgrass.model.specs import CreatureSpec
from tallgrass.state.creature import Creature, unknown_ids
from tallgrass.state.looks import CreatureLook, can_look_different, look_of
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.camera import tiles_in_view
from tallgrass.world.components import Appearance, Motion, Position
from tallgrass.world.events import is_heard
from tallgrass.world.population import bodies
from tallgrass.world.resources import CurrentMap, Player
from tallgrass.world.stage import Stage

RoamerMode = Literal["wander", "chase", "return"]
PATCH_REACH = 8
"""A creature's patch is the grass joined to where it appeared, this many steps out at most."""
NEARBY = 32
"""Creatures are kept within this many tiles of the player, across and down, so that a large map is not empty."""
PLACING_TRIES = 30
VIEW_MARGIN = 2
"""Tiles past the screen's edge that count as seen, since sprites overhang their tiles and steps take time."""
SPACING = 7
"""Grass that is about to come into view gets a creature, unless one is within this many steps of it."""


def roaming_interval(rules: Roaming) -> int:
    return max(1, rules.interval_ms * TICKS_PER_SECOND // 1000)


@dataclass(slots=True)
class Roamer:
    species: Id
    level: int
    home: Tile
    """Where it spawned."""
    range: Mapping[Tile, int]
    """Every tile within its leash, with the distance in steps to its patch of grass."""
    wait: int
    """Ticks until it next acts."""
    spec: CreatureSpec
    creature: Creature | None
    """Made ahead of the battle only if it could look other than its species, or a rule must see it."""
    mode: RoamerMode = "wander"
    is_met: bool = False
    """Whether its battle is about to begin."""


@dataclass(frozen=True)
class RoamerSnapshot:
    species: Id
    level: Level
    home: Tile
    tile: Tile
    facing: Facing
    wait: int
    mode: RoamerMode
    creature: Creature | None = None


def _roamers() -> list[tuple[int, tuple[Position, Roamer]]]:
    """Oldest first, since queries come in no fixed order."""
    return sorted(esper.get_components(Position, Roamer), key=lambda each: each[0])


class Wildlife:
    def __init__(self, here: CurrentMap, player: Player, context: ScriptContext, rng: Rng, stage: Stage) -> None:
        self._stage = stage
        self._here, self._player, self._context, self._rng = here, player.position, context, rng
        self._grass: tuple[tuple[object, ...], list[Tile]] | None = None
        self._left: dict[Id, list[RoamerSnapshot]] = {}
        """The creatures of the maps that the player has just walked off, which are still seen there."""

    @property
    def _rules(self) -> Roaming | None:
        return self._context.content.rules.roaming if self._here.record.encounters else None

    def save(self) -> list[RoamerSnapshot]:
        return [
            RoamerSnapshot(
                roamer.species, roamer.level, roamer.home, at.tile, at.facing, roamer.wait, roamer.mode, roamer.creature
            )
            for _, (at, roamer) in _roamers()
        ]

    def restore(self, roamers: list[RoamerSnapshot]) -> None:
        for saved in roamers:
            species = self._context.content.renamed("creatures", saved.species)
            if (encounter := self._here.record.encounters.get(species)) and saved.tile != self._player.tile:
                level = max(encounter.levels[0], min(saved.level, encounter.levels[1]))
                made = saved.creature if level == saved.level and self._is_intact(saved.creature) else None
                if roamer := self.add(species, level, saved.home, Position(saved.tile, saved.facing), saved.wait, made):
                    roamer.mode = saved.mode

    def _is_intact(self, creature: Creature | None) -> bool:
        content = self._context.content
        return bool(
            creature and not unknown_ids(content, creature) and content.attributes.keys() == creature.attributes.keys()
        )

    def spec_for(self, species: Id, level: int) -> CreatureSpec:
        return self._here.record.encounters[species].as_spec(species, level)

    def draw_encounter(self) -> tuple[Id, int] | None:
        return draw_from(self._here.record.encounters, self._context, self._rng)

    def populate(self) -> None:
        self._left = {full: each for full, each in self._left.items() if full in self._stage.neighbours.left}
        if (left := self._left.pop(self._here.id, None)) is not None:
            self.restore(left)
            return
        for _ in range(self._rng.between(*self._rules.count) if self._rules else 0):
            if self._here.crossing or not self._fill_screen():
                self._spawn(self._grass_near(), out_of_sight=self._here.crossing is not None)

    def leave_behind(self) -> None:
        self._left[self._here.id] = self.save()

    def follow_ground(self) -> None:
        """Fits each roamer's range to changed ground. One whose grass has gone, or that is in a wall, is removed."""
        board, former = self._here.board, self._here.former
        if not former or former.ruling == board.ruling:
            return
        for entity, (position, motion, roamer) in list(esper.get_components(Position, Motion, Roamer)):
            tiles = self._range(roamer.home) if board.is_grass(roamer.home) else {}
            if position.tile in tiles and board.is_water(roamer.home) == former.is_water(roamer.home):
                roamer.range = motion.ground = tiles
            elif not roamer.is_met:
                esper.delete_entity(entity, immediate=True)

    def dismiss_forbidden(self) -> None:
        for entity, roamer in list(esper.get_component(Roamer)):
            if roamer.creature and not roamer.is_met and is_forbidden(self._context, roamer.creature):
                esper.delete_entity(entity, immediate=True)

    def replenish(self) -> None:
        """Replaces at most one roamer that is gone, is left far behind, or whose `when` no longer holds."""
        if not self._rules:
            return
        roamers, player, seen = _roamers(), self._player.tile, self._seen()
        for entity, (position, roamer) in roamers:
            gap, table = (
                max(abs(position.tile.x - player.x), abs(position.tile.y - player.y)),
                self._here.record.encounters,
            )
            timely = roamer.species in table and allows(table[roamer.species].when, self._context)
            if gap > NEARBY * 3 // 2 or (gap > self._rules.give_up and not timely):
                if seen.contains(*position.tile) and self._unseen(self._grass_near()):
                    continue
                esper.delete_entity(entity, immediate=True)
                self._spawn(self._grass_near(), out_of_sight=True)
                return
        if len(roamers) < self._rules.count[0]:
            self._spawn(self._grass_near(), out_of_sight=True)

    def renew(self) -> None:
        """Draws each roamer again where it stands, unless it is after the player."""
        for entity, (position, roamer) in _roamers():
            if roamer.mode != "chase" and not roamer.is_met:
                esper.delete_entity(entity, immediate=True)
                if found := self.draw_encounter():
                    self.add(*found, roamer.home, Position(position.tile, position.facing), roamer.wait)

    def refill(self) -> None:
        """Puts a roamer on an empty screen. The map must be hidden, as it is when a battle closes."""
        if self._rules and len(_roamers()) < self._rules.count[1]:
            self._fill_screen()

    def keep_ahead(self) -> None:
        """Puts a roamer in empty grass that the player is about to see, in place of one that they have left behind."""
        if not self._rules:
            return
        seen, (dx, dy), roamers = self._seen(), STEPS[self._player.facing], _roamers()
        coming = seen.moved(dx, dy)
        edge = Rect(
            seen.right if dx > 0 else coming.left,
            seen.bottom if dy > 0 else coming.top,
            seen.left if dx < 0 else coming.right,
            seen.top if dy < 0 else coming.bottom,
        )
        if dx:
            edge = edge._replace(top=edge.top + VIEW_MARGIN, bottom=edge.bottom - VIEW_MARGIN)
        else:
            edge = edge._replace(left=edge.left + VIEW_MARGIN, right=edge.right - VIEW_MARGIN)
        empty = [
            tile for tile in self._grass_in(edge) if all(distance(tile, at.tile) > SPACING for _, (at, _) in roamers)
        ]
        if not empty:
            return
        soon = seen.moved(dx * SPACING, dy * SPACING)
        spare = [
            (distance(at.tile, self._player.tile), entity)
            for entity, (at, roamer) in roamers
            if not (seen.contains(*at.tile) or soon.contains(*at.tile) or roamer.mode == "chase")
        ]
        if (spare or len(roamers) < self._rules.count[1]) and self._spawn(empty) and spare:
            esper.delete_entity(max(spare)[1], immediate=True)

    def _view(self) -> Rect:
        return tiles_in_view(self._context.content, self._here.board, self._player.tile)

    def _seen(self) -> Rect:
        return self._view().grown(VIEW_MARGIN)

    def _unseen(self, tiles: list[Tile]) -> list[Tile]:
        seen = self._seen()
        return [tile for tile in tiles if not seen.contains(*tile)]

    def _fill_screen(self) -> bool:
        """Spawns a roamer in view, if none is there and some grass is out of chasing range."""
        assert self._rules
        view, player = self._view(), self._player.tile
        if any(view.contains(*at.tile) for _, (at, _) in _roamers()):
            return False
        return self._spawn([tile for tile in self._grass_in(view) if distance(tile, player) > self._rules.chase])

    def _grass_in(self, area: Rect) -> list[Tile]:
        # Water that the player cannot cross yet would draw the map's few creatures away from its land.
        board, bag = self._here.board, self._context.progress.bag
        return [tile for tile in board.grass_within(*area) if board.walkable(tile, bag)]

    def _grass_near(self) -> list[Tile]:
        # By blocks, so that the answer depends on where the player is and not on how they got there.
        centre = Tile(self._player.tile.x // 8 * 8 + 4, self._player.tile.y // 8 * 8 + 4)
        board, bag = self._here.board, self._context.progress.bag
        crossed = {each.needs for each in board.terrains.values() if each.needs and each.needs in bag}
        if not self._grass or self._grass[0] != (board, centre, crossed):
            self._grass = (board, centre, crossed), self._grass_in(Rect(*centre, *centre).grown(NEARBY))
        return self._grass[1]

    def _spawn(self, grass: list[Tile], out_of_sight: bool = False) -> bool:
        """Spawns a roamer on one of the tiles. If all are in sight, the least `count` outranks `out_of_sight`."""
        assert self._rules
        taken, player = bodies() | {position.tile for _, (position, _) in _roamers()}, self._player.tile
        grass = (out_of_sight and self._unseen(grass)) or grass
        tries = grass if len(grass) <= PLACING_TRIES else [self._rng.pick(grass) for _ in range(PLACING_TRIES)]
        free = [tile for tile in tries if tile not in taken]
        if not free or not (found := self.draw_encounter()):
            return False
        # Out of chasing range if the grass allows, so that nobody is ambushed on arrival.
        tile = self._rng.pick([each for each in free if distance(each, player) > self._rules.chase] or free)
        wait = roaming_interval(self._rules)
        return self.add(*found, tile, Position(tile), wait + self._rng.below(wait)) is not None

    def add(
        self, species: Id, level: int, home: Tile, position: Position, wait: int, made: Creature | None = None
    ) -> Roamer | None:
        """Spawns a roamer. Returns None if its home or its tile is not valid for one, or a rule forbids it."""
        tiles = self._range(home) if self._rules and self._here.board.is_grass(home) else {}
        if not self._rules or position.tile not in tiles:
            return None
        content, spec = self._context.content, self.spec_for(species, level)
        is_ruled = bool(content.records["encounter_rules"])
        if not made and (is_ruled or can_look_different(content, spec) or is_heard(content, "creature_made")):
            made = wild_creature(self._stage, spec)
        if made and is_forbidden(self._context, made):
            return None
        roamer = Roamer(species, level, home, tiles, wait, spec, made)
        motion = Motion(pace=max(1, 2 * roaming_interval(self._rules) // 3), roams=True, ground=tiles)
        esper.create_entity(
            position, motion, Appearance(creature=look_of(content, made) if made else CreatureLook(species)), roamer
        )
        return roamer

    def _range(self, home: Tile) -> Mapping[Tile, int]:
        board = self._here.board
        assert self._rules
        afloat = board.is_water(home)

        def suits(tile: Tile) -> bool:
            """A creature keeps to the water or to the land."""
            return (board.is_water(tile) if afloat else board.walkable(tile)) and tile not in board.warps

        patch = [tile for tile, _ in spread([home], lambda tile: board.is_grass(tile) and suits(tile), PATCH_REACH)]
        return dict(spread(patch, suits, self._rules.leash, board.is_walled))
