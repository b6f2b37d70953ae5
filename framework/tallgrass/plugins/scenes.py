"""What a plugin's commands, systems and listeners act on."""

import re
from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any, TypeVar

import esper

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.problems import UserError
from tallgrass.model.scripts import PLAYER, Variable
from tallgrass.model.values import Stored
from tallgrass.plugins.handles import Entity, Member
from tallgrass.plugins.story_text import compiled, pack_of
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import holds, stored
from tallgrass.story.machine import Machine
from tallgrass.world import spawning
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage

T = TypeVar("T")


class Passage:
    """Something that may take the player's time. A command or a listener yields it; anything can `start` it."""

    def __init__(self, stage: Stage, activity: Callable[[], Generator[object, Any, Any]]) -> None:
        self._stage, self._activity = stage, activity

    def start(self) -> None:
        """Runs it once the player is free."""
        self._stage.activities.waiting.append(self._activity())


class Scene:
    """The game under way. Story text and ids mean what they would in the pack that asks for the plugin."""

    def __init__(self, stage: Stage, plugin: str, context: ScriptContext) -> None:
        self._stage, self._plugin, self._context = stage, plugin, context

    @property
    def _pack(self) -> str:
        return pack_of(self._stage.content, self._plugin)

    @property
    def map(self) -> str:
        return self._stage.content.short(self._stage.map.id)

    @property
    def tile(self) -> tuple[int, int]:
        """Where the player stands."""
        return self._stage.position.tile.x, self._stage.position.tile.y

    @property
    def busy(self) -> bool:
        """Whether a script or a battle has the player's attention."""
        return bool(self._stage.activities)

    @property
    def player(self) -> Entity:
        return Entity(self, PLAYER)

    @property
    def party(self) -> list[Member]:
        return [Member(self, each.number) for each in self._stage.progress.party]

    @property
    def storage(self) -> list[Member]:
        return [Member(self, each.number) for each in self._stage.progress.storage]

    @property
    def creature(self) -> Member | None:
        """The creature of the running script or event."""
        context = self._context
        return Member(self, context.subject if context.owned(context.subject) else None) if context.creature else None

    @property
    def entity(self) -> Entity | None:
        """The entity of the running script or event."""
        return Entity(self, self._context.entity) if self._context.entity else None

    @property
    def item(self) -> "Item | None":
        """The item of the running script or event."""
        return Item(self._stage, self._context.item) if self._context.item else None

    def get(self, component: type[T]) -> T:
        """The player's instance of a component declared with `Plugin.component`. Change its fields in place."""
        return esper.component_for_entity(self._stage.player, component)

    def entities(self, *components: type | str, at: tuple[int, int] | None = None) -> list[Entity]:
        """Those on the map that have all these components, in the order of their arrival, without the player."""
        found = (Entity(self, name) for name in self._stage.population.present)
        return [each for each in found if all(map(each.has, components)) and at in (None, each.tile)]

    def find(self, name: str) -> Entity | None:
        """An entity that is on the map now, by its name."""
        scope = self._stage.content.scope
        found = scope.candidates(scope.qualify(self._pack, name), self._stage.population.present)
        return Entity(self, found[0]) if found else None

    def spawn(self, prefab: str, tile: tuple[int, int], name: str | None = None) -> Entity | None:
        """As the `spawn` command. None if it cannot stand there."""
        scope = self._stage.content.scope
        full, called = scope.record(self._pack, "prefabs", prefab), name and scope.qualify(self._pack, name)
        return Entity(self, made) if (made := spawning.spawn(self._stage, full, Tile(*tile), called)) else None

    def name_of(self, kind: str, record: str) -> str:
        """A record's name in the player's language."""
        return str(self.record(kind, record).name)

    def record(self, kind: str, record: str) -> Any:
        """One of a plugin's own records. Those of the framework's kinds may change between releases."""
        content = self._stage.content
        kind = content.kind_named(kind) or kind
        return content.records[kind][content.find(kind, record)]

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`, from the world's seeded generator."""
        return self._stage.rng.below(sides)

    def _about(self, creature: Member | None, entity: Entity | None) -> ScriptContext:
        context = self._context
        if creature and creature._number is not None:
            context = replace(context, subject=creature._number, stranger=None)
        return replace(context, entity=entity._name, entity_map=self._stage.map.id) if entity else context

    def read(self, expression: str, *, creature: Member | None = None, entity: Entity | None = None) -> Stored:
        """The result of a story expression, such as `badges * 2`. An id is as `tallgrass show` prints it."""
        content = self._stage.content
        result = stored(
            compiled(content, self._plugin, f"let x = {expression}").instructions[0]["value"],
            self._about(creature, entity),
        )
        return content.short(result) if isinstance(result, str) else result

    def holds(self, condition: str, *, creature: Member | None = None, entity: Entity | None = None) -> bool:
        """Whether a story condition holds."""
        test = compiled(self._stage.content, self._plugin, f"if {condition}:\n    end").instructions[0]
        return holds(test["condition"], self._about(creature, entity))

    def _write(self, name: str, value: Stored, creature: Member | None = None, entity: Entity | None = None) -> None:
        content = self._stage.content
        if not re.fullmatch(r"\w+\.[\w:]+", name):
            raise UserError(f"'{name}' is not the name of a value")
        context = self._about(creature, entity)
        # Only a number or a single word goes into the line, so that no text is ever read as a script.
        is_word = isinstance(value, int) or re.fullmatch(r"[\w:]+", value)
        if isinstance(value, str) and (variable := self._text_value(name)):
            context.assign(variable, value)
        elif is_word:
            line = f"change {name} to {int(value) if isinstance(value, int) else value}"
            Machine(content.scripts, compiled(content, self._plugin, line)).advance(context)
        else:
            raise UserError(f"'{name}' cannot be {value!r}")
        self._stage.population.stale = True

    def _text_value(self, name: str) -> Variable | None:
        content = self._stage.content
        read = compiled(content, self._plugin, f"let x = {name}").instructions[0]["value"]
        is_text = (
            isinstance(read, Variable) and read.name in content.values and content.values[read.name].holds == "text"
        )
        return read if is_text else None

    def script(self, lines: str, *, creature: Member | None = None, entity: Entity | None = None) -> Passage:
        """Lines of the story language, such as `call my_script` or `battle wild otter level 9`."""
        script, context = compiled(self._stage.content, self._plugin, lines), replace(self._about(creature, entity))
        return Passage(self._stage, lambda: run_script(self._stage, script, context))

    def choice(self, question: str, *options: str) -> Passage:
        """Asks the player. Yielding it gives the index of the option that they pick."""

        def ask() -> Generator[object, Any, Any]:
            return (yield Say(question, options=options))

        return Passage(self._stage, ask)

    def event(self, name: str, *, creature: Member | None = None, entity: Entity | None = None) -> Passage:
        """An event that the plugin or a pack has declared, with its hooks."""
        content, context = self._stage.content, self._about(creature, entity)
        full = name if name in content.registry.events else content.scope.record(self._pack, "events", name)
        subjects = {each: getattr(context, each) for each in ("subject", "stranger", "numbered", "entity", "item")}

        def activity() -> Activity:
            yield from raise_event(self._stage, full, **subjects)

        return Passage(self._stage, activity)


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
