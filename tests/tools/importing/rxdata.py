"""Writes small files in RPG Maker XP's format. Fields that are left out take their defaults."""

import io
import struct

import numpy as np
from PIL import Image
from rubymarshal.classes import RubyObject, UserDef
from rubymarshal.writer import writes


def rpg(kind, **fields):
    return RubyObject(f"RPG::{kind}", {f"@{name}": value for name, value in fields.items()})


def table(cells):
    cells = np.array(cells, "<i2", ndmin=3)
    made = UserDef("Table")
    made._load(struct.pack("<5I", 3, *cells.shape[::-1], cells.size) + cells.tobytes())
    return made


def command(code, *parameters, indent=0):
    return rpg("EventCommand", code=code, indent=indent, parameters=list(parameters))


def route(*codes, **fields):
    return rpg("MoveRoute", list=[rpg("MoveCommand", code=code, parameters=[]) for code in (*codes, 0)], **fields)


def page(*commands, condition=None, graphic=None, **fields):
    parts = {"condition": rpg("Event::Page::Condition", **condition or {})}
    parts["graphic"] = rpg("Event::Page::Graphic", **graphic or {})
    return rpg("Event::Page", list=[*commands, command(0)], **parts, **fields)


def event(number, x, y, *pages, name="Event"):
    return rpg("Event", id=number, name=name, x=x, y=y, pages=list(pages))


def game_map(*layers, events=(), size=(6, 5), **fields):
    """Each layer is rows of tile ids. With none, it is plain ground of that size."""
    given = np.array(layers or [np.full(size[::-1], 384)])
    _, height, width = given.shape
    cells = table(np.pad(given, ((0, 3 - len(given)), (0, 0), (0, 0))))
    by_id = {each.attributes["@id"]: each for each in events}
    return rpg("Map", width=width, height=height, data=cells, events=by_id, **fields)


def tileset(passages=None, priorities=None, tags=None, autotiles=(), **fields):
    """The three tables are given by tile id. Its picture has the 16 tiles from 384."""
    given = {"passages": passages or {}, "priorities": {0: 5} | (priorities or {}), "terrain_tags": tags or {}}
    tables = {name: table([values.get(each, 0) for each in range(400)]) for name, values in given.items()}
    names = {"name": "Fields", "tileset_name": "fields", "autotile_names": list(autotiles)}
    return rpg("Tileset", id=1, **tables, **names | fields)


def png(image):
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def data_files(maps, tiles=None, common_events=(), **system):
    """The files of a project, by name. `maps` gives a name and a map for each number."""
    system = {"start_map_id": min(maps), "start_x": 0, "start_y": 0} | system
    values = {f"Map{number:03}": each for number, (_, each) in maps.items()} | {
        "MapInfos": {number: rpg("MapInfo", name=name) for number, (name, _) in maps.items()},
        "Tilesets": [None, tiles or tileset()],
        "CommonEvents": [None, *common_events],
        "System": rpg("System", **system),
    }
    picture = Image.new("RGBA", (8, 2))
    picture.putdata([(16 * each, 160, 60, 255) for each in range(16)])
    files = {f"Data/{name}.rxdata": writes(value) for name, value in values.items()}
    return files | {"Graphics/Tilesets/fields.png": png(picture.resize((256, 64), Image.Resampling.NEAREST))}
