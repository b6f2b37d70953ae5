"""A picture of a size that cannot work is refused with its place, and a size that would."""

import pytest
from PIL import Image

from tallgrass.game.loading import check
from tallgrass.tools.painter import png_of
from tests.games import write_pack
from tests.packs.tiled_maps import text_at

RECORDS = """
terrains:
  ragged: {tiles: 40x30.png}
  coarse: {edges: 1504x32.png}
  folded: {edges: 192x64.png}
  flicker: {sprites: [48x16.png, 40x30.png], frames: 3}
  spire: {sprites: [16x600.png]}
looks:
  uneven: {image: 130x190.png}
  narrow: {image: three.png}
  fine: {image: three.png, columns: 3}
fonts:
  short: {image: 40x30.png, characters: [abcdefgh]}
animations:
  puff: {particles: {dust: {image: 130x190.png, frames: 4}}}
patch:
  creatures:
    russetuft: {walk: 40x30.png}
  types:
    fruit: {icon: 48x16.png}
"""


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    sizes = [(40, 30), (1504, 32), (192, 64), (48, 16), (16, 600), (130, 190)]
    files = {f"{width}x{height}.png": png_of(Image.new("RGBA", (width, height), "red")) for width, height in sizes}
    three = Image.new("RGBA", (96, 128))
    for column in range(3):
        three.paste("red", (32 * column + 4, 0, 32 * column + 28, 128))
    manifest = "id: trial\nname: Trial\nversion: 1.0.0\nart_tile_size: 16\nrequires: {big_tiles: '*'}\n"
    files |= {"three.png": png_of(three), "records.yaml": RECORDS, "pack.yaml": manifest}
    return check("big_tiles", [write_pack(tmp_path_factory.mktemp("sizes"), files)]).problems


EXPECTED = [
    ("tiles: 40x30", "32×32 would"),
    ("edges: 1504x32", "752×32 would. If it is drawn for tiles of 32"),
    ("40x30.png], frames", "39×30 would"),
    ("16x600", "1024×512"),
    ("image: 130x190", "128×192 would"),
    ("image: three", "Add 'columns: 3'"),
    ("image: 40x30", "72×12 would"),
    ("dust:", "128×190 would"),
    ("walk: 40x30", "40×32 would"),
    ("icon: 48x16", "9×9"),
]


def test_each_misfit_is_reported_where_it_is_named(problems):
    assert len(problems) == len(EXPECTED)
    for problem, (written, hint) in zip(problems, EXPECTED, strict=True):
        assert text_at(problem.place).startswith(written) and hint in problem.hint
    assert [each.severity for each in problems] == ["error"] * 9 + ["warning"]


def test_art_that_cannot_be_scaled_evenly_is_a_warning(tmp_path):
    outcome = check("big_tiles", [write_pack(tmp_path, "patch: {game: {tile_size: 48}}", "big_tiles")])
    assert outcome.content and sorted(each.message for each in outcome.problems) == [
        "'grass' is drawn for tiles of 32 pixels and is scaled to 48, which makes its pixels uneven",
        "tiles of 32 pixels are scaled to 48, which makes their pixels uneven",
    ]
