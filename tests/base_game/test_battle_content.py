"""The base game's creatures, moves and items, measured from the loaded content."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.engine.bag import is_thrown, would_work
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state.setup import Setup, one_a_side
from tallgrass.model.ids import owner
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment, moments_of
from tallgrass.model.rng import Rng
from tallgrass.state.creature import known_moves, new_creature
from tallgrass.tools.simulation import play_battle
from tests.games import CAMPAIGN, content_of, rules_of

LEGENDS = {f"base_game:{each}" for each in ("primrouse", "dialion", "sheafowl", "hoarhound", "carillion")}
LATE_STARTERS = {f"base_game:{each}": 6 for each in ("geodab", "amethermit", "cathedrab")}
"""The level at which a line learns its first attack of its own type, where that is not 1."""
FAMILIES_OF_EFFECT = """
    raise_stats lower_stats inflict raise_priority lower_priority high_critical always_critical hits drain recoil heal
    scale_power if set_power never_miss fail use_stat charge vanish recharge rampage hurt missed faint fixed_damage
    streak protect break_protection switch_out trapped force_out steal_item swap_items remove_item set_move_type
    set_type set_ability reset_stages copy_stages cannot_use must_repeat copy_move random_move cure turn_end after
    start_field clear_side targets
"""


@pytest.fixture
def content():
    return content_of(CAMPAIGN)


@pytest.fixture
def moves(content):
    return {full: move for full, move in content.moves.items() if full != content.rules.fallback_move}


def sentences(record):
    return record.effect.sentences if record.effect else ()


def parts(record):
    return [part for sentence in sentences(record) for part in sentence.walk()]


def shape(node):
    """Its operations alone, with no numbers or nouns."""
    children = [child for value in node.args.values() for child in (value if type(value) is tuple else (value,))]
    return node.op, *(shape(child) for child in children if isinstance(child, Node))


def first_levels(content):
    levels = {}
    for species in content.creatures.values():
        for level, learnt in species.learnset.items():
            levels |= {move: min(level, levels.get(move, level)) for move in learnt}
    tutored = (move for each in content.move_lists.values() for move in each.everyone)
    return dict.fromkeys(tutored, 1) | levels


def items_in(content, category):
    return {full: item for full, item in content.items.items() if item.category == f"base_game:{category}"}


def test_a_hundred_creatures_cover_every_type(content):
    assert len(content.creatures) == 100
    assert {kind for each in content.creatures.values() for kind in each.types} == set(content.types)
    assert len(content.types) == 15


def test_each_creature_has_its_own_entry_and_an_ability(content):
    creatures = content.creatures.values()
    assert len({each.description for each in creatures if each.description}) == 100
    assert {full for each in creatures for full in each.ability_slots} == set(content.abilities)
    assert len({repr(sentences(each)) for each in content.abilities.values()}) == len(content.abilities) >= 60


def test_stat_totals_suit_the_stage(content):
    evolved = {way.into for each in content.creatures.values() for way in each.evolutions.values()}
    for full, species in content.creatures.items():
        if full in LEGENDS:
            low, high = 570, 590
        elif not species.evolutions:
            low, high = 470, 520
        else:
            low, high = (400, 430) if full in evolved else (250, 330)
        assert low <= sum(species.stats.values()) <= high, full


def test_the_latest_four_moves_always_hold_an_attack_of_the_creatures_type(content):
    for full, species in content.creatures.items():
        assert max(species.learnset) >= 45, full
        for level in species.learnset:
            known = [content.moves[move] for move in known_moves(content, full, level)[-4:]]
            attacks = [move for move in known if content.categories[move.category].attack]
            assert any(move.type in species.types for move in attacks) or level < LATE_STARTERS.get(full, 1), (
                full,
                level,
            )
            assert len(attacks) >= len(known) // 2, (full, level)


def test_there_are_520_moves_and_each_can_be_learnt(content, moves):
    assert len({move.name for move in moves.values()}) == len(moves) >= 520
    assert set(first_levels(content)) == set(moves)
    assert sum(not move.effect for move in moves.values()) <= 5


def test_no_two_moves_differ_only_in_name_type_or_pp(moves):
    alike = defaultdict(list)
    for full, move in moves.items():
        alike[move.category, move.power, move.accuracy, repr(sentences(move))].append(full)
    assert [group for group in alike.values() if len(group) > 1] == []


def test_moves_have_a_hundred_shapes_of_effect(moves):
    assert len({tuple(sorted(repr(shape(each)) for each in sentences(move))) for move in moves.values()}) >= 100


def test_moves_use_every_family_of_effect(moves):
    assert set(FAMILIES_OF_EFFECT.split()) <= {part.op for move in moves.values() for part in parts(move)}


def test_every_status_and_field_comes_from_a_move_or_a_wardens_battle(content, moves):
    laid = {
        field for each in content.formats.values() for part in (each, *map(each.side, (0, 1))) for field in part.fields
    }
    used = [part for record in (*moves.values(), *map(content.fields.get, laid)) for part in parts(record)]
    used += [part for text in content.script_effects.values() for each in text.sentences for part in each.walk()]
    assert {part["status"] for part in used if part.op == "inflict"} == set(content.statuses)
    assert {part["field"] for part in used if part.op == "start_field"} | laid == set(content.fields)
    assert {each.group for each in content.fields.values()} == {
        "weather",
        "terrain",
        "room",
        "screen",
        "aura",
        "hazard",
    }


def test_no_move_is_outclassed_by_one_of_its_type_learnt_as_early(content, moves):
    """Effects can be compared only where one move has all of the other's."""
    levels = first_levels(content)

    def outclasses(strong, weak):
        one, other = moves[strong], moves[weak]
        return (
            (one.type, one.category) == (other.type, other.category)
            and levels[strong] <= levels[weak]
            and (one.power or 0) >= (other.power or 0)
            and (one.accuracy or 101) >= (other.accuracy or 101)
            and one.pp >= other.pp
            and all(sentence in sentences(one) for sentence in sentences(other))
        )

    assert [pair for pair in permutations(moves, 2) if outclasses(*pair)] == []


@pytest.mark.parametrize("slots", [1, 2])
def test_every_creature_battles_to_an_end_with_all_its_moves(content, slots):
    rng, players = Rng(slots), [LEVELS["easy"]] * 2
    foes = tuple(new_creature(content, "base_game:dairox", 50, rng) for _ in range(slots))
    for full in content.creatures:
        known = known_moves(content, full, 100)
        team = tuple(new_creature(content, full, 50, rng, moves=known[at : at + 4]) for at in range(0, len(known), 4))
        state = play_battle(
            rules_of(CAMPAIGN), Setup((team, foes * 3), rng.draw(), one_a_side(slots)), players, rng
        ).state
        assert state.outcome.winner is not None, full


def test_items_are_described_and_all_but_key_items_and_keepsakes_have_a_price(content):
    assert len(content.items) - len(items_in(content, "held")) >= 46
    for full, item in content.items.items():
        assert item.description, full
        is_key = item.category == "base_game:key_items"
        assert (not item.price if is_key else item.price or not item.sellable) or owner(full) != "base_game", full


def test_every_healing_item_and_booster_helps_some_creature(content):
    well = new_creature(content, "base_game:thimbit", 50, Rng(0))
    ailing = [replace(well, status=full) for full, status in content.statuses.items() if not status.volatile]
    patients = [replace(well, damage=20), replace(well, spent={well.moves[0]: 5}), replace(well, fainted=True), *ailing]
    states = [start(rules_of(CAMPAIGN), Setup(((well, each), (well,)), 0))[0] for each in patients]
    for full in items_in(content, "healing"):
        assert any(would_work(rules_of(CAMPAIGN), state, 0, full, 1) for state in states), full
    for full in items_in(content, "boosters"):
        assert would_work(rules_of(CAMPAIGN), states[0], 0, full, 0), full


def test_spheres_are_thrown_stones_evolve_and_held_items_work_when_held(content):
    assert {full for full in content.items if is_thrown(rules_of(CAMPAIGN), full)} == set(items_in(content, "spheres"))
    stones = {way.item for each in content.creatures.values() for way in each.evolutions.values() if way.item}
    assert stones == set(items_in(content, "stones"))
    for full, item in items_in(content, "held").items():
        assert sentences(item), full
        assert all(Moment.USE not in moments_of(each) for each in sentences(item)), full
