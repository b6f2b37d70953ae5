"""What the source's tiles do to whoever walks on them, by Essentials' rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tallgrass.model.places import Facing
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.rpg_maker.data import Tileset

SIDES: dict[Facing, int] = {"down": 1, "left": 2, "right": 4, "up": 8}
BLOCKED, BUSH, COUNTER = 0x0F, 0x40, 0x80
LEDGE, STILL_WATER, TALL_GRASS, NEUTRAL, BRIDGE, PUDDLE, LAST_TAG = 1, 6, 10, 13, 15, 16, 17
WATERS = {5: "water", STILL_WATER: "water", 7: "water", 8: "waterfall", 9: "waterfall_crest"}
GROUNDS = {2: "grass", TALL_GRASS: "grass", 11: "grass", 12: "ice", 14: "grass"}
"""Terrains by terrain tag. Any other tag is plain ground."""


class TileFacts(NamedTuple):
    passage: int
    priority: int
    tag: int


class Rule(NamedTuple):
    """What a cell is, in the terms of a Tiled map's properties."""

    terrain: str
    walls: int = 0
    bush: int = 0
    """The id of the tile that hides the feet of whoever stands here."""

    @property
    def is_open(self) -> bool:
        return self.terrain in ("ground", *GROUNDS.values())


GROUND = Rule("ground")


class Passage:
    def __init__(self, tileset: Tileset) -> None:
        self._tables = [each.cells.ravel() for each in (tileset.passages, tileset.priorities, tileset.terrain_tags)]
        self.rule = cache(self._rule)

    def __getitem__(self, tile: int) -> TileFacts:
        return TileFacts(*(int(each[tile]) if 0 <= tile < len(each) else 0 for each in self._tables))

    def is_ignored(self, tile: int, is_on_bridge: bool = False) -> bool:
        return self[tile].tag == NEUTRAL or (self[tile].tag == BRIDGE and not is_on_bridge)

    def is_mirror(self, tile: int) -> bool:
        """Such a tile is drawn under all others, whatever its priority."""
        return self[tile].tag in (STILL_WATER, PUDDLE)

    def _blocked(self, tiles: Iterable[int], is_afloat: bool) -> int:
        """The sides that cannot be crossed. Tiles count from the top, down to the first that lies on the ground."""
        bits = 0
        for passage, priority, tag in map(self.__getitem__, tiles):
            if is_afloat and tag in WATERS:
                break
            bits |= passage & BLOCKED
            if not priority or tag == BRIDGE:
                break
        return bits

    def _rule(self, stack: Sequence[int], is_on_bridge: bool = False) -> Rule:
        """`stack` has a cell's tiles, lowest first."""
        shown = [each for each in reversed(stack) if each]
        tiles = [each for each in shown if not self.is_ignored(each, is_on_bridge)]
        tag = next(filter(None, (self[each].tag for each in tiles)), 0)
        if (walls := self._blocked(tiles, False)) == BLOCKED:
            if tag in WATERS and (walls := self._blocked(tiles, True)) != BLOCKED:
                return Rule(WATERS[tag], walls)
            return Rule("counter" if any(self[each].passage & COUNTER for each in shown) else "obstacle")
        if tag == LEDGE:
            return Rule("ledge", walls)
        bush = 0 if tag == BRIDGE else next((each for each in shown if self[each].passage & BUSH), 0)
        return Rule(GROUNDS.get(tag, "ground"), walls, bush)


def is_passable(job: Job, number: int, x: int, y: int) -> bool:
    """Whether the source's own tiles let the player stand there on foot."""
    source = job.data.maps.get(number)
    if not source or not (0 <= x < source.width and 0 <= y < source.height):
        return False
    tileset = job.data.tilesets.get(source.tileset_id)
    return bool(tileset and Passage(tileset).rule(tuple(source.data.cells[:, y, x].tolist())).is_open)
