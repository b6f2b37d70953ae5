import json
from dataclasses import replace

from tallgrass.features.shops.screen import QuantityScreen
from tallgrass.game.loading import check
from tallgrass.model.places import Tile
from tallgrass.storage.settings import settings_path
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.world.scripting import run_script
from tests.battle.valued import PACK, creature, own, rules
from tests.games import content_of, write_pack
from tests.player import Player


def at_title(home):
    return Player(rules().content, home)


def run(player, script):
    player.world.perform(run_script(player.world.stage, player.content.scripts[own(script)]))
    player.wait()
    player.listen()


def options(player):
    if player.free:
        player.press("menu")
    player.pick("Options")
    return player


def rows(player):
    return {row.label: row.detail.strip("◀▶ ") for row in player.screen.current_rows()}


def item(name):
    return rules().content.find("items", name)


def test_settings_chosen_at_the_title_start_new_games_and_outlive_their_pack(home):
    player = options(at_title(home))
    assert list(rows(player))[-4:] == ["Controls", "Difficulty", "Level limit", "Iron will"]
    player.pick("Difficulty")
    assert "How hard foes hit." in player.look()
    player.pick("Level limit")
    player.press("right")
    options(Player(content_of("tiny_game"), home)).pick("Reduced motion")
    assert at_title(home).begin().progress.settings == {own("difficulty"): "hard", own("limit"): 10}


def test_a_setting_changed_in_a_game_belongs_to_its_save_and_shows_on_the_map_at_once(home):
    player = at_title(home).begin()
    assert (7, 3) not in player.people()
    options(player).pick("Difficulty")
    assert (7, 3) in player.people()
    player.back()
    player.save()
    assert player.reloaded().progress.settings == {own("difficulty"): "hard"}
    assert json.loads(settings_path(home).read_text())["values"] == {}


def test_a_fixed_setting_is_chosen_before_the_game_and_can_reveal_another(home):
    player = options(at_title(home))
    player.pick("Iron will")
    player.pick("Password")
    player.game.type("sesame")
    player.press("confirm", "cancel")
    options(player.begin()).pick("Iron will")
    player.listen()
    assert player.has_read("cannot be changed once a game has begun")
    assert player.progress.settings == {own("iron"): 1, own("password"): "sesame"}


def test_the_pause_menu_shows_a_value_only_while_its_condition_holds(home):
    player = at_title(home).begin()
    player.press("menu")
    assert "0 Omens" in player.look() and "Gloom" not in player.look() and "Tokens" not in player.look()
    player.progress.flags[own("omens")] = 2
    assert "2 Omens 0 Gloom" in player.look()


def test_details_show_the_values_of_a_creature_its_species_and_its_move(home):
    player = at_title(home).begin()
    player.game.ui.open(DetailScreen(player.game.ui, [replace(creature("crag", "vent"), flags={own("bond"): 99})], 0))
    assert all(words in player.look() for words in ("99/255 Bond", "120 Weight", "Cost 3"))


def test_a_battle_reads_the_games_settings_and_shows_values_as_they_change(home):
    player = at_title(home).begin()
    player.progress.party[:] = [player.progress.adopt(creature("pebble", "seethe", level=20))]
    player.progress.settings[own("difficulty")] = "hard"
    run(player, "duel")
    assert player.battle.battle.state.setup.story == {own("difficulty"): "hard", "badges": 0}
    assert player.look().count("0/5 Rage") == player.look().count(": Morale") == 2
    player.attack(0)
    assert "2/5 Rage" in player.look() and "0/5 Rage" in player.look() and "Karma" not in player.look()


def test_the_chance_of_an_unseen_encounter_reads_the_story(home):
    player = at_title(home).begin()
    player.walk_to(Tile(1, 5))
    assert not player.battle
    player.progress.flags[own("omens")] = 5
    player.step_toward([Tile(2, 5)])
    player.until(lambda: player.battle)
    assert player.progress.grass_steps == 0


def trade(player, name, presses=()):
    player.pick(name)
    if isinstance(player.screen, QuantityScreen):
        player.press(*presses, "confirm")
    player.listen()


def test_a_shop_takes_and_pays_a_value_within_its_range(home):
    player = at_title(home).begin()
    player.progress.bag.clear()
    run(player, "counter")
    assert rows(player) == {"Potion": "3", "Sun Stone": "1"} and "10 Tokens" in player.look()
    trade(player, "Sun Stone", ["right"])
    assert "Net" in rows(player)
    trade(player, "Potion", ["right"])
    assert (player.progress.bag, player.progress.flags) == (
        {item("sun_stone"): 1, item("potion"): 3},
        {own("tokens"): 0},
    )
    player.progress.flags[own("tokens")] = 7
    player.press("right")
    assert rows(player) == {"Potion": "2"}
    trade(player, "Potion", ["right"])
    assert (player.progress.bag[item("potion")], player.progress.flags, player.progress.money) == (
        1,
        {own("tokens"): 11},
        1000,
    )


def test_a_shop_takes_an_item_and_has_no_tab_for_what_it_does_not_do(home):
    player = at_title(home).begin()
    player.progress.bag = {item("berry"): 5}
    run(player, "swap")
    assert player.screen.tabs == ["Buy"]
    trade(player, "Antidote", ["right"])
    trade(player, "Antidote")
    assert player.progress.bag == {item("berry"): 1, item("antidote"): 2} and player.has_read("can't afford")


def test_an_item_has_its_own_selling_price_or_cannot_be_sold(home):
    player = at_title(home).begin()
    player.progress.bag = {item(name): 1 for name in ("potion", "nugget", "heirloom", "treat")}
    run(player, "plain")
    assert rows(player) == {"Potion": "50 coins", "Heirloom": "900 coins"}
    player.press("right")
    assert rows(player) == {"Potion": "25 coins", "Nugget": "700 coins"}
    player.back()
    run(player, "pawn")
    assert rows(player) == {"Potion": "5 coins", "Nugget": "700 coins"}


def test_a_shop_that_cannot_work_is_an_error(tmp_path):
    faults = {
        "{currency: {value: bond}}": "the game or the map keeps",
        "{currency: {value: tokens, item: net}}": "either a 'value' or an 'item'",
        "{currency: {item: net}, stock: {potion: {}}}": "needs a 'price'",
        "{currency: {item: net}, buys: {net: 2}}": "for itself",
        "{currency: {item: net}, resale: 1/2}": "in money",
        "{buys: {heirloom: 1}}": "no shop buys it",
    }
    text = "shops:\n" + "".join(f"  shop_{number}: {shop}\n" for number, shop in enumerate(faults))
    problems = check("tiny_game", [PACK, write_pack(tmp_path, text, "valued")]).problems
    found = [each.message for each in problems if each.severity == "error"]
    assert [text for text, expected in zip(found, faults.values(), strict=True) if expected not in text] == []
