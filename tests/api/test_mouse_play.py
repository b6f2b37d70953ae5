"""The public `Game`'s mouse, and `choose`, which picks by the same spots."""

import json

import pytest

import tallgrass
from tallgrass.api.content import Content
from tests.game.mouse_trip import trip
from tests.games import content_of


def new_game(home, name="base_game"):
    return tallgrass.Game(Content(content_of(name)), seed=1, home=home)


def test_the_mouse_alone_plays_from_the_title_through_a_catch_and_a_save(home):
    game = new_game(home)
    for x, y, right in trip(game):
        game.click(x, y, right=right)
    saved = json.loads((home / "saves/base_game/1.json").read_text(encoding="utf-8"))["snapshot"]["progress"]
    assert (saved["name"], len(saved["party"]), saved["party"][0]["species"]) == ("Mo", 2, "base_game:radowl")
    assert (game.progress.map, len(game.progress.party)) == ("thimble_meadow", 2)


def test_the_arrows_of_a_setting_stay_under_the_mouse(home):
    game = new_game(home)
    game.choose("Options")
    left, right = game.spots["◀"], game.spots["▶"]
    for point, speed in (right, "Instant"), (left, "Normal"), (left, "Slow"):
        game.click(*point)
        assert game.texts[game.texts.index("◀") + 1] == speed
    game.choose("Back")
    assert "New game" in game.spots


def test_choose_picks_rows_out_of_view_and_anything_in_a_battle(home):
    game = new_game(home, "arena")
    for label in "Teams", "New team", "+ Add a creature":
        game.choose(label)
    last = list(content_of("arena").creatures.values())[-1].name
    assert last not in game.spots
    game.choose(last)
    assert last in game.texts
    for label in "Back", "Back", "Back", "Battle", "Start", "Log", "Back", "Fight":
        game.choose(label)
    game.click(0, 0)  # The scenery, which goes back.
    game.choose("Fight")
    moves = {each.name for each in content_of("arena").moves.values()}
    move = next(label for label in game.spots if label in moves)
    assert any(move in line for line in game.choose(move))


def test_choose_says_what_can_be_chosen(home):
    game = new_game(home)
    with pytest.raises(tallgrass.UserError, match=r"no 'Optoins' to choose\. Did you mean 'Options'"):
        game.choose("Optoins")
    with pytest.raises(tallgrass.UserError, match="Choose from: New game, Mods, Options, Quit"):
        game.choose("Fly")
    assert game.choose("Quit") == []
