from dataclasses import replace

import pytest

from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.menus.party import PartyScreen
from tests.games import content_of
from tests.player import Player


def creature(species, level, **changes):
    return replace(new_creature(content_of(), f"base_game:{species}", level, Rng(0)), **changes)


@pytest.fixture
def player(home):
    player = Player(content_of(), home).begin()
    player.talk_to("marrow")
    player.go("thimble_meadow")
    return player


def meet(player, *party):
    player.progress.party[:] = party
    player.meet_roamer()
    return player.battle.battle


def test_a_health_bar_moves_rather_than_jumps(player):
    battle = meet(player, creature("sootlet", 30))
    foe, shown = player.battle.display.field_of[1], set()
    player.command(0)
    player.command(0)
    player.until(lambda: shown.add(foe.hp) or not foe.hp)
    assert len(shown) > 10
    assert battle.state.outcome.winner == 0


def test_the_menu_that_replaces_a_fainted_creature_cannot_be_cancelled(player):
    meet(player, creature("geodab", 2, damage=99, moves=("base_game:long_stare",)), creature("radowl", 9))
    while not isinstance(player.screen, PartyScreen):
        player.attack()
    player.press("cancel", "menu", "menu")
    player.pick_member(0)
    player.listen()
    assert player.has_read("has fainted")
    assert (player.battle.machine.step, type(player.screen)) == (Step.REPLACE, PartyScreen)
    player.pick_member(1)
    player.listen()
    assert player.battle.display.field_of[0].name == "Radowl"


def test_a_potion_on_a_fainted_or_unhurt_creature_costs_neither_item_nor_turn(player):
    battle = meet(player, creature("sootlet", 9), creature("radowl", 9, fainted=True))
    player.command(2)
    player.pick_item("tonic")
    for member in (0, 1):
        player.read.clear()
        player.pick_member(member)
        player.listen()
        assert player.has_read("It would have no effect.")
    player.press("cancel", "cancel")
    player.listen()
    assert (battle.state.turn, battle.state.bags[0]["base_game:tonic"], player.battle.machine.step) == (
        1,
        3,
        Step.INPUT,
    )


def test_with_no_pp_left_fight_uses_the_fallback_move(player):
    meet(player, creature("sootlet", 5, spent={"base_game:bunt": 99, "base_game:cinder_spit": 99}))
    player.attack()
    assert player.has_read("Sootlet uses Flounder!")


def test_a_catch_with_a_full_party_asks_who_goes_to_storage(player):
    player.progress.bag["base_game:fine_sphere"] = 30
    meet(player, *[creature("steepod", level) for level in range(30, 36)])
    while player.battle:
        player.throw("fine_sphere")
    player.press("cancel")
    player.pick_member(2)
    player.listen()
    assert [each.level for each in player.progress.storage] == [32]
    assert (len(player.progress.party), player.progress.party[-1].species != "base_game:steepod") == (6, True)


def test_with_full_storage_too_the_throw_is_refused(player):
    player.progress.storage[:] = [creature("thimbit", 2)] * content_of().rules.storage_size
    battle = meet(player, *[creature("steepod", 30)] * 6)
    player.throw()
    assert player.has_read("both full")
    assert (battle.state.turn, battle.state.bags[0]["base_game:sphere"]) == (1, 5)


def test_a_double_battle_asks_for_each_creature_and_its_target(player):
    player.progress.party[:] = [creature("steepod", 12), creature("radowl", 12)]
    player.progress.beaten.add("base_game:tansy")
    player.walk_to((16, 4))
    player.command(3)
    player.listen()
    assert player.has_read("can't walk out")
    player.attack()
    assert "What will Radowl do?" in player.look()
    player.press("cancel")
    assert "What will Steepod do?" in player.look()
    player.fight()
    assert (Step.TARGET in player.steps, "base_game:bram" in player.progress.beaten) == (True, True)


def test_losing_the_first_battle_wakes_the_player_at_home(player):
    meet(player, creature("geodab", 2, damage=99, moves=("base_game:long_stare",)))
    player.fight()
    assert (player.map, player.tile, player.progress.can_battle(), player.free) == ("home_town", (5, 6), True, True)


def test_a_level_can_bring_a_move_to_choose_and_an_evolution(player):
    full = tuple(f"base_game:{name}" for name in ("bunt", "cinder_spit", "fluff_up", "scurry"))
    meet(player, creature("sootlet", 12, moves=full, experience=2300))
    player.fight(1)
    player.press("down", "down", "confirm")
    player.answer("Yes")
    player.until(lambda: "has grown" in player.look())
    player.listen()
    grown = player.progress.party[0]
    assert (grown.species, grown.level, grown.moves[2]) == ("base_game:cinderam", 16, "base_game:bellows")
