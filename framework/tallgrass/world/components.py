"""What entities are made of. Systems change fields rather than add or remove components, which is slow in esper."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from tallgrass.battle.ai import Player
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import Facing, Npc, Tile
from tallgrass.model.rng import Rng
from tallgrass.state.snapshot import RoamerMode


@dataclass(slots=True)
class Position:
    tile: Tile
    """During a step, the destination tile, which the entity already occupies."""
    facing: Facing = "down"


@dataclass(slots=True)
class Motion:
    wish: Facing | None = None
    """The step that the movement system is to try next."""
    pace: int = 10
    """Ticks per tile."""
    origin: Tile | None = None
    """Where the step under way began."""
    elapsed: int = 0
    length: int = 1
    steps: int = 0


@dataclass(slots=True)
class Appearance:
    look: Id | None = None
    creature: Id | None = None
    prop: Id | None = None
    alert: int = 0
    """Ticks since a "!" appeared over the entity; 0 if there is none."""


@dataclass(slots=True)
class Body:
    """Makes an entity solid: no two with a `Body` can share a tile."""


@dataclass(slots=True)
class Controlled:
    """The player."""


@dataclass(slots=True)
class Person:
    name: Id
    record: Npc
    post: Tile
    wait: int = 0
    """Ticks until it next turns or steps."""
    stop: int = 0
    """The index of the patrol stop that it is heading for."""
    directed: bool = False
    """Whether a script has moved or turned it, in the conversation under way."""
    walked: bool = False
    """Whether a script has moved it at all."""
    path: list[Tile] = field(default_factory=list)
    """The patrol's path in reverse: from its next stop back to where it stands."""
    displaced: tuple[Tile, Tile] | None = None
    """If it has stepped aside for the player: the tile where it waits, and the tile to return to."""


@dataclass(slots=True)
class Watcher:
    reach: int
    all_ways: bool
    until: Node | None
    seeing: bool = False
    """Whether the player is in view. A watcher acts only when this turns true."""


@dataclass(slots=True)
class Roamer:
    species: Id
    level: int
    home: Tile
    """Where it spawned."""
    range: Mapping[Tile, int]
    """Every tile within its leash, with the distance in steps to its patch of grass."""
    wait: int
    """Ticks until it next acts."""
    mode: RoamerMode = "wander"


@dataclass(slots=True, eq=False)
class Battle:
    """Screens put the player's choices in and take events out."""

    state: BattleState
    foe: Player
    foe_rng: Rng
    trainer: Id | None
    backdrop: Id | None
    catch_refusal: str
    """Why a throw is refused, if it is."""
    last_thrown: Id | None
    darkness: float
    """How dark the night is during the battle, from 0 to 1."""
    events: deque[Event] = field(default_factory=deque)
    choices: dict[int, Choice] = field(default_factory=dict)
    """The player's choices for the next step, by position."""
    history: list[list[Choice]] = field(default_factory=list)
    """The choices of each step so far."""
    forfeited: bool = False

    @property
    def asking(self) -> list[int]:
        """The player's positions that have yet to choose."""
        return [
            position for position in self.state.request.positions if not position & 1 and position not in self.choices
        ]


@dataclass(slots=True)
class Music:
    """Of all the entities that have this, the one with the highest rank is heard."""

    track: Id | None
    rank: int = 0
