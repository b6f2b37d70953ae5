"""Orders that a game's rules can choose, each beside Arena's."""

import pytest

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.model.rules import Effects, EndStep
from tests.battle.lab import LOW, Battle, ability, hit, item, lab_rules, mon, stages, status, trick


def arena_but(**changes):
    content = lab_rules().content
    usual, content.rules = content.rules, content.rules.model_copy(update=changes)
    try:
        return Ruleset(content)
    finally:
        content.rules = usual


@pytest.mark.parametrize(("reorder", "order"), [(False, ["Ann", "Bob", "Cat"]), (True, ["Ann", "Cat", "Bob"])])
def test_speed_is_read_again_after_each_move_only_if_the_rules_say_so(reorder, order):
    own = [mon("Ann", trick("Harshly lowers the target's Speed."), speed=130), mon("Cat", hit(), speed=110)]
    battle = Battle(own, [mon("Bob", hit(), speed=120), mon("Dan")], arena_but(reorder=reorder), slots=2)
    assert [line.split()[0] for line in battle.turn() if " uses " in line] == order


@pytest.mark.parametrize(("first", "line"), [((), "too numb"), (("arena:confusion",), "trips over itself")])
def test_hindrances_are_tried_in_the_order_of_the_rules(first, line):
    confuser = mon("Bob", trick("Confuses the target."), speed=200)
    battle = Battle(mon("Ann", hit(), status="paralysis"), confuser, arena_but(hindrances=first))
    assert line in " ".join(battle.turn(chance=LOW))


@pytest.mark.parametrize(("order", "left"), [((), 4), (("arena:sleep", "arena:confusion"), 5)])
def test_an_ordered_status_counts_only_the_moves_that_get_to_it(order, left):
    confuser = mon("Bob", trick("Puts the target to sleep and confuses it."), speed=200)
    battle = Battle(mon("Ann", hit()), confuser, arena_but(hindrances=order))
    battle.turn()
    assert [each.turns for each in battle.own.volatiles] == [left]


def test_a_step_of_the_turns_end_can_name_one_ability_or_item():
    cure, orb = (
        ability("At the end of each turn, cures the holder."),
        item("At the end of each turn, burns the holder."),
    )
    usual = lab_rules().rules.end_of_turn
    steps = {"first": EndStep().model_copy(update={"abilities": [cure]}), **usual}
    steps["last"] = EndStep().model_copy(update={"items": [orb]})
    for rules, expected in ((arena_but(), (140, None)), (arena_but(end_of_turn=steps), (160, "burn"))):
        battle = Battle(mon("Ann", ability=cure, item=orb, status="poison"), mon("Bob"), rules)
        battle.turn()
        assert (battle.own.hp, status(battle.own)) == expected


@pytest.mark.parametrize(("is_late", "raised"), [(False, {}), (True, {"speed": 1})])
def test_a_late_entry_effect_waits_for_those_of_slower_creatures(is_late, raised):
    basker = ability("On entry, if the weather is sun, raises the holder's Speed.")
    rules = arena_but(late_on_entry=Effects().model_copy(update={"abilities": [basker]}) if is_late else None)
    battle = Battle(mon("Ann", ability=basker, speed=200), mon("Bob", ability="preheat"), rules)
    assert stages(battle.own) == raised


@pytest.mark.parametrize(("prompt", "left"), [(False, 30), (True, 50)])
def test_a_prompt_faint_ends_the_battle_within_a_step(prompt, left):
    own, foe = mon("Ann", status="poison", hp=50), mon("Bob", status="poison", hp=1, speed=200)
    battle = Battle(own, foe, arena_but(prompt_faints=prompt))
    battle.turn()
    assert (battle.state.outcome.winner, battle.own.hp) == (0, left)


def test_a_field_acts_on_all_before_a_prompt_faint_is_noticed():
    own, foe = mon("Ann", ability="sands_of_time"), mon("Bob", hp=1, speed=200)
    battle = Battle(own, foe, arena_but(prompt_faints=True))
    battle.turn()
    assert (battle.state.outcome.winner, battle.own.hp) == (0, 150)


@pytest.mark.parametrize(("prompt", "left"), [(False, 140), (True, 160)])
def test_a_prompt_last_faint_on_entry_spares_the_slower_arrival(prompt, left):
    frail = ability("On entry, the holder loses 20 HP.")
    own, foe = mon("Ann", ability=frail), mon("Bob", ability=frail, hp=1, speed=200)
    battle = Battle(own, foe, arena_but(prompt_faints=prompt))
    assert (battle.state.outcome.winner, battle.own.hp) == (0, left)
