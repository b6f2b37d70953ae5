"""A plugin's handles on entities and on the player's creatures. They stay valid only while what they name exists."""

from typing import TYPE_CHECKING, Any, TypeVar, get_args

import esper

from tallgrass.model.entities import Component
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Facing, Tile
from tallgrass.model.problems import UserError
from tallgrass.model.scripts import PLAYER
from tallgrass.model.values import Stored
from tallgrass.state.creature import Creature, health_of, name_of
from tallgrass.world import spawning
from tallgrass.world.components import Motion, Position

if TYPE_CHECKING:
    from tallgrass.plugins.scenes import Scene

T = TypeVar("T")


def _facing(way: str) -> Facing:
    for each in get_args(Facing):
        if each == way.lower():
            return each  # type: ignore[no-any-return]
    raise UserError(f"'{way}' is not up, down, left or right")


class Entity:
    """Something on the current map, or the player."""

    def __init__(self, scene: "Scene", name: Id) -> None:
        self._scene, self._stage, self._name = scene, scene._stage, name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and other._name == self._name

    def __hash__(self) -> int:
        return hash(self._name)

    def __repr__(self) -> str:
        return f"<entity {self.name}>"

    @property
    def _number(self) -> int:
        if not self.exists:
            raise UserError(f"the entity '{self.name}' is no longer on the map")
        return self._stage.player if self._name == PLAYER else self._stage.population.present[self._name]

    @property
    def exists(self) -> bool:
        return self._name == PLAYER or self._name in self._stage.population.present

    @property
    def name(self) -> str:
        return bare(self._name)

    @property
    def prefab(self) -> str | None:
        prefab = self._stage.population.identity(self._number).spec.prefab
        return prefab and self._stage.content.short(prefab)

    @property
    def tile(self) -> tuple[int, int]:
        x, y = esper.component_for_entity(self._number, Position).tile
        return x, y

    @property
    def facing(self) -> str:
        return esper.component_for_entity(self._number, Position).facing

    @facing.setter
    def facing(self, way: str) -> None:
        esper.component_for_entity(self._number, Position).facing = _facing(way)
        identity = self._stage.population.identity(self._number)
        identity.directed = identity.turned = True

    @property
    def moving(self) -> bool:
        motion = esper.component_for_entity(self._number, Motion)
        return bool(motion.origin or motion.wish or motion.carried)

    def has(self, component: type | str) -> bool:
        """Whether it has a component now, given by its class or by the name that packs write."""
        if isinstance(component, str):
            return component in self._stage.population.identity(self._number).components
        return esper.has_component(self._number, component)

    def get(self, component: type[T]) -> T | None:
        """One of its components, which is frozen; or the state of one, whose fields are changed in place."""
        return esper.try_component(self._number, component)

    def add(self, component: Component | str, /, **fields: Any) -> None:
        """Gives it a component for good: an instance, or any component's name with its fields as a pack writes them."""
        if isinstance(component, Component):
            fields = component.model_dump(mode="json", exclude_unset=True)
        spawning.change(self._stage, self._name, self._component_name(component), fields, self._scene._pack)

    def drop(self, component: type | str) -> None:
        """Takes a component away for good."""
        self.add(self._component_name(component), enabled=False)

    def _component_name(self, component: object) -> str:
        for name, kind in self._stage.content.registry.components.items():
            if component in (name, kind.record) or type(component) is kind.record:
                return name
        raise UserError(f"{component!r} is not a component")

    def step(self, way: str) -> None:
        """Has it try a step, as soon as the one under way has ended."""
        esper.component_for_entity(self._number, Motion).wish = _facing(way)
        self._stage.population.identity(self._number).walked = True

    def move(self, tile: tuple[int, int]) -> None:
        """Puts it on a tile at once, unless it could not stand there."""
        spawning.move(self._stage, self._number, Tile(*tile))

    def remove(self) -> None:
        spawning.remove(self._stage, self._name)

    def __getitem__(self, name: str) -> Stored:
        """What a script reads as `entity.NAME`."""
        return self._scene.read(f"entity.{name}", entity=self)

    def __setitem__(self, name: str, value: Stored) -> None:
        self._scene._write(f"entity.{name}", value, entity=self)


class Member:
    """One of the player's creatures, or the creature of an event."""

    def __init__(self, scene: "Scene", number: int | None) -> None:
        """With no `number`, it is the one that the scene's event is about, which the player does not own."""
        self._scene, self._content, self._number = scene, scene._stage.content, number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Member) and other._number == self._number

    def __hash__(self) -> int:
        return hash(self._number)

    @property
    def _now(self) -> Creature:
        context = self._scene._context
        if not (found := context.unowned if self._number is None else context.owned(self._number)):
            raise UserError("this creature is no longer the player's")
        return found

    @property
    def name(self) -> str:
        return name_of(self._content, self._now)

    @property
    def species(self) -> str:
        return self._content.short(self._now.species)

    @property
    def level(self) -> int:
        return self._now.level

    @property
    def moves(self) -> list[str]:
        return [self._content.short(each) for each in self._now.moves]

    @property
    def hp(self) -> int:
        return health_of(self._content, self._now)[0]

    @property
    def max_hp(self) -> int:
        return health_of(self._content, self._now)[1]

    def __getitem__(self, name: str) -> Stored:
        """What a script reads as `creature.NAME`."""
        return self._scene.read(f"creature.{name}", creature=self)

    def __setitem__(self, name: str, value: Stored) -> None:
        """As `change creature.NAME to VALUE` does."""
        self._scene._write(f"creature.{name}", value, creature=self)
