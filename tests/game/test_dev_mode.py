import time

import pytest

from tallgrass.tools.watching import watching
from tallgrass.ui.toolkit.canvas import Quad
from tests.games import content_of, with_pack, write_pack
from tests.player import Player
from tests.world.yard import flags, go, run, step, yard

DOT = "picture dot 16x16\n  fill {}\n"


def edit(player, file, old, new, done):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    for _ in range(3000):
        player.wait()
        if done():
            return
        time.sleep(0.01)
    raise AssertionError("the edit was never noticed")


def test_an_edit_is_loaded_and_a_broken_one_keeps_the_last_good_content(tmp_path):
    player, told = run(tmp_path, ["add talks", 'say "Hello."'], dev=True), []
    story = tmp_path / "trial" / "yard.story"
    step(go(player), "right", "down", "left")
    with watching(player.game, told.append):
        good = player.content
        edit(player, story, "say", "sai", lambda: player.game.problems)
        assert (player.content is good, len(told)) == (True, 1)
        assert all(
            words in player.look() for words in ("yard.story:3:5", "unknown command 'sai'", "Did you mean 'say'")
        )
        edit(player, story, 'sai "Hello', 'say "Goodbye', lambda: player.content is not good)
    assert (player.tile, flags(player), "yard.story" in player.look()) == ((1, 2), {"talks": 1}, False)
    step(player, "up")
    player.world.stage.position.facing = "down"
    assert go(player).has_read("Goodbye.")


def test_an_edit_undoes_the_script_under_way_and_moves_a_player_who_is_walled_in(tmp_path):
    player = run(
        tmp_path,
        ["add talks", 'say "Hello."'],
        dev=True,
        npcs={"button": {"at": [1, 2], "look": "kid", "script": "test"}},
    )
    step(player, "left", "down")
    player.press("right", "confirm")
    player.until(lambda: flags(player))
    assert flags(player) == {"talks": 1}
    with watching(player.game, print):
        old = player.content
        edit(
            player,
            tmp_path / "trial" / "records.yaml",
            "name: Yard",
            "name: Yard\n    props: {tree: {at: [0, 2], terrain: tree}}",
            lambda: player.content is not old,
        )
    assert (player.free, flags(player), len(player.progress.party), player.tile != (0, 2)) == (True, {}, 1, True)


def test_changed_art_is_baked_and_shown(tmp_path):
    player = yard(tmp_path, dev=True)
    pack = tmp_path / "trial"
    (pack / "dot.art").write_text(DOT.format("ff0000"), encoding="utf-8")

    def shows(colour):
        return any(each.image.image.getpixel((0, 0))[:3] == colour for each in player.content.backdrops.values())

    with watching(player.game, print):
        (pack / "more.yaml").write_text("backdrops: {dot: {image: dot.png}}", encoding="utf-8")
        edit(player, pack / "dot.art", "ff0000", "0000ff", lambda: shows((0, 0, 255)))
    assert player.game.problems == []


def test_a_pack_that_is_switched_on_in_play_is_watched_too(home):
    pack = write_pack(home / "packs", "items: {bun: {like: tonic, name: Bun}}")
    player = Player(content_of(), home, dev=True)
    with watching(player.game, print):
        assert player.game.switch_mod("trial", True) == ""
        for old, new in (("Bun", "Roll"), ("Roll", "Loaf")):
            edit(player, pack / "records.yaml", old, new, lambda new=new: player.content.items["trial:bun"].name == new)
    assert player.game.problems == []


def test_unchanged_effect_text_follows_a_change_in_what_its_words_mean(tmp_path):
    def compiled(status):
        records = f"""
            statuses: {{{status}: {{name: Sting, verb: "zing {{target}}"}}}}
            moves: {{jab: {{like: bunt, effect: Zing the target.}}}}
        """
        return repr(with_pack(tmp_path, records).moves["trial:jab"].effect.sentences)

    assert ("trial:first" in compiled("first"), "trial:second" in compiled("second")) == (True, True)


def debug(player, entry, search=""):
    player.game.control_down("F1")
    player.wait()
    player.pick(entry)
    if search:
        player.game.type(search)
        player.press("confirm")
        player.listen()


@pytest.fixture
def player(tmp_path):
    return run(tmp_path, ["set rang"], dev=True, npcs={"rival": {"at": [6, 1], "trainer": "rival"}})


def test_the_debug_menu_sets_flags_gives_warps_and_battles(player):
    for entry, search in (("Flags", "RANG"), ("Give items and badges", "big_tonic")):
        debug(player, entry, search)
        player.press("menu", "menu")
    debug(player, "Give a creature", "sootlet")
    debug(player, "Warp", "home_town: visitor_f")
    assert (flags(player), player.progress.bag, player.map) == ({"rang": 1}, {"base_game:big_tonic": 1}, "home_town")
    assert [each.level for each in player.progress.party] == [20, 20]
    debug(player, "Battle a trainer", "trial:rival")
    assert player.battle.battle.trainer == "trial:rival"


def test_the_debug_menu_shows_collision_and_sight(player):
    debug(player, "Show collision and sight")
    player.press("menu")
    marks = [each.tint for each in player.game.view().items if isinstance(each, Quad) and each[4:6] == (15, 15)]
    assert sorted(map(marks.count, set(marks))) == [1, 4]
    assert "[1, 1]" in player.look()


def test_there_is_no_debug_menu_without_dev(tmp_path):
    player = yard(tmp_path)
    player.game.control_down("F1")
    player.press("menu")
    assert "Debug" not in player.look()
