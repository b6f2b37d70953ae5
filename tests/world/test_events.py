"""Events, and the hooks that packs put on them."""

import pytest

from tallgrass.game.loading import check
from tallgrass.state import clock
from tests.games import write_pack
from tests.world.tiny import TinyPlayer, load_tiny

EVENTS = ("new_game", "step", "examine", "second", "minute", "hour", "day")
RECORDS = """
events:
  rang: {subjects: entity}
  echo: {}
maps:
  yard:
    name: Yard
    legend: LEGEND
    grid: "..............\\n.............."
    entities:
      bell: {at: [0, 1], body: true, talk: {script: ring}}
      mat: {at: [1, 0], sensor: true}
hooks:
  echo: {on: echo, script: echo}
  rang: {on: rang, script: mark}
  talked: {on: Talk, script: mark}
  touched: {on: touch, script: mark}
""" + "".join(f"  on_{each}: {{on: {each}, script: on_{each}}}\n" for each in EVENTS)
STORY = """
script ring:
    raise rang
script echo:
    raise echo
    raise echo
script mark:
    add entity.marks
""" + "".join(f"script on_{each}:\n    add n_{each}\n" for each in EVENTS)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_tiny(tmp_path_factory.mktemp("events"), RECORDS, STORY)


@pytest.fixture
def player(content, home):
    return TinyPlayer.on(content, home, "yard", (0, 0))


def test_a_hook_on_each_step_does_not_slow_the_player(player):
    player.put("yard", (1, 1)).game.press("right")
    player.wait(100)
    assert (player.tile, player.flag("n_step"), player.progress.steps, player.flag("n_new_game")) == (
        (11, 1),
        10,
        10,
        1,
    )


def test_hooks_get_the_entity_of_their_event(player):
    player.walk("confirm", "right", "confirm")
    assert player.progress.entity_flags["trial:yard"] == {
        "trial:bell": {"trial:marks": 2},
        "trial:mat": {"trial:marks": 1},
    }
    assert player.flag("n_examine") == 1


def test_every_hour_that_is_skipped_is_raised_once_and_none_again_on_loading(player):
    clock.skip_to(player.progress, 7)
    player.wait(3)
    player = player.again()
    player.wait(3000 - player.progress.ticks)
    assert [player.flag(f"n_{each}") for each in ("second", "minute", "hour", "day")] == [60, 1, 23, 1]


def test_a_hook_that_raises_its_own_event_twice_is_stopped_and_runs_again_later(player):
    for _ in range(2):
        player.read.clear()
        assert player.run("echo").free
        assert player.has_read("A script was stopped")


def test_an_unknown_event_is_reported_with_the_nearest(tmp_path):
    pack = write_pack(tmp_path, "hooks: {a: {on: steps, script: opening}}", "tiny_game")
    assert [(each.code, each.hint) for each in check("tiny_game", [pack]).problems] == [
        ("unknown-id", "Did you mean 'step'?")
    ]
