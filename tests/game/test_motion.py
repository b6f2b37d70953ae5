"""What moves is drawn, obeys the speed option, and keeps still under reduced motion."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import ImageChops

from tallgrass.battle.state import events
from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.tools.painter import paint
from tallgrass.ui.battle.effects import animation_of
from tallgrass.ui.toolkit.canvas import WHITE, Quad
from tallgrass.world.prompts import Evolve
from tests.game.show import FOE, OWN, Show
from tests.games import FIRST_CHAPTER, ROOT, content_of, with_pack, write_pack
from tests.world.yard import run, yard

RECORDS = """
    moves:
      quake: {name: Quake, type: fire, category: special, power: 40, animation: blast}
    fields:
      drizzle: {name: Drizzle, group: weather, animation: pixel_kit:rain}
      flurry: {name: Flurry, group: weather, animation: pixel_kit:snow}
    statuses:
      alight: {name: Alight, animation: burning}
      giddy: {name: Giddy, animation: dizzy}
    transformations:
      giant: {name: Giant, health: 2, animation: loom, aura: dust_clouds}
"""
SPHERE, QUAKE, DRIZZLE = "base_game:sphere", "trial:quake", "trial:drizzle"
HIT, CRITICAL = events.Struck(FOE, 30, 20, False, 0), events.Struck(FOE, 30, 20, True, 0)
GIANT = events.Transformed(OWN, "trial:giant", True, 100, 120)
# Each event, and a picture that only its animation shows.
SIGHTS = {
    "move": (events.MoveUsed(OWN, QUAKE), "flame"),
    "hit": (HIT, "impact"),
    "critical hit": (CRITICAL, "ring"),
    "heal": (events.Healed(FOE, 10, 30), "sparkle"),
    "raise": (events.StageChanged(OWN, "base_game:attack", 1), "up"),
    "lower": (events.StageChanged(OWN, "base_game:attack", -1), "down"),
    "guard": (events.Note(FOE, "protected"), "pane"),
    "faint": (events.Note(FOE, "fainted"), "puff"),
    "entrance": (events.Entered(OWN, 0), "ring"),
    "catch": (events.Thrown(FOE, SPHERE, 3, "caught"), "star"),
    "weather": (events.FieldStarted(DRIZZLE, None), "streak"),
    "status": (events.StatusStarted(FOE, "trial:alight"), "flame"),
    "transformation": (GIANT, "pebble"),
}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return content_of(FIRST_CHAPTER, write_pack(tmp_path_factory.mktemp("packs"), RECORDS))


@pytest.fixture
def stage(content, home):
    return lambda **settings: Show(content, home, "sootlet", "geodab", **settings)


def quads(frame):
    return [each for each in frame.items if isinstance(each, Quad)]


def pictures(*frames):
    return {Path(each.picture.file.name).stem for frame in frames for each in quads(frame) if each.picture}


def drawn(picture, frames):
    return [each for frame in frames for each in quads(frame) if each.picture is picture]


def shown(show, event):
    """With the hit that gives an attack its target."""
    return show.frames(event, *[HIT] * isinstance(event, events.MoveUsed))


def sprite_of(content, name, view="sprite"):
    return getattr(content.creatures[f"base_game:{name}"], view)


def washes(frames):
    """How solid each colour laid over the whole screen is."""
    return [
        each.alpha
        for frame in frames
        for each in quads(frame)
        if not each.picture and (each.width, each.height) == (frame.width, frame.height)
    ]


@pytest.mark.parametrize(("event", "picture"), SIGHTS.values(), ids=SIGHTS)
def test_each_event_is_drawn_and_takes_a_third_of_the_time_at_top_speed(stage, event, picture):
    show = stage()
    show.game.advance(50)
    assert picture not in pictures(show.game.view())
    slow, fast = shown(show, event), shown(stage(battle_speed=3), event)
    assert picture in pictures(*slow) & pictures(*fast)
    assert len(fast) == pytest.approx(len(slow) / 3, abs=1)


@pytest.mark.parametrize("event", [SIGHTS["move"][0], CRITICAL, GIANT], ids=["move", "hit", "transformation"])
def test_reduced_motion_stops_shakes_and_flashes(stage, content, event):
    backdrop = content.backdrops["pixel_kit:meadow"].image

    def unrest(show):
        frames = shown(show, event)
        glare = [each.alpha for frame in frames for each in quads(frame) if each.silhouette and each.tint == WHITE]
        shaken = any((each.x, each.y) != (0, 0) for each in drawn(backdrop, frames))
        return shaken, any(washes(frames)), max(glare, default=0) > 64

    assert unrest(stage()) == (True, True, True)
    assert unrest(stage(reduced_motion=True)) == (False, False, False)


def test_a_battle_opens_behind_stripes_or_with_reduced_motion_a_fade(stage):
    assert len(set(washes(stage(reduced_motion=True).opening))) > 10
    opening = stage().opening
    assert set(washes(opening)) <= {255}
    assert len({quads(frame)[-1].width for frame in opening[:20]}) > 10


def test_a_wild_creature_slides_in_and_the_players_grows(stage, content):
    opening = stage().opening
    assert len({each.x for each in drawn(sprite_of(content, "geodab"), opening)}) > 10
    assert len({each.width for each in drawn(sprite_of(content, "sootlet", "back"), opening)}) > 10


def test_an_attacker_lunges_and_comes_back(stage, content):
    frames = shown(stage(), events.MoveUsed(OWN, "base_game:bunt"))
    places = [each.x for each in drawn(sprite_of(content, "sootlet", "back"), frames)]
    assert max(places) - 30 > places[0] == places[-1]


def test_a_fainted_creature_sinks_and_fades(stage, content):
    frames = stage().frames(events.Note(FOE, "fainted"))
    body = [each for each in drawn(sprite_of(content, "geodab"), frames) if not each.silhouette]
    assert (body[-1].y > body[0].y + 5, body[-1].alpha < 64) == (True, True)
    assert "geodab" not in pictures(frames[-1])


def test_the_experience_bar_fills_through_a_level(stage):
    show = stage()
    figure = show.screen.display.figures[OWN]
    gains = events.ExperienceGained(OWN, 99_999), events.LevelReached(OWN, 31, 70, 70, (), ())
    seen = [(figure.level, figure.experience) for _ in show.ticks(*gains)]
    assert seen == sorted(seen)
    assert all(len({amount for at, amount in seen if at == level}) > 10 for level in (30, 31))


def test_a_sphere_rocks_once_a_shake_and_hops_at_a_near_miss(stage):
    def watch(shakes, result):
        show = stage()
        display, thrown = show.screen.display, events.Thrown(FOE, SPHERE, shakes, result)
        path = [replace(display.missile) for _ in show.ticks(thrown) if display.missile]
        assert display.figures[FOE].size == 1
        landed = [each.y == each.ground for each in path]
        hops = sum(before and not after for before, after in pairwise(landed[1:]))
        return sum(each.lean == min(each.lean for each in path) < 0 for each in path), hops

    assert [watch(0, "escaped"), watch(2, "escaped"), watch(3, "near_miss")] == [(0, 1), (2, 1), (3, 3)]


def test_weather_sets_in_gradually_gives_way_to_the_next_and_clears(stage):
    show = stage()
    assert len(set(washes(show.frames(events.FieldStarted(DRIZZLE, None))))) > 8
    last = pictures(show.frames(events.FieldStarted("trial:flurry", None))[-1])
    assert ("flake" in last, "streak" in last) == (True, False)
    assert "flake" not in pictures(show.frames(events.FieldEnded("trial:flurry", None))[-1])


def test_a_ring_that_turns_in_a_loop_stays_spread_out(stage, content):
    [stars] = content.animations["pixel_kit:dizzy"].particles.values()
    frames = stage().frames(events.StatusStarted(FOE, "trial:giddy"))
    assert {len({(each.x, each.y) for each in drawn(stars.image, [frame])}) for frame in frames} == {stars.count}


def test_colours_mixed_into_one_wash_look_as_they_would_in_layers(stage):
    game, coats = stage().game, [((40, 64, 120), 0.3), ((255, 255, 255), 0), ((250, 20, 0), 0.6)]
    mixed, layered = game.view(), game.view()
    mixed.wash(coats)
    for coat in coats:
        layered.fill(*coat)
    assert len(washes([mixed])) == 1
    assert max(most for _, most in ImageChops.difference(paint(mixed), paint(layered)).getextrema()) <= 2


def test_a_transformation_lasts_until_it_ends(stage, content):
    show, back = stage(), sprite_of(content, "sootlet", "back")
    grown = show.frames(GIANT)[-1]
    shrunk = show.frames(replace(GIANT, active=False))[-1]
    assert drawn(back, [grown])[0].width > drawn(back, [shrunk])[0].width == back.image.width
    assert ("puff" in pictures(grown), "puff" in pictures(shrunk)) == (True, False)


def test_a_move_plays_its_own_animation_or_its_types_or_the_games(content):
    chosen = [animation_of(content, move) for move in (QUAKE, "base_game:cinder_spit", "base_game:fluff_up")]
    assert chosen == ["pixel_kit:blast", "pixel_kit:stream", "pixel_kit:strike"]


def test_evolution_trades_shapes_unless_motion_is_reduced(stage, content):
    def watch(**settings):
        game = stage(**settings).game
        screen = EvolutionScreen(
            game.ui, Evolve(new_creature(content, "base_game:sootlet", 16, Rng(0)), "base_game:cinderam")
        )
        game.ui.open(screen)
        frames = []
        while game.ui.stack[-1] is screen:
            game.advance()
            frames.append(game.view())
        assert pictures(frames[-1]) & {"sootlet", "cinderam"} == {"cinderam"}
        widths = [each.width for each in drawn(sprite_of(content, "cinderam"), frames)]
        return len(frames), widths == sorted(widths)

    assert [watch(), watch(battle_speed=3), watch(reduced_motion=True)] == [(215, False), (72, False), (215, True)]


def frames_until(player, done):
    frames = []
    player.until(lambda: frames.append(player.game.view()) or done())
    return frames


def test_a_trainers_alert_springs_up_at_the_chosen_speed(tmp_path):
    def watch(speed):
        rival = {"at": [2, 4], "trainer": "rival", "facing": "up", "sight": 4}
        player = yard(tmp_path / str(speed), npcs={"rival": rival})
        player.game.ui.settings.battle_speed = speed
        player.press("right")
        frames = frames_until(player, lambda: player.screen is not player.game.overworld)
        return [each.y for each in drawn(player.content.setup.theme.alert, frames)]

    slow, fast = watch(1), watch(3)
    assert slow[0] > slow[-1] > min(slow)
    assert len(fast) == pytest.approx(len(slow) / 3, abs=1)


def test_a_change_of_map_fades_at_the_chosen_speed(tmp_path):
    def watch(speed):
        player = run(tmp_path / str(speed), ["warp home_town at visitor"])
        player.game.ui.settings.battle_speed = speed
        player.press("confirm")
        return washes(frames_until(player, lambda: player.map == "home_town" and player.free))

    slow, fast = watch(1), watch(3)
    assert slow[0] < max(slow) > slow[-1]
    assert len(fast) == pytest.approx(len(slow) / 3, abs=2)


def test_the_example_in_the_manual_plays_for_its_move(tmp_path):
    [example] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/animation.md").read_text(encoding="utf-8"), re.DOTALL)
    assert animation_of(with_pack(tmp_path, example), "base_game:cinder_spit") == "trial:ember_ring"
