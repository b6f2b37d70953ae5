"""A stranger's pack reads nothing outside itself, and is refused when it asks for too much."""

import stat
import struct
import tracemalloc
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from tallgrass.game.loading import check
from tallgrass.model.problems import UserError
from tallgrass.packs.merge import gather
from tallgrass.packs.read import documents, pictures
from tallgrass.packs.read.pack import MAX_FILE_BYTES, PackFiles
from tallgrass.tools.art import bake
from tests.games import ROOT, write_pack
from tests.packs.tiled_maps import ground, tag, tileset

PRIVATE = "private words"


def png(width=16, height=16):
    Image.new("1", (width, height)).save(encoded := BytesIO(), "PNG")
    return encoded.getvalue()


def tmx(*children, width=4):
    return tag("map", *children, ground(), orientation="orthogonal", width=width, height=3, tilewidth=16, tileheight=16)


def zip_of(folder, method=zipfile.ZIP_DEFLATED):
    """Links are kept as links, as `zip --symlinks` does."""
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w", method) as archive:
        for file in folder.rglob("*"):
            name = file.relative_to(folder).as_posix()
            if file.is_symlink():
                info = zipfile.ZipInfo(name)
                info.external_attr = stat.S_IFLNK << 16
                archive.writestr(info, str(file.readlink()))
            else:
                archive.write(file, name)
    return path


@pytest.fixture(params=["folder", "zip"])
def shipped(request):
    return zip_of if request.param == "zip" else lambda folder: folder


def errors_of(pack):
    outcome = check(mods=[pack])
    assert outcome.content is None
    return [each for each in outcome.problems if each.severity == "error"]


MAP = "maps: {field: {name: Field, tiled: field.tmx}}"
NAMERS = {
    "image": (png(), lambda path: f"backdrops: {{view: {{image: '{path}'}}}}"),
    "font": (PRIVATE.encode(), lambda path: f"fonts: {{face: {{file: '{path}'}}}}"),
    "Tiled map": (tmx().encode(), lambda path: f"maps: {{field: {{name: Field, tiled: '{path}'}}}}"),
    "Tiled image": (png(), lambda path: {"a.yaml": MAP, "field.tmx": tmx(tileset(source=path))}),
    "Tiled tileset": (b"", lambda path: {"a.yaml": MAP, "field.tmx": tmx(tag("tileset", firstgid=1, source=path))}),
}


@pytest.mark.parametrize("namer", NAMERS)
@pytest.mark.parametrize("way", ["..", "absolute", "link"])
def test_a_named_file_may_not_be_outside(tmp_path, shipped, namer, way):
    content, files = NAMERS[namer]
    (outside := tmp_path / "outside").write_bytes(content)
    pack = write_pack(tmp_path, files({"..": "art/../../outside", "absolute": outside, "link": "linked"}[way]))
    (pack / "linked").symlink_to(outside)
    [error] = errors_of(shipped(pack))
    assert (error.code, "outside the pack" in error.message) == ("bad-file", True)


@pytest.mark.parametrize("path", ["..\\outside.png", "C:\\outside.png", "base_game:../outside.png", "up/outside.png"])
def test_other_spellings_of_a_way_out(tmp_path, path):
    (tmp_path / "outside.png").write_bytes(png())
    pack = write_pack(tmp_path, NAMERS["image"][1](path))
    (pack / "up").symlink_to(tmp_path)
    assert ["outside the pack" in each.message for each in errors_of(pack)] == [True]


@pytest.mark.parametrize("name", ["pack.yaml", "more.yaml", "plot.story", "locale/fr.po"])
def test_a_file_that_is_found_by_its_name_is_not_read_through_a_link(run, tmp_path, shipped, name):
    (tmp_path / "outside").write_text(PRIVATE)
    pack = write_pack(tmp_path, {name: ""})
    (pack / name).unlink()
    (pack / name).symlink_to(tmp_path / "outside")
    _, printed, complaints = run("check", "--mod", shipped(pack))
    assert ("outside the pack" in printed, PRIVATE in printed + complaints) == (True, False)


def test_installing_does_not_copy_what_a_link_leads_to(run, tmp_path, home):
    (tmp_path / "outside").write_text(PRIVATE)
    (write_pack(tmp_path, {}) / "notes.txt").symlink_to(tmp_path / "outside")
    status, _, complaints = run("mods", "install", tmp_path / "trial")
    assert (status, "outside the pack" in complaints, list(home.rglob("*.zip"))) == (1, True, [])


def test_baking_does_not_stamp_a_picture_from_outside(tmp_path):
    (tmp_path / "outside.png").write_bytes(png())
    ball = "colour red hex=ff0000\npart body\n  ball colour=red at=0,9,0 radius=9\n"
    pack = write_pack(tmp_path, {"a.model": ball, "b.art": "picture copy 16x16\n  stamp a.png 0,0\n"})
    (pack / "a.png").symlink_to(tmp_path / "outside.png")
    assert (bool(bake(pack).problems), (pack / "copy.png").exists()) == (True, False)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["../up.yaml"], "outside the pack"),
        (["art\\..\\..\\up.yaml"], "outside the pack"),
        (["/root.yaml"], "outside the pack"),
        (["C:/drive.yaml"], "outside the pack"),
        (["a/" * 2000 + "deep.yaml"], "40 deep"),
        ([str(number) for number in range(20_000)], "20000 files"),
    ],
)
def test_a_zip_is_refused_by_its_list_of_files(tmp_path, names, words):
    with zipfile.ZipFile(path := zip_of(write_pack(tmp_path, {})), "a") as archive:
        for name in names:
            archive.writestr(name, "")
    with pytest.raises(UserError, match=words):
        PackFiles(path)


def test_a_zip_with_a_compression_that_cannot_be_bounded_is_refused(tmp_path):
    with pytest.raises(UserError, match="unusual compression"):
        PackFiles(zip_of(write_pack(tmp_path, {}), zipfile.ZIP_BZIP2))


def declaring(tmp_path, real, declared):
    path = zip_of(write_pack(tmp_path, {"big.yaml": b" " * real}))
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", real), struct.pack("<I", declared)))
    return path


def test_a_zip_that_declares_too_much_is_refused(tmp_path):
    with pytest.raises(UserError, match="512 MB"):
        PackFiles(declaring(tmp_path, 123_456, 600_000_000))


def test_a_zip_that_declares_less_than_it_holds_is_not_unpacked(tmp_path):
    files, problems = PackFiles(declaring(tmp_path, 20_000_000, 10)), []
    tracemalloc.start()
    try:
        files.document("trial", "big.yaml", problems.append)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert ([each.code for each in problems], peak < 1_000_000) == (["bad-file"], True)


def test_folders_may_not_nest_without_end(tmp_path):
    with pytest.raises(UserError, match="40 deep"):
        check(mods=[write_pack(tmp_path, {"a/" * 50 + "deep.yaml": ""})])


def grid_map(side, height=1):
    return "maps:\n  big:\n    name: Big\n    legend: {.: grass}\n    grid: |\n" + f"      {'.' * side}\n" * height


def lines(pattern, count):
    return "".join(pattern.format(number, number + 1) for number in range(count))


def damage(formula):
    return f"patch: {{rules: {{damage: {{weather: 'damage = damage * weather * ({formula})'}}}}}}"


TOO_MUCH = {
    "file size": (lambda: {"big.yaml": b" " * (MAX_FILE_BYTES + 1)}, "16 MB"),
    "nesting": (lambda: "items: " + "[" * 100_000, "40 deep"),
    "nesting by aliases": (lambda: "a0: &a0 [1]\n" + lines("a{1}: &a{1} [*a{0}]\n", 50), "40 deep"),
    "aliases": (lambda: "a0: &a0 [1]\n" + lines("a{1}: &a{1} [*a{0}, *a{0}, *a{0}]\n", 30), "200,000"),
    "aliases of long text": (lambda: f"a: &a {'x' * 1_000_000}\nb: [{'*a, ' * 1000}]", "200,000"),
    "a chain of likes": (
        lambda: "items:\n" + lines("  i{0}: {{like: i{1}}}\n", 45) + "  i45: {like: tonic}",
        "40 long",
    ),
    "map size": (lambda: grid_map(1025), "1024"),
    "Tiled map size": (lambda: {"a.yaml": MAP, "field.tmx": tmx(tileset(), width=1_000_000)}, "1024"),
    "image size": (lambda: {"a.yaml": NAMERS["image"][1]("big.png"), "big.png": png(2049, 1)}, "2048"),
    "Tiled image size": (lambda: {**NAMERS["Tiled image"][1]("big.png"), "big.png": png(4097, 16)}, "4096"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_is_one_error_that_names_the_limit(tmp_path, shipped, what):
    files, limit = TOO_MUCH[what]
    [error] = errors_of(shipped(write_pack(tmp_path, files())))
    assert (error.code, limit in error.message) == ("limit", True)


def test_copies_of_a_large_record_are_counted(tmp_path):
    errors = errors_of(write_pack(tmp_path, grid_map(1024, 1024) + lines("  m{0}: {{like: big}}\n", 300)))
    assert [(each.code, "'like'" in each.message) for each in errors] == [("limit", False), ("limit", True)]


@pytest.mark.parametrize(
    ("allowance", "words"),
    [({"values": 9}, "keys and values"), ({"characters": 99}, "characters"), ({"repeated": 1}, "aliases")],
)
def test_a_packs_files_share_one_allowance(tmp_path, monkeypatch, allowance, words):
    read = gather.Gathered._read

    def read_with_less(self, pack):
        monkeypatch.setattr(gather, "Allowance", lambda: documents.Allowance(**allowance if pack.id == "trial" else {}))
        read(self, pack)

    monkeypatch.setattr(gather.Gathered, "_read", read_with_less)
    files = {f"{name}.yaml": f"items: {{{name}: {{like: &same tonic, name: *same}}}}".ljust(60) for name in "abc"}
    [error] = errors_of(write_pack(tmp_path, files))
    assert (error.code, error.place.file.endswith("b.yaml"), words in error.message) == ("limit", True, True)


def test_a_packs_images_are_counted_together(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PACK_PIXELS", 3 * 2048**2)
    files = {f"{number}.png": png(2048, 2048) for number in range(6)}
    pack = write_pack(tmp_path, {"a.yaml": "frames:\n" + lines("  f{0}: {{image: {0}.png, border: 1}}\n", 6), **files})
    [error] = errors_of(pack)
    assert (error.code, "'3.png'" in error.message) == ("limit", True)


@pytest.mark.parametrize("formula", ["9 ^ 9 ^ 9 ^ 9", "1 + " * 200 + "1", "(((9 ^ 99) ^ 99) ^ 99) ^ 99", "1e999999999"])
def test_a_costly_formula_is_refused(tmp_path, formula):
    assert check(mods=[write_pack(tmp_path, damage("2 ^ 2"))]).content
    assert [each.code for each in errors_of(write_pack(tmp_path, damage(formula)))] == ["bad-formula"]


def test_checking_stops_after_a_thousand_errors(tmp_path):
    errors = errors_of(write_pack(tmp_path, {"a.story": "x\n" * 5000}))
    assert (len(errors), errors[-1].code) == (1001, "limit")


def test_the_manual_states_the_limits_of_a_pack():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    limits = (documents.MAX_VALUES, documents.MAX_REPEATED, documents.MAX_CHARACTERS, gather.MAX_PACK_TILES)
    assert [each for each in (*limits, pictures.MAX_PACK_PIXELS) if f"{each:,}" not in page] == []
