"""What Windows and macOS do differently, as far as any system can show it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tallgrass.game.loading import check, load, open_named
from tallgrass.packs.archive import zipped
from tallgrass.storage.mods import InstalledPacks
from tests.games import FIRST_CHAPTER, LILY_POND, write_pack


def test_a_name_in_the_wrong_case_is_refused_even_where_it_would_open(tmp_path, monkeypatch):
    pack = write_pack(tmp_path, {"a.yaml": "patch: {creatures: {sootlet: {sprite: Art/Soot.png}}}", "art/soot.png": ""})
    stat, inside = Path.stat, lambda path: pack / str(path.relative_to(pack)).lower()
    monkeypatch.setattr(
        Path, "stat", lambda path, **options: stat(inside(path) if pack in path.parents else path, **options)
    )
    [problem] = check(mods=[pack]).problems
    assert problem.message == "there is no file 'Art/Soot.png'"
    assert problem.hint == "Did you mean 'art/soot.png'? Letter case matters in a file's name."


@pytest.mark.skipif(sys.platform != "linux", reason="lists open files through /proc")
def test_a_loaded_zip_is_not_held_open(tmp_path):
    (path := tmp_path / "pond.zip").write_bytes(zipped(open_named(LILY_POND)))
    content = load(mods=[path])
    assert path not in [each.resolve() for each in Path("/proc/self/fd").iterdir()]
    assert content.packs[-1].files.file("pack.yaml").read_bytes() == (LILY_POND / "pack.yaml").read_bytes()


def test_an_id_that_windows_reserves_is_refused(run, tmp_path):
    (pack := write_pack(tmp_path, {})).joinpath("pack.yaml").write_text("id: Aux\nname: A\nversion: 1.0.0\n")
    assert "Windows allows no file" in check(mods=[pack]).problems[0].message
    status, _, errors = run("new", tmp_path / "fresh", "--id", "com1")
    assert (status, "Windows allows no file" in errors) == (1, True)


def test_installing_never_writes_over_the_file_of_another_pack(tmp_path, home):
    (home / "packs").mkdir(parents=True)
    first, second = (zipped(open_named(write_pack(tmp_path, {}, name=name))) for name in ("first", "second"))
    (home / "packs/second.zip").write_bytes(first)
    InstalledPacks(home).install(open_named(tmp_path / "second"), second, pytest.fail)
    assert {"first", "second"} <= InstalledPacks(home).packs.keys()


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    pack = write_pack(tmp_path, "patch: {creatures: {sootlet: {name: Sé名}}}")
    command = [
        sys.executable,
        "-m",
        "tallgrass",
        "show",
        "creatures",
        "sootlet",
        "--game",
        FIRST_CHAPTER,
        "--mod",
        pack,
    ]
    shown = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert "Sé名" in shown.stdout.decode()
