"""Everything that a player has."""

from dataclasses import dataclass, field

from tallgrass.model.ids import Id
from tallgrass.model.places import Location
from tallgrass.model.rules import Rules
from tallgrass.state.creature import Creature

TICKS_PER_SECOND = 50


@dataclass(slots=True)
class Progress:
    name: str
    location: Location
    haven: Location
    """Where the player wakes after losing."""
    money: int = 0
    party: list[Creature] = field(default_factory=list)
    storage: list[Creature] = field(default_factory=list)
    bag: dict[Id, int] = field(default_factory=dict)
    flags: set[Id] = field(default_factory=set)
    beaten: set[Id] = field(default_factory=set)
    """The trainers that the player has won against."""
    last_battle: str = ""
    """`won`, `lost`, `fled`, `caught`, or nothing."""
    ticks: int = 0
    """Time played."""

    def add_item(self, item: Id, count: int) -> None:
        """A negative count takes items away."""
        self.bag[item] = self.bag.get(item, 0) + count
        if self.bag[item] <= 0:
            del self.bag[item]

    def has_room(self, rules: Rules) -> bool:
        return len(self.party) < rules.party_size or len(self.storage) < rules.storage_size

    def can_battle(self) -> bool:
        return any(not creature.fainted for creature in self.party)

    def rest(self) -> None:
        self.party[:] = [creature.rested() for creature in self.party]
