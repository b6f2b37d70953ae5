"""Ambiguous effect text. Every plausible reading is compiled, and the text is accepted only if all agree."""

from collections.abc import Callable, Sequence

from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError

MAX_READINGS = 16
Sentences = tuple[Node, ...]


class AmbiguityError(TextError):
    """A text that has two different readings."""


class Doubts:
    """The choice that one reading makes at each ambiguity."""

    def __init__(self, choices: tuple[bool, ...] = ()) -> None:
        self._choices = choices
        self.met: list[tuple[int, str, bool]] = []

    def other_way(self, offset: int, question: str) -> bool:
        """Records an ambiguity, and returns whether this reading takes its second meaning.

        `question` completes "it is unclear …".
        """
        choice = len(self.met) < len(self._choices) and self._choices[len(self.met)]
        self.met.append((offset, question, choice))
        return choice


def sole_reading(read: Callable[[Doubts], Sentences], describe: Callable[[Sequence[Node]], str]) -> Sentences:
    """Compiles every reading, and returns their common result.

    Raises `TextError` that quotes two readings if they differ, or the first reading's error if none compiles.
    """
    pending: list[tuple[bool, ...]] = [()]
    found: tuple[Sentences, Doubts] | None = None
    errors: list[TextError] = []
    for count, choices in enumerate(pending):
        doubts = Doubts(choices)
        if count == MAX_READINGS:
            raise TextError("this text can be read in too many ways", 0, "Split it into shorter sentences.")
        try:
            sentences = read(doubts)
        except TextError as error:
            errors.append(error)
        else:
            if found and sentences != found[0]:
                offset, question, _ = next(
                    new for old, new in zip(found[1].met, doubts.met, strict=False) if old != new
                )
                hint = f'Write "{describe(found[0])}" or "{describe(sentences)}"'
                raise AmbiguityError(f"it is unclear {question}", offset, hint)
            found = found or (sentences, doubts)
        made = [choice for _, _, choice in doubts.met]
        pending += [(*made[:index], True) for index in range(len(choices), len(made))]
    if not found:
        raise errors[0]
    return found[0]
