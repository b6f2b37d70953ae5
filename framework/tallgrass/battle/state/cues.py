"""What a battle keeps for its cues, and the orders that their scripts give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.battle.state import events
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.events import Outcome, Seat
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature


class BoundCue(NamedTuple):
    source: EffectSource
    """The rule that fires it. Its id is that of the trainer or the format."""
    parties: frozenset[int]
    """The parties whose creatures it watches."""
    times: int
    script: Id
    personal: bool
    """Whether it is about one creature, and not about something that happens to all of them at once."""


class Fired(NamedTuple):
    """A cue whose script is yet to run."""

    cue: int
    """An index in `Layout.cues`."""
    who: Seat
    other: Seat | None
    turn: int


@dataclass(frozen=True, slots=True)
class Watch:
    """What a battle keeps if anything in it waits for events: a cue, a trigger, a menu entry or a plugin."""

    due: tuple[Fired, ...] = ()
    counts: Mapping[int | tuple[int, Id], int] = field(default_factory=dict)
    """How often each cue has fired, and each party has used each menu entry."""
    fired: int = 0
    """How many cues have fired in this turn."""
    held: Outcome | None = None
    """How the battle will end once the due scripts have run, unless they prevent it."""
    started: int = 0
    """The latest turn whose start has been announced."""
    opened: int = 0
    """The latest turn whose choices have been made."""


@dataclass(frozen=True, slots=True)
class Apply:
    """Runs effect text with a creature as its holder."""

    who: Seat
    effect: str
    """A key of `Content.script_effects`."""
    source: Id
    """The record whose script gave the order."""


@dataclass(frozen=True, slots=True)
class Summon:
    """Adds a new creature to the party of `beside`. It takes the place of `instead`, or else any empty slot."""

    creature: Creature
    beside: Seat
    instead: Seat | None


@dataclass(frozen=True, slots=True)
class Send:
    """Sends a reserve out, in the place of `instead` or else into an empty slot."""

    reserve: Seat
    instead: Seat | None


@dataclass(frozen=True, slots=True)
class Finish:
    winner: int | None


Staging = events.Said | events.BackdropChanged | events.MusicChanged | events.SoundPlayed
"""The orders that change nothing but what is seen and heard. Each is its own event."""
Order = Apply | Summon | Send | Finish | Staging
