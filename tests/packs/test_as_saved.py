"""Files as editors, web pages and zip programs leave them either load, or are told what is wrong."""

import json
import unicodedata
import zipfile

import pytest

from tallgrass.game.loading import check, load
from tallgrass.tools.art import bake
from tests.games import with_pack, write_pack
from tests.packs.test_strangers import png

BUN = "items:\n  bun:\n    like: tonic\n    name: Bun\n    price: 5\n"


@pytest.mark.parametrize(
    ("name", "text", "hint"),
    [
        ("a.yaml", f"```yaml\n{BUN}```\n", "Remove the ```"),
        ("a.yaml", BUN.replace("like: ", "like:\xa0"), "no-break space"),
        ("a.yaml", BUN.replace("name: ", "name:\xa0"), "no-break space"),
        ("a.yaml", BUN.replace("price: ", "price:\xa0"), "no-break space"),
        ("a.yaml", BUN.replace("    name", "\xa0 \xa0 name"), "no-break space"),
        ("a.yaml", BUN.replace("  ", "\xa0\xa0"), "no-break space"),
        ("a.json", '// Buns\n{\n"items": {}\n}', "no comments"),
        ("a.json", '{"items": {} "moves": {}}', "missing comma"),
    ],
)
def test_what_came_with_a_paste_is_named(tmp_path, name, text, hint):
    [problem] = check(mods=[write_pack(tmp_path, {name: text.encode()})]).problems
    assert (problem.code, hint in problem.hint) == ("syntax", True)


def test_a_control_character_is_pointed_at(tmp_path):
    [problem] = check(mods=[write_pack(tmp_path, BUN.replace("Bun", "B\x1bun"))]).problems
    assert (problem.code, problem.place[1:]) == ("encoding", (4, 12))


def test_json_may_escape_any_character(tmp_path):
    name = "Pâté 𠮷 \\ud842\\udfb7"
    content = with_pack(tmp_path, {"a.JSON": json.dumps({"items": {"bun": {"like": "tonic", "name": name}}})})
    assert content.items["trial:bun"].name == name


def test_an_accent_is_one_character_in_art_however_it_is_stored(tmp_path):
    text = unicodedata.normalize("NFD", "colours é=ff0000 r=00ff00\ngrid dot\n  ér\n  rr\n")
    pack = write_pack(tmp_path, {"a.art": text})
    assert (bake(pack).problems, check(mods=[pack]).problems) == ([], [])


FILES = {"a.yaml": "creatures: {elk: {like: sootlet, sprite: art/élan.png}}", "art/élan.png": png(64, 64)}
FILES["art/élan_back.png"] = png(96, 96)


def test_a_folder_from_macos_has_its_accents_apart(tmp_path):
    content = with_pack(tmp_path, {unicodedata.normalize("NFD", name): each for name, each in FILES.items()})
    assert content.creatures["trial:elk"].back.text == "art/élan_back.png"


class Unflagged(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(), self.flag_bits


@pytest.mark.parametrize(
    "entry",
    [lambda name: Unflagged(unicodedata.normalize("NFD", name)), lambda name: name.replace("/", "\\"), "./{}".format],
    ids=["macOS", "PowerShell", "tar"],
)
def test_a_zip_names_its_files_as_its_maker_does(tmp_path, entry):
    folder = write_pack(tmp_path, FILES)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("pack.yaml", *FILES):
            archive.writestr(entry(f"My Pack/{name}"), (folder / name).read_bytes())
    assert load(mods=[tmp_path / "a.zip"]).creatures["trial:elk"].back.image.size == (96, 96)
