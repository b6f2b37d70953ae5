"""One-room stories on the tiny game, for tests of the story checker and the bot."""

from textwrap import dedent

import yaml

from tallgrass.game.loading import load
from tests.games import write_pack

ROOM = "\n".join(["....#.."] * 3 + ["......."] + ["....#.."] * 2)
"""The only way east, to the ending, is through the gate at [4, 3]."""
_POSTS = [(0, 0), (2, 0), (0, 5), (2, 5), (0, 3)]


def story_pack(folder, text, until, people=(), records=None, grid=ROOM, **fields):
    """Each of `people` runs the script of their name. The gate opens while `until` holds."""
    npcs = {name: {"at": list(at), "script": name, "look": "keeper"} for name, at in zip(people, _POSTS, strict=False)}
    room = {
        "name": "Room",
        "legend": {".": "grass", "#": "tree", ",": "tall_grass", "~": "water"},
        "grid": grid,
        "spots": {"start": [1, 2]},
        "npcs": npcs | {"ending": {"at": [6, 0], "script": "ending", "look": "keeper"}} | fields.pop("npcs", {}),
        "gates": {"bar": {"at": [4, 3], "terrain": "tree", "until": until}},
        **fields,
    }
    records = dict(records or {})
    start = {"game": {"start": {"map": "room", "spot": "start", "script": "begin"}}}
    records |= {"maps": {"room": room, **records.get("maps", {})}, "patch": start | records.get("patch", {})}
    text = dedent(text)
    text += "\nscript ending:\n    credits\n" * ("script ending" not in text)
    text += "\nscript begin:\n    give creature pebble level 20\n" * ("script begin" not in text)
    files = {"records.yaml": yaml.safe_dump(records, sort_keys=False).encode(), "room.story": text}
    return write_pack(folder, files, "tiny_game")


def tiny_story(*arguments, **fields):
    return load("tiny_game", [story_pack(*arguments, **fields)])
