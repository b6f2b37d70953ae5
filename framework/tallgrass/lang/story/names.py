"""Resolves the words of a script: locals, readings, values, options, ids, and paths such as `entity.planted.price`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from tallgrass.lang.story.carrying import carried
from tallgrass.model.ids import NAME, Id, bare
from tallgrass.model.nodes import node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.readings import Reading
from tallgrass.model.registry import Registry
from tallgrass.model.scripts import Command, Constant, Expression, Local, Variable
from tallgrass.model.values import BATTLE_SCOPES, CREATURE, FLAG, NUMBER, TRUTHS, Value, ValueType

PREFIXES = ("map", "creature", "entity", "item", "setting")
_RESERVED = ("map", "creature", "entity", "setting", "player", "lead", "party", "none")
"""The names that a local may not have."""
_MAP = ValueType("maps")


class Typed(NamedTuple):
    expression: Expression
    type: ValueType
    many: bool = False
    """Whether it is a record's list of such things."""


class Names(Protocol):
    """What a script's pack can refer to. Each method that resolves a name raises `TextError`."""

    @property
    def registry(self) -> Registry: ...
    @property
    def values(self) -> Mapping[Id, Value]: ...
    @property
    def commands(self) -> Mapping[str, Command]: ...
    def record(self, kind: str, name: str, offset: int) -> Id: ...
    def reading(self, word: str) -> Reading | None: ...
    def declared(self, scope: str, name: str, offset: int) -> Variable | None: ...
    def variable(self, word: str, offset: int) -> Variable: ...
    def sets(self, word: str) -> bool: ...
    def words(self) -> list[str]: ...
    def field(self, of: Typed, path: list[str], offset: int) -> Typed:
        """A part of a record. Removes from `path` the names that it used."""

    def signature(self, script: Id) -> Mapping[str, ValueType] | None:
        """A script's parameters, or None if they could not be read."""

    def placeholder(self, written: str, shown: Typed, local: bool) -> str:
        """Registers what a placeholder shows, and returns its compiled spelling."""

    def effect(self, text: str, offset: int) -> str:
        """Compiles effect text that happens at once, and returns the key that it is kept under."""

    def portrait(self, speaker: str, mood: str, offset: int) -> Id | None:
        """The look of a speaker, if they have one. It must have the mood."""

    def owned(self, name: str) -> Id: ...


@dataclass
class Vocabulary:
    """The pack's names, and the locals that the script has made so far."""

    names: Names
    locals: dict[str, ValueType] = field(default_factory=dict)
    amounts: dict[str, Expression] = field(default_factory=dict)
    """The locals that stand for the number of a table's member, within the line that goes through the table."""

    def describe(self, type_: ValueType) -> str:
        """A type as messages name it: `a number`, `an item`."""
        if type_.is_record:
            noun = "species" if type_.holds == "creatures" else self.names.registry.kinds[type_.holds].noun
            return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
        special = {
            "text": "text",
            "creature": "one of the player's creatures",
            "option": f"an option of '{bare(type_.source)}'",
        }
        return special.get(type_.holds, f"a {type_.holds}")

    def define(self, name: str, at: int, type_: ValueType) -> Local:
        """Makes a local, or uses one again. Raises `TextError`."""
        if not NAME.fullmatch(name) or (name := name.lower()) in _RESERVED or self.names.reading(name):
            raise TextError(f"'{name}' cannot be a local's name", at, "Choose a plain word that the game does not use.")
        type_ = NUMBER if type_.is_numeric and self.locals.get(name) == NUMBER else type_
        if self.locals.setdefault(name, type_) != type_:
            message = f"'{name}' already holds {self.describe(self.locals[name])} in this script"
            raise TextError(message, at, "Choose another name.")
        return Local(name, type_.blank)

    def knows(self, word: str) -> bool:
        """Whether a word is more than a flag that nothing sets."""
        names, head = self.names, word.partition(".")[0]
        return bool(
            "." in word
            or head.lower() in self.locals
            or names.reading(word)
            or names.sets(word)
            or names.declared("", word, 0)
        )

    def resolve(self, word: str, at: int, wanted: ValueType | None = NUMBER) -> Typed:
        """What a word means where `wanted` is expected; None expects anything. Raises `TextError`."""
        if "." not in word and word.lower() not in self.locals and (literal := self._literal(word, at, wanted)):
            return literal
        path = word.split(".")
        found = self._head(path, at)
        while path:
            if found.type == CREATURE and not found.many:
                inner = self.resolve(".".join(["creature", *path]), at)
                return inner._replace(expression=node("about", creature=found.expression, value=inner.expression))
            if not found.type.is_record or found.many:
                what = "a list" if found.many else self.describe(found.type)
                raise TextError(f"{what} has no '{path[0]}'", at + len(word) - len(".".join(path)))
            offset = at + len(word) - len(".".join(path))
            found = self._of_map(found, path, offset) or self.names.field(found, path, offset)
        return found

    def _of_map(self, of: Typed, path: list[str], at: int) -> Typed | None:
        """A map's value as play has left it, or its neighbours. Removes from `path` the name that it used."""
        if of.type != _MAP:
            return None
        if variable := self.names.declared("map", path[0], at):
            found = Typed(node("on_map", map=of.expression, value=variable), self.type_of(variable))
        elif path[0].lower() == "neighbours":
            found = Typed(node("neighbours", of=of.expression), _MAP, many=True)
        else:
            return None
        del path[0]
        return found

    def _literal(self, word: str, at: int, wanted: ValueType | None) -> Typed | None:
        """An option, an id, `none`, `true`, or the script's `creature` or `item`, where that is what fits."""
        lower = word.lower()
        if wanted == NUMBER:
            return None
        if wanted is None or wanted == FLAG:
            if self.knows(word):
                return None
            if lower in ("creature", "item") and not wanted:
                return Typed(node("subject", what=lower), CREATURE if lower == "creature" else ValueType("items"))
            return Typed(TRUTHS[lower], FLAG) if lower in TRUTHS else None
        if wanted.options:
            if option := next((each for each, _ in wanted.options if lower in (each.lower(), bare(each))), None):
                return Typed(Constant(option), wanted)
            hint = suggest(word, (bare(each) for each, _ in wanted.options))
            error = TextError(f"'{bare(wanted.source)}' has no option '{word}'", at, hint)
        elif wanted.is_record:
            try:
                return Typed(Constant(self.names.record(wanted.holds, word, at)), wanted)
            except TextError as unknown:
                error = unknown
        else:
            someone = "Write 'creature' or 'party.lead', or in a battle 'battle.foe'."
            hint = "Text goes in double quotes." if wanted.holds == "text" else someone
            error = TextError(f"'{word}' is not {self.describe(wanted)}", at, hint)
        if lower == "none" and not wanted.options:
            return Typed(0 if wanted == CREATURE else Constant(""), wanted)
        if (lower, wanted.holds) in (("creature", "creature"), ("item", "items")):
            return Typed(node("subject", what=lower), wanted)
        if error.code != "ambiguous-id" and self.names.declared("", word, at):
            return None
        raise error

    def _head(self, path: list[str], at: int) -> Typed:
        """Resolves the start of a path, and removes it."""
        names = self.names
        if (name := path[0].lower()) in self.locals:
            del path[0]
            return Typed(self.amounts.get(name, Local(name, self.locals[name].blank)), self.locals[name])
        for length in range(len(path), 0, -1):
            if (length > 1 or not path[1:]) and (reading := names.reading(".".join(path[:length]))):
                del path[:length]
                return Typed(reading.name, reading.type)
        word = ".".join(path[:2])
        if word.lower() == "map.neighbours" and not (names.sets(word) or names.declared("map", path[1], at)):
            del path[0]
            return Typed("player.map", _MAP)
        if name == "bag" and path[1:] and not names.declared("", path[0], at):
            item = names.record("items", path[1], at + len("bag."))
            del path[:2]
            return Typed(carried(Constant(item)), NUMBER)
        if name == "item" and path[1:] and not names.declared("item", path[1], at):
            del path[0]
            return Typed(node("subject", what="item"), ValueType("items"))
        length = 1 if name not in PREFIXES and names.declared("", path[0], at) else 2
        variable = names.variable(".".join(path[:length]), at)
        if variable.name in names.values and names.values[variable.name].form and name in ("item", "creature"):
            # A list or a table is never stored, so it is read as a part of its record.
            del path[0]
            of = node("subject", what="item") if name == "item" else "creature.species"
            return Typed(of, ValueType("items" if name == "item" else "creatures"))
        del path[:length]
        return Typed(variable, self.type_of(variable))

    def type_of(self, variable: Variable) -> ValueType:
        value = self.names.values.get(variable.name)
        return value.type(variable.name) if value else NUMBER

    def target(self, word: str, at: int, *, readings: bool = False) -> Typed:
        """What a command may write: a local, a flag, a value that play can change, or with `readings` a reading."""
        if (reading := self.names.reading(word)) and not (readings and reading.write):
            hint = (
                f"Write: change {word} to …"
                if reading.write
                else "It cannot be changed."
                if readings
                else "Choose another name."
            )
            raise TextError(f"'{word}' is read from the game; it is not a flag", at, hint)
        found = self.resolve(word, at)
        value = self.names.values.get(found.expression.name) if isinstance(found.expression, Variable) else None
        if value and value.of in BATTLE_SCOPES:
            raise TextError(f"'{word}' cannot be changed like this", at, "In a battle, use 'apply' with effect text.")
        if not isinstance(found.expression, Variable | Local | str) or (value and value.of in ("species", "item")):
            hint = "Records stay as their packs wrote them. For another creature, first write: set creature = …"
            raise TextError(f"'{word}' cannot be changed", at, hint)
        return found

    def receiver(self, word: str, at: int, type_: ValueType) -> Variable | Local | None:
        """Where a command puts its result: a declared value, else a local. None is the script's creature."""
        if word.lower() == "creature" and type_ == CREATURE:
            return None
        if word.lower() in self.locals or ("." not in word and not self.names.declared("", word, at)):
            if word.lower() == "creature":
                raise TextError(f"'creature' cannot hold {self.describe(type_)}", at, "Choose another name.")
            return self.define(word, at, type_)
        found = self.target(word, at)
        if found.type != type_:
            raise TextError(f"'{word}' holds {self.describe(found.type)}, not {self.describe(type_)}", at)
        assert isinstance(found.expression, Variable)
        return found.expression
