"""Slots, parties, starting fields, a battle's own rules, and other ways to win."""

import pytest

from tallgrass.battle.ai import LEVELS, decide
from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.formats import as_entered
from tallgrass.battle.engine.reducer import IllegalChoice, step
from tallgrass.battle.state.battle import Choice, Request
from tallgrass.battle.state.events import Outcome
from tallgrass.battle.state.setup import Party
from tallgrass.model.formats import BattleFormat, FormatSide
from tallgrass.model.rng import Rng
from tallgrass.tools.teams import TeamDrawer
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, battle_format, hit, item, mon, move, stages, switch, trick
from tests.games import rules_of


def crowd(names, *moves, **fields):
    return [mon(name, *moves, **fields) for name in names.split()]


def health(battle):
    return [each and each.hp for each in battle.state.active]


def test_a_move_in_triples_may_aim_at_any_foe():
    battle = Battle(crowd("Ann Cy Ed", hit()), crowd("Bob Di Flo"), slots=3)
    assert [each.target for each in battle.choices(0) if not each.transform] == [1, 3, 5]
    battle.turn(move(0, 5), 0, move(0, 5), 0, move(0, 1), 0)
    assert health(battle)[1::2] == [MAX_HP - PLAIN_HIT, MAX_HP, MAX_HP - 2 * PLAIN_HIT]


def test_three_positions_cannot_call_the_same_reserve():
    battle = Battle(crowd("Ann Cy Ed Gus"), crowd("Bob Di Flo"), slots=3)
    with pytest.raises(IllegalChoice):
        battle.turn(switch(3), 0, 0, 0, switch(3), 0)


def test_a_lone_creature_is_never_asked_to_fill_the_slots_that_its_side_lacks():
    battle = Battle(crowd("Ann Cy"), crowd("Bob Di Flo", hit()), parties=(Party(0), Party(1, 3)))
    assert battle.state.request == Request("act", (0, 1, 3, 5))
    battle.turn()
    assert health(battle) == [MAX_HP - 3 * PLAIN_HIT, MAX_HP, None, MAX_HP, None, MAX_HP]


PARTNERED = (Party(0, player=True, experience=True), Party(1, 2), Party(0, first=2))


def test_partners_switch_only_among_their_own_creatures():
    battle = Battle(crowd("Ann Cy Pal Mate"), crowd("Bob Di"), parties=PARTNERED)
    switches = {at: [each.slot for each in battle.choices(at) if each.kind == "switch"] for at in (0, 2)}
    assert switches == {0: [1], 2: [3]}


def test_a_partner_fights_on_when_the_player_has_nobody_left():
    own = [mon("Ann", hp=1), mon("Cy", hp=0), *crowd("Pal Mate")]
    battle = Battle(own, crowd("Bob Di", hit()), parties=PARTNERED)
    battle.turn()
    assert (battle.state.outcome, battle.state.request) == (None, Request("act", (1, 2, 3)))


def test_a_bag_serves_only_its_own_party():
    tonic = item("Restores 30 HP.")
    parties = (Party(0, bag={tonic: 1}), Party(1, 2), Party(0, first=1))
    battle = Battle(crowd("Ann Pal", hp=10), crowd("Bob Di"), parties=parties)
    uses = {at: [each.slot for each in battle.choices(at) if each.kind == "item"] for at in (0, 2)}
    assert uses == {0: [0], 2: []}


def test_the_second_side_may_flee_and_catch_when_the_first_is_wild():
    rules = rules_of("base_game")
    wild, own = TeamDrawer(rules).draw(2, Rng(1))
    parties = Party(0, wild=True), Party(1, player=True, may_catch=True, bag={"base_game:sphere": 1})
    battle = Battle(wild, own, rules, parties=parties)
    assert {each.kind for each in battle.choices(0)} == {"move"}
    assert {each.kind for each in battle.choices(1)} == {"move", "item", "flee"}
    battle.turn(0, Choice("item", 0, item="base_game:sphere"), capture=0)
    assert battle.state.outcome == Outcome("caught", 1, (0, 0))


def test_one_of_a_wild_group_flees_alone_and_the_last_ends_the_battle():
    foes = [mon("Bob", trick("The user flees.")), mon("Di", trick(""), trick("The user flees."))]
    battle = Battle(mon("Ann"), foes, parties=(Party(0, player=True), Party(1, 2, wild=True)))
    battle.turn()
    assert (battle.state.outcome, battle.state.request) == (None, Request("act", (0, 3)))
    battle.turn(0, 1)
    assert battle.state.outcome == Outcome("foe_fled")


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_no_ai_calls_back_a_creature_that_has_fled(level):
    foes = [mon("Bob", trick("The user flees.")), mon("Di")]
    battle = Battle(mon("Ann"), foes, wild=True)
    battle.turn()
    battle.turn()
    assert {LEVELS[level](battle.rules, battle.state, 1, Rng(seed), {}) for seed in range(20)} == {move(0)}


def test_a_wild_creature_knows_that_it_is_the_last_once_the_others_have_fled():
    foes = [mon("Bob", trick("The user flees.")), mon("Di", hit("The user faints.", power=250), hit(power=1), hp=9)]
    battle = Battle(mon("Ann"), foes, wild=True)
    battle.turn()
    battle.turn()
    assert LEVELS["hard"](battle.rules, battle.state, 1, Rng(0), {}) == move(1)


@pytest.mark.parametrize("parties", [(Party(1), Party(0)), (Party(0, 3), Party(1), Party(0, first=1))])
def test_parties_that_do_not_make_two_sides_are_refused(parties):
    with pytest.raises(ValueError, match="side"):
        Battle(crowd("Ann Cy"), mon("Bob"), parties=parties)


def test_starting_fields_have_no_timer_and_a_hazard_greets_the_lead():
    format = battle_format(fields=["rain"], second_side={"fields": ["caltrops"]})
    battle = Battle(mon("Ann"), mon("Bob"), format=format)
    assert battle.own.hp == MAX_HP > battle.foe.hp
    for _ in range(9):
        battle.turn()
    assert battle.fields == ["rain", "caltrops"]


def test_a_formats_rule_covers_everyone_and_a_sides_rule_that_side():
    format = battle_format("On entry, raises the holder's Speed.", first_side={"rule": "Power is doubled."})
    battle = Battle(mon("Ann", hit()), mon("Bob", hit()), format=format)
    assert stages(battle.own) == stages(battle.foe) == {"speed": 1}
    battle.turn()
    assert battle.damage == [46, PLAIN_HIT]


def test_a_rule_that_hurts_is_narrated():
    battle = Battle(mon("Ann"), mon("Bob"), format=battle_format("At the end of each turn, the holder loses 10 HP."))
    assert "Ann is hurt by the rules of this battle." in battle.turn()


@pytest.mark.parametrize(
    ("at_limit", "winner"),
    [("draw", None), ("first_side", 0), ("second_side", 1), ("most_standing", 1), ("most_health", 0)],
)
def test_the_format_says_who_wins_at_its_turn_limit(at_limit, winner):
    battle = Battle(mon("Ann"), crowd("Bob Di", hp=100), format=battle_format(turn_limit=2, at_limit=at_limit))
    battle.turn()
    assert not battle.state.outcome
    battle.turn()
    assert battle.state.outcome == Outcome("turn_limit", winner)


@pytest.mark.parametrize(
    ("rule", "winner"),
    [
        ("After a knockout, the holder wins the battle.", 0),
        ("On fainting, the holder loses the battle.", 0),
        ("On fainting, if the holder is not on the player's side, the holder wins the battle.", 1),
        ("On fainting, the battle ends in a draw.", None),
    ],
)
def test_a_rule_can_end_the_battle(rule, winner):
    battle = Battle(mon("Ann", hit()), crowd("Bob Di", hp=1), format=battle_format(rule))
    battle.turn()
    assert battle.state.outcome == Outcome("rule", winner)


def test_a_side_enters_with_as_many_as_it_may_bring_healed_at_the_set_level():
    format = BattleFormat(name="Bout", bring=2, second_side=FormatSide(level=20))
    team = crowd("Ann Cy Ed", hp=1)
    assert as_entered(format, 0, team) == tuple(team[:2])
    assert [(each.level, each.damage) for each in as_entered(format, 1, team)] == [(20, 0), (20, 0)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_ai_level_chooses_legally_for_partners_in_uneven_triples(level):
    parties = (Party(0, 2), Party(1, 2), Party(0, first=3))
    battle = Battle(crowd("Ann Cy Ed Pal", hit(power=200)), crowd("Bob Di Flo", hit(power=200), hp=9), parties=parties)
    state, rng = battle.state, Rng(1)
    for _ in range(3):
        if not state.outcome:
            choices = decide(battle.rules, state, [LEVELS[level]] * 3, rng)
            for position, choice in zip(state.request.positions, choices, strict=True):
                assert choice in legal_choices(battle.rules, state, position)
            state, _ = step(battle.rules, state, choices)
