"""Reads every pack's files, and merges them into one tree of entries for each record."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from tallgrass.lang.story import StoryFile
from tallgrass.model.entities import PLAYER_PREFAB
from tallgrass.model.ids import NAME, ONLY, Id, bare, owner, respelled
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.registry import Kind, Registry
from tallgrass.packs.merge.combine import LIKE, Combiner
from tallgrass.packs.merge.qualify import respell_keys
from tallgrass.packs.merge.reuse import Reuse
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.read.documents import MAX_CHARACTERS, Allowance, Document, Entry, Report
from tallgrass.packs.read.pack import Pack
from tallgrass.packs.read.parse_cache import reread_document
from tallgrass.packs.read.plain_text import restore_text
from tallgrass.packs.tables.rows import RowReader
from tallgrass.packs.tables.sheets import Sheet, is_table, read_sheet

if TYPE_CHECKING:
    from tallgrass.packs.tiled import KnownPrefab, Shared, TiledMap

MAX_PACK_TILES = 8_000_000


class Gathered:
    def __init__(self, packs: Sequence[Pack], registry: Registry, report: Report) -> None:
        self._kinds = registry.kinds
        self._report = report
        nouns = {kind.name: kind.noun for kind in registry.kinds.values()} | {"scripts": "script"}
        self._packs = {pack.id: pack for pack in packs}
        giving_way = {pack.id for pack in packs if pack.manifest.gives_way}
        self.scope = Scope({pack.id: pack.builds_on(self._packs) for pack in packs}, nouns, giving_way)
        self.entries: dict[str, dict[Id, Entry]] = {kind: {} for kind in registry.kinds}
        self.stories: list[tuple[str, StoryFile]] = []
        self.texts: dict[str, str] = {}
        """Each file's text, for showing problems."""
        self._documents: list[Document] = []
        self._first: dict[tuple[str, Id], Place] = {}
        self._patches: dict[str, list[tuple[Kind, Id, Entry]]] = {pack.id: [] for pack in packs}
        self.script_patches: list[Entry] = []
        self.sheets: dict[str, Sheet] = {}
        """The tables that were read, by file."""
        for pack in packs:
            self._read(pack)
        self.tiled: dict[Id, TiledMap] = {}
        self._tilesets: dict[str, Shared] = {}
        self._tiles: Counter[str] = Counter()
        for full, entry in self.entries["maps"].items():
            self._add_tiled(full, entry, self._packs[entry.document.pack])
        self.reuse = Reuse(packs, self._documents, self._kinds)
        Combiner(self.entries, self._kinds, self.scope, report, self.reuse).combine(self._patches)
        for full, entry in list(self.entries["maps"].items()):
            grid = entry.value.get("grid") if isinstance(entry.value, dict) else None
            if not self._has_room(entry, len(grid.value) if grid and isinstance(grid.value, str) else 0):
                del self.entries["maps"][full]

    def _has_room(self, entry: Entry, tiles: int) -> bool:
        """Counts a map's tiles toward its pack's limit, which is reported once."""
        before = self._tiles[entry.document.pack]
        self._tiles[entry.document.pack] += tiles
        if before <= MAX_PACK_TILES < before + tiles:
            message = f"with this map, the pack has more than {MAX_PACK_TILES:,} tiles in all"
            self._report(Problem("limit", entry.key_place, message))
        return before + tiles <= MAX_PACK_TILES

    def _has_characters(self, document: Document, allowance: Allowance) -> bool:
        """Counts a file's text toward its pack's limit."""
        self.texts[document.file] = document.text
        self._documents.append(document)
        allowance.characters -= len(document.text)
        if allowance.spent:
            message = f"with this file, the pack's records and scripts have more than {MAX_CHARACTERS:,} characters"
            self._report(Problem("limit", Place(document.file), message))
        return not allowance.spent

    def _read_tables(self, pack: Pack, written: str, names: Sequence[str], allowance: Allowance) -> None:
        place = pack.place("tables", written)
        if not (kind := self._kinds.get(written.lower())):
            hint = suggest(written, self._kinds, most=40)
            self._report(Problem("unknown-key", place, f"unknown kind of record '{written}'", hint))
        for name in names:
            if not is_table(name):
                self._report(Problem("bad-file", place, f"'{name}' is not a table", "Save it as .csv or .xlsx."))
            elif kind and not allowance.spent:
                sheet = read_sheet(pack, name, kind.name, self._report)
                if sheet and self._has_characters(sheet.document, allowance):
                    self._add_rows(pack, kind, sheet, allowance)
                    continue
            self.scope.excuse(None)

    def _add_rows(self, pack: Pack, kind: Kind, sheet: Sheet, allowance: Allowance) -> None:
        def is_patch(name: str) -> bool:
            if kind.single:
                return pack.manifest.kind != "game"
            full = self.scope.qualify(pack.id, name)
            if ":" in name:
                return owner(full) != pack.id
            return any(owner(each) != pack.id for each in self.scope.candidates(full, self.scope.ids[kind.name]))

        self.sheets[sheet.document.file] = sheet
        for name, entry, patches in RowReader(sheet, record_shape(kind.record), self._report, allowance).rows(is_patch):
            if not patches:
                self._define(kind, entry if kind.single else entry.holding({bare(name): entry}))
                continue
            key = kind.name, f"{pack.id} patches {self.scope.qualify(pack.id, name)} in {sheet.document.name}"
            if (first := self._first.setdefault(key, entry.key_place)) != entry.key_place:
                self._report(Problem("duplicate", entry.key_place, f"'{name}' has two rows", f"See row {first.line}."))
            self._patches[pack.id].append((kind, name, entry))

    def _read(self, pack: Pack) -> None:
        allowance = Allowance()
        for name in pack.sources(".yaml", ".yml", ".json", ".story"):
            if allowance.spent or not (document := pack.files.document(pack.id, name, self._report)):
                self.scope.excuse(None)
                continue
            # Tiled once saved its maps and tilesets as .json.
            if name.lower().endswith(".json") and re.search(r'"tiledversion"\s*:', document.text):
                continue
            if not self._has_characters(document, allowance):
                self.scope.excuse(None)
            elif name.lower().endswith(".story"):
                story = StoryFile(document.file, document.text, self._report)
                self.stories.append((pack.id, story))
                self.scope.set_flags |= {(pack.id, flag) for flag in story.set_flags}
                for script, place in story.names():
                    self._claim("scripts", self.scope.qualify(pack.id, script), script, place)
            elif (roots := reread_document(document, self._report, allowance)) is None:
                self.scope.excuse(document.text)
            else:
                for root in roots:
                    self._sections(root, patching=False)
        for kind, names in pack.manifest.tables.items():
            self._read_tables(pack, kind, names, allowance)

    def _add_tiled(self, full: Id, entry: Entry, pack: Pack) -> None:
        """A Tiled file's objects join the map's record, where the record does not already have them."""
        shape = record_shape(self._kinds["maps"].record)
        respell_keys(entry, shape.fields, self._report)
        if named := entry.value.get("tiled") if isinstance(entry.value, dict) else None:
            restore_text(named, shape.fields["tiled"], self._report)
        if not named or not isinstance(named.value, str) or not self._has_room(entry, 0):
            return
        try:
            pack.files.file(named.value)
        except TextError as error:
            self._report(Problem(error.code, named.place, error.message, error.hint))
            entry.value.setdefault("name", named.guessed())
            return
        # The Tiled reader is imported late because it loads numpy, which is slow.
        from tallgrass.packs.tiled import Shared, read_tiled

        shared = self._tilesets.setdefault(pack.id, Shared())
        if tiled := read_tiled(
            pack.files, named.value, pack.id, shape, self._report, self._prefabs_of(pack.id), shared
        ):
            self._has_room(entry, tiled.width * tiled.height)
            self.tiled[full] = tiled
            self.texts |= tiled.texts
            for key, drawn in tiled.objects.value.items():
                written = entry.value.setdefault(key, drawn)
                if isinstance(written.value, dict) and isinstance(drawn.value, dict):
                    own = written.value
                    if key != "legend":
                        own = {respelled(name, drawn.value): each for name, each in own.items()}
                    written.value = drawn.value | own
        else:
            # The unreadable file may have had the name, so do not also report it missing.
            entry.value.setdefault("name", named.guessed())

    def _prefab_keys(self, full: Id) -> frozenset[str]:
        """The keys that a prefab is written with, and those of the prefabs that it is `like`."""
        prefabs, keys, seen = self.entries["prefabs"], set[str](), set[Id]()
        while full in prefabs and full not in seen and isinstance(prefabs[full].value, dict):
            seen.add(full)
            own = {key.lower(): each for key, each in prefabs[full].value.items()}
            keys |= own.keys()
            base = self.scope.qualify(owner(full), str(own[LIKE].value)) if LIKE in own else ""
            full = next(iter(self.scope.candidates(base, prefabs)), "") if base else ""
        return frozenset(keys)

    def _prefabs_of(self, pack: str) -> dict[str, "KnownPrefab"]:
        """The prefabs that a pack's Tiled maps can place. The class `player` is common there, and means none."""
        from tallgrass.packs.tiled import KnownPrefab

        near, found = {pack, *self.scope.requires[pack]}, {}
        for full in self.entries["prefabs"]:
            if owner(full) in self.scope.visible[pack] and full != PLAYER_PREFAB:
                found[full.lower()] = KnownPrefab(self._prefab_keys(full), True)
                found[bare(full)] = found[full.lower()]._replace(is_near=owner(full) in near)
        return found

    def _table(self, entry: Entry, wanted: str) -> dict[str, Entry]:
        if isinstance(entry.value, dict | None):
            return entry.value or {}
        self._report(
            Problem("bad-value", entry.place, f"expected {wanted}", "Write 'name:' and indent what belongs to it.")
        )
        self.scope.excuse(entry.document.text)
        return {}

    def _sections(self, root: Entry, patching: bool) -> None:
        known = [*self._kinds, "scripts"] if patching else [*self._kinds, "patch", "with"]
        for name, section in self._table(root, "kinds of record, such as 'creatures:'").items():
            if (name := respelled(name, known)) not in known:
                singular = {kind.noun: kind.name for kind in self._kinds.values()}
                meant = singular.get(name.lower()) or next(iter(get_close_matches(name.lower(), known, n=1)), "")
                hint = suggest(meant or name, known, most=40)
                self._report(Problem("unknown-key", section.key_place, f"unknown kind of record '{name}'", hint))
                name, section = meant, section.guessed()
            if not name:
                self.scope.excuse(root.document.text)
            elif name == "patch":
                self._sections(section.copy(), patching=True)
            elif name == "with":
                self._optional_sections(section)
            elif name == "scripts" and patching:
                self.script_patches += self._table(section, "scripts by their names").values()
            elif patching:
                kind = self._kinds[name]
                patches = {ONLY: section} if kind.single else self._table(section, f"{name} by their ids")
                self._patches[root.document.pack] += [(kind, *each) for each in patches.items()]
            else:
                # The parse is shared between loads. A map gains its Tiled objects before the `Combiner` copies it.
                self._define(self._kinds[name], section.copy() if name == "maps" else section)

    def _optional_sections(self, section: Entry) -> None:
        """Records and patches that count only if another pack is loaded."""
        optional = self._packs[section.document.pack].manifest.optional
        for other, inner in self._table(section, "packs by their ids").items():
            if (other := respelled(other, optional)) not in optional:
                hint = f"List it under 'optional' in pack.yaml. {suggest(other, optional)}".strip()
                self._report(
                    Problem("unknown-id", inner.key_place, f"'{other}' is not an optional pack of this one", hint)
                )
            elif other in self._packs:
                self._sections(inner, patching=False)

    def _claim(self, kind: str, full: Id, written: str, place: Place) -> bool:
        first = self._first.setdefault((kind, full), place)
        if first == place:
            self.scope.define(kind, full, written)
        else:
            hint = (
                f"It is first defined at {first}. Letter case does not tell ids apart. "
                "To change another pack's record, put it under 'patch:'."
            )
            self._report(Problem("duplicate", place, f"'{full}' is defined twice", hint))
        return first == place

    def _define(self, kind: Kind, section: Entry) -> None:
        records = self.entries[kind.name]
        for name, entry in self._table(section, f"{kind.name} by their ids").items():
            full = self.scope.qualify(entry.document.pack, name)
            if kind.single:
                name = respelled(name, kind.record.model_fields)
                if self._claim(kind.name, f"{kind.name}.{name}", f"{kind.name}.{name}", entry.key_place):
                    records.setdefault(ONLY, section.holding({})).value[name] = entry
            elif not NAME.fullmatch(name):
                hint = "Use letters, digits and underscores. To change another pack's record, put it under 'patch:'."
                self._report(Problem("bad-value", entry.key_place, f"'{name}' is not an id", hint))
                self.scope.excuse(name)
            elif self._claim(kind.name, full, name, entry.key_place):
                records[full] = entry
