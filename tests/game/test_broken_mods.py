"""The mod at fault is left out, with those that need it and no other, and finding it takes few loads."""

import pytest

from tallgrass.game import cache, mod_selection
from tallgrass.game.game import Game
from tallgrass.game.loading import ContentError
from tallgrass.game.mod_selection import ModSelection
from tallgrass.storage.mods import ENABLED, Enabled, InstalledPacks
from tests.games import write_pack

SOUND = """
    moves: {zap: {name: Zap, type: fire, category: special, power: 50, pp: 20}}
    creatures: {beast: {like: sootlet, name: Beast}}
    patch: {creatures: {sootlet: {learnset: {50: {add: [zap]}}}}}
"""


@pytest.fixture
def loads(monkeypatch):
    made = []
    for module in (mod_selection, cache):
        monkeypatch.setattr(module, "load", lambda *given, load=module.load: made.append(given) or load(*given))
    return made


def install(home, **changes):
    """Mods `a` to `e`. Each change is more records, and more of the manifest."""
    for name in "abcde":
        records, manifest = changes.get(name, ("", ""))
        manifest = manifest if "requires" in manifest else f"requires: {{base_game: '*'}}\n{manifest}"
        files = {"pack.yaml": f"id: {name}\nname: {name}\nversion: 1.0.0\n{manifest}", "a.yaml": SOUND}
        write_pack(home / "packs", files | {"more.yaml": records}, name=name)
    ENABLED.write(home / "mods.json", Enabled(list("abcde")))


def left_out(home, cached=False):
    content, reasons = ModSelection("base_game", (), home, cached).load()
    names = "".join(name for name, _ in reasons)
    assert set("abcde") - set(content.versions) == set(names)
    return names


NEEDS_B = "requires: {base_game: '*', b: '*'}"


@pytest.mark.parametrize(
    ("changes", "expected", "most_loads"),
    [
        ({"a": ("moves: {bad: {name: B, type: nope}}", "")}, "a", 2),
        ({"a": ("moves: {", ""), "e": ("mvoes: {}", "")}, "ae", 2),
        ({"c": ("", "requires: {base_game: '>=9'}")}, "c", 2),
        ({"b": ("", "kind: ["), "a": ("", "requires: {b: '*'}")}, "ab", 1),
        ({"b": ("", "colour: red"), "a": ("", NEEDS_B)}, "ab", 2),
        ({"b": ("moves: {bad: 5}", ""), "a": ("patch: {moves: {'b:zap': {power: 9}}}", NEEDS_B)}, "ab", 2),
        ({"b": ("moves: {", ""), "d": ("with: {b: {creatures: {c: {like: 'b:gone'}}}}", "optional: {b: '*'}")}, "b", 2),
        ({"b": ("patch: {creatures: {sootlet: {stats: {delete: true}}}}", "")}, "b", 2),
        ({"d": ("patch: {moves: {'b:zap': {name: {delete: true}}}}", NEEDS_B)}, "d", 3),
        ({"a": ("", "conflicts: {b: '*'}"), "b": ("", "conflicts: {a: '*'}")}, "b", 3),
        ({"a": ("", "conflicts: {b: '*'}"), "b": ("moves: {", "")}, "b", 4),
    ],
)
def test_only_the_mods_at_fault_are_left_out(home, loads, changes, expected, most_loads):
    install(home, **changes)
    assert (left_out(home), len(loads) <= most_loads) == (expected, True), len(loads)


def test_a_search_finds_the_mod_when_its_errors_give_no_clue(home, monkeypatch):
    monkeypatch.setattr("tallgrass.game.blame._keys", lambda text: set())
    install(home, c=("patch: {creatures: {sootlet: {stats: {delete: true}}}}", ""))
    assert left_out(home) == "c"


def test_a_broken_game_is_not_blamed_on_the_mods(home, tmp_path):
    install(home)
    with pytest.raises(ContentError):
        ModSelection("base_game", [write_pack(tmp_path, "moves: {zap: 5}")], home).load()


def test_the_next_start_loads_nothing_until_the_mod_is_mended(home, loads):
    install(home, c=("moves: {", ""))
    assert (left_out(home, cached=True), left_out(home, cached=True), len(loads)) == ("c", "c", 2)
    (home / "packs/c/more.yaml").unlink()
    assert left_out(home, cached=True) == ""


def test_the_player_is_told_of_a_mod_whose_manifest_is_broken_whatever_its_folder_is_called(home):
    write_pack(home / "packs", {"pack.yaml": "id: pond\nname: Pond\nversion: [1"}, name="pond-1.0")
    ENABLED.write(home / "mods.json", Enabled(["pond"]))
    game = Game.of(ModSelection("dungeon", (), home))
    game.advance(200)
    assert "pond has a mistake, so it is left out for now. pack.yaml:3" in " ".join(game.view().texts)


def test_a_damaged_zip_is_left_out_with_a_reason_and_can_be_removed(home):
    ENABLED.write(home / "mods.json", Enabled(["pond"]))
    (home / "packs").mkdir()
    (home / "packs/pond.zip").write_bytes(b"PK cut short")
    [(name, error)] = ModSelection("dungeon", (), home).load()[1]
    assert (name, "pond.zip" in str(error)) == ("pond", True)
    InstalledPacks(home).remove("pond")
    assert not (home / "packs/pond.zip").exists()
