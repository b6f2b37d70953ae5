"""Stat bars, storage, moves side by side, the nickname offer, and who the player is."""

from dataclasses import replace

import pytest

from tallgrass.features.creatures.screens.forgetting import ForgetScreen
from tallgrass.features.creatures.screens.nickname_offer import NicknameOffer
from tallgrass.features.storage import OpenStorage, finding
from tallgrass.features.storage.screen import StorageScreen
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature, stats_of
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.toolkit import stat_bars
from tallgrass.world.prompts import ForgetMove
from tests.game.contrast import faint_letters
from tests.games import DATA, content_of
from tests.player import Player
from tests.world.tiny import TinyPlayer
from tests.world.yard import yard_pack

STORY = """
script wild:
    battle wild thimbit level 2
script dress:
    if player.look is kid:
        change player.look to sailor
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    records = {
        "items": {"net": {"name": "Net", "effect": "Always catches the foe."}},
        "moves": {
            "old": {"name": "Old", "type": "fire", "category": "physical", "power": 40, "accuracy": 100, "pp": 30},
            "new": {"name": "New", "type": "fire", "category": "physical", "power": 95, "accuracy": 85, "pp": 30},
        },
    }
    pack = yard_pack(tmp_path_factory.mktemp("menus"), story=STORY, records=records)
    (pack / "looks.yaml").write_text("patch: {game: {start: {looks: [kid, ranger]}}}", encoding="utf-8")
    return load(DATA / "first_chapter", [pack])


@pytest.fixture
def player(content, tmp_path):
    return TinyPlayer(content, tmp_path).begin("Mo")


def made(content, species, level, **changes):
    return replace(new_creature(content, content.find("creatures", species), level, Rng(0)), **changes)


def click(player, *labels):
    for label in labels:
        spot = next(each for each in player.game.view().spots if each.label == label)
        player.game.mouse.click(spot.x + spot.width // 2, spot.y + spot.height // 2)
        player.wait()


def test_bars_have_one_scale_whichever_creature_is_shown(player, content):
    canvas, species = player.game.view(), list(content.creatures)
    creatures = [made(content, each, level) for each in species for level in (3, 20)]
    shown = [stat_bars.of_creature(canvas, content, each) for each in creatures]
    for bars in (shown, [stat_bars.of_species(content, each) for each in species]):
        assert len({tuple(bar.most for bar in each) for each in bars}) == 1
        assert 0.8 < max(bar.value / bar.most for each in bars for bar in each) <= 1


def test_details_compare_with_the_creature_that_was_pinned(player, content):
    weak, strong = made(content, "thimbit", 5), made(content, "thimbit", 15)
    player.game.ui.open(DetailScreen(player.game.ui, [weak, strong], 0))
    click(player, "C: compare", content.moves[weak.moves[0]].name, "▶")
    gains = {f"+{value - stats_of(content, weak)[full]}" for full, value in stats_of(content, strong).items()}
    assert gains <= set(player.game.view().texts)


@pytest.fixture
def stored(player, content):
    species = list(content.creatures)
    creatures = [made(content, species[each % len(species)], 1 + each * 7 % 40) for each in range(200)]
    creatures[150] = replace(creatures[150], nickname="Zoë 7")
    player.progress.storage += map(player.progress.adopt, creatures)
    player.game.ui.open(StorageScreen(player.game.ui, OpenStorage(player.progress)))
    return player


def test_storage_is_searched_and_a_creature_taken_with_the_mouse_alone(stored):
    click(stored, "Search", "z", "o", "e", "Space", "7", "Done")
    assert stored.screen.labels == ["Zoë 7"]
    click(stored, "Zoë 7", "Take along")
    assert (stored.progress.party[-1].nickname, len(stored.progress.storage)) == ("Zoë 7", 199)
    assert "Nothing matches" in stored.look()
    stored.press("cancel")
    assert len(stored.screen.labels) == 199


def test_storage_is_sorted_and_filtered_with_buttons_alone(stored, content):
    before = stored.progress.storage[:]
    stored.press("quick", "confirm")
    stored.pick("Level")
    assert [each.level for each in stored.progress.storage] == sorted((each.level for each in before), reverse=True)
    stored.press("up", "right", "confirm")
    stored.pick("Fire")
    fiery = [each for each in before if "base_game:fire" in content.creatures[each.species].types]
    assert 0 < len(stored.screen.labels) == len(fiery) < len(before)
    assert faint_letters(stored.game.view()) == []
    stored.press("quick", "left", "confirm")
    stored.pick("First to join")
    assert stored.progress.storage == before


def test_neither_search_nor_sorting_gives_away_a_hidden_creature():
    content = content_of("tiny_game", "day_care")
    eggs = [made(content, each, 1, dormant="day_care:egg") for each in ("pebble", "flurry")]
    assert [finding.matches(content, eggs[0], each) for each in ("pebble", "egg")] == [False, True]
    assert all(order(eggs[0]) == order(eggs[1]) for order in finding.orders(content).values())


def test_a_new_move_is_shown_beside_the_old_with_what_changes(player, content):
    prompt = ForgetMove(made(content, "thimbit", 5, moves=("trial:old",)), "trial:new")
    player.game.ui.open(ForgetScreen(player.game.ui, prompt))
    texts = player.game.view().texts
    assert {"40", "95", "100%", "85%"} <= set(texts)
    assert [each for each in texts if each[0] in "+-="] == ["+55", "-15"]
    assert faint_letters(player.game.view()) == []


def catch(player):
    """Returns the offer, if one is shown."""
    player.progress.add_item("trial:net", 1)
    player.run("wild").command(2)
    player.pick_item("net")
    while not player.free:
        if isinstance(player.screen, NicknameOffer) and player.game.view().spots:
            return player.screen
        player.press("confirm")
    return None


def test_a_catch_can_be_named_until_the_player_asks_never_to_be_asked(player):
    assert catch(player)
    click(player, "Yes", "B", "o", "Done")
    player.listen()
    assert catch(player)
    click(player, "Never ask")
    player.listen()
    player = player.again()
    assert catch(player) is None
    assert [each.nickname for each in player.progress.party[1:]] == ["Bo", "", ""]


@pytest.mark.parametrize(
    ("control", "text", "gap"), [("ENTER", "\r", 1), ("ENTER", "\r", 40), ("Z", "z", 8), ("pad a", "", 40)]
)
def test_mashing_never_names_the_player(content, tmp_path, control, text, gap):
    player = Player(content, tmp_path)
    for _ in range(150):
        if not player.game.control_down(control) or control == "ENTER":
            player.game.type(text)
        player.game.control_up(control)
        player.game.advance(gap)
    assert isinstance(player.screen, NameScreen)
    assert player.screen.name == ""
    player.press("up", "confirm")
    assert player.progress.name == content.opening.name


def test_a_programs_first_confirm_keeps_the_offered_name(content, tmp_path):
    player = Player(content, tmp_path)
    player.pick("New game")
    assert isinstance(player.screen, NameScreen)
    player.press("confirm")
    assert player.progress.name == content.opening.name


def worn(player):
    return player.content.short(next(each for each in player.world.actors() if each.is_player).appearance.look)


def test_the_chosen_look_is_worn_saved_changed_by_scripts_and_outlives_its_pack(content, tmp_path):
    player = TinyPlayer(content, tmp_path)
    player.pick("New game")
    click(player, "Look 3", "◀", "Done")
    player.listen()
    assert worn(player).endswith("kid")
    player = player.again()
    assert worn(player.run("dress")).endswith("sailor")
    player.progress.look = "gone:look"
    assert worn(player.again()).endswith("hero")
