"""Resolves names to record ids, from the point of view of the pack that wrote them."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from tallgrass.model.files import file_record_hint, is_media_file
from tallgrass.model.ids import CORE, Id, bare, folded, owner, qualify, respelled
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import Variable
from tallgrass.packs.merge.shapes import Shape


class Scope:
    def __init__(
        self, requires: Mapping[str, Collection[str]], nouns: Mapping[str, str], giving_way: Collection[str] = ()
    ) -> None:
        """`requires` is in load order. `giving_way` are the packs whose ids yield to any other's."""
        self.giving_way = giving_way
        self.visible: dict[str, set[str]] = {}
        """For each pack: itself and all that it requires, directly or not."""
        self.requires = requires
        """For each pack: the packs that it requires directly."""
        for pack, direct in requires.items():
            self.visible[pack] = {pack, CORE}.union(*(self.visible[required] for required in direct))
        self.ids: dict[str, dict[Id, None]] = defaultdict(dict)
        self.set_flags: set[tuple[str, str]] = set()
        """A (pack, flag) pair for each flag that a pack's scripts change, as spelt there."""
        self.written: set[Variable] = set()
        """Each flag that a script or a record changes, as if no value were declared."""
        self.value_shapes: dict[Id, Shape] = {}
        """The shape of each declared value that is a list or a table."""
        self._nouns = nouns
        self._capitals: dict[tuple[str, Id], str] = {}
        """The original spelling of each record id that has capitals."""
        self._unread_words: set[str] = set()
        self._resolved: dict[str, dict[tuple[str, str], Id]] = defaultdict(dict)
        """By kind, what each pack's names have meant since its ids last changed. Learnsets repeat a few names often."""

    def qualify(self, pack: str, name: str) -> Id:
        """The id that a pack means by a name in any letter case, whether or not it exists."""
        if ":" not in name:
            return f"{pack}:{name.lower()}"
        return folded(f"{respelled(owner(name), self.visible)}:{name.partition(':')[2]}")

    def define(self, kind: str, full: Id, written: str) -> None:
        self.ids[kind][full] = None
        self._resolved[kind].clear()
        if written != bare(full):
            self._capitals[kind, full] = written

    def undefine(self, kind: str, full: Id) -> None:
        self.ids[kind].pop(full, None)
        self._resolved[kind].clear()

    def excuse(self, text: str | None) -> None:
        """Suppresses unknown-id errors for names in `text`, which failed to load. None (unread) suppresses all."""
        self._unread_words |= {"*"} if text is None else set(re.findall(r"\w+", text.lower()))

    def excused(self, name: str) -> bool:
        return not self._unread_words.isdisjoint((bare(name).lower(), "*"))

    def candidates(self, full: Id, table: Collection[Id]) -> list[Id]:
        """The ids in `table` that `pack:name` may mean: the pack's own, or else those of the packs that it requires."""
        if full in table:
            return [full]
        options = (qualify(pack, bare(full)) for pack in self.visible.get(owner(full), ()))
        return sorted(option for option in options if option in table)

    def _nearest(self, found: list[Id]) -> list[Id]:
        """Narrows records of one name, so that an id which a library gains changes nothing that is built on it."""
        beneath = {pack for each in found for pack in self.visible[owner(each)] if pack != owner(each)}
        found = [each for each in found if owner(each) not in beneath]
        return [each for each in found if owner(each) not in self.giving_way] or found

    def find(self, pack: str, name: str, table: Collection[Id], noun: str, where: str = "") -> Id:
        """Resolves `name` in `table` as `pack` sees it. Raises `TextError` if unknown, ambiguous or not visible."""
        full = self.qualify(pack, name)
        if owner(full) in self.visible and owner(full) not in self.visible[pack]:
            hint = f"Add {owner(full)} to 'requires' in pack.yaml."
            raise TextError(f"'{name}' belongs to a pack that this one does not require", 0, hint, "unknown-id")
        found = self.candidates(full, table)
        if len(found) > 1 and any(table is each for each in self.ids.values()):
            found = self._nearest(found)
        if len(found) > 1:
            raise TextError(f"'{name}' could mean {' or '.join(found)}", 0, "Write the id in full.", "ambiguous-id")
        if found:
            return found[0]
        known = [each if ":" in name else bare(each) for each in table if owner(each) in self.visible[pack]]
        hint = suggest(name, known)
        if elsewhere := [each for each in table if bare(each) == name.lower()]:
            hint = f"{owner(elsewhere[0])} has one: add that pack to 'requires' in pack.yaml."
        raise TextError(
            f"there is no {noun} '{name}'{where}", 0, hint, "excused" if self.excused(name) else "unknown-id"
        )

    def record(self, pack: str, kind: str, name: str) -> Id:
        """The id of the record that `pack` means by `name`. Raises `TextError`."""
        if known := self._resolved[kind].get((pack, name)):
            return known
        if is_media_file(name):
            message = f"there is no {self._nouns[kind]} '{name}', which is a file's name"
            raise TextError(message, 0, file_record_hint(kind, name), "unknown-id")
        full = self._spelt_alike(pack, kind, name) or self.find(pack, name, self.ids[kind], self._nouns[kind])
        self._resolved[kind][pack, name] = full
        return full

    def _spelt_alike(self, pack: str, kind: str, name: str) -> Id | None:
        """Resolves a name by exact case, for when one pack has `Tonic` and another `tonic`. None unless one matches."""
        if not self._capitals or owner(full := self.qualify(pack, name)) not in self.visible[pack]:
            return None
        options = (qualify(each, bare(full)) for each in self.visible[owner(full)])
        alike = {
            each
            for each in options
            if each in self.ids[kind] and self._capitals.get((kind, each), bare(each)) == bare(name)
        }
        found = self._nearest(self.candidates(full, alike))
        return found[0] if len(found) == 1 else None

    def record_anywhere(self, game: str, kind: str, name: str) -> Id:
        """Resolves a name across all packs, the game's first, as the command line does. Raises `TextError`."""
        table = self.ids[kind]
        found = self._nearest(self.candidates(self.qualify(game, name), table)) or [
            full for full in table if bare(full) == name.lower()
        ]
        if len(found) > 1:
            found = [full for full in found if self._capitals.get((kind, full), bare(full)) == bare(name)] or found
        if len(found) > 1:
            raise TextError(f"'{name}' could mean {' or '.join(found)}", hint="Write the id in full.")
        if not found:
            hint = suggest(name, table if ":" in name else map(bare, table))
            raise TextError(f"there is no {self._nouns[kind]} '{name}'", hint=hint)
        return found[0]
