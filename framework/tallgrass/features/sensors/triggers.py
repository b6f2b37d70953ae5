"""A map's `triggers`: the short way to write a sensor for the player, or a script for entering the map."""

from tallgrass.model.entities import EntitySpec
from tallgrass.model.fields import Key, Positive, Record
from tallgrass.model.places import At, ScriptId
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.link.entities import MapPlacer
from tallgrass.story.conditions import allows
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage


class Trigger(Record):
    """A script that runs when the player steps somewhere, or with no `at` on entering the map."""

    at: At | None = None
    """The top left of its area."""
    size: tuple[Positive, Positive] = (1, 1)
    """The area's width and height. It runs on each step inside."""
    when: StoryCondition | None = None
    """It runs only while this holds."""
    script: ScriptId
    """What runs."""


class MapTriggers(Record):
    triggers: dict[Key, Trigger] = {}
    """Scripts that start by themselves."""


def entry_triggers(record: Record) -> dict[Key, Trigger]:
    """A map's triggers that run on entering it."""
    assert isinstance(record, MapTriggers)
    return {name: each for name, each in record.triggers.items() if each.at is None}


def place_triggers(placer: MapPlacer) -> None:
    assert isinstance(placer.record, MapTriggers)
    for name, each in placer.record.triggers.items():
        if each.at is not None:
            written = placer.written("triggers", name)
            parts = {"sensor": placer.component("sensor", size=each.size, when=each.when, script=each.script)}
            placer.add(
                EntitySpec(f"{name} trigger", name, "trigger", written.key_place, components=parts), each.at, written
            )


def run_entry_triggers(stage: Stage) -> Activity:
    """Runs them in order, skipping the rest once the player has left."""
    visit = stage.visits
    for trigger in entry_triggers(stage.record).values():
        if stage.visits == visit and allows(trigger.when, stage.context):
            yield from run_script(stage, stage.content.scripts[trigger.script])
