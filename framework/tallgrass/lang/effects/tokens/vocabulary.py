"""The nouns of effect text, which come from the loaded packs."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from tallgrass.lang.effects.tokens.lexicon import Lexicon
from tallgrass.lang.effects.tokens.names import spelt_names
from tallgrass.lang.effects.tokens.words import Word, split_words, stem
from tallgrass.model.creatures import Stat
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.mechanics import Status
from tallgrass.model.problems import TextError
from tallgrass.model.values import Stored, Value

NOUN_TERMINALS = {
    "stats": "STAT", "types": "TYPE", "statuses": "STATUS", "fields": "FIELD", "abilities": "ABILITY",
    "items": "ITEM", "moves": "MOVE", "traits": "TRAIT", "transformations": "TRANSFORMATION",
}  # fmt: skip
_AFTER_ARTICLE = re.compile(r"\b(an?|the) (\w+ )?$", re.IGNORECASE)
_MOVE_FACETS = ("types", "categories", "tags")
_CONSULTED = ("stats", "statuses", "fields", "categories")
"""The kinds of record whose fields the compiler reads, besides their names."""


def _spellings(full: Id, record: Any) -> set[str]:
    found = {
        getattr(record, "name", None) or "",
        bare(full).replace("_", " "),
        bare(full),
        full,
        *getattr(record, "words", ()),
    }
    if isinstance(record, Status):
        found |= {record.adjective or "", (record.verb or "").replace("{target}", "")}
    return {" ".join(spelling.split()) for text in found for spelling in (text, text.replace(".", " "))} - {""}


def option_key(spelling: str) -> str:
    """What the `OPTION` terminal holds. Which option that is depends on the value that it is said of."""
    return "=" + " ".join(word.stem for word in split_words(spelling))


class Vocabulary:
    """The words that one pack can use: those of its own records, and of the packs that it requires."""

    def __init__(
        self,
        pack: str,
        visible: Mapping[str, Mapping[Id, Any]],
        synonyms: Mapping[str, Sequence[str]],
        giving_way: Collection[str],
    ) -> None:
        """`giving_way` are the packs whose words yield to any other's."""
        self._pack, self._giving_way = pack, sorted(giving_way)
        self._synonyms: dict[str, list[str]] = {}
        for meant, words in synonyms.items():
            for word in words:
                self._synonyms.setdefault(word.lower(), []).append(stem(meant.lower()))
        self.records = visible
        self.lexicon = Lexicon()
        self._spelt: list[tuple[str, str, str]] = []
        for kind, terminal in NOUN_TERMINALS.items():
            for full, record in visible[kind].items():
                if not (isinstance(record, Stat) and record.role == "health"):
                    for spelling in sorted(_spellings(full, record)):
                        self._add(terminal, spelling, full)
        for kind in _MOVE_FACETS:
            for full, record in visible[kind].items():
                for spelling in sorted(_spellings(full, record)):
                    self._add("SORT", spelling, f"{kind}/{full}")
                    if kind == "types":
                        self._add("SORT", f"{spelling} type", f"{kind}/{full}")
        # A name such as "A" is dropped as an article, and must not match empty text.
        self.lexicon.silent.clear()
        self.declared = Lexicon()
        """The names of values and of their options, and those of `names.py`."""
        self._names = list(spelt_names(visible))
        for terminal, spelling, meaning in self._names:
            self.declared.add(terminal, spelling, meaning)
        self._add_values()
        self.attack_stats = {category.attack for category in visible["categories"].values()}
        self.defense_stats = {category.defense for category in visible["categories"].values()}

    def split(self, text: str) -> list[Word]:
        """The words of a text. One of the game's synonyms also keeps its own stem, as it may be part of a name."""
        words = split_words(text)
        for at, word in enumerate(words if self._synonyms else ()):
            if meant := self._synonyms.get(re.sub("['’]s?$", "", word.text.lower())):
                # A word that is both singular and plural is singular first after an article, and else plural first.
                plural_first = not _AFTER_ARTICLE.search(text, 0, word.offset)
                first, *others = sorted(meant, key=lambda each: each.endswith("s") != plural_first)
                words[at] = word._replace(stem=first, others=(*others, word.stem))
        return words

    def _add_values(self) -> None:
        keys: dict[str, str] = {}
        for full, value in self.records["values"].items():
            for spelling in sorted(_spellings(full, value)):
                self.declared.add("VALUE", spelling, full)
                self.declared.add("VALUE", f"{spelling} value", full)
            for spellings in self.options_of(value).values():
                keys |= {each: option_key(each) for each in sorted(spellings)}
        for spelling, key in keys.items():
            # An option such as "two" is read as a number, since 2 must stay one.
            if not key[1:].isdigit():
                self.declared.add("OPTION", spelling, key)
        self.declared.silent.clear()

    def options_of(self, value: Value) -> dict[Stored, set[str]]:
        """The spellings of each thing that a value can be, in their order. Empty for a number or a text."""
        if value.options:
            return {name: _spellings(f"{self._pack}:{name}", option) for name, option in value.options.items()}
        if value.holds == "flag":
            return {0: {"off", "false"}, 1: {"on", "true", "set"}}
        if value.holds not in self.records:
            return {}
        options: dict[Stored, set[str]] = {"": {"nothing", "none"}}
        options.update((full, _spellings(full, record)) for full, record in self.records[value.holds].items())
        return options

    def fingerprint(self) -> str:
        """A cache key: equal for vocabularies in which any text means the same."""
        ids = [[*self.records[kind]] for kind in (*NOUN_TERMINALS, *_MOVE_FACETS)]
        details = [each.model_dump(warnings=False) for kind in _CONSULTED for each in self.records[kind].values()]
        values = [
            (full, each.of, each.holds, each.least, each.most, each.start and each.start.text, each.name, each.numbers)
            for full, each in self.records["values"].items()
        ]
        packs, options = (self._pack, self._giving_way), self.declared.written["OPTION"]
        return repr((packs, ids, self._spelt, self._names, details, values, options, self._synonyms))

    def _add(self, terminal: str, spelling: str, value: str) -> None:
        self._spelt.append((terminal, spelling, value))
        self.lexicon.add(terminal, spelling, value)

    def choose(self, meanings: list[str], word: Word) -> str:
        """The one record that a word means, the pack's own first. Raises `TextError`."""
        packs = [(meaning, owner(meaning.rpartition("/")[2])) for meaning in meanings]
        own = [meaning for meaning, pack in packs if pack == self._pack]
        found = own or [meaning for meaning, pack in packs if pack not in self._giving_way] or meanings
        if len(found) > 1:
            ids = " or ".join(meaning.rpartition("/")[2] for meaning in found)
            raise TextError(f"'{word.text}' could mean {ids}", word.offset, "Write the id in full.")
        return found[0]

    def in_order(self, kind: str, ids: tuple[Id, ...]) -> tuple[Id, ...]:
        return tuple(full for full in self.records[kind] if full in ids)
