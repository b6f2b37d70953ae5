"""Maps are read back with the game's own Tiled reader, with no load of the whole pack."""

import numpy as np
import pytest
from PIL import Image

from tallgrass.packs.read.pack import PackFiles
from tallgrass.packs.tiled import read_tiled
from tallgrass.tools.importing.essentials.game import import_game
from tallgrass.tools.importing.essentials.maps import autotiles, import_maps
from tests.packs.tiled_maps import MAP_SHAPE, noise
from tests.tools.importing.projects import fields_of, job_of, notes_of
from tests.tools.importing.rxdata import command, data_files, event, game_map, page, png, tileset

LAWN, ROCK, RAIL, CANOPY, TUFT, POND, LEDGE, DESK, BRIDGE, VINE, SEA = *range(384, 394), 48
TILES = {
    "passages": {ROCK: 15, RAIL: 2, TUFT: 0x40, POND: 15, LEDGE: 7, DESK: 0x8F, VINE: 8},
    "priorities": {CANOPY: 2, BRIDGE: 4, VINE: 1},
    "tags": {TUFT: 2, POND: 7, LEDGE: 1, BRIDGE: 15},
}


def imported(folder, maps, files=None, **tiles):
    files = data_files(maps, tileset(**TILES | tiles)) | (files or {}) if maps else files
    return job_of(folder, files, import_game, import_maps, creatures=["moth", "newt"])


def read(job, name):
    job.draft.write_file("pack.yaml", b"id: trial")
    problems = []
    tiled = read_tiled(PackFiles(job.draft.folder), f"maps/{name}.tmx", "trial", MAP_SHAPE, problems.append)
    assert problems == []
    return tiled


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    lower = [[LAWN, ROCK, RAIL, RAIL, POND, POND, ROCK], [LEDGE, TUFT, DESK, CANOPY, POND, 0, RAIL], [LAWN] * 7]
    upper = [[0, CANOPY, VINE, LAWN, ROCK, BRIDGE, 0], [0, 0, 0, LAWN, 0, 0, 0], [SEA + 20, *[0] * 6]]
    door = event(1, 6, 0, page(command(201, 0, 1, 0, 0, 0, 0), trigger=1))
    files = {"Graphics/Autotiles/Sea [2].png": png(noise(192, 128))}
    maps = {1: ("Yard", game_map(lower, upper, events=[door]))}
    return read(imported(tmp_path_factory.mktemp("yard"), maps, files, autotiles=["Sea [2]"]), "yard_001")


def test_a_cells_tiles_combine_as_in_the_source(yard):
    assert [[each.terrain for each in row] for row in yard.traits[:2]] == [
        [None, "obstacle", "ground", None, "obstacle", "water", None],
        ["ledge_down", "grass_fields_1_388", "counter", None, "water", None, "ground"],
    ]
    walls = {(x, y): each.walls for y, row in enumerate(yard.traits) for x, each in enumerate(row) if each.walls}
    assert walls == {(2, 0): ("left", "up"), (6, 1): ("left",)}
    assert not any(each.solid for row in yard.traits for each in row)


def test_a_bridge_is_ground_only_for_whoever_is_on_it(yard):
    cell = yard.traits[0][5]
    assert (cell.showing(set()).terrain, cell.showing(yard.layer_states).terrain) == ("water", None)


def test_a_tile_with_a_priority_stands_that_many_rows_lower_and_covers_higher_layers(yard):
    painting = yard.art.painting(32)
    assert [each.stand and each.stand.depth for each in painting.layers(1, 0, False)] == [None, 3]
    reds = [each.picture.image.getpixel((0, 0))[0] // 16 + 384 for each in painting.layers(3, 1, False)]
    assert reds == [LAWN, CANOPY]


def test_an_autotile_is_cut_from_its_quarters_and_animated(yard):
    sea, source = yard.art.painting(32).layers(0, 2, False)[-1], noise(192, 128)
    assert sea.milliseconds == (100, 100)
    # That shape is the middle of the top edge.
    assert sea.picture.part(sea.frames[1]).tobytes() == source.crop((128, 32, 160, 64)).tobytes()


def test_autotiles_of_each_layout():
    assert len({tuple(each.wang_id) for each in autotiles.JOINING}) == 47
    assert autotiles.spread(noise(160, 32)).size == (32, 160)
    tall = noise(96, 192)
    assert autotiles.spread(tall).crop((128, 0, 160, 32)).tobytes() == tall.crop((32, 160, 64, 192)).tobytes()


def test_a_tall_tileset_is_cut_into_parts(tmp_path):
    picture = Image.new("RGBA", (256, 32 * 70))
    picture.paste(mark := noise(32, 32), (32, 32 * 66))
    maps = {1: ("Yard", game_map([[384 + 8 * 66 + 1]]))}
    job = imported(tmp_path, maps, {"Graphics/Tilesets/fields.png": png(picture)})
    assert np.array_equal(read(job, "yard_001").art.painting(32).layers(0, 0, False)[0].picture.image, mark)
    assert max(Image.open(each).height for each in job.draft.folder.rglob("*.png")) == 2048


def test_connections_become_joins_unless_they_cannot_fit(tmp_path):
    maps = {number: ("Lane", game_map()) for number in (1, 2, 3)}
    lines = "1,N,2,2,S,0\n1,East,1,3,W,0\n2,E,0,3,W,0\n1,N,0,9,S,0\n1,N"
    job = imported(tmp_path, maps, {"PBS/map_connections.txt": lines})
    assert list(fields_of(job, "maps")["lane_001"]["joins"].values()) == [
        {"to": "lane_002", "edge": "up", "offset": 2},
        {"to": "lane_003", "edge": "right", "offset": 1},
    ]
    assert sorted(each.source.line for each in job.draft.notes if "connections" in each.source.file) == [3, 4, 5]


ENCOUNTERS = """
    [001]
    Land,10
        60,MOTH,2,4
        40,NOBODY,3
    LandNight
        5,MOTH,7
    Water
        9,NEWT,5,6
    GoodRod
        1,NEWT,9
"""


def test_encounters_keep_their_habitats_times_and_rods(tmp_path):
    job = imported(tmp_path, {1: ("Fen", game_map([[LAWN, TUFT, POND]]))}, {"PBS/encounters.txt": ENCOUNTERS})
    fen, land = fields_of(job, "maps")["fen_001"], "here.terrain.wildlife is land"
    slots = [
        {"levels": [2, 4], "weight": 60, "when": f"{land} and not night"},
        {"levels": [7, 7], "weight": 5, "when": f"{land} and night"},
    ]
    assert fen["encounters"] == {
        "moth": {"levels": [2, 7], "slots": slots},
        "newt": {"levels": [5, 6], "weight": 9, "when": "here.terrain.wildlife is water"},
    }
    assert fen["values"] == {"land_rate": 10, "water_rate": 2, "waters": "fen_001_fishing"}
    assert fields_of(job, "encounter_tables")["fen_001_fishing"]["encounters"]["newt"]["when"] == "item.rod_power == 2"
    assert any("encounters.txt:4" in each and "NOBODY" in each for each in notes_of(job))


def test_with_no_maps_encounters_are_kept_and_the_game_has_no_start(tmp_path):
    job = imported(tmp_path, {}, {"PBS/encounters.txt": ENCOUNTERS, "PBS/map_metadata.txt": "[1]\nName = Fen"})
    assert any("map_metadata.txt: with no maps" in each for each in notes_of(job))
    assert len(fields_of(job, "encounter_tables")) == 4
    assert all("start" not in each for each in fields_of(job, "game").values())


def test_metadata_and_a_damaged_map(tmp_path):
    files = {
        "PBS/map_metadata.txt": "[001]\nName = Old {Mill}\nOutdoor = true\nDarkMap = maybe\nMapPosition = 0,2,1",
        "PBS/town_map.txt": "[0]\nName = Vale\nPoint = 2,1,Mill,,1,3,4",
        "PBS/metadata.txt": "[0]\nStartMoney = 70",
        "Data/Map002.rxdata": b"\x04\x08o",
    }
    job = imported(tmp_path, {1: ("Mill", game_map()), 2: ("Torn", game_map())}, files)
    [mill], [game] = fields_of(job, "maps").values(), fields_of(job, "game").values()
    spots = {"start": [0, 0], "landing": [3, 4]}
    assert (mill["name"], mill["style"], mill["spots"]) == ("Old {{Mill}}", "wild", spots)
    assert fields_of(job, "regions")["vale_0"]["places"] == {"mill_001": {"at": [40, 24]}}
    assert (game["start"]["money"], game["tile_size"]) == (70, 32)
    broken = {each.source.file for each in job.draft.notes if each.loss == "broken"}
    assert broken == {"Data/Map002.rxdata", "PBS/map_metadata.txt"}
