"""Walks a record as written: checks its keys, settles letter case, and gives each id the pack that it belongs to."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches

from tallgrass.model.fields import Listed, Owned, Ref, Says
from tallgrass.model.ids import NAME, respelled
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.merge.shapes import PLAIN, Shape
from tallgrass.packs.read.documents import Entry, Report
from tallgrass.packs.read.plain_text import check_commas, restore_text

LIST_OPERATORS = ("add", "remove")
OPERATORS = ("replace", "delete", "before", "after")
_SLIP = 0.8
"""The similarity from which an unknown key counts as a typo of a field's name."""


def report_twice(first: Entry, second: Entry, report: Report) -> None:
    """Reports two keys that mean the same as a duplicate."""
    one, other = (str((each.key or each).value) for each in (first, second))
    hint = f"It first stands on line {first.key_place.line}, as '{one}'."
    if one != other and one.lower() == other.lower():
        hint += " Letter case does not tell keys apart."
    report(Problem("duplicate", second.key_place, f"'{other}' is written twice", hint))


def respell_keys(entry: Entry, known: Collection[str], report: Report) -> None:
    """Rewrites a mapping's keys to the letter case that they have in `known`, and reports any duplicates."""
    if not isinstance(entry.value, dict) or all(key in known for key in entry.value):
        return
    table: dict[str, Entry] = {}
    for written, child in entry.value.items():
        if (first := table.setdefault(respelled(written, known), child)) is not child:
            report_twice(first, child, report)
    entry.value = table


def _list_to_table(entry: Entry, report: Report) -> None:
    """Rewrites `[very_hard]` as `{very_hard: {name: Very hard}}`, so that it is patched and translated as that."""
    if not all(isinstance(item.value, str) for item in entry.value):
        return
    table: dict[str, Entry] = {}
    for item in entry.value:
        name = item.value.replace("_", " ")
        record = replace(item, value={"name": item.holding(name[:1].upper() + name[1:])}, key=item)
        if (first := table.setdefault(item.value.lower(), record)) is not record:
            report_twice(first, record, report)
    entry.value = table


class Qualifier:
    def __init__(self, scope: Scope, report: Report) -> None:
        self._scope = scope
        self._report = report

    def walk(self, entry: Entry, shape: Shape, patching: bool = False) -> None:
        if entry.dropped:
            restore_text(entry, shape, self._report)
        if isinstance(entry.value, list) and Listed() in shape.marks:
            _list_to_table(entry, self._report)
        if (
            shape.switch
            and isinstance(entry.value, str | None)
            and (entry.value or "true").lower() in ("true", "false")
        ):
            entry.value = {shape.switch: entry.holding(entry.value or "true")}
        elif isinstance(entry.value, list) and shape.lone and shape.fields[shape.lone].form == "list":
            entry.value = {shape.lone: entry.holding(entry.value)}
        if isinstance(entry.value, dict):
            self._mapping(entry, shape, patching)
        elif isinstance(entry.value, list):
            if shape.form == "list" and shape.item and shape.item.mark(Says):
                check_commas(entry, self._report)
            for item in entry.value:
                self.walk(item, shape.item if shape.form == "list" and shape.item else PLAIN)
        elif entry.value is None:
            return
        elif shape.form == "list":
            entry.value = [entry.holding(entry.value)]
            self.walk(entry, shape)
        elif shape.lone:
            entry.value = {shape.lone: entry.holding(entry.value)}
            self.walk(entry, shape)
        elif shape.marks or shape.choices:
            entry.value = self._name(entry, shape)

    def _name(self, entry: Entry, shape: Shape) -> str:
        name: str = entry.value
        pack = entry.document.pack
        if ref := shape.mark(Ref):
            try:
                return self._scope.record(pack, ref.kind, name)
            except TextError as error:
                self._report(Problem(error.code, entry.place, error.message, error.hint))
                return self._scope.qualify(pack, name)
        if shape.mark(Owned):
            if not all(NAME.fullmatch(f"_{part}") for part in name.split(":", 1)):
                hint = "A name has only letters, digits and underscores. A tile is written [x, y]."
                self._report(Problem("bad-value", entry.place, f"'{name}' is not a name", hint))
            return self._scope.qualify(pack, name)
        return respelled(name, shape.choices) if shape.choices else name

    def _mapping(self, entry: Entry, shape: Shape, patching: bool) -> None:
        operators = () if not patching else (*OPERATORS, *LIST_OPERATORS) if shape.form == "list" else OPERATORS
        qualified: dict[str, Entry] = {}
        for name, child in entry.value.items():
            if operators and self._is_operator(name, child, shape, operators):
                name = name.lower()
                self.walk(child, shape if name in ("replace", *LIST_OPERATORS) else PLAIN)
            else:
                if shape.form == "record" and name not in shape.fields:
                    if (name := respelled(name, shape.fields)) not in shape.fields:
                        name, child = self._misspelt(name, child, entry, shape), child.guessed()
                    if not name:
                        continue
                elif shape.key and (shape.key.marks or shape.key.choices) and child.key:
                    name = self._name(child.key, shape.key)
                inner = shape.child(name, self._scope.value_shapes) if shape.form != "list" else PLAIN
                self.walk(child, inner, patching)
            if (first := qualified.setdefault(name, child)) is not child:
                report_twice(first, child, self._report)
        entry.value = qualified

    def _is_operator(self, name: str, child: Entry, shape: Shape, operators: Collection[str]) -> bool:
        if name in operators or name.lower() not in operators:
            return name in operators
        # In a table, `After` with fields of its own is an entry of that name.
        return shape.form != "mapping" or name.lower() == "replace" or isinstance(child.value, str)

    def _misspelt(self, name: str, child: Entry, parent: Entry, shape: Shape) -> str:
        """Reports an unknown key, and returns the field that was meant, so that it is not also reported missing."""
        written = {key.lower() for key in parent.value}
        unused = [field for field in shape.fields if field.lower() not in written]
        hint = suggest(name, unused or shape.fields, most=30)
        homes = [f"'{field}'" for field, inner in shape.fields.items() if name.lower() in inner.fields]
        if 0 < len(homes) <= 2:
            hint = f"It belongs under {' or '.join(homes)}." + f" {hint}" * hint.startswith("Did")
        if child.value is None and (" " in name or (child.key and child.key.line == parent.line)):
            hint = f"Inside {{ }}, put text that contains a comma in double quotes. {hint * (' ' not in name)}".strip()
        self._report(Problem("unknown-key", child.key_place, f"unknown field '{name}'", hint))
        meant = next(iter(get_close_matches(name.lower(), unused, n=1)), "")
        return meant if meant in shape.required or SequenceMatcher(a=name.lower(), b=meant).ratio() >= _SLIP else ""


def references(
    entry: Entry, shape: Shape, declared: Mapping[str, Shape] | None = None, holder: Entry | None = None
) -> Iterator[tuple[str, Entry, Entry | None]]:
    """Yields each id in a qualified record as (kind, entry, the list or mapping that holds it or None)."""
    if isinstance(entry.value, list):
        for item in entry.value:
            yield from references(item, shape.item or PLAIN, declared, entry)
    elif isinstance(entry.value, dict):
        for name, child in entry.value.items():
            if shape.key and (ref := shape.key.mark(Ref)):
                yield ref.kind, child.holding(name), entry
            yield from references(child, shape.child(name, declared), declared)
    elif ref := shape.mark(Ref):
        yield ref.kind, entry, holder
