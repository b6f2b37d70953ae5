"""Art and audio as makers own them, and the mistakes that they make in naming them."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tallgrass.game.loading import check
from tallgrass.model.files import missing_file_hint
from tallgrass.model.media.walkers import creature_sheet
from tallgrass.packs.link.speakers import Speakers
from tallgrass.tools.painter import png_of
from tests.games import with_pack, write_pack
from tests.music.test_recordings import SWEEP, encoded, with_comments


def sheet(columns, rows, background=(0, 0, 0, 0)):
    image = Image.new("RGBA", (32 * columns, 32 * rows), background)
    for x in range(columns):
        for y in range(rows):
            image.paste("red", (32 * x + 6, 32 * y + 2, 32 * x + 26, 32 * y + 30))
    return image


def saved(image, kind):
    image.save(file := BytesIO(), kind)
    return file.getvalue()


ONE, FLAC = png_of(sheet(1, 1)), encoded(SWEEP, "FLAC")


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    files = {
        "a.yaml": """
            creatures: {elk: {like: russetuft, sprite: elk.gif}}
            looks: {ada: {image: Ada.PNG}}
            speakers: {dr_oneil_ray: ada}
            tracks: {song: song.flac}
        """,
        "elk.gif": saved(sheet(1, 1), "GIF"),
        "elk_icon.png": ONE,
        "ELK_Back.PNG": ONE,
        "elk_walk.png": png_of(sheet(3, 4)),
        "Ada.PNG": png_of(sheet(4, 4)),
        "ada_battle.bmp": saved(sheet(1, 1), "BMP"),
        "ada_portrait_usual.png": ONE,
        "Ada_Portrait_Happy.webp": saved(sheet(1, 1), "WEBP"),
        "ada_portrait_notes.txt": "",
        "song.flac": FLAC,
    }
    return with_pack(tmp_path_factory.mktemp("owned"), files, "big_tiles")


def test_pictures_beside_a_named_one_are_found_in_any_case_and_format(content):
    elk, ada = content.creatures["trial:elk"], content.looks["trial:ada"]
    assert (elk.icon.text, elk.back.text, ada.battle.text) == ("elk_icon.png", "ELK_Back.PNG", "ada_battle.bmp")
    assert [each.text for each in ada.portraits.values()] == ["ada_portrait_usual.png", "Ada_Portrait_Happy.webp"]


def test_a_creature_walks_from_a_sheet_of_three_columns(content):
    assert creature_sheet(content.creatures["trial:elk"].walk).frame("left") == (32, 32, 32, 32)


def test_a_speakers_id_leaves_out_the_punctuation_of_their_name(content):
    speakers = Speakers(content, "trial")
    assert [speakers.look_of(each) for each in ("Dr. O'Neil-Ray", "Dr. O'Neil-Ray?")] == ["trial:ada", None]


def test_a_track_may_be_just_its_file(content):
    assert content.tracks["trial:song"].file.seconds == 1


RECORDS = """
looks:
  crowd: {image: crowd.png}
  statue: {image: one.png}
  keyed: {image: keyed.png}
  fine: {image: fine.png}
creatures:
  elk: {like: russetuft, sprite: one.png}
terrains:
  dim: {sprites: [one.png], lit: {ff0001: ffffff}}
  bright: {sprites: [one.png], lit: {ff0000: ffffff}}
  redrawn: {like: lamp, sprites: [one.png]}
tracks:
  late: {file: late.flac}
  timed: {file: timed.flac}
  mended: {file: late.flac, loop_start: 0.5}
  counted: {file: tagged.flac, loop_start: 12000}
  crossed: {file: tagged.flac, loop_start: 0.75}
tints:
  murk: {colour: "206040", strength: 40}
menu_entries:
  team: {name: Team, screen: team}
screens:
  team:
    title: Team
    rows:
      all: {each: party, name: "{creature}"}
      more: {name: More, screen: levels}
  levels:
    title: Levels
    rows:
      one: {name: Level, value: "{creature.level}"}
patch:
  maps:
    yard: {music: late.flac}
"""
STORY = """
script scene:
    show picture art/dawn.png
    show picture "dusk.jpg" over 2
    show dawn
    weather none
    say "Zoé" happy "Hello."
    shake over 1s
"""
EXPECTED = [
    ("crowd.png", "warning", "has 12 frames in a row"),
    ("statue:", "warning", "looks like one figure"),
    ("keyed.png", "warning", "background (ff00ff)"),
    ("sprite: one", "warning", "'one_icon.png' is not an image that can be read, so it is left out"),
    ("ff0001", "warning", "nothing shines"),
    ("late:", "warning", "LOOPSTART tag is 99999"),
    ("timed:", "warning", "LOOPSTART tag is not a whole number"),
    ("counted:", "error", "counts seconds and not samples"),
    ("crossed:", "error", "give 'loop_end'"),
    ("murk:", "error", "write 0.4"),
    ("creature.level", "warning", "'each: party'"),
    ("yard:", "error", "'my_id: late.flac' under 'tracks:'"),
    ("art/dawn", "error", "'my_id: art/dawn.png' under 'pictures:'"),
    ("dusk.jpg", "error", "'my_id: dusk.jpg'"),
    ("show dawn", "error", "show picture"),
    ("weather none", "error", "'weather stop'"),
    ("Zoé", "error", 'names: "Zoé"'),
    ("1s", "error", "no unit"),
]


def test_each_mistake_is_explained_at_its_line_and_nothing_else_is_reported(tmp_path):
    files = {
        "a.yaml": RECORDS,
        "a.story": STORY,
        "crowd.png": png_of(sheet(12, 8)),
        "fine.png": png_of(sheet(4, 4)),
        "keyed.png": png_of(sheet(4, 4, "magenta").convert("RGB")),
        "one.png": ONE,
        "one_icon.png": b"",
        "late.flac": with_comments(FLAC, b"LOOPSTART=99999"),
        "timed.flac": with_comments(FLAC, b"LOOPSTART=0.5"),
        "tagged.flac": with_comments(FLAC, b"LOOPEND=24000"),
    }
    problems = check("big_tiles", [write_pack(tmp_path, files, "big_tiles")]).problems
    found = [(line_of(each.place), each.severity, f"{each.message} {each.hint}") for each in problems]
    for written, severity, words in EXPECTED:
        assert any(written in line and severity == own and words in text for line, own, text in found), written
    assert len(found) == len(EXPECTED), found


def line_of(place):
    return Path(place.file).read_text("utf-8").splitlines()[place.line - 1]


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("art/ELK.png", "Did you mean 'art/elk.png'? Letter case matters"),
        ("dawn.jpg", "Did you mean 'Graphics/Pictures/Chapter One/dawn.png'?"),
        ("art/mo.png", "Run 'tallgrass art' on the pack to draw it from 'art/mo.person'. That file needs the line"),
        ("art/owl.png", "Run 'tallgrass art'"),
        ("art/elk.mp3", "Did you mean 'art/elk.ogg'?"),
    ],
)
def test_a_missing_file_is_looked_for(name, hint):
    names = ["Graphics/Pictures/Chapter One/dawn.png", "art/elk.ogg", "art/elk.png", "art/mo.person", "art/owl.model"]
    assert missing_file_hint(name, names).startswith(hint)
