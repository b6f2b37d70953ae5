"""Merges a patch into a record."""

import json
from collections.abc import Iterator

from tallgrass.model.fields import Asset, Literally, Owned
from tallgrass.model.ids import bare, respelled
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.packs.merge.qualify import LIST_OPERATORS, OPERATORS
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.merge.shapes import PLAIN, Shape
from tallgrass.packs.read.documents import Entry, Report


def _leaves(entry: Entry) -> Iterator[Entry]:
    if isinstance(entry.value, dict):
        for child in entry.value.values():
            yield from _leaves(child)
    else:
        # A list belongs to the pack that wrote it, and each item that another pack added belongs to that pack.
        yield from (
            (each for each in entry.value if each.document.pack != entry.document.pack)
            if isinstance(entry.value, list)
            else ()
        )
        yield entry


def _identity(entry: Entry) -> str:
    """A hashable key that is equal for equal values, so that editing a long list takes one pass."""
    return json.dumps(entry.plain(), sort_keys=True)


def warn_of_clash(old: Entry, new: Entry, scope: Scope, report: Report) -> None:
    """Warns when a pack overrides a value set by a pack that it does not build on. The later pack wins."""
    loser, winner = old.document.pack, new.document.pack
    if loser not in scope.visible[winner] and old.plain() != new.plain():
        message = f"{loser} also sets this, at {old.place}; {winner} wins, because it loads later"
        report(
            Problem(
                "clash", new.place, message, "To choose the order, list one under the other's 'optional'.", "warning"
            )
        )


def _repeats(old: Entry, new: Entry, shape: Shape) -> bool:
    """Whether `new` is written as `old` is, although another pack wrote it."""

    def name(text: str, shape: Shape | None) -> str:
        return bare(text) if shape and shape.mark(Owned) else text

    if isinstance(old.value, dict) and isinstance(new.value, dict):
        before = {name(key, shape.key): each for key, each in old.value.items() if each.value is not None}
        after = {name(key, shape.key): (key, each) for key, each in new.value.items() if each.value is not None}
        return [*before] == [*after] and all(
            _repeats(before[at], each, shape.child(key)) for at, (key, each) in after.items()
        )
    if isinstance(old.value, list) and isinstance(new.value, list):
        pairs = zip(old.value, new.value, strict=False)
        return len(old.value) == len(new.value) and all(_repeats(*pair, shape.item or PLAIN) for pair in pairs)
    if not (isinstance(old.value, str) and isinstance(new.value, str)):
        return False
    if shape.loaded and issubclass(shape.loaded, Asset):
        return new.value == (old.value if ":" in old.value else f"{old.document.pack}:{old.value}")
    return name(old.value.rstrip("\n"), shape) == name(new.value, shape)


class Patcher:
    def __init__(self, scope: Scope, report: Report) -> None:
        self._scope = scope
        self._report = report

    def merge(self, old: Entry | None, patch: Entry, shape: Shape) -> Entry:
        """Returns `old` with the patch applied. `old` may be changed in place."""
        changes = patch.value
        if not isinstance(changes, dict) or "replace" in changes:
            new: Entry = changes["replace"] if isinstance(changes, dict) else patch
            # A table shows every value, changed or not. One that is unchanged keeps its pack, and so its flags.
            if old and new.document.is_table and _repeats(old, new, shape):
                return old
            new.key, new.replaces = patch.key, old
            for earlier in {each.document.pack: each for each in _leaves(old)}.values() if old else ():
                warn_of_clash(earlier, new, self._scope, self._report)
            return new
        changes = {key: change for key, change in changes.items() if key not in OPERATORS}
        if shape.form == "list" and changes and changes.keys() <= set(LIST_OPERATORS):
            return self._edit_list(old if old and isinstance(old.value, list) else patch.holding([]), changes)
        if old and not changes:
            return old
        merged = old if old and isinstance(old.value, dict) else patch.holding({})
        for written, change in changes.items():
            self._merge_key(merged, written, change, shape)
        return merged

    def deletes(self, change: Entry) -> bool:
        """Whether a change that has the key `delete` is well formed. Reports it if not."""
        if not (sound := str(change.value["delete"].value).lower() in ("true", "yes") and len(change.value) == 1):
            self._report(Problem("bad-patch", change.place, "'delete' stands alone", "Write {delete: true}."))
        return sound

    def _merge_key(self, merged: Entry, key: str, change: Entry, shape: Shape) -> None:
        table: dict[str, Entry] = merged.value
        if shape.key and shape.key.mark(Owned):
            found = self._scope.candidates(key, table)
            if len(found) > 1:
                message = f"'{bare(key)}' could mean {' or '.join(found)}"
                self._report(Problem("ambiguous-id", change.key_place, message, "Write the name in full."))
            key = found[0] if found else key
        elif shape.key and shape.key.mark(Literally) and len(key) > 1:
            # One-letter phrase names are case-sensitive.
            key = respelled(key, table)
        operators = change.value if isinstance(change.value, dict) else {}
        if "delete" in operators:
            if self.deletes(change) and table.pop(key, None) is None:
                hint = suggest(bare(key), map(bare, table))
                self._report(Problem("bad-patch", change.key_place, f"there is no '{bare(key)}' to delete", hint))
            return
        table[key] = self.merge(table.get(key), change, shape.child(key, self._scope.value_shapes))
        for side in ("before", "after"):
            if side in operators:
                self._move(merged, key, operators[side], side == "after")

    def _move(self, merged: Entry, key: str, anchor: Entry, after: bool) -> None:
        order = [other for other in merged.value if other != key]
        name = respelled(str(anchor.value), order)
        try:
            neighbour = name if name in order else self._scope.find(anchor.document.pack, name, order, "entry")
        except TextError as error:
            self._report(Problem(error.code, anchor.place, error.message, error.hint))
            return
        order.insert(order.index(neighbour) + after, key)
        merged.value = {other: merged.value[other] for other in order}

    def _edit_list(self, entry: Entry, changes: dict[str, Entry]) -> Entry:
        for operator, change in sorted(changes.items(), reverse=True):
            if not isinstance(change.value, list):
                self._report(
                    Problem("bad-patch", change.place, f"'{operator}' takes a list", f"Write {{{operator}: [a, b]}}.")
                )
            elif operator == "add":
                present = set(map(_identity, entry.value))
                entry.value += [item for item in change.value if _identity(item) not in present]
            else:
                self._remove(entry, change.value)
        return entry

    def _remove(self, entry: Entry, items: list[Entry]) -> None:
        present, unwanted = set(map(_identity, entry.value)), {_identity(item): item for item in items}
        for item in (item for identity, item in unwanted.items() if identity not in present):
            message = f"'{item.plain()}' is not in this list, so it was not removed"
            self._report(Problem("bad-patch", item.place, message, "Another pack may have removed it.", "warning"))
        entry.value = [item for item in entry.value if _identity(item) not in unwanted]
