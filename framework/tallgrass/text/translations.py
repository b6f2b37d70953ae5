"""Translations of the packs' text into one language."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.text.placeholders import placeholders

PSEUDO = "en_XA"
"""A pseudo-locale that needs no catalogue, and reveals text that is untranslatable or has no room to grow."""
_ACCENTED = str.maketrans("aeiouycnszAEIOUCNSZ", "áéíöüýçñšžÅÉÎÖÜÇÑŠŽ")
_GROWTH = 0.4
_UNTOUCHED = re.compile(r"(\{[^{}]*\})")


class Translation(NamedTuple):
    forms: Sequence[str]
    form_for: Callable[[int], int]
    """Maps a count to the index of its plural form."""
    place: Place


class Translations:
    def __init__(self, language: str = "") -> None:
        self.language = language
        self.entries: dict[tuple[str, str], Translation] = {}
        """By context and text."""

    def find(self, context: str, text: str, count: int = 1) -> str | None:
        if self.language == PSEUDO:
            return _pseudo(text)
        if not (entry := self.entries.get((context, text))):
            return None
        try:
            return entry.forms[entry.form_for(count) if entry.forms[1:] else 0]
        # A catalogue's rule may divide by the count, or name a form that it lacks.
        except (ArithmeticError, IndexError):
            return entry.forms[0]


def _pseudo(text: str) -> str:
    parts = _UNTOUCHED.split(text)
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    letters = sum(map(str.isalpha, "".join(parts[::2])))
    return f"«{''.join(parts)}{'ñ' * round(letters * _GROWTH)}»" if letters else text


def placeholder_faults(source: str, translated: str, plural: bool) -> tuple[list[str], list[str]]:
    """The placeholders that a translation adds, and those that it omits. A plural form may omit `count`."""
    wanted, used = ({name.removesuffix(":whose") for name in placeholders(text)} for text in (source, translated))
    return sorted(used - wanted), sorted(wanted - used - ({"count"} if plural else set()))
