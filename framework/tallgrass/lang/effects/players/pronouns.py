"""Chooses between "it" and a creature's name in English. Translations always use the name."""

import re

from tallgrass.model.nodes import Who

_CANONICAL_SELF = re.compile(r"^the (holder|creature)\b")
_FIRST_NAMES = {"own": "this creature", "field": "a creature"}


class Pronouns:
    """Follows one description. "It" is used only while the sentence has named no other creature."""

    def __init__(self) -> None:
        self._voice = ""
        self._named: set[str] = set()
        self._only_self = False
        """Whether the last sentence was about the effect's own creature alone."""
        self._self_name = ""

    def begin(self, voice: str) -> None:
        self._only_self = self._named == {self._self_name} and voice == self._voice != "field"
        self._voice, self._named = voice, set()

    def note(self, who: Who) -> None:
        """Records that the sentence has named a creature in words of its own."""
        self._named.add(who)

    def word(self, who: Who, whose: bool, name: str) -> str:
        # A phrase may give SELF another name, such as "the replacement", and is then about another creature.
        is_self = who is Who.SELF and (name == "the user" or bool(_CANONICAL_SELF.match(name)))
        key = name if who is Who.SELF else who
        first, alone = not self._named, self._named == {key} and who in (Who.SELF, Who.OTHER, Who.ALLY)
        again = key in self._named
        self._named.add(key)
        if is_self:
            self._self_name = name
        if alone or (is_self and first and (self._voice == "own" or (whose and self._only_self))):
            return "its" if whose else "it"
        if self._voice == "own" and who in (Who.SIDE, Who.TEAM):
            name = name.replace("the holder's", "its")
        elif self._voice in _FIRST_NAMES:
            called = "the creature" if again and self._voice != "own" else _FIRST_NAMES[self._voice]
            name = _CANONICAL_SELF.sub(called, name)
        return f"{name}'s" if whose else name

    def trimmed(self, sentence: str) -> str:
        """An ability or a status is its own subject: "it is immune to…" becomes "immune to…"."""
        return re.sub(r"^it (is (?=immune))?", "", sentence) if self._voice == "own" else sentence
