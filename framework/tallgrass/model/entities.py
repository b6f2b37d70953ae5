"""Entities as packs write them, and as the link stage compiles them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from types import GenericAlias
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, create_model

from tallgrass.model.fields import Facing, Key, Name, Record, Ref
from tallgrass.model.ids import CORE, Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import At, Line, ScriptId, Tile
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Script
from tallgrass.model.sources import StoryCondition
from tallgrass.model.values import EntityValues, Stored

PrefabId = Annotated[Id, Ref("prefabs")]
TrainerId = Annotated[Id, Ref("trainers")]
PLAYER_PREFAB = f"{CORE}:player"
MOST_STATES = 32
MOST_BODY_SIDE = 16


class Component(Record):
    """One ability of an entity. Every field needs a default, so that an entity can change just one of its prefab's."""

    __switch__ = "enabled"

    enabled: bool = True
    """`false` takes the component away. A component written as just `true` or `false` sets this."""


Side = Annotated[int, Field(ge=1, le=MOST_BODY_SIDE)]


def area(corner: Tile, size: tuple[int, int]) -> list[Tile]:
    """The tiles of a rectangle, starting with its top left one."""
    if size == (1, 1):
        return [corner]
    return [Tile(corner.x + dx, corner.y + dy) for dy in range(size[1]) for dx in range(size[0])]


class Body(Component):
    """Blocks walking and sight. No two bodies share a tile."""

    stops_loads: bool = True
    """With `false`, things can be pushed into it, as into a pit."""
    size: tuple[Side, Side] = (1, 1)
    """Its width and height, from its own tile at the top left. One of more than a tile cannot move."""


class Talk(Component):
    """What happens when the player faces it and presses confirm."""

    __shorthand__ = "dialogue"

    dialogue: list[Line] = []
    """What it says. A trainer says this before the battle."""
    name: Name | None = None
    """The name above that; by default its trainer's."""
    then: ScriptId | None = None
    """The script that takes over once its dialogue closes."""
    script: ScriptId | None = None
    """The script that runs in place of `dialogue`."""
    trainer: TrainerId | None = None
    """The trainer that it battles as, until beaten."""


@dataclass(frozen=True)
class ComponentType:
    """A component as a feature or a plugin registers it."""

    name: str
    record: type[Component]
    state: type | None = None
    """A dataclass that each entity with the component gets, and that is saved with it."""
    story: Literal["modelled", "harmless", "unknown"] = "unknown"
    """What the story checker may assume. A `harmless` one never changes where the player can go or what is read."""
    changed: Callable[..., object] | None = None
    """Called with the stage, the entity, and the component or None, when an entity gains, changes or loses it."""
    check: Callable[..., object] | None = None
    """Called at load with the component and its `Placement`."""
    interaction: Callable[..., Script | None] | None = None
    """Makes the entity's script from the component, the script of earlier components, the content and the spec."""
    with_item: Callable[..., list[tuple[Node, Script]]] | None = None
    """From the component, an item, the content and the spec: what using that from the bag may run, with conditions."""


class State(Record):
    """Components that an entity has, or has otherwise, while a condition holds."""

    when: StoryCondition
    """The condition; `entity` is this one."""


class Prefab(Record):
    """A named set of components, for maps to place and scripts to spawn."""

    when: StoryCondition | None = None
    """It is there only while this holds; `entity` is this one."""
    facing: Facing = "down"
    """The way it faces."""
    stays: bool = False
    """Whether it stays where play has moved it after the player leaves the map."""
    values: EntityValues = {}
    """What its values start as, in place of their declared starts."""
    everywhere: bool = False
    """Whether one of it arrives on every map with the player."""


class Entity(Record):
    """Something on a map, made of components. What it writes changes its prefab, field by field."""

    at: At
    """`[x, y]` or a spot."""
    prefab: PrefabId | None = None
    """What it starts as a copy of."""
    when: StoryCondition | None = None
    """It is there only while this holds; `entity` is this one."""
    facing: Facing = "down"
    """The way it faces."""
    stays: bool = False
    """Whether it stays where play has moved it after the player leaves the map."""
    values: EntityValues = {}
    """What its values start as, in place of their declared starts."""


ComponentRecords = tuple[tuple[str, type[Component]], ...]


def _table_of(record: type[Record]) -> Any:
    return GenericAlias(dict, (Key, record))


def _component_fields(components: ComponentRecords) -> dict[str, Any]:
    return {name: (record | None, Field(None, description=record.__doc__)) for name, record in components}


@cache
def with_components(base: type[Record], components: ComponentRecords) -> type[Record]:
    """`base` with a field for each component and, unless it is a state itself, with `states`."""
    fields = _component_fields(components)
    if base is not State:
        about = "Changes that depend on conditions. For each component, the last state that holds and names it counts."
        states = _table_of(with_components(State, components))
        fields["states"] = (states, Field({}, description=about, max_length=MOST_STATES))
    made: type[Record] = create_model(base.__name__, __base__=base, __doc__=base.__doc__, **fields)
    made.recipe = with_components, (base, components)  # type: ignore[attr-defined]
    return made


@cache
def entities_field(components: ComponentRecords) -> type[Record]:
    """The part of a map's record that holds its entities."""
    table = _table_of(with_components(Entity, components))
    made = create_model("MapEntities", __base__=Record, entities=(table, Field({}, description="What stands on it.")))
    made.recipe = entities_field, (components,)  # type: ignore[attr-defined]
    return made


class StateSpec(NamedTuple):
    when: StoryCondition
    components: Mapping[str, Component]
    """Each is whole: the entity's own component with the state's changes."""


@dataclass(frozen=True)
class EntitySpec:
    """An entity or a prefab, compiled."""

    name: Id
    """Unique on its map. Two sections of a map may use one key, so this may have a suffix that `key` lacks."""
    key: Id
    noun: str
    """What messages call it, such as `gate`."""
    place: Place
    tile: Tile | None = None
    """None for a prefab, and for what arrives with the player."""
    prefab: Id | None = None
    when: StoryCondition | None = None
    facing: Facing = "down"
    stays: bool = False
    components: Mapping[str, Component] = field(default_factory=dict)
    values: Mapping[Id, Stored] = field(default_factory=dict)
    states: tuple[StateSpec, ...] = ()
    script: Script | None = None
    """What runs when the player uses it, in whichever state."""

    def variants(self, name: str) -> Iterator[Any]:
        """Every form that the named component can take on it."""
        tables = (self.components, *(state.components for state in self.states))
        return (each[name] for each in tables if name in each and each[name].enabled)

    @cached_property
    def size(self) -> tuple[int, int]:
        """That of its body, which is the same in every state."""
        return next((each.size for each in self.variants("body")), (1, 1))

    @property
    def stands(self) -> bool:
        """Whether it is something to bump into or to talk to, and not a mark on the ground."""
        return self.script is not None or any(self.variants("body"))
