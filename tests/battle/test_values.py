from copy import deepcopy
from dataclasses import replace

import pytest

from tallgrass.battle.ai import LEVELS, decide
from tallgrass.battle.engine.bag import use_outside_battle
from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.reducer import step
from tallgrass.battle.replay.rerun import rerun
from tallgrass.battle.replay.states import restore_states, store_steps
from tallgrass.battle.replay.stored import Replay
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import ExperienceGained
from tallgrass.game.loading import check
from tallgrass.model.rng import SPAN, Rng
from tallgrass.state.creature import stats_of
from tallgrass.storage.replays import REPLAYS
from tests.battle.lab import move, switch
from tests.battle.valued import PACK, battle, creature, own, rules, use
from tests.games import write_pack

HARD = {own("difficulty"): "hard"}


def value(fight, name, side=0, member=0):
    return value_of(rules().content, fight.state, fight.state.teams[side][member], own(name))


def test_a_fighters_value_stops_at_its_limits_and_is_told_by_what_it_really_changed():
    fight = battle(creature("sprout", "seethe", "vent"))
    told = [line for _ in range(4) for line in fight.turn(0) if "Rage" in line]
    assert told == ["Sprout's Rage rises by 2!"] * 2 + ["Sprout's Rage rises by 1!"]
    assert "Sprout's Rage falls by 3!" in fight.turn(1)
    assert (value(fight, "rage"), value(fight, "rage", side=1)) == (2, 0)


def test_a_step_leaves_the_values_of_the_state_before_it():
    fight = battle(creature("sprout", "seethe", "cuddle"))
    fight.turn(1)
    before = fight.state
    fight.turn(0)
    assert (value(fight, "rage"), value(fight, "bond")) == (2, 75)
    fight.state = before
    assert (value(fight, "rage"), value(fight, "bond")) == (0, 70)


def test_a_fighters_value_lasts_on_the_bench():
    fight = battle([creature("sprout", "seethe"), creature("pebble")])
    fight.turn(0)
    fight.turn(switch(1))
    assert (value(fight, "rage"), value(fight, "rage", member=1)) == (2, 0)


def test_a_sides_value_changes_once_however_many_foes_there_are():
    fight = battle([creature("sprout", "jeer"), creature("pebble")], [creature("flurry")] * 2, slots=2)
    assert "The other side's Morale falls by 1!" in fight.turn(0)
    assert [value(fight, "morale", *seat) for seat in ((0, 0), (1, 0), (1, 1))] == [3, 2, 2]
    assert value(fight, "stance") == "two"


def test_a_faint_can_change_the_side_and_the_creature_which_carries_it_out():
    frail = replace(creature("sprout", ability="martyr"), damage=1000)
    fight = battle([frail, creature("pebble")], creature("flurry", "tackle"))
    fight.turn()
    assert value(fight, "morale", member=1) == 7
    assert creature_of(rules(), fight.state.teams[0][0]).flags == {own("bond"): 60}


def test_power_reads_the_targets_species():
    def dealt(name, foe):
        fight = battle(creature("flurry", name, level=40), creature(foe, "idle", level=40))
        fight.turn(0)
        return fight.damage[0]

    assert dealt("trip", "pebble") == dealt("tackle", "pebble")
    assert dealt("trip", "crag") // 2 == dealt("tackle", "crag")


@pytest.mark.parametrize(("story", "damage"), [({}, 1), (HARD | {own("omens"): 7}, 7)])
def test_effects_read_the_copy_of_the_story_or_else_the_start(story, damage):
    fight = battle(creature("sprout", "omen"), story=story)
    fight.turn(0)
    assert fight.damage == [damage]


def test_an_item_changes_a_creatures_value_outside_battle_until_it_is_full():
    after, _ = use_outside_battle(rules(), creature("sprout"), own("treat"), Rng(0))
    assert after.flags == {own("bond"): 90}
    assert use_outside_battle(rules(), replace(after, flags={own("bond"): 255}), own("treat"), Rng(0)) is None


def test_the_ai_rates_a_move_by_the_values_of_the_moment():
    fight = battle(creature("sprout", "tackle", "seethe", "vent"), creature("crag", "tackle", level=12))
    fight.turn(1)
    assert LEVELS["hard"](rules(), fight.state, 0, Rng(0)) == move(2)


def test_a_replay_keeps_the_story_and_shows_each_steps_values(tmp_path):
    setup = battle(creature("sprout", "seethe", "omen", "jeer"), story=HARD | {own("omens"): 7}).state.setup
    choices = [[move(slot), move(0)] for slot in (0, 1, 2)]
    steps = list(rerun(rules(), setup, choices))
    REPLAYS.write(tmp_path / "replay.json", Replay({}, setup, choices, steps=list(store_steps(steps, [[]] * 4))))
    replay = REPLAYS.read(tmp_path / "replay.json")
    assert [events for _, events in rerun(rules(), replay.setup, replay.choices)] == [events for _, events in steps]
    assert [each.values for each in restore_states(rules(), replay)] == [state.values for state, _ in steps]


def test_the_damage_chain_reads_the_setting_the_side_and_the_move():
    def dealt(*moves, **setup):
        fight = battle(creature("flurry", *moves, level=40), creature("flurry", "tackle", level=40), **setup)
        fight.turn(0)
        return fight.damage

    assert dealt("tackle") == [20, 20]
    assert dealt("tackle", story=HARD) == [20, 40]
    assert dealt("vent") == [23, 20]
    assert dealt("jeer") == [19]


def test_stat_stages_follow_each_battles_story():
    def taken(story):
        fight = battle(creature("flurry", "tackle", level=40), creature("flurry", "harden", level=41), story=story)
        fight.turn(0)
        return fight.damage[0]

    assert [taken(story) for story in ({}, HARD, {})] == [13, 9, 13]


@pytest.mark.parametrize(
    ("foe", "share", "fled"), [("pebble", 0.27, True), ("pebble", 0.28, False), ("crag", 0, False)]
)
def test_fleeing_reads_both_creatures(foe, share, fled):
    fight = battle(creature("sprout"), creature(foe), wild=True)
    fight.turn(Choice("flee"), **({"flee": int(SPAN * share)} if share else {}))
    assert bool(fight.state.outcome) == fled


@pytest.mark.parametrize(
    ("foe", "share", "caught"), [("pebble", 0.59, True), ("pebble", 0.61, False), ("crag", 0, False)]
)
def test_catching_reads_the_thrown_item_and_the_wild_creature(foe, share, caught):
    fight = battle(creature("sprout"), creature(foe), wild=True, bags=({own("snare"): 1}, {}))
    fight.turn(use("snare"), capture=int(SPAN * share))
    assert bool(fight.state.outcome) == caught


def test_experience_reads_both_creatures_and_the_story():
    foe = replace(creature("crag", "idle"), damage=1000)
    fight = battle(creature("flurry", "seethe", "tackle"), foe, experience=True, story={own("omens"): 30})
    fight.turn(0)
    fight.turn(1)
    plain = rules().content.creatures[foe.species].base_exp * 2
    assert (fight.own.creature.level, fight.own.creature.experience) == (11, plain + 120 * 2 - 230)


def test_random_battles_never_change_an_earlier_states_values():
    def seen(state):
        return deepcopy((state.values, [each.creature.flags for team in state.teams for each in team]))

    team = [creature("sprout", "seethe", "vent", "jeer", "cuddle", ability="martyr")] * 3
    for seed in range(12):
        state, rng, history = battle(team, team, slots=1 + seed % 2).state, Rng(seed), []
        while not state.outcome:
            history.append((state, seen(state)))
            state, _ = step(rules(), state, decide(rules(), state, [LEVELS["random"]] * 2, rng))
        assert all(seen(each) == then for each, then in history) and seen(state) != history[0][1]


def test_a_stat_reads_its_creature_and_its_species():
    plain = creature("pebble")
    stats = [stats_of(rules().content, each) for each in (plain, replace(plain, flags={own("bond"): 200}))]
    assert [each["tiny_game:defense"] for each in stats] == [25, 33]


@pytest.mark.parametrize(("badges", "level", "earned"), [(0, 10, []), (1, 11, [200]), (2, 12, [420])])
def test_experience_stops_at_the_level_limit_and_is_not_saved_up(badges, level, earned):
    foe = replace(creature("crag", "idle", level=50), damage=1000)
    fight = battle(creature("flurry", "tackle"), foe, experience=True, story={own("limit"): 10, "badges": badges})
    fight.turn(0)
    assert [each.amount for each in fight.events if isinstance(each, ExperienceGained)] == earned
    assert (fight.own.creature.level, fight.own.creature.experience) == (level, 0)


def test_a_name_with_no_meaning_in_a_formula_is_an_error_that_says_why(tmp_path):
    faults = {
        "stats: {attack: {formula: base + badges}}": "cannot read the story",
        "stats: {speed: {gain: creature.bond}}": "cannot read what differs within a species",
        "stats: {hp: {formula: creature.rage}}": "exists only in battle",
        "rules: {flee: bond}": "Write 'creature.bond'",
        "rules: {protection: target.weight}": "cannot read a target",
        "rules: {step_encounters: creature.bond}": "cannot read a creature",
        "rules: {experience: {next_level: difficulty == hrad}}": "Did you mean 'hard'",
        "rules: {experience: {reward: bagdes}}": "Did you mean 'badges'",
        "rules: {capture: {chance: creature.motto}}": "not a number",
        "rules: {damage: {odd: damage = damage + entity.planted}}": "cannot read an entity",
    }
    files = {f"{number}.yaml": f"patch: {{{text}}}" for number, text in enumerate(faults)}
    problems = check("tiny_game", [PACK, write_pack(tmp_path, files, "valued")]).problems
    found = [f"{each.message} {each.hint}" for each in problems if each.severity == "error"]
    assert len(found) == len(faults)
    assert [text for text, expected in zip(found, faults.values(), strict=True) if expected not in text] == []
