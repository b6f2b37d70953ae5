"""Compiles a reworded text, and keeps its nodes and errors pointing into the text as it was written."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from tallgrass.lang.effects.meaning.doubts import AmbiguityError
from tallgrass.lang.effects.paraphrase.rewriter import Rewriter
from tallgrass.lang.effects.paraphrase.rules import INSERTED
from tallgrass.lang.effects.tokens.words import Word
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


def _refusal(as_written: Callable[[], object], reworded: Callable[[], object], words: Sequence[Word]) -> TextError:
    """The error of an unreadable text: that of its rewording, if that gets as far as a later word of the writer's."""
    errors = []
    for attempt in (as_written, reworded):
        try:
            attempt()
        except TextError as error:
            errors.append(error)
    first, last = errors[0], errors[-1]
    quotes_writer = any(f"'{word.text}'" in last.message for word in words if word.offset == last.offset)
    return last if last.offset > first.offset and quotes_writer else first


def compile_reworded(
    rewriter: Rewriter, words: Sequence[Word], as_written: Callable[[], tuple[Node, ...]], build: Compile
) -> tuple[Node, ...]:
    """Compiles words that are refused as they stand. `as_written` raises that refusal, which is slow to work out."""
    reworded, readable = rewriter.rewrite(words)

    def attempt() -> tuple[Node, ...]:
        return _compiled(reworded, rewriter.notes, build) if reworded and reworded != words else as_written()

    def compiles(draft: Sequence[Word]) -> bool:
        with suppress(TextError):
            return bool(_compiled(draft, rewriter.notes, build))
        return False

    if not readable:
        raise _refusal(as_written, attempt if reworded != words else tuple, words)
    try:
        return attempt()
    except AmbiguityError:
        raise
    except TextError:
        # The grammar may read a text in a way that makes no sense, as it takes "takes 1/8 damage" for a multiplier.
        if any(at for at, _ in rewriter.notes) or not (mended := rewriter.mend(reworded, compiles)):
            raise
    return _compiled(mended, rewriter.notes, build)


def compile_settled(
    rewriter: Rewriter, words: Sequence[Word], notes: Notes, ambiguity: AmbiguityError, build: Compile
) -> tuple[Node, ...]:
    """Compiles ambiguous words that one of the rewriter's rules settles. Otherwise raises `ambiguity`."""

    def compiles(draft: Sequence[Word]) -> bool:
        with suppress(TextError):
            return bool(_compiled(draft, notes, build))
        return False

    if not (settled := rewriter.mend(words, compiles)):
        raise ambiguity
    return _compiled(settled, notes, build)
