import json
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from tallgrass.features.index.listing import IndexScreen
from tallgrass.text.metrics import Metrics
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.world.prompts import ShowBattle
from tests.app.displays import import_arcade
from tests.games import content_of
from tests.player import Player
from tests.world.yard import give, go, run, yard


def test_a_shop_sells_what_can_be_afforded_and_buys_at_half_price(tmp_path):
    player = go(run(tmp_path, ["shop tonic waking_root"]))
    player.progress.add_item("base_game:raft", 1)
    player.pick("Waking Root")
    player.listen()
    assert player.has_read("can't afford")
    player.pick("Tonic")
    player.press("right", "down", "confirm", "right")
    assert (player.progress.money, player.progress.bag["base_game:tonic"], player.screen.labels) == (100, 4, ["Tonic"])
    player.pick("Tonic")
    player.press("confirm")
    assert (player.progress.money, player.progress.bag["base_game:tonic"]) == (150, 3)


def test_storage_never_leaves_the_party_unable_to_battle(tmp_path):
    player = run(tmp_path, ["storage"])
    give(player, "radowl", 5, fainted=True)
    for name, action in (("Steepod", "Store"), ("Radowl", "Store")):
        go(player).pick(name) if player.free else player.pick(name)
        player.pick(action)
        player.listen()
    assert player.has_read("must be able to battle")
    player.press("right")
    player.pick("Radowl")
    player.pick("Take along")
    assert ([each.fainted for each in player.progress.party], player.progress.storage) == ([False, False], [])


def test_the_party_card_shows_long_experience_figures_whole(tmp_path):
    player = yard(tmp_path)
    player.progress.party[0] = replace(player.progress.party[0], level=50, experience=2060)
    player.press("menu")
    player.pick("Party")
    with patch.object(Metrics, "scroll", autospec=True, side_effect=Metrics.scroll) as cut_short:
        [figures] = [each for each in player.game.view().texts if each.startswith("2060/")]
    assert len(figures) == 9 and figures not in [call.args[1] for call in cut_short.call_args_list]


def test_a_creature_can_be_moved_named_and_given_an_item(tmp_path):
    player = yard(tmp_path)
    give(player, "radowl", 5)
    player.progress.add_item("base_game:lucky_acorn", 1)
    player.press("menu")
    player.pick("Bag")
    player.pick_item("lucky_acorn")
    player.pick_member(1)
    player.back()
    player.press("menu")
    player.pick("Party")
    player.pick_member(1)
    player.pick("Nickname")
    player.game.type("=1+1 [b]{x}")
    player.press("confirm", "confirm")
    player.pick("Swap")
    player.pick_member(0)
    player.pick_member(0)
    player.pick("Details")
    assert "=1+1 [b]{x}" in player.look() and player.has_read("Holds Lucky Acorn.")
    player.press("cancel", "confirm")
    player.pick("Take item")
    assert (player.progress.party[0].item, player.progress.bag) == (None, {"base_game:lucky_acorn": 1})


def test_an_item_can_run_a_script(tmp_path):
    player = yard(
        tmp_path,
        story="script whistle:\n    warp home at door",
        records={"items": {"whistle": {"name": "Whistle", "script": "whistle"}}},
    )
    player.progress.add_item("trial:whistle", 1)
    player.press("menu")
    player.pick("Bag")
    player.pick_item("whistle")
    player.listen()
    assert (player.map, player.free, player.progress.bag) == ("home", True, {"trial:whistle": 1})


def test_the_index_tells_seen_from_caught_and_dialogue_can_interrupt_it(tmp_path):
    player = go(run(tmp_path, ["battle rival"]))
    player.fight()
    player.press("menu")
    player.pick("Index")
    named = [(row.label[5:], row.detail) for row in player.screen.rows() if "???" not in row.label]
    assert sorted(named) == [("Steepod", "★"), ("Thimbit", "")]
    tell(player.game.ui, "Ring ring!")
    player.listen()
    assert isinstance(player.screen, IndexScreen) and player.has_read("Seen 2")


def test_a_battle_screen_with_no_battle_falls_back_to_the_overworld(tmp_path):
    player = yard(tmp_path)
    player.world.perform(prompt for prompt in [ShowBattle(None, None)])
    player.wait(3)
    assert player.free


def test_moves_show_their_effectiveness_in_signs_and_words(tmp_path):
    player = go(run(tmp_path, ["battle wild geodab level 2"]))
    player.command(0)
    assert "Spout ▲" in player.look() and player.has_read("Strong against this foe.")


def test_the_quick_button_throws_the_last_sphere(tmp_path):
    player = run(tmp_path, ["battle wild kilnhorn level 2"])
    player.progress.bag |= {"base_game:sphere": 5, "base_game:fine_sphere": 5}
    go(player).throw("fine_sphere")
    assert "C: throw Fine Sphere (×4)" in player.look()
    player.press("quick")
    player.wait(5)
    assert player.battle.battle.state.bags[0] == {"base_game:sphere": 5, "base_game:fine_sphere": 3}


def tap(player, *controls):
    for control in controls:
        player.game.control_down(control)
        player.game.control_up(control)


def test_options_and_remapped_controls_persist(home):
    player = Player(content_of(), home)
    player.pick("Options")
    player.press("right", "down", "down", "down", "left", "left")
    player.pick("Controls")
    player.pick("Confirm")
    tap(player, "X")
    player.press("right")
    player.pick("Confirm")
    tap(player, "pad b")
    again = Player(content_of(), home)
    assert (again.game.ui.settings.text_speed, again.game.ui.settings.music_volume) == (3, 5)
    tap(again, "Z", "pad a")
    assert "X: confirm" in (tap(again, "Z") or again.look())
    tap(again, "X", "ESCAPE")
    assert isinstance(again.screen, NameScreen)
    tap(again, "pad up", "pad b")
    assert again.progress.name == "Wren"


def test_damaged_settings_are_named_and_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text(
        text := json.dumps({"kind": "settings file", "format": 1, "text_speed": 9}), encoding="utf-8"
    )
    player = Player(content_of(), home)
    player.listen()
    player.pick("Options")
    player.press("right")
    assert player.has_read("usual settings") and (home / "settings.json").read_text(encoding="utf-8") == text


def test_a_gamepads_buttons_pad_and_stick_all_play(tmp_path):
    import_arcade()
    from tallgrass.app.gamepad import Gamepads

    player = yard(tmp_path)
    pads = Gamepads(player.game.control_down, player.game.control_up)
    for x in (0.3, 0.9, 0.45):
        pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=x, y=0))
        player.wait(10)
    pads.on_stick_motion(None, "leftstick", SimpleNamespace(x=0.1, y=0))
    pads.on_dpad_motion(None, SimpleNamespace(x=0, y=-1))
    player.wait(10)
    assert (player.tile, player.game.ui.held) == ((3, 2), [Button.DOWN])
    pads.on_button_press(None, "start")
    player.wait()
    assert "Save" in player.look()
