"""Ids, keys and fixed words mean the same in any letter case."""

import json
import re
import shutil

import pytest
import yaml

import tallgrass
from tallgrass.game.loading import check, load
from tallgrass.packs.describe.show import record_data
from tests.games import DATA, FIRST_CHAPTER, LILY_POND, content_of, with_pack, write_pack

CASE_MATTERS = ("legend", "credits", "phrases")
TEXT = ("title", "name", "label", "words", "text", "adjective", "verb", "characters", "grid", "form", "intro", "varies")


def shouted(value, under=""):
    """With every key and every lone word in capitals."""
    if isinstance(value, dict):
        return {key if under in CASE_MATTERS else key.upper(): shouted(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [shouted(each, under) for each in value]
    is_code = under in ("when", "until", "done", "formula") or re.fullmatch(r"[a-z0-9_:]+", value)
    return value.upper() if is_code and under not in (*TEXT, "id") else value


def shouted_copy(pack, folder):
    copy = shutil.copytree(pack, folder / pack.name)
    for file in copy.rglob("*.yaml"):
        written = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        file.write_text(json.dumps(shouted(written)), encoding="utf-8")
    for file in copy.rglob("*.story"):
        code = re.compile(r'(say \w+)|("(?:\\.|[^"\\\n])*")|\w+')
        text = code.sub(
            lambda found: found[2] or (f"SAY{found[1][3:]}" if found[1] else found[0].upper()), file.read_text("utf-8")
        )
        file.write_text(text, encoding="utf-8")
    return copy


def everything(content):
    records = {
        kind: [(full, record_data(content, kind, full)) for full in table] for kind, table in content.records.items()
    }
    scripts = {full: [(step.op, step.args) for step in script.instructions] for full, script in content.scripts.items()}
    # Conditions and formulas print as they were written.
    code = re.compile(r'"(when|until|done|formula|sight_until)": "[^"]*"')
    return code.sub(lambda found: found[0].lower(), json.dumps(records, indent=0)), re.sub(
        r"column=\d+", "", repr(scripts)
    )


def test_a_game_and_a_mod_in_capitals_are_the_same_content(tmp_path):
    content = load(shouted_copy(FIRST_CHAPTER, tmp_path), [shouted_copy(LILY_POND, tmp_path)])
    assert everything(content) == everything(content_of("base_game", LILY_POND))


def test_patches_and_their_operators_take_any_case(tmp_path):
    text = """
        Creatures:
          Elk: {Like: Base_Game:Sootlet, Name: Elk, Types: [Water, Grass], Learnset: {Replace: {1: [Flounder]}}}
        PATCH:
          Creatures: {ELK: {Types: {Remove: [GRASS], ADD: [Fire]}}}
          Messages: {Fight: Go}
    """
    content = with_pack(tmp_path, text)
    elk = record_data(content, "creatures", "trial:elk")
    assert (elk["types"], elk["learnset"], content.message("fight")) == (["water", "fire"], {"1": ["flounder"]}, "Go")


@pytest.mark.parametrize(
    "text",
    [
        "items: {bun: {name: A}, Bun: {name: B}}",
        "items: {bun: {name: A, Name: B}}",
        "patch: {creatures: {sootlet: {stats: {hp: 1, HP: 2}}}}",
    ],
)
def test_two_keys_that_differ_only_in_case_are_one_clear_error(tmp_path, text):
    [problem] = check(mods=[write_pack(tmp_path, text)]).problems
    assert (problem.code, "Letter case does not tell" in problem.hint) == ("duplicate", True)


def test_where_case_told_names_apart_it_still_does(tmp_path):
    files = {
        "a.yaml": """
            items: {Tonic: {name: Mine}}
            maps: {m: {name: M, legend: {g: grass, G: water}, grid: gG}}
            tracks: {t: {phrases: {A: {chords: [1]}, a: {chords: [2]}, Verse: {chords: [3]}}, form: [a, A, VERSE]}}
        """,
        "a.story": """
            script a:
                give item tonic
                give item Tonic
                set Day 3
                if Day and Night and Beat:
                    say "{Player}, day {#Day}"
        """,
    }
    content = with_pack(tmp_path, files)
    first, second, _, test, say, *_ = content.scripts["trial:a"].instructions
    assert (first["item"], second["item"]) == ("base_game:tonic", "trial:tonic")
    assert [each["left"] for each in test["condition"]["tests"]] == [("", "trial:day"), "night", ("", "trial:beat")]
    assert say["text"] == "{player}, day {#.trial:day}"
    assert len(set(content.boards["trial:m"].cells[0])) == 2
    assert content.tracks["trial:t"].form == ["a", "A", "Verse"]


@pytest.mark.parametrize(
    "chain",
    [
        "{x: 'A = 7', y: 'a = 2', z: 'damage = A * a'}",
        "{x: 'Damage = MAX(7, 1)', y: 'damage = DAMAGE * 2 IF NOT (0) ELSE 1'}",
    ],
)
def test_the_damage_chain_takes_any_case_and_may_still_tell_its_steps_apart(tmp_path, run, chain):
    pack = write_pack(tmp_path, f"patch: {{rules: {{damage: {{replace: {chain}}}}}}}")
    side = {"Stats": {"Attack": 9, "DEFENSE": 9}}
    case = {"Move": {"Power": 1, "Category": "Physical"}, "ATTACKER": side, "Defender": side}
    assert json.loads(run("calc", "--mod", pack, "--json", typed=json.dumps(case))[1])["max"] == 14


def test_a_save_from_when_ids_kept_their_capitals_opens_whole(tmp_path, home):
    files = {
        "a.yaml": """
            creatures: {BigElk: {like: sootlet, name: Big Elk}}
            items: {HotTea: {like: tonic, name: Hot Tea}}
            maps:
              Glade: {name: Glade, legend: {g: grass}, grid: "ggg\\nggg", pickups: {Cup: {at: [1, 0], item: HotTea}}}
        """
    }
    (home / "saves/base_game").mkdir(parents=True)
    shutil.copy(DATA / "save_with_capitals.json", home / "saves/base_game/1.json")
    game = tallgrass.Game(tallgrass.load(FIRST_CHAPTER, [write_pack(tmp_path, files, name="Shout")]), home=home)
    game.press("Confirm")
    assert game.read_on() == []
    game.press("confirm")
    game.read_on()
    had = game.progress
    assert (had.name, had.map, had.party[0].name) == ("Al:X", "Shout:glade", "Big Elk")
    assert (had.bag, had.flags) == ({"Shout:hottea": 1}, {"Shout:metelk": 2})


def test_a_mod_is_installed_for_its_game_and_switched_in_any_case(tmp_path, run):
    assert run("mods", "install", write_pack(tmp_path, "items: {}", requires="Base_Game"))[0] == 0
    assert run("mods", "disable", "TRIAL")[:2] == (0, "trial is off.\n")
    rows = json.loads(run("mods", "list", "--json")[1])["packs"]
    assert [(row["game"], row["enabled"]) for row in rows if row["id"] == "trial"] == [("base_game", False)]


def test_a_manifest_under_a_near_name_is_pointed_out(tmp_path, run):
    (tmp_path / "Pack.yaml.txt").write_text("id: a")
    assert "Rename 'Pack.yaml.txt'" in run("check", "--mod", tmp_path)[2]


def test_commands_and_programs_name_things_in_any_case(run):
    shown = run("show", "Creature", "SOOTLET", "--game", "Base_Game", "--json")
    content = tallgrass.Content(content_of())
    assert (
        json.loads(shown[1])
        == content.record("CREATURES", "Base_Game:Sootlet")
        == content.record("creatures", "sootlet")
    )
