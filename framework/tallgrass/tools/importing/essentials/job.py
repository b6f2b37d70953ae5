"""What the stages of one import share."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from tallgrass.tools.importing.draft import Draft, DraftRecord
from tallgrass.tools.importing.essentials.pbs import Line, Section, as_id, decoded
from tallgrass.tools.importing.essentials.project import Project
from tallgrass.tools.importing.essentials.rpg_maker.files import DataFiles
from tallgrass.tools.importing.essentials.versions import OLD_NAMES, has_headings, modern_sections
from tallgrass.tools.importing.notes import Broken, Loss, Source

PBS_NAMES = (
    "abilities", "battle_facility_lists", "berry_plants", "dungeon_parameters", "dungeon_tilesets", "encounters",
    "items", "map_connections", "map_metadata", "metadata", "moves", "phone", "pokemon", "pokemon_forms",
    "pokemon_metrics", "regional_dexes", "ribbons", "shadow_pokemon", "town_map", "trainer_types",
    "trainers", "types",
)  # fmt: skip
"""A file whose name is one of these and a suffix, such as `moves_extra.txt`, adds to it in version 21.
The longest name wins."""


_RECORD_FILES = ("abilities", "items", "moves", "pokemon", "trainer_types", "types")
# Version 19 keeps some sections in these other files.
_SHARED_FILES = {"map_metadata": ("metadata",), "pokemon_metrics": ("pokemon", "pokemon_forms")}


def _base_name(name: str, version: int) -> str | None:
    stem = PurePosixPath(name).stem.lower()
    if version < 21:
        return OLD_NAMES.get(stem, stem)
    return max((each for each in PBS_NAMES if stem == each or stem.startswith(f"{each}_")), key=len, default=None)


@dataclass
class Job:
    project: Project
    draft: Draft
    progress: Callable[[str], None]
    behaviours: tuple[Path, ...] = ()
    """The maker's own tables of behaviour, which add to ours."""
    _sections: dict[str, list[Section]] = field(default_factory=dict)
    _files_read: set[str] = field(default_factory=set)
    _bases_read: set[str] = field(default_factory=set)

    @cached_property
    def data(self) -> DataFiles:
        """RPG Maker's own files: maps, tilesets, common events and the system's settings."""
        return DataFiles(self.project, self.draft.notes)

    @property
    def _pbs_files(self) -> list[str]:
        return sorted((each for each in self.project.names("PBS") if each.lower().endswith(".txt")), key=str.lower)

    def _peek(self, name: str) -> str:
        try:
            return decoded(name, self.project.read(name))[0]
        except Broken:
            return ""

    @cached_property
    def version(self) -> int:
        """19, 20 or 21, going by the PBS files. What could be either of the last two counts as 21."""
        moves = self._peek("PBS/moves.txt")
        if not has_headings(moves) and re.search(r"^[ \t]*[0-9]+[ \t]*,", moves, re.MULTILINE):
            return 19
        return 20 if "[<Generics>]" in self._peek("PBS/phone.txt") else 21

    def _read(self, base: str) -> None:
        for name in self._pbs_files:
            if name in self._files_read or _base_name(name, self.version) != base:
                continue
            self._files_read.add(name)
            try:
                text, notes = decoded(name, self.project.read(name))
            except Broken as error:
                text, notes = "", [error.note]
            self.draft.notes += notes
            found = modern_sections(base, name, text, self.version, lambda error: self.draft.notes.append(error.note))
            for home, section in found:
                if home in _RECORD_FILES and (renamed := as_id(section.name)) != section.id:
                    detail = f"{section.name} is {renamed}"
                    self.draft.note(Loss.APPROXIMATED, section.source, "an id had to change", detail)
                    section.name = renamed
                self._sections.setdefault(home, []).append(section)

    def sections(self, base: str) -> list[Section]:
        """Those of one of `PBS_NAMES`, from all of its files, in the shape that they have in version 21."""
        if base not in self._bases_read:
            self._bases_read.add(base)
            for each in (*_SHARED_FILES.get(base, ()), base):
                self._read(each)
        return self._sections.setdefault(base, [])

    def convert(self, base: str, kind: str, file: str, make: Callable[[Section], DraftRecord]) -> None:
        """Makes a record of each section. A mistake costs that record, and a line that `make` ignores is reported."""
        for section in self.sections(base):
            with self.draft.attempt(kind, section.id, file):
                if stray := next((each for each in section.lines if not (each.key and section.name)), None):
                    raise Broken(stray.source, "expected a line like Key = value, under a [SECTION]", stray.value)
                self.note_unasked(section, make(section))

    def note_unasked(self, section: Section, record: DraftRecord | None) -> None:
        for line in section.unasked():
            self.draft.note(Loss.DROPPED, line.source, f"nothing corresponds to {line.key}", line.value, record)

    def known(self, kind: str, names: list[str], line: Line, record: DraftRecord) -> Iterator[str]:
        """Those of `names` that were imported. Each of the others gets a note."""
        for name in names:
            if name in self.draft.records[kind]:
                yield name
            else:
                self.draft.note(Loss.DROPPED, line.source, f"{line.key} names something that is missing", name, record)

    def note_unread_files(self) -> None:
        for name in (each for each in self._pbs_files if each not in self._files_read):
            self.draft.note(Loss.DROPPED, Source(name), "nothing corresponds to this file")
        for name in self.project.names("Plugins"):
            self.draft.note(Loss.DROPPED, Source(name), "a plugin is Ruby, so what it adds or changes is left out")
        for name in self.project.hidden:
            self.draft.note(Loss.DROPPED, Source(name), "another file has this name in another letter case")

    def note_missing_files(self) -> None:
        """Called first, so that the report has the cause ahead of all that follows from it."""
        for base in (each for each in _RECORD_FILES if not self.sections(each)):
            self.draft.note(Loss.BROKEN, Source(f"PBS/{base}.txt"), "a file is missing or has no records")
