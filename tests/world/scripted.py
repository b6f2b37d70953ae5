"""For test modules that load one yard, and play many games in it."""

import esper

from tallgrass.game.loading import load
from tallgrass.model.entities import Body
from tallgrass.model.places import Location, Tile
from tallgrass.world.components import Position
from tallgrass.world.scripting import run_script
from tests.games import FIRST_CHAPTER
from tests.world.yard import LEGEND, yard_pack


def load_yard(folder, *arguments, scripts=None, **fields):
    """`scripts` has the lines of each."""
    story = "".join(
        f"script {name}:\n" + "".join(f"    {line}\n" for line in lines) for name, lines in (scripts or {}).items()
    )
    return load(FIRST_CHAPTER, [yard_pack(folder, *arguments, story=story, **fields)])


def small_map(*rows, **fields):
    return {"name": "Map", "legend": LEGEND, "grid": "\n".join(rows), **fields}


def play(player, script):
    player.world.perform(run_script(player.world.stage, player.content.scripts[f"trial:{script}"]))
    player.listen()
    return player


def put(player, map_name, tile, facing="down"):
    with player.world.entities:
        player.world.stage.enter(Location(f"trial:{map_name}", Tile(*tile), facing))
    return player


def place_of(player, name):
    """None if they are not on the map."""
    found = player.world.bystanders().get(f"trial:{name}")
    return found and found.tile


def is_alone(player):
    with player.world.entities:
        return [at.tile for _, (at, _) in esper.get_components(Position, Body)].count(player.tile) == 1
