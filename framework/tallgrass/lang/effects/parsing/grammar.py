"""Builds the Lark grammar from `effect.lark` and a table of phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

from lark import Lark

from tallgrass.lang.effects.parsing.table import parser_of
from tallgrass.lang.effects.parsing.wordings import Slot, expand, spellings
from tallgrass.lang.effects.tokens.lexicon import Lexicon
from tallgrass.lang.effects.tokens.names import NAME_SLOTS
from tallgrass.lang.effects.tokens.numbers import NUMBER_TERMINALS
from tallgrass.lang.effects.tokens.terms import SLOTS, TERMS
from tallgrass.lang.effects.tokens.vocabulary import NOUN_TERMINALS
from tallgrass.model.phrases import Phrase

_RULE_OF_ROLE = {
    "action": "action",
    "condition": "test",
    "value": "measure",
    "trigger": "trigger",
    "quantity": "quantity",
}
_TERMINAL = re.compile(r'^(_[A-Z_]+): "(.*)"$', re.MULTILINE)
_SENSES = re.compile(r"<([^<>|]*)\|([^<>|]*)>")


class Production(NamedTuple):
    """One rule of the grammar: a phrase, and the slots that its children fill."""

    phrase: Phrase
    slots: tuple[Slot, ...]
    subject: str
    """The name of the slot that an action's wording starts with, if any."""


def canonical_wordings(says: str) -> list[str]:
    """The wordings that parse everything that `says` can print."""
    plain = says.removeprefix("*")
    if not _SENSES.search(plain):
        return [plain]
    return [_SENSES.sub(r"\1", plain), _SENSES.sub(r"\2", plain) + " {negated=yes}"]


class Grammar:
    """Every run of plain words is a terminal of its own, so no two phrases conflict in the LALR table."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.lexicon = Lexicon()
        self.productions: dict[str, Production] = {}
        self.rank: dict[str, int] = {}
        """Terminal priority: of two that match the same words, the lower rank is tried first."""
        self._rules: dict[str, dict[str, str]] = defaultdict(dict)
        structure = files(__package__).joinpath("effect.lark").read_text(encoding="utf-8")
        for terminal in (*NOUN_TERMINALS.values(), *NUMBER_TERMINALS, "VALUE", "OPTION", *NAME_SLOTS.values()):
            self._declare(terminal, ())
        for terminal, meanings in TERMS.items():
            for value, wording in meanings.items():
                self._declare(terminal, spellings(wording), value)
        for phrase in phrases:
            self._add(phrase)
        for terminal, wording in _TERMINAL.findall(structure):
            self._declare(terminal, spellings(wording))
        # "And" joins actions only where it cannot join stats, statuses or conditions.
        self.rank["AND"] = self.rank["_USED_UP"]
        rules = [
            f"{rule}: " + "\n | ".join(f"{symbols} -> {alias}" for symbols, alias in options.items())
            for rule, options in self._rules.items()
        ]
        self.source = "\n".join([_TERMINAL.sub("", structure), *rules, f"%declare {' '.join(self.rank)}"])
        self.quantities = {each.phrase.op for each in self.productions.values() if each.phrase.role == "quantity"}

    @cached_property
    def parser(self) -> Lark:
        return parser_of(self.source)

    def _declare(self, terminal: str, ways: Iterable[str], value: object = None) -> str:
        self.rank.setdefault(terminal, len(self.rank))
        for spelling in ways:
            self.lexicon.add(terminal, spelling, value)
        return terminal

    def _add(self, phrase: Phrase) -> None:
        # A condition's `also` covers negation through {is}, {has} or {does}; `says` is the fallback.
        wordings = (
            phrase.also
            if phrase.also and _SENSES.search(phrase.says)
            else (*phrase.also, *canonical_wordings(phrase.says))
        )
        for wording in wordings:
            for parts in expand(wording):
                symbols = [
                    SLOTS[part.form] if isinstance(part, Slot) else self._declare(f"_W{len(self.rank)}", part)
                    for part in parts
                    if not (isinstance(part, Slot) and part.fixed)
                ]
                alias = f"r{len(self.productions)}"
                subject = parts[0].name if isinstance(parts[0], Slot) and phrase.role == "action" else ""
                self.productions[alias] = Production(
                    phrase, tuple(part for part in parts if isinstance(part, Slot)), subject
                )
                self._rules[phrase.rule or _RULE_OF_ROLE[phrase.role]].setdefault(" ".join(symbols), alias)
