"""Text with no quotes is read as it was typed, and where that is in doubt a message says why."""

import pytest

from tallgrass.game.loading import check
from tallgrass.tools.art import bake
from tallgrass.tools.art.files import read_png
from tests.games import write_pack

MAP = "maps:\n  m:\n    name: M\n    legend: {g: grass}\n    grid: g\n    npcs:\n      a:\n        at: [0, 0]\n"
NAMES = {
    "Potion #2": "Potion #2",
    "Potion #2  # cheap": "Potion #2",
    "Potion #2 # cheap": "Potion #2",
    "We are #1 and #2!": "We are #1 and #2!",
    "#1 Fan": "#1 Fan",
    "Potion  # cheap": "Potion",
    "Potion # 50 coins": "Potion",
    "C# Major": "C# Major",
    "!Bang": "!Bang",
    "!!! Wow": "!!! Wow",
    "! Danger": "! Danger",
    "&Co Shop": "&Co Shop",
    "!!str 12": "12",
    "No": "No",
    "007": "007",
    "1.10": "1.10",
}


def test_text_comes_out_as_it_was_typed(tmp_path):
    items = "".join(f"  i{index}:\n    name: {name}\n    price: 5 #1 choice\n" for index, name in enumerate(NAMES))
    files = {
        "a.yaml": f"items:\n{items}  j:\n    name: &shared Bun\n    description: *shared\n",
        "b.yaml": "items:\n  k: {name: Potion #3, price: 5}  #1 choice\ntypes:\n  t: {name: T, colour: #00ff00}\n",
        "c.yaml": "types:\n  u:\n    name: U\n    colour: #ff0000  # red\n",
        "d.yaml": f"{MAP}        dialogue:\n          - We are #1\n          - #2 is close\n",
        "e.story": 'script s:\n    say "We are #1 at C:\\games"  # boast\n',
    }
    outcome = check(mods=[write_pack(tmp_path, files)])
    assert outcome.problems == []
    content = outcome.content
    names = [item.name for full, item in content.items.items() if full.startswith("trial:")]
    assert names == [*NAMES.values(), "Bun", "Potion #3"]
    assert [content.types[f"trial:{name}"].colour for name in "tu"] == [(0, 255, 0), (255, 0, 0)]
    assert content.maps["trial:m"].npcs["trial:a"].dialogue == ["We are #1", "#2 is close"]
    assert content.scripts["trial:s"].instructions[0]["text"] == "We are #1 at C:\\games"


def test_art_may_write_a_hash_before_a_colour_and_as_a_pixel(tmp_path):
    pack = write_pack(tmp_path, {"a.art": "colours\n  #=#ff0000\ngrid dot\n  # Two rows.\n  #.\n  .#\n"})
    assert bake(pack).problems == []
    assert [bool(alpha) for alpha in read_png(pack / "dot.png").getchannel("A").tobytes()] == [1, 0, 0, 1]


def test_optional_text_may_be_left_blank(tmp_path):
    content = check(mods=[write_pack(tmp_path, "items:\n  a:\n    name: A\n    description:\n")]).content
    assert content.items["trial:a"].description == ""


def test_a_tiled_file_that_cannot_be_read_is_one_error(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": "maps: {m: {tiled: m.tmx}}", "m.tmx": "<map"})
    assert len(check(mods=[pack]).problems) == 1


@pytest.mark.parametrize(
    ("dialogue", "cause", "place"),
    [
        ("Follow #tallgrass", "' #' starts a comment", (9, 26)),
        ("Room # 5", "' #' starts a comment", (9, 24)),
        ("Press the # key to call.", "' #' starts a comment", (9, 29)),
        ("[Hello, friend]", "a comma ends the text", (9, 27)),
        ("\n          - Hello\n            - Goodbye", "indented too far", (11, 13)),
    ],
)
def test_text_that_is_in_doubt_gets_a_warning(tmp_path, dialogue, cause, place):
    [problem] = check(mods=[write_pack(tmp_path, f"{MAP}        dialogue: {dialogue}\n")]).problems
    assert (problem.severity, cause in problem.message, problem.place[1:]) == ("warning", True, place)


@pytest.mark.parametrize(
    "text",
    [
        "patch: {trainers: {bram: {team: {lead: {nature: bold}}}}}",
        "patch: {creatures: {sootlet: {type: [fire, hot]}}}",
        f"{MAP}        dialogue: Hi\n        description: A man\n",
        f"{MAP}        move: flounder\n",
        "move: {a: {colour: red}}",
    ],
)
def test_a_guessed_key_is_one_error(tmp_path, text):
    assert [problem.code for problem in check(mods=[write_pack(tmp_path, text)]).problems] == ["unknown-key"]


@pytest.mark.parametrize(
    "forms",
    [
        ["We are|#1 in town", "We are|truly #1", "#1 in|town", "|We are|#1"],
        ["We are #1|in town", "We are|truly #1|in town", "We are|#1 in|town", "|We are #1|in town", "We are|#1 too"],
    ],
    ids=["valid YAML", "invalid YAML"],
)
def test_a_number_sign_is_text_on_any_line_of_a_text(tmp_path, forms):
    written = [each.replace("|", "\n      ") for each in forms]
    items = "".join(f"  i{at}: #1 choice\n    name: {each}\n    #2 a comment\n" for at, each in enumerate(written))
    outcome = check(mods=[write_pack(tmp_path, f"items:\n{items}")])
    assert outcome.problems == []
    names = [item.name for full, item in outcome.content.items.items() if full.startswith("trial:")]
    assert names == [each.replace("|", " ").strip() for each in forms]
