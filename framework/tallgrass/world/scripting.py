"""Scripts as activities."""

import esper

from tallgrass.grid.paths import OPPOSITE, ahead
from tallgrass.model.places import Facing
from tallgrass.model.scripts import Script
from tallgrass.story.machine import Machine, ScriptLoops
from tallgrass.world.components import Appearance, Motion, Person, Position
from tallgrass.world.prompts import Activity, Say, StoryOver
from tallgrass.world.stage import Stage

ALERT_TICKS = 25


def run_script(stage: Stage, script: Script) -> Activity:
    machine = Machine(stage.content.scripts, script)
    try:
        while command := machine.advance(stage.progress):
            asked = stage.agenda.prompts
            if command.op == "choose":
                options = tuple(stage.words(label) for label, _ in command["options"])
                machine.choose(
                    command, (yield Say(stage.words(command["text"]), stage.words(command["speaker"]), options))
                )
            else:
                yield from stage.content.registry.handlers[command.op](stage, **command.args) or ()
            if stage.agenda.prompts != asked:
                machine.waited()
    except ScriptLoops as error:
        yield stage.tell("script_loops", place=error.place)
    except StoryOver:
        return


def walk(entity: int, facing: Facing, steps: int) -> Activity:
    """Stops early where the way is blocked."""
    motion = esper.component_for_entity(entity, Motion)
    for _ in range(steps):
        motion.wish = facing
        yield lambda: not (motion.wish or motion.origin)


def talk(stage: Stage, entity: int) -> Activity:
    position, person = esper.component_for_entity(entity, Position), esper.component_for_entity(entity, Person)
    usual, position.facing = position.facing, OPPOSITE[stage.position.facing]
    yield from run_script(stage, stage.content.npc_scripts[stage.progress.location.map, person.name])
    position.facing = usual


def confront(stage: Stage, entity: int, facing: Facing, gap: int) -> Activity:
    """A watcher comes up to the player, has its say, and goes back to its post, so that it never blocks the way."""
    position = esper.component_for_entity(entity, Position)
    appearance = esper.component_for_entity(entity, Appearance)
    post, usual, visit = position.tile, position.facing, stage.visits
    position.facing, appearance.alert = facing, True
    stage.sounds.append("alert")
    yield ALERT_TICKS
    appearance.alert = False
    yield from walk(entity, facing, gap if appearance.look else 0)
    stage.position.facing = OPPOSITE[facing]
    yield from talk(stage, entity)
    if stage.visits == visit and position.tile != post:
        yield from walk(entity, OPPOSITE[facing], gap)
    position.facing = usual


def faced_person(stage: Stage) -> int | None:
    tile = ahead(stage.position.tile, stage.position.facing)
    return min((entity for entity, (at, _) in esper.get_components(Position, Person) if at.tile == tile), default=None)
