"""One map's Tiled file.

Tiles carry their rules, so that what a maker paints later behaves too. Where the source's way of combining a cell's
tiles gives another result than Tiled's layers do, a rectangle on a hidden layer says so.
"""

from collections.abc import Iterator, Set
from itertools import groupby
from xml.etree.ElementTree import Element

import numpy as np

from tallgrass.grid.paths import OPPOSITE, STEPS
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import terrains, tmx
from tallgrass.tools.importing.essentials.maps.autotiles import TILE
from tallgrass.tools.importing.essentials.maps.doors import Cell
from tallgrass.tools.importing.essentials.maps.passage import BRIDGE, GROUND, LAST_TAG, SIDES, Rule
from tallgrass.tools.importing.essentials.maps.tilesets import BLANK, Tilesets
from tallgrass.tools.importing.essentials.rpg_maker.data import Map
from tallgrass.tools.importing.notes import Loss

ON_BRIDGE = "on_bridge"
Stack = tuple[int, ...]
Rules = dict[Cell, Rule]


class Ground:
    def __init__(self, job: Job, record: DraftRecord, source: Map, tilesets: Tilesets, doorways: Set[Cell]) -> None:
        self._job, self._record, self._source, self._tilesets = job, record, source, tilesets
        self._passage, self._doorways = tilesets.passage, doorways
        rows = source.data.cells.transpose(1, 2, 0).tolist()
        self._stacks = {(x, y): tuple(each) for y, row in enumerate(rows) for x, each in enumerate(row)}
        self._shown = {tile: tilesets.shown(tile) for tile in np.unique(source.data.cells).tolist()}
        self._drawn = {stack: self._draw(stack) for stack in set(self._stacks.values())}
        self.has_bridge = any(self._passage[tile].tag == BRIDGE for tile in self._shown)
        self.rules = self._rules(False)

    @property
    def rim(self) -> set[Cell]:
        """The cells along the edges that can be entered."""
        xs, ys = (0, self._source.width - 1), (0, self._source.height - 1)
        cells = (cell for cell, rule in self.rules.items() if rule.terrain not in ("obstacle", "counter"))
        return {(x, y) for x, y in cells if x in xs or y in ys}

    def _note(self, loss: Loss, cause: str, detail: str) -> None:
        self._job.draft.note(loss, self._record.source, cause, detail, self._record)

    def _draw(self, stack: Stack) -> Stack:
        """The three layers, and a fourth for a bridge. The source draws by priority first, and Tiled by layer alone."""
        passage, shown = self._passage, [self._shown[each] for each in stack]
        bridges = [index for index, each in enumerate(shown) if passage[each].tag == BRIDGE]
        bridge = shown[bridges[-1]] if bridges else 0
        if bridges:
            shown[bridges[-1]] = 0
        order = sorted(filter(None, shown), key=lambda each: -1 if passage.is_mirror(each) else passage[each].priority)
        if not order:
            return BLANK, 0, 0, bridge
        return *(each and order.pop(0) for each in shown), bridge

    def _painted(self, drawn: Stack) -> Rule:
        """What the tiles' own properties make of a cell."""
        rule, walls = GROUND, 0
        for own, own_walls in map(self._tilesets.stated, drawn):
            rule, walls = own or rule, walls if own_walls is None else own_walls
        return rule if rule.terrain == "obstacle" else rule._replace(walls=walls)

    def _jumps(self, rules: Rules, cell: Cell) -> list[str]:
        """The source lets a ledge be jumped from any side that is open. Off the map, there may be a joined one."""
        ways: list[str] = []
        for way, (dx, dy) in STEPS.items():
            before, beyond = (rules.get((cell[0] + dx * n, cell[1] + dy * n), GROUND) for n in (-1, 1))
            is_walled = rules[cell].walls & SIDES[OPPOSITE[way]] or before.walls & SIDES[way]
            ways += [way] * (before.is_open and beyond.is_open and not is_walled)
        return ways

    def _rules(self, is_on_bridge: bool) -> Rules:
        rules = {cell: self._passage.rule(stack, is_on_bridge) for cell, stack in self._stacks.items()}
        for cell in sorted(self._doorways & rules.keys()):
            if rules[cell].terrain in ("obstacle", "counter", "ledge"):
                rules[cell] = GROUND
                for way, (dx, dy) in STEPS.items():
                    if (beside := rules.get(near := (cell[0] - dx, cell[1] - dy))) and beside.is_open:
                        rules[near] = beside._replace(walls=beside.walls & ~SIDES[way])
        for cell in [cell for cell, rule in rules.items() if rule.terrain == "ledge"]:
            ways = self._jumps(rules, cell)
            rules[cell] = Rule(f"ledge_{ways[0]}" if ways else "obstacle")
            if ways[1:]:
                self._note(Loss.APPROXIMATED, "a ledge is jumped one way only", f"{list(cell)} goes {ways[0]}")
        return rules

    def _exceptions(self, name: str, wanted: Rules, given: Rules, values: tmx.Properties) -> Element | None:
        boxes = []
        for y in range(self._source.height):
            row = [wanted[x, y] if wanted[x, y] != given[x, y] else None for x in range(self._source.width)]
            for rule, run in groupby(enumerate(row), lambda each: each[1]):
                if rule:
                    xs = [x for x, _ in run]
                    stated = tmx.properties(self._tilesets.properties_of(rule, rule.walls))
                    boxes.append(
                        tmx.element("object", stated, x=xs[0] * TILE, y=y * TILE, width=len(xs) * TILE, height=TILE)
                    )
        return tmx.element("objectgroup", tmx.properties(values), *boxes, name=name, visible=0) if boxes else None

    def _layers(self, gids: dict[int, int]) -> Iterator[Element | None]:
        numbers = {stack: [gids[each] for each in drawn] for stack, drawn in self._drawn.items()}
        cells = np.array([numbers[each] for each in self._stacks.values()])
        *plain, bridge = cells.T.reshape(4, self._source.height, self._source.width)
        yield from (tmx.tile_layer(f"Layer {number}", each, {}) for number, each in enumerate(plain, 1))
        painted = {stack: self._painted(drawn) for stack, drawn in self._drawn.items()}
        given = {cell: painted[stack] for cell, stack in self._stacks.items()}
        yield self._exceptions("Exceptions", self.rules, given, {})
        if self.has_bridge:
            yield tmx.tile_layer("Bridge from beneath", bridge, {"when": f"not {ON_BRIDGE}", "above": True})
            yield tmx.tile_layer("Bridge underfoot", bridge, {"when": ON_BRIDGE})
            yield self._exceptions("Exceptions on the bridge", self._rules(True), self.rules, {"when": ON_BRIDGE})

    def _note_tiles(self) -> None:
        if tags := sorted({tag for tile in self._shown if not 0 <= (tag := self._passage[tile].tag) <= LAST_TAG}):
            self._note(Loss.DROPPED, "a terrain tag of the project's own is plain ground", ", ".join(map(str, tags)))
        if blank := [tile for tile, shown in self._shown.items() if shown == BLANK]:
            self._note(
                Loss.BROKEN, "a map has tiles that its tileset has no picture of", f"{len(blank)}, from {blank[0]}"
            )
        used = {self._passage[tile].tag for tile in self._shown}
        for tag in sorted(used & terrains.EFFECTS.keys()):
            self._note(Loss.APPROXIMATED, f"a terrain tag loses its {terrains.EFFECTS[tag]}", f"tag {tag}")

    def file(self) -> bytes:
        self._note_tiles()
        gids, tilesets, first = {0: 0}, [], 1
        for sheet in self._tilesets.sheets:
            tilesets.append(tmx.element("tileset", firstgid=first, source=f"tilesets/{sheet.name}.tsx"))
            gids |= {tile: first + index for index, tile in enumerate(sheet.tiles)}
            first += sheet.count
        layers = [each for each in self._layers(gids) if each is not None]
        boxes = [each for layer in layers for each in layer.iter("object")]
        for group in (layers, boxes):
            for number, each in enumerate(group, 1):
                each.set("id", str(number))
        size = {"width": self._source.width, "height": self._source.height, **tmx.TILE_SIZE}
        counts = {"nextlayerid": len(layers) + 1, "nextobjectid": len(boxes) + 1}
        plain = {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": 0}
        return tmx.file_of(tmx.element("map", *tilesets, *layers, **plain | size | counts))
