"""The parts of RPG Maker XP's classes that an import uses. Fields have its names and its defaults."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from tallgrass.model.places import Facing

DIRECTIONS: dict[int, Facing] = {2: "down", 4: "left", 6: "right", 8: "up"}


@dataclass(frozen=True, eq=False)
class Table:
    cells: NDArray[np.int16]
    """Indexed by z, y, x."""


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True, defer_build=True)


class AudioFile(Data):
    name: str = ""
    volume: int = 100
    pitch: int = 100


class Command(Data):
    """Of an event or of a move route."""

    code: int = 0
    indent: int = 0
    parameters: list[Any] = []
    """Numbers, text, lists, `AudioFile`, `MoveRoute` and `Command`. A tone or a colour is a tuple of four floats."""


class MoveRoute(Data):
    repeat: bool = True
    skippable: bool = False
    commands: list[Command] = Field(default=[], alias="list")


class Condition(Data):
    switch1_valid: bool = False
    switch2_valid: bool = False
    variable_valid: bool = False
    self_switch_valid: bool = False
    switch1_id: int = 1
    switch2_id: int = 1
    variable_id: int = 1
    variable_value: int = 0
    self_switch_ch: str = "A"


class Graphic(Data):
    tile_id: int = 0
    character_name: str = ""
    character_hue: int = 0
    direction: Literal[2, 4, 6, 8] = 2
    pattern: int = 0
    opacity: int = 255
    blend_type: int = 0


class Page(Data):
    condition: Condition = Field(default_factory=Condition)
    graphic: Graphic = Field(default_factory=Graphic)
    move_type: int = 0
    """Fixed, random, towards the player, or along `move_route`."""
    move_speed: int = 3
    move_frequency: int = 3
    move_route: MoveRoute = Field(default_factory=MoveRoute)
    walk_anime: bool = True
    step_anime: bool = False
    direction_fix: bool = False
    through: bool = False
    always_on_top: bool = False
    trigger: int = 0
    """The action button, the player's touch, the event's touch, autorun, or parallel."""
    commands: list[Command] = Field(default=[], alias="list")


class Event(Data):
    id: int
    name: str = ""
    x: int
    y: int
    pages: list[Page]


class Map(Data):
    tileset_id: int = 1
    width: Annotated[int, Field(ge=1)]
    height: Annotated[int, Field(ge=1)]
    autoplay_bgm: bool = False
    bgm: AudioFile = Field(default_factory=AudioFile)
    autoplay_bgs: bool = False
    bgs: AudioFile = Field(default_factory=AudioFile)
    data: Table
    """Tile ids, in three layers."""
    events: dict[int, Event] = {}


class MapInfo(Data):
    name: str = ""
    parent_id: int = 0
    order: int = 0


class Tileset(Data):
    id: int
    name: str = ""
    tileset_name: str = ""
    autotile_names: list[str] = []
    panorama_name: str = ""
    fog_name: str = ""
    passages: Table
    priorities: Table
    terrain_tags: Table


class CommonEvent(Data):
    id: int
    name: str = ""
    trigger: int = 0
    """None, autorun, or parallel."""
    switch_id: int = 1
    commands: list[Command] = Field(default=[], alias="list")


class System(Data):
    switches: list[str | None] = []
    """Names, by number."""
    variables: list[str | None] = []
    start_map_id: int = 1
    start_x: int = 0
    start_y: int = 0
    title_name: str = ""
    title_bgm: AudioFile = Field(default_factory=AudioFile)
