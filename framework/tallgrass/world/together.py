"""Runs the lines of a `together` block side by side."""

from collections.abc import Iterator, Sequence

from tallgrass.model.ids import bare
from tallgrass.model.scripts import Instruction
from tallgrass.world.entity_names import entity_meant
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


def _by_ticks(activities: Sequence[Activity]) -> Iterator[bool]:
    """Runs activities that ask the player nothing, one after another. Yields once for each tick that they wait."""
    for wanted in (wanted for activity in activities for wanted in activity):
        while callable(wanted) and not wanted():
            yield True
        if isinstance(wanted, int):
            yield from [True] * wanted


def run_together(stage: Stage, commands: Sequence[Instruction]) -> Activity:
    """Lines about one person, or one thing such as the camera, keep their order. An emote does not hold up a walk.

    Every handler is called first, in the written order, so that each can plan from where the earlier ones will end.
    """
    lanes: dict[object, list[Activity]] = {}
    for command in commands:
        stage.line = command.place
        if activity := stage.content.registry.handlers[command.op](stage, **command.args):
            subject = "picture" if command.op.endswith("picture") else bare(command.op).split()[0]
            person = entity_meant(stage, who) if (who := command.args.get("who")) else None
            lanes.setdefault((person, "walk" if subject == "face" else subject), []).append(activity)
    running = list(map(_by_ticks, lanes.values()))
    while running := [each for each in running if next(each, False)]:
        yield 1
