from dataclasses import replace

from tallgrass.battle.engine.fighters import creature_of
from tallgrass.model.creatures import Form
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, mon, stages, switch, trick, wait


def forms(**fields):
    return {"arena:ascended": Form(name="Tall", **fields)}


def test_a_form_changes_stats_types_and_ability_and_keeps_health():
    shape = forms(stats={"arena:attack": 205, "arena:hp": 10}, types=["arena:fire"], ability="arena:grand_entrance")
    battle = Battle(mon("Ann", trick("The user takes the ascended form."), hit(), forms=shape), mon("Bob"))
    assert battle.turn(0)[1:] == ["Ann changes form: Tall!", "Ann's Grand Entrance!", "Bob's Attack falls!"]
    assert (battle.own.types, battle.own.max_hp) == (("arena:fire",), MAX_HP)
    battle.turn(1)
    assert battle.damage == [46]


def test_a_form_lasts_on_the_bench_until_an_effect_ends_it():
    swap = trick("If the user is in the ascended form, returns to its usual form; else takes the ascended form.")
    battle = Battle([mon("Ann", swap, forms=forms(types=["arena:fire"])), mon("Cat")], mon("Bob"))
    for choice in (0, switch(1), switch(0)):
        battle.turn(choice)
    assert battle.own.types == ("arena:fire",)
    assert battle.turn(0)[1:] == ["Ann is itself again."]
    assert battle.own.types == ("arena:normal",)


def test_a_species_without_the_form_does_not_change():
    battle = Battle(mon("Ann", trick("The user takes the ascended form.")), mon("Bob"))
    assert battle.turn(0)[1:] == ["Nothing comes of it."]


def test_a_copy_has_its_models_stats_types_stages_and_moves_until_it_leaves():
    model = mon("Bob", trick("Raises the user's Attack."), hit(pp=20), types=("water",), speed=200, ability="hover")
    battle = Battle([mon("Ann", trick("Becomes a copy of the target.", pp=10), hp=100), mon("Cat")], model)
    own = battle.own
    assert battle.turn(0)[-1] == "Ann turns into a copy of Bob!"
    copy, foe = battle.own, battle.foe
    assert (copy.stats, copy.types, copy.ability, copy.moves) == (foe.stats, foe.types, foe.ability, foe.moves)
    assert (stages(copy), copy.pp, copy.hp) == ({"attack": 1}, (-1, 5), 100)
    battle.turn(1)
    assert creature_of(battle.rules, battle.own).spent == {own.moves[0].id: 1}
    battle.turn(switch(1))
    benched = battle.state.teams[0][0]
    assert (benched.stats, benched.types, benched.moves, benched.pp) == (own.stats, own.types, own.moves, (9,))


def test_a_copy_is_not_copied():
    mimic = ability("On entry, becomes a copy of the foe.")
    battle = Battle(mon("Ann", hit(), ability=mimic), mon("Bob", wait(), ability=mimic, speed=50))
    assert sum("copy" in line for line in battle.log) == 1


def damage_if(condition, own=None, foe=None):
    attacker = mon("Ann", hit(f"If {condition}, power doubles."))
    battle = Battle(replace(attacker, **own or {}), replace(mon("Bob"), **foe or {}))
    battle.turn(0)
    return battle.damage[0]


def test_effects_can_ask_for_the_species():
    toastoat = {"species": "arena:toastoat"}
    assert damage_if("the user is Fonduck or Toastoat", toastoat) > 1.8 * damage_if("the user is Fonduck", toastoat)
    assert damage_if("the user can still evolve") == PLAIN_HIT < damage_if("the user is fully evolved")
    assert damage_if("the user's base Speed is 101") == PLAIN_HIT < damage_if("the user's base Speed is 100")


def test_effects_can_ask_for_attributes():
    serene, wary = ({"attributes": {"arena:nature": f"arena:{each}"}} for each in ("serene", "wary"))
    same = "the target has the same nature as the user"
    assert damage_if("the user is serene", serene) > 1.8 * damage_if("the user is wary", serene)
    assert damage_if(same, serene, serene) > 1.8 * damage_if(same, serene, wary)
    assert damage_if(same) == PLAIN_HIT
