"""A Tiled map plays like the text map that says the same."""

import json
from io import BytesIO

from PIL import Image

from tallgrass.game.loading import load
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.canvas import GroundView
from tests.games import write_pack
from tests.player import Player
from tests.world.yard import LEGEND, step

GRID = ["TTTTT", "T.,.T", "Tv.~T", "T...T", "TTTTT"]
TRAITS = {".": {}, ",": {"wild": True}, "T": {"solid": True}, "v": {"ledge": "down"}, "~": {"terrain": "water"}}


def properties(values):
    return [
        {"name": name, "type": "bool" if value is True else "string", "value": value} for name, value in values.items()
    ]


def thing(number, kind, name, x, y, **values):
    return {
        "id": number,
        "type": kind,
        "name": name,
        "x": 16 * x,
        "y": 16 * y,
        "width": 16,
        "height": 16,
        "properties": properties(values),
    }


def glade_pack(folder):
    sheet = BytesIO()
    Image.linear_gradient("L").resize((16 * len(TRAITS), 16)).save(sheet, "PNG")
    size = {"width": 5, "height": 5}
    tileset = {
        "firstgid": 1, "name": "sheet", "image": "sheet.png", "imagewidth": 80, "imageheight": 16, "tilewidth": 16,
        "tileheight": 16,
        "columns": 5, "tilecount": 5, "tiles": [{"id": index, "properties": properties(each)} for index,
        each in enumerate(TRAITS.values())],
    }  # fmt: skip
    things = [
        thing(1, "spot", "start", 1, 1),
        thing(2, "npc", "owl", 2, 3, look="kid", dialogue="Hoo."),
        thing(3, "warp", "out", 3, 1, to="home", spot="door"),
    ]
    layers = [
        {
            "id": 1,
            "type": "tilelayer",
            "name": "Ground",
            **size,
            "data": [list(TRAITS).index(glyph) + 1 for row in GRID for glyph in row],
        },
        {"id": 2, "type": "tilelayer", "name": "Above", **size, "data": [int(index == 6) for index in range(25)]},
        {"id": 3, "type": "objectgroup", "name": "Things", "objects": things},
    ]
    tiled = {
        "type": "map",
        "orientation": "orthogonal",
        **size,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [tileset],
        "layers": layers,
    }
    records = {
        "maps": {
            "glade": {"name": "Glade", "tiled": "glade.tmj"},
            "twin": {"name": "Twin", "legend": LEGEND, "grid": "\n".join(GRID)},
        },
        "patch": {
            "game": {"start": {"map": "glade", "spot": "start", "script": {"delete": True}}},
            "maps": {"glade": {"npcs": {"owl": {"dialogue": {"add": ["Hoo again."]}}}}},
        },
    }
    return write_pack(
        folder, {"records.json": json.dumps(records), "glade.tmj": json.dumps(tiled), "sheet.png": sheet.getvalue()}
    )


def test_it_has_the_same_rules_and_its_objects_can_be_patched_and_played(tmp_path):
    content = load(mods=[glade_pack(tmp_path)])

    def rules(board):
        tiles = [Tile(x, y) for x in range(5) for y in range(5)]
        return [
            (
                board.solid(tile),
                board.terrain(tile).wild,
                board.step(tile, "down"),
                board.walkable(tile, ["base_game:raft"]),
            )
            for tile in tiles
        ]

    assert rules(content.boards["trial:glade"]) == rules(content.boards["trial:twin"])
    player = Player(content, tmp_path / "home").begin()
    views = [item for item in player.game.view().items if isinstance(item, GroundView)]
    assert [len(list(view.ground.layers(1, 1, view.above))) for view in views] == [1, 1]
    assert step(player, "down", "right", "confirm") == (1, 3)
    assert player.has_read("Hoo.") and player.has_read("Hoo again.")
    player = Player(content, tmp_path / "home").begin()
    step(player, "right", "right")
    assert player.map == "home"
