"""Qualifies, derives, patches and removes records, pack by pack in load order."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tallgrass.model.ids import ONLY, Id, owner
from tallgrass.model.problems import Problem, TextError
from tallgrass.model.registry import Kind
from tallgrass.packs.merge.patches import Patcher
from tallgrass.packs.merge.qualify import OPERATORS, Qualifier, references, respell_keys
from tallgrass.packs.merge.reuse import Reuse
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.merge.shapes import members_shape, record_shape
from tallgrass.packs.read.documents import MAX_DEPTH, Entry, Report

LIKE = "like"
"""A record with this key is a patch on a copy of the record that it names."""
MAX_COPIED = 500_000


def _keep_old_name(record: Entry) -> None:
    """Keeps a renamed record's old name as a synonym, so that effect text that uses it still compiles."""
    name = record.value.get("name") if isinstance(record.value, dict) else None
    if name and name.replaces and isinstance(name.replaces.value, str):
        words = record.value.setdefault("words", name.holding([]))
        if isinstance(words.value, list):
            words.value.append(name.replaces)


def _may_list_values(record: Entry) -> bool:
    """Whether it gives values. Any pack's patch to their declarations may change which ids those are."""
    return isinstance(record.value, dict) and "values" in record.value


class Combiner:
    def __init__(
        self,
        entries: Mapping[str, dict[Id, Entry]],
        kinds: Mapping[str, Kind],
        scope: Scope,
        report: Report,
        reuse: Reuse,
    ) -> None:
        self._entries = entries
        self._kinds = kinds
        self._scope = scope
        self._report = report
        self._reuse = reuse
        self._faults = 0
        self._qualifier = Qualifier(scope, self._report_fault)
        self._patcher = Patcher(scope, report)
        self._bases: dict[tuple[str, Id], Entry] = {}
        self._copied: Counter[str] = Counter()
        self._removed: dict[tuple[str, Id], Entry] = {}

    def combine(self, patches: Mapping[str, Sequence[tuple[Kind, Id, Entry]]]) -> None:
        """`patches` maps each pack, in load order, to its patches as (kind, name as written, entry)."""
        # Values come first, since their declarations say which ids other records' `values:` hold.
        self._combine(["values"], patches)
        self._note_value_shapes()
        self._combine([kind for kind in self._entries if kind != "values"], patches)
        if self._removed:
            self._remove()

    def _combine(self, kinds: Sequence[str], patches: Mapping[str, Sequence[tuple[Kind, Id, Entry]]]) -> None:
        for kind in kinds:
            records = self._entries[kind]
            for full, entry in records.items():
                records[full] = self._reuse.qualified(kind, full, entry) or self._qualify(kind, full, entry.copy())
        for pack, own in patches.items():
            for kind, full in [key for key in self._bases if owner(key[1]) == pack]:
                self._derive(kind, full, ())
            for patched, name, patch in own:
                if patched.name in kinds:
                    self._patch(patched, name, patch)

    def _note_value_shapes(self) -> None:
        for full, entry in self._entries["values"].items():
            if isinstance(entry.value, dict) and "form" in entry.value and "holds" in entry.value:
                form, kind = entry.value["form"].value, str(entry.value["holds"].value).lower()
                if form in ("list", "table") and kind in self._kinds:
                    self._scope.value_shapes[full] = members_shape(form, kind)

    def _report_fault(self, problem: Problem) -> None:
        self._faults += 1
        self._report(problem)

    def _qualify(self, kind: str, full: Id, entry: Entry) -> Entry:
        faults = self._faults
        if isinstance(entry.value, dict) and LIKE in map(str.lower, entry.value):
            respell_keys(entry, (LIKE,), self._report_fault)
        if full != ONLY and isinstance(entry.value, dict) and LIKE in entry.value:
            self._bases[kind, full] = entry.value.pop(LIKE)
        self._qualifier.walk(entry, record_shape(self._kinds[kind].record), (kind, full) in self._bases)
        # A single record is put together from several packs, and a map from a Tiled file that is read anew.
        is_whole = full != ONLY and kind != "maps" and (kind, full) not in self._bases
        if self._faults == faults and is_whole and not _may_list_values(entry):
            self._reuse.keep(kind, full, entry)
        return entry

    def _derive(self, kind: str, full: Id, waiting: tuple[Id, ...]) -> None:
        if not (named := self._bases.pop((kind, full), None)):
            return
        records = self._entries[kind]
        try:
            base = self._scope.record(owner(full), kind, str(named.value))
            if base in (*waiting, full):
                raise TextError(
                    "these records are each like the other", hint="One must be written out.", code="bad-patch"
                )
            if len(waiting) >= MAX_DEPTH:
                raise TextError(f"a chain of records that are each like the next may be {MAX_DEPTH} long", code="limit")
        except TextError as error:
            self._report(Problem(error.code, named.place, error.message, error.hint))
        else:
            self._derive(kind, base, (*waiting, full))
            if base in records and self._may_copy(records[base], named):
                own, copy = records[full], records[base].copy()
                records[full] = own.holding(
                    self._patcher.merge(copy, own, record_shape(self._kinds[kind].record)).value
                )
                return
        del records[full]

    def _may_copy(self, base: Entry, named: Entry) -> bool:
        pack = named.document.pack
        if self._copied[pack] <= MAX_COPIED:
            self._copied[pack] += base.weight()
            if self._copied[pack] > MAX_COPIED:
                self._report(Problem("limit", named.place, f"a pack may copy {MAX_COPIED:,} values with 'like'"))
        return self._copied[pack] <= MAX_COPIED

    def _patch(self, kind: Kind, name: Id, patch: Entry) -> None:
        records, shape = self._entries[kind.name], record_shape(kind.record)
        self._qualifier.walk(patch, shape, patching=True)
        try:
            full = ONLY if kind.single else self._scope.record(patch.document.pack, kind.name, name)
        except TextError as error:
            self._report(Problem(error.code, patch.key_place, f"{error.message} to patch", error.hint))
            return
        if not isinstance(patch.value, dict):
            if patch.value is not None:
                self._report(
                    Problem("bad-value", patch.place, "expected the fields to change", "Indent them under it.")
                )
            return
        if "delete" in patch.value and not kind.single:
            if self._patcher.deletes(patch):
                self._removed[kind.name, full] = patch
            return
        for operator in patch.value.keys() & set(OPERATORS) - {"replace"}:
            message = f"'{operator}' works on the parts of a record, not on a whole one"
            self._report(Problem("bad-patch", patch.value[operator].key_place, message))
        if full in records or kind.single:
            old = self._reuse.own(records[full]) if full in records else None
            records[full] = self._patcher.merge(old, patch, shape)
            if "words" in shape.fields and "name" in patch.value:
                _keep_old_name(records[full])

    def _remove(self) -> None:
        """Deletes the removed records, and drops them from lists and mappings. A field that needs one is reported."""
        for kind, full in self._removed:
            self._entries[kind].pop(full, None)
            self._scope.undefine(kind, full)
        for kind, records in self._entries.items():
            for full, shared in records.items():
                record = records[full] = self._reuse.own(shared)
                for target, entry, holder in list(
                    references(record, record_shape(self._kinds[kind].record), self._scope.value_shapes)
                ):
                    if (removal := self._removed.get((target, entry.value))) is None:
                        continue
                    if holder is None:
                        message = f"'{entry.value}' is removed, but {entry.place} still needs it"
                        self._report(Problem("bad-patch", removal.key_place, message, "Patch that too."))
                    elif isinstance(holder.value, list):
                        holder.value.remove(entry)
                    else:
                        holder.value.pop(entry.value, None)
