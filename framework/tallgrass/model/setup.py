"""Records about a pack or a game as a whole."""

from typing import Annotated, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field

from tallgrass.model.creatures import AbilityId, CreatureId, Level
from tallgrass.model.fields import USUAL_TILE, Colour, Count, Key, Label, Name, Picture, Prose, Record, Ref, Says
from tallgrass.model.ids import NAME, Id, is_reserved
from tallgrass.model.media.animations import AnimationId, AnimationRole
from tallgrass.model.media.art import TileSize
from tallgrass.model.places import BackdropId, LookId, MapId, ScriptId, TerrainId, TrackId
from tallgrass.model.values import ValueId

FRAMEWORK_VERSION = "0.1.0"
PACK_FORMAT = 1
Hour = Annotated[int, Field(ge=0, le=23)]
MenuEntry = Literal["party", "bag", "index", "notebook", "travel"]
FrameId = Annotated[Id, Ref("frames")]


def _pack_id(text: str) -> str:
    if not NAME.fullmatch(text):
        raise ValueError("an id has only letters, digits and underscores, as in my_pack")
    if is_reserved(text):
        raise ValueError(f"Windows allows no file or folder called '{text}', so choose another id")
    return text


def _version(text: str) -> str:
    try:
        Version(text)
    except InvalidVersion:
        raise ValueError("expected a version such as 1.0.0") from None
    return text


def _version_range(text: str) -> str:
    try:
        SpecifierSet("" if text == "*" else text)
    except InvalidSpecifier:
        raise ValueError('expected a range of versions, such as ">=1.0", ">=1.0,<2" or "*"') from None
    return "" if text == "*" else text


VersionRange = Annotated[str, AfterValidator(_version_range)]


Renamable = Literal[
    "creatures",
    "moves",
    "items",
    "abilities",
    "statuses",
    "maps",
    "prefabs",
    "trainers",
    "badges",
    "flags",
    "values",
    "attributes",
    "dormancies",
    "stashes",
]


class Manifest(Record):
    """`pack.yaml`."""

    id: Annotated[str, AfterValidator(_pack_id)]
    """The name that its records belong to."""
    name: str
    """What players see."""
    version: Annotated[str, AfterValidator(_version)]
    """Its version."""
    description: str = ""
    """What it adds."""
    format: Annotated[int, Field(ge=1)] = 1
    """The version of the pack format."""
    kind: Literal["mod", "game", "library"] = "mod"
    """A `library` holds art, fonts and sounds that games share."""
    gives_way: bool = False
    """Whether a name that it shares with any other pack means the other's, so that it can gain ids safely."""
    art_tile_size: TileSize | None = None
    """The tiles that its map art is drawn for. By default those of the game that it is or builds on, or else 16."""
    framework: VersionRange = ""
    """The versions of Tallgrass that it works with."""
    requires: dict[str, VersionRange] = {}
    """The packs that it builds on, with their versions."""
    optional: dict[str, VersionRange] = {}
    """Packs that it builds on if they are loaded. What needs one goes under `with:`."""
    conflicts: dict[str, VersionRange] = {}
    """Packs that it cannot be loaded with."""
    plugins: list[Label] = []
    """The installed Python plugins that it needs."""
    renames: dict[Renamable, dict[Label, Label]] = {}
    """For each kind, this pack's old ids and what they are now called. Old saves follow."""
    tables: dict[Label, list[Label]] = {}
    """For each kind, the `.csv` or `.xlsx` files that hold its records. `book.xlsx#Moves` names a sheet."""
    ignore: list[Label] = []
    """Patterns of files that are not records, such as `notes/*`. `pack` leaves them out, unless a record names one."""


class Message(Record):
    """A line of the interface."""

    text: Annotated[str, Says(None)]
    """The wording. A patch may use only the placeholders of the original."""


class Theme(Record):
    """How a game's screens look."""

    font: Annotated[Id, Ref("fonts")]
    """For all text."""
    panel: FrameId
    """The box behind text."""
    button: FrameId
    """A light box, which the game tints."""
    dark: FrameId
    """The box behind light text."""
    ink: Colour = (56, 40, 76)
    """Text, and the edges of bars."""
    paper: Colour = (255, 246, 228)
    """Text on dark boxes."""
    muted: Colour = (100, 84, 116)
    """Text that matters less."""
    accent: Colour = (255, 216, 112)
    """What is selected."""
    background: Colour = (80, 68, 112)
    """Behind menus."""
    title: Picture | None = None
    """Fills the title screen. Without it, the game's name is written there."""
    name_on_title: bool = False
    """Whether the name is written over that picture too."""
    alert: Picture | None = None
    """Shown over someone who has noticed the player, in place of the `alert` emote."""
    shadow: Picture | None = None
    """Drawn under people and creatures on the map."""
    stand_in: Picture | None = None
    """Shown for a creature with no art."""
    creature_zoom: Annotated[int, Field(ge=1, le=8)] = 1
    """How many times a creature's picture of up to 96 pixels is enlarged, on screens that have room for that."""
    pickup: TerrainId | None = None
    """How an item on the ground looks."""
    backdrop: BackdropId | None = None
    """The scenery of battles on maps that name none."""


class IntroPage(Record):
    """One page of the introduction."""

    text: Prose
    """What it says."""
    picture: Picture | None = None
    """Fills the screen."""
    creatures: list[CreatureId] = []
    """Shown in a row."""


class Clock(Record):
    """Day and night."""

    day_minutes: Annotated[int, Field(ge=1, le=1440)] = 24
    """How long a whole day takes to play."""
    start: Hour = 8
    """The hour at which a new game begins."""
    dusk: Hour = 20
    """When night begins."""
    dawn: Hour = 6
    """When it ends."""
    night_light: Colour = (8, 16, 112)
    """The colour that night lays over the map."""


class Start(Record):
    """How a new game begins."""

    map: MapId
    """The first map."""
    spot: Key
    """Where the player stands, and wakes until they have met a healer."""
    look: LookId
    """How the player looks, unless they choose another."""
    looks: Annotated[list[LookId], Field(max_length=100)] = []
    """Those that the name screen offers besides `look`."""
    name: Name
    """The name that the name screen offers."""
    setting: ValueId | None = None
    """A setting that the name screen offers too, such as a difficulty."""
    money: Count = 0
    """What the player has."""
    intro: dict[Key, IntroPage] = {}
    """Shown before the player is asked for a name."""
    script: ScriptId | None = None
    """Runs once the player has a name."""
    loan: CreatureId | None = None
    """Lent to a player whose whole party came from a pack that is gone; by default the first creature."""


class Matches(Record):
    """The teams that a game with no `start` allows."""

    level: Level | None = None
    """That of a new team member; by default the rules' `simulation_level`."""
    max_level: Level | None = None
    """The highest; by default the rules' own."""
    team_size: Annotated[int, Field(ge=1, le=24)] | None = None
    """The most members; by default the rules' `party_size`."""
    species_clause: bool = True
    """Whether the members must be of different species."""
    item_clause: bool = False
    """Whether they must hold different items."""
    open_abilities: list[AbilityId] = []
    """Those that any species may have in place of its own."""


MusicRole = Literal["title", "map", "wild_battle", "trainer_battle", "victory", "credits"]
SoundRole = Literal[
    "cursor", "confirm", "cancel", "refuse", "bump", "door", "alert", "encounter", "send_out", "hit", "hit_strong",
    "hit_weak", "faint", "raise", "lower", "status", "heal", "throw", "shake", "caught", "escape", "level_up",
    "evolve", "item", "save", "step", "jump", "miss", "guard", "badge", "push",
]  # fmt: skip


def _one_word(text: str) -> str:
    if not text.isalpha():
        raise ValueError(f"'{text}' is not one word of letters alone")
    return text


OneWord = Annotated[str, Field(max_length=200), AfterValidator(_one_word)]


class GameSetup(Record):
    """What makes a set of rules a game to play."""

    title: Name
    """The window's title."""
    tagline: Prose = ""
    """A line on the title screen."""
    resolution: tuple[Annotated[int, Field(ge=384, le=1920)], Annotated[int, Field(ge=216, le=1080)]] = (384, 216)
    """The logical width and height, which the window scales by whole numbers."""
    tile_size: TileSize = USUAL_TILE
    """The side of a map tile, in pixels."""
    theme: Theme
    """How its screens look."""
    start: Start | None = None
    """How a new game begins. Without this there is no overworld: players build teams and play matches."""
    matches: Matches = Matches()
    """The teams that those matches allow."""
    damage_ranges: bool = False
    """Whether battles show what each move would do, and the foe's health in numbers."""
    synonyms: dict[OneWord, list[OneWord]] = {}
    """The game's own words for those of effect text, as in `{creature: [mon], creatures: [mons]}`."""
    clock: Clock | None = None
    """Without one, it is always day."""
    menu: list[MenuEntry] = ["party", "bag", "index", "notebook", "travel"]
    """The screens that the pause menu offers, where they have something to show."""
    credits: dict[Name, list[Name]] = {}
    """Headings, and the lines under each."""
    music: dict[MusicRole, TrackId] = {}
    """The track of each occasion."""
    sounds: dict[SoundRole, Annotated[Id, Ref("sounds")]] = {}
    """The sound of each event. Those left out are silent."""
    animations: dict[AnimationRole, AnimationId] = {}
    """The animation of each event. `move` is for moves that have no other."""
