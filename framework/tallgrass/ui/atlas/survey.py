"""The colours and the scenery of a map at a glance, read from its own art."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from PIL import Image

from tallgrass.grid.board import Board
from tallgrass.model.fields import Rgb
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.drawn import mixed

SAMPLES = 24
"""Along each side."""
GRASS, LEAVES = (132, 196, 104), (56, 132, 84)


class Survey(NamedTuple):
    ground: Rgb
    trees: Rgb
    """The colour of the commonest upright obstacle."""
    wooded: float
    wet: float
    """`wooded` and `wet` are shares of the map's tiles."""


def _average(image: Image.Image) -> Rgb:
    red, green, blue, _ = image.resize((1, 1), Image.Resampling.BOX).tobytes()
    return red, green, blue


def _ground_colour(board: Board, tile: Tile) -> Rgb:
    if board.painting and (layers := board.painting.layers(*tile, False)):
        return _average(layers[0].picture.part(layers[0].frames[0]))
    terrain = board.terrain(tile)
    terrain = board.terrains.get(terrain.under or "", terrain)
    return _average(picture.image) if (picture := terrain.tiles or terrain.edges) else GRASS


def survey(board: Board) -> Survey:
    steps = (range(0, side, max(1, side // SAMPLES)) for side in (board.width, board.height))
    tiles = [Tile(x, y) for x, y in product(*steps)]
    floor = {tile: board.cells[tile.y][tile.x] for tile in tiles if not board.solid(tile)}
    usual = max(counts := Counter(floor.values()), key=counts.__getitem__, default=None)
    ground = next((_ground_colour(board, tile) for tile, cell in floor.items() if cell == usual), GRASS)
    walls = [terrain for tile in tiles if (terrain := board.terrain(tile)).solid and not terrain.is_liquid]
    sprites = Counter(each.sprites[0] for each in walls if each.sprites).most_common(1)
    trees = _average(sprites[0][0].image) if sprites else mixed(ground, LEAVES, 0.7)
    wet = sum(board.terrain(tile).is_liquid for tile in tiles)
    return Survey(ground, trees, len(walls) / len(tiles), wet / len(tiles))
