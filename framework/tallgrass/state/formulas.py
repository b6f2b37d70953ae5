"""The numbers that formulas read of the story and of a creature."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from tallgrass.model.ids import Id
from tallgrass.model.sources import Input
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.values import read_value, record_value

if TYPE_CHECKING:
    from tallgrass.state.creature import Creature

Story = Mapping[str, Stored]
"""A copy of what formulas and effects read of the story. `story/formulas.py` takes it."""
NO_STORY: Story = MappingProxyType({})
"""Outside a story, values are at their start, and readings are 0."""


def story_input(content: Content, story: Story, wanted: Input) -> int:
    declared = wanted.source == "value"
    return wanted.number(read_value(content, story, wanted.key) if declared else story.get(wanted.key, 0))


def species_input(content: Content, species: Id, wanted: Input, form: Id | None = None) -> int:
    if wanted.source == "fact":
        return wanted.number(species)
    record = content.creatures.get(species)
    return wanted.number(
        record_value(content, record.values_in(record.forms.get(form or "")) if record else {}, wanted.key)
    )


def creature_input(content: Content, story: Story, creature: "Creature", wanted: Input) -> int:
    """An input of a formula that is about one creature, outside a battle."""
    if wanted.subject == "story":
        return story_input(content, story, wanted)
    if wanted.source == "attribute":
        return wanted.number(str(creature.attributes.get(wanted.key, "")))
    if wanted.key == "level":
        return creature.level
    if wanted.key == "species" or (wanted.source == "value" and content.values[wanted.key].of == "species"):
        return species_input(content, creature.species, wanted, creature.form)
    return wanted.number(read_value(content, creature.flags, wanted.key))
