"""The rules, the tables of behaviour, and moves."""

from collections import Counter

import pytest

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import UserError
from tallgrass.tools.importing.essentials.behaviour import _built_in
from tallgrass.tools.importing.essentials.moves import count_exact_moves, import_moves
from tallgrass.tools.importing.essentials.references import fit_references
from tallgrass.tools.importing.essentials.rules import import_rules
from tests.tools.importing.projects import fields_of, job_of, notes_of

USUAL = {"Name": "Bunt", "Type": "MOSS", "Category": "Physical", "Power": 40, "Target": "NearOther"}
AIMED = "CanProtect,CanMirrorMove"


def section(name="BUNT", **keys):
    return f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in (USUAL | {"Flags": AIMED} | keys).items())


def imported(folder, text, own=None, **known):
    job = job_of(folder, {"PBS/moves.txt": text}, **{"types": ["moss"]} | known)
    if own is not None:
        (folder / "own.yaml").write_text(own)
        job.behaviours = (folder / "own.yaml",)
    import_moves(job)
    count_exact_moves(job)
    return job


def test_a_move_has_its_numbers_tags_and_aim(tmp_path):
    keys = {"Accuracy": 85, "TotalPP": 15, "Priority": -1, "Target": "AllNearFoes", "EffectChance": 30}
    job = imported(tmp_path, section(FunctionCode="BurnTarget", Flags="Biting,Sound,Whiffy", **keys))
    assert fields_of(job, "moves")["bunt"] == {
        "name": "Bunt", "type": "moss", "category": "physical", "power": 40, "accuracy": 85, "pp": 15, "priority": -1,
        "tags": ["bite", "sound", "whiffy", "unmirrored"],
        "effect": "30% chance to burn the target. Targets each foe. Passes through protection without lifting it. "
        "Bypasses decoys.",
    }  # fmt: skip
    assert "whiffy" in job.draft.records["tags"] and not notes_of(job)


@pytest.mark.parametrize(
    ("keys", "effect"),
    [({"EffectChance": 100}, "Burn the target."), ({}, None), ({"Category": "Status", "Power": 0}, "Burn the target.")],
)
def test_an_effect_is_certain_or_never_happens(tmp_path, keys, effect):
    job = imported(tmp_path, section(FunctionCode="BurnTarget", **keys))
    assert fields_of(job, "moves")["bunt"].get("effect") == effect


@pytest.mark.parametrize(
    "keys", [{"Power": "lots"}, {"Power": -1}, {"Type": "FOG"}, {"Target": "Up"}, {"Category": "X"}]
)
def test_a_broken_line_costs_its_move(tmp_path, keys):
    job = imported(tmp_path, section(**keys) + section("NUDGE"))
    line = [*USUAL].index(*keys) + 2
    assert [*fields_of(job, "moves")] == ["nudge"] and notes_of(job)[0].startswith(f"broken PBS/moves.txt:{line}:")
    assert job.draft.figures["Moves that behave exactly"] == "1 of 2 (50.0%)"


def test_the_maker_can_add_codes_and_single_moves(tmp_path):
    text = "".join(section(name, FunctionCode=code) for name, code in (("A", "Mine"), ("B", "Odd"), ("C", "Odd")))
    own = "moves: {Mine: {effect: Hits twice., differs: not thrice}}\nmoves_by_id: {B: {effect: Never misses., pp: 3}}"
    job = imported(tmp_path, text, own)
    moves = fields_of(job, "moves")
    assert [each.get("effect") for each in moves.values()] == ["Hits twice.", "Never misses.", None]
    assert moves["b"]["pp"] == 3
    assert [(each.loss, each.subject) for each in job.draft.notes] == [
        ("approximated", "moves.a"),
        ("not imported", "moves.c"),
    ]


@pytest.mark.parametrize(
    ("own", "error"),
    [
        ("\nmovs: {}", r"own.yaml:2:1: there is no section 'movs'. Did you mean 'moves'"),
        ("moves:\n  Mine: Burns.", r"own.yaml:2:9: expected a mapping"),
        ("moves:\n  Mine:\n    effect: [a]", r"own.yaml:3:13: expected text for 'effect'"),
        ("moves:\n  Mine:\n    efect: Burns.", r"own.yaml:3:5: there is no key 'efect'. Did you mean 'effect'"),
        ("moves:\n  Mine:\n    effect: {chance} burn it.", r"own.yaml:3:"),
    ],
)
def test_a_mistake_in_the_makers_table_has_its_place(tmp_path, own, error):
    with pytest.raises(UserError, match=error):
        imported(tmp_path, section(), own)


def test_version_19_has_its_own_codes_and_generation(tmp_path):
    row = "{},{},Zap,007,0,MOSS,Status,90,20,0,NearOther,0,be,Zaps.\n"
    job = imported(tmp_path, row.format(1, "ZAP") + row.format(2, "THUNDERWAVE"))
    assert ["immunities" in each["effect"] for each in fields_of(job, "moves").values()] == [False, True]
    import_rules(job := job_of(tmp_path, {}))
    assert job.draft.records["rules"][ONLY].fields["reorder"] is False


def test_the_rules_name_only_what_the_project_has(tmp_path):
    job = job_of(tmp_path, {}, import_rules, fit_references, types=["steel"], items=["leftovers"])
    statuses, healing = fields_of(job, "statuses"), job.draft.records["rules"][ONLY].fields["end_of_turn"]["healing"]
    assert statuses["poison"]["effect"].endswith("max HP. Steel types are immune.")
    assert statuses["paralysis"]["effect"].endswith("The holder's Speed is halved.")
    assert (healing["items"], healing["abilities"]) == (["leftovers"], [])


def test_a_tag_gives_way_to_a_type_of_its_name(tmp_path):
    own = 'moves: {Mine: {effect: "Protects the user from sound moves. The move becomes {types.sound} type."}}'
    job = imported(tmp_path, section(FunctionCode="Mine", Target="User", Flags="Sound"), own, types=["moss", "sound"])
    job.draft.add("rules", ONLY, "rules.yaml", None, {})
    fit_references(job)
    move = fields_of(job, "moves")["bunt"]
    assert move["effect"] == "Protects the user from sound-based moves. The move becomes Sound type."
    assert move["tags"] == ["sound_based", "unmirrored"] and {*move["tags"]} == {*job.draft.records["tags"]}


def test_a_delayed_attack_has_its_power_only_later(tmp_path):
    move = fields_of(imported(tmp_path, section(FunctionCode="AttackTwoTurnsLater")), "moves")["bunt"]
    assert "power" not in move and "with 40 power" in move["effect"]


def test_no_code_has_two_entries():
    entries = [(key, fields) for section, key, fields in _built_in() if section == "moves"]
    names = Counter(name for key, fields in entries for name in (key, *fields.get("v19", ()), *fields.get("v20", ())))
    assert len(names) > 800 and not [name for name, count in names.items() if count > 1]
