"""Levels and evolutions that come together."""

import pytest

from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.features.creatures.screens.forgetting import ForgetScreen
from tallgrass.world.creatures.growing import evolve
from tests.player import Player
from tests.world.scripted import load_yard, play
from tests.world.yard import give

FULL = tuple(f"base_game:{name}" for name in ("bunt", "scurry", "spout", "lid_down"))


def species(learnset, **evolution):
    stats = dict.fromkeys(("hp", "attack", "defense", "sp_attack", "sp_defense", "speed"), 50)
    evolutions = {"up": evolution} if evolution else {}
    return {"name": "Bug", "stats": stats, "learnset": {1: ["bunt"], **learnset}, "evolutions": evolutions}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    records = {
        "moves": {name: {"like": "bunt", "name": name.upper()} for name in "abcdefg"},
        "creatures": {
            "grub": species({10: ["a"], 11: ["a"]}, into="moth", level=10),
            "moth": species({9: ["g"], 10: ["a", "b"], 11: ["c"], 12: ["d"]}, into="queen", level=12),
            "queen": species({11: ["g"], 12: ["d", "e"], 13: ["b", "f"]}),
            "pebble": species({10: ["a"]}, into="moth", item="kiln_stone"),
            "nymph": species({}, into="pebble", level=2, moves=["f", "spout"]),
            "prey": species({}) | {"yields": {"drill": {"speed": 2, "attack": 1}}},
        },
        "attributes": {"drill": {"name": "Drill", "kind": "per_stat", "most": 3, "total": 9}},
        # A level for each battle, and another for each 100 that the creature has in hand.
        "patch": {"rules": {"experience": {"reward": "100", "next_level": "100", "shared": 1}}},
    }
    scripts = {"win": ["battle wild thimbit level 1"], "ripen": ["evolve"], "hunt": ["battle wild prey level 1"]}
    return load_yard(tmp_path_factory.mktemp("growth"), scripts=scripts, records=records)


@pytest.fixture
def player(content, home):
    player = Player(content, home).begin("Mo")
    player.progress.party.clear()
    give(player, "steepod", 90)
    return player


def see_through(player, learn=False, stop=False):
    """Returns the moves and the species that were offered. A new move replaces the first."""
    asked = []
    player.listen()
    while not player.free:
        prompt, screen = player.world.prompt, player.screen
        if isinstance(screen, ForgetScreen):
            asked.append(prompt.move)
            player.press("confirm" if learn else "cancel")
            player.answer("Yes")
        else:
            assert isinstance(screen, EvolutionScreen)
            asked.append(prompt.into)
            player.press(*["cancel"] * stop)
            player.until(lambda screen=screen: player.screen is not screen)
        player.listen()
    return " ".join(each.removeprefix("trial:") for each in asked)


def win(player, **answers):
    play(player, "win").fight()
    return see_through(player, **answers)


@pytest.mark.parametrize("learn", [False, True])
@pytest.mark.parametrize(("levels", "offers"), [(1, "a moth b"), (2, "a moth b c"), (4, "a moth b c d queen e f")])
def test_each_move_of_each_level_and_species_is_offered_once(player, levels, offers, learn):
    give(player, "grub", 9, moves=FULL, experience=100 * levels - 100)
    assert win(player, learn=learn) == offers


def test_free_slots_are_filled_with_no_question(player):
    give(player, "grub", 9, experience=100)
    assert win(player) == "moth"
    assert player.progress.party[1].moves == ("base_game:bunt", "trial:a", "trial:b", "trial:c")


def test_an_evolution_that_was_stopped_skips_and_repeats_nothing_when_it_comes(player):
    give(player, "grub", 9, moves=FULL)
    assert win(player, stop=True) == "a moth"
    player.save()
    assert win(player.reloaded()) == "moth b c"
    assert see_through(play(player, "ripen")) == "moth b"


def test_an_item_does_not_offer_again_what_was_declined_at_that_level(player):
    give(player, "pebble", 9, moves=FULL)
    assert win(player) == "a"
    player.world.perform(evolve(player.world.stage, 1, "base_game:kiln_stone"))
    assert see_through(player) == "moth b"


def test_one_that_was_caught_past_its_evolution_is_not_offered_the_moves_of_earlier_levels(player):
    give(player, "moth", 20, moves=FULL)
    assert win(player) == "queen"


def test_an_evolution_offers_its_own_moves_unless_they_are_known(player):
    give(player, "nymph", 5, moves=FULL)
    play(player, "ripen")
    assert see_through(player) == "pebble f"


def test_beating_a_species_adds_its_yield_up_to_the_attributes_limit(player):
    give(player, "queen", 50, attributes={"trial:drill": {"base_game:speed": 2}})
    play(player, "hunt").fight()
    see_through(player)
    assert player.progress.party[1].attributes["trial:drill"] == {"base_game:speed": 3, "base_game:attack": 1}
