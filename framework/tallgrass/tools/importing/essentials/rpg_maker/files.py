"""The files of a project's Data folder, each read once."""

from functools import cached_property
from typing import TypeVar

from pydantic import TypeAdapter

from tallgrass.tools.importing.essentials.project import Project
from tallgrass.tools.importing.essentials.rpg_maker.data import CommonEvent, Map, MapInfo, System, Tileset
from tallgrass.tools.importing.essentials.rpg_maker.marshal import DAMAGED, decode
from tallgrass.tools.importing.notes import Broken, Note, Source

T = TypeVar("T")
SYSTEM, TILESETS, COMMON_EVENTS = "Data/System.rxdata", "Data/Tilesets.rxdata", "Data/CommonEvents.rxdata"
MAP_INFOS = "Data/MapInfos.rxdata"


def map_file(number: int) -> str:
    return f"Data/Map{number:03}.rxdata"


class DataFiles:
    """A file that is damaged adds to `notes`, and then counts as empty."""

    def __init__(self, project: Project, notes: list[Note]) -> None:
        self._project, self._notes = project, notes

    def _read(self, name: str, shape: TypeAdapter[T]) -> T | None:
        try:
            return decode(name, self._project.read(name), shape)
        except Broken as error:
            self._notes.append(error.note)
            return None

    @cached_property
    def infos(self) -> dict[int, MapInfo]:
        """Empty for a project with no maps."""
        if not self._project.find(MAP_INFOS):
            return {}
        return dict(sorted((self._read(MAP_INFOS, TypeAdapter(dict[int, MapInfo])) or {}).items()))

    @cached_property
    def maps(self) -> dict[int, Map]:
        """Those that can be read, by number."""
        maps, shape = {}, TypeAdapter(Map)
        for number in self.infos:
            if not (found := self._read(map_file(number), shape)):
                continue
            if found.data.cells.shape == (3, found.height, found.width):
                maps[number] = found
            else:
                self._notes.append(Broken(Source(map_file(number)), DAMAGED, "its tiles do not fill it").note)
        return maps

    @cached_property
    def tilesets(self) -> dict[int, Tileset]:
        found = self._read(TILESETS, TypeAdapter(list[Tileset | None])) or []
        return {number: each for number, each in enumerate(found) if each}

    @cached_property
    def common_events(self) -> dict[int, CommonEvent]:
        found = self._read(COMMON_EVENTS, TypeAdapter(list[CommonEvent | None])) or []
        return {number: each for number, each in enumerate(found) if each}

    @cached_property
    def system(self) -> System:
        return self._read(SYSTEM, TypeAdapter(System)) or System()
