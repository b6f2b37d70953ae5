"""Walks a record as written: checks its keys, and gives each id the pack that it belongs to."""

from collections.abc import Iterator
from difflib import get_close_matches

from tallgrass.model.fields import Owned, Ref
from tallgrass.model.ids import NAME, qualify
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.packs.documents import Entry, Report
from tallgrass.packs.scope import Scope
from tallgrass.packs.shapes import PLAIN, Shape

LIST_OPERATORS = ("add", "remove")
OPERATORS = ("replace", "delete", "before", "after")


class Qualifier:
    def __init__(self, scope: Scope, report: Report) -> None:
        self._scope = scope
        self._report = report

    def walk(self, entry: Entry, shape: Shape, patching: bool = False) -> None:
        if isinstance(entry.value, dict):
            self._mapping(entry, shape, patching)
        elif isinstance(entry.value, list):
            for item in entry.value:
                self.walk(item, shape.item if shape.form == "list" and shape.item else PLAIN)
        elif entry.value is None:
            return
        elif shape.form == "list":
            entry.value = [entry.holding(entry.value)]
            self.walk(entry, shape)
        elif len(shape.fields) == 1:
            entry.value = {name: entry.holding(entry.value) for name in shape.fields}
            self.walk(entry, shape)
        elif shape.marks:
            entry.value = self._name(entry, shape)

    def _name(self, entry: Entry, shape: Shape) -> str:
        name: str = entry.value
        pack = entry.document.pack
        if ref := shape.mark(Ref):
            try:
                return self._scope.record(pack, ref.kind, name)
            except TextError as error:
                self._report(Problem(error.code, entry.place, error.message, error.hint))
                return qualify(pack, name)
        if shape.mark(Owned):
            if not all(NAME.fullmatch(f"_{part}") for part in name.split(":", 1)):
                hint = "A name has only letters, digits and underscores. A tile is written [x, y]."
                self._report(Problem("bad-value", entry.place, f"'{name}' is not a name", hint))
            return qualify(pack, name)
        return name

    def _mapping(self, entry: Entry, shape: Shape, patching: bool) -> None:
        qualified: dict[str, Entry] = {}
        for name, child in entry.value.items():
            if patching and (name in OPERATORS or (name in LIST_OPERATORS and shape.form == "list")):
                self.walk(child, shape if name in ("replace", *LIST_OPERATORS) else PLAIN)
                qualified[name] = child
                continue
            if shape.form == "record" and name not in shape.fields:
                name = self._misspelt(name, child, entry, shape)
            elif shape.key and shape.key.marks and child.key:
                name = self._name(child.key, shape.key)
            if name in qualified:
                self._report(Problem("duplicate", child.key_place, f"'{name}' is written twice"))
            elif name or shape.form != "record":
                self.walk(child, shape.child(name) if shape.form != "list" else PLAIN, patching)
                qualified[name] = child
        entry.value = qualified

    def _misspelt(self, name: str, child: Entry, parent: Entry, shape: Shape) -> str:
        """Reports an unknown key, and returns the field that was meant, so that it is not also reported missing."""
        unused = [field for field in shape.fields if field not in parent.value]
        hint = suggest(name, unused or shape.fields, most=30)
        if child.value is None and " " in name:
            hint = "Inside { }, put text that contains a comma in double quotes."
        self._report(Problem("unknown-key", child.key_place, f"unknown field '{name}'", hint))
        return next(iter(get_close_matches(name.lower(), unused, n=1)), "")


def references(entry: Entry, shape: Shape, holder: Entry | None = None) -> Iterator[tuple[str, Entry, Entry | None]]:
    """Each id in a qualified record: its kind, its entry, and the list or table that it is a member or a key of."""
    if isinstance(entry.value, list):
        for item in entry.value:
            yield from references(item, shape.item or PLAIN, entry)
    elif isinstance(entry.value, dict):
        for name, child in entry.value.items():
            if shape.key and (ref := shape.key.mark(Ref)):
                yield ref.kind, child.holding(name), entry
            yield from references(child, shape.child(name))
    elif ref := shape.mark(Ref):
        yield ref.kind, entry, holder
