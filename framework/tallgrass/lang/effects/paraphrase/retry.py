"""Compiles a reworded text, and keeps its nodes and errors pointing into the text as it was written."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from tallgrass.lang.effects.doubts import AmbiguityError
from tallgrass.lang.effects.paraphrase.rewriter import Rewriter
from tallgrass.lang.effects.paraphrase.rules import INSERTED
from tallgrass.lang.effects.words import Word
from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError

Notes = Sequence[tuple[int, str]]
Compile = Callable[[Sequence[Word], Notes], tuple[Node, ...]]


def _written_offsets(words: Sequence[Word]) -> list[int]:
    """Each word's offset. One that a rule supplied takes that of the next written word, or else of the last."""
    written = [word.offset for word in words if word.offset != INSERTED] or [0]
    offsets, following = [], written[-1]
    for word in reversed(words):
        following = following if word.offset == INSERTED else word.offset
        offsets.append(following)
    return offsets[::-1]


def _compiled(words: Sequence[Word], notes: Notes, build: Compile) -> tuple[Node, ...]:
    """The compiler tells nodes apart and orders them by offset, so it is given each word's position as one."""
    offsets = _written_offsets(words)

    def placed(part: Any) -> Any:
        return Node(part.op, part.args, offsets[part.offset]) if isinstance(part, Node) else part

    try:
        sentences = build([word._replace(offset=at) for at, word in enumerate(words)], notes)
    except TextError as error:
        error.offset = offsets[min(error.offset, len(offsets) - 1)] if offsets else 0
        raise
    return tuple(sentence.map(placed) for sentence in sentences)


def compile_reworded(rewriter: Rewriter, words: Sequence[Word], refusal: TextError, build: Compile) -> tuple[Node, ...]:
    """Compiles words that met with `refusal` as they were written. Raises that, unless rewording gets further."""
    reworded, readable = rewriter.rewrite(words)
    if reworded and reworded != words:
        try:
            return _compiled(reworded, rewriter.notes, build)
        except TextError as error:
            written = {word.text for word in words if word.offset == error.offset}
            if readable or (error.offset > refusal.offset and any(f"'{text}'" in error.message for text in written)):
                refusal = error

    def compiles(draft: Sequence[Word]) -> bool:
        with suppress(TextError):
            return bool(_compiled(draft, rewriter.notes, build))
        return False

    # The grammar may read a text in a way that makes no sense, as it takes "takes 1/8 damage" for a multiplier.
    is_settled = not readable or isinstance(refusal, AmbiguityError) or any(at for at, _ in rewriter.notes)
    if is_settled or not (mended := rewriter.mend(reworded, compiles)):
        raise refusal
    return _compiled(mended, rewriter.notes, build)
