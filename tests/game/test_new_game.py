"""A setting on the name screen, and a game that follows another."""

import pytest

from tallgrass.game.game import Game
from tallgrass.game.loading import ContentError
from tallgrass.storage.saves import AUTOSAVE, SaveSlot, earlier_slots
from tallgrass.tools.input_driver import InputDriver
from tallgrass.ui.menus.new_player import NewPlayerScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.world.scripting import run_script
from tests.games import with_pack

RECORDS = """
values:
  pace: {of: setting, name: Pace, options: [slow, usual, quick], start: usual}
  rounds: {carries_over: true}
  score: {}
patch:
  game: {start: {setting: pace, script: nothing}}
"""
STORY = """
script nothing:
    end
script again:
    give creature thimbit level 5
    add rounds
    add score
    new game keep_index
    give money 7
script afresh:
    give creature thimbit level 5
    new game
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_pack(tmp_path_factory.mktemp("pack"), {"records.yaml": RECORDS, "plot.story": STORY})


def reach_name_screen(driver):
    for _ in range(200):
        if isinstance(driver.screen, NewPlayerScreen):
            return
        driver.press(Button.CONFIRM)
    pytest.fail("no name screen")


def begin(content, home, *buttons):
    driver = InputDriver(Game(content, 1, home))
    reach_name_screen(driver)
    for button in (*buttons, Button.CONFIRM):
        driver.press(button)
    driver.game.advance(5)
    return driver


def offer(driver, script):
    world = driver.world
    world.perform(run_script(world.stage, driver.game.content.scripts[f"trial:{script}"]))
    driver.game.advance(5)
    reach_name_screen(driver)
    return world


def test_the_name_screen_sets_the_offered_setting_for_that_game_alone(content, tmp_path):
    driver = begin(content, tmp_path, Button.UP, Button.RIGHT, Button.UP)
    assert driver.world.progress.settings == {"trial:pace": "quick"}
    assert not driver.game.ui.settings.values


def test_a_following_game_has_the_index_the_settings_and_what_carries_over(content, tmp_path):
    driver = begin(content, tmp_path, Button.UP, Button.LEFT, Button.UP)
    old = offer(driver, "again").progress
    driver.press(Button.CONFIRM)
    while driver.world.progress is old:
        driver.press(Button.CONFIRM)
    new = driver.world.progress
    assert (new.caught, new.party, new.name) == ({"base_game:thimbit"}, [], old.name)
    assert (new.flags, new.settings) == ({"trial:rounds": 1}, {"trial:pace": "slow"})

    driver.game.ui.saver.autosave(content, driver.world.snapshot())
    assert SaveSlot(content, tmp_path, AUTOSAVE).peek().progress.adventure == new.adventure != old.adventure
    (kept,) = [each.peek().progress for each in earlier_slots(content, tmp_path)]
    assert (kept.adventure, kept.money) == (old.adventure, content.opening.money + 7)


def test_the_index_is_kept_only_if_asked(content, tmp_path):
    driver = begin(content, tmp_path)
    old = offer(driver, "afresh")
    driver.press(Button.CONFIRM)
    driver.game.advance(5)
    assert driver.world is not old
    assert not driver.world.progress.caught


def test_backing_out_goes_on_with_this_game(content, tmp_path):
    driver = begin(content, tmp_path)
    old = offer(driver, "afresh")
    driver.press(Button.MENU)
    driver.game.advance(5)
    assert driver.world is old
    assert old.at_rest


@pytest.mark.parametrize(
    ("records", "says"),
    [
        ("values: {rounds: {}}\npatch: {game: {start: {setting: rounds}}}", "only a setting"),
        ("values: {mood: {of: creature, carries_over: true}}", "can carry over"),
    ],
)
def test_a_value_of_the_wrong_scope_is_refused(tmp_path, records, says):
    with pytest.raises(ContentError) as caught:
        with_pack(tmp_path, records)
    assert says in caught.value.outcome.problems[0].message
