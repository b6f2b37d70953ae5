"""How each phrase of a text was written, which its node does not keep."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.lang.effects.meaning.doubts import Doubts
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.lang.effects.tokens.words import Word
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Phrase
from tallgrass.model.sources import EffectKind

PRONOUNS = frozenset({"it", "its", "them", "their"})


class Written(NamedTuple):
    words: tuple[Word, ...] = ()
    creatures: tuple[Word, ...] = ()
    """The first word of each mention of a creature."""
    subject: str = ""
    """The name of the slot that the phrase starts with, if that slot was filled."""

    def has(self, *stems: str) -> bool:
        return any(word.stem in stems for word in self.words)

    def starts_with(self, stem: str) -> bool:
        return bool(self.words) and self.words[0].stem == stem

    @property
    def names_someone(self) -> bool:
        return any(word.stem not in PRONOUNS for word in self.creatures)


@dataclass
class Reading:
    """The state of compiling one interpretation of a text."""

    phrases: Mapping[str, Phrase]
    vocabulary: Vocabulary
    kind: EffectKind
    doubts: Doubts
    written: dict[tuple[str, int], Written] = field(default_factory=dict)
    """Each phrase's source words, by its node's operation and offset."""
    notes: Sequence[tuple[int, str]] = ()
    """Whether an item's text has named its "holder", or said that it is "held" or "used", from each offset on."""

    def note_on(self, part: Node) -> str:
        last = max(each.offset for each in part.walk())
        return next((note for offset, note in reversed(self.notes) if offset <= last), "")

    def of(self, part: Node) -> Written:
        return self.written.get((part.op, part.offset), Written())

    def role(self, part: Node) -> str:
        return self.phrases[part.op].role if part.op in self.phrases else ""

    def is_standing(self, clause: Node) -> bool:
        """Whether the clause contains a standing rule: one that holds all the time."""
        return any(self.role(part) in ("action", "quantity") and self.phrases[part.op].moment for part in clause.walk())

    def has_timing(self, clause: Node) -> bool:
        return self.is_standing(clause) or any(part.op == "on" for part in clause.walk())
