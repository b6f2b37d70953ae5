"""pytest as a modder runs it: in another process, with the plugin found by its entry point."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

from tests.games import ROOT, write_pack

SCENARIOS = """
    Passes:
      steps: [{expect: money >= 0}]
    Fails:
      steps:
        - says: Never said
    Is miswritten:
      steps:
        - run: no_such_script
"""


def pytest_in(folder, *arguments):
    """What each test failed with, or None, by its name."""
    report = folder / ".report.xml"
    command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", f"--junitxml={report}", *arguments]
    subprocess.run(command, cwd=folder, capture_output=True, timeout=120, check=False)
    return {
        case.get("name"): next((each.text for each in case), None)
        for case in ElementTree.parse(report).iter("testcase")
    }


def test_each_scenario_is_a_test_that_fails_as_the_command_does(run, tmp_path):
    pack = write_pack(
        tmp_path, {"tests/a.scenario.yaml": SCENARIOS, "tests/deep/b.scenario.yml": "Open: ["}, "tiny_game"
    )
    write_pack(tmp_path, {"records.yaml": "mooves: {}", "tests/a.scenario.yaml": "Broken: {}"}, "tiny_game", "broken")
    write_pack(tmp_path, {"tests/a.scenario.yaml": "Has no game: {}"}, requires="unheard_of", name="orphan")
    write_pack(
        tmp_path,
        {"tests/a.scenario.yaml": "In the dungeon: {steps: [{expect: map is reception}]}"},
        "dungeon",
        "deeper",
    )
    results, printed = pytest_in(tmp_path), run("test", pack)[1]
    assert results.pop("Passes") is None
    assert "records.yaml:1:1: error:" in results.pop("Broken")
    assert "--tallgrass-game" in results.pop("Has no game")
    assert results.pop("In the dungeon") is None
    assert set(results) == {"Fails", "Is miswritten", "b.scenario.yml"}
    assert all(message in printed and message.count(": error: ") == 1 for message in results.values())


def test_options_name_a_game_and_mods_that_are_not_installed(tmp_path):
    game = shutil.copytree(ROOT / "mods/templates/game", tmp_path / "game")
    below = write_pack(tmp_path, {"a.story": 'script greet:\n    say "Hello"'}, "template_game", "below")
    pack = write_pack(tmp_path, {"tests/a.scenario.yaml": "Greets: {steps: [{run: greet, says: Hello}]}"}, "below")
    assert pytest_in(pack, f"--tallgrass-game={game}", f"--tallgrass-mod={below}") == {"Greets": None}


def test_another_projects_run_imports_nothing_of_the_framework(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/theirs.scenario.yaml").write_text("not: ours")
    (tmp_path / "tests/test_light.py").write_text(
        "import sys\n"
        "def test_light(): assert [each for each in sys.modules if 'tallgrass' in each] == ['pytest_tallgrass']"
    )
    assert pytest_in(tmp_path) == {"test_light": None}
