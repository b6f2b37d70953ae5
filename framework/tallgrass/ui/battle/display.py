"""The battle as the player has seen it so far. The real state is already at the end of the turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.battle.state.battle import ActiveField
from tallgrass.battle.state.events import Seat
from tallgrass.model.creatures import Form
from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, health_of, name_of, types_of
from tallgrass.state.looks import CreatureLook, look_of
from tallgrass.ui.battle.layout import Formation
from tallgrass.ui.battle.text.roster import Letters, lettered
from tallgrass.ui.battle.trainers import Entrance
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.canvas import WHITE
from tallgrass.ui.toolkit.motion import Animation


class Guise(NamedTuple):
    look: CreatureLook
    form: Form | None
    name: str
    level: int
    types: tuple[Id, ...]


@dataclass(slots=True)
class Figure:
    seat: Seat
    party: int
    creature: Creature
    """As it entered the battle."""
    look: CreatureLook
    name: str
    level: int
    hp: float
    max_hp: int
    status: Id | None
    experience: float
    types: tuple[Id, ...]
    """Those of the creature that it seems to be, before any change: see `types_shown`."""
    changed_types: tuple[Id, ...] | None = None
    gained_type: Id | None = None
    stages: Mapping[Id, int] = field(default_factory=dict)
    shift: float = 0
    """Pixels toward the other side."""
    drop: float = 0
    size: float = 1
    alpha: float = 1
    glow: float = 0
    glow_colour: Rgb = WHITE
    plate: float = 1
    """How far its plate has slid in."""
    volatiles: tuple[Id, ...] = ()
    transformation: Id | None = None
    aura: Rgb = WHITE
    form: Form | None = None
    decoy: float = 0
    """The size of its decoy, which is 0 if it has none."""
    decoy_shift: float = 0
    own: Guise | None = None
    """How it really looks, while it is a copy or in disguise."""
    false_max_hp: int | None = None
    """In disguise: the max HP that its plate counts in."""

    @property
    def types_shown(self) -> tuple[Id, ...]:
        if self.changed_types is not None:
            return self.changed_types
        if self.gained_type:
            return (self.gained_type,)
        return tuple(self.form.types) if self.form and self.form.types is not None else self.types


def figure_of(content: Content, seat: Seat, party: int, creature: Creature) -> Figure:
    hp, most = health_of(content, creature)
    return Figure(
        seat,
        party,
        creature,
        look_of(content, creature),
        name_of(content, creature),
        creature.level,
        hp,
        most,
        creature.status,
        creature.experience,
        tuple(types_of(content, creature)),
    )


@dataclass(slots=True)
class Missile:
    picture: Picture | None
    x: float
    y: float
    ground: float
    """The screen y of its shadow."""
    lean: float = 0
    """Pixels by which its top is ahead of its foot."""
    shade: float = 0


@dataclass(slots=True)
class ActiveAnimation:
    """An animation, and the positions of the creatures that it moves."""

    playing: Playing
    user: int | None
    target: int


@dataclass(slots=True)
class Display:
    figures: dict[Seat, Figure]
    formation: Formation
    field_of: dict[int, Figure] = field(default_factory=dict)
    """Who stands at each position."""
    fields: list[tuple[Id, int | None]] = field(default_factory=list)
    field_states: dict[tuple[Id, int | None], ActiveField] = field(default_factory=dict)
    """The durations and layers of `fields`. One that starts and ends within a step has none."""
    values: dict[Seat | int, dict[Id, Stored]] = field(default_factory=dict)
    """The declared values of each fighter and each side."""
    fading: tuple[Id, int | None] | None = None
    """The field effect that is fading in or out."""
    fading_strength: float = 1
    curtain: float = 0
    """The transition curtain, from 0 (open) to 1 (closed)."""
    revealed: bool = False
    """False while the map still shows behind the intro."""
    turn: int = 1
    entrance: Entrance | None = None
    """The trainers who are in view."""
    letters: Letters = field(default_factory=dict)
    missile: Missile | None = None
    pointed: int | None = None
    effects: list[ActiveAnimation] = field(default_factory=list)

    def tick(self) -> None:
        for effect in self.effects:
            effect.playing.ticks += 1
        self.effects = [each for each in self.effects if not each.playing.over]

    def settled(self) -> Animation:
        while self.effects:
            yield

    def name_of(self, content: Content, figure: Figure) -> str:
        return lettered(content, self.letters, figure.seat, figure.name)

    def letter_of(self, figure: Figure) -> str:
        return self.letters.get((figure.seat, figure.name), "")

    def position_of(self, seat: Seat) -> int | None:
        return next((position for position, figure in self.field_of.items() if figure.seat == seat), None)

    def remove(self, seat: Seat) -> None:
        self.field_of = {position: figure for position, figure in self.field_of.items() if figure.seat != seat}
