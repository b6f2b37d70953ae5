"""Writes merged records as a table that loads again unchanged."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import BytesIO, StringIO
from typing import Any

import yaml

from tallgrass.model.fields import Asset, Owned, Ref
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.problems import TextError, UserError
from tallgrass.packs.content import Content
from tallgrass.packs.merge.qualify import OPERATORS
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tables.cells import GUARD, cell_value, needs_guard
from tallgrass.packs.tables.sheets import ID, column_letters

MAX_CELL = 32_767
"""The most characters that a spreadsheet keeps in a cell."""
MOST_KEYS = 8
"""A mapping whose records have more keys than this between them takes one column, not one for each key."""
Keys = tuple[str, ...]


def _name(content: Content, name: str, shape: Shape, pack: str) -> str:
    """The shortest spelling that means the same in the record's own pack, and in any that builds on it."""
    if shape.mark(Owned):
        return name.removeprefix(f"{pack}:")
    if ref := shape.mark(Ref):
        with suppress(TextError):
            return bare(name) if content.scope.record(pack, ref.kind, bare(name)) == name else name
    return name


def _data(content: Content, entry: Entry, shape: Shape, pack: str) -> Any:
    """What the packs wrote, as plain data."""
    value, shapes = entry.value, content.scope.value_shapes
    if isinstance(value, dict):
        return {
            _name(content, key, shape.key or PLAIN, pack): _data(content, each, shape.child(key, shapes), pack)
            for key, each in value.items()
            if each.value is not None or shape.form != "record"
        }
    if isinstance(value, list):
        return [_data(content, each, shape.item or PLAIN, pack) for each in value]
    if value and shape.loaded and issubclass(shape.loaded, Asset) and ":" not in value:
        return f"{entry.document.pack}:{value}"
    return value and _name(content, value.rstrip("\n"), shape, pack)


def _typed(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_typed(each)}" for key, each in value.items())
    return ", ".join(map(_typed, value)) if isinstance(value, list) else str(value)


class _PlainDumper(yaml.SafeDumper):
    """Packs read every scalar as text, so only what would be read as nothing needs quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [each for each in resolvers if each[0].endswith(":null")]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


def _spellings(value: Any) -> Iterator[str]:
    yield _typed(value)
    if isinstance(value, list):
        yield "\n".join(map(str, value))
    for style in (None, '"'):
        text = yaml.dump(
            value, Dumper=_PlainDumper, default_flow_style=True, default_style=style, sort_keys=False,
            allow_unicode=True, width=MAX_CELL,
        )  # fmt: skip
        yield text.strip()


def _cell(value: Any, shape: Shape) -> str:
    """The easiest text to type that is read back as this value."""
    if isinstance(value, str):
        return GUARD * needs_guard(value) + value
    for text in _spellings(value):
        with suppress(TextError):
            if cell_value(text := GUARD * needs_guard(text) + text, shape) == value:
                break
    return text


def _keys_to_spread(values: Sequence[Any], shape: Shape) -> list[str]:
    """The keys that get a column each. None do, unless that keeps every record as it is."""
    if shape.form not in ("record", "mapping") or not all(isinstance(each, dict) and each for each in values):
        return []
    keys = list(dict.fromkeys(key for each in values for key in each))
    if shape.form == "record":
        return [each for each in shape.fields if each in keys]
    is_plain = all(re.fullmatch(r"[a-z_][\w:]*", key) and key not in OPERATORS for key in keys)
    is_full = not any(each is None for value in values for each in value.values())
    if len(keys) > MOST_KEYS or not (is_plain and is_full):
        return []
    return keys if all(list(each) == [key for key in keys if key in each] for each in values) else []


def _columns(values: dict[Id, Any], shape: Shape, path: Keys) -> Iterator[tuple[Keys, dict[Id, str]]]:
    if not (keys := _keys_to_spread(list(values.values()), shape)) and path:
        yield path, {full: _cell(each, shape) for full, each in values.items()}
    for key in keys:
        inner = {full: each[key] for full, each in values.items() if key in each}
        yield from _columns(inner, shape.child(key), (*path, key))


def table_rows(content: Content, kind: str, chosen: Sequence[Id]) -> list[list[str]]:
    """The header, and a row for each record. Raises `UserError`."""
    shape, entries = record_shape(content.registry.kinds[kind].record), content.entries[kind]
    records = {full: _data(content, entries[full], shape, owner(full) if full else content.game) for full in chosen}
    columns = dict(_columns({full: each for full, each in records.items() if each}, shape, ()))
    rows = [[ID, *map(".".join, columns)]]
    for full in chosen:
        rows.append(row := [content.short(full) or kind, *(each.get(full, "") for each in columns.values())])
        for heading, cell in zip(rows[0], row, strict=True):
            if len(cell) > MAX_CELL or re.search(r"[\x00-\x08\x0b-\x1f]", cell):
                raise UserError(
                    f"'{heading}' of '{row[0]}' does not fit a spreadsheet's cell, which holds {MAX_CELL:,} characters "
                    "and no control character."
                )
    return rows


def as_csv(rows: Sequence[Sequence[str]]) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(rows: Sequence[Sequence[str]], title: str) -> bytes:
    from openpyxl import Workbook  # Slow to import.
    from openpyxl.styles import Font

    book, data = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "B2"
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        is_numeric = all(re.fullmatch(r"(?:0|-?[1-9]\d{0,14})?", each) for each in texts[1:])
        letters = sheet.column_dimensions[column_letters(column)]
        # In a column that is formatted as text, what is typed later never turns into a date or a formula.
        letters.width, letters.number_format = min(60, max(map(len, texts)) + 3), "General" if is_numeric else "@"
        for row, text in (each for each in enumerate(texts, 1) if each[1]):
            cell = sheet.cell(row, column)
            if is_numeric and row > 1:
                cell.value = int(text)
            else:
                bare_text = text[1:] if needs_guard(text) else text
                is_safe = bare_text and bare_text == bare_text.strip() and not bare_text.startswith(GUARD)
                cell.value, cell.data_type, cell.number_format = bare_text if is_safe else text, "s", "@"
        sheet.cell(1, column).font = Font(bold=True)
    book.save(data)
    return data.getvalue()
