"""Which of a game's scripts run in battles."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.cues import Cue
from tallgrass.model.formats import BattleFormat, FormatSide
from tallgrass.model.ids import Id
from tallgrass.model.places import Trainer
from tallgrass.packs.content import Content

_ANY_END = frozenset({"won", "lost", "other"})
_IN_EVERY_BATTLE = ("battle_start", "turn_start", "entry", "battle_ending")


class Role(NamedTuple):
    script: Id
    kind: str
    record: Id
    """With `kind`, the record that names the script."""
    is_commander: bool = False
    times: int = 0
    """How often it may run in one battle; 0 for no limit."""
    precedes: frozenset[str] = frozenset()
    """The ends that a battle does not come to before it has run: the player's `won` and `lost`, and any `other`."""


def _precedes(cue: Cue, own: set[int]) -> frozenset[str]:
    """`own` are the sides that have the cue."""
    # Text that did not compile has no sentences.
    sentence = next(iter(cue.when.sentences), None)
    if not sentence or sentence.op != "on" or sentence["body"].op != "raise_cue":
        return frozenset()
    if (trigger := sentence["trigger"].op) in _IN_EVERY_BATTLE:
        return _ANY_END
    watched = {"own": own, "foes": {1 - each for each in own}, "all": {0, 1}}[cue.watch]
    ends = {"fainted": ("lost", "won"), "about_to_lose": ("lost", "won"), "about_to_win": ("won", "lost")}.get(trigger)
    return frozenset(ends[side] for side in watched) if ends else frozenset()


def _roles_in(part: Trainer | BattleFormat | FormatSide, kind: str, full: Id, own: set[int]) -> Iterator[Role]:
    yield from (Role(cue.script, kind, full, False, cue.times, _precedes(cue, own)) for cue in part.cues.values())
    if not isinstance(part, BattleFormat) and part.commander:
        yield Role(part.commander, kind, full, is_commander=True)


def battle_roles(content: Content) -> list[Role]:
    """Trainers are taken to be the player's foes."""
    found = [role for full, each in content.trainers.items() for role in _roles_in(each, "trainers", full, {1})]
    for full, format in content.formats.items():
        parts = (format, {0, 1}), (format.first_side, {0}), (format.second_side, {1})
        found += [role for part, own in parts for role in _roles_in(part, "formats", full, own)]
    found += [Role(each.script, "battle_entries", full) for full, each in content.battle_entries.items() if each.script]
    return [role for role in found if role.script in content.scripts]
