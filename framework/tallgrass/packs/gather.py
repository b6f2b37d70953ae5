"""Reads every pack's files, and merges them into one tree of entries for each record."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from tallgrass.lang.story import StoryFile
from tallgrass.model.ids import NAME, Id, qualify
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.registry import Kind, Registry
from tallgrass.packs.documents import Entry, Report, read_document
from tallgrass.packs.pack import Pack
from tallgrass.packs.patches import Patcher
from tallgrass.packs.qualify import OPERATORS, Qualifier
from tallgrass.packs.scope import Scope
from tallgrass.packs.shapes import record_shape
from tallgrass.packs.tiled import TiledMap, read_tiled

ONLY = ""
"""The id of a record of which a game has just one."""


class Gathered:
    def __init__(self, packs: Sequence[Pack], registry: Registry, report: Report) -> None:
        self._kinds = registry.kinds
        self._report = report
        nouns = {kind.name: kind.noun for kind in registry.kinds.values()} | {"scripts": "script"}
        self.scope = Scope({pack.id: pack.manifest.requires.keys() - {pack.id} for pack in packs}, nouns)
        self.entries: dict[str, dict[Id, Entry]] = {kind: {} for kind in registry.kinds}
        self.stories: list[tuple[str, StoryFile]] = []
        self.texts: dict[str, str] = {}
        """Each file's text, for showing problems."""
        self._first: dict[tuple[str, Id], Place] = {}
        self._patches: dict[str, list[tuple[Kind, Entry]]] = defaultdict(list)
        for pack in packs:
            self._read(pack)
        self.tiled: dict[Id, TiledMap] = {}
        for full, entry in self.entries["maps"].items():
            self._add_tiled(full, entry, next(pack for pack in packs if pack.id == entry.document.pack))
        qualifier = Qualifier(self.scope, report)
        for name, records in self.entries.items():
            for entry in records.values():
                qualifier.walk(entry, record_shape(self._kinds[name].record))
        for pack in packs:
            for kind, patches in self._patches[pack.id]:
                self._patch(kind, patches, qualifier)

    def _read(self, pack: Pack) -> None:
        for name in pack.sources(".yaml", ".yml", ".json", ".story"):
            if not (document := pack.files.document(pack.id, name, self._report)):
                self.scope.excuse(None)
                continue
            self.texts[document.file] = document.text
            if name.lower().endswith(".story"):
                story = StoryFile(document.file, document.text, self._report)
                self.stories.append((pack.id, story))
                for script, place in story.names():
                    self._claim("scripts", qualify(pack.id, script), place)
            elif (roots := read_document(document, self._report)) is None:
                self.scope.excuse(document.text)
            else:
                # Tiled once saved its maps and tilesets as .json.
                for root in (
                    each for each in roots if not (isinstance(each.value, dict) and "tiledversion" in each.value)
                ):
                    self._sections(root, patching=False)

    def _add_tiled(self, full: Id, entry: Entry, pack: Pack) -> None:
        """A Tiled file's objects join the map's record, where the record does not already have them."""
        named = entry.value.get("tiled") if isinstance(entry.value, dict) else None
        if not named or not isinstance(named.value, str):
            return
        try:
            pack.files.file(named.value)
        except TextError as error:
            self._report(Problem(error.code, named.place, error.message, error.hint))
            return
        if tiled := read_tiled(pack.files, named.value, pack.id, self._report):
            self.tiled[full] = tiled
            self.texts |= tiled.texts
            for key, drawn in tiled.objects.value.items():
                written = entry.value.setdefault(key, drawn)
                if isinstance(written.value, dict) and isinstance(drawn.value, dict):
                    written.value = drawn.value | written.value

    def _table(self, entry: Entry, wanted: str) -> dict[str, Entry]:
        if isinstance(entry.value, dict | None):
            return entry.value or {}
        self._report(
            Problem("bad-value", entry.place, f"expected {wanted}", "Write 'name:' and indent what belongs to it.")
        )
        self.scope.excuse(entry.document.text)
        return {}

    def _sections(self, root: Entry, patching: bool) -> None:
        known = [*self._kinds] if patching else [*self._kinds, "patch"]
        for name, section in self._table(root, "kinds of record, such as 'creatures:'").items():
            if name not in known:
                singular = {kind.noun: kind.name for kind in self._kinds.values()}
                meant = singular.get(name.lower()) or next(iter(get_close_matches(name.lower(), known, n=1)), "")
                hint = suggest(meant or name, known, most=40)
                self._report(Problem("unknown-key", section.key_place, f"unknown kind of record '{name}'", hint))
                name = meant
            if not name:
                self.scope.excuse(root.document.text)
            elif name == "patch":
                self._sections(section, patching=True)
            elif patching:
                self._patches[root.document.pack].append((self._kinds[name], section))
            else:
                self._define(self._kinds[name], section)

    def _claim(self, kind: str, full: Id, place: Place) -> bool:
        first = self._first.setdefault((kind, full), place)
        self.scope.ids[kind][full] = None
        if first != place:
            hint = f"It is first defined at {first}. To change another pack's record, put it under 'patch:'."
            self._report(Problem("duplicate", place, f"'{full}' is defined twice", hint))
        return first == place

    def _define(self, kind: Kind, section: Entry) -> None:
        records = self.entries[kind.name]
        for name, entry in self._table(section, f"{kind.name} by their ids").items():
            full = qualify(entry.document.pack, name)
            if kind.single:
                if self._claim(kind.name, f"{kind.name}.{name}", entry.key_place):
                    records.setdefault(ONLY, section.holding({})).value[name] = entry
            elif not NAME.fullmatch(name):
                hint = "Use letters, digits and underscores. To change another pack's record, put it under 'patch:'."
                self._report(Problem("bad-value", entry.key_place, f"'{name}' is not an id", hint))
                self.scope.excuse(name)
            elif self._claim(kind.name, full, entry.key_place):
                records[full] = entry

    def _patch(self, kind: Kind, section: Entry, qualifier: Qualifier) -> None:
        records, shape = self.entries[kind.name], record_shape(kind.record)
        patches = {ONLY: section} if kind.single else self._table(section, f"{kind.name} by their ids")
        for name, patch in patches.items():
            qualifier.walk(patch, shape, patching=True)
            try:
                full = ONLY if kind.single else self.scope.record(patch.document.pack, kind.name, name)
            except TextError as error:
                self._report(Problem(error.code, patch.key_place, f"{error.message} to patch", error.hint))
                continue
            for operator in self._table(patch, "the fields to change").keys() & set(OPERATORS) - {"replace"}:
                message = f"'{operator}' works on the parts of a record, not on a whole one"
                self._report(Problem("bad-patch", patch.value[operator].key_place, message))
            if isinstance(patch.value, dict):
                records[full] = Patcher(self.scope, self._report).merge(records.get(full), patch, shape)
                if "words" in shape.fields and "name" in patch.value:
                    _keep_old_name(records[full])


def _keep_old_name(record: Entry) -> None:
    """Effect text that was written before a patch renamed something must go on meaning it."""
    name = record.value.get("name") if isinstance(record.value, dict) else None
    if name and name.replaces and isinstance(name.replaces.value, str):
        words = record.value.setdefault("words", name.holding([]))
        if isinstance(words.value, list):
            words.value.append(name.replaces)
