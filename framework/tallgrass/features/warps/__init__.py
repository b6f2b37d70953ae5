"""Doors and scripted warps."""

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import Arrivals, CurrentMap, Player
from tallgrass.world.stage import Stage
from tallgrass.world.travel import warp_to


def _go_through(stage: Stage, tile: Tile, visit: int) -> Activity:
    """Unless a script that the same step started has moved the player."""
    if stage.visits == visit and stage.position.tile == tile and (warp := stage.board.warps.get(tile)):
        yield from warp_to(stage, warp.map, warp.tile)


def take_warps(arrivals: Arrivals, here: CurrentMap, player: Player, activities: ActivityQueue) -> None:
    if arrivals.player and player.position.tile in here.board.warps:
        activities.add(_go_through, player.position.tile, here.visits)


@syntax("warp pond at landing", Parameter("map", "id", "maps"), Parameter("spot", "spot", after="at"))
def warp(stage: Stage, map: Id, spot: Tile) -> Activity:
    yield from warp_to(stage, map, spot)


def build(plugin: Plugin) -> None:
    plugin.system(take_warps, "arrive")
    plugin.command("warp", warp)
