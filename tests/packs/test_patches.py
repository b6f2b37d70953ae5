import re

import pytest

from tallgrass.game.loading import check, load
from tallgrass.model.places import Tile
from tests.games import LILY_POND, ROOT, with_pack, write_pack
from tests.player import Player

TEA = "items: {tea: {name: %s}}"


def test_two_packs_that_use_one_id_do_not_collide(tmp_path):
    content = load(mods=[write_pack(tmp_path, TEA % name, name=name) for name in ("green", "black")])
    assert (content.items["green:tea"].name, content.items["black:tea"].name) == ("green", "black")


def test_an_ambiguous_id_lists_the_candidates(tmp_path):
    teas = [write_pack(tmp_path, TEA % name, name=name) for name in ("green", "black")]
    user = write_pack(tmp_path, {"a.story": "script a:\n    give item tea"}, requires="green: '*', black")
    assert [each.message for each in check(mods=[user, *teas]).problems] == ["'tea' could mean black:tea or green:tea"]


def test_a_mapping_merges_and_a_list_is_replaced_or_edited(tmp_path):
    patch = """
        patch:
          creatures:
            kilnhorn:
              stats: {speed: 1}
              types: {remove: [rock], add: [metal]}
              learnset: {1: [scurry], 6: {delete: true}}
            sootlet:
              learnset: {replace: {1: [spout]}}
    """
    content = with_pack(tmp_path, patch)
    kilnhorn = content.creatures["base_game:kilnhorn"]
    assert (kilnhorn.stats["base_game:speed"], kilnhorn.stats["base_game:hp"]) == (1, 92)
    assert kilnhorn.types == ["base_game:fire", "base_game:metal"]
    assert (kilnhorn.learnset[1], 6 in kilnhorn.learnset) == (["base_game:scurry"], False)
    assert content.creatures["base_game:sootlet"].learnset == {1: ["base_game:spout"]}


def test_a_new_entry_can_be_placed_before_another(tmp_path):
    content = with_pack(
        tmp_path, "patch: {trainers: {tansy: {team: {spare: {creature: geodab, level: 2, before: second}}}}}"
    )
    assert list(content.trainers["base_game:tansy"].team) == ["base_game:lead", "trial:spare", "base_game:second"]


def test_yaml_words_stay_as_they_were_written(tmp_path):
    content = with_pack(tmp_path, "items: {no: {name: No, price: 010, description: 1:30}}".replace("1:30", "'1:30'"))
    assert (content.items["trial:no"].name, content.items["trial:no"].price) == ("No", 10)


def pack_with(folder, name, files, manifest=""):
    pack = write_pack(folder, files, name=name)
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text(encoding="utf-8") + manifest, encoding="utf-8")
    return pack


def test_the_manuals_example_derives_stamps_hooks_and_waits_for_an_optional_pack(tmp_path):
    records = re.findall(
        r"```yaml\n(creatures:.*?)```", (ROOT / "docs" / "packs.md").read_text(encoding="utf-8"), re.DOTALL
    )[0]
    files = {"records.yaml": records, "a.story": "script marrow_gossip:\n    set gossiped"}
    pack = pack_with(tmp_path, "frost", files, "optional: {lily_pond: '>=1'}")
    alone, both = load(mods=[pack]), load(mods=[pack, LILY_POND])
    variant, usual = alone.creatures["frost:frost_sootlet"], alone.creatures["base_game:sootlet"]
    assert (variant.types, variant.stats, usual.types) == (["base_game:ice"], usual.stats, ["base_game:fire"])
    assert alone.boards["base_game:home_town"].walkable(Tile(17, 16))
    assert ("lily_pond:pond" in alone.maps, "frost:frost_sootlet" in both.maps["lily_pond:pond"].encounters) == (
        False,
        True,
    )
    player = Player(alone, tmp_path / "home").begin()
    player.talk_to("marrow")
    assert player.progress.flags == {"base_game:marrow_gift": 1, "frost:gossiped": 1}


def test_a_script_that_runs_after_another_outlasts_its_transition(tmp_path):
    story = (
        "script first:\n    add count\n    then second\nscript second:\n    "
        "add count 10\nscript last:\n    add count 100"
    )
    patch = "patch: {scripts: {marrow_talk: {replace: first, after: last, before: last}}}"
    player = Player(with_pack(tmp_path, {"a.story": story, "a.yaml": patch}), tmp_path / "home").begin()
    player.talk_to("marrow")
    assert player.progress.flags == {"trial:count": 211}


def test_a_removed_record_leaves_lists_and_tables_but_is_missed_where_it_is_needed(tmp_path):
    content = with_pack(tmp_path, "patch: {moves: {scurry: {delete: true}}, types: {metal: {against: {ice: 3}}}}")
    assert ("base_game:scurry" in content.moves, content.creatures["base_game:thimbit"].learnset[5]) == (False, [])
    problems = check(mods=[write_pack(tmp_path, "patch: {abilities: {pluck: {delete: true}}}")]).problems
    assert [(each.place.line, "still needs it" in each.message) for each in problems] == [(1, True)]


@pytest.mark.parametrize(
    ("patch", "values"),
    [
        ("creatures: {sootlet: {stats: {speed: %s}}}", ("1", "2")),
        ("rules: {turn_limit: %s}", ("1", "2")),
        ("maps: {home_town: {stamps: {edit: {at: [15, 16], grid: '%s'}}}}", ("==", "bb")),
    ],
)
def test_two_strangers_that_set_one_thing_are_both_named_with_the_winner(tmp_path, patch, values):
    packs = [
        write_pack(tmp_path, f"patch: {{{patch % value}}}", name=name)
        for name, value in zip(("early", "late"), values, strict=True)
    ]
    (problem,) = check(mods=packs[::-1]).problems
    assert (problem.code, problem.severity, problem.place.file) == ("clash", "warning", str(packs[1] / "records.yaml"))
    assert "early" in problem.message and "late wins" in problem.message
    knowing = pack_with(tmp_path, "early", f"patch: {{{patch % values[0]}}}", "optional: {late: '*'}")
    assert check(mods=[knowing, packs[1]]).problems == []


@pytest.mark.parametrize(
    ("manifest", "records", "code"),
    [
        ("conflicts: {lily_pond: '<2'}", "", "conflict"),
        ("optional: {lily_pond: '>=2'}", "", "version"),
        ("", "with: {lily_pond: {}}", "unknown-id"),
        ("", "creatures: {odd: {like: sotlet}}", "unknown-id"),
        ("", "creatures: {one: {like: two}, two: {like: one}}", "bad-patch"),
        ("", "patch: {scripts: {marrow_talk: {aftr: nap}}}", "unknown-key"),
        ("", "patch: {maps: {home: {stamps: {wide: {at: [9, 1], grid: '....'}}}}}", "bad-map"),
    ],
)
def test_packs_that_cannot_combine_are_explained(tmp_path, manifest, records, code):
    assert [
        each.code for each in check(mods=[pack_with(tmp_path, "trial", records, manifest), LILY_POND]).problems
    ] == [code]
