"""Where a walk up to a person ends."""

from collections.abc import Iterator

from tallgrass.grid.paths import STEPS, ahead, approach
from tallgrass.model.entities import area
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.branching import TooManyBranches
from tallgrass.tools.story.maps.scenery import Moment, Scenery
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.static.cast import Actor

Ending = tuple[Tile, Facing]


def _ends(scenery: Scenery, walker: Actor, start: Tile, body: list[Tile], player: Tile | None) -> dict[Ending, States]:
    is_player, is_open, bodies = walker is scenery.zones.cast.player, scenery.zones.ground.is_open, scenery.zones.bodies

    def end(moment: Moment) -> Ending:
        def passable(tile: Tile) -> bool:
            if is_player:
                clear = moment.board(tile).walkable(tile, moment.bag)
            elif (settled := is_open(tile)) is None:
                clear = not moment.board(tile).solid(tile) and tile != player
            else:
                clear = settled and tile != player
            if not clear:
                return False
            return tile not in bodies or moment.branch.holds(
                ("vacant", tile), lambda: scenery.vacant(tile, but=walker.name)
            )

        if start == SOMEWHERE:
            # Only a puzzle knows where the player is. Its loads are taken to leave a way.
            beside = (ahead(tile, way) for tile in body for way in STEPS)
            return next(filter(passable, beside), start), "down"
        tile, (ways, facing) = start, approach(start, body, passable, scenery.zones.ground.is_walled)
        for way in ways:
            tile = ahead(tile, way)
        return tile, facing

    try:
        return scenery.outcomes(end)
    except TooManyBranches:
        return {(SOMEWHERE, "down"): scenery.truth.everything}


def approaches(
    scenery: Scenery, walker: Actor, start: Tile, other: Actor, player: Tile | None
) -> Iterator[tuple[Tile, Facing, States]]:
    """Each tile and facing in which the walker may end, with the states in which it does. `SOMEWHERE` is unknown."""
    places: list[tuple[list[Tile], States]] = []
    if other is scenery.zones.cast.player:
        places = [([player], scenery.truth.everything)] if player and player != SOMEWHERE else []
        present = scenery.truth.everything
    else:
        stations = [] if other.roams else scenery.zones.stations[other.name]
        places = [
            (area(each.tile, other.spec.size), scenery.standing(other, at).yes) for at, each in enumerate(stations)
        ]
        present = scenery.present(other).yes
    for body, there in (each for each in places if each[1].satisfiable()):
        yield from ((*end, states & there) for end, states in _ends(scenery, walker, start, body, player).items())
    if not places and present.satisfiable():
        yield SOMEWHERE, "down", present
