"""The player's options, which all games share."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from tallgrass.model.ids import Id
from tallgrass.model.values import StoredValue
from tallgrass.storage.disk import locked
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
    fit_window: bool = False
    """Whether the picture fills the window, rather than being enlarged by a whole number."""
    large_text: bool = False
    always_run: bool = False
    minimap: bool = True
    offer_nicknames: bool = True
    language: str = ""
    """A language code such as `fr`. Empty shows games untranslated."""
    bindings: dict[str, str] = field(default_factory=dict)
    """The button that each key or pad control presses, where that is not the usual one. An empty one presses none.

    A key is named after the one at its position on a US keyboard."""
    bound_by_symbol: bool = False
    """Whether keys, the defaults included, are still named by symbol. The window converts them to positions."""
    values: dict[Id, StoredValue] = field(default_factory=dict)
    """The packs' settings that new games start with. Those of a pack that is away stay here."""


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """Migrates format 1, which bound keys by symbol. A player who had changed none gets the defaults, by position."""
    bindings = data.get("bindings")
    return data | {
        "bound_by_symbol": isinstance(bindings, dict) and any(not each.startswith("pad ") for each in bindings)
    }


SETTINGS = Format("settings file", Settings, [_from_format_1])


def settings_path(home: Path) -> Path:
    return home / "settings.json"


def _merged(stored: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """`stored`, with the changes that lead from `before` to `after`."""
    merged = {key: value for key, value in stored.items() if key in after or key not in before}
    for key, value in after.items():
        if value != before.get(key):
            merged[key] = _merged(stored[key], before[key], value) if isinstance(value, dict) else value
    return merged


class SettingsFile:
    """Stores only what this running copy has changed, so that another copy's changes stay."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._path = settings_path(home)
        self._last = Settings()

    def _stored(self) -> Settings:
        return SETTINGS.read(self._path) if self._path.exists() else Settings()

    def read(self) -> Settings:
        """Raises `UserError`."""
        self._last = self._stored()
        return deepcopy(self._last)

    def write(self, settings: Settings) -> None:
        """Raises `UserError`."""
        with locked(self._home):
            merged = _merged(asdict(self._stored()), asdict(self._last), asdict(settings))
            SETTINGS.write(self._path, Settings(**merged))
        self._last = deepcopy(settings)
