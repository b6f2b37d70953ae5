import json
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml
from jsonschema import Draft7Validator
from PIL import Image

from tallgrass.state.teams.clauses import entry_breaches
from tallgrass.storage.replays import REPLAYS
from tests.games import DATA, LILY_POND, ROOT, content_of, write_pack


def test_check_counts_the_records(run):
    status, printed, _ = run("check", "--mod", LILY_POND, "--json")
    result, alone = json.loads(printed), json.loads(run("check", "--json")[1])
    assert (status, result["ok"], result["problems"]) == (0, True, [])
    added = {
        kind: count - alone["counts"][kind]
        for kind, count in result["counts"].items()
        if count != alone["counts"][kind]
    }
    assert added == {"creatures": 1, "moves": 2, "items": 1, "maps": 1, "trainers": 1, "scripts": 4, "flags": 2}


def test_a_problem_prints_with_its_line_a_caret_and_a_hint(run, tmp_path):
    pack = write_pack(tmp_path, "items:\n  tea:\n    name: Tea\n    prise: 5\n")
    status, printed, _ = run("check", "--mod", pack)
    assert status == 1
    assert printed.split("\n")[:4] == [
        f"{pack / 'records.yaml'}:4:5: error: unknown field 'prise'", "        prise: 5", "        ^",
        "    Did you mean 'price'?",
    ]  # fmt: skip
    assert json.loads(run("check", "--mod", pack, "--json")[1])["problems"] == [
        {
            "severity": "error",
            "code": "unknown-key",
            "file": str(pack / "records.yaml"),
            "line": 4,
            "column": 5,
            "message": "unknown field 'prise'",
            "hint": "Did you mean 'price'?",
        }
    ]
    status, _, complaint = run("play", "--mod", pack)
    assert (status, "unknown field 'prise'" in complaint) == (1, True)


def test_a_pack_loads_from_a_zip_with_a_wrapping_folder(run, tmp_path):
    archive = shutil.make_archive(tmp_path / "pond", "zip", DATA, "lily_pond")
    assert run("check", "--mod", archive, "--json") == run("check", "--mod", LILY_POND, "--json")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["check", "--mod", "arenna"], 1, "Did you mean 'arena'?"),
        (["check", "--game", "roll_first"], 1, "not a game"),
        (["show", "creatures", "sotlet"], 1, "Did you mean 'sootlet'?"),
        (["show", "cretures"], 2, "Did you mean 'creatures'?"),
        (["simulate", "--ai", "hard,esy"], 2, "Did you mean 'easy'?"),
        (["simulate", "--team-size", "7"], 2, "6 creatures at most"),
        (["replay", "nowhere.json"], 1, "cannot be read"),
        (["frobnicate"], 2, "No such command"),
    ],
)
def test_mistakes_get_a_message_and_the_right_status(run, arguments, status, words):
    result = run(*arguments)
    assert (result[0], words in result[2]) == (status, True)


def test_show_prints_the_merged_record_and_who_set_what(run):
    sootlet = json.loads(run("show", "creatures", "sootlet", "--mod", LILY_POND, "--json")[1])
    assert (sootlet["stats"]["sp_defense"], sootlet["learnset"]["6"]) == (61, ["fluff_up", "lily_pond:pollen_puff"])
    assert {"sootlet", "lily_pond:padling"} <= json.loads(
        run("show", "creatures", "--mod", LILY_POND, "--json")[1]
    ).keys()
    printed = run("show", "creatures", "sootlet", "--mod", LILY_POND)[1]
    assert next(line for line in printed.split("\n") if "sp_defense" in line).endswith("# lily_pond creatures.yaml:42")
    assert yaml.safe_load(printed)["sootlet"]["stats"] == sootlet["stats"]


def test_every_kind_can_be_shown(run, monkeypatch):
    monkeypatch.setattr("tallgrass.cli.show.load", lambda *_: content_of("base_game", LILY_POND))
    for kind in json.loads(run("check", "--json")[1])["counts"].keys() - {"flags"} | {"rules", "game"}:
        assert run("show", kind, "--mod", LILY_POND)[0] == 0, kind


def test_effect_answers_each_line(run):
    status, printed, _ = run("effect", "--game", "arena", "--json", typed="\ufeffHits twice.\r\n\r\nRaises Atack.\r\n")
    good, bad = map(json.loads, printed.splitlines())
    assert (status, good) == (1, {"ok": True, "canonical": ["Hits 2 times."]})
    nearest = 'The nearest sentence that works: "Raises the user\'s Attack by 1 stage."'
    assert (bad["ok"], bad["message"]) == (False, f"'Atack' is not understood here. Did you mean 'Attack'? {nearest}")


def test_calc_matches_all_500_cases_on_all_16_rolls(run):
    cases = (DATA / "arena_cases.jsonl").read_text(encoding="utf-8")
    status, printed, _ = run("calc", "--game", "arena", "--json", typed=cases)
    expected = [json.loads(line)["expect"] for line in cases.splitlines()]
    assert (status, len(expected)) == (0, 500)
    assert list(map(json.loads, printed.splitlines())) == [
        {"min": rolls[0], "max": rolls[-1], "rolls": rolls} for rolls in expected
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"power"', '"powr"', "move.powr: unknown key"),
        ('"fire"', '"fyre"', "move.type: there is no type 'fyre'. Did you mean 'fire'?"),
        ('"attuned"', '"atuned"', "attacker.atuned: unknown key. Did you mean 'attuned'?"),
        ('"sp_attack":19,', "", "attacker.stats.sp_attack: this key is needed"),
        ('"sp_attack":-6', '"sp_attack":-7', "attacker.stages: stages run from -6 to 6"),
        ('"sand"', '"haze"', "weather: 'haze' is not a weather"),
        ("{", "", "the case: this is not JSON"),
    ],
)
def test_a_bad_case_names_its_line_and_key(run, old, new, message):
    case = (DATA / "arena_cases.jsonl").read_text(encoding="utf-8").split("\n")[0]
    status, printed, complaint = run(
        "calc", "--game", "arena", "--json", typed=f"{case}\n{case.replace(old, new, 1)}\n{case}\n"
    )
    assert (status, complaint.startswith(f"line 2: {message}")) == (1, True), complaint
    assert ["min" in json.loads(line) for line in printed.splitlines()] == [True, False, True]


def test_simulate_gives_the_same_in_any_process_and_for_any_jobs(run, monkeypatch):
    arguments = ["simulate", "--game", "arena", "--battles", "21", "--seed", "4", "--ai", "medium,random", "--json"]
    result = json.loads(run(*arguments)[1])
    assert sum(result["wins"]) + result["draws"] == result["battles"] == 21
    assert json.loads(run(*arguments, "--seed", "5")[1])["digest"] != result["digest"]
    monkeypatch.setenv("PYTHONHASHSEED", "77")
    other = subprocess.run(
        [sys.executable, "-m", "tallgrass", *arguments, "--jobs", "2"], capture_output=True, text=True
    )
    assert json.loads(other.stdout) == result


def test_every_event_of_a_replay_can_be_told(run, tmp_path):
    run(
        "simulate",
        "--game",
        "arena",
        "--battles",
        "6",
        "--ai",
        "random,boss",
        "--doubles",
        "--replays",
        tmp_path / "kept",
    )
    for file in (tmp_path / "kept").iterdir():
        status, printed, _ = run("replay", file, "--log")
        assert (status, "Turn 2" in printed, printed.endswith("wins.\n")) == (0, True, True)


def test_importing_the_package_does_not_import_arcade():
    program = "import sys, tallgrass, tallgrass.cli; sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_schemas_accept_every_bundled_file_and_refuse_a_misspelt_field(run, tmp_path):
    assert run("schema", "--out", tmp_path)[0] == 0
    manifests, records = (
        Draft7Validator(json.loads((tmp_path / f"{name}.schema.json").read_bytes())) for name in ("pack", "records")
    )
    files = [file for folder in (ROOT / "base_game", ROOT / "mods", LILY_POND) for file in folder.rglob("*.yaml")]
    for file in (each for each in files if each.parent.name != "tests"):
        # PyYAML reads the key `on` as true, which editors, with YAML 1.2, do not.
        data = json.loads(json.dumps(yaml.load(file.read_bytes(), yaml.CSafeLoader)).replace('"true":', '"on":'))
        (manifests if file.name == "pack.yaml" else records).validate(data)
    assert not records.is_valid({"items": {"tea": {"name": "Tea", "prise": 5}}})
    assert not records.is_valid({"maps": {"pond": {"name": "Pond", "style": "swamp"}}})


def test_the_reference_in_the_manual_is_current(run):
    assert run("schema", "--reference")[1] == (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def test_pack_zips_a_sound_pack_only(run, tmp_path):
    assert run("pack", LILY_POND, "--out", tmp_path / "pond.zip")[0] == 0
    assert run("check", "--mod", tmp_path / "pond.zip", "--json") == run("check", "--mod", LILY_POND, "--json")
    assert run("pack", ROOT / "mods" / "dungeon", "--out", tmp_path / "dungeon.zip")[0] == 0
    status, printed, _ = run("pack", write_pack(tmp_path, "itms: {}"), "--out", tmp_path / "bad.zip")
    assert (status, "itms" in printed, (tmp_path / "bad.zip").exists()) == (1, True, False)


def test_a_zip_that_unpacks_to_too_much_is_refused(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w") as bomb:
        for number in range(20_001):
            bomb.writestr(f"{number}.yaml", "")
    assert "too large" in run("check", "--mod", tmp_path / "bomb.zip")[2]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("says: Goodbye", "the game has not said 'Goodbye'"),
        ("never_says: empty-handed", "the game has said 'empty-handed'"),
        ("expect: has item salve", "'has item salve' does not hold"),
        ("in_battle: true", "there is no battle"),
        ("foe_status: burn", "no foe has 'burn'"),
        ("choose: Maybe", "there is no 'Maybe' to choose"),
        ("talk: keeper", "is not on this map now"),
        ("move: bunt", "no battle is waiting"),
        ("sayz: Hello", "unknown field 'sayz'"),
    ],
)
def test_a_failing_step_is_named_with_its_line(run, tmp_path, step, message):
    pack = write_pack(tmp_path, {"tests/a.scenario.yaml": f"greeting:\n  steps:\n    - talk: marrow\n    - {step}\n"})
    status, printed, _ = run("test", pack)
    assert (status, "a.scenario.yaml:4:7: error" in printed, message in printed) == (1, True, True), printed


def test_a_scenario_saves_a_screenshot(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("test", write_pack(tmp_path, {"tests/a.scenario.yaml": "town: {steps: [{screenshot: town.png}]}"}))
    picture = Image.open(tmp_path / "screenshots" / "town.png")
    assert (picture.size, len(picture.getcolors(1 << 16)) > 30) == ((384, 216), True)


@pytest.mark.parametrize(("format", "sizes"), [("tag", [6, 6]), ("last_stand", [5, 6]), ("house_cup", [3, 3])])
def test_simulate_plays_a_format_with_teams_that_keep_to_it_and_its_replays_have_logs(run, tmp_path, format, sizes):
    options = ["--game", "arena", "--format", format, "--battles", "4", "--mirror", "--replays", tmp_path, "--json"]
    result, content = json.loads(run("simulate", *options)[1]), content_of("arena")
    replays = [REPLAYS.read(file) for file in sorted(tmp_path.glob("battle_*.json"))]
    winners = [each.steps[-1].events[-1].outcome.winner for each in replays]
    assert result["side_wins"] == [winners.count(0), winners.count(1)]
    for setup in (each.setup for each in replays):
        assert [len(team) for team in setup.teams] == sizes
        for index, party in enumerate(setup.parties):
            members = [setup.teams[party.side][member] for member in setup.members_of(index)]
            assert entry_breaches(content, content.formats[setup.format], party.side, members) == []
    assert run("replay", tmp_path / "battle_1.json", "--log")[1].rstrip().endswith("wins.")
