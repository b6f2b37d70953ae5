"""Writes a pack as a zip."""

import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath

from tallgrass.model.problems import TextError, UserError
from tallgrass.packs.checks.stale_art import MODEL_VIEWS
from tallgrass.packs.merge.shapes import PLAIN
from tallgrass.packs.read.catalogues import catalogue_files
from tallgrass.packs.read.documents import Entry, read_document
from tallgrass.packs.read.finding import open_pack
from tallgrass.packs.read.pack import MANIFEST, READ_ERRORS, TESTS, File, Pack, PackFiles
from tallgrass.packs.read.zips import MAX_FILES, MAX_UNPACKED_BYTES
from tallgrass.packs.tables.sheets import LOCK_PREFIX, file_of, listed_sheets

_LEFT_OUT = (".zip", ".py", ".pyc", ".whl", "pyproject.toml")
_RECORDS = (".yaml", ".yml", ".json")
_UNIX = 3
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def _texts(entry: Entry, key: str = "") -> Iterator[tuple[str, str]]:
    """Yields (key, string) for every string value under `entry`."""
    if isinstance(entry.value, str):
        yield key, entry.value
    elif isinstance(entry.value, dict):
        for name, each in entry.value.items():
            yield from _texts(each, name)
    elif isinstance(entry.value, list):
        for each in entry.value:
            yield from _texts(each, key)


class _Tracker(PackFiles):
    """Records which files of a pack are opened."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack.files.path)
        self._pack = pack
        self._listed = {unicodedata.normalize("NFC", name) for name in self.names()}
        self.opened: set[str] = set()

    def file(self, name: str) -> File:
        found = super().file(name)
        self.opened.add(self.spelling(name))
        return found

    def follow(self, root: Entry) -> None:
        """Opens the files that records name. A load would miss those under `with:` for a pack that is absent."""
        for key, text in set(_texts(root)):
            path = PurePosixPath(text.removeprefix(f"{self._pack.id}:").replace("\\", "/"))
            with suppress(TextError, OSError):
                if not (path.suffix or len(path.parts) > 1) or not self._find(str(path)):
                    continue
                self.file(str(path))
                views = {f"{str(path).removesuffix(path.suffix)}{view}{path.suffix}" for view in MODEL_VIEWS}
                self.opened |= views & self._listed
                if key.lower() == "tiled":
                    from tallgrass.packs.tiled import read_tiled  # Slow to import: it loads numpy.

                    if tiled := read_tiled(self, str(path), self._pack.id, PLAIN, lambda problem: None):
                        self.follow(tiled.objects)


def _needed(pack: Pack) -> set[str]:
    """The files that the game reads, even those that are ignored, hidden or reached by a link."""
    tracker = _Tracker(pack)
    for name in pack.sources(*_RECORDS):
        document = pack.files.document(pack.id, name, lambda problem: None)
        for root in (read_document(document, lambda problem: None) if document else None) or ():
            tracker.follow(root)
    for table in (each.document for each in listed_sheets(pack)):
        tracker.file(file_of(table.name))
        # A cell may hold several paths, in a list or a mapping.
        words = {*re.split(r"[\t\n]", table.text), *re.split(r'[\t\n\v,\[\]{}"]|: ', table.text)}
        tracker.follow(Entry([Entry(each.strip(), table, 0, 0) for each in words], table, 0, 0))
    return {MANIFEST, *tracker.opened, *(name for name in catalogue_files(pack) if not pack.ignores(name))}


def _needed_by_bed(pack: Pack) -> set[str]:
    """The files that the pack's test bed reads, so that the zip can be tested too, unless `ignore` leaves it out."""
    path = None if pack.ignores(f"{TESTS}/{MANIFEST}") else pack.bed
    bed = open_pack(path, lambda problem: None) if path else None
    return {f"{TESTS}/{name}" for name in _needed(bed)} if bed else set()


def zipped(pack: Pack, skip: Callable[[str], object] | None = None) -> bytes:
    """Zips a pack. Omits ignored and hidden files, zips and Python, unless records name them. Raises `UserError`.

    A file that no record could use, such as a link out of the pack, is an error. If `skip` is given, the file is
    omitted instead and `skip` gets the reason.
    """
    listed = (each for each in pack.files.names() if not (pack.ignores(each) or each.lower().endswith(_LEFT_OUT)))
    listed = (each for each in listed if not each.rpartition("/")[2].startswith(LOCK_PREFIX))
    names = {unicodedata.normalize("NFC", each) for each in (*listed, *_needed(pack), *_needed_by_bed(pack))}
    records, archive, size = set(pack.sources(*_RECORDS, ".story")), BytesIO(), 0
    with zipfile.ZipFile(archive, "w") as members:
        for name in sorted(names, key=lambda name: name.split("/")):
            try:
                name.encode()
                data = pack.files.file(name).read_bytes()
            except (TextError, UnicodeEncodeError, *READ_ERRORS) as error:
                if not skip or name in records or isinstance(error, READ_ERRORS):
                    raise UserError(f"{pack.files.path / name} cannot be zipped: {error}.") from None
                skip(str(error) if isinstance(error, TextError) else f"the name {name!a} is not Unicode")
                continue
            size += len(data)
            if len(names) > MAX_FILES or size > MAX_UNPACKED_BYTES:
                raise UserError(
                    f"{pack.files.path} is too large: a zip may unpack to {MAX_FILES} files and "
                    f"{MAX_UNPACKED_BYTES >> 20} MB. List what players do not need under 'ignore' in {MANIFEST}."
                )
            # With no dates and a fixed creator system, the same files always give the same zip.
            info = zipfile.ZipInfo(name, _NO_DATE)
            info.create_system = _UNIX
            members.writestr(info, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def is_released_zip(data: bytes) -> bool:
    """Whether `data` is an unmodified output of `zipped`. Other programs date the files that they add or change."""
    with suppress(*READ_ERRORS, ValueError), zipfile.ZipFile(BytesIO(data)) as archive:
        undated = all((each.date_time, each.create_system) == (_NO_DATE, _UNIX) for each in archive.infolist())
        return undated and MANIFEST in archive.namelist() and not archive.comment
    return False
