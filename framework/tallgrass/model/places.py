"""Records of maps and the people on them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator

from tallgrass.model.creatures import CreatureId, ItemId, Level, MoveId
from tallgrass.model.cues import Cue
from tallgrass.model.fields import Colour, Count, FilePath, Key, Name, Picture, Positive, Ratio, Record, Ref, Says
from tallgrass.model.fields import Facing as Facing
from tallgrass.model.formats import MOST_SLOTS, FormatId, RuleText
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import AboutCreature, Span
from tallgrass.model.media.animations import AnimationId
from tallgrass.model.media.palettes import PaletteId
from tallgrass.model.rules import AiLevel
from tallgrass.model.sources import BattleCondition, SourceText, StoryCondition
from tallgrass.model.specs import CreatureDetails, CreatureSpec
from tallgrass.model.values import MapValues, TrainerValues

STORY_PLACEHOLDERS = ("player", "lead", "creature", "map", "money")
MapStyle = Literal["roads", "wild", "cave", "indoor"]
MAX_MAP_SIDE = 1024
MOST_MAP_STATES = 64
STATE_FIELDS = ("music", "weather", "backdrop", "darkness", "shade", "palette")
"""The fields of a map that its states can override."""


class Tile(NamedTuple):
    """Map coordinates, counted from 0 at the top left."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Location:
    map: Id
    tile: Tile
    facing: Facing = "down"


def _tile(value: object) -> Tile:
    try:
        if isinstance(value, list | tuple):
            return Tile(*map(int, value))
    except (TypeError, ValueError):
        pass
    raise ValueError("expected two whole numbers, as in [3, 5]")


def _tile_or_spot(value: object) -> Tile | Id:
    return value if isinstance(value, str) else _tile(value)


_AS_WRITTEN = PlainSerializer(lambda value: value)
Position = Annotated[Tile, PlainValidator(_tile), _AS_WRITTEN]
At = Annotated[Tile | Key, PlainValidator(_tile_or_spot), _AS_WRITTEN]
MapId = Annotated[Id, Ref("maps")]
ScriptId = Annotated[Id, Ref("scripts")]
LookId = Annotated[Id, Ref("looks")]
TrackId = Annotated[Id, Ref("tracks")]
TerrainId = Annotated[Id, Ref("terrains")]
BackdropId = Annotated[Id, Ref("backdrops")]
Legend = dict[Annotated[str, Field(min_length=1, max_length=1)], TerrainId]
Darkness = Annotated[Ratio, Field(le=1)]
Line = Annotated[str, Says(STORY_PLACEHOLDERS), Field(max_length=2000)]


class Warp(Record):
    """A tile that leads somewhere else."""

    at: At
    """`[x, y]` or a spot."""
    to: MapId
    """The map that it leads to."""
    spot: Key
    """The spot on that map."""


class Prop(Record):
    """A terrain placed on top of the grid, which may take several tiles."""

    at: At
    """The top left of its footprint."""
    terrain: TerrainId
    """What it is."""
    when: StoryCondition | None = None
    """It is there only while this holds."""


class Stamp(Record):
    """Changes part of a map's ground, written or painted."""

    at: At
    """Its top left."""
    grid: SourceText
    """Rows of the map's `legend`. A space leaves its tile as it is."""
    legend: Legend = {}
    """Further characters, for this stamp alone."""
    when: StoryCondition | None = None
    """It is there only while this holds."""


class _State(Record):
    when: StoryCondition
    """The condition; `map.x` is a value of the map that it changes."""
    swap: dict[TerrainId, TerrainId] = {}
    """Terrains, each with the one that takes its place: in the ground, in props, and under other terrains."""
    music: TrackId | None = None
    """The map's track; `null` is the game's for maps."""
    weather: AnimationId | None = None
    """The map's weather; `null` is none."""
    backdrop: BackdropId | None = None
    """The scenery of the map's battles."""
    darkness: Darkness = Fraction(0)
    """How dark the map is away from lights."""
    shade: Colour | None = None
    """The colour of that darkness."""
    palette: PaletteId | None = None
    """Recolours the map and its backdrop; `null` is none."""
    priority: Annotated[int, Field(ge=-100, le=100)] = 0
    """It counts as later than every state with a lower number, wherever that is written."""


class MapState(_State):
    """How a map differs while a condition holds. What it does not write stays as it is."""

    stamps: dict[Key, Stamp] = {}
    """Further stamps."""
    props: dict[Key, Prop] = {}
    """Further props."""


class StateOfMaps(_State):
    """A state that many maps share, such as a season. A map's own states come after these."""

    maps: list[MapId] | None = None
    """The maps that have it; by default all."""
    styles: list[MapStyle] | None = None
    """Only maps of these styles have it; by default any."""


class Join(Record):
    """Another map that lies against an edge of this one. One join serves both ways."""

    to: MapId
    """The other map."""
    edge: Facing
    """The way in which the player walks from this map to that."""
    offset: Annotated[int, Field(ge=-MAX_MAP_SIDE, le=MAX_MAP_SIDE)] = 0
    """The column of this map at which the other's left side lies; or for a join to the side, the row of its top."""


class EncounterGroup(Record):
    """The creatures that fight beside the one that is met."""

    others: Annotated[list[CreatureId], Field(min_length=1, max_length=MOST_SLOTS - 1)]
    """Their species. Each has a level in the same range, and the details of its own entry if the table has one."""
    chance: Annotated[Ratio, Field(le=1)] = Fraction(1)
    """How often they come along."""
    format: FormatId | None = None
    """The battle's format when they do."""


class EncounterSlot(Record):
    """One of several ways in which a species appears."""

    levels: Span | None = None
    """A range within the encounter's; by default all of that."""
    weight: Positive = 1
    """How common it is against the table's other slots and encounters."""
    when: StoryCondition | None = None
    """It counts only while this holds, as well as the encounter's own `when`."""


class Encounter(CreatureDetails):
    """How a creature appears in a map's grass."""

    levels: Span
    """Its lowest and highest level."""
    weight: Positive = 1
    """How common it is against the others."""
    when: StoryCondition | None = None
    """It appears only while this holds, such as `night`."""
    group: EncounterGroup | None = None
    """Others that may come along."""
    slots: Annotated[list[EncounterSlot], Field(max_length=100)] = []
    """In place of `weight`, for a species whose levels or share depend on conditions."""


class Map(Record):
    """A place to walk in."""

    name: Name
    """What players see."""
    style: MapStyle = "wild"
    """On `roads` maps only roads and warps can be walked on. In a `cave`, wild creatures appear on any ground.
    Daylight reaches neither a `cave` nor an `indoor` map."""
    legend: Legend = {}
    """The terrain of each character of the grid."""
    grid: SourceText | None = None
    """One character a tile, in rows of equal length."""
    tiled: FilePath | None = None
    """A Tiled file, in place of `legend` and `grid`."""
    stamps: dict[Key, Stamp] = {}
    """Changes to the ground, in order. This is how a patch edits it."""
    props: dict[Key, Prop] = {}
    """Houses and other objects."""
    spots: dict[Key, Position] = {}
    """Named tiles, for warps, scripts and other packs."""
    warps: dict[Key, Warp] = {}
    """Ways out."""
    joins: dict[Key, Join] = {}
    """Maps that the player walks into over an edge, with no fade."""
    fast_travel: bool = False
    """Whether the player can travel from here."""
    landing: Key | None = None
    """The spot where travel to this map arrives, once the player has been here."""
    encounters: dict[CreatureId, Encounter] = {}
    """The creatures that live in its grass."""
    music: TrackId | None = None
    """Its track; by default the game's for maps."""
    weather: AnimationId | None = None
    """Loops over it, as snow or fireflies do. It changes no rule."""
    backdrop: BackdropId | None = None
    """The scenery of its battles; by default the game's."""
    palette: PaletteId | None = None
    """Recolours its terrains and that backdrop."""
    values: MapValues = {}
    """What its [values](values.md) start as."""
    darkness: Darkness = Fraction(0)
    """How dark it is away from lights, up to 100%. From 50% it has no minimap."""
    shade: Colour | None = None
    """The colour of that darkness; by default a third as bright as the theme's ink."""
    states: Annotated[dict[Key, MapState], Field(max_length=MOST_MAP_STATES)] = {}
    """Changes that depend on conditions. Every state that holds counts, and a later one overrides an earlier."""
    may_shut_in: bool = False
    """Whether a change of its ground may leave the player with no way out. Otherwise they are moved to one."""


class MemberLines(Record):
    """What the battle says about one of a trainer's creatures, in place of the general lines."""

    called: AboutCreature | None = None
    """What the other lines call it, in place of "the foe's {creature}"."""
    enter: AboutCreature | None = None
    """When it is sent in."""
    leave: AboutCreature | None = None
    """When it is called back."""
    faint: AboutCreature | None = None
    """When it faints."""


class Member(CreatureSpec):
    """One of a trainer's creatures."""

    level: Level
    """Its level, which the game's margins may lower."""
    lines: MemberLines = MemberLines()
    """Its own lines in battle."""


class Tactic(Record):
    """A choice that a trainer makes whenever it is legal and its condition holds. Give a move, an item or a switch."""

    when: BattleCondition
    """The condition; "the user" is the trainer's creature."""
    move: MoveId | None = None
    """Use this move."""
    transform: Annotated[Id, Ref("transformations")] | None = None
    """Transform together with that move."""
    item: ItemId | None = None
    """Use this item on the creature."""
    switch: CreatureId | None = None
    """Switch to a team member of this species."""


class Trainer(Record):
    """Someone to battle."""

    name: Name
    """What players see."""
    look: LookId | None = None
    """How they look."""
    other_looks: Annotated[list[LookId], Field(max_length=2)] = []
    """If they are several people, those who stand beside the first in battle."""
    picture: Picture | None = None
    """Their whole figure in battle, facing left, in place of their looks'."""
    plural: bool = False
    """Whether the name is of several people, so that battles say "send in" and not "sends in"."""
    rank: Literal["trainer", "leader"] = "trainer"
    """Which level margin applies."""
    ai: AiLevel = "medium"
    """How they choose."""
    double: bool = False
    """Whether both sides send out two creatures."""
    format: FormatId | None = None
    """The format of battles against them."""
    rule: RuleText | None = None
    """Works like an ability on every creature in their battles."""
    prize: Count = 0
    """The money for beating them."""
    team: dict[Key, Member]
    """Their creatures, in order. It may be `{}` if their battles take them `from` a stash."""
    in_order: bool = False
    """Whether each replacement is the first of their reserves, and not the one that their AI would pick."""
    items: dict[ItemId, Positive] = {}
    """Their bag, which tactics and the `boss` AI use."""
    tactics: dict[Key, Tactic] = {}
    """Tried in order before the AI chooses."""
    cues: dict[Key, Cue] = {}
    """[Scripts](bosses.md) that run in the middle of their battles."""
    commander: ScriptId | None = None
    """A script that gives their orders. Where it gives none, their tactics and their AI choose."""
    beaten: list[Line] = []
    """What their NPC says once beaten."""
    music: TrackId | None = None
    """Their battle's track; by default the game's."""
    values: TrainerValues = {}
    """The [values](values.md) that they give."""
