"""The points and the edges of a story's graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.problems import Place
from tallgrass.tools.story.facts import Fact
from tallgrass.tools.story.logic import States


class Task(NamedTuple):
    """Something that is under way, or waits its turn."""

    op: str
    what: Any = None


class Point(NamedTuple):
    """All of a state but its facts. With nothing to do, the player is free."""

    map: Id
    tile: Tile | None
    """None where it makes no difference."""
    todo: tuple[Task, ...] = ()
    last_battle: str = ""
    subject: Id = ""
    """The species of the script's creature, if that is known."""
    traded: bool = False

    def first(self, *tasks: Task) -> "Point":
        return self._replace(todo=(*tasks, *self.todo))


class Act(NamedTuple):
    """What the player does."""

    verb: Literal["step", "talk", "choose", "travel", "use", "won", "lost", "fled", "caught", "meet"]
    what: Any = None
    tile: Tile | None = None


class Mark(NamedTuple):
    """A piece of content that an edge shows."""

    kind: Literal["map", "npc", "actor", "cue", "line", "wild", "catch"]
    map: Id = ""
    what: Id | int = ""
    """An NPC's name, a species, or an instruction's `id()`. A `cue` is a line that finds its NPCs there."""


@dataclass(slots=True, eq=False)
class Transition:
    to: Point
    guard: States | None = None
    sets: Mapping[Fact, int] = field(default_factory=dict)
    act: Act | None = None
    told: str = ""
    """How a list of steps words it."""
    place: Place | None = None
    marks: tuple[Mark, ...] = ()
    setback: bool = False
    """Losing a battle and waking at a healer, which may happen but is no way out."""
    adds: Mapping[Fact, int] = field(default_factory=dict)
    spends: bool = False
    """The player parts with something of their own will. It may be a way on, but is assumed never to be wasted."""
    overflows: bool = False
    """The game stops scripts that have piled up."""

    @property
    def lasts(self) -> bool:
        """Whether it changes the story, and not just where people are."""
        return any(fact.kind not in ("seen by", "moved", "visited", "haven") for fact in (*self.sets, *self.adds))
