"""A battle between two steps. `step` copies what it changes and shares the rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from tallgrass.battle.state.bound import BoundMove, EffectSource, Hooks, Run
from tallgrass.battle.state.cues import BoundCue, Order, Watch
from tallgrass.battle.state.events import Outcome, Seat
from tallgrass.battle.state.setup import NOBODY, Party, Setup
from tallgrass.model.formats import AtLimit
from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.state.creature import Creature

BENCH = -1
FALLBACK = -1
"""The index of the game's fallback move."""


class Choice(NamedTuple):
    """One position's decision. `wait` continues a move that takes several turns."""

    kind: Literal["move", "switch", "item", "flee", "wait", "entry", "order"]
    slot: int = 0
    """Which move, or which team member to switch to or use the item on."""
    target: int | None = None
    """A position; by default the one opposite."""
    item: Id | None = None
    """An item, or an entry that a pack has added to the menu."""
    transform: Id | None = None
    order: Order | None = None
    """What a script asks for: see `engine/scripting/orders.py`."""


Made = Mapping[int, Choice]
"""Choices that have been made in this step, by position."""


class Request(NamedTuple):
    """The positions that must choose. A position is `2 * slot + side`.

    A `cue` has none: it waits for a script's orders, and a step with no choices goes on without any.
    """

    kind: Literal["act", "replace", "cue"]
    positions: tuple[int, ...]


NO_REQUEST = Request("act", ())
CUE = Request("cue", ())
SINGLES = Request("act", (0, 1))
"""The usual request. It is a singleton, so that hot paths can test for it with `is`."""


# This and `ActiveField` are read many times a turn, and a slot is much quicker to read than a named tuple's field.
# Their fields are `Final` rather than frozen, which would double the cost of making one.
@dataclass(slots=True)
class Affliction:
    """A status or a lingering effect on a creature."""

    source: Final[EffectSource]
    turns: Final[int | None]
    since: Final[int]
    cause: Final[int]
    """The position of the creature that caused it."""
    move: Final[Id | None] = None
    """The last move that its holder had made when it started."""

    def shortened(self) -> "Affliction":
        return Affliction(self.source, (self.turns or 0) - 1, self.since, self.cause, self.move)


@dataclass(slots=True)
class ActiveField:
    source: Final[EffectSource]
    side: Final[int | None]
    last_turn: Final[int | None]
    since: Final[int]
    layers: Final[int] = 1


class Delayed(NamedTuple):
    due: int
    run: Run
    source: EffectSource
    position: int
    other: int
    caster: "Fighter"
    """A copy of the user from when it made the move, marked as benched."""
    for_arrivals: bool = False
    """Whether it also runs for each creature that comes in at `position` before it is due."""


class Cover(NamedTuple):
    """Something that the creature at `position` does to others for as long as it is out."""

    position: int
    whom: str
    """`foes`, `allies`, `side`, `others` or `all`."""
    source: EffectSource | None
    passes: frozenset[str] = frozenset()
    """The labels of the defences that its present move ignores."""


class Lock(NamedTuple):
    kind: Literal["charge", "vanish", "rampage", "recharge"]
    move: BoundMove
    target: int | None = None
    turns: int = 1


class Fighter:
    """A creature in battle. Every field holds an immutable value, so that a shallow copy is a full one."""

    __slots__ = (
        "ability", "acted_turn", "creature", "faced", "gained_type", "hooks", "hp", "hurt_turn", "item", "item_is_new",
        "item_owner", "last_move", "left_turn", "lock", "marks", "max_hp", "moves", "moves_made", "notes",
        "own_ability", "own_item_used", "own_types", "party", "position", "pp", "protected_turn", "protection_streak",
        "protection_turn", "seat", "stages", "stats", "status", "streak", "taken", "transformation", "types",
        "volatiles",
    )  # fmt: skip
    creature: Creature
    """The creature as it entered the battle, updated when it gains experience."""
    seat: Seat
    party: int
    """An index in `Setup.parties`."""
    position: int
    hp: int
    max_hp: int
    stats: Mapping[Id, int]
    stages: Mapping[Id, int]
    own_types: tuple[Id, ...]
    types: tuple[Id, ...]
    gained_type: Id | None
    own_ability: EffectSource | None
    ability: EffectSource | None
    item: EffectSource | None
    item_owner: Seat
    """Who brought `item` to the battle."""
    item_is_new: bool
    """Whether the fighter got `item` after its last move."""
    own_item_used: bool
    """Whether the item that it brought has been used up, by anyone."""
    moves: tuple[BoundMove, ...]
    pp: tuple[int, ...]
    status: Affliction | None
    volatiles: tuple[Affliction, ...]
    transformation: Affliction | None
    hooks: Hooks
    lock: Lock | None
    last_move: Id | None
    streak: int
    """How often in a row it has used `last_move` with success."""
    moves_made: int
    acted_turn: int
    left_turn: int
    """The turn on which the fighter last left the field."""
    hurt_turn: int
    taken: int
    """The damage that moves did to it on `hurt_turn`."""
    protected_turn: int
    protection_turn: int
    """The turn on which the fighter last gave protection, to itself or another."""
    protection_streak: int
    faced: frozenset[int]
    """The team indexes of the foes that it has been on the field with."""
    marks: Mapping[str, Any]
    """What rarely used mechanisms keep about it until it leaves the field. Replaced on each change."""
    notes: Mapping[str, Any]
    """The same, for the whole battle."""

    @property
    def owner(self) -> int:
        """Its `party`, or its side's first if it has left the battle."""
        return self.party if self.party != NOBODY else self.seat.side

    def copy(self) -> "Fighter":
        # Written out: a loop over the slots takes five times as long, and this runs twice a turn or more.
        new = Fighter()
        new.creature = self.creature
        new.seat = self.seat
        new.party = self.party
        new.position = self.position
        new.hp = self.hp
        new.max_hp = self.max_hp
        new.stats = self.stats
        new.stages = self.stages
        new.own_types = self.own_types
        new.types = self.types
        new.gained_type = self.gained_type
        new.own_ability = self.own_ability
        new.ability = self.ability
        new.item = self.item
        new.item_owner = self.item_owner
        new.item_is_new = self.item_is_new
        new.own_item_used = self.own_item_used
        new.moves = self.moves
        new.pp = self.pp
        new.status = self.status
        new.volatiles = self.volatiles
        new.transformation = self.transformation
        new.hooks = self.hooks
        new.lock = self.lock
        new.last_move = self.last_move
        new.streak = self.streak
        new.moves_made = self.moves_made
        new.acted_turn = self.acted_turn
        new.left_turn = self.left_turn
        new.hurt_turn = self.hurt_turn
        new.taken = self.taken
        new.protected_turn = self.protected_turn
        new.protection_turn = self.protection_turn
        new.protection_streak = self.protection_streak
        new.faced = self.faced
        new.marks = self.marks
        new.notes = self.notes
        return new


Planned = tuple[int, Choice, float | None]
"""A move that is yet to be made this turn: the position that chose it, and its priority if that was worked out."""


class _Nothing(dict[Any, Any]):
    """An empty table that a dataclass accepts as a default, which costs less than a factory."""

    __hash__ = object.__hash__  # type: ignore[assignment]


NOTHING = _Nothing()


@dataclass(frozen=True, slots=True)
class Layout:
    """What the engine needs of a setup and its format, worked out once."""

    owners: tuple[int, ...] = (0, 1)
    """The party that fills each position, or `NOBODY`."""
    experience: bool = False
    """Whether any party earns experience."""
    rules: tuple[tuple[EffectSource, ...], ...] = ()
    """The battle's own rules, for the creatures of each side. Empty if there are none."""
    turn_limit: int = 0
    at_limit: AtLimit = "draw"
    cues: tuple[BoundCue, ...] = ()
    commanders: tuple[Id | None, ...] = ()
    """The script that commands each party. Empty if there is none."""
    entries: tuple[Id, ...] = ()
    """What packs add to the players' menu."""
    watch: Watch | None = None
    """What `BattleState.watch` starts as."""

    @property
    def has_scripts(self) -> bool:
        return bool(self.cues or self.commanders)


@dataclass(slots=True)
class BattleState:
    setup: Setup
    layout: Layout
    teams: tuple[list[Fighter], list[Fighter]]
    active: list[Fighter | None]
    """The fighters on the field, indexed by position."""
    rng: int
    bags: tuple[Mapping[Id, int], ...]
    """Each party's."""
    request: Request = NO_REQUEST
    outcome: Outcome | None = None
    turn: int = 1
    fields: tuple[ActiveField, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    planned: tuple[Planned, ...] | None = None
    """The moves still to be made this turn. None between turns."""
    leaving: tuple[int, ...] = ()
    """The positions whose creatures are switching themselves out."""
    pivots: int = 0
    """How many creatures have switched themselves out this turn."""
    transformed: tuple[tuple[int, Id], ...] = ()
    """The transformations that each party has spent."""
    flee_attempts: int = 0
    values: Mapping[Seat | int, Mapping[Id, Stored]] = NOTHING
    """The declared values of each fighter and each side. Replaced on each change, since states share it."""
    plugin_state: Mapping[tuple[type, Seat | int | None], object] = NOTHING
    """What plugins keep, by its class and the fighter or side that it is about. Shared like `values`."""
    watch: Watch | None = None
    """None while nothing waits for the battle's events."""
    covers: tuple[Cover, ...] = ()

    @classmethod
    def empty(cls) -> "BattleState":
        """A state with no creatures, for running effects and queries outside a battle."""
        return cls(Setup(((), ()), 0), Layout(), ([], []), [None, None], 0, ({}, {}))

    def copy(self) -> "BattleState":
        """A state whose active creatures may be changed. The bench is shared: see `Turn.edit`."""
        teams = (self.teams[0].copy(), self.teams[1].copy())
        active = self.active.copy()
        for fighter in self.active:
            if fighter:
                side, member = fighter.seat
                active[fighter.position] = teams[side][member] = fighter.copy()
        return BattleState(
            self.setup, self.layout, teams, active, self.rng, self.bags, self.request, self.outcome, self.turn,
            self.fields, self.delayed, self.planned, self.leaving, self.pivots, self.transformed, self.flee_attempts,
            self.values, self.plugin_state, self.watch, self.covers,
        )  # fmt: skip

    def party(self, fighter: Fighter) -> Party:
        return self.setup.parties[fighter.owner]

    def bench(self, party: int) -> list[int]:
        """The party's members that could be sent out, as indexes in its side's team."""
        team = self.teams[self.setup.parties[party].side]
        return [index for index, each in enumerate(team) if each.hp and each.position < 0 and each.party == party]

    def reserves(self, party: int) -> int:
        """The length of `bench(party)`, without building the list."""
        count = 0
        for fighter in self.teams[self.setup.parties[party].side]:
            if fighter.hp and fighter.position < 0 and fighter.party == party:
                count += 1
        return count

    def allies(self, fighter: Fighter) -> list[Fighter]:
        """The others of its side that are out and have not fainted."""
        return [each for each in self.active[fighter.seat[0] :: 2] if each and each.hp and each.seat != fighter.seat]

    def foes(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.active[1 - side :: 2] if fighter and fighter.hp]

    def facing(self, fighter: Fighter) -> Fighter | None:
        """The foe opposite `fighter`, or else any foe that has not fainted."""
        if fighter.position >= 0 and (opposite := self.active[fighter.position ^ 1]) is not None:
            return opposite
        for foe in self.active[1 - fighter.seat[0] :: 2]:
            if foe and foe.hp:
                return foe
        return None
