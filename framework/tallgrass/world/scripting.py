"""Runs scripts as activities."""

from collections.abc import Sequence
from pathlib import PurePath

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction, Script
from tallgrass.model.values import Stored
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.context import ScriptContext
from tallgrass.story.machine import Machine, ScriptLoops
from tallgrass.world.prompts import Activity, Say, ShowScreen, StoryOver
from tallgrass.world.stage import Stage
from tallgrass.world.together import run_together

MOST_RESTARTS = 25
"""How often one script may start without the player being prompted or regaining control."""
LONGEST_LOOP_TICKS = 60 * TICKS_PER_SECOND
"""How long a script may loop, walking or waiting, without prompting the player."""
FADE_TICKS = 8


def fade(stage: Stage, to: float) -> Activity:
    begin = stage.darkness
    for tick in range(1, FADE_TICKS + 1) if begin != to else ():
        stage.darkness = begin + (to - begin) * tick / FADE_TICKS
        yield 1


def run_script(
    stage: Stage, script: Script, context: ScriptContext | None = None, arguments: Sequence[Stored] = ()
) -> Activity:
    context = context or stage.about()
    outer, stage.context = stage.context, context
    try:
        yield from _run(stage, script, arguments)
    except ScriptLoops as error:
        if not context.instant:
            yield stage.tell("script_loops", place=error.place._replace(file=PurePath(error.place.file).name))
    except StoryOver:
        pass
    stage.context = outer
    if context.instant or stage.activities.in_background:
        # Many of these may run in one tick, so the entities catch up once, at its end.
        stage.population.stale = True
    else:
        stage.refresh()
    if not context.instant:
        yield from fade(stage, 0)


def _run(stage: Stage, script: Script, arguments: Sequence[Stored]) -> Activity:
    machine, context, activities = Machine(stage.content.scripts, script, arguments), stage.context, stage.activities
    if (key := (id(script), context.entity)) in activities.stopped:
        return
    activities.started[key] += not context.instant
    if activities.started[key] > MOST_RESTARTS and script.instructions:
        # The events that it has queued would otherwise start the loop again.
        activities.stopped.add(key)
        raise ScriptLoops(script.instructions[0].place)
    begun, done = stage.progress.ticks, set[tuple[int, int]]()
    block: list[Instruction] = []
    trails: dict[Id, list[tuple[Id, int]]] = {}
    while command := machine.advance(context):
        if machine.position in done and stage.progress.ticks - begun > LONGEST_LOOP_TICKS:
            raise ScriptLoops(command.place)
        done.add(machine.position)
        if not context.instant:
            stage.refresh()
        if command.together:
            block.append(command)
            continue
        if block:
            yield from run_together(stage, block)
            block = []
        stage.line = command.place
        asked, words = activities.prompts, context.words
        if screen := command.own("screen"):
            rows = tuple(command["rows"].get(target) for _, target in command["options"])
            machine.choose(command, (yield ShowScreen(screen, context, rows, trails.setdefault(screen, []))))
        elif command.op == "choose":
            options = tuple(words(label) or stage.content.message("cancel") for label, _ in command["options"])
            look, mood = command.args.get("look"), command.args.get("mood", "")
            machine.choose(command, (yield Say(words(command["text"]), words(command["speaker"]), options, look, mood)))
        else:
            yield from stage.content.registry.handlers[command.op](stage, **command.args) or ()
        if activities.prompts != asked:
            machine.waited()
            begun = stage.progress.ticks
