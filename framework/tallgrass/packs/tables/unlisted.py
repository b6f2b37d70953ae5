"""Warns of a table that looks like records, but that its pack does not list."""

from collections.abc import Iterator, Mapping

from tallgrass.model.problems import Place, Problem
from tallgrass.model.registry import Kind
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.read.pack import MANIFEST, Pack
from tallgrass.packs.tables.rows import field_name
from tallgrass.packs.tables.sheets import LOCK_PREFIX, SUFFIXES, Sheet, file_of, read_sheet


def _likeness(sheet: Sheet, kind: Kind) -> tuple[int, bool]:
    shape = record_shape(kind.record)
    fields = {field_name(each.partition(".")[0], shape) for each in sheet.header} & shape.fields.keys()
    return len(fields), kind.noun in sheet.document.name.lower()


def unlisted_tables(pack: Pack, kinds: Mapping[str, Kind]) -> Iterator[Problem]:
    listed = {pack.files.spelling(file_of(each)) for names in pack.manifest.tables.values() for each in names}
    for name in pack.sources(*SUFFIXES):
        if pack.files.spelling(name) in listed or name.rpartition("/")[2].startswith(LOCK_PREFIX):
            continue
        if sheet := read_sheet(pack, name, "", lambda _: None):
            likeness, kind = max(((_likeness(sheet, each), each.name) for each in kinds.values()), key=lambda x: x[0])
            if likeness[0]:
                yield Problem(
                    "unlisted-table",
                    Place(sheet.document.file, sheet.header_row + 1),
                    f"this table looks like {kind}, but is not loaded",
                    f"Add 'tables: {{{kind}: {name}}}' to {MANIFEST}, or list the file under 'ignore'.",
                    "warning",
                )
