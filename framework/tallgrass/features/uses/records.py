"""The `use` component."""

from typing import Annotated

from pydantic import Field

from tallgrass.model.creatures import ItemId
from tallgrass.model.entities import Component
from tallgrass.model.fields import Key, Record, Ref
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Line, ScriptId
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.link.entities import Placement


class WayToUse(Record):
    """One thing that the player can do to an entity. It is offered only if all that it names is at hand."""

    label: Line = ""
    """The option that the player picks. A lone way needs none, unless there is an `ask`."""
    item: ItemId | None = None
    """An item in the bag. It becomes the script's `item`, and is not used up unless the script takes it."""
    category: Annotated[Id, Ref("item_categories")] | None = None
    """Any item of this pocket, which the player picks."""
    creature: StoryCondition | None = None
    """What one of the party must meet. The first that does becomes the script's `creature`."""
    when: StoryCondition | None = None
    """What else must hold."""
    script: ScriptId
    """What runs; `entity` is this one. If it has a parameter, that is given the item."""


class Use(Component):
    """What an item or a creature can do to it, on confirm or from the bag. If nothing can, its `talk` runs."""

    ask: Line = ""
    """The question above the options. Without one, a lone way is taken at once."""
    ways: Annotated[dict[Key, WayToUse], Field(max_length=16)] = {}
    """The options."""


def check_use(use: Use, placement: Placement) -> None:
    for name, way in use.ways.items():
        script = placement.content.scripts.get(way.script)
        wanted = [kind for _, kind in script.parameters] if script else []
        if not way.label and (use.ask or len(use.ways) > 1):
            placement.fault(f"the way '{bare(name)}' needs a 'label'", "That is the option that players pick.", "ways")
        elif way.item and way.category:
            placement.fault(f"the way '{bare(name)}' has both an 'item' and a 'category'", "Keep one.", "ways")
        elif wanted not in ([], ["items"] if way.item or way.category else []):
            hint = f"It can have one, for the item: script {bare(way.script)}(used as items):"
            placement.fault(f"the script of the way '{bare(name)}' has parameters that get no value", hint, "ways")
