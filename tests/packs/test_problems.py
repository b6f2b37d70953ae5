"""One mistake, planted in a sound pack, gives one problem with its place and a hint."""

import re
import shutil

import pytest

from tallgrass.game.loading import check
from tests.games import LILY_POND, ROOT, content_of, write_pack

MISTAKES = [
    ("creatures.yaml", "catch_rate", "cach_rate", "unknown-key", "catch_rate"),
    ("creatures.yaml", "moves:", "movs:", "unknown-key", "moves"),
    ("creatures.yaml", "[water, grass]", "[^watr, grass]", "unknown-id", "water"),
    ("creatures.yaml", "[pad_slap]", "[^pad_slop]", "unknown-id", "pad_slap"),
    ("creatures.yaml", "    sootlet:", "    ^sotlet:", "unknown-id", "sootlet"),
    ("creatures.yaml", "power: 40", "power: ^forty", "bad-value", ""),
    ("creatures.yaml", "    pp: 30", "    pp: 30\n    ^pp: 31", "duplicate", "line 21"),
    ("creatures.yaml", "target's Speed", "target's ^Sped", "bad-effect", "Speed"),
    ("creatures.yaml", "30% chance", "^130% chance", "bad-effect", "100%"),
    ("creatures.yaml", "art/padling.png", "art/paddling.png", "bad-file", "art/padling.png"),
    ("creatures.yaml", "art/padling.png", "../pack.yaml", "bad-file", "pack's folder"),
    ("creatures.yaml", "art/padling.png", "pond.story", "bad-file", "PNG"),
    ("creatures.yaml", "walnut shell,", "walnut shell^:", "syntax", "double quotes"),
    ("pond.yaml", "to: home_town", "to: ^hometown", "unknown-id", "home_town"),
    ("pond.yaml", "spot: visitor_front", "spot: ^visitor_frnt", "unknown-id", "visitor_front"),
    ("pond.yaml", "at: [11, 5]", "at: ^[14, 5]", "bad-map", "0 to 13"),
    ("pond.yaml", "at: [11, 5]", "at: ^[8, 2]", "bad-map", ""),
    ("pond.yaml", "T............T", "T....^?.......T", "bad-map", "Choose from"),
    ("pond.yaml", "T............T", "T...........T", "bad-map", ""),
    ("pond.yaml", "facing: left", "facing: ^lft", "bad-value", "left"),
    ("pond.yaml", "then: offer_tea", "then: ^offer_tee", "unknown-id", "offer_tea"),
    ("pond.story", "warp pond", "^wrap pond", "bad-script", "warp"),
    ("pond.story", "warp pond", "warp ^pnd", "unknown-id", "pond"),
    ("pond.story", "at landing", "at ^landng", "unknown-id", "landing"),
    ("pond.story", "{player}", "{plyer}", "bad-text", "{player}"),
    ("pond.story", '"The pond will keep."', '"The pond will keep.', "bad-script", "quote"),
    ("pond.story", "    if won:", "    if won^", "bad-script", "':'"),
    ("pond.story", "warden can_lose", "warden ^can_loose", "bad-script", "can_lose"),
    ("pond.story", "give item lily_tea 2", "give item ^lily_tee 2", "unknown-id", "lily_tea"),
    ("pack.yaml", 'base_game: ">=0.1"', 'base_game: ">=9"', "version", "Update"),
    ("pack.yaml", 'base_game: ">=0.1"', 'base_gam: ">=0.1"', "missing-pack", "base_game"),
]


@pytest.fixture
def pond(tmp_path):
    return shutil.copytree(LILY_POND, tmp_path / "étang à nénuphars")


@pytest.mark.parametrize(("name", "old", "new", "code", "hint"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_one_mistake_gives_one_problem(pond, name, old, new, code, hint):
    """`^` marks the place, where it is not the start of the change."""
    before, after = (
        (pond / name).read_text(encoding="utf-8").replace(old, new if "^" in new else f"^{new}", 1).split("^")
    )
    (pond / name).write_text(before + after, encoding="utf-8")
    outcome = check(mods=[pond])
    place = (str(pond / name), before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    assert [(problem.code, problem.place) for problem in outcome.problems] == [(code, place)]
    assert (outcome.content, hint in outcome.problems[0].hint) == (None, True), outcome.problems[0].hint


def test_one_run_reports_mistakes_of_every_stage(pond):
    for name, old, new, _, _ in (MISTAKES[index] for index in (0, 3, 7, 13, 21)):
        (pond / name).write_text(
            (pond / name).read_text(encoding="utf-8").replace(old, new.replace("^", ""), 1), encoding="utf-8"
        )
    assert len(check(mods=[pond]).problems) == 5


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("\n", "  \n").encode(),
    ],
    ids=["byte-order mark", "Windows line ends", "no last line end", "trailing spaces"],
)
def test_files_as_people_save_them_load_like_clean_ones(pond, save):
    for file in [*pond.glob("*.yaml"), *pond.glob("*.story")]:
        file.write_bytes(save(file.read_text(encoding="utf-8")))
    (pond / "pond.story").write_bytes((pond / "pond.story").read_bytes().replace(b"    ", b"\t"))
    (pond / "pond.yaml").rename(pond / "POND.YML")
    content, clean = check(mods=[pond]).content, content_of("base_game", LILY_POND)
    assert content.battle_fingerprint == clean.battle_fingerprint
    assert content.boards["lily_pond:pond"].cells == clean.boards["lily_pond:pond"].cells
    assert [each.args for each in content.scripts["lily_pond:offer_tea"].instructions] == [
        each.args for each in clean.scripts["lily_pond:offer_tea"].instructions
    ]


def test_a_file_in_another_encoding_is_named(pond):
    (pond / "pond.story").write_bytes(
        'script a:\n    say "café"\n'.encode("cp1252") + (pond / "pond.story").read_bytes()
    )
    assert [(problem.code, problem.place[1:]) for problem in check(mods=[pond]).problems] == [("encoding", (2, 13))]


@pytest.mark.parametrize(
    "patch",
    [
        "categories: {physical: {attack: atack}}",
        "categories: {physical: {attack: {delete: true}}}",
        "traits: {grounded: {name: [x]}}",
        "attributes: {effort: {total: lots}}",
        "statuses: {burn: {adjective: []}}",
        "rules: {damage: {critical: damge = damage * 2}}",
        "moves: {flounder: {category: {delete: true}}}",
    ],
)
def test_a_mistake_in_what_everything_leans_on_is_still_one_problem(tmp_path, patch):
    assert len(check("arena", [write_pack(tmp_path, f"patch: {{{patch}}}", "arena")]).problems) == 1


def test_a_pack_that_forgets_to_require_the_game_is_told_once(pond):
    (pond / "pack.yaml").write_text("id: lily_pond\nname: Pond\nversion: 1.0.0\n", encoding="utf-8")
    assert [each.message for each in check(mods=[pond]).problems] == [
        "this pack uses base_game, but does not require it"
    ]


def test_an_evolution_loop_is_shown_in_the_pack_that_closed_it(tmp_path):
    pack = write_pack(tmp_path, "patch: {creatures: {cinderam: {evolutions: {back: {into: sootlet, level: 9}}}}}")
    [problem] = check(mods=[pack]).problems
    assert (problem.code, problem.place) == ("bad-record", (str(pack / "records.yaml"), 1, 58))


def test_every_code_is_documented():
    sources = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "framework").rglob("*.py"))
    used = set(re.findall(r'(?:Problem\(\s*|code=|_refuse\(\s*)"([a-z-]+)"', sources)) | set(
        re.findall(r'"(bad-[a-z]+)"', sources)
    )
    assert (
        used
        - {"excused", "note"}  # The second is a severity.
        - set(re.findall(r"\| `([a-z-]+)`", (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")))
        == set()
    )
