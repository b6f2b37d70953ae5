"""Contact sheets of what a pack adds, drawn by the game's own screens."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from PIL import Image

from tallgrass.grid.board import Board
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import Tile
from tallgrass.packs.content import Content
from tallgrass.state.looks import fixed_look
from tallgrass.text.metrics import Metrics
from tallgrass.tools.art.contact import contact_sheet, side_by_side
from tallgrass.tools.art.strips import strip
from tallgrass.tools.painter import paint
from tallgrass.ui.overworld.scenery import draw_scenery
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.ground import Ground
from tallgrass.world.components import Appearance
from tallgrass.world.world import Actor

T = TypeVar("T")
LARGEST_MAP = 256
"""Of a larger map, this many tiles across and down are drawn."""
PAGE = 20
"""Creatures on one sheet of all their views."""
_PATCH = ("......", ".###..", ".####.", "..##..", "......")


class Sheets:
    def __init__(self, content: Content, pack: str) -> None:
        self._content = content
        self._pack = pack
        self._metrics = Metrics(content.fonts[content.setup.theme.font])

    def _own(self, records: Mapping[Id, T]) -> dict[Id, T]:
        return {full: record for full, record in records.items() if owner(full) == self._pack}

    def _canvas(self, width: int, height: int) -> Canvas:
        canvas = Canvas(self._content, self._metrics)
        canvas.width, canvas.height = width, height
        return canvas

    def _scene(self, board: Board, actors: list[Actor], palette: Id | None = None) -> Image.Image:
        canvas = self._canvas(
            *(min(side, LARGEST_MAP) * self._content.setup.tile_size for side in (board.width, board.height))
        )
        ground = Ground(board, canvas.tile_size, repainter_of=lambda _: self._content.repainter(palette))
        draw_scenery(canvas, self._content, ground, actors, 0, (0, 0))
        return paint(canvas)

    def _map(self, full: Id, board: Board, palette: Id | None = None) -> Image.Image:
        content, actors = self._content, []
        for spec in content.entities[full].values():
            if spec.tile and (picture := next(spec.variants("picture"), None)):
                creature = fixed_look(content, picture.creature, picture.spec)
                appearance = Appearance(picture.look, creature, picture.terrain)
                actors.append(Actor(*spec.tile, spec.facing, 0, 0, appearance, False))
        return self._scene(board, actors, palette or content.maps[full].palette)

    def _terrain(self, full: Id) -> Image.Image:
        """A patch of ground, or a prop, on what lies under it."""
        terrains = self._content.terrains
        terrain, under = terrains[full], terrains[full].under or full
        if not terrain.sprites:
            cells = [[full if mark == "#" else under for mark in row] for row in _PATCH]
            return self._scene(Board(cells, terrains, "wild"), [])
        size, side = terrain.sprites[0].size, terrain.sprites[0].tile_size
        across, down = -(-size[0] // terrain.frames // side), -(-size[1] // side)
        width, height = len(terrain.footprint[0]), len(terrain.footprint)
        margin, rows = max(0, across - width + 1) // 2, max(down, height) + 1
        board = Board([[under] * (width + 2 * margin) for _ in range(rows)], terrains, "wild")
        board.add_prop(Tile(margin, rows - height), full)
        return self._scene(board, [])

    def _backdrop(self, full: Id) -> Image.Image:
        return self._content.backdrops[full].image.image

    def _strips(self) -> Iterator[tuple[str, Image.Image]]:
        """The pack's animations, and those that its types use, each in that type's style."""
        content = self._content
        lasting = (*content.statuses.values(), *content.fields.values())
        loops = {each.animation for each in lasting} | {each.weather for each in content.maps.values()}  # type: ignore[attr-defined]
        loops |= {each.aura for each in content.transformations.values()}
        for full in self._own(content.animations):
            yield bare(full), strip(content, self._metrics, full, None, full in loops)
        for name, kind in self._own(content.types).items():
            for full in kind.animations.values():
                yield f"{bare(name)} {bare(full)}", strip(content, self._metrics, full, kind, False)

    def all(self) -> Iterator[tuple[str, Image.Image]]:
        content = self._content
        creatures = {bare(full): each for full, each in self._own(content.creatures).items() if each.sprite}
        views = [
            (
                name,
                side_by_side([view.image for view in (each.sprite, each.back, each.icon) if view] + _ways(each.walk)),
            )
            for name, each in creatures.items()
        ]
        icons = {**self._own(content.items), **self._own(content.badges), **self._own(content.types)}
        groups = {
            "creatures": [(name, each.sprite.image) for name, each in creatures.items() if each.sprite],
            **{
                f"creature_views_{first // PAGE + 1}": views[first : first + PAGE]
                for first in range(0, len(views), PAGE)
            },
            "tiles": [(bare(full), self._terrain(full)) for full in self._own(content.terrains)],
            "people": [(bare(full), each.image.image) for full, each in self._own(content.looks).items()],
            "figures": [
                (bare(full), each.battle.image) for full, each in self._own(content.looks).items() if each.battle
            ],
            "portraits": [
                (bare(full), side_by_side([mood.image for mood in each.portraits.values()], 2))
                for full, each in self._own(content.looks).items()
                if each.portraits
            ],
            "icons": [(bare(full), each.icon.image) for full, each in icons.items() if each.icon],  # type: ignore[attr-defined]
            "animations": list(self._strips()),
            "backdrops": [(bare(full), self._backdrop(full)) for full in self._own(content.backdrops)],
        }
        yield from ((name, contact_sheet(pictures)) for name, pictures in groups.items() if pictures)
        for full in self._own(content.maps):
            board = content.boards[full]
            yield f"maps/{bare(full)}", self._map(full, board)
            for index, change in enumerate(board.changes):
                active = (board.changes.index(change.state), index) if change.state else (index,)
                yield f"maps/{bare(full)}-{bare(change.name)}", self._map(full, board.variant(active))
            for palette in dict.fromkeys(filter(None, (own.get("palette") for _, own in board.overrides))):
                yield f"maps/{bare(full)}-palette-{bare(palette)}", self._map(full, board, palette)


def _ways(walk: Picture | None) -> list[Image.Image]:
    if not walk:
        return []
    width, height = walk.image.width, walk.image.height // 4
    return [walk.image.crop((0, row * height, width, (row + 1) * height)) for row in (0, 3)]
