"""The components that the world's core gives to entities. Packs' components are records, which features register.

Systems change fields rather than add or remove components, which is slow in esper.
"""

from collections import deque
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from tallgrass.battle.ai import Player
from tallgrass.battle.engine.reducer import Dice
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event
from tallgrass.grid.paths import distance
from tallgrass.grid.traversal import TileStep
from tallgrass.model.adventure import BattleCommand
from tallgrass.model.entities import EntitySpec
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.media.acting import Emote
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng
from tallgrass.state.looks import CreatureLook

if TYPE_CHECKING:
    from tallgrass.world.battles.scripts import ScriptRunner


@dataclass(slots=True)
class Position:
    tile: Tile
    """During a step, the destination tile, which the entity already occupies."""
    facing: Facing = "down"


@dataclass(slots=True)
class Motion:
    wish: Facing | None = None
    """The step that the movement system is to try next."""
    pace: int = 16
    """Ticks per tile, at a speed of 1."""
    speed: float = 1
    origin: Tile | None = None
    """Where the step under way began."""
    elapsed: int = 0
    length: int = 1
    steps: int = 0
    stride: tuple[int, int] = (0, 0)
    """How far its latest step goes, across and down."""
    moved_at: int = 0
    """The latest tick in which it moved."""
    carried: TileStep | None = None
    """Its latest step, for as long as it is being pushed or carried on."""
    gliding: bool = False
    """Whether its legs are still during the step under way."""
    roams: bool = False
    """Whether it moves about by itself, and so has no place to keep and lets the player squeeze past."""

    ground: Container[Tile] | None = None
    """The tiles to which it keeps, in place of the rules for people."""

    def set_off(self, position: Position, goal: Tile) -> None:
        self.stride = goal[0] - position.tile[0], goal[1] - position.tile[1]
        self.origin, position.tile = position.tile, goal
        self.elapsed, self.length = 0, max(1, round(self.pace / self.speed)) * distance(self.origin, goal)
        self.steps += 1
        self.gliding = False

    def left(self, now: float = inf) -> float:
        """The share of its step that is still to go. `now` may be a time between the last two ticks."""
        return (1 - self.elapsed / self.length if self.origin else 0) + max(0, self.moved_at - now) / self.length

    def place(self, position: Position, now: float = inf) -> tuple[float, float]:
        """Where the entity is drawn, in tiles."""
        (x, y), (across, down), left = position.tile, self.stride, self.left(now)
        return x - across * left, y - down * left

    def stop(self) -> None:
        self.origin = self.wish = self.carried = None
        self.moved_at = 0


class Emoting(NamedTuple):
    emote: Emote
    since: int
    """The tick at which it appeared."""


@dataclass(slots=True)
class Appearance:
    look: Id | None = None
    creature: CreatureLook | None = None
    prop: Id | None = None
    ride: Picture | None = None
    hidden: bool = False
    emoting: Emoting | None = None


@dataclass(slots=True)
class Identity:
    """Ties an entity to what its pack wrote."""

    spec: EntitySpec
    post: Tile
    """Where it belongs when play has not moved it."""
    components: Mapping[str, Any] = field(default_factory=dict)
    """The components that it has now, by name."""
    directed: bool = False
    """Whether a script has moved or turned it, in the conversation under way."""
    walked: bool = False
    """Whether a script or a push has moved it."""
    turned: bool = False
    """Whether a script has turned it."""
    displaced: tuple[Tile, Tile] | None = None
    """If it has stepped aside for the player: the tile where it waits, and the tile to return to."""

    def own_place(self, position: Position) -> Tile:
        """Where it would stand if it had not stepped aside for the player."""
        return self.displaced[1] if self.displaced and self.displaced[0] == position.tile else position.tile


@dataclass(slots=True, eq=False)
class Battle:
    """Screens put the player's choices in and take events out."""

    state: BattleState
    commanders: list[Player | None]
    """Who chooses for each of the setup's parties. None is a player at the screen."""
    ai_rng: Rng
    trainer: Id | None
    backdrop: Id | None
    catch_refusal: str
    """Why a throw is refused, if it is."""
    last_thrown: Id | None
    darkness: float
    """How dark the night is during the battle, from 0 to 1."""
    events: deque[Event] = field(default_factory=deque)
    choices: dict[int, Choice] = field(default_factory=dict)
    """The players' choices for the next step, by position."""
    history: list[list[Choice]] = field(default_factory=list)
    """The choices of each step so far."""
    forfeited: int | None = None
    """The side that has given up."""
    dice: Dice = Rng
    """Makes each step's RNG. A scenario replaces it to pin rolls."""
    refused_throws: list[dict[Id, str]] = field(default_factory=list)
    """For each wild foe, the items that catch rules forbid the player to throw, and why."""
    forbidden: dict[BattleCommand, str] = field(default_factory=dict)
    """The menu entries that battle rules forbid, and why."""
    scripts: "ScriptRunner | None" = None
    """None for a battle that has none, and for a replay."""
    palette: Id | None = None
    """The map's, which recolours the backdrop."""
    steps: list[tuple[BattleState, list[Event]]] = field(init=False)
    """The state and the events of the start and of each step since, for the log."""

    def __post_init__(self) -> None:
        self.steps = [(self.state, list(self.events))]

    def advance(self, state: BattleState, events: list[Event]) -> None:
        self.state = state
        self.events.extend(events)
        self.steps.append((state, events))

    @property
    def refused_items(self) -> dict[Id, str]:
        """`refused_throws` for the foes on the field."""
        out = {each.seat.member for each in self.state.foes(0)}
        return {item: why for at, each in enumerate(self.refused_throws) if at in out for item, why in each.items()}

    @property
    def asking(self) -> list[int]:
        """The players' positions that have yet to choose, a side at a time."""
        if self.scripts and self.scripts.busy(self.state):
            return []
        owners, ordered = self.state.layout.owners, self.scripts.orders if self.scripts else {}
        waiting = (at for at in self.state.request.positions if at not in self.choices and at not in ordered)
        return sorted((at for at in waiting if not self.commanders[owners[at]]), key=lambda at: at & 1)


@dataclass(slots=True)
class Music:
    """Of all the entities that have this, the one with the highest rank is heard."""

    track: Id | None
    rank: int = 0
    chosen: bool = False
    """Whether a script chose the track, so that it does not follow the map's states."""
