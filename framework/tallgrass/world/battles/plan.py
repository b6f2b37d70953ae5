"""Who fights in a story's battle, and in what format."""

from dataclasses import dataclass

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature

PLAIN = BattleFormat.model_construct(name="")
"""Stands in where a battle has no format."""


@dataclass(frozen=True)
class BattleOptions:
    """What a command, a trainer or an encounter asks for."""

    can_lose: bool = False
    no_catch: bool = False
    double: bool = False
    format: Id | None = None
    partner: Id | None = None
    borrowing: tuple[Id, ...] = ()
    """The stashes, trainers, species and specs whose creatures the player commands in place of the party."""


USUAL = BattleOptions()


@dataclass(frozen=True)
class Entrant:
    """One commander's creatures, as they are outside the battle."""

    creatures: tuple[Creature, ...]
    trainer: Id | None = None


@dataclass(frozen=True)
class BattlePlan:
    options: BattleOptions
    """With the format and the partner that apply."""
    format: BattleFormat
    sides: tuple[tuple[Entrant, ...], tuple[Entrant, ...]]
    """The player and any partner, and their foes."""

    @property
    def own(self) -> tuple[Creature, ...]:
        """The creatures that the player commands, which are the first of the first side."""
        return self.sides[0][0].creatures

    @property
    def foe_trainers(self) -> list[Id]:
        return [each.trainer for each in self.sides[1] if each.trainer]

    @property
    def wild(self) -> bool:
        return not self.foe_trainers

    def lasts_for(self, side: int) -> bool:
        """Whether the side's creatures keep what the battle does to them."""
        return self.format.lasting and self.format.level_of(side) is None

    @property
    def risks_party(self) -> bool:
        """Whether it is the player's own party that is hurt, and that may grow."""
        return self.lasts_for(0) and not self.options.borrowing

    def slots_of(self, side: int) -> list[int]:
        """The slots of each of the side's commanders. The first has any that are left over."""
        count, slots = len(self.sides[side]), self.format.stated_slots(side)
        if slots is None:
            group = len(self.sides[1][0].creatures) if self.wild else 1
            slots = group if side and self.wild else max(1 + self.options.double, group, *map(len, self.sides))
            # The player is given no slot that they could never fill.
            slots = slots if side else min(slots, max(1 + self.options.double, len(self.own) + count - 1))
        return [max(1, slots - count + 1), *[1] * (count - 1)]
