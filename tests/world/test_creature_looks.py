"""A creature's own look is what the map and the screens draw. `tests/data/menagerie` covers the commands."""

from dataclasses import replace

import pytest

from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.game.loading import load
from tallgrass.model.places import Location, Tile
from tallgrass.state.looks import CreatureLook, pictures_of
from tallgrass.ui.toolkit.canvas import Quad
from tallgrass.world.prompts import Evolve
from tests.games import DATA
from tests.player import Player

GOLD = (("menagerie:coat", "menagerie:gold"),)


@pytest.fixture(scope="module")
def content():
    return load("tiny_game", [DATA / "menagerie"])


@pytest.fixture
def player(content, home):
    return Player(content, home).begin("Mo")


def is_drawn(player, look):
    drawn = {each.picture for each in player.game.view().items if isinstance(each, Quad)}
    return not drawn.isdisjoint(filter(None, pictures_of(player.content, look)))


def test_a_roamer_is_drawn_as_the_creature_that_it_is_and_stays_so_in_a_save(player):
    with player.world.entities:
        player.world.stage.enter(Location("menagerie:meadow", Tile(0, 0)))
    gold = CreatureLook("tiny_game:toadstool", options=GOLD)
    assert (is_drawn(player, gold), is_drawn(player, gold._replace(options=()))) == (True, False)
    (before,) = player.world.snapshot().features["roamers"]
    player.save()
    (after,) = player.reloaded().world.snapshot().features["roamers"]
    assert after["creature"] == before["creature"] is not None


def test_a_revealing_shows_the_cover_and_then_the_creature_and_cannot_be_stopped(player):
    hidden = replace(player.progress.party[0], attributes=dict(GOLD), dormant="menagerie:cocoon")
    look = CreatureLook(hidden.species, options=GOLD)
    player.game.ui.open(EvolutionScreen(player.game.ui, Evolve(hidden, hidden.species, revealed="Out it comes!")))
    player.press("cancel")
    assert (is_drawn(player, look), player.look()) == (False, "")
    player.until(lambda: "Out it comes!" in player.look())
    assert is_drawn(player, look)
