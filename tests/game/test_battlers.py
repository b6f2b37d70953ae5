"""Creatures' pictures as makers own them: of any size, enlarged, in strips or animated."""

from io import BytesIO

import pytest
from PIL import Image

from tallgrass.game.loading import ContentError
from tallgrass.model.media.creature_pictures import Recolour
from tallgrass.model.media.recolouring import recoloured
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.fitting import fitted
from tests.game.show import Show
from tests.games import with_pack

COLOURS = [(250, 10, 10, 255), (10, 250, 10, 255), (10, 10, 250, 255)]
INK = (20, 20, 20, 255)


def blob(side, colour, margin=8, width=None):
    """Odd-sized stripes, so that it is no enlargement of a smaller picture."""
    image = Image.new("RGBA", (width or side, side))
    image.paste(colour, (margin, margin, image.width - margin, side - margin))
    for row in range(margin, side - margin, 7):
        image.paste(INK, (margin, row, image.width - margin, row + 1))
    return image


def saved(first, *rest, kind="PNG", **options):
    first.save(file := BytesIO(), kind, save_all=bool(rest), append_images=rest, **options)
    return file.getvalue()


def strip(frames):
    image = Image.new("RGBA", (frames[0].width * len(frames), frames[0].height))
    for index, frame in enumerate(frames):
        image.paste(frame, (index * frame.width, 0))
    return saved(image)


FRAMES = [blob(48, colour) for colour in COLOURS]
FILES = {
    "a.gif": saved(*FRAMES, kind="GIF", duration=[40, 0, 200], disposal=2),
    "b.png": saved(blob(48, INK), *FRAMES, duration=[40, 100, 200], default_image=True),
    "c.png": strip(FRAMES),
    "d_strip3.png": strip([blob(48, colour, width=30) for colour in COLOURS]),
    "film.png": strip(FRAMES * 30),
    "snake.png": saved(blob(32, COLOURS[0], width=64)),
    "doubled.png": saved(blob(80, COLOURS[0], 15).resize((160, 160), Image.Resampling.NEAREST)),
    "huge.png": saved(blob(301, COLOURS[0])),
}


def creatures(folder, files):
    records = "".join(f"  c{at}: {{like: thimbit, sprite: {name}}}\n" for at, name in enumerate(files))
    return with_pack(folder, {"a.yaml": f"creatures:\n{records}", **files})


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return creatures(tmp_path_factory.mktemp("battlers"), FILES)


def sprite(content, name):
    return content.creatures[f"trial:c{list(FILES).index(name)}"].sprite


@pytest.mark.parametrize(
    ("name", "times"),
    [("a.gif", (39, 139, 339)), ("b.png", (0, 40, 140)), ("c.png", (0, 250, 500)), ("d_strip3.png", (750, 499, 749))],
)
def test_each_frame_shows_at_its_time(content, name, times):
    shown = fitted(sprite(content, name), 64)
    assert [shown.at(time).image.getpixel((12, 12)) for time in times] == COLOURS
    assert shown.at(0).image.getpixel((0, 0))[3] == 0


def test_a_strip_may_be_wider_than_other_pictures_and_a_long_creature_is_no_strip(content):
    assert (len(sprite(content, "film.png").delays), sprite(content, "film.png").size) == (90, (48, 48))
    assert fitted(snake := sprite(content, "snake.png"), 64).frames == (snake,)


def test_every_frame_is_recoloured(content):
    swapped = recoloured(sprite(content, "a.gif"), Recolour(colours={"0a0afa": "ffffff"}))
    assert fitted(swapped, 64).at(300).image.getpixel((12, 12)) == (255, 255, 255, 255)


@pytest.mark.parametrize(("room", "scale"), [(64, 1), (92, 1), (163, 2)])
def test_enlarged_pixel_art_loses_no_pixel_and_stands_on_its_feet(content, room, scale):
    shown = fitted(sprite(content, "doubled.png"), room)
    expected = blob(50, COLOURS[0], 0).resize((50 * scale,) * 2, Image.Resampling.NEAREST)
    assert (shown.at(0).image.tobytes(), shown.below) == (expected.tobytes(), 0)


def test_what_must_shrink_keeps_its_own_colours(content):
    image = fitted(sprite(content, "huge.png"), 64).at(0).image
    assert image.size == (64, 64) and {colour for _, colour in image.getcolors()} <= {COLOURS[0], INK}


@pytest.mark.parametrize(("calm", "seen"), [(False, 3), (True, 1)])
def test_a_battle_animates_it_unless_motion_is_reduced(content, home, calm, seen):
    game, found = Show(content, home, "thimbit", "trial:c2", reduced_motion=calm).game, set()
    for _ in range(3):
        game.advance(13)
        found |= {(*colour, 255) for _, colour in paint(game.view()).getcolors(1 << 20)} & set(COLOURS)
    assert len(found) == seen


def test_a_picture_that_cannot_work_is_an_error_at_its_line(tmp_path):
    noise = [Image.effect_noise((48, 48), 60) for _ in range(3)]
    gif = FILES["a.gif"]
    # Where the second frame's place and size are.
    second = gif.index(b",", gif.index(b"!\xf9", gif.index(b"!\xf9") + 1) + 8)
    files = {
        "a_strip5.png": strip(FRAMES),
        "b.gif": saved(*noise, kind="GIF")[:-900],
        "c.png": saved(blob(64, INK, width=3001)),
        "d.png": strip([blob(20, INK)] * 300),
        "e.gif": gif[: second + 3],
        "f.gif": gif[: second + 1] + b"\x40" + gif[second + 2 :],
    }
    with pytest.raises(ContentError) as refused:
        creatures(tmp_path, files)
    found = {each.place.line: each.message for each in refused.value.outcome.problems if each.severity == "error"}
    causes = "into the 5 frames", "truncated", "not a strip", "over 256 frames", "2 is damaged", "2 is not the size"
    for line, words in enumerate(causes, 2):
        assert words in found[line]


def test_a_recoloured_picture_is_not_made_again_for_each_frame(content):
    changed = []
    picture = sprite(content, "snake.png").altered(lambda image: changed.append(image) or image)
    assert picture.image == picture.image and len(changed) == 1


def test_zoom_enlarges_only_what_would_be_drawn_as_it_is(content):
    small, large = sprite(content, "a.gif"), sprite(content, "doubled.png")
    left, top, right, bottom = small.image.getbbox()
    assert fitted(small, 160, 2).at(0).size == (2 * (right - left), 2 * (bottom - top))
    assert fitted(small, max(small.size), 2).at(0).size == (right - left, bottom - top)
    assert fitted(large, 163, 2).at(0).size == fitted(large, 163).at(0).size
