"""Records and patches in .csv and .xlsx files."""

import datetime
import re
import shutil
import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tallgrass.game.loading import check, load, open_named
from tallgrass.model.problems import TextError
from tallgrass.packs.archive import zipped
from tallgrass.packs.describe.show import record_data, record_lines
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.tables.cells import GUARD, cell_value, needs_guard
from tallgrass.packs.tables.export import as_csv, as_workbook, table_rows
from tests.games import FIRST_CHAPTER, ROOT, content_of, write_pack


def table_pack(folder, tables, files=None, requires="base_game", extra=""):
    """`tables` maps `kind.csv` or `kind.xlsx` to what it holds."""
    listed = {name.partition(".")[0]: name for name in tables}
    manifest = f"id: trial\nname: Trial\nversion: 1.0.0\nrequires: {{{requires}: '*'}}\ntables: {listed}\n{extra}"
    return write_pack(folder, {"pack.yaml": manifest, **tables, **(files or {})})


def workbook(**sheets):
    book, data = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def shape_of(kind, *path):
    shape = record_shape(content_of().registry.kinds[kind].record)
    for key in path:
        shape = shape.child(key)
    return shape


def test_the_manuals_table_makes_a_record_and_a_patch_and_show_names_the_cell(tmp_path):
    table = re.search(r"```csv\n(.*?)```", (ROOT / "docs/tables.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    content = load(FIRST_CHAPTER, [table_pack(tmp_path, {"creatures.csv": table})])
    new, patched = content.creatures["trial:cinder_mouse"], content.creatures["base_game:sootlet"]
    assert new.learnset == {1: ["base_game:bunt", "base_game:cinder_spit"], 9: ["base_game:hearth_rush"]}
    assert (new.types, new.stats["base_game:hp"]) == (["base_game:fire", "base_game:normal"], 52)
    assert patched.stats == content_of().creatures["base_game:sootlet"].stats | {"base_game:speed": 64}
    assert ("  speed: 64", "trial creatures.csv:F3") in record_lines(content, "creatures", "base_game:sootlet")


def test_a_file_as_people_save_it_loads_like_a_clean_one(tmp_path):
    untidy = (
        "\ufeffsep=;\r\nMy items;;\r\n;;\r\n#Note;Name; ID ;Price\r\n\r\nodd;Bun;BUN;1.200\r\n;Name;id;price\r\n;;;\r\n"
    )
    tables = {
        "items.csv": untidy.encode(),
        "moves.xlsx": workbook(Notes=[["To do"]], Mine=[[], ["Id", "Power", "Notes"], ["bunt", 45.0, "was 40"]]),
        "creatures.xlsx": workbook(Ticks=[["id", "delete", "catch rate"], ["sootlet", False, 7]]),
    }
    content = load(FIRST_CHAPTER, [table_pack(tmp_path, tables)])
    assert (content.items["trial:bun"].name, content.items["trial:bun"].price) == ("Bun", 1200)
    assert (content.moves["base_game:bunt"].power, content.creatures["base_game:sootlet"].catch_rate) == (45, 7)


@pytest.mark.parametrize(
    ("path", "text", "mark", "meant"),
    [
        ("creatures.types", "Fire / Wind", ".", ["Fire", "Wind"]),
        (
            "creatures.learnset",
            "1 bunt, 1 spout\n5:wade, other:dive",
            ".",
            {"1": ["bunt", "spout"], "5": ["wade", "other:dive"]},
        ),
        ("creatures.wild_items", "tonic: 2,5%; other:salve = 1/8", ",", {"tonic": "2.5%", "other:salve": "1/8"}),
        ("creatures.wild_items", "tonic: 0.5, salve: 0.25", ".", {"tonic": "0.5", "salve": "0.25"}),
        ("creatures.wild_items.tonic", "0,125", ",", "0.125"),
        ("creatures.name", "[Redacted]", ".", "[Redacted]"),
        ("creatures.name", "'Twas", ".", "'Twas"),
        ("creatures.name", "2 May", ".", "2 May"),
        ("items.price", "1,000", ".", "1000"),
        ("items.price", "1\u202f000", ",", "1000"),
        ("items.price", "45,00", ",", "45"),
        ("maps.encounters.any.levels", "4 to 6", ".", ["4", "6"]),
        ("maps.npcs.any.dialogue", "{player}, hello.\nBye; now", ".", ["{player}, hello.", "Bye; now"]),
        ("trainers.team", "{lead: {creature: geodab}}", ".", {"lead": {"creature": "geodab"}}),
    ],
)
def test_a_cell_is_read_as_its_field_needs(path, text, mark, meant):
    assert cell_value(text, shape_of(*path.split(".")), mark) == meant


@pytest.mark.parametrize(
    ("path", "text", "says"),
    [
        ("items.price", "1.000", "could mean 1 or 1000"),
        ("creatures.wild_items.tonic", "1,250", "could mean 1.250 or 1250"),
        ("creatures.wild_items.tonic", "08-Jan", "into a date"),
        ("maps.encounters.any.levels", "4/6/2027", "into a date"),
        ("creatures.learnset", "bunt, spout", "expected a key"),
    ],
)
def test_a_cell_that_is_unclear_is_refused(path, text, says):
    with pytest.raises(TextError, match=says):
        cell_value(text, shape_of(*path.split(".")), ".")


@settings(derandomize=True, max_examples=200)
@given(st.text("'=+-@ 01/e[]{}a\n"))
def test_guarded_text_comes_back(text):
    assert cell_value(GUARD * needs_guard(text) + text, shape_of("creatures", "name")) == text


def test_each_mistake_is_told_once_with_its_cell(tmp_path):
    tables = {
        "creatures.csv": "id,stats.hpp,Base Exp\nsootlet,2,many\nradowl,2,3\n,,4\nradowl,,,stray\n",
        "moves.xlsx": workbook(Moves=[["id", "power"], ["bunt", datetime.date(2027, 1, 2)], ["cinder_spit", "=1+1"]]),
        "items.csv": "id,name,effect\nbun,Bun,Restores 5 glee.\n",
        "trainers.csv": "id,nam\nodd,Odd\neven,Even\n",
    }
    problems = check(FIRST_CHAPTER, [table_pack(tmp_path, tables)]).problems
    assert [(each.message.partition(":")[0], each.code) for each in problems] == [
        ("row 1, column B", "unknown-id"),
        ("row 2, column C (Base Exp)", "bad-value"),
        ("row 4, column A (id)", "missing-key"),
        ("row 5, column A (id)", "duplicate"),
        ("row 5, column D", "missing-key"),
        ("row 2, column C (effect)", "bad-effect"),
        ("row 2, column B (power)", "bad-value"),
        ("row 3, column B (power)", "bad-value"),
        ("row 1, column B", "unknown-key"),
    ]
    assert "into a date" in problems[6].message


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("items.csv", b"name,price\nBun,1\n", "no column 'id'"),
        ("items.csv", "id,name\nbun,Br\xfbl\xe9\n".encode("cp1252"), "CSV UTF-8"),
        ("items.csv", b'id,name\nbun,"Bun\ncake,Cake\n', "not closed"),
        ("items.csv", b"id,name\nbun,#N/A\n", "shows the error #N/A"),
        ("items.csv", b"id,name\n#REF!,Bun\n", "shows the error #REF!"),
        ("items.csv", b"id,name\nbun,Bun\n\nid,description\ncake,Sweet.\n", "one header"),
        ("items.csv", b"id,name,description\nbun,Bun, iced,\ncake,Cake,\n", "more cells"),
        ("creatures.csv", b"id,learnset.5,learnset.05\n", "written twice"),
        ("items.xlsx", b"id,name\n", "not a workbook"),
        ("items.xlsx", workbook(One=[["id"]], Two=[["id"]]), "several sheets"),
        ("items.ods", b"", "not a table"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_read_gets_its_cause(tmp_path, name, data, says):
    (problem,) = check(FIRST_CHAPTER, [table_pack(tmp_path, {name: data})]).problems
    assert says in f"{problem.message} {problem.hint}"


def test_only_an_unlisted_table_that_looks_like_records_is_warned_of(tmp_path):
    files = {
        "more.csv": "id,name,power,pp\n",
        "log.csv": "id,when_done\n",
        "old.csv": "id,power\n",
        "layer.csv": "1,2\n",
    }
    (problem,) = check(FIRST_CHAPTER, [table_pack(tmp_path, {}, files, extra="ignore: [old.csv]")]).problems
    assert (problem.code, problem.severity) == ("unlisted-table", "warning")
    assert "tables: {moves: more.csv}" in problem.hint


@pytest.mark.parametrize(("game", "suffix"), [("base_game", "csv"), ("dungeon", "xlsx")])
def test_every_kind_written_as_a_table_changes_nothing_as_a_mod(tmp_path, game, suffix):
    content = content_of(game)
    rows = {kind: table_rows(content, kind, list(table)) for kind, table in content.records.items() if table}
    if suffix == "xlsx":
        rows = {kind: each for kind, each in rows.items() if len(each) < 100}
    tables = {
        f"{kind}.{suffix}": as_csv(each) if suffix == "csv" else as_workbook(each, kind) for kind, each in rows.items()
    }
    again = load(FIRST_CHAPTER if game == "base_game" else game, [table_pack(tmp_path, tables, requires=game)])
    for kind in rows:
        for full in content.records[kind]:
            assert list(record_lines(again, kind, full)) == list(record_lines(content, kind, full))


def test_a_written_table_can_take_the_place_of_the_games_yaml(tmp_path, run):
    game, content = shutil.copytree(FIRST_CHAPTER, tmp_path / "game"), content_of()
    assert run("show", "creatures", "--game", FIRST_CHAPTER, "--table", game / "creatures.xlsx")[0] == 0
    for file in game.glob("creatures/*.yaml"):
        file.write_text(
            re.sub(r"(?ms)^creatures:.*?(?=^\S|\Z)", "", file.read_text(encoding="utf-8")), encoding="utf-8"
        )
    with (game / "pack.yaml").open("a") as manifest:
        manifest.write("tables: {creatures: creatures.xlsx}\n")
    again = load(game)
    for full in content.creatures:
        loaded = str(record_data(again, "creatures", full)).replace("base_game:art/", "art/")
        assert loaded == str(record_data(content, "creatures", full))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_name_like_a_formula_stays_text(tmp_path, suffix):
    content = load(FIRST_CHAPTER, [write_pack(tmp_path / "one", "items: {bun: {name: '=1+1', description: '1/2'}}")])
    rows = table_rows(content, "items", ["trial:bun"])
    data = as_csv(rows) if suffix == "csv" else as_workbook(rows, "items")
    if suffix == "csv":
        assert b"'=1+1,'1/2" in data
    else:
        assert load_workbook(BytesIO(data)).active["B2"].data_type == "s"
    item = load(FIRST_CHAPTER, [table_pack(tmp_path, {f"items.{suffix}": data})]).items["trial:bun"]
    assert (item.name, item.description) == ("=1+1", "1/2")


def test_a_zip_has_the_tables_and_what_they_name_even_if_ignored(tmp_path):
    picture = next(FIRST_CHAPTER.glob("art/**/sootlet.png")).read_bytes()
    files = {"drafts/my bun.png": picture, "drafts/other.png": picture, "~$items.xlsx": b""}
    tables = {"items.csv": "id,name,icon\nbun,Bun,drafts/my bun.png\n"}
    pack = table_pack(tmp_path, tables, files, extra="ignore: [drafts, '*.csv']")
    assert zipfile.ZipFile(BytesIO(zipped(open_named(pack)))).namelist() == [
        "drafts/my bun.png",
        "items.csv",
        "pack.yaml",
    ]
