"""Palettes recolour a map as it is drawn."""

from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from tallgrass.game.loading import check
from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Terrain
from tallgrass.model.media.palettes import Coat, Palette
from tallgrass.model.media.repainting import Repainter, Repainters
from tallgrass.tools.painter import png_of
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.overworld.ripple import RIPPLE_TICKS
from tests.games import with_pack, write_pack
from tests.world.seasons import Visitor

GREEN, RED, BLUE, WHITE = (0, 200, 0), (200, 0, 0), (0, 0, 255), (255, 255, 255)
ALL_BLUE, ALL_WHITE = ["0000ff"] * 2, ["ffffff"] * 2
PACK = (
    """
values: {cold: {holds: flag}, dry: {holds: flag}}
palettes:
  blue: {ripple: ffffff, over: plain_blue}
  plain_blue: {over: blue, coats: {all: {on: [ground, backdrops, regions], ramps: [[0000ff, 0000ff]]}}}
  red: {coats: {all: {on: [ground, backdrops, regions], ramps: [[c80000, c80000]]}}}
animations: {haze: {palette: red}}
fields: {drought: {name: drought, group: weather, animation: haze}}
regions: {vale: {name: Vale, palettes: {red: dry, blue: cold}, places: {lawn: {}}}}
map_states:
  cold: {when: cold, priority: 1, palette: blue}
maps:
  lawn:
    name: Lawn
    legend: {".": grass}
    states: {dry: {when: dry, palette: red}}
    grid: |
"""
    + ("      " + "." * 31 + "\n") * 21
)

STORY = "script fight:\n    give creature pebble level 5\n    battle wild pebble level 2\n"


@cache
def picture(*columns, height=1):
    image = Image.new("RGBA", (len(columns), height))
    image.putdata([(*each, 255) for each in columns] * height)
    made = Picture("made.png", BytesIO(), image)
    made.data = png_of(image)
    return made


def pixels(made):
    return [made.image.getpixel((x, y))[:3] for y in range(made.size[1]) for x in range(made.size[0])]


def repainted(name, terrains, swap=None, **coats):
    palette = Palette(coats={key: Coat(**each) for key, each in coats.items()}, swap=swap or {})
    return Repainter(palette, terrains).terrain(terrains[name])


def test_a_coat_picks_pixels_by_their_original_colours_and_covers_earlier_coats():
    terrains = {"lawn": Terrain(tiles=picture(GREEN, RED, (90, 90, 90), (0, 40, 0)))}
    first = {"on": ["ground"], "hues": (340, 130), "ramps": [ALL_BLUE]}
    second = {"on": ["ground"], "hues": (100, 140), "brightness": (100, 255), "ramps": [ALL_WHITE]}
    assert pixels(repainted("lawn", terrains, first=first, second=second).tiles) == [WHITE, BLUE, (90, 90, 90), BLUE]


def test_a_named_terrain_brings_along_those_with_its_pictures():
    terrains = {"oak": Terrain(sprites=[picture(GREEN)]), "rock": Terrain(sprites=[picture(RED)])}
    terrains["old_oak"] = Terrain(sprites=[picture(GREEN)], solid=True)
    coat = {"terrains": ["oak"], "ramps": [ALL_BLUE, []]}
    assert list(map(pixels, repainted("old_oak", terrains, leaves=coat).sprites)) == [[BLUE], [GREEN]]
    assert repainted("rock", terrains, leaves=coat).sprites == [picture(RED)]
    assert repainted("old_oak", terrains, all={**coat, "on": ["sprites"], "skip": ["oak"]}).sprites == [picture(GREEN)]
    swapped = repainted("old_oak", terrains, {"oak": "rock"})
    assert (swapped.sprites, swapped.solid) == ([picture(RED)], True)


def test_a_palette_over_another_replaces_coats_of_the_same_name_from_any_pack():
    terrains = {"lawn": Terrain(tiles=picture(GREEN, RED))}
    greens, reds = (Coat(on=["ground"], hues=hues, ramps=[ALL_BLUE]) for hues in ((100, 140), (340, 20)))
    palettes = {
        "kit:base": Palette(coats={"kit:greens": greens, "kit:reds": reds}),
        "mod:top": Palette(over="kit:base", coats={"mod:reds": Coat()}),
    }
    assert pixels(Repainters(palettes, terrains).get("mod:top").terrain(terrains["lawn"]).tiles) == [BLUE, RED]


def test_snow_lies_on_top_of_a_sprite_inside_its_outline():
    terrains = {"hut": Terrain(sprites=[picture(RED, RED, RED, height=8)])}
    [hut] = repainted("hut", terrains, snow={"on": ["sprites"], "top": "25%", "ramps": [ALL_WHITE]}).sprites
    assert [index for index, each in enumerate(pixels(hut)) if each == WHITE] == [4, 7]
    assert hut.original is terrains["hut"].sprites[0], "by which its windows still shine"


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_pack(tmp_path_factory.mktemp("palettes"), {"all.yaml": PACK, "all.story": STORY}, "tiny_game")


@pytest.fixture
def player(content, home):
    player = Visitor(content, home).begin("Mo").put("lawn", (15, 10))
    player.game.ui.settings.minimap = False
    return player


def near_and_far(player, ticks):
    """The ground a tile from the player, and in a corner."""
    player.wait(ticks)
    image = player.picture()
    return image.getpixel((image.width // 2 + 16, image.height // 2)), image.getpixel((4, image.height - 4))


def test_a_state_of_higher_priority_wins_and_gives_way_again(player):
    assert near_and_far(player.set(dry=True, cold=True), RIPPLE_TICKS + 1) == (BLUE, BLUE)
    assert near_and_far(player.set(cold=False), RIPPLE_TICKS + 1) == (RED, RED)


def test_a_ripple_spreads_from_the_player(player):
    player.set(dry=True).wait(RIPPLE_TICKS + 1)
    assert near_and_far(player.set(cold=True), RIPPLE_TICKS // 2) == (BLUE, RED)


def test_with_reduced_motion_it_is_an_even_fade(player):
    player.game.ui.settings.reduced_motion = True
    player.set(dry=True).wait(RIPPLE_TICKS + 1)
    near, far = near_and_far(player.set(cold=True), RIPPLE_TICKS // 2)
    assert near == far
    assert near not in (BLUE, RED)


def test_a_battle_has_the_maps_palette_until_an_animation_brings_its_own(player):
    player.set(cold=True).run("fight")
    assert player.picture().getpixel((2, 110)) == BLUE
    player.battle.display.fields.append(("trial:drought", None))
    assert player.picture().getpixel((2, 110)) == RED


def test_the_region_map_takes_the_last_palette_that_holds(player):
    def land():
        player.game.ui.open(RegionScreen(player.game.ui, player.world.stage.about()))
        return {colour for _, colour in player.picture().getcolors(1 << 16)}

    assert BLUE not in land()
    player.progress.flags |= {"trial:cold": 1, "trial:dry": 1}
    assert land() & {BLUE, RED} == {BLUE}


def test_a_ramp_of_one_colour_is_refused(tmp_path):
    pack = write_pack(tmp_path, "palettes: {flat: {coats: {all: {on: [ground], ramps: [[ffffff]]}}}}", "tiny_game")
    [problem] = check("tiny_game", [pack]).problems
    assert "two or more colours" in problem.message
