import re
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from tallgrass.tools.art.clay import render_file
from tallgrass.tools.art.clay.read_patterns import PATTERNS
from tallgrass.tools.art.clay.read_solids import SOLIDS
from tallgrass.tools.art.clay.stamps import CLEAR, INKS, OWN_INKS, STOCK

MANUAL = (Path(__file__).parents[3] / "docs/models.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```model\n(.*?)```", MANUAL, re.DOTALL)[0]

START = "colour fur hex=c89868\ncolour dye hex=#2040f0\nview front yaw=0 pitch=0\npart body\n"
BALL = START + "ball colour=fur at=0,9,0 radius=9\n"
DYE = (0x20, 0x40, 0xF0)


@cache
def draw(text: str) -> dict[str, Image.Image]:
    images, problems = render_file(text, "pack/art/thing.model")
    assert problems == []
    return images


def box(image: Image.Image) -> tuple[int, int, int, int]:
    bounds = image.getbbox()
    assert bounds
    return bounds


def columns_of(image: Image.Image, colour: tuple[int, int, int]) -> list[int]:
    pixels = [(x, y) for x in range(image.width) for y in range(image.height)]
    return [x for x, y in pixels if image.getpixel((x, y)) == (*colour, 255)]


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        START + "ball colour=fur at=90,-90,90 radius=2",
        START + "ball colour=fur at=0,0,0 radius=64\npose scale=4",
        START + "box colour=fur at=0,0,0 size=64,3,3\npose scale=3",
        START + "drum colour=fur from=0,0,0 to=0,90,0 radius=(9 0.3)",
        START + "crystal colour=fur from=0,0,0 to=0,0,20 radius=5 sides=3",
        START + "limb colour=fur path=(0,0,0 0,0,0) radius=4 flatten=y",
        START + "fluff colour=fur at=0,0,0 radius=5 tufts=1 tuft_radius=3",
        START + "plate colour=fur outline=(0,0,0 20,0,0 20,0,0 0,20,0)",
    ],
)
def test_sprites_have_their_sizes_and_stand_centred_on_the_baseline(text: str) -> None:
    images = draw(text)
    sizes = {name: image.size for name, image in images.items()}
    assert sizes == {"thing": (64, 64), "thing_back": (96, 96), "thing_icon": (32, 32), "thing_walk": (32, 128)}
    for image in images.values():
        left, _, right, bottom = box(image)
        assert bottom == image.height - 4
        assert abs(left - (image.width - right)) <= 1
        assert set(image.getchannel("A").tobytes()) == {0, 255}


def test_a_giant_is_shrunk_rather_than_cut_off() -> None:
    images = draw(START + "ball colour=fur at=0,0,0 radius=64")
    for image in (
        images["thing"],
        images["thing_back"],
        images["thing_icon"],
        images["thing_walk"].crop((0, 0, 32, 32)),
    ):
        left, top, right, bottom = box(image)
        assert abs((right - left) - (bottom - top)) <= 2


def test_the_same_text_gives_the_same_pixels() -> None:
    again, _ = render_file(EXAMPLE, "thing.model")
    assert again == draw(EXAMPLE)


def test_the_front_faces_left_and_the_back_faces_right() -> None:
    images = draw(BALL.replace("yaw=0", "yaw=45") + "limb colour=dye path=(0,12,8 0,12,20) radius=3")
    assert max(columns_of(images["thing"], DYE)) < 36
    assert min(columns_of(images["thing_back"], DYE)) > 48


def test_mirrored_eyes_show_from_the_front_but_not_from_behind() -> None:
    images = draw(BALL + "eye bead at=4,10,8 mirror")
    columns = set(columns_of(images["thing"], INKS["k"]))
    assert columns
    assert columns == {63 - column for column in columns}
    assert columns_of(images["thing_back"], INKS["k"]) == []


def test_a_models_own_stamp_replaces_a_stock_one_and_takes_the_features_colour() -> None:
    images = draw(BALL + "stamp round rows=(ccc ccc)\neye round at=0,9,9 colour=dye")
    assert len(columns_of(images["thing"], DYE)) == 6


@pytest.mark.parametrize(
    "paint",
    [
        "ball at=0,9,9 radius=4",
        "stripes from=0,0,0 to=0,18,0 count=3",
        "spots at=0,9,0 radius=9 count=12 spot_radius=2",
        "dots from=0,4,0 to=0,14,0 rows=2 around=8 dot_radius=2",
    ],
)
def test_paint_changes_colour_but_not_shape(paint: str) -> None:
    painted = draw(f"{BALL}paint {paint} colour=dye")["thing"]
    assert columns_of(painted, DYE)
    assert painted.getchannel("A") == draw(BALL)["thing"].getchannel("A")


def test_paint_over_one_colour_leaves_the_others() -> None:
    assert draw(BALL + "paint ball at=0,9,9 radius=4 colour=dye over=dye") == draw(BALL)


def test_a_carving_makes_a_hole() -> None:
    image = draw(BALL + "carve drum from=0,9,-20 to=0,9,20 radius=4")["thing"]
    assert image.getchannel("A").getpixel((32, 50)) == 0


def test_a_part_follows_its_parents_pose_in_that_view_only() -> None:
    with_nose = BALL + "{}\npart nose on=body\nball colour=dye at=0,9,9 radius=3"
    still, turned = draw(with_nose.format("")), draw(with_nose.format("pose in=front turn=60"))
    assert min(columns_of(turned["thing"], DYE)) > max(columns_of(still["thing"], DYE))
    assert turned["thing_icon"] == still["thing_icon"]


def test_stock_stamps_are_rectangles_of_known_inks() -> None:
    for stamp in (stamp for styles in STOCK.values() for stamp in styles.values()):
        for rows in (stamp.rows, stamp.narrow, stamp.icon):
            assert len({len(row) for row in rows}) <= 1
            assert set("".join(rows)) <= {*INKS, *OWN_INKS, CLEAR}


def test_the_manual_names_every_shape_pattern_argument_and_style() -> None:
    words = {*SOLIDS, *PATTERNS, *STOCK}
    words.update(*((*kind.keys, *kind.trim_keys, *kind.flags) for kind in SOLIDS.values()))
    words.update(*(kind.keys for kind in PATTERNS.values()), *STOCK.values())
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()
