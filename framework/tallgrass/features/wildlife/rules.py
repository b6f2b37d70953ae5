"""Rules that keep wild creatures from appearing."""

from dataclasses import replace

from tallgrass.model.fields import Record
from tallgrass.model.sources import StoryCondition
from tallgrass.state.creature import Creature
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext


class EncounterRule(Record):
    """Keeps a map's wild creatures from appearing, in sight or unseen."""

    forbidden_when: StoryCondition
    """`creature` is the one that was rolled. One that is in sight leaves when this comes to hold."""


def is_forbidden(context: ScriptContext, creature: Creature) -> bool:
    about = replace(context, subject=None, stranger=creature)
    return any(allows(rule.forbidden_when, about) for rule in context.content.records["encounter_rules"].values())
