"""Several packs with one id."""

import io
import sys

import pytest

from tallgrass.cli.mods import install
from tallgrass.game.loading import open_named
from tallgrass.model.problems import UserError
from tallgrass.packs.archive import zipped
from tests.games import write_pack


def pack(folder, version, name="Trial", note=""):
    manifest = f"id: trial\nname: {name}\nversion: {version}\nrequires: {{base_game: '*'}}"
    return write_pack(folder, {"pack.yaml": manifest, "note.txt": note})


def in_use():
    found = open_named("trial")
    return found.manifest.version, found.manifest.name, found.files.file("note.txt").read_bytes().decode()


@pytest.mark.parametrize("other", [("1.9.0", "Trial", ""), ("2.0.0", "Another", ""), ("1.10.0", "Trial", "changed")])
def test_an_older_or_a_different_pack_is_installed_only_on_request_and_the_old_one_is_kept(run, tmp_path, home, other):
    run("mods", "install", pack(tmp_path, "1.10.0"), "--no-enable")
    old = (home / "packs/trial.zip").read_bytes()
    status, _, told = run("mods", "install", pack(tmp_path, *other), "--no-enable", typed="y\n")
    assert (status, "--yes" in told, in_use()) == (1, True, ("1.10.0", "Trial", ""))
    assert (run("mods", "install", tmp_path / "trial", "--no-enable", "--yes")[0], in_use()) == (0, other)
    assert [each.read_bytes() for each in (home / "removed packs").iterdir()] == [old]


def test_at_a_terminal_the_question_is_asked(run, tmp_path, monkeypatch):
    run("mods", "install", pack(tmp_path, "2.0.0"), "--no-enable")
    monkeypatch.setattr(sys, "stdin", typed := io.StringIO("n\ny\n"))
    typed.isatty = lambda: True
    with pytest.raises(UserError, match="Nothing was installed"):
        install(pack(tmp_path, "1.0.0"), enable=False)
    install(tmp_path / "trial", enable=False)
    assert in_use()[0] == "1.0.0"


def test_the_newest_copy_plays_an_update_replaces_them_all_and_remove_leaves_none(run, tmp_path, home):
    def drop_in_copies():
        for version in ("0.1.0", "0.10.0", "0.9.0"):
            (home / f"packs/trial-{version}.zip").write_bytes(zipped(open_named(pack(tmp_path, version))))

    (home / "packs").mkdir(parents=True)
    drop_in_copies()
    assert (in_use()[0], run("mods", "list")[1].count("not in use")) == ("0.10.0", 2)
    for _ in range(2):
        assert run("mods", "install", pack(tmp_path, "0.11.0"), "--no-enable")[0] == 0
    assert ([each.name for each in (home / "packs").iterdir()], in_use()[0]) == (["trial.zip"], "0.11.0")
    drop_in_copies()
    assert (run("mods", "remove", "trial")[0], list((home / "packs").iterdir())) == (0, [])
