"""One of RPG Maker's tilesets as several of Tiled's: one for each autotile, and the tall picture in parts."""

import re
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element

from PIL import Image

from tallgrass.grid.paths import OPPOSITE
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import autotiles, terrains, tmx
from tallgrass.tools.importing.essentials.maps.autotiles import SHAPES, TILE
from tallgrass.tools.importing.essentials.maps.names import slug
from tallgrass.tools.importing.essentials.maps.passage import (
    BLOCKED,
    BRIDGE,
    GROUND,
    SIDES,
    TALL_GRASS,
    Passage,
    Rule,
)
from tallgrass.tools.importing.essentials.maps.pictures import COLUMNS, FIRST_PLAIN, TilePictures
from tallgrass.tools.importing.essentials.media_files import png
from tallgrass.tools.importing.essentials.rpg_maker.data import Tileset
from tallgrass.tools.importing.notes import Loss

FOLDER = "maps/tilesets"
PART = COLUMNS * 64
"""The tiles of one part, whose picture is then as tall as a pack's may be."""
BLANK = -1
"""Stands for a tile with no picture. A cell with no tile at all would be solid."""
_BUSH_DEPTH = 12
_MOST_PRIORITY = 5
_TICK_MS, _USUAL_TICKS = 50, 5


@dataclass(frozen=True)
class Sheet:
    """A Tiled tileset."""

    name: str
    tiles: range
    """The source's ids of its first tiles. The others are frames of animation."""
    count: int


class Tilesets:
    def __init__(self, job: Job, source: Tileset, pictures: TilePictures) -> None:
        self._job, self._source, self._pictures = job, source, pictures
        self.passage = Passage(source)
        self.name = f"{slug(source.name, 'tileset')}_{abs(source.id)}"
        self.sheets = self._write()
        self.stated = cache(self._stated)

    def shown(self, tile: int) -> int:
        """The tile of `sheets` that stands for one of a map's."""
        if tile < SHAPES:
            return 0
        ids = (tile, tile - tile % SHAPES) if tile < FIRST_PLAIN else (tile,)
        return next((each for each in ids if any(each in sheet.tiles for sheet in self.sheets)), BLANK)

    def _stated(self, tile: int) -> tuple[Rule | None, int | None]:
        """The rule whose terrain a tile names, and its walls. None leaves them to the layers beneath."""
        rule, facts = self.passage.rule((max(tile, 0),)), self.passage[tile]
        if tile <= 0 or self.passage.is_ignored(tile):
            return None, None
        if rule.terrain == "ledge":
            way = next(OPPOSITE[side] for side in reversed(SIDES) if not rule.walls & SIDES[side])
            rule = Rule(f"ledge_{way}")
        if facts.priority and rule._replace(walls=0) == GROUND and facts.passage & BLOCKED != BLOCKED:
            return None, rule.walls or None
        return rule._replace(walls=0), None if rule.terrain == "obstacle" else rule.walls

    def properties_of(self, rule: Rule | None, walls: int | None) -> dict[str, str | int | bool]:
        values: dict[str, str | int | bool] = {}
        if rule == GROUND and walls == 0:
            # This also cancels the terrain and the walls beneath.
            return {"solid": False}
        if rule:
            values["terrain"] = self._bush(rule) if rule.bush else terrains.terrain(self._job, rule.terrain)
        if walls is not None:
            values["walls"] = ", ".join(side for side, bit in SIDES.items() if walls & bit) or "none"
        return values

    def _bush(self, rule: Rule) -> str:
        """The source draws feet half clear in a bush. Half of the tile, drawn over them, looks the same."""
        tile = rule.bush - rule.bush % SHAPES if rule.bush < FIRST_PLAIN else rule.bush
        name, draft = f"{rule.terrain}_{self.name}_{tile}", self._job.draft
        if name not in draft.records["terrains"]:
            cover = self._pictures.tile(self._source, tile)
            cover.putalpha(cover.getchannel("A").point(lambda alpha: alpha // 2))
            cover.paste(0, (0, 0, TILE, 0 if self.passage[tile].tag == TALL_GRASS else TILE - _BUSH_DEPTH))
            fields = {"like": terrains.terrain(self._job, rule.terrain)}
            fields["cover"] = draft.write_file(f"{FOLDER}/covers/{name}.png", png(cover))
            draft.add("terrains", name, terrains.FILE, terrains.SOURCE, fields)
        return name

    def _tile(self, number: int, tile: int, animation: Element | None = None) -> Element | None:
        values, facts = self.properties_of(*self._stated(tile)), self.passage[tile]
        if facts.priority > 0 and facts.tag != BRIDGE and not self.passage.is_mirror(tile):
            values["foot"] = min(facts.priority, _MOST_PRIORITY)
        return (
            tmx.element("tile", tmx.properties(values), animation, id=number)
            if values or animation is not None
            else None
        )

    def _sheet(self, name: str, file: str, picture: Image.Image, tiles: range, *parts: Element | None) -> Sheet:
        draft, columns = self._job.draft, picture.width // TILE
        if not (draft.folder / FOLDER / file).exists():
            draft.write_file(f"{FOLDER}/{file}", png(picture))
        image = tmx.element("image", source=file, width=picture.width, height=picture.height)
        count = columns * (picture.height // TILE)
        root = tmx.element(
            "tileset", image, *parts, version="1.8", name=name, **tmx.TILE_SIZE, tilecount=count, columns=columns
        )
        draft.write_file(f"{FOLDER}/{name}.tsx", tmx.file_of(root))
        return Sheet(name, tiles, count)

    def _autotile(self, slot: int, name: str, picture: Image.Image) -> Sheet:
        shapes, frames, first = picture.width // TILE, picture.height // TILE, (slot + 1) * SHAPES
        # A name such as `Sea [8]` gives the length of a frame.
        ticks = int(found[1]) if (found := re.search(r"\[\s*([0-9]{1,4})\s*\]\s*$", name)) else _USUAL_TICKS
        parts = []
        for shape in range(shapes):
            shown = (
                tmx.element("frame", tileid=shape + shapes * row, duration=ticks * _TICK_MS) for row in range(frames)
            )
            parts.append(self._tile(shape, first + shape, tmx.element("animation", *shown) if frames > 1 else None))
        if shapes == SHAPES:
            joining = (
                tmx.element("wangtile", tileid=number, wangid=",".join(map(str, shape.wang_id)))
                for number, shape in enumerate(autotiles.JOINING)
            )
            colour = tmx.element("wangcolor", name=name, color="#ff0000", tile=-1, probability=1)
            parts.append(
                tmx.element("wangsets", tmx.element("wangset", colour, *joining, name=name, type="mixed", tile=-1))
            )
        file = f"{self._pictures.file_stem('autotile', name)}.png"
        own = f"{self.name}_auto_{slot + 1}_{slug(name, 'autotile')}"
        return self._sheet(own, file, picture, range(first, first + shapes), *parts)

    def _write(self) -> list[Sheet]:
        source = self._source
        sheets = [self._sheet("blank", "blank.png", Image.new("RGBA", (TILE, TILE)), range(BLANK, 0))]
        for slot, name in enumerate(source.autotile_names[: FIRST_PLAIN // SHAPES - 1]):
            if picture := self._pictures.autotile(name):
                sheets.append(self._autotile(slot, name, picture))
        whole = self._pictures.tileset(source.tileset_name)
        rows = whole.height // TILE if whole else 0
        for part, top in enumerate(range(0, rows, PART // COLUMNS), 1):
            assert whole
            bottom = min(rows, top + PART // COLUMNS)
            tiles = range(FIRST_PLAIN + top * COLUMNS, FIRST_PLAIN + bottom * COLUMNS)
            picture = whole.crop((0, top * TILE, COLUMNS * TILE, bottom * TILE))
            file = f"{self._pictures.file_stem('tileset', source.tileset_name)}_{part}.png"
            written = (self._tile(number, tile) for number, tile in enumerate(tiles))
            sheets.append(self._sheet(f"{self.name}_part_{part}", file, picture, tiles, *written))
        for name in filter(None, (source.panorama_name, source.fog_name)):
            place = terrains.SOURCE._replace(within=f"tileset {source.id}")
            self._job.draft.note(Loss.DROPPED, place, "a tileset's panorama or fog is not drawn", name)
        return sheets
