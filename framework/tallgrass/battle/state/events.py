"""What happens in a battle: ids and numbers, never prose."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.state.creature import Creature


class Seat(NamedTuple):
    """A creature, by its side and its place in that team."""

    side: int
    member: int


class Outcome(NamedTuple):
    how: Literal["knockout", "fled", "foe_fled", "caught", "turn_limit", "forfeit", "rule"]
    winner: int | None = None
    caught: Seat | None = None


@dataclass(slots=True)
class Event:
    pass


@dataclass(slots=True)
class CreatureEvent(Event):
    who: Seat


@dataclass(slots=True)
class Entered(CreatureEvent):
    position: int


@dataclass(slots=True)
class Left(CreatureEvent):
    forced: bool


@dataclass(slots=True)
class MoveUsed(CreatureEvent):
    move: Id


@dataclass(slots=True)
class MoveBorrowed(CreatureEvent):
    move: Id


@dataclass(slots=True)
class Struck(CreatureEvent):
    amount: int
    hp: int
    critical: bool
    effectiveness: int
    """1 if the move was super-effective, -1 if it was resisted, else 0."""


@dataclass(slots=True)
class DecoyStruck(CreatureEvent):
    amount: int
    critical: bool
    effectiveness: int


@dataclass(slots=True)
class DecoyChanged(CreatureEvent):
    hp: int
    """Above 0 for a decoy that has appeared, and 0 for one that has broken."""


@dataclass(slots=True)
class StruckTimes(CreatureEvent):
    count: int


@dataclass(slots=True)
class Hurt(CreatureEvent):
    amount: int
    hp: int
    origin: str
    """`recoil`, or where the effect came from, such as `status`."""
    source: Id


@dataclass(slots=True)
class Healed(CreatureEvent):
    amount: int
    hp: int


NoteKind = Literal[
    "missed", "immune", "failed", "protected", "protecting", "charging", "recharging", "endured", "affected",
    "stages_reset", "stages_copied", "stages_swapped", "pp_restored", "pp_lost", "fainted", "flee_failed", "no_moves",
    "decoy_blocked", "drew_move", "reflected", "moves_next", "moves_last", "moves_again", "remembered", "left_behind",
    "stages_passed", "stages_stolen", "stages_inverted", "stats_rearranged", "interrupted",
    "fled", "revived",
]  # fmt: skip


@dataclass(slots=True)
class Note(CreatureEvent):
    """An event that has a kind and no other data."""

    what: NoteKind


@dataclass(slots=True)
class Stopped(CreatureEvent):
    origin: str
    source: Id


@dataclass(slots=True)
class Activated(CreatureEvent):
    """The events that follow come from this ability or held item."""

    origin: str
    source: Id


@dataclass(slots=True)
class StageChanged(CreatureEvent):
    stat: Id
    change: int


@dataclass(slots=True)
class StatPicked(CreatureEvent):
    stat: Id


@dataclass(slots=True)
class ValueChanged(CreatureEvent):
    """A declared value of the fighter, of its creature or of its side."""

    value: Id
    old: Stored
    new: Stored
    spent: bool = False
    """Whether it paid for the move that follows."""


@dataclass(slots=True)
class StatusStarted(CreatureEvent):
    status: Id


@dataclass(slots=True)
class StatusEnded(CreatureEvent):
    status: Id


@dataclass(slots=True)
class TypesChanged(CreatureEvent):
    types: tuple[Id, ...]


@dataclass(slots=True)
class AbilityChanged(CreatureEvent):
    ability: Id | None


@dataclass(slots=True)
class ItemChanged(CreatureEvent):
    item: Id
    how: Literal["gained", "lost", "consumed"]


@dataclass(slots=True)
class ItemUsed(CreatureEvent):
    item: Id


@dataclass(slots=True)
class Thrown(CreatureEvent):
    item: Id
    shakes: int
    result: Literal["caught", "near_miss", "escaped"]


@dataclass(slots=True)
class Transformed(CreatureEvent):
    transformation: Id
    active: bool
    """False when the transformation ends."""
    hp: int
    max_hp: int


@dataclass(slots=True)
class FormChanged(CreatureEvent):
    form: Id | None
    """A key in its species' `forms`. None for the form that it came with."""


@dataclass(slots=True)
class Copied(CreatureEvent):
    """The creature is a copy of `model` until it leaves the field."""

    model: Seat


@dataclass(slots=True)
class Disguised(CreatureEvent):
    """Comes just before `Entered`. The creature passes for `model` until it is `Unmasked` or has `Left`."""

    model: Seat


@dataclass(slots=True)
class Unmasked(CreatureEvent):
    pass


@dataclass(slots=True)
class Revealed(CreatureEvent):
    """What the other side has found out about the creature."""

    item: Id | None = None
    ability: Id | None = None
    moves: tuple[Id, ...] = ()


@dataclass(slots=True)
class ExperienceGained(CreatureEvent):
    amount: int
    shared: bool = False
    """Whether it is the share of one that did not face the foe."""


@dataclass(slots=True)
class LevelReached(CreatureEvent):
    level: int
    hp: int
    max_hp: int
    learned: tuple[Id, ...]
    offered: tuple[Id, ...]


@dataclass(slots=True)
class FieldStarted(Event):
    field: Id
    side: int | None


@dataclass(slots=True)
class FieldEnded(Event):
    field: Id
    side: int | None


@dataclass(slots=True)
class Joined(CreatureEvent):
    """A script has added a creature to a team. It is a reserve until it has `Entered`."""

    party: int
    creature: Creature


@dataclass(slots=True)
class EntryUsed(CreatureEvent):
    entry: Id


@dataclass(slots=True)
class Said(Event):
    """A script's line. The reducer only passes it on, so that a replay has it."""

    text: str
    speaker: str = ""
    answer: str | None = None
    """If the line was a question, the option that was chosen."""
    look: Id | None = None
    """Whose portrait is shown."""
    mood: str = ""


@dataclass(slots=True)
class BackdropChanged(Event):
    backdrop: Id


@dataclass(slots=True)
class MusicChanged(Event):
    track: Id | None


@dataclass(slots=True)
class SoundPlayed(Event):
    sound: Id


@dataclass(slots=True)
class Ended(Event):
    outcome: Outcome
