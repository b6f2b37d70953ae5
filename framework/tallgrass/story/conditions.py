"""Whether a story condition holds."""

from tallgrass.model.sources import StoryCondition
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import SIGNS, holds

__all__ = ["SIGNS", "allows", "holds"]


def allows(condition: StoryCondition | None, context: ScriptContext) -> bool:
    """Whether a record's optional `when` holds. An absent one always does."""
    return condition is None or holds(condition.tree, context)
