"""The setup of a battle outside a story: who commands which slots, with which creatures."""

from collections.abc import Container, Sequence

from tallgrass.battle.engine.formats import as_entered
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.model.problems import TextError
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature

Lineups = Sequence[Sequence[Creature]]
"""The creatures of each commander of a side, its leader's first."""


def named_format(content: Content, name: str) -> Id:
    """The format that a program or a command means. Raises `UserError`."""
    try:
        return content.find("formats", name)
    except TextError as error:
        raise error.for_user() from None


def match_setup(
    format: BattleFormat, full: Id | None, sides: Sequence[Lineups], seed: int, players: Container[int] = (0,)
) -> Setup:
    """`full` is the format's id, if it is a record. `players` are the sides that a player leads.

    Each partner fills one slot, and the leader the rest. Raises `ValueError` if that leaves the leader none.
    """
    teams: tuple[list[Creature], list[Creature]] = [], []
    parties = []
    for side in (0, 1):
        if (slots := format.slots_of(side) - len(sides[side]) + 1) < 1:
            raise ValueError(f"side {side} has {len(sides[side])} commanders, and slots for {format.slots_of(side)}")
        for rank, creatures in enumerate(sides[side]):
            plays = not rank and side in players
            parties.append(Party(1 if side else 0, 1 if rank else slots, len(teams[side]), plays))
            teams[side].extend(as_entered(format, side, creatures))
    parties.insert(1, parties.pop(len(sides[0])))
    return Setup((tuple(teams[0]), tuple(teams[1])), seed, tuple(parties), full)
