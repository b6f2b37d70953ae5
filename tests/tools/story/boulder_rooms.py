"""A chain of 12 by 12 rooms, each with four boulders and a few random pillars."""

from random import Random

import yaml

from tallgrass.game.loading import load
from tests.games import write_pack

KINDS = ("plates", "stays", "lever", "pits", "ice")
"""Boulders go on plates. They may also stay for good or until a lever is pulled, fill pits instead, or cross ice."""
_BOULDERS, _PLATES = [(4, 4), (7, 4), (4, 7), (7, 7)], [(3, 2), (9, 3), (2, 8), (8, 9)]
_PREFABS = {
    "boulder": {"body": True, "pushable": {"when": "strong"}},
    "plate": {"sensor": {"of": ["pushable"], "sets": "map.plates"}},
    "pit": {
        "body": {"stops_loads": False},
        "sensor": {"of": ["pushable"], "when": "not entity.filled", "script": "fill"},
        "states": {"filled": {"when": "entity.filled", "body": False}},
    },
}
_STORY = """
    script begin:
        give item rope
    script coach:
        set strong
    script climb:
        warp hall at start
    script fill:
        remove visitor
        set entity.filled
    script ending:
        credits
"""


def _room(index, last, kind):
    cells = [["#" if {x, y} & {0, 11} else "." for x in range(12)] + ["#"] for y in range(12)]
    lanes = {axis for tile in (*_BOULDERS, *_PLATES) for axis in tile}
    for x, y in Random(index).sample([(x, y) for x in (1, 6, 10) for y in (1, 6, 10) if not {x, y} & lanes], 3):
        cells[y][x] = "#"
    for x, y in [(0, 5), (11, 5), (12, 5)]:
        cells[y][x] = "."
    for x, y in [(x, y) for x in (5, 6) for y in range(2, 10) if kind == "ice" and cells[y][x] == "."]:
        cells[y][x] = "*"
    stays = kind in ("stays", "lever")
    entities = {f"b{n}": {"prefab": "boulder", "at": list(at), "stays": stays} for n, at in enumerate(_BOULDERS)}
    if kind == "pits":
        entities |= {f"pit{x}": {"prefab": "pit", "at": [x, 5]} for x in (10, 11)}
    else:
        entities |= {f"plate{n}": {"prefab": "plate", "at": list(at)} for n, at in enumerate(_PLATES)}
        entities["gate"] = {"at": [11, 5], "body": True, "when": "map.plates < 4"}
    if kind == "lever":
        entities["lever"] = {"at": [0, 4], "talk": {"script": "reset"}}
    return {
        "name": f"Room {index}",
        "legend": {".": "grass", "#": "tree", "*": "ice_slide"},
        "grid": "\n".join(map("".join, cells)),
        "spots": {"start": [0, 5]},
        "warps": {"on": {"at": [12, 5], "to": "goal" if last else f"room{index + 1}", "spot": "start"}},
        "entities": entities,
    }


def boulder_rooms(folder, count, kind):
    def small(name, script, **fields):
        entities = {script: {"at": [0, 1], "body": True, "talk": {"script": script}}}
        plan = {"legend": {".": "grass"}, "grid": "...\n...", "spots": {"start": [1, 0]}}
        return {"name": name, **plan, "entities": entities, **fields}

    maps = {f"room{index}": _room(index, index == count - 1, kind) for index in range(count)}
    maps["hall"] = small("Hall", "coach", warps={"on": {"at": [2, 0], "to": "room0", "spot": "start"}})
    maps["goal"] = small("Goal", "ending")
    records = {
        "maps": maps,
        "prefabs": _PREFABS,
        "items": {"rope": {"name": "Rope", "category": "tools", "script": "climb"}},
        "patch": {"game": {"start": {"map": "hall", "spot": "start", "script": "begin"}}},
    }
    reset = "    script reset:\n" + "".join(f"        restore b{n}\n" for n in range(4))
    files = {"records.yaml": yaml.safe_dump(records).encode(), "rooms.story": _STORY + reset * (kind == "lever")}
    return load("tiny_game", [write_pack(folder, files, "tiny_game")])
