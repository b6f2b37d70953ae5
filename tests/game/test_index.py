from fractions import Fraction

import pytest

from tallgrass.features.index.catch_card import CatchCard
from tallgrass.game.loading import load
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.menus.type_chart import TypeChartScreen
from tallgrass.ui.toolkit import matchups
from tests.game.contrast import faint_letters
from tests.game.test_region_map import click
from tests.games import FIRST_CHAPTER, content_of, rules_of
from tests.player import Player
from tests.world.yard import go, yard_pack

ADDED = 20


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    """A yard where two species live, in a game with more types than the chart has room for."""
    records = {
        "types": {f"t{n}": {"name": f"Kind{'x' * n}", "against": {"fire": 3}} for n in range(1, ADDED + 1)},
        "items": {"sure": {"like": "base_game:sphere", "name": "Sure", "effect": "Always catches the foe."}},
        "values": {"well": {"name": "Dipping", "of": "map", "holds": "encounter_tables", "start": "puddle"}},
        "encounter_tables": {
            "deep": {"encounters": {"geodab": {"levels": [8, 9]}}},
            "puddle": {"encounters": {"steepod": {"levels": [3, 3]}}},
        },
    }
    pack = yard_pack(
        tmp_path_factory.mktemp("index"),
        grid="\n".join(["........."] * 5 + ["TTTTTTTTT", ",,,,,,,,,"]),
        story="script test:\n    give item sure\n    battle wild thimbit level 2\n",
        records=records,
        npcs={"button": {"at": [1, 2], "script": "test"}},
        encounters={"thimbit": {"levels": [2, 4], "weight": 19}, "sootlet": {"levels": [7, 7], "when": "night"}},
        values={"well": "deep"},
    )
    return load(FIRST_CHAPTER, [pack])


def at_entry(content, home, name, earned):
    player = Player(content, home).begin("Mo")
    species = content.find("creatures", name)
    player.progress.register(species) if earned == "caught" else player.progress.seen.add(species)
    player.press("menu")
    player.pick("Index")
    player.pick(next(each for each in player.screen.labels if name in each.lower()))
    return player


def page(player, tab):
    click(player, tab)
    return player.look()


def test_seeing_earns_matchups_and_habitats_and_catching_earns_the_rest(content, home):
    record = content.creatures["base_game:sootlet"]
    [growth], first_move = record.evolutions.values(), content.moves[record.learnset[1][0]].name
    secrets = {
        "About": f"Grows into ??? at level {growth.level}.",
        "Stats": f"Total {sum(record.stats.values())}",
        "Moves": first_move,
    }
    seen, caught = (at_entry(content, home / each, "sootlet", each) for each in ("seen", "caught"))
    assert "Weak to" in seen.look()
    assert "Lv 7 · rare · at night" in page(seen, "Habitats")
    for tab, words in secrets.items():
        assert words in page(caught, tab) and words not in page(seen, tab)
    assert faint_letters(caught.game.view()) == []


def test_habitats_are_those_that_were_reached_and_open_the_map(content, home):
    player = at_entry(content, home, "thimbit", "seen")
    assert "also lives somewhere" in page(player, "Habitats") and not player.has_read("Meadow")
    player.press("confirm")
    assert isinstance(player.screen, RegionScreen) and "Lv 2–4 · common" in player.look()


def test_a_table_is_a_habitat_of_the_maps_that_name_it(content, home):
    assert "Dipping · Lv 8–9 · common" in page(at_entry(content, home / "named", "geodab", "seen"), "Habitats")
    assert "not by walking about" in page(at_entry(content, home / "unnamed", "steepod", "seen"), "Habitats")


def test_a_first_catch_shows_a_card_and_leaves_one_less_to_catch_here(content, home, monkeypatch):
    monkeypatch.setattr(CatchCard, "passed_over", None)
    player = Player(content, home).begin("Mo")
    go(player).throw("sure")
    player.press("confirm")
    assert isinstance(player.screen, CatchCard) and "New in the index!" in player.look()
    player.wait(30)
    player.press("confirm")
    player.listen()
    go(player).throw("sure")
    assert player.free and len(player.progress.party) == 3
    player.press("menu")
    player.pick("Index")
    click(player, "Left to catch here: 2")
    assert [(row.label[5:], row.detail) for row in player.screen.rows()] == [("???", ""), ("???", ""), ("Thimbit", "★")]


def test_a_chart_too_large_for_the_screen_scrolls_to_every_type(content, home):
    player = at_entry(content, home, "sootlet", "seen")
    player.press("cancel", "quick")
    player.pick("Type chart")
    assert len(player.screen.rows.shown) < len(content.types) > len(player.screen.columns.shown)
    player.press("up", *["right"] * list(content.types).index("base_game:fire"))
    assert f"Kind{'x' * ADDED} moves do more to Fire: ×3" in player.look()


def test_arenas_chart_fits_one_screen_and_agrees_with_its_battles(home):
    content, rules = content_of("arena"), rules_of("arena")
    player = Player(content, home)
    player.pick("Type chart")
    chart = player.screen
    assert isinstance(chart, TypeChartScreen) and len(chart.rows.shown) == len(chart.columns.shown) == 18
    pairs = [(one, other) for one in content.types for other in content.types]
    factors = [Fraction(*rules.effectiveness(one, (other,))) for one, other in pairs]
    assert player.game.view().texts.count("▲") == sum(each > 1 for each in factors)
    for types in {tuple(each.types) for each in content.creatures.values()}:
        listed = {full: value for group in matchups.defence_of(content, types).values() for full, value in group}
        assert all(listed.get(each, 1) == Fraction(*rules.effectiveness(each, types)) for each in content.types)
