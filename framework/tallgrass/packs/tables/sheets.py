"""Reads a table's file into rows of text, and finds its header."""

import csv
import datetime
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.packs.read.documents import Document, Report
from tallgrass.packs.read.pack import READ_ERRORS, Pack, decode

SUFFIXES = (".csv", ".xlsx")
LOCK_PREFIX = "~$"
"""Excel keeps a file whose name begins so beside a workbook that is open."""
MAX_CELLS = 2_000_000
MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MAX_TITLE_ROWS = 50
ID = "id"
DATE_HINT = "Format the column as text, and type the value again."
FORMULA_ERROR = re.compile(r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:5\d\d")
"""What a spreadsheet writes into a `.csv` for a formula that failed."""


class Fault(NamedTuple):
    """A cell that has no usable value."""

    message: str
    hint: str


Row = list[str | Fault]


@dataclass
class Sheet:
    document: Document
    """Its text has a line for each row."""
    rows: list[Row]
    header_row: int
    """Rows and columns count from 0."""
    decimal_mark: str = ""
    """`.` or `,`, if the file shows which its numbers have."""
    header: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.header = [each.strip() if isinstance(each, str) else "" for each in self.rows[self.header_row]]

    def cell_name(self, place: Place) -> str:
        heading = "".join(self.header[place.column - 1 : place.column]) if place.line > self.header_row + 1 else ""
        return f"row {place.line}, column {column_letters(place.column)}{f' ({heading})' if heading else ''}"


def column_letters(number: int) -> str:
    """`A` for 1, and `AA` for 27."""
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def file_of(name: str) -> str:
    """A table's file, without the `#Sheet` that may follow a workbook's."""
    end = name.lower().find(".xlsx#")
    return name[: end + len(".xlsx")] if end >= 0 else name


def is_table(name: str) -> bool:
    return file_of(name).lower().endswith(SUFFIXES)


def _header_row(rows: Iterable[Row]) -> int | None:
    for number, row in zip(range(MAX_TITLE_ROWS), rows, strict=False):
        if any(isinstance(each, str) and each.strip().lower() == ID for each in row):
            return number
    return None


def _counted(rows: Iterable[Row]) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        if (cells := cells + max(1, len(row))) > MAX_CELLS:
            raise TextError(f"a table may have {MAX_CELLS:,} cells at most", code="limit")
        kept.append(row)
    return kept


def _failed(error: str) -> Fault:
    return Fault(f"this cell shows the error {error}", "Mend its formula.")


def _csv_rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    number = 0
    try:
        for row in csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict):
            yield [_failed(each) if FORMULA_ERROR.fullmatch(each) else each for each in row]
            number += 1
    except csv.Error as error:
        hint = 'Look for a quote that is not closed. Inside quotes, a quote is written twice: "".'
        raise TextError(f"this row is not valid CSV: {error}", number, hint, "syntax") from None


def _read_csv(text: str) -> tuple[list[Row], str]:
    """The separator is the one that makes `id` a cell of its own."""
    for separator, decimal_mark in ((",", "."), (";", ","), ("\t", ""), ("|", "")):
        if _header_row(_csv_rows(text, separator, strict=False)) is not None:
            return _counted(_csv_rows(text, separator, strict=True)), decimal_mark
    return [], ""


def _cell_text(cell: Any, formula: Any) -> str | Fault:
    value = cell.value
    if value is None:
        # A formula whose result is empty text has the type `str`.
        if formula.data_type == "f" and cell.data_type != "str":
            return Fault("this formula has no result", "Open the workbook in a spreadsheet, and save it.")
        return ""
    if cell.data_type == "e":
        return _failed(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        shown = str(value).removesuffix(" 00:00:00")
        return Fault(f"the spreadsheet has turned this cell into a date or a time: {shown}", DATE_HINT)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        is_percent = "%" in cell.number_format
        # Spreadsheets keep 15 digits, and the rest is the noise of binary fractions.
        number = Decimal(f"{value * 100 if is_percent else value:.15g}")
        return f"{number:f}{'%' * is_percent}"
    return decode(str(value).encode())


def _pick_sheet(titles: list[str], wanted: str, kind: str) -> str:
    by_name = {each.strip().lower().replace(" ", "_"): each for each in titles}
    if title := by_name.get((wanted or kind).strip().lower().replace(" ", "_")):
        return title
    if wanted:
        raise TextError(f"there is no sheet '{wanted}'", hint=suggest(wanted, titles), code="bad-file")
    if titles[1:] and kind:
        hint = f"Call one '{kind}', or name it after the file: book.xlsx#{titles[0]}."
        raise TextError(f"several sheets have a column '{ID}': {', '.join(titles)}", hint=hint, code="bad-file")
    return titles[0]


def _read_workbook(data: bytes, wanted: str, kind: str) -> list[Row]:
    from openpyxl import load_workbook  # Slow to import.

    def rows(title: str) -> Iterator[Row]:
        sheets: list[Any] = [book[title] for book in books]
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs state a wrong size.
        return (list(map(_cell_text, *pair)) for pair in zip(*sheets, strict=True))

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TextError(f"a workbook may unpack to {MAX_UNPACKED_BYTES >> 20} MB at most", code="limit")
        with warnings.catch_warnings(action="ignore"):
            # One reading gives results, and the other shows which cells are formulas.
            books = [load_workbook(BytesIO(data), read_only=True, data_only=each) for each in (True, False)]
            titles = [each.title for each in books[0].worksheets]
            titles = titles if wanted else [each for each in titles if _header_row(rows(each)) is not None]
            return _counted(rows(_pick_sheet(titles, wanted, kind))) if titles else []
    except TextError:
        raise
    except Exception:  # openpyxl raises whatever its parts do on a damaged file.
        hint = "Open it in a spreadsheet, and save it as .xlsx with no password."
        raise TextError("this file is not a workbook that can be read", hint=hint, code="bad-file") from None


def read_sheet(pack: Pack, name: str, kind: str, report: Report) -> Sheet | None:
    """`kind` picks among a workbook's sheets, unless `name` does. With neither, the first that has ids is read."""
    file, label = file_of(name), str(pack.files.path / name)
    try:
        if file.lower().endswith(".xlsx"):
            rows, mark = _read_workbook(pack.files.file(file).read_bytes(), name[len(file) + 1 :], kind), "."
        elif document := pack.files.document(pack.id, name, _advising(report)):
            rows, mark = _read_csv(document.text)
        else:
            return None
        if (header := _header_row(rows)) is None:
            hint = f"One of the first {MAX_TITLE_ROWS} rows must name the columns, such as: id, name, stats.hp"
            raise TextError(f"this table has no column '{ID}'", hint=hint, code="missing-key")
    except TextError as error:
        report(Problem(error.code, Place(label, error.offset + 1), error.message, error.hint))
        return None
    except READ_ERRORS as error:
        report(Problem("bad-file", Place(label), f"this file cannot be read: {error}"))
        return None
    text = "\n".join("\t".join(str(each).replace("\n", "\v") for each in row) for row in rows)
    return Sheet(Document(pack.id, name, label, text, is_table=True), rows, header, mark)


def listed_sheets(pack: Pack) -> list[Sheet]:
    """Those of a pack's tables that can be read."""
    listed = ((kind.lower(), name) for kind, names in pack.manifest.tables.items() for name in names)
    return list(filter(None, (read_sheet(pack, name, kind, lambda _: None) for kind, name in listed)))


def _advising(report: Report) -> Callable[[Problem], None]:
    def advise(problem: Problem) -> None:
        hint = "Save it as 'CSV UTF-8', or as .xlsx." if problem.code == "encoding" else problem.hint
        report(Problem(problem.code, problem.place, problem.message, hint))

    return advise
