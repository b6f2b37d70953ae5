"""The abilities stage, and some of its table in battle. The expected numbers are worked out from the source's rules."""

from functools import cache
from pathlib import Path

import pytest

from tallgrass.model.rng import SPAN
from tallgrass.tools.importing.draft import Draft
from tallgrass.tools.importing.essentials import behaviour
from tallgrass.tools.importing.essentials.abilities import import_abilities
from tallgrass.tools.importing.essentials.references import NO_EFFECT, fitted
from tallgrass.tools.importing.essentials.rules import import_rules
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, mon, move, stages, status
from tests.tools.importing.projects import fields_of, job_of, notes_of

PBS = """
    [STAMINA]
    Name = Second Wind
    [WHITESMOKE]
    Name = Steam Screen
    [DOWNLOAD]
    Name = Size Up
    [KETTLEHEART]
    Name = Kettle Heart
    Flags = FasterEggHatching,Whistles
"""


def test_abilities_take_their_effects_and_say_what_is_lost(tmp_path):
    job = job_of(tmp_path, {"PBS/abilities.txt": PBS}, import_rules, import_abilities)
    abilities = fields_of(job, "abilities")
    assert abilities["whitesmoke"] == {"name": "Steam Screen", "effect": "The holder's stats cannot be lowered."}
    assert abilities["kettleheart"]["effect"] == NO_EFFECT
    assert [each.split(": ")[-1] for each in notes_of(job) if "abilities.txt" in each] == [
        "it makes wild creatures rarer",
        "it reads only the foe opposite, and counts its stages",
        "no table has kettleheart",
        "whistles",
    ]
    assert job.draft.figures["Abilities that behave exactly in battle"] == "2 of 4 (50.0%)"
    assert job.draft.figures["Abilities that behave exactly out of battle too"] == "1 of 4 (25.0%)"
    assert "creature.ability is kettleheart" in job.draft.scripts["warm_eggs"].lines[0]


@cache
def stock(name):
    """The table's effect, for Arena."""
    draft = Draft(Path(), {})
    for each in ("fire", "water", "electric"):
        draft.add("types", each, "", None, {"name": each.title()})
    text = next(
        fields["effect"] for section, key, fields in behaviour._built_in() if (section, key) == ("abilities", name)
    )
    return ability(fitted(draft, text))


def test_heatproof_halves_a_fire_move_and_a_burn():
    battle = Battle(mon("Ada", hit(type="fire", power=100)), mon("Bo", ability=stock("heatproof"), status="burn"))
    battle.turn()
    assert battle.foe.hp == MAX_HP - PLAIN_HIT - MAX_HP // 32


@pytest.mark.parametrize(("name", "raised"), [("moxie", 2), ("chillingneigh", 1)])
def test_a_double_knockout_counts_twice_or_once(name, raised):
    own = [mon("Ada", hit("Targets each foe."), ability=stock(name)), mon("Cy")]
    battle = Battle(own, [mon("Bo", hp=1), mon("Di", hp=1), mon("Ed")], slots=2)
    battle.turn()
    assert stages(battle.own) == {"attack": raised}


def test_queenly_majesty_stops_a_hurried_move_at_an_ally():
    own = [mon("Ada", hit("+1 priority."), hit()), mon("Cy")]
    battle = Battle(own, [mon("Bo"), mon("Di", ability=stock("queenlymajesty"))], slots=2)
    battle.turn(move(0, 1))
    assert battle.damage == []
    battle.turn(move(1, 1))
    assert battle.damage == [PLAIN_HIT]


@pytest.mark.parametrize(("percent", "left"), [(29, None), (31, "burn")])
def test_healer_cures_only_its_ally_three_times_in_ten(percent, left):
    own = [mon("Ada", ability=stock("healer"), status="burn"), mon("Cy", status="burn")]
    battle = Battle(own, [mon("Bo"), mon("Di")], slots=2)
    battle.turn(chance=SPAN * percent // 100)
    assert [status(battle.state.active[at]) for at in (0, 2)] == ["burn", left]


def test_beast_boost_picks_its_stat_without_stages():
    attack = hit("Raises the user's Attack by 2 stages.")
    battle = Battle(mon("Ada", attack, ability=stock("beastboost"), speed=120), [mon("Bo", hp=1), mon("Di")])
    battle.turn()
    assert stages(battle.own) == {"attack": 2, "speed": 1}
