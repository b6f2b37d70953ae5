"""What a plugin's story commands and systems act on."""

from typing import TypeVar

import esper

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Variable
from tallgrass.world.stage import Stage

T = TypeVar("T")


class Scene:
    """The game under way."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def map(self) -> str:
        return self._stage.content.short(self._stage.here.map)

    @property
    def tile(self) -> tuple[int, int]:
        """Where the player stands."""
        return self._stage.position.tile.x, self._stage.position.tile.y

    def get(self, component: type[T]) -> T:
        """The player's instance of a component declared with `Plugin.component`. Change its fields in place."""
        return esper.component_for_entity(self._stage.player, component)

    def name_of(self, kind: str, record: str) -> str:
        """A record's name in the player's language."""
        content = self._stage.content
        kind = content.kind_named(kind) or kind
        return str(content.records[kind][content.find(kind, record)].name)

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`, from the world's seeded generator."""
        return self._stage.rng.below(sides)


class Flag:
    """A flag or counter that a script names as a command's argument."""

    def __init__(self, stage: Stage, variable: Variable) -> None:
        self._context, self._variable = stage.context, variable

    @property
    def value(self) -> int:
        return self._context.value(self._variable)

    @value.setter
    def value(self, value: int) -> None:
        self._context.assign(self._variable, int(value))


class Item:
    """An item that a script names as a command's argument."""

    def __init__(self, stage: Stage, item: Id) -> None:
        self._progress, self._item = stage.progress, item
        self.name = stage.content.items[item].name

    @property
    def count(self) -> int:
        """How many are in the bag."""
        return self._progress.bag.get(self._item, 0)

    @count.setter
    def count(self, count: int) -> None:
        self._progress.add_item(self._item, count - self.count)
