"""The player's options, which all games share."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tallgrass.storage.files import Format

Speed = Annotated[int, Field(ge=1, le=3)]
Volume = Annotated[int, Field(ge=0, le=10)]


@dataclass
class Settings:
    text_speed: Speed = 2
    battle_speed: Speed = 1
    reduced_motion: bool = False
    music_volume: Volume = 7
    effects_volume: Volume = 8
    fullscreen: bool = False
    minimap: bool = True
    language: str = ""
    """A code such as `fr`. Without one, games are as they were written."""
    bindings: dict[str, str] = field(default_factory=dict)
    """The button that each key or pad control presses, where that is not the usual one. An empty one presses none."""


SETTINGS = Format("settings file", Settings)


def settings_path(home: Path) -> Path:
    return home / "settings.json"
