"""A damage range's top is what the move then does on the highest roll."""

import pytest

from tallgrass.model.creatures import Form
from tallgrass.ui.battle.ranges import forecasts
from tests.battle.lab import PLAIN_HIT, Battle, ability, hit, mon, trick, wait

SHIELD = (
    "If the holder is in its usual form, it takes no damage from physical moves. "
    "When hit by a physical move, if the damage dealt is 0, the holder takes the ascended form."
)


def foreseen_and_dealt(battle):
    forecast, before = forecasts(battle.rules, battle.state, 0, 0)[1], battle.foe.hp
    battle.turn(0, 0)
    return forecast, before - battle.foe.hp


@pytest.mark.parametrize(
    ("effect", "strikes", "verdict"),
    [("", 0, "behind a decoy"), ("Hits 3 times.", 1, "behind a decoy"), ("Bypasses decoys.", 1, "hits to knock out")],
)
def test_a_range_leaves_out_what_a_decoy_takes(effect, strikes, verdict):
    battle = Battle(mon("Ann", hit(effect), wait()), mon("Bob", wait(), trick("The user gets a decoy with 30 HP.")))
    battle.turn(1, 1)
    forecast, dealt = foreseen_and_dealt(battle)
    assert forecast.high == dealt == strikes * PLAIN_HIT
    assert forecast.sentence(battle.rules.content, "Bob").endswith(verdict)


@pytest.mark.parametrize(
    ("knack", "total"), [(SHIELD, 2 * PLAIN_HIT), ("When hit, lowers the holder's Defense by 2 stages.", 24 + 46 + 68)]
)
def test_a_range_follows_how_the_target_reacts_between_strikes(knack, total):
    foe = mon("Bob", ability=ability(knack), forms={"arena:ascended": Form(name="Bare")})
    forecast, dealt = foreseen_and_dealt(Battle(mon("Ann", hit("Hits 3 times.")), foe))
    assert forecast.high == dealt == total
