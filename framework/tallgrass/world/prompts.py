"""What the world asks of the screens. Each prompt waits for its answer."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.model.screens import RowId
from tallgrass.state.creature import Creature
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Battle, Music


@dataclass(frozen=True)
class Say:
    """With options, the answer is the index of one."""

    text: str
    speaker: str = ""
    options: tuple[str, ...] = ()
    look: Id | None = None
    """Whose portrait is shown. `PLAYER` stands for the player's look."""
    mood: str = ""


@dataclass(frozen=True)
class PickStarter:
    """The answer is the index of the chosen creature."""

    creatures: tuple[Creature, ...]


@dataclass(frozen=True)
class ShowBattle:
    battle: Battle | None
    music: Music
    """The screen changes its track when it shows the victory."""


@dataclass(frozen=True)
class ForgetMove:
    """The answer is the slot to give up, or None."""

    creature: Creature
    move: Id


@dataclass(frozen=True)
class Evolve:
    """The answer is whether the player lets it happen."""

    creature: Creature
    into: Id
    form: str | None = None
    revealed: str = ""
    """If set, the creature only comes out of hiding, which cannot be stopped, and this is said afterwards."""


@dataclass(frozen=True)
class ShowCatch:
    """The player has caught the first of a species."""

    creature: Creature


@dataclass(frozen=True)
class MakeRoom:
    """The answer is the index of the creature that goes to storage."""

    creatures: tuple[Creature, ...]


@dataclass(frozen=True)
class PickCreature:
    """The answer is an index from `allowed`, or None."""

    creatures: tuple[Creature, ...]
    title: str
    allowed: frozenset[int]


@dataclass(frozen=True)
class PickTeam:
    """The answer is the indexes of those who enter a battle of that format, in order; or None."""

    creatures: tuple[Creature, ...]
    format: BattleFormat


@dataclass(frozen=True)
class PickMove:
    """The answer is one of the moves, or None."""

    creature: Creature
    moves: tuple[Id, ...]
    title: str = "choose_relearned"
    """The name of a message about the creature."""


@dataclass(frozen=True)
class AskText:
    """The answer is what the player typed, or None."""

    question: str
    longest: int


@dataclass(frozen=True)
class AskName:
    """The answer is a nickname, which is empty for none; or None to leave it as it is."""

    creature: Creature


@dataclass(frozen=True)
class OfferNickname:
    """The answer is a nickname, or None."""

    creature: Creature


@dataclass(frozen=True)
class ShowScreen:
    """A pack's screen. The answer is an index into `rows`."""

    screen: Id
    context: ScriptContext
    rows: tuple[RowId | None, ...]
    """Those whose scripts may be run. The last is None, for leaving."""
    trail: list[tuple[Id, int]]
    """The screens that were open, and their cursors, when a script was last chosen. The screen keeps this."""


Until = Callable[[], bool]
Activity = Generator[object, Any, None]
"""A coroutine that takes control from the player, as a script does. It yields prompts, ticks to wait, or `Until`s."""


class StoryOver(Exception):
    """Ends the running script, as losing a battle does."""
