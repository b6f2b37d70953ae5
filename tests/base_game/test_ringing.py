"""The campaign's seasons in battle: the menu, the AI's pick, and who rolls a nature."""

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.state.specs import make_creature
from tallgrass.tools.input_driver import InputDriver
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.matches.match import MatchScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.world.battles.foes import trainer_team, wild_creature
from tests.games import CAMPAIGN, content_of, rules_of
from tests.player import Player

SEASONS = ("spring", "summer", "autumn", "winter")


def spec(species, *moves):
    return CreatureSpec.model_construct(creature=f"base_game:{species}", moves=[f"base_game:{each}" for each in moves])


def setup_of(own, foe, seasons=SEASONS):
    made = (make_creature(content_of(CAMPAIGN), each, Rng(1), level=30, repeatable=True) for each in (own, foe))
    entries = tuple(f"seasons:ring_{each}" for each in seasons)
    return Setup(tuple((each,) * 3 for each in made), 1, (Party(0, player=True), Party(1)), entries=entries)


@pytest.mark.parametrize("level", ["lookahead", "search"])
def test_the_ai_rings_the_season_that_suits_its_team(level):
    def pick(own):
        state = start(rules_of(CAMPAIGN), setup_of(own, spec("dairox", "rough_and_tumble"), ("summer", "winter")))[0]
        return LEVELS[level](rules_of(CAMPAIGN), state, 0, Rng(1)).item

    assert pick(spec("taperial", "cinder_spit")) == "seasons:ring_summer"
    assert pick(spec("thermoguin", "cold_snap")) == "seasons:ring_winter"


@pytest.fixture
def player(home):
    player = Player(content_of(CAMPAIGN), home)
    ui, team = player.game.ui, spec("dairox", "long_stare")
    ui.open(MatchScreen(ui, setup_of(team, team), LEVELS["hard"]))
    player.until(lambda: player.battle.machine.step is Step.INPUT)
    return player


def rung(player):
    player.until(lambda: player.battle.machine.step is Step.INPUT)
    return [each.source.id for each in player.battle.battle.state.fields]


def test_the_seasons_share_one_button_that_the_keys_open_and_leave(player):
    assert [each for each in player.battle.menu.labels if each in ("Chime", "Winter")] == ["Chime"]
    player.press(Button.LEFT, Button.CONFIRM)
    assert player.battle.menu.labels == ["Spring", "Summer", "Autumn", "Winter"]
    player.press(Button.CANCEL)
    assert rung(player) == []
    player.press(Button.LEFT, Button.CONFIRM, Button.DOWN, Button.CONFIRM)
    assert rung(player) == ["seasons:autumn"]


def test_the_mouse_opens_the_seasons_and_a_click_on_the_scenery_leaves_them(player):
    def click(label):
        spot = next(each for each in player.game.view().spots if each.label == label)
        player.game.mouse.click(spot.x + 2, spot.y + 2)
        player.wait(10)

    click("Chime")
    player.game.mouse.click(200, 10)
    assert rung(player) == []
    click("Chime")
    click("Winter")
    assert rung(player) == ["seasons:winter"]


def test_wild_creatures_vary_and_a_trainers_do_not(home):
    player = Player(content_of(CAMPAIGN), home)
    player.begin()
    stage, trainer = player.world.stage, player.content.trainers["base_game:hush_pim"]

    def kinds(creatures):
        return {(each.attributes["base_game:nature"], each.ability_slot) for each in creatures}

    assert kinds(each for _ in range(5) for each in trainer_team(stage, trainer)) == {("base_game:steady", 0)}
    natures, slots = map(set, zip(*kinds(wild_creature(stage, spec("pinhog")) for _ in range(30)), strict=True))
    assert (len(natures) > 8, slots) == (True, {0, 1})


def test_the_bots_driver_reaches_an_entry_through_its_submenu(player):
    InputDriver(player.game).enter(player.battle, Choice("entry", item="seasons:ring_summer"))
    assert rung(player) == ["seasons:summer"]
