"""Invented moves with the stock function codes, in battle. What each must do is worked out from the source's rules."""

import pytest

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.game.loading import load
from tallgrass.state.creature import Creature
from tallgrass.tools.importing.essentials.importer import STAGES
from tallgrass.tools.importing.writing import texts_of
from tests.battle.lab import Battle
from tests.tools.importing.projects import V21, job_of

MOVES = {
    "SIMMER": ("MultiTurnAttackBideThenReturnDoubleDamage", 1, "None"),
    "FLICK": ("FixedDamage20", 1, "NearOther"),
    "SQUIRREL": ("UserAddStockpileRaiseDefSpDef1", 0, "User"),
    "GULP": ("HealUserDependingOnUserStockpile", 0, "User"),
    "LULLABYE": ("StartPerishCountsForAllBattlers", 0, "AllBattlers"),
    "DIBS": ("DisableTargetMovesKnownByUser", 0, "User"),
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    text = "".join(
        f"[{name}]\nName = {name.title()}\nType = PLAIN\nCategory = {'Physical' if power else 'Status'}\n"
        f"Power = {power}\nTotalPP = 10\nTarget = {target}\nFunctionCode = {code}\n"
        for name, (code, power, target) in MOVES.items()
    )
    folder = tmp_path_factory.mktemp("moves")
    draft = job_of(folder, V21 | {"PBS/moves_odd.txt": text}, *STAGES.values()).draft
    draft.manifest |= {"version": "0.1.0", "kind": "game"}
    for name, written in texts_of(draft):
        draft.write_file(name, written.encode())
    return Ruleset(load(draft.folder))


def battle_of(rules, own, foes, damage=0):
    def kilnet(moves, damage):
        return Creature("trial:kilnet", 50, tuple(f"trial:{each}" for each in moves), damage=damage)

    return Battle(kilnet(own, damage), kilnet(foes, 0), rules)


def test_two_turns_of_damage_come_back_doubled_for_one_pp(rules):
    battle = battle_of(rules, ["simmer"], ["flick"])
    for dealt in ([20], [20], [80, 20]):
        battle.turn()
        assert battle.damage == dealt
    assert battle.own.pp == (9,)


def test_a_hoard_of_two_heals_half_and_takes_its_stages_with_it(rules):
    battle = battle_of(rules, ["squirrel", "gulp"], ["squirrel"], damage=90)
    battle.turn()
    battle.turn()
    before = battle.own.hp
    assert sorted(battle.own.stages.values()) == [2, 2]
    battle.turn(1)
    assert battle.own.hp == before + battle.own.max_hp // 2 and not any(battle.own.stages.values())


def test_a_song_fells_both_at_the_end_of_the_fourth_turn(rules):
    battle = battle_of(rules, ["lullabye"], ["squirrel"])
    for _ in range(4):
        assert not battle.state.outcome
        battle.turn()
    assert [team[0].hp for team in battle.state.teams] == [0, 0]


def test_a_foe_loses_only_the_moves_that_the_user_knows(rules):
    battle = battle_of(rules, ["dibs", "flick"], ["flick", "squirrel"])
    battle.turn()
    assert not battle.damage and {each.slot for each in battle.choices(1)} == {1}
