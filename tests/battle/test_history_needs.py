"""A battle keeps the history that its own effects read, and no more."""

import pytest

from tallgrass.battle.effects.ruleset import Ruleset
from tests.battle.lab import Battle, ability, hit, mon
from tests.games import with_pack

ASKS = "its stats were raised this turn"
TEAM = "team: {lead: {creature: flurry, level: 5}}"


def test_an_ability_that_reads_history_costs_only_the_battles_that_have_it():
    counts = ability("Power is multiplied by 1 + the number of times the holder has been hit.")
    plain, counting = Battle(mon("Ann", hit()), mon("Bob")), Battle(mon("Ann", hit()), mon("Bob", ability=counts))
    assert (dict(plain.foe.notes), list(counting.foe.notes)) == ({}, ["blows"])


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"abilities: {{a: {{name: Alert, effect: 'If {ASKS}, never misses.'}}}}", set()),
        (f"trainers: {{a: {{name: A, {TEAM}, tactics: {{b: {{when: {ASKS}, move: tackle}}}}}}}}", {"raised_turn"}),
        (
            f"abilities: {{a: {{name: Alert, effect: 'If {ASKS}, never misses.'}}}}\n"
            "moves: {b: {name: Bestow, category: status, effect: Changes the target's ability to Alert.}}",
            {"raised_turn"},
        ),
    ],
)
def test_history_is_always_kept_for_text_that_no_creature_has_to_bring(tmp_path, text, kept):
    assert Ruleset(with_pack(tmp_path, text, "tiny_game")).history_always_kept == kept
