"""Moves that cost declared values, and PP as one such cost."""

from dataclasses import replace
from itertools import islice

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.choices import MOVES
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.reducer import step
from tallgrass.battle.state.battle import FALLBACK
from tallgrass.game.loading import ContentError, check, load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.ui.battle.prices import price_tag
from tests.battle.lab import Battle
from tests.games import write_pack

PACK = """
values:
  mana: {of: fighter, name: Mana, start: 5, most: 9, show: bar}
  supplies: {of: side, name: Supplies, start: 3, most: 3}
  years: {of: creature, name: Years, start: 9, most: 9}
  breath: {of: fighter, name: Breath, start: 4, most: 4}
costs:
  mana: {value: mana}
  supplies: {value: supplies}
  years: {value: years, amount: user.level / 25 if power == 11 else 0}
  breath:
    value: breath
    overspending: {name: panting, effect: The holder loses 10 * the shortfall HP.}
moves:
  bolt: {name: Bolt, category: special, type: fire, power: 40, pp: 10, costs: {mana: 3}}
  nova: {name: Nova, category: special, power: 150, costs: {mana: 9}}
  poke: {name: Poke, category: special, power: 10, pp: 5, costs: {pp: 2}}
  free: {name: Free, category: special, power: 10, pp: 5, costs: {pp: 0}}
  muse: {name: Muse, category: status, effect: Raises the user's Mana by 5.}
  sap: {name: Sap, category: status, priority: 1, effect: The target loses 9 Mana.}
  volley: {name: Volley, category: special, power: 10, costs: {supplies: 2}}
  barrage: {name: Barrage, category: special, power: 120, costs: {supplies: 3}}
  wither: {name: Wither, category: special, power: 11}
  heave: {name: Heave, category: special, power: 30, costs: {breath: 24}}
  shout: {name: Shout, category: special, power: 20, costs: {breath: 3}}
  rest: {name: Rest, category: status}
battle_entries:
  pray: {name: Pray, in: [trainer], anyone: true, effect: Raises the user's Supplies by 3.}
  cheat: {name: Cheat, in: [trainer], effect: Raises the user's Mana by 9.}
abilities:
  thrift: {name: Thrift, effect: Fire moves cost 1 less Mana.}
  halves: {name: Halves, effect: The Mana cost is halved.}
  waste: {name: Waste, effect: Moves cost 2 more PP.}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return Ruleset(load("arena", [write_pack(tmp_path_factory.mktemp("costs"), {"costs.yaml": PACK}, "arena")]))


@pytest.fixture
def fight(rules):
    def make(moves, ability="thrift"):
        known = [f"trial:{each}" for each in moves.split()]
        creature = new_creature(rules.content, "arena:urnchin", 50, Rng(1), moves=known)
        return replace(creature, ability=f"trial:{ability}")

    def fight(moves, foe="rest", ability="waste", allies=0):
        return Battle([make(moves, ability)] * (1 + allies), make(foe), rules, slots=1 + allies)

    return fight


def value(battle, name):
    return value_of(battle.rules.content, battle.state, battle.own, f"trial:{name}")


def slots(battle):
    return [each.slot for each in battle.choices() if each.kind == "move" and not each.transform]


def test_a_move_spends_its_value_and_cannot_be_chosen_without_enough(fight):
    battle = fight("bolt muse")
    assert battle.turn(0)[0] == "Urnchin uses Bolt!"
    assert (value(battle, "mana"), slots(battle)) == (2, [1])


def test_a_creature_that_can_afford_nothing_uses_the_fallback_move(fight):
    assert slots(fight("nova")) == [FALLBACK]


def test_a_move_whose_price_was_drained_after_it_was_chosen_is_not_made(fight):
    battle = fight("bolt", foe="sap")
    battle.turn()
    assert (battle.damage, battle.own.pp) == ([], (10,))


def test_pp_is_a_cost_like_any_other_but_the_last_can_always_be_spent(fight):
    battle = fight("poke free", ability="thrift")
    left = []
    for slot in (0, 1, 0, 0):
        battle.turn(slot)
        left.append(battle.own.pp[0])
    assert (left, slots(battle), creature_of(battle.rules, battle.own).spent) == ([3, 3, 1, 0], [1], {"trial:poke": 5})


@pytest.mark.parametrize(("ability", "mana", "pp"), [("thrift", 3, 9), ("halves", 3, 9), ("waste", 2, 7)])
def test_an_effect_changes_a_price_and_a_share_rounds_up(fight, ability, mana, pp):
    battle = fight("bolt", ability=ability)
    battle.turn()
    assert (value(battle, "mana"), battle.own.pp) == (mana, (pp,))


def test_allies_share_their_sides_value_and_the_slower_goes_without(fight):
    battle = fight("volley", allies=1)
    battle.turn()
    assert (len(battle.damage), value(battle, "supplies")) == (1, 1)


def test_a_formula_prices_a_move_and_a_creatures_value_stays_spent(fight):
    battle = fight("wither")
    battle.turn()
    assert creature_of(battle.rules, battle.own).flags == {"trial:years": 7}


def test_overspending_makes_the_move_and_then_has_its_effect(fight):
    battle = fight("shout")
    battle.turn()
    assert battle.own.hp == battle.own.max_hp
    assert battle.turn()[-3:].count("Urnchin is hurt by panting.") == 1
    assert (len(battle.damage), value(battle, "breath"), battle.own.max_hp - battle.own.hp) == (1, 0, 20)


@pytest.mark.parametrize("level", ["hard", "lookahead"])
@pytest.mark.parametrize(("moves", "best"), [("poke muse nova", 1), ("heave shout", 1)])
def test_the_ai_saves_up_for_a_strong_move_and_does_not_overspend_itself_to_death(fight, level, moves, best):
    battle = fight(moves, foe="free")
    battle.state.transformed = tuple((0, each) for each in battle.rules.content.transformations)
    assert LEVELS[level](battle.rules, battle.state, 0, Rng(1), {}).slot == best


@pytest.mark.parametrize("level", ["easy", "hard", "boss", "lookahead", "search"])
def test_the_ai_picks_a_menu_entry_only_to_refill_what_its_moves_lack(fight, level):
    def choices(battle):
        battle.state.transformed = tuple((1, each) for each in battle.rules.content.transformations)
        while True:
            choice = LEVELS[level](battle.rules, battle.state, 1, Rng(1), {})
            yield choice.item or choice.slot
            battle.state, _ = step(battle.rules, battle.state, [MOVES[0], choice])

    assert [*islice(choices(fight("rest", foe="barrage")), 3)] == [0, "trial:pray", 0]
    assert next(choices(fight("rest", foe="nova"))) == FALLBACK


def test_the_move_menu_gives_a_moves_price_and_what_is_lacking(fight):
    battle = fight("bolt nova heave")
    assert [price_tag(battle.rules, battle.state, battle.own, slot) for slot in range(3)] == [
        ("PP 10/10", "10/10", "Costs 3 of its 5 Mana.", ""),
        ("Mana 9", "9", "Needs 9 Mana, and has 5.", "Mana"),
        ("Breath 24", "24", "Costs 24 Breath, but has 4: panting!", ""),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("values: {luck: {}}\ncosts: {luck: {value: luck}}", "a move cannot spend this value"),
        ("costs: {uses: {amount: 2}}", "another cost already spends PP"),
        ("values: {vim: {of: fighter}}\nabilities: {a: {name: A, effect: Moves cost 1 more Vim.}}", "no move costs"),
        ("statuses: {a: {name: Aching, effect: The holder loses HP equal to the shortfall.}}", "no shortfall here"),
    ],
)
def test_a_cost_that_cannot_work_is_reported(tmp_path, text, message):
    with pytest.raises(ContentError) as caught:
        load("dungeon", [write_pack(tmp_path, {"costs.yaml": text}, "dungeon")])
    assert message in caught.value.outcome.problems[0].message


@pytest.mark.parametrize(("cost", "warned"), [(5, []), (6, ["bad-record"])])
def test_a_move_that_nobody_can_afford_gets_a_warning(tmp_path, cost, warned):
    text = "values: {vim: {of: fighter, most: 5}}\ncosts: {vim: {value: vim}}\n"
    text += f"patch: {{moves: {{tackle: {{costs: {{vim: {cost}}}}}}}}}"
    problems = check("tiny_game", [write_pack(tmp_path, {"costs.yaml": text}, "tiny_game")]).problems
    assert [each.code for each in problems] == warned
