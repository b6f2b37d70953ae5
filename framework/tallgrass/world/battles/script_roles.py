"""Which of a game's scripts run in battles."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.formats import BattleFormat, FormatSide
from tallgrass.model.ids import Id
from tallgrass.model.places import Trainer
from tallgrass.packs.content import Content


class Role(NamedTuple):
    script: Id
    kind: str
    record: Id
    """With `kind`, the record that names the script."""
    is_commander: bool = False
    times: int = 0
    """How often it may run in one battle; 0 for no limit."""


def _roles_in(part: Trainer | BattleFormat | FormatSide, kind: str, full: Id) -> Iterator[Role]:
    yield from (Role(cue.script, kind, full, times=cue.times) for cue in part.cues.values())
    if not isinstance(part, BattleFormat) and part.commander:
        yield Role(part.commander, kind, full, is_commander=True)


def battle_roles(content: Content) -> list[Role]:
    found = [role for full, each in content.trainers.items() for role in _roles_in(each, "trainers", full)]
    for full, format in content.formats.items():
        parts = format, format.first_side, format.second_side
        found += [role for part in parts for role in _roles_in(part, "formats", full)]
    found += [Role(each.script, "battle_entries", full) for full, each in content.battle_entries.items() if each.script]
    return [role for role in found if role.script in content.scripts]
