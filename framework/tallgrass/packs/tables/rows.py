"""Turns a sheet's rows into entries, as if they had been written in YAML."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tallgrass.model.ids import respelled
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.packs.merge.combine import LIKE
from tallgrass.packs.merge.qualify import LIST_OPERATORS, OPERATORS
from tallgrass.packs.merge.shapes import PLAIN, Shape
from tallgrass.packs.read.documents import MAX_DEPTH, MAX_VALUES, Allowance, Entry, Report
from tallgrass.packs.tables.cells import cell_value
from tallgrass.packs.tables.sheets import ID, Fault, Row, Sheet, column_letters

COMMENT = "#"
_NOTES = ("note", "notes", "comment", "comments", "remarks", "todo")


class Column(NamedTuple):
    number: int
    keys: tuple[str, ...]
    shape: Shape


class TableRow(NamedTuple):
    name: str
    entry: Entry
    is_patch: bool


def field_name(heading: str, shape: Shape) -> str:
    """`Catch Rate` is `catch_rate`."""
    return respelled("_".join(heading.replace("-", " ").split()), shape.fields)


def _column(index: int, heading: str, shape: Shape) -> Column:
    """Raises `TextError`."""
    keys: list[str] = []
    for written in (each.strip() for each in heading.split(".")):
        key = field_name(written, shape) if shape.form == "record" else re.sub(r"^0+(?=[0-9]+$)", "", written)
        operators = (*OPERATORS, *LIST_OPERATORS * (shape.form == "list"), *[LIKE] * (not keys))
        if key not in shape.fields and key.lower() in operators:
            key = key.lower()
            shape = shape if key in ("replace", *LIST_OPERATORS) else PLAIN
        elif key in shape.fields or (key and shape.form == "mapping") or (key and shape.loaded and keys[1:]):
            shape = shape.child(key)
        elif shape.form == "record":
            homes = [f"'{name}.{key.lower()}'" for name, each in shape.fields.items() if key.lower() in each.fields]
            hint = f"Did you mean {homes[0]}?" if homes else suggest(key, shape.fields, most=30)
            hint += f" Begin a heading with {COMMENT} to have its column left out."
            raise TextError(f"unknown field '{written}'", hint=hint, code="unknown-key")
        else:
            hint = "Write all of it in one cell."
            raise TextError(f"'{'.'.join(keys)}' has no part '{written}'", hint=hint, code="unknown-key")
        keys.append(key)
    if len(keys) > MAX_DEPTH:
        raise TextError(f"values may nest {MAX_DEPTH} deep at most", code="limit")
    return Column(index, tuple(keys), shape)


class RowReader:
    def __init__(self, sheet: Sheet, shape: Shape, report: Report, allowance: Allowance) -> None:
        self._sheet, self._report, self._allowance = sheet, report, allowance
        self._columns: list[Column] = []
        self._id = [each.lower() for each in sheet.header].index(ID)
        self._comments = {
            index
            for index, each in enumerate(sheet.header)
            if each.startswith(COMMENT) or (each.lower() in _NOTES and each.lower() not in shape.fields)
        }
        self.is_whole = True
        """Whether every column was understood."""
        first: dict[str, int] = {ID: self._id}
        for index, heading in enumerate(sheet.header):
            if not heading or index in self._comments or index == self._id:
                continue
            try:
                column = _column(index, heading, shape) if heading.lower() != ID else Column(index, (ID,), PLAIN)
                if (other := first.setdefault(".".join(column.keys).lower(), index)) != index:
                    hint = f"It first stands in column {column_letters(other + 1)}."
                    raise TextError(f"the heading '{heading}' is written twice", hint=hint, code="duplicate")
                self._columns.append(column)
            except TextError as error:
                self.is_whole = False
                self._fault(sheet.header_row, index, error)

    def _fault(self, row: int, column: int, error: TextError) -> None:
        place = Place(self._sheet.document.file, row + 1, column + 1)
        self._report(Problem(error.code, place, error.message, error.hint))

    def _entry(self, value: Any, row: int, column: int, key: Entry | None = None) -> Entry:
        self._allowance.values -= 1
        if isinstance(value, dict):
            value = {
                name: self._entry(each, row, column, self._entry(name, row, column)) for name, each in value.items()
            }
        elif isinstance(value, list):
            value = [self._entry(each, row, column) for each in value]
        return Entry(value, self._sheet.document, row, column, key)

    def _put(self, record: Entry, column: Column, value: Any, is_patch: bool) -> None:
        """Raises `TextError`."""
        table, row = record.value, record.line
        for key in column.keys[:-1]:
            holder = table.setdefault(key, self._entry({}, row, column.number, self._entry(key, row, column.number)))
            if not isinstance(table := holder.value, dict) or "replace" in table:
                raise TextError(f"another column of this row has all of '{key}'", code="duplicate")
        if (key := column.keys[-1]) in table:
            raise TextError(f"another column of this row has part of '{key}'", code="duplicate")
        # What is wrong with a key, such as an unknown stat, is wrong in the header, and so is told once.
        key_row = self._sheet.header_row if isinstance(value, str) else row
        # A cell shows the whole of a mapping, so what is taken out of it must go.
        if is_patch and isinstance(value, dict) and key != "replace" and not {*OPERATORS, *LIST_OPERATORS} & {*value}:
            value = {"replace": value}
        table[key] = self._entry(value, row, column.number, self._entry(key, key_row, column.number))

    def _record(self, number: int, row: Row, name: str, is_patch: bool) -> Entry:
        record = self._entry({}, number, self._id, self._entry(name, number, self._id))
        cells = [(each, row[each.number]) for each in self._columns if each.number < len(row) and row[each.number]]
        is_patch |= any(column.keys == (LIKE,) and str(cell).strip() for column, cell in cells)
        is_whole = self.is_whole
        for column, cell in cells:
            try:
                if isinstance(cell, Fault):
                    raise TextError(cell.message, hint=cell.hint, code="bad-value")
                # A column of tick boxes says `FALSE` in every row that stays.
                if column.keys[-1] == "delete" and cell.strip().lower() in ("false", "no", "0"):
                    continue
                if (value := cell_value(cell, column.shape, self._sheet.decimal_mark)) is not None:
                    self._put(record, column, value, is_patch)
            except TextError as error:
                is_whole = False
                self._fault(number, column.number, error)
        # Otherwise a field would also be reported as missing.
        return record if is_whole else record.guessed()

    def rows(self, is_patch: Callable[[str], bool]) -> Iterator[TableRow]:
        """`is_patch` says whether an id is another pack's."""
        sheet, unheaded = self._sheet, set[int]()
        headings = [each.lower() for each in sheet.header]
        width, is_csv = len(headings), sheet.document.name.lower().endswith(".csv")
        # Unless every row ends with a separator, a cell too many means that an unquoted one has shifted the rest.
        is_ruled = is_csv and any(1 < len(each) <= width for each in sheet.rows[sheet.header_row + 1 :])
        for number, row in enumerate(sheet.rows[sheet.header_row + 1 :], sheet.header_row + 1):
            texts = [str(each).strip() for each in row]
            filled = [at for at, each in enumerate(texts) if each and at not in self._comments]
            name = "".join(texts[self._id : self._id + 1])
            repeats_header = all([texts[at].lower()] == headings[at : at + 1] for at in filled)
            if repeats_header or name.startswith(COMMENT) or texts[filled[0]].startswith(f"{COMMENT} "):
                continue
            for index in sorted({at for at in filled if not "".join(headings[at : at + 1])} - unheaded):
                unheaded.add(index)
                hint = "Give it one. In a .csv, a cell that contains the separator needs double quotes."
                self._fault(number, index, TextError("this column has no heading", hint=hint, code="missing-key"))
            if is_ruled and filled[-1] == width - 1 < len(row) - 1:
                hint = "A cell that contains the separator needs double quotes."
                self._fault(number, width, TextError("this row has more cells than the header", 0, hint, "syntax"))
            if name and isinstance(fault := row[self._id], Fault):
                self._fault(number, self._id, TextError(fault.message, hint=fault.hint, code="bad-value"))
            elif name.lower() == ID:
                hint = "A table has one header. Put the rows below it in a sheet or a file of their own."
                self._fault(number, self._id, TextError("this header differs from the first", 0, hint, "duplicate"))
                return
            elif not name:
                hint = f"Give it one, or begin the row with '{COMMENT} ' if it is a note."
                self._fault(number, self._id, TextError("this row has no id", hint=hint, code="missing-key"))
            else:
                patches = is_patch(name)
                yield TableRow(name, self._record(number, row, name, patches), patches)
            if self._allowance.values < 0:
                self._fault(
                    number, 0, TextError(f"a pack may have {MAX_VALUES:,} keys and values at most", code="limit")
                )
                return
