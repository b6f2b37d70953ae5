"""Clicking on the map."""

import pytest

from tallgrass.features.movement import guiding
from tallgrass.grid import routes
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.world.resources import Goal
from tests.world.seasons import visit
from tests.world.tiny import TinyPlayer, load_tiny

RECORDS = """
hooks:
  looked: {on: examine, script: look}
  paced: {on: step, script: pace}
maps:
  park:
    name: Park
    legend: {".": grass, "T": tree, "~": water, "v": ledge, "i": slick, "c": counter, "s": sign}
    grid: |
      ..........T..T..~~~~
      ..TTT.....Tcc.T.~~~~
      ..T.T...........~~~~
      ..TTT.s.............
      ....................
      vvvvvvvv.TTTTTTTTTTT
      ....................
      ..iiiiii............
      ....................
    spots: {start: [0, 0]}
    warps: {door: {at: [8, 0], to: lane, spot: start}}
    pickups: {secret: {at: [14, 4], item: potion, hidden: true}}
    npcs:
      clerk: {at: [11, 0], look: kid, dialogue: Next, please.}
      notice: {at: [6, 3], dialogue: Keep off.}
      walker: {at: [15, 7], look: kid, moves: wander, dialogue: Found me.}
    triggers: {alarm: {at: [10, 6], script: halt}}
    entities:
      boulder: {at: [12, 3], picture: rock, body: true, pushable: true}
  lane:
    name: Lane
    legend: {".": grass}
    grid: "........."
    spots: {start: [0, 0]}
    warps: {door: {at: [8, 0], to: park, spot: start}}
    npcs: {idler: {at: [3, 0], look: kid, moves: wander, dialogue: Hm.}}
  plain:
    name: Plain
    legend: {".": grass, "T": tree}
    grid: |
PLAIN
""".replace("PLAIN", "\n".join("      " + "." * 300 + "T" + "." * 211 for _ in range(512))).replace("Next, ", "Next ")
STORY = 'script look:\n    add looks\nscript pace:\n    add paces\nscript halt:\n    say "Halt."\n'


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_tiny(tmp_path_factory.mktemp("pointing"), RECORDS, STORY)


def click(player, tile, held=False):
    player.game.view()
    player.game.mouse.click(*player.game.overworld.pointer.pixel_of(tile), held)
    return player


def arrive(player):
    player.wait()
    player.until(lambda: not player.world.input.goal)
    player.listen()
    return player.tile


@pytest.fixture
def park(content, home):
    return lambda *tile: TinyPlayer.on(content, home, "park", tile)


@pytest.mark.parametrize(
    ("start", "goal", "end"),
    [
        ((0, 2), (5, 2), (5, 2)), ((1, 3), (1, 6), (1, 6)), ((1, 6), (1, 4), (1, 4)), ((1, 3), (1, 5), (1, 6)),
        ((0, 7), (8, 7), (8, 7)), ((0, 7), (4, 7), (8, 7)), ((0, 2), (3, 2), (1, 2)), ((7, 0), (9, 0), (9, 0)),
    ],
    ids=[
        "round a hedge", "down a ledge", "round a ledge", "on a ledge", "over ice", "on ice", "out of reach",
        "past a door",
    ],
)  # fmt: skip
def test_a_click_walks_there_or_as_near_as_it_can(park, start, goal, end):
    player = click(park(*start), goal)
    assert (arrive(player), player.map) == (end, "trial:park")
    assert player.flag("paces"), "a hook that never waits does not end the walk"


def test_a_door_is_walked_through_and_ends_the_walk(park):
    player = click(park(5, 2), (8, 0))
    assert (arrive(player), player.map) == ((0, 0), "trial:lane")


def test_a_far_click_runs(park):
    def pace(goal):
        player = click(park(0, 4), goal)
        player.wait(2)
        return player.world.stage.motion.length

    assert pace((9, 4)) < pace((3, 4))


@pytest.mark.parametrize(
    ("tile", "words"),
    [((6, 3), "Keep off."), ((11, 0), "Next please."), ((12, 1), "Next please."), ((15, 7), "Found me.")],
    ids=["sign", "across a counter", "the counter", "a wanderer"],
)
def test_a_click_on_someone_walks_up_and_talks(park, tile, words):
    player = park(8, 8) if tile[1] > 5 else park(8, 4)
    arrive(click(player, tile))
    assert player.has_read(words)


def test_a_head_in_the_row_above_counts_as_its_owner(content, home):
    player = TinyPlayer.on(content, home, "park", (9, 2))
    player.game.view()
    x, y = player.game.overworld.pointer.pixel_of((11, 0))
    player.game.mouse.click(x, y - 9)
    assert player.world.input.goal.tile == (11, 0)


def test_a_hidden_item_is_not_given_away_but_is_found_underfoot(park):
    player = park(14, 2)
    had = dict(player.progress.bag)
    click(player, (14, 4)).until(lambda: player.tile == (14, 4))
    assert (arrive(click(player, (14, 4))), player.progress.bag) == ((14, 4), had), "a double click only walks"
    arrive(click(player, (14, 4)))
    assert player.progress.bag != had


@pytest.mark.parametrize("tile", [(16, 1), (18, 0)])
def test_a_click_on_the_water_examines_it_from_the_shore(park, tile):
    player = click(park(13, 2), tile)
    arrive(player)
    stage = player.world.stage
    assert stage.board.terrain_ids(stage.board.faced(player.tile, stage.position.facing)) == ["pixel_kit:water"]
    assert player.flag("looks") == 1


def test_a_boulder_is_pushed_only_by_a_click_from_beside_it(park):
    player = park(9, 3)
    assert (arrive(click(player, (12, 3))), player.at("boulder")) == ((11, 3), (12, 3))
    assert (arrive(click(player, (12, 3))), player.at("boulder")) == ((12, 3), (13, 3))
    assert (arrive(click(player, (15, 3))), player.at("boulder")) == ((15, 3), (13, 3))


def test_a_script_or_a_key_ends_the_walk(park):
    player = click(park(8, 6), (14, 6))
    assert arrive(player) == (10, 6) and player.has_read("Halt.")
    player = click(park(0, 4), (9, 4))
    player.wait(2)
    player.press("up")
    player.wait(100)
    assert player.tile == (1, 3)


def test_the_player_squeezes_past_a_wanderer_in_a_corridor(content, home):
    assert arrive(click(TinyPlayer.on(content, home, "lane", (0, 0)), (7, 0))) == (7, 0)


@pytest.mark.parametrize(
    ("start", "goal", "end"), [(("north", 1, 3), (1, 7), (3, 1)), (("south", 3, 1), (3, -3), (1, 3))]
)
def test_a_walk_goes_on_over_a_join(home, start, goal, end):
    player = click(visit(home, start[0], start[1:]), goal)
    assert arrive(player) == end and start[0] not in player.map


def test_a_held_button_steers_until_it_is_let_go(content, home):
    player = click(TinyPlayer.on(content, home, "plain", (100, 100)), (103, 100), held=True)
    for _ in range(150):
        player.wait()
        player.game.view()
    player.game.mouse.let_go()
    assert arrive(player).x > 110 and player.tile.y == 100


@pytest.mark.parametrize("goal", [(305, 256), (500, 500)])
def test_a_search_on_the_largest_map_is_bounded(content, home, monkeypatch, goal):
    player, steps, take_step = TinyPlayer.on(content, home, "plain", (296, 256)), [], routes.take_step
    monkeypatch.setattr(routes, "take_step", lambda *given: steps.append(given) or take_step(*given))
    player.world.input.goal = Goal(Tile(*goal))
    assert arrive(player).x == 299
    assert 0 < len(steps) < 4 * guiding.MOST_WORK


def test_the_buttons_show_only_for_the_mouse_and_open_the_menu(park):
    player = park(8, 2)
    assert not player.game.view().spots
    player.game.mouse.hover(100, 100)
    menu, minimap = player.game.view().spots
    assert (menu.click, minimap.click) == (Button.MENU, Button.QUICK)
    player.game.mouse.click(menu.x, menu.y)
    player.wait()
    assert "Save" in player.screen.labels
