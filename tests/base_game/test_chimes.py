"""What the campaign's seasons do to its wild creatures."""

from collections import deque

import esper

from tallgrass.features.wildlife import renew_roamers
from tallgrass.features.wildlife.population import Roamer
from tallgrass.model.places import Location
from tallgrass.model.rng import Rng
from tallgrass.state.progress import Progress
from tallgrass.state.values import write_value
from tallgrass.ui.atlas.knowledge import habitat_label, habitats_of
from tallgrass.world.components import Position
from tallgrass.world.world import World
from tests.games import CAMPAIGN, content_of, rules_of

MEADOW = "base_game:thimble_meadow"


def test_the_index_names_a_creatures_season_and_seasons_leave_the_others_as_common():
    content = content_of(CAMPAIGN)

    def label(species):
        return next(habitat_label(content, each) for each in habitats_of(content, species) if each.map == MEADOW)

    assert label("base_game:duvetcub").endswith("common · Season: Winter")
    assert label("base_game:thimbit").endswith(" common")


def test_renewing_draws_the_seasons_creatures_where_the_others_stood():
    rules = rules_of(CAMPAIGN)
    here = Location(MEADOW, rules.content.boards[MEADOW].landing)
    world = World(rules, Progress("Mo", here, here), Rng(0), deque())

    def roamers():
        return {at.tile: roamer.species for _, (at, roamer) in esper.get_components(Position, Roamer)}

    with world.entities:
        before = roamers()
        write_value(rules.content, world.progress.flags, "seasons:season", "winter")
        renew_roamers(world.stage)
        assert roamers().keys() == before.keys()
        assert "base_game:duvetcub" in {*roamers().values()} - {*before.values()}
