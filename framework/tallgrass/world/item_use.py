"""Uses of the bag's items that take control from the player."""

from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature, cover_of
from tallgrass.story.conditions import allows
from tallgrass.world.creatures import growing
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage


def suits(stage: Stage, item: Id, creature: Creature) -> bool:
    """Whether the item's script can be used on the creature."""
    context = stage.about(subject=creature.number, item=item)
    return not cover_of(stage.content, creature) and allows(stage.content.items[item].use_on, context)


def run_item(stage: Stage, item: Id, subject: int | None = None) -> Activity:
    """Runs the item's script, about the creature with that number."""
    script = stage.content.scripts[stage.content.items[item].script or ""]
    yield from run_script(stage, script, stage.about(item=item, subject=subject))
    yield from raise_event(stage, "item_used", item=item, subject=subject)


def evolve_by_item(stage: Stage, item: Id, member: int) -> Activity:
    if events := (yield from growing.evolve(stage, member, item)):
        yield from growing.raise_all(stage, events)
        yield from raise_event(stage, "item_used", item=item, subject=events[0][1])
