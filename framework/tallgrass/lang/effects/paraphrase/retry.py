"""Compiles a reworded text, and keeps its nodes and errors pointing into the text as it was written."""

from collections.abc import Callable, Sequence
from typing import Any

from tallgrass.lang.effects.paraphrase.rewriter import Rewriter
from tallgrass.lang.effects.paraphrase.rules import INSERTED
from tallgrass.lang.effects.words import Word
from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError

Compile = Callable[[Sequence[Word], Sequence[tuple[int, str]]], tuple[Node, ...]]
"""Takes words, and the notes of `Reading`."""


def _written_offsets(words: Sequence[Word]) -> list[int]:
    """Each word's offset. One that a rule supplied takes that of the next written word, or else of the last."""
    written = [word.offset for word in words if word.offset != INSERTED] or [0]
    offsets, following = [], written[-1]
    for word in reversed(words):
        following = following if word.offset == INSERTED else word.offset
        offsets.append(following)
    return offsets[::-1]


def compile_reworded(rewriter: Rewriter, words: Sequence[Word], refusal: TextError, build: Compile) -> tuple[Node, ...]:
    """Raises `refusal`, which is that of the words as written, unless rewording gets further."""
    reworded, readable = rewriter.rewrite(words)
    if not reworded or reworded == words:
        raise refusal
    offsets = _written_offsets(reworded)

    def placed(part: Any) -> Any:
        return Node(part.op, part.args, offsets[part.offset]) if isinstance(part, Node) else part

    # The compiler tells nodes apart and orders them by offset, so each word gets its position as one.
    numbered = [word._replace(offset=at) for at, word in enumerate(reworded)]
    try:
        sentences = build(numbered, rewriter.notes)
    except TextError as error:
        at_fault = reworded[error.offset].offset if error.offset < len(reworded) else INSERTED
        if not readable and at_fault <= refusal.offset:
            raise refusal from None
        raise TextError(error.message, offsets[min(error.offset, len(offsets) - 1)], error.hint) from None
    return tuple(sentence.map(placed) for sentence in sentences)
