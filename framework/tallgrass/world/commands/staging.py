"""Commands that move people, and set the light, the music and the time. One naming an absent NPC does nothing."""

from math import dist

import esper

from tallgrass.grid.paths import STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing
from tallgrass.model.scripts import PLAYER, Parameter
from tallgrass.model.sound import PlaySound
from tallgrass.state import clock
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.world import npc_interaction
from tallgrass.world.commands.table import Table
from tallgrass.world.components import Person, Position
from tallgrass.world.npcs import people
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

commands = Table()
_WHO = Parameter("who", "person")
_WAY = Parameter("direction", "way", optional=True)


def _find(stage: Stage, name: Id) -> int | None:
    present = people()
    found = stage.content.scope.candidates(name, present)
    return stage.player if name == PLAYER else present[found[0]] if found else None


def _direct(stage: Stage, name: Id) -> int | None:
    """Finds an entity, and marks an NPC as `directed`, so that it stays as the script leaves it."""
    entity = _find(stage, name)
    if entity and (person := esper.try_component(entity, Person)):
        person.directed = True
    return entity


@commands.add(
    "walk", "walk guard left 2, or: walk player to doorstep", _WHO, _WAY,
    Parameter("steps", "number", optional=True, default=1, most=100), Parameter("spot", "spot", after="to",
    optional=True), one_of=("direction", "spot"),
)  # fmt: skip
def walk(stage: Stage, who: Id, direction: Facing | None, steps: int, spot: Id | None) -> Activity:
    spots = stage.content.scope.candidates(spot, stage.board.spots) if spot else []
    if entity := _direct(stage, who):
        if person := esper.try_component(entity, Person):
            person.walked = True
        yield from npc_interaction.walk(entity, [direction] * steps) if direction else ()
        yield from npc_interaction.walk_to(stage, entity, stage.board.spots[spots[0]]) if spots else ()


@commands.add(
    "face",
    "face guard left, or: face guard player",
    _WHO,
    _WAY,
    Parameter("person", "person", optional=True),
    one_of=("direction", "person"),
)
def face(stage: Stage, who: Id, direction: Facing | None, person: Id | None) -> None:
    if not (entity := _direct(stage, who)):
        return
    position = esper.component_for_entity(entity, Position)
    if person and (other := _find(stage, person)):
        goal = esper.component_for_entity(other, Position).tile
        direction = min(STEPS, key=lambda way: dist(ahead(position.tile, way), goal))
    position.facing = direction or position.facing


@commands.add("wait", "wait 0.5", Parameter("seconds", "seconds"))
def wait(stage: Stage, seconds: float) -> Activity:
    yield max(1, round(seconds * TICKS_PER_SECOND))


@commands.add("wait until", "wait until 6", Parameter("hour", "whole", most=23))
def wait_until(stage: Stage, hour: int) -> None:
    clock.skip_to(stage.progress, hour)


@commands.add("fade out", "fade out")
def fade_out(stage: Stage) -> Activity:
    yield from fade(stage, 1)


@commands.add("fade in", "fade in")
def fade_in(stage: Stage) -> Activity:
    yield from fade(stage, 0)


@commands.add("music", "music storm", Parameter("track", "id", "tracks"))
def music(stage: Stage, track: Id) -> None:
    stage.music.track = track


@commands.add("sound", "sound thunder", Parameter("effect", "id", "sounds"))
def sound(stage: Stage, effect: Id) -> None:
    stage.sounds.append(PlaySound(effect))


@commands.add("music stop", "music stop")
def stop_music(stage: Stage) -> None:
    stage.music.track = None


@commands.add("music resume", "music resume")
def resume_music(stage: Stage) -> None:
    stage.music.track = stage.usual_track
