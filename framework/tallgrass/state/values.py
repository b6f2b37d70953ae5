"""Reads and writes values in the tables that hold flags. An undeclared flag is a number from 0."""

from collections.abc import Mapping, MutableMapping

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id, bare
from tallgrass.model.values import MAX_TEXT, Stored, Value, ValueLiteral
from tallgrass.packs.content import Content

_FLAG = Value.model_construct()


def declaration(content: Content, full: Id) -> Value:
    return content.values.get(full, _FLAG)


def _fitted(content: Content, value: Value, stored: Stored) -> Stored | None:
    """`stored` within the declared range, or None if the declaration does not allow it at all."""
    if value.options:
        return stored if stored in value.options else None
    if isinstance(stored, str):
        if value.holds == "text":
            return stored[:MAX_TEXT]
        records = content.records.get(value.holds)
        return stored if records is not None and (not stored or stored in records) else None
    if value.holds == "number":
        return max(value.least, min(int(stored), value.most))
    return int(stored != 0) if value.holds == "flag" else max(0, stored) if value.holds == "creature" else None


def read_value(content: Content, table: Mapping[Id, Stored], full: Id, start: Stored | None = None) -> Stored:
    """The value, or its start if the table has none that the packs now allow. The table is left as it is.

    `start` overrides the declaration's, as an entity's own `values:` do.
    """
    stored = table.get(full)
    if (value := content.values.get(full)) is None:
        return stored if isinstance(stored, int) and stored > 0 else 0
    if stored is not None and (fitted := _fitted(content, value, stored)) is not None:
        return fitted
    return value.initial if start is None else start


def write_value(
    content: Content, table: MutableMapping[Id, Stored], full: Id, value: Stored, start: Stored | None = None
) -> None:
    """Stores a value, clamped to its range. One that equals its start, or that is not allowed, is left out."""
    declared = declaration(content, full)
    fitted = _fitted(content, declared, value)
    if fitted is None or fitted == (declared.initial if start is None else start):
        table.pop(full, None)
    else:
        table[full] = fitted


def record_value(content: Content, table: Mapping[Id, ValueLiteral], full: Id) -> Stored:
    """The value that a record's `values:` field gives, or else its start."""
    return table[full].stored if full in table else declaration(content, full).initial


def number_of(content: Content, full: Id, stored: Stored) -> int:
    """A value in arithmetic. An option is its number; a record or text is 1, or 0 if there is none."""
    if isinstance(stored, int):
        return max(-MOST_COUNT, min(stored, MOST_COUNT))
    value = declaration(content, full)
    return value.numbers.get(stored, 0) if value.options else int(bool(stored))


def read_number(content: Content, table: Mapping[Id, Stored], full: Id) -> int:
    return number_of(content, full, read_value(content, table, full))


def record_name(content: Content, kind: str, full: Id) -> str:
    """What players call a record: its name, or else its id."""
    return getattr(content.records.get(kind, {}).get(full), "name", None) or bare(full)


def name_of_value(content: Content, full: Id) -> str:
    return declaration(content, full).name or bare(full).replace("_", " ").capitalize()


def shown(content: Content, full: Id, stored: Stored) -> str:
    """A value as players see it. For a `creature`, use `ScriptContext.shown`, which knows the player's."""
    value = declaration(content, full)
    if isinstance(stored, int):
        return content.message("yes" if stored else "no") if value.holds == "flag" else str(stored)
    if stored in value.options:
        return value.options[stored].name
    return stored if value.holds == "text" else record_name(content, value.holds, stored)
