"""Projects with the mistakes that real ones have."""

import pytest

from tallgrass.model.problems import Place, Problem
from tallgrass.tools.importing import pruning
from tallgrass.tools.importing.essentials.abilities import import_abilities
from tallgrass.tools.importing.essentials.behaviour import note_unused_entries
from tallgrass.tools.importing.essentials.items import add_items
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.moves import import_moves
from tallgrass.tools.importing.essentials.rules import import_rules
from tallgrass.tools.importing.essentials.types import import_types
from tallgrass.tools.importing.writing import texts_of
from tests.tools.importing.projects import V19, V21, fields_of, job_of, notes_of, write_project


@pytest.mark.parametrize("heading", ["[DUD", "DUD]", "[DUD] old", "[]", "[PLAIN]"])
def test_a_bad_heading_leaves_the_other_records_as_they_are(tmp_path, heading):
    job = job_of(tmp_path, {"PBS/types.txt": f"[PLAIN]\n[EMBER]\n{heading}\nName = Dud\n[BRINE]"}, import_types)
    assert list(fields_of(job, "types")) == ["plain", "ember", "brine"]
    assert [each.partition(": ")[0] for each in notes_of(job) if "broken" in each] == ["broken PBS/types.txt:3"]


def test_a_stray_line_of_numbers_does_not_change_the_version(tmp_path):
    assert job_of(tmp_path, {"PBS/moves.txt": "[NUDGE]\nDescription = It hits\n2, or 3 times."}).version == 21


def test_braces_in_names_stay_text(tmp_path):
    files = {f"PBS/{base}.txt": "[ODD]\nName = {x}\nDescription = {y}" for base in ("moves", "abilities", "items")}
    job = job_of(tmp_path, files, import_rules, import_moves, import_abilities, add_items)
    assert [fields_of(job, kind)["odd"]["name"] for kind in ("moves", "abilities", "items")] == ["{{x}}"] * 3
    assert fields_of(job, "items")["odd"]["description"] == "{{y}}"


def test_a_missing_file_and_a_plugin_are_reported(tmp_path):
    files = {name: text for name, text in V21.items() if name != "PBS/items.txt"} | {"Plugins/Kilns/meta.txt": ""}
    notes = notes_of(job_of(tmp_path, files, Job.note_missing_files, Job.note_unread_files))
    assert [each.partition(": ")[0] for each in (notes[0], notes[-1])] == [
        "broken PBS/items.txt",
        "not imported Plugins/Kilns",
    ]


def test_a_loop_of_links_and_a_name_in_two_cases_are_reported(tmp_path):
    folder = write_project(tmp_path / "project", {"PBS/TYPES.txt": "[DUD]", "PBS/types.txt": ""})
    if len(list((folder / "PBS").iterdir())) < 2:
        pytest.skip("this file system ignores letter case")
    for name in ("PBS/types_more.txt", "Plugins"):
        (folder / name).symlink_to(folder / name)
    notes = notes_of(job_of(tmp_path, {}, import_types, Job.note_unread_files))
    assert [each.partition(": ")[0] for each in notes] == ["broken PBS/types_more.txt", "not imported PBS/TYPES.txt"]


@pytest.mark.parametrize("files", [V19, V21], ids=["19", "21"])
def test_an_entry_of_the_makers_that_matches_nothing_is_reported(tmp_path, files):
    job = job_of(tmp_path, files)
    job.behaviours = (tmp_path / "mine.yaml",)
    job.behaviours[0].write_text("moves: {None: {}, Tpyo: {}}\nabilities: {GLAZED: {}, GLAZD: {}}", encoding="utf-8")
    note_unused_entries(job)
    assert [each.detail for each in job.draft.notes] == ["tpyo", "glazd"]


def test_a_refused_value_goes_only_from_its_own_place(tmp_path):
    draft, shared = job_of(tmp_path, {}).draft, ["nudge", "splish"]
    record = draft.add("creatures", "lid", "lid.yaml", None, {"one": shared, "two": shared, "three": shared})
    text = dict(texts_of(draft))["lid.yaml"]
    places = [Place("lid.yaml", row, line.find("splish") + 1) for row, line in enumerate(text.splitlines(), 1)]
    pruning._prune_records(draft, "lid.yaml", text, [Problem("unknown-id", each, "no") for each in places[2:4]])
    assert record.fields == {"one": ["nudge"], "two": ["nudge"], "three": ["nudge", "splish"]}
