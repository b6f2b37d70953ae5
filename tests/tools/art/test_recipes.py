import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tallgrass.grid.autotile import shape_index
from tallgrass.grid.edge_sheets import edge_region
from tallgrass.model.fields import Picture
from tallgrass.packs.checks.stale_art import recipes_of
from tallgrass.tools.art.recipes import render_file

MANUAL = (Path(__file__).parents[3] / "docs/art.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```art\n(.*?)```", MANUAL, re.DOTALL)
LETTERS = {(255, 0, 0, 255): "r", (0, 0, 255, 255): "b", (255, 255, 255, 255): "X", (0, 0, 0, 0): "."}


def draw(text: str) -> Image.Image:
    images, problems = render_file(f"colours r=ff0000 b=0000ff\n{text}", "a.art")
    assert problems == []
    return images["it"]


def spell(image: Image.Image) -> list[str]:
    pixels: list[list[object]] = [[image.getpixel((x, y)) for x in range(image.width)] for y in range(image.height)]
    return ["".join(LETTERS.get(pixel, "?") for pixel in row if isinstance(pixel, tuple)) for row in pixels]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("grid it\n r.\n b r", ["r.", "br"]),
        ("grid it mirrored\n rb", ["rbbr"]),
        ("Colours R=0000ff\n #=r\nGRID it Mirrored\n #R", ["rbbr"]),
        ("Picture it 3X1\n Rect r 0,0 2x1\n FILL b On=.", ["rrb"]),
        ("grid it outlined\n .r..", ["?r?."]),
        ("picture it 3x1\n fill r\n rect . 1,0 1x1", ["r.r"]),
        ("picture it 3x1\n rect r 0,0 2x1\n fill b inside", ["bb."]),
        ("picture it 3x1\n rect r 0,0 2x1\n fill b on=.", ["rrb"]),
        ("picture it 4x1\n rect r 1,0 1x1\n outline colour=b", ["brb."]),
        ("picture it 4x4\n oval r 0,0 4x4", [".rr.", "rrrr", "rrrr", ".rr."]),
        ("picture it 3x2\n polygon r 0,0 3.5,0 0,2", ["rrr", "r.."]),
        ("picture it 2x2\n stroke r 0,0 1,1", ["r.", ".r"]),
        ("grid _a\n rb\npicture it 4x1\n stamp _a -1,0 2,0 90,90 flipped", ["r.br"]),
        ("grid _a\n rb\npicture it 4x1\n tile _a 1,0 3x1", [".rbr"]),
        ("font it 1x1\n glyphs a=b\n X . X", ["X.X"]),
        ("colours (r)=r\npicture it 2x1\n rect r 0,0 1x1\n fill b on=(r)", ["b."]),
        ("font it 1x4\n glyphs o top=3\n X\n accents ó\n X\n accented ó", list("...X.X.X")),
    ],
)
def test_a_block_draws_these_pixels(text: str, rows: list[str]) -> None:
    assert spell(draw(text)) == rows


def test_a_swap_carries_the_shades_along() -> None:
    assert draw("picture it 1x1\n fill r-2\n swap r b").tobytes() == draw("picture it 1x1\n fill b-2").tobytes()


def test_a_ramp_recolours_a_range_of_hues_by_brightness_and_keeps_alpha_and_greys() -> None:
    start = "colours g=00ff0080 k=808080\ngrid _it\n rgbk.\npicture it 5x1\n stamp _it 0,0\n ramp 000000 ff0000"
    red, green, blue, grey, clear = (draw(f"{start} from=60 to=180").getpixel((x, 0)) for x in range(5))
    assert (green, grey, clear) == ((150, 0, 0, 128), (128, 128, 128, 255), (0, 0, 0, 0))
    assert (red, blue) == ((255, 0, 0, 255), (0, 0, 255, 255))
    through_zero = [draw(f"{start} from=200 to=20").getpixel((x, 0)) for x in range(4)]
    assert through_zero == [(76, 0, 0, 255), (0, 255, 0, 128), (29, 0, 0, 255), grey]


def test_a_walker_faces_right_by_flipping_and_dips_on_each_step() -> None:
    rows = spell(draw("grid _head\n rr rb bb\nwalker it 2x2\n views _head 0"))
    assert rows[::2] == ["rr..rr..", "rb..rb..", "br..br..", "bb..bb.."]
    assert rows[1] == "..rr..rr"


def test_ground_has_a_rim_only_where_its_neighbour_differs() -> None:
    left = 16 * shape_index(lambda dx, dy: dy >= 0)
    sheet = draw("edges it inset=2 round=4\n fill r\n rim b 1")
    assert spell(sheet.crop((left, 0, left + 16, 16))) == [mark * 16 for mark in "..b" + "r" * 13]


@pytest.mark.parametrize(("side", "size"), [(32, (1504, 64)), (48, (576, 384))])
def test_ground_is_baked_for_any_tile_and_folded_if_it_would_be_too_wide(side: int, size: tuple[int, int]) -> None:
    sheet = draw(f"edges it tile={side} rows=2 inset=2\n fill r\n rim b 1")
    left, top, _, _ = edge_region(Picture("", None, sheet, tile_size=side), shape_index(lambda dx, dy: dy >= 0), 1)
    assert sheet.size == size
    assert spell(sheet.crop((left, top, left + side, top + side))) == [mark * side for mark in "..b".ljust(side, "r")]


def test_parts_are_not_written() -> None:
    assert list(render_file("picture _part 1x1\npicture whole 1x1", "a.art")[0]) == ["whole"]


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("gird a\n .\npicture b 1x1\n stamp a 0,0", 1, 1, "Did you mean 'grid'?"),
        ("grid ../a\n .", 1, 6, "letters, digits"),
        ("grid a", 1, 1, "no rows"),
        ("grid a\n  .q\npicture b 1x1\n stamp a 0,0", 2, 4, "'q' has no colour"),
        ("grid a\n  ..\n  .", 3, 3, "the first is 2"),
        ("grid a\n .\ngrid a\n .", 3, 6, "already"),
        ("colours r=red g=00ff00\ngrid a\n rg", 1, 11, "not a colour"),
        ("picture a 5000x5", 1, 11, "1024x1024"),
        ("picture a 4x4\n rect ff0000 1,1", 2, 17, "expected a size"),
        ("picture a 4x4\n rect ff0000 1,1 2x2 rund=1", 2, 22, "Did you mean 'round='?"),
        ("picture a 4x4\n rect ff0000 1,1 2x2 round=1 Round=2", 2, 30, "given twice"),
        ("picture a 4x4\n rect ff0000 1,1 2x2 round=1.5", 2, 28, "not a whole number"),
        ("picture a 4x4\n fill ff0000 inside=yes", 2, 14, "takes no value"),
        ("picture a 4x4\n blades ff0000 0,0 4x4 count=99999", 2, 30, "1 to 2000"),
        ("picture a 4x4\n stamp a 0,0", 2, 8, "no picture 'a'"),
        ("picture _t 4x4\nedges a\n texture _t", 3, 2, "16x16"),
        ("picture _t 4x4\nwalker a 2x2\n views _t 0", 3, 2, "three views take 6"),
        ("font a 2x2\n glyphs ab\n X", 3, 2, "1 glyphs for 2"),
        ("font a 2x2\n glyphs a\n XXX", 2, 9, "does not fit"),
        ("font a 2x2\n accented é", 2, 11, "needs 'e'"),
    ],
)
def test_one_mistake_is_one_problem_at_its_place(text: str, line: int, column: int, words: str) -> None:
    images, [problem] = render_file(text, "a.art")
    assert images == {}
    assert (problem.code, problem.place) == ("bad-art", ("a.art", line, column))
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_in_the_manual_bake(example: str) -> None:
    images, problems = render_file(example, "a.art")
    assert images
    assert problems == []


SCENE = """picture _a 6x3
 hills 00ff00 2 height=2 span=4
 blades 00ff00 0,3 6x1 count=2 height=3
 foliage 00ff00 0,0 6x3 tuft=2
 polygon 00ff00 0,0 2,2 0,2 curved
 stroke 00ff00 0,0 2,2 width=2 curved
picture _b 6x3
 scatter _a 0,0 3x3 count=2
walker b 2x4
 poses _a 1
 views _b 0
"""
PIECES = re.split(r"([\s=]+)", "".join([*EXAMPLES, SCENE]))
ODD_PIECES = ["", "\n", "\n ", "0", "-1024", "1024", "1x1", "0x0", "-9999,9999", "0,0", "=", ".", "é", "\0", "٣"]


@settings(max_examples=150, deadline=None)
@given(st.dictionaries(st.integers(0, len(PIECES) - 1), st.sampled_from(PIECES + ODD_PIECES * 20), max_size=4))
def test_a_damaged_source_gives_problems_and_never_raises(edits: dict[int, str]) -> None:
    images, problems = render_file("".join(edits.get(at, piece) for at, piece in enumerate(PIECES)), "a.art")
    assert not (images and problems)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("picture a 1024x1024\n foliage 00ff00 0,0 1024x1024", 2, "300,000,000 pixels of drawing"),
        ("picture _a 1024x1024\npicture b 1024x1024\n scatter _a 0,0 9x9 count=2000", 3, "of drawing"),
        ("picture _a 1024x1024\npicture b 1024x1024\n stamp _a" + " 0,0" * 300, 3, "of drawing"),
        ("picture a 1024x1024\n polygon 00ff00" + " 0,0 900,900" * 500 + " curved", 2, "of drawing"),
        ("picture a 1024x1024\n stroke 00ff00" + " 0,0 999,999" * 200, 2, "of drawing"),
        ("".join(f"picture a{n} 1024x1024\n" for n in range(99)), 8, "8,000,000 pixels in all"),
        ("".join(f"picture a{n} 1x1\n" for n in range(1100)), 1001, "1,000 pictures"),
        ("#" * 200_001, 1, "200,000 characters"),
    ],
    ids=range(8),
)
def test_a_file_that_would_cost_too_much_is_refused_once(text: str, line: int, words: str) -> None:
    images, [problem] = render_file(f"{text}\nnonsense", "a.art")
    assert (images, problem.place.line) == ({}, line)
    assert words in problem.message


def test_cheap_steps_add_up_across_blocks(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("tallgrass.tools.art.budget.WORK", 1_000_000)
    for block in (
        "edges e{}\n rim ff0000 2\n",
        "walker w{} 128x128\n swap ff0000 .\n",
        "picture p{} 700x700\n fill .\n",
    ):
        assert render_file(block.format(0), "a.art")[1] == []
        _, [problem] = render_file("".join(map(block.format, range(5))), "a.art")
        assert "of drawing" in problem.message


def test_reading_stops_after_twenty_mistakes() -> None:
    assert len(render_file("nonsense\n" * 50, "a.art")[1]) == 20


def test_a_block_in_capitals_is_known_to_make_its_picture():
    assert recipes_of({"a.art": "GRID Dot\n ."})["a.art"].pictures == ["Dot.png"]
