"""All that a battle starts from: its teams, who commands them, and its format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.formats import MOST_SLOTS, Slots
from tallgrass.model.ids import Id
from tallgrass.model.values import StoredValue
from tallgrass.state.creature import Creature

Teams = tuple[tuple[Creature, ...], tuple[Creature, ...]]
NOBODY = -1
"""The party of a position that nobody fills, and of a creature that has left the battle for good."""


@dataclass(frozen=True, slots=True)
class Party:
    """The creatures of one commander. They switch only among themselves, and share a bag."""

    side: Literal[0, 1]
    slots: Slots = 1
    """How many of its side's slots it fills, after those of the parties before it."""
    first: Annotated[int, Field(ge=0)] = 0
    """The index of its first member in its side's team. Its members end where the next party's begin."""
    player: bool = False
    """Whether the creatures are a player's."""
    wild: bool = False
    """Whether they are nobody's, so that the other side may flee from them."""
    may_catch: bool = False
    experience: bool = False
    """Whether they earn experience."""
    bag: dict[Id, int] = field(default_factory=dict)
    trainer: Id | None = None


@cache
def one_a_side(slots: int) -> tuple[Party, Party]:
    """The parties of a player and one opponent, with that many slots each."""
    return Party(0, slots, player=True), Party(1, slots)


@dataclass(frozen=True, slots=True)
class Setup:
    teams: Teams
    """The members of each side's parties, in their order."""
    seed: int
    parties: tuple[Party, ...] = one_a_side(1)
    """The first side's leader, the second's, and then any partners."""
    format: Id | None = None
    rules: tuple[Id, ...] = ()
    """The battle rules whose `when` held as the battle began."""
    story: dict[str, StoredValue] = field(default_factory=dict)
    """What effects and formulas can read of the story, as it was at the start. Whatever is absent is at its start."""
    entries: tuple[Id, ...] = ()
    """The menu entries whose `when` held as the battle began."""

    def on_side(self, side: int) -> list[Party]:
        return [each for each in self.parties if each.side == side]

    def slots_of(self, side: int) -> int:
        return sum(each.slots for each in self.on_side(side))

    @property
    def slots(self) -> int:
        """The slots of the wider side."""
        return max(self.slots_of(0), self.slots_of(1))

    @property
    def wild(self) -> bool:
        return any(each.wild for each in self.parties)

    @property
    def viewer(self) -> int:
        """The side from which the battle is shown and told: that of the first party that is a player's."""
        return next((each.side for each in self.parties if each.player), 0)

    def members_of(self, party: int) -> list[int]:
        """The indexes of a party's members in its side's team."""
        side = self.parties[party].side
        return [member for member in range(len(self.teams[side])) if self.party_of(side, member) == party]

    def party_of(self, side: int, member: int) -> int:
        """The index in `parties` of a team member's party. One that joins in mid-battle has its own: see `Joined`."""
        return max(index for index, each in enumerate(self.parties) if each.side == side and each.first <= member)


def owners_of(parties: Sequence[Party]) -> tuple[int, ...]:
    """The party that fills each position. Raises `ValueError` if the parties do not make two sides."""
    if [each.side for each in parties[:2]] != [0, 1]:
        raise ValueError("a battle needs a party for the first side, and then one for the second")
    rows: tuple[list[int], list[int]] = [], []
    for index, party in enumerate(parties):
        row = rows[party.side]
        if party.first <= parties[row[-1]].first if row else party.first:
            raise ValueError("each party needs members of its own")
        row.extend([index] * party.slots)
    if (width := max(map(len, rows))) > MOST_SLOTS:
        raise ValueError(f"a side has {MOST_SLOTS} slots at most")
    return tuple(row[slot] if slot < len(row) else NOBODY for slot in range(width) for row in rows)
