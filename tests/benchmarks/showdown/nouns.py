"""A temporary mod of Arena that supplies nouns under Showdown's names, and nothing else. Names are read at run time."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tallgrass.game.loading import load

# Arena's fields, and the ids of the Showdown moves that start their like.
SAME_FIELDS = {
    "sun": "sunnyday", "rain": "raindance", "snow": "snowscape", "meadow": "grassyterrain", "dream": "psychicterrain",
    "haze": "mistyterrain", "topsy_room": "trickroom", "shell_screen": "reflect", "glass_screen": "lightscreen",
    "slipstream": "tailwind", "caltrops": "spikes", "shards": "stealthrock", "nettles": "toxicspikes",
}  # fmt: skip
OTHER_FIELDS = {
    "gravity": "room", "wonderroom": "room", "magicroom": "room", "auroraveil": "screen", "safeguard": "aura",
    "mist": "aura", "stickyweb": "hazard",
}  # fmt: skip
TAGS = ("bullet", "dance", "powder", "pulse", "slicing", "wind")
STATS = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
CREATURE = ["Pokemon", "Pkmn"]


def read_dex(folder):
    """The id, name and short description of each standard move, ability and item of the ninth generation,
    and the id and name of each species.
    """
    environment = os.environ | {"NODE_PATH": str(Path(folder, "node_modules").resolve())}
    script = Path(__file__).with_name("dex.js")
    return json.loads(subprocess.run(["node", script], env=environment, capture_output=True, check=True).stdout)


def _named(entries, **fields):
    return {f"sd_{entry['id']}": {"name": entry["name"], **fields} for entry in entries}


def _field(name, group):
    return {"name": name, "group": group} | ({} if group == "hazard" else {"turns": 5})


def noun_records(dex):
    moves = {entry["id"]: entry["name"] for entry in dex["moves"]}
    return {
        "moves": _named(dex["moves"], category="status"),
        "abilities": _named(dex["abilities"], effect="No additional effect."),
        "items": _named(dex["items"]),
        "item_categories": {"berries": {"name": "Berries"}},
        "creatures": _named(dex["species"], types=["normal"], stats=dict.fromkeys(STATS, 1), learnset={1: ["barge"]}),
        "values": {"weight": {"of": "species", "name": "weight"}},
        "fields": {name: _field(moves[name], group) for name, group in OTHER_FIELDS.items()},
        "tags": {name: {"name": name.title()} for name in TAGS},
        "patch": {
            "game": {"synonyms": {"creature": CREATURE, "creatures": CREATURE}},
            "fields": {ours: {"words": {"add": [moves[theirs]]}} for ours, theirs in SAME_FIELDS.items()},
            "statuses": {"seeded": {"words": {"add": [moves["leechseed"]]}}},
        },
    }


@contextmanager
def arena_with(records):
    """Arena's content, with a mod of these records."""
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "showdown")
        pack.mkdir()
        manifest = {"id": "showdown", "name": "Showdown", "version": "0.1.0", "requires": {"arena": ">=0.1"}}
        (pack / "pack.yaml").write_text(json.dumps(manifest))
        (pack / "records.json").write_text(json.dumps(records))
        yield load("arena", [pack])
