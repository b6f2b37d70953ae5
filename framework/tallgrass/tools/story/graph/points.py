"""The points and the edges of a story's graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.problems import Place
from tallgrass.tools.story.states.context import Entity, Stance
from tallgrass.tools.story.states.facts import WHEREABOUTS, Fact
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.states.values import Rough


class Task(NamedTuple):
    """A running or queued piece of work, such as a script, a battle or a warp."""

    op: str
    what: Any = None


LOOK = Task("look")


class Run(NamedTuple):
    """A script under way, with the subjects that it reads."""

    frames: tuple[tuple[int, int, bool, tuple[tuple[str, Any], ...]], ...]
    """The machine's call stack: each script's `id()`, its next instruction, whether it is held, and its locals."""
    entity: Entity | None = None
    item: Rough = ""
    stance: Stance | None = None
    in_hook: bool = False
    visitor: tuple[Id, Tile | None] | None = None
    """What set the script's sensor off, and on which tile."""


class Point(NamedTuple):
    """A node of the story graph: all of a state except its facts. With `todo` empty, the player has control."""

    map: Id
    tile: Tile | None
    """None where the player's position does not matter."""
    todo: tuple[Task, ...] = ()
    last_battle: str = ""
    subject: Id = ""
    """The species of the script's creature, if that is known."""
    traded: bool = False

    def first(self, *tasks: Task) -> "Point":
        return self._replace(todo=(*tasks, *self.todo))


class Act(NamedTuple):
    """What the player does."""

    verb: Literal[
        "step",
        "talk",
        "choose",
        "travel",
        "use",
        "menu",
        "won",
        "lost",
        "fled",
        "caught",
        "meet",
        "type",
        "pace",
        "examine",
        "wait",
        "set",
        "solve",
        "timer",
        "touch",
    ]
    what: Any = None
    tile: Tile | None = None
    facing: Facing | None = None


class Mark(NamedTuple):
    """A piece of content that the player sees by taking an edge, for the coverage warnings."""

    kind: Literal["map", "npc", "actor", "cue", "line", "wild", "catch", "count"]
    map: Id = ""
    what: Id | int = ""
    """An NPC's name, a species, or an instruction's `id()`. A `cue` is a line that ran with its NPCs present."""


@dataclass(slots=True, eq=False)
class Transition:
    to: Point
    guard: States | None = None
    sets: Mapping[Fact, int] = field(default_factory=dict)
    act: Act | None = None
    description: str = ""
    """The transition's wording in a report's list of steps."""
    place: Place | None = None
    marks: tuple[Mark, ...] = ()
    blackout: bool = False
    """True for losing a battle and waking at a healer, which may happen but never counts as a route to the ending."""
    adds: Mapping[Fact, int] = field(default_factory=dict)
    spends: bool = False
    """True if the player spends something by choice. That may lead on, but is never blamed for a dead end."""
    lucky: bool = False
    """True if a roll or a draw decides between this and the other transitions of its point."""
    passage: Any = None
    """The `Passage` through a puzzle that it stands for, if any."""
    overflows: bool = False
    """True if the game aborts the script here, for running too long or nesting too deep."""

    @property
    def changes_story(self) -> bool:
        """Whether the transition changes the story, and not just where people are."""
        return any(fact.kind not in (*WHEREABOUTS, "visited", "respawn") for fact in (*self.sets, *self.adds))
