"""Scripts as activities, and the events that start them."""

from pathlib import PurePath

from tallgrass.model.adventure import GameEvent
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Script
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.machine import Machine, ScriptLoops
from tallgrass.world.prompts import Activity, Say, StoryOver
from tallgrass.world.stage import Stage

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


def run_script(stage: Stage, script: Script, subject: int | None = None) -> Activity:
    outer, stage.context = stage.context, ScriptContext(stage.content, stage.progress, subject)
    try:
        yield from _run(stage, script)
    except ScriptLoops as error:
        yield stage.tell("script_loops", place=error.place._replace(file=PurePath(error.place.file).name))
    except StoryOver:
        pass
    stage.context = outer
    stage.refresh()
    yield from fade(stage, 0)


def _run(stage: Stage, script: Script) -> Activity:
    machine, context, activities = Machine(stage.content.scripts, script), stage.context, stage.activities
    activities.started[id(script)] += 1
    if activities.started[id(script)] > MOST_RESTARTS and script.instructions:
        raise ScriptLoops(script.instructions[0].place)
    begun, done = stage.progress.ticks, set[int]()
    while command := machine.advance(context):
        if id(command) in done and stage.progress.ticks - begun > LONGEST_LOOP_TICKS:
            raise ScriptLoops(command.place)
        done.add(id(command))
        stage.refresh()
        stage.line = command.place
        asked, words = activities.prompts, context.words
        if command.op == "choose":
            options = tuple(words(label) for label, _ in command["options"])
            machine.choose(command, (yield Say(words(command["text"]), words(command["speaker"]), options)))
        else:
            yield from stage.content.registry.handlers[command.op](stage, **command.args) or ()
        if activities.prompts != asked:
            machine.waited()
            begun = stage.progress.ticks


def run_hooks(stage: Stage, event: GameEvent, subject: int | None = None) -> Activity:
    """Runs an event's hooks. An event raised inside a hook is queued, so that hooks never nest."""
    if stage.in_hook:
        stage.activities.waiting.append(run_hooks(stage, event, subject))
        return
    for hook in stage.content.hooks.values():
        if hook.on == event and allows(hook.when, ScriptContext(stage.content, stage.progress, subject)):
            stage.in_hook = True
            yield from run_script(stage, stage.content.scripts[hook.script], subject)
            stage.in_hook = False


def run_triggers(stage: Stage, names: list[Id], visit: int) -> Activity:
    """Runs the triggers in order, skipping the rest once the player has left that visit to the map."""
    for name in names:
        if stage.visits == visit and allows((trigger := stage.record.triggers[name]).when, stage.context):
            yield from run_script(stage, stage.content.scripts[trigger.script])


def run_entry_scripts(stage: Stage, visit: int) -> Activity:
    """What runs on entering a map."""
    if stage.visits == visit:
        yield from run_triggers(stage, [name for name, each in stage.record.triggers.items() if each.at is None], visit)
    if stage.visits == visit:
        yield from run_hooks(stage, "enter_map")
