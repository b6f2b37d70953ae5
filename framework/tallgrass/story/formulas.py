"""Lets formulas and battles read the story."""

from fractions import Fraction
from functools import partial

from tallgrass.model.scripts import Variable
from tallgrass.model.sources import Formula
from tallgrass.model.values import Stored
from tallgrass.state.formulas import story_input
from tallgrass.story.context import ScriptContext

_PREFIXES = {"game": "", "setting": "setting", "map": "map"}


def story_copy(context: ScriptContext) -> dict[str, Stored]:
    """The story's declared values that are not at their start, and the readings and flags that formulas name."""
    content, copy = context.content, {}
    for full, value in content.values.items():
        if value.of in _PREFIXES and (stored := context.read(Variable(_PREFIXES[value.of], full))) != value.initial:
            copy[full] = stored
    for key, source in content.story_inputs.items():
        stored = content.readings[key].read(context) if source == "reading" else context.read(Variable.parse(key))
        copy[key] = stored if isinstance(stored, str) else int(stored)
    return copy


def in_story(formula: Formula, context: ScriptContext, /, **variables: int) -> Fraction:
    """The result of a formula that is about no creature."""
    story = story_copy(context) if formula.inputs else {}
    return formula.exact(None, partial(story_input, context.content, story), **variables)
