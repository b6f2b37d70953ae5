from dataclasses import replace

import pytest

from tallgrass.state.creature import Part
from tallgrass.state.progress import MOST_MONEY, MOST_OF_AN_ITEM
from tests.player import Player
from tests.world.scripted import load_yard, place_of, play
from tests.world.yard import RIVAL, flags, give, step

TONIC, ACORN, PLUM = "base_game:tonic", "base_game:lucky_acorn", "trial:plum"
SCRIPTS = {
    "stall": ["shop tonic"],
    "tonics": ["give item tonic 5", "set thanked"],
    "drink": ["take item tonic 2"],
    "coins": ["give money 300"],
    "spend": ["take money 1000"],
    "duel": ["battle rival"],
    "gift": ["give creature geodab level 3"],
    "farewell": ["take creature radowl"],
    "boxes": ["storage"],
}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    records = {
        "trainers": {"rival": RIVAL | {"prize": 70}},
        "items": {"plum": {"like": "lucky_acorn", "name": "Plum"}},
        "patch": {"rules": {"party_size": 2, "storage_size": 1}},
    }
    pickups = {
        "few": {"at": [1, 2], "item": "tonic", "count": 2},
        "heap": {"at": [2, 1], "item": "plum", "count": 12000},
    }
    renames = "renames: {items: {damson: plum}}"
    return load_yard(
        tmp_path_factory.mktemp("caps"), scripts=SCRIPTS, records=records, pickups=pickups, manifest=renames
    )


@pytest.fixture
def player(content, home):
    return Player(content, home).begin("Mo")


def offer_tonics(player):
    play(player, "stall").press("right")
    player.pick("Tonic")


def test_a_shop_buys_nothing_from_a_player_whose_purse_is_full(player):
    player.progress.money, player.progress.bag[TONIC] = MOST_MONEY - 1, 1
    offer_tonics(player)
    player.listen()
    assert player.has_read("carry that much money")
    assert (player.progress.money, player.progress.bag) == (MOST_MONEY - 1, {TONIC: 1})


def test_a_shop_buys_only_as_many_as_the_purse_takes_the_price_of(player):
    price = int(player.content.items[TONIC].price * player.content.rules.resale)
    player.progress.money, player.progress.bag[TONIC] = MOST_MONEY - 2 * price - 1, 9
    offer_tonics(player)
    player.press("right", "confirm")
    assert (player.progress.money, player.progress.bag) == (MOST_MONEY - 1, {TONIC: 7})


def test_a_shop_sells_only_as_many_as_the_bag_takes(player):
    player.progress.money, player.progress.bag[TONIC] = 10**6, MOST_OF_AN_ITEM - 2
    play(player, "stall").pick("Tonic")
    player.press("right", "confirm")
    player.pick("Tonic")
    player.listen()
    assert player.has_read("carry any more")
    assert player.progress.money == 10**6 - 2 * player.content.items[TONIC].price


def test_a_gift_that_does_not_fit_outlasts_a_save_and_arrives_as_room_is_made(player):
    player.progress.bag[TONIC] = MOST_OF_AN_ITEM - 2
    play(player, "tonics").save()
    assert player.has_read("gets Tonic ×2") and player.has_read("no room for Tonic ×3")
    assert flags(player) == {"thanked": 1}
    again = player.reloaded()
    counts = [play(again, "drink").progress.bag[TONIC] for _ in range(3)]
    assert counts == [MOST_OF_AN_ITEM, MOST_OF_AN_ITEM - 1, MOST_OF_AN_ITEM - 3]
    assert again.has_read("room in the bag now for Tonic ×2")


def test_money_and_prizes_that_do_not_fit_arrive_once_some_is_spent(player):
    player.progress.money = MOST_MONEY - 100
    play(play(player, "coins"), "duel").fight()
    assert player.has_read("no room for 200 coins") and player.has_read("no room for 70 coins")
    assert play(player, "spend").progress.money == MOST_MONEY - 100 + 300 + 70 - 1000


def test_a_pickup_that_does_not_fit_stays_and_can_be_stepped_over(player):
    player.progress.bag[TONIC] = MOST_OF_AN_ITEM - 1
    assert step(player, "confirm", "down", "up") == (1, 1)
    assert player.has_read("no room for Tonic")
    assert (player.progress.bag[TONIC], place_of(player, "few pickup")) == (MOST_OF_AN_ITEM - 1, (1, 2))
    assert step(play(player, "drink"), "down", "confirm") == (1, 2)
    assert (player.progress.bag[TONIC], place_of(player, "few pickup")) == (MOST_OF_AN_ITEM - 1, None)


def test_a_pickup_of_more_than_a_stack_can_be_taken(player):
    step(player, "right", "confirm")
    assert player.progress.bag[PLUM] + player.progress.owed.items[PLUM] == 12000


@pytest.mark.parametrize(("given", "bag"), [("plum", {PLUM: 1}), ("lucky_acorn", {})])
def test_a_held_item_is_not_swapped_into_a_full_stack(player, given, bag):
    progress, bag = player.progress, bag | {ACORN: MOST_OF_AN_ITEM}
    progress.party[0], progress.bag = replace(progress.party[0], item=ACORN), dict(bag)
    player.press("menu")
    player.pick("Bag")
    player.pick_item(given)
    player.pick_member(0)
    player.listen()
    assert (progress.party[0].item, progress.bag, progress.owed.items) == (ACORN, bag, {})
    assert player.has_read("no room") == (given == "plum")


def test_a_held_item_is_not_taken_into_a_full_stack(player):
    progress = player.progress
    progress.party[0], progress.bag[ACORN] = replace(progress.party[0], item=ACORN), MOST_OF_AN_ITEM
    player.press("menu")
    player.pick("Party")
    player.pick_member(0)
    player.pick("Take item")
    player.listen()
    assert (player.has_read("no room"), progress.party[0].item) == (True, ACORN)


def test_a_creature_is_not_released_with_an_item_that_the_bag_has_no_room_for(player):
    give(player, "radowl", 3, item=ACORN)
    player.progress.storage.append(player.progress.party.pop())
    player.progress.bag[ACORN] = MOST_OF_AN_ITEM
    play(player, "boxes").pick("Radowl")
    player.pick("Release")
    player.answer("Yes")
    assert (player.has_read("no room"), len(player.progress.storage)) == (True, 1)


def test_a_creature_that_a_script_takes_leaves_behind_all_that_it_held(player):
    give(player, "radowl", 3, item=ACORN, aside=(Part("items", "gone:charm", 0),))
    player.progress.bag[ACORN] = MOST_OF_AN_ITEM
    progress = play(player, "farewell").progress
    assert (len(progress.party), progress.owed.items, progress.aside.bag) == (1, {ACORN: 1}, {"gone:charm": 1})


def test_a_creature_given_when_all_is_full_waits_and_joins_the_party_when_there_is_room(player):
    give(player, "thimbit", 3), give(player, "radowl", 3)
    player.progress.storage.append(player.progress.party.pop(1))
    play(player, "gift").press("confirm")
    player.listen()
    assert player.has_read("Storage is full, but Geodab waits")
    progress = play(player, "farewell").progress
    assert [each.species for each in (*progress.party, *progress.storage)] == [
        f"base_game:{name}" for name in ("steepod", "geodab", "thimbit")
    ]


def test_items_that_return_or_are_renamed_into_a_full_stack_are_kept(player):
    progress = player.progress
    progress.bag, progress.aside.bag = {PLUM: MOST_OF_AN_ITEM, "trial:damson": 4}, {PLUM: 2}
    progress.party[0] = replace(progress.party[0], item=ACORN, aside=(Part("items", PLUM, 0),))
    player.save()
    again = player.reloaded().progress
    assert (again.bag, again.owed.items) == ({PLUM: MOST_OF_AN_ITEM}, {PLUM: 7})
