"""What one pack's scripts and conditions can refer to."""

import dataclasses
import zlib
from collections.abc import Mapping
from functools import partial

from tallgrass.lang.effects.cues import compile_instant
from tallgrass.lang.story.carrying import carried
from tallgrass.lang.story.names import Typed
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.nodes import node
from tallgrass.model.problems import Place, TextError, suggest
from tallgrass.model.readings import Reading
from tallgrass.model.registry import Registry
from tallgrass.model.scripts import RESERVED_READINGS, Command, Variable
from tallgrass.model.sources import InstantEffect, at_place
from tallgrass.model.values import BATTLE_SCOPES, NUMBER, Value, ValueType
from tallgrass.packs.content import Content
from tallgrass.packs.link.fields import VALUE_SCOPES, read_field, readable_fields
from tallgrass.packs.link.speakers import Speakers
from tallgrass.packs.link.tables import read_members
from tallgrass.text.placeholders import compiled_placeholder

_NOWHERE = partial(at_place, Place(""))
"""Stands for the place of a script's effect text, until the script has been compiled."""
_PREFIXES = {"game": "", "species": "creature"}
"""How scripts reach the values of a scope, where that is not by the scope's name."""
_FLAG_SCOPES = ("", "map", "creature", "entity")
"""The scopes whose flags need no declaration."""


def note_written(content: Content, pack: str, word: str) -> None:
    """Records that a pack changes a flag, so that no reading or distant value takes its name."""
    scope, name = Variable.parse(word)
    content.scope.written.add(Variable(scope.lower(), content.scope.qualify(pack, name)))


@dataclasses.dataclass
class PackNames:
    """Each method that resolves a name raises `TextError`."""

    pack: str
    content: Content
    signatures: Mapping[Id, Mapping[str, ValueType]] = dataclasses.field(default_factory=dict)

    @property
    def registry(self) -> Registry:
        return self.content.registry

    @property
    def commands(self) -> Mapping[str, Command]:
        """A plugin that takes the words of a staging command does not change the packs that its own builds on."""
        commands, displaced, visible = self.registry.commands, self.registry.displaced, self.content.scope.visible
        if not displaced:
            return commands
        bringers = [pack.id for pack in self.content.packs if pack.manifest.plugins]
        if all(self.pack in visible[each] and each != self.pack for each in bringers):
            return commands | displaced
        # To a plugin's `weather`, `stop` is an argument.
        return {
            words: each for words, each in commands.items() if not (each.overlaps and words.split()[0] in displaced)
        }

    @property
    def readings(self) -> Mapping[str, Reading]:
        return self.content.readings

    @property
    def values(self) -> Mapping[Id, Value]:
        return self.content.values

    def record(self, kind: str, name: str, offset: int) -> Id:
        """`kind` may list several kinds, as in `terrains|prefabs`. The first that has the name wins."""
        errors = []
        for each in kind.split("|"):
            try:
                if each == "scripts" or each in self.registry.kinds:
                    return self.content.scope.record(self.pack, each, str(name))
            except TextError as error:
                error.offset = offset
                errors.append(error)
        errors.sort(key=lambda error: not error.hint.startswith("Did"))
        raise errors[0] if errors else TextError(f"this game has no {kind}", offset, code="unknown-id")

    def sets(self, word: str) -> bool:
        """Whether the pack's own flag of that name is changed anywhere."""
        scope, name = Variable.parse(word)
        return Variable(scope.lower(), self.owned(name)) in self.content.scope.written

    def reading(self, word: str) -> Reading | None:
        """The reading that `word` names, if any. `Day` is a flag only in a pack that sets one, spelt so."""
        if not (reading := self.readings.get(word.lower())):
            return None
        if reading.name in RESERVED_READINGS:
            return reading if word == reading.name or (self.pack, word) not in self.content.scope.set_flags else None
        scope, name = Variable.parse(reading.name)
        taken = scope in _FLAG_SCOPES and (self.sets(word) or self.declared(scope, name, 0))
        return None if taken else reading

    def _candidates(self, name: str) -> list[Id]:
        visible = self.content.scope.visible[self.pack]
        if ":" in name:
            return [full for full in [self.owned(name)] if full in self.values and owner(full) in visible]
        return [full for pack in sorted(visible) if (full := f"{pack}:{name.lower()}") in self.values]

    def declared(self, scope: str, name: str, offset: int) -> Variable | None:
        """The declared value that `scope.name` means: the nearest pack's. A setting may go without its prefix."""
        if not self.values:
            return None
        reached = {full: _PREFIXES.get(of := self.values[full].of, of) for full in self._candidates(name)}
        fitting = [full for full, prefix in reached.items() if prefix == scope or (prefix, scope) == ("setting", "")]
        found = self._nearest(fitting, name, offset)
        if not found and (":" in name or not self.sets(f"{scope}.{name}")):
            found = self._only(fitting, name, offset)
        return Variable(reached[found], found) if found else None

    def _nearest(self, values: list[Id], name: str, offset: int) -> Id | None:
        """The pack's own value, or else that of a pack which it requires directly."""
        direct = self.content.scope.requires[self.pack]
        own = [full for full in values if owner(full) == self.pack]
        return self._only(own or [full for full in values if owner(full) in direct], name, offset)

    def _only(self, found: list[Id], name: str, offset: int) -> Id | None:
        if len(found) > 1:
            message = f"'{name}' could mean {' or '.join(found)}"
            raise TextError(message, offset, "Write the id in full.", "ambiguous-id")
        return found[0] if found else None

    def variable(self, word: str, offset: int) -> Variable:
        """The value or flag that a word such as `map.visits` names."""
        scope, name = Variable.parse(word)
        scope = scope.lower()
        for each in (scope, *BATTLE_SCOPES) if scope == "creature" and not self.sets(word) else (scope,):
            if variable := self.declared(each, name, offset):
                # A script reaches a fighter's values, and its side's, through the creature.
                return variable._replace(scope="creature") if each in BATTLE_SCOPES else variable
        full, visible = self.owned(name), self.content.scope.visible[self.pack]
        if owner(full) not in visible:
            message = f"this pack does not require a pack '{owner(full)}'"
            raise TextError(message, offset, suggest(owner(full), sorted(visible)), "unknown-id")
        misplaced = [each for each in self._candidates(name) if each == full or not self.sets(word)]
        if misplaced and (misplaced[0] == full or owner(misplaced[0]) in self.content.scope.requires[self.pack]):
            raise self._misplaced(misplaced[0], offset)
        if scope not in _FLAG_SCOPES:
            code = "excused" if full in self.content.scope.ids["values"] else ""
            hint = suggest(word, self.words(), most=30)
            raise TextError(f"'{word}' is not something that a script can read", offset, hint, code)
        self.content.flags.add(full)
        return Variable(scope, full)

    def _misplaced(self, full: Id, offset: int) -> TextError:
        of = self.values[full].of
        hint = {
            "move": "Read it from a name that holds a move, as in: for move in creature.moves",
            "terrain": f"Write 'here.terrain.{bare(full)}' or 'ahead.terrain.{bare(full)}'.",
            **dict.fromkeys(("trainer", "format"), f"Read it from a name that holds a {of}, as in: draw x from {of}s"),
            **dict.fromkeys(BATTLE_SCOPES, f"It exists only in battle: read 'creature.{bare(full)}', or use 'apply'."),
        }.get(of, f"Write '{self._spelling(full)}'.")
        return TextError(f"'{bare(full)}' is declared with 'of: {of}'", offset, hint)

    def _spelling(self, full: Id) -> str:
        of = self.values[full].of
        return f"{_PREFIXES.get(of, of)}.{bare(full)}".removeprefix(".")

    def words(self) -> list[str]:
        """The readings and declared values as the pack would write them, for suggestions."""
        visible = self.content.scope.visible[self.pack]
        return [*self.readings, *(self._spelling(full) for full in self.values if owner(full) in visible)]

    def field(self, of: Typed, path: list[str], offset: int) -> Typed:
        kind = of.type.holds
        scope, record = VALUE_SCOPES.get(kind), self.registry.kinds[kind].record
        own = [full for full in self._candidates(path[0]) if self.values[full].of == scope]
        if found := self._nearest(own, path[0], offset) or self._only(own, path[0], offset):
            name = path.pop(0)
            value = node("record_value", of=of.expression, kind=kind, value=found)
            if self.values[found].form:
                return read_members(value, self.values[found], path, offset + len(name) + 1, self.record)
            return Typed(value, self.values[found].type(found))
        if (kind, path[0].lower()) == ("items", "count"):
            del path[0]
            return Typed(carried(of.expression), NUMBER)
        if path[0].lower() not in (fields := readable_fields(record)):
            known = [*(bare(full) for full, each in self.values.items() if each.of == scope), *fields]
            raise TextError(f"{kind} have no '{path[0]}' that a script can read", offset, suggest(path[0], known))
        return read_field(of, record, path, offset, self.record)

    def signature(self, script: Id) -> Mapping[str, ValueType] | None:
        return self.signatures.get(script)

    def placeholder(self, written: str, shown: Typed, local: bool) -> str:
        key = compiled_placeholder(self.pack, written)
        # Two scripts may each have a local of one name.
        key += f" {zlib.crc32(repr(shown).encode()):x}" if local else ""
        self.content.placeholders[key] = shown.expression, shown.type
        return key

    def effect(self, text: str, offset: int) -> str:
        try:
            sentences = compile_instant(self.content.compiler(self.pack), text)
        except TextError as error:
            raise TextError(error.message, offset + error.offset, error.hint, error.code or "bad-effect") from None
        key = f"{self.pack}: {text}"
        self.content.script_effects.setdefault(key, InstantEffect(text, self.pack, _NOWHERE, sentences))
        return key

    def portrait(self, speaker: str, mood: str, offset: int) -> Id | None:
        speakers = Speakers(self.content, self.pack)
        look = speakers.look_of(speaker)
        if mood:
            speakers.check_mood(speaker, look, mood, offset)
        return look

    def owned(self, name: str) -> Id:
        return self.content.scope.qualify(self.pack, str(name))
