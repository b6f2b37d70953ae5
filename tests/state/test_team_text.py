import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.model.rng import Rng
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.reading import read_teams
from tallgrass.state.teams.team import Team
from tallgrass.state.teams.writing import team_text
from tests.games import content_of, with_pack

TEXT = """\
Crumbs (Toastoat) @ Crumb Stone
Ability: Grit
Level: 48
Attune Type: Water
EVs: 4 HP / 252 Atk / 252 Spe
Sporty Nature
IVs: 0 SpA
- Pop Up
- Jump Lead

Sheetah
Ability: Hover
Level: 50
Attune Type: Ghost
Even Nature
- Spin Cycle
"""


def read(text):
    return read_teams(content_of("arena"), text)


def test_a_team_is_written_as_it_was_read():
    [team], mistakes = read(TEXT)
    assert (team_text(content_of("arena"), team), mistakes, breaches(content_of("arena"), team)) == (TEXT, [], [])


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "  \r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\n\n"),
        TEXT.replace("\n\n", "\n"),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
        TEXT.replace("- ", "\N{EN DASH} "),
        TEXT.replace("- ", "\t•"),
        TEXT.upper().replace("CRUMBS", "Crumbs"),
        f"\ufeff```\n{TEXT}```",
        TEXT.replace("(Toastoat)", "(Toastoat) (F)").replace("Level: 48", "Level: 48\nShiny: Yes"),
        TEXT.replace("Sporty Nature", "Nature: sporty").replace("Atk / 252 Spe", "Attack, 252+ Speed"),
        TEXT.replace("Pop Up", "Pop-Up / Hot Potato"),
        TEXT.replace("Attune Type", "Tera Type").replace("Ability", "Trait").replace("Level: 48", "Lv. 48"),
        TEXT.replace("- Pop", "Pokeball: Dusk Ball\nDynamax Level: 5\nGigantamax: Yes\nHidden Power: Ice\n- Pop"),
        TEXT.replace("252 Spe", "252 Spd")
        .replace("SpA", "SAtk")
        .replace("Sporty Nature", "Sporty Nature (+Spe, -SpA)"),
        TEXT.replace(" @ Crumb Stone\nAbility: Grit", "\n[Grit] @ Crumb Stone")
        .replace("Ability: Hover", "[Hover] @ (no item)\n- ")
        .replace("252 Spe\nSporty Nature", "- SpA / 252+ Spe (Sporty)"),
        TEXT.replace("252 Spe\nSporty Nature", "- SpA / 252+ Spe"),
        "> " + TEXT.replace("Sheetah", "**Sheetah**").replace("Ability:", "**Ability:**").replace("\n", "\n> "),
        TEXT.replace("- Pop Up\n- Jump Lead", "Moves: Pop Up, Jump Lead").replace("- Spin", "Moves:\n1. Spin"),
        TEXT.replace("Ability: Hover\nLevel: 50\nAttune Type: Ghost\nEven Nature\n", ""),
    ],
)
def test_the_ways_that_people_paste_a_team_give_the_same_team(text):
    assert read(text) == read(TEXT)


@pytest.mark.parametrize(
    ("old", "new"), [("4 SDef / 8 Spd", "4 SpD / 8 Spe"), ("4 Spd / 8 Spe", "4 SpD / 8 Spe"), ("4 spd", "4 SpD")]
)
def test_spd_is_speed_only_in_the_old_spelling(old, new):
    assert read(f"Sheetah\nEVs: {old}") == (read(f"Sheetah\nEVs: {new}")[0], [])


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("(Toastoat)", "(Tostoat)", 1, "Did you mean “Toastoat”?"),
        ("Crumb Stone", "Crumb", 1, "no item called “Crumb”"),
        ("Grit", "Grits", 2, "Did you mean “Grit”?"),
        ("48", "0", 3, "from 1 to 100"),
        ("Attune Type: Water", "Prism: Water", 4, "They have: Ability, Level, IVs, EVs, Attune Type, Nature."),
        ("4 HP", "4 Luck", 5, "no stat called “Luck”"),
        ("4 HP", "-4 HP", 5, "should be a whole number"),
        ("4 HP", "4.5 HP", 5, "should be a whole number"),
        ("4 HP", "4 Spe", 5, "twice"),
        ("Sporty", "Spotty", 6, "Did you mean “Sporty”?"),
        ("- Pop Up", "Pop Up", 8, "needs a dash"),
        ("- Jump Lead", "- Broil\n" * 4 + "- ", 12, "4 moves at most"),
    ],
)
def test_one_mistake_is_told_once_with_its_line_and_the_rest_is_kept(right, wrong, line, words):
    [team], [mistake] = read(TEXT.replace(right, wrong))
    assert (mistake.line, words in mistake.text, team.members[-1]) == (line, True, read(TEXT)[0][0].members[-1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sheetah", "needs a move"),
        ("Sheetah\n- Broil", "can't learn Broil"),
        ("Sheetah\n- Spin Cycle\n- Spin Cycle", "Spin Cycle twice"),
        ("Sheetah\nAbility: Brawn\n- Spin Cycle", "can't have Brawn"),
        ("Sheetah\nIVs: 32 HP\n- Spin Cycle", "31 a stat"),
        ("Sheetah\nEVs: 252 HP / 252 Atk / 8 Spe\n- Spin Cycle", "come to 512"),
        ("Sheetah\n- Spin Cycle\n" * 2, "Only one Sheetah"),
    ],
)
def test_an_illegal_team_is_read_and_has_one_reason(text, words):
    [team], mistakes = read(text)
    [breach] = breaches(content_of("arena"), team)
    assert (mistakes, words in breach.text) == ([], True)


def test_a_game_sets_its_own_clauses(tmp_path):
    clauses = "{species_clause: false, item_clause: true, team_size: 2, max_level: 30}"
    content = with_pack(tmp_path, f"patch: {{game: {{matches: {clauses}}}}}", "arena")
    [team], _ = read_teams(content, "Sheetah @ Galoshes\n- Spin Cycle\n" * 2 + "Sheetah\nLevel: 31\n- Spin Cycle")
    assert [each.text for each in breaches(content, team)] == [
        "A team may have 2 creatures at most.",
        "Only one creature may hold Galoshes.",
        "Sheetah is above level 30.",
    ]


@pytest.mark.parametrize("game", ["arena", "base_game", "dungeon"])
def test_random_teams_are_legal_and_survive_as_text(game):
    content = content_of(game)
    for seed in range(20):
        team = Team("", random_members(content, Rng(seed)))
        assert (breaches(content, team), read_teams(content, team_text(content, team))) == ([], ([team], []))


_PIECES = ["a", " ", "@", " @ ", "(", ")", "(M)", "♀", "-", "===", "```", ":", "é", "Level", "Nature", "Urnchin"]


@given(st.lists(st.sampled_from(_PIECES), max_size=3), st.sampled_from([None, "arena:galoshes"]))
def test_any_nickname_survives_as_text(pieces, item):
    member = replace(read(TEXT)[0][0].members[0], nickname=" ".join("".join(pieces).split())[:18].strip(), item=item)
    assert read(team_text(content_of("arena"), Team("", (member,)))) == ([Team("", (member,))], [])


@given(
    st.lists(
        st.sampled_from([*TEXT.splitlines(True), *TEXT.split(), *_PIECES, "\n"]) | st.sampled_from("\x00\u202e名9\t")
    )
)
def test_any_text_gives_teams_that_can_be_judged_and_written(pieces):
    for team in read("".join(pieces))[0]:
        [again], mistakes = read(team_text(content_of("arena"), team))
        assert (again.members, mistakes) == (team.members, [])
        assert breaches(content_of("arena"), again) == breaches(content_of("arena"), team)


def test_a_team_may_be_named_after_a_creature():
    assert read(f"=== Sheetah ===\n{TEXT}")[0] == [replace(read(TEXT)[0][0], name="Sheetah")]


def test_teams_go_in_and_out_by_command(run, tmp_path):
    (file := tmp_path / "Breakfast.txt").write_text(TEXT, encoding="utf-8-sig")
    assert run("teams", "import", file, "--game", "arena")[:2] == (0, "Saved 'Breakfast'.\n")
    assert run("teams", "import", "-", "--game", "arena", typed="=== [cup] Solo ===\nSheetah")[0] == 0
    assert run("teams", "export", "breakfast", "--game", "arena")[:2] == (0, TEXT)
    assert json.loads(run("teams", "list", "--game", "arena", "--json")[1]) == [
        {"name": "Breakfast", "species": ["toastoat", "sheetah"], "problems": []},
        {"name": "Solo", "species": ["sheetah"], "problems": ["Sheetah needs a move."]},
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [(TEXT.encode("utf-16"), "not UTF-8"), (b"", "holds no team"), (f"{TEXT}- Brol".encode(), "team.txt:17: ")],
)
def test_a_bad_file_imports_nothing(run, tmp_path, home, data, words):
    (file := tmp_path / "team.txt").write_bytes(data)
    status, _, told = run("teams", "import", file, "--game", "arena")
    assert (status, words in told, (home / "teams").exists()) == (1, True, False)
