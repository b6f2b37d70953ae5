"""Smooth scrolling, and the options that make a game easier to play and to read."""

from itertools import pairwise

import pytest

from tallgrass.app.scaling import frame_in
from tallgrass.game.loading import check
from tallgrass.model.media.contrast import contrast, readable
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.reader import ReaderScreen
from tallgrass.world.prompts import Say
from tests.games import FIRST_CHAPTER, content_of, write_pack
from tests.player import Player


@pytest.fixture
def player(home):
    player = Player(content_of(), home).begin()
    player.walk_to(Tile(5, 9))
    return player


def places_at_60_hz(player, frames):
    """Where the player is drawn in each frame, as the window would tick and draw them."""
    unspent, places = 0.0, []
    for _ in range(frames):
        ticks, unspent = divmod(unspent + 50 / 60, 1)
        player.game.advance(int(ticks))
        now = player.progress.ticks - (1 - unspent)
        places.append(next(each.x for each in player.world.actors(now) if each.is_player))
    return places


def test_a_walk_covers_the_same_distance_in_every_frame_and_across_steps(player):
    player.game.press(Button.RIGHT)
    places = places_at_60_hz(player, 30)[2:]
    assert [after - before for before, after in pairwise(places)] == pytest.approx([50 / 60 / 10] * 27)


def test_a_frame_between_ticks_differs_while_walking_but_not_under_a_menu(player):
    game = player.game
    game.press(Button.RIGHT)
    game.advance(3)
    assert game.view(0.9).items != game.view(0).items
    game.release(Button.RIGHT)
    player.press("menu")
    player.wait(20)
    assert game.view(0.9).items == game.view(0).items


@pytest.mark.parametrize(("always", "held", "tiles"), [(False, False, 2), (True, False, 3), (True, True, 2)])
def test_always_run_swaps_running_and_walking(player, always, held, tiles):
    player.game.ui.settings.always_run, start = always, player.tile
    for button in [Button.CANCEL] * held + [Button.RIGHT]:
        player.game.press(button)
    player.wait(18)
    assert player.tile.x - start.x == tiles


def test_fast_forward_speeds_the_world_and_reads_on_but_stops_at_a_question(player):
    player.world.perform(each for each in (Say("One."), Say("Two."), Say("Well?", options=("Tea", "Milk"))))
    ticks = player.progress.ticks
    player.game.press(Button.FAST)
    player.wait(50)
    assert player.progress.ticks - ticks >= 200
    assert player.screen.say.text == "Well?"


def test_the_history_has_speakers_and_answers_and_opens_from_dialogue_and_the_menu(player):
    player.world.perform(each for each in (Say("Well?", "Isla", ("Tea", "Milk")), Say("Here.", "Isla")))
    player.wait()
    player.listen()
    player.pick("Milk")
    player.press("up")
    assert player.game.view().texts[-4:] == ["Isla", "Well?", "▶ Milk", "Here."]
    player.press("cancel")
    assert isinstance(player.screen, DialogueScreen)
    player.listen()
    player.press("menu")
    player.pick("History")
    assert isinstance(player.screen, ReaderScreen)


def test_large_text_is_twice_the_size_and_a_long_list_stays_on_the_screen(player):
    ui = player.game.ui
    ui.settings.large_text = True
    ui.open(DialogueScreen(ui, Say("Which?", options=tuple(f"Option {n}" for n in range(12)))))
    player.wait(10)
    options = [each for each in player.game.view().spots if each.hover]
    assert {each.height for each in options} == {28}
    assert 2 <= len(options) < 12 and min(each.y for each in options) >= 0


def test_a_box_of_large_text_is_as_tall_as_its_lines(player):
    ui = player.game.ui
    ui.settings.large_text, tops = True, []
    for text in ("Hm.", "Hm. " * 12, "Hm. " * 90):
        DialogueScreen(ui, Say(text)).draw(canvas := Canvas(ui.content, ui.metrics))
        tops.append(canvas.items[0].y)
    assert tops[0] - tops[1] == tops[1] - tops[2] == ui.prose.line_height + 2


@pytest.mark.parametrize(
    ("fit", "frame"), [(False, (116, 134, 768, 432, 2)), (True, (0, 69, 1000, 562, pytest.approx(1000 / 384)))]
)
def test_the_picture_is_centred_and_the_mouse_finds_its_corners(fit, frame):
    found = frame_in((1000, 700), (384, 216), fit)
    assert found == frame
    assert found.game_pixel(found.left, found.bottom + found.height - 1) == (0, 0)
    assert found.game_pixel(found.left + found.width - 1, found.bottom) == (383, 215)
    assert found.game_pixel(found.left - 1, found.bottom)[0] == -1


def test_contrast_follows_the_standard_and_any_colour_can_be_made_readable():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)
    for against in ((56, 40, 76), (255, 246, 228), (119, 119, 119)):
        assert all(contrast(readable((red, 90, 200), against), against) >= 4.5 for red in range(0, 256, 15))
    assert readable((255, 255, 0), (0, 0, 0)) == (255, 255, 0)


def test_a_theme_with_faint_text_is_warned_of_with_a_colour_that_would_do(tmp_path):
    def problems(colour):
        pack = write_pack(tmp_path, f'patch:\n  game:\n    theme:\n      muted: "{colour}"')
        return check(FIRST_CHAPTER, [pack]).problems

    (problem,) = problems("b0a0c0")
    assert (problem.code, problem.severity, problem.place.line) == ("low-contrast", "warning", 4)
    assert problems(problem.hint.split('"')[1]) == []


def test_the_minimap_stays_away_between_the_lines_of_a_scene(player):
    def scene():
        yield Say("One.")
        yield 10

    def minimap_shows():
        with_it, settings = len(player.game.view().items), player.game.ui.settings
        settings.minimap = False
        without, settings.minimap = len(player.game.view().items), True
        return with_it > without

    player.world.perform(scene())
    player.wait(20)
    player.press("confirm")
    assert not minimap_shows()
    player.until(lambda: player.free)
    assert minimap_shows()
