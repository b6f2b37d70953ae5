"""A game made from the template, installed and played away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.games import write_pack
from tests.installing import install


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does a variable move the per-user folder.")
def test_a_new_game_installs_with_its_own_command_and_save_folder(run, tmp_path):
    assert run("new", tmp_path / "bell-quest", "--game-template")[0] == 0
    site = install(tmp_path / "bell-quest", tmp_path / "site")
    shutil.rmtree(tmp_path / "bell-quest")
    outside = {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(tmp_path / "data"), "TALLGRASS_HOME": ""}

    def own(*arguments):
        command = [site / "bin" / "bell-quest", *arguments]
        return subprocess.run(command, env=os.environ | outside, capture_output=True, text=True, check=True).stdout

    report = json.loads(own("playtest", "--json"))
    assert (report["finished"], sorted(report["maps_visited"])) == (True, ["hill", "village"])
    assert "  bell-quest check --mod extra\n" in own("new", "extra")
    assert "trial is on" in own("mods", "install", write_pack(tmp_path, {}, "bell_quest"))
    assert (tmp_path / "data" / "bell-quest" / "packs" / "trial.zip").is_file()


def test_its_zip_holds_no_code(run, tmp_path):
    run("new", "quest", "--game-template")
    assert run("pack", "quest", "--out", tmp_path / "quest.zip")[0] == 0
    assert not {"launch.py", "pyproject.toml"} & set(zipfile.ZipFile(tmp_path / "quest.zip").namelist())
