"""Everything that a player has."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field, JsonValue, NonNegativeInt

from tallgrass.model.fields import MOST_COUNT, Count
from tallgrass.model.ids import Id
from tallgrass.model.places import Location
from tallgrass.model.rules import Rules
from tallgrass.model.values import StoredValue
from tallgrass.state.creature import Creature
from tallgrass.state.entities import KeptEntity
from tallgrass.state.notes import Note

Time = Annotated[int, Field(ge=0, le=10**18)]
TICKS_PER_SECOND = 50
MOST_MONEY = 999_999_999
MOST_OF_AN_ITEM = 9999


@dataclass(slots=True)
class MissingContent:
    """Creatures and items set aside until their packs are loaded again."""

    party: list[tuple[int, Creature]] = field(default_factory=list)
    """Each creature with its former index."""
    storage: list[tuple[int, Creature]] = field(default_factory=list)
    bag: dict[Id, Count] = field(default_factory=dict)
    stashes: dict[Id, list[tuple[int, Creature]]] = field(default_factory=dict)


@dataclass(slots=True)
class Owed:
    """Money and items that the player was given but had no room for."""

    money: NonNegativeInt = 0
    items: dict[Id, NonNegativeInt] = field(default_factory=dict)


@dataclass(slots=True)
class Progress:
    name: str
    location: Location
    haven: Location | None = None
    """Where the player last healed, and respawns after losing. None means the game's start."""
    money: Count = 0
    party: list[Creature] = field(default_factory=list)
    storage: list[Creature] = field(default_factory=list)
    stashes: dict[Id, list[Creature]] = field(default_factory=dict)
    """The creatures that scripts keep elsewhere. A stash may be absent while it is empty."""
    bag: dict[Id, Count] = field(default_factory=dict)
    flags: dict[Id, StoredValue] = field(default_factory=dict)
    """Flags, counters and values. Any that equals its start is omitted."""
    map_flags: dict[Id, dict[Id, StoredValue]] = field(default_factory=dict)
    entity_flags: dict[Id, dict[Id, dict[Id, StoredValue]]] = field(default_factory=dict)
    """By map, and then by the entity's name."""
    settings: dict[Id, StoredValue] = field(default_factory=dict)
    """The values that packs declare with `of: setting`."""
    entities: dict[Id, dict[Id, KeptEntity]] = field(default_factory=dict)
    """For each map, the entities that were spawned, removed or left somewhere."""
    look: Id | None = None
    """The look that the player or a script chose. None, or one that no loaded pack has, means the game's own."""
    finished: bool = False
    """Whether the credits have rolled. A format 1 save does not say."""
    beaten: set[Id] = field(default_factory=set)
    """The trainers that the player has won against."""
    badges: set[Id] = field(default_factory=set)
    seen: set[Id] = field(default_factory=set)
    caught: set[Id] = field(default_factory=set)
    visited: set[Id] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)
    last_battle: str = ""
    """One of `BATTLE_RESULTS`, or nothing."""
    last_battle_wild: bool = False
    last_thrown: Id | None = None
    steps: Count = 0
    """Steps walked."""
    grass_steps: Count = 0
    """Steps in grass since the last random encounter."""
    creatures_owned: Count = 0
    """The last number given to a creature, owned or not."""
    adventure: str = ""
    """Identifies the playthrough: the same in all of its saves."""
    ticks: Time = 0
    """Time played."""
    clock: Time = 0
    aside: MissingContent = field(default_factory=MissingContent)
    owed: Owed = field(default_factory=Owed)
    components: dict[str, JsonValue] = field(default_factory=dict)
    """Plugins' components, as last saved. They are kept while their plugin is not loaded."""

    @property
    def teams(self) -> tuple[list[Creature], ...]:
        """Every list that holds the player's creatures: the party, storage and each stash."""
        return self.party, self.storage, *self.stashes.values()

    @property
    def party_level(self) -> int:
        """The highest level in the party, dormant creatures aside."""
        return max((each.level for each in self.party if not each.dormant), default=0)

    def item_room(self, item: Id) -> int:
        """How many more of `item` fit in the bag."""
        return max(0, MOST_OF_AN_ITEM - self.bag.get(item, 0))

    @property
    def money_room(self) -> int:
        return max(0, MOST_MONEY - self.money)

    def add_item(self, item: Id, count: int) -> int:
        """A negative count takes items away. Returns how many did not fit, which are owed."""
        if excess := max(0, count - self.item_room(item)):
            self.owed.items[item] = self.owed.items.get(item, 0) + excess
        self.bag[item] = self.bag.get(item, 0) + count - excess
        if self.bag[item] <= 0:
            del self.bag[item]
        return excess

    def add_money(self, amount: int) -> int:
        """A negative amount takes money away. Returns how much did not fit, which is owed."""
        excess = max(0, amount - self.money_room)
        self.owed.money += excess
        self.money = max(0, self.money + amount - excess)
        return excess

    def take_back_items(self, leaving: Creature) -> int:
        """Bags a departing creature's item, even one from an unloaded pack. Returns how many did not fit."""
        for part in leaving.aside:
            if part.kind == "items":
                self.aside.bag[part.id] = self.aside.bag.get(part.id, 0) + 1
        return self.add_item(leaving.item, 1) if leaving.item else 0

    def register(self, species: Id) -> None:
        self.seen.add(species)
        self.caught.add(species)

    def adopt(self, creature: Creature) -> Creature:
        """Returns a numbered copy, which the caller adds to a team. Registers its species unless it is dormant."""
        if not creature.dormant:
            self.register(creature.species)
        self.creatures_owned = min(self.creatures_owned + 1, MOST_COUNT)
        return replace(creature, number=self.creatures_owned)

    def has_room(self, rules: Rules) -> bool:
        return len(self.party) < rules.party_size or len(self.storage) < rules.storage_size

    def can_battle(self) -> bool:
        return any(creature.able for creature in self.party)

    def rest(self) -> None:
        self.party[:] = [creature.rested() for creature in self.party]
