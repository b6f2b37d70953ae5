from itertools import combinations
from math import dist

import pytest
from PIL import Image

from tallgrass.game.loading import ContentError, load
from tallgrass.model.places import Tile
from tallgrass.tools.input_driver import InputDriver, Stuck
from tallgrass.tools.painter import paint, png_of
from tallgrass.ui.atlas.layout import GAP, atlas_of
from tallgrass.ui.overworld import minimap
from tests.game.contrast import faint_letters
from tests.games import CAMPAIGN, FIRST_CHAPTER, content_of
from tests.player import Player
from tests.world.yard import LEGEND, OPEN, yard_pack

QUESTS = {
    "errand": {"name": "Errand", "entries": {"go": {"text": "See the shed.", "place": "shed"}}},
    "old": {"name": "Old", "main": True, "done": "day", "entries": {"go": {"text": "Over.", "place": "east"}}},
    "story": {"name": "Story", "main": True, "entries": {"go": {"text": "Go deep.", "place": "deep"}}},
}


def room(name, style="wild", **fields):
    spots = {"north": [4, 1], "south": [4, 5], "middle": [4, 3]}
    return {"name": name, "style": style, "legend": LEGEND, "grid": OPEN, "spots": spots, **fields}


def door(at, to, spot="middle"):
    return {to: {"at": at, "to": to, "spot": spot}}


def world_pack(folder, regions=None):
    maps = {
        "east": room("East", landing="middle", warps=door([8, 3], "isle")),
        "isle": room("Isle", landing="middle"),
        "shed": room("Shed", "indoor", warps=door([1, 1], "loft")),
        "loft": room("Loft", "indoor"),
        "cave": room("Cave", "cave", warps=door([4, 0], "deep", "south")),
        "deep": room("Deep", "cave"),
        "dream": room("Dream"),
    }
    regions = regions or {
        "home": {"name": "Homeland", "places": {"yard": {}, "dream": {"hidden": True}}},
        "far": {"name": "Far", "picture": "far.png", "places": {"isle": {"at": [800, 500], "description": "Windy."}}},
    }
    warps = door([4, 0], "cave", "south") | door([7, 5], "shed")
    joins = {"on": {"to": "east", "edge": "right"}}
    records = {"maps": maps, "regions": regions, "quests": QUESTS}
    pack = yard_pack(folder, records=records, warps=warps, joins=joins, fast_travel=True)
    (pack / "far.png").write_bytes(png_of(Image.new("RGB", (900, 600), "green")))
    return pack


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load(FIRST_CHAPTER, [world_pack(tmp_path_factory.mktemp("world"))])


def having_seen(content, home, *names):
    player = Player(content, home).begin("Mo")
    player.progress.visited |= {f"trial:{each}" for each in names}
    player.press("menu")
    return player


def click(player, label):
    spot = next(each for each in player.game.view().spots if each.label == label)
    player.game.mouse.click(spot.x + spot.width // 2, spot.y + spot.height // 2)


def test_places_lie_the_way_that_their_warps_and_joins_lead_and_interiors_count_as_theirs(content):
    atlas = atlas_of(content)
    hosts = {name[6:]: host[6:] for name, host in atlas.hosts.items() if name.startswith("trial:")}
    assert hosts == {each: each for each in ("yard", "east", "isle", "cave")} | {
        "shed": "yard",
        "loft": "yard",
        "deep": "cave",
    }
    yard, east, cave, isle = (atlas.places[f"trial:{each}"] for each in ("yard", "east", "cave", "isle"))
    assert east.at[0] > yard.at[0] == cave.at[0] and cave.at[1] < yard.at[1] == east.at[1]
    assert (east.region, isle.region, isle.at, cave.kind) == ("trial:home", "trial:far", (800, 500), "cave")
    at_home = [each.at for each in atlas.places.values() if each.region == "trial:home"]
    assert min(dist(*pair) for pair in combinations(at_home, 2)) >= GAP


def test_a_game_set_indoors_has_a_place_for_each_floor():
    hosts = atlas_of(content_of("dungeon")).hosts
    assert sorted(set(hosts.values())) == ["dungeon:bottom", "dungeon:damp", "dungeon:reception"]
    assert hosts["dungeon:parlour"] == "dungeon:bottom"


def test_the_map_names_only_what_was_reached_and_marks_where_quests_lead(content, home):
    player = having_seen(content, home)
    player.pick("Map")
    assert player.screen.labels == ["Yard", "???"]
    assert "You are here" in player.look() and "Errand: See the shed." in player.look()
    player.press("up", "confirm")
    assert "Story: Go deep." in player.look() and not player.has_read("Cave")
    assert faint_letters(player.game.view()) == []


def test_the_notebook_puts_the_open_main_quest_first_and_opens_the_map_at_its_place(content, home):
    player = having_seen(content, home, "deep")
    player.pick("Notebook")
    own = [each for each in player.screen.labels if each.lower() in QUESTS]
    assert (player.screen.labels[0], own) == ("Story", ["Story", "Errand", "Old"])
    click(player, "C: show on the map")
    assert player.screen.labels[player.screen.cursor.index] == "Cave"


def test_programs_and_the_mouse_travel_to_another_region_whose_picture_scrolls(content, home):
    player = having_seen(content, home, "east", "isle")
    driver = InputDriver(player.game)
    driver.choose("Travel")
    with pytest.raises(Stuck):
        driver.choose("Cave")
    driver.choose("Isle")
    assert (player.map, player.free) == ("trial:isle", True)
    player = having_seen(content, home / "other", "east", "isle")
    player.pick("Travel")
    click(player, "▶")
    assert "Windy." in player.look() and paint(player.game.view()).getpixel((2, 100)) == (0, 128, 0)
    click(player, "Isle")
    player.listen()
    assert player.map == "trial:isle"


def test_a_place_off_its_picture_on_another_or_in_two_regions_is_an_error(tmp_path):
    places = {"isle": {"at": [900, 5]}, "east": {"at": [5, 5]}, "cave": {"at": [5, 5]}}
    regions = {
        "far": {"name": "Far", "picture": "far.png", "places": places},
        "near": {"name": "Near", "places": {"yard": {"includes": ["cave"]}}},
    }
    with pytest.raises(ContentError) as caught:
        load(mods=[world_pack(tmp_path, regions)])
    assert sorted(each.message for each in caught.value.outcome.problems if each.severity == "error") == [
        "'trial:east' is at [5, 5] too",
        "[900, 5] is outside the region's picture, which is 900×600",
        "the map 'trial:cave' is already in the region 'trial:far'",
    ]


def test_the_campaign_places_every_place_and_every_step_of_its_main_quests():
    content = content_of(CAMPAIGN)
    atlas, [region] = atlas_of(content), content.records["regions"].values()
    assert all(region.places[each].at for each in atlas.places)
    assert len(atlas.roads) == len(atlas.places) - 1
    main = [each for each in content.records["quests"].values() if each.main]
    steps = [step for quest in main for step in list(quest.entries.values())[:-1]]
    assert len(main) == 7 and all(step.place in atlas.hosts for step in steps)


def test_the_minimap_tells_a_towns_lawn_from_its_path_although_both_are_roads():
    content = content_of(CAMPAIGN)
    board, drawn = content.boards["base_game:home_town"], {}
    for y, row in enumerate(board.cells):
        for x in range(len(row)):
            drawn[board.terrain_ids(Tile(x, y))[0]] = minimap._ground(board, Tile(x, y))
    assert drawn["base_game:lawn"] == drawn["base_game:lawn_daisies"] != drawn["pixel_kit:path"]


def test_the_minimap_tells_its_grounds_apart_in_grey(tmp_path, home):
    content = load(mods=[yard_pack(tmp_path, grid=".........\n.........\n...,=~Tv.\n.........")])
    canvas, board = Player(content, home).game.view(), content.boards["trial:yard"]
    minimap.draw_plan(canvas, board.area, lambda _: board, board.spots["trial:start"]._replace(x=0, y=0), 0, 0)
    grey, side = paint(canvas).convert("L"), minimap.PATTERN
    tiles = [grey.crop((x * side, 2 * side, (x + 1) * side, 3 * side)).tobytes() for x in range(2, 8)]
    for one, other in combinations(tiles, 2):
        assert sum(abs(a - b) >= 40 for a, b in zip(one, other, strict=True)) >= side
