"""A report as one CSV table."""

import csv
from collections.abc import Iterator
from dataclasses import asdict
from io import StringIO

from tallgrass.tools.balance.report import Report
from tallgrass.tools.balance.sections import printable

COLUMNS = (
    "kind", "id", "name", "battles", "wins", "draws", "rate", "low", "high", "outlier", "types", "fully_evolved",
    "rate_against_all", "used", "level", "by", "by_level", "learnt_much_earlier",
)  # fmt: skip


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def _rows(report: Report) -> Iterator[tuple[str, dict[str, object]]]:
    for row in report.creatures:
        yield "creature", asdict(row) | {"types": "/".join(row.types), "rate_against_all": row.against_all.rate}
    yield from (("type", asdict(each)) for each in report.types)
    yield from (("move", asdict(each)) for each in report.moves)
    for pack in report.packs:
        yield "pack", asdict(pack)
        yield from (("pack_creature", asdict(each)) for each in pack.creatures)
    yield from (("outclassed", asdict(each)) for each in report.outclassed)


def csv_of(report: Report) -> str:
    text, outliers = StringIO(), {(each.kind, each.id) for each in report.outliers}
    # Quotes keep a name in one cell even where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for kind, values in _rows(report):
        values |= {"kind": kind, "outlier": (kind, values["id"]) in outliers}
        writer.writerow(_cell(values.get(column)) for column in COLUMNS)
    return text.getvalue()
