"""Checks displayed text, and compiles its placeholders."""

import re

from lark import Token

from tallgrass.lang.story.names import Typed, Vocabulary
from tallgrass.lang.story.parsing import offset, unquote
from tallgrass.model.nodes import node
from tallgrass.model.places import STORY_PLACEHOLDERS
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import PLACEHOLDER, Variable
from tallgrass.model.values import NUMBER

_VALUE = re.compile(r"#?[^\W\d]\w*([.:][^\W\d]\w*)*")


def read_placeholder(written: str, at: int, vocabulary: Vocabulary) -> Typed:
    """What `{written}` shows, when it is not one of `STORY_PLACEHOLDERS`. Raises `TextError`."""
    word = written.removeprefix("#")
    if not _VALUE.fullmatch(written) or not (word != written or word.lower() == "item" or vocabulary.knows(word)):
        known = (*STORY_PLACEHOLDERS, "item", *vocabulary.locals, *vocabulary.names.words())
        hint = suggest(f"{{{written}}}", (f"{{{name}}}" for name in known), most=6)
        raise TextError(f"unknown placeholder '{{{written}}}'", at, hint, "bad-text")
    shown = vocabulary.resolve(word, at, None if word == written else NUMBER)
    if shown.many or not (word == written or shown.type.is_numeric or shown.type.options):
        what = "a list" if shown.many else vocabulary.describe(shown.type)
        raise TextError(f"'{word}' is {what}, not a number", at, "" if shown.many else f"Write {{{word}}}.", "bad-text")
    if word != written and shown.type.options:
        return Typed(node("number", of=shown.expression, options=shown.type.options), NUMBER)
    return shown if word == written else shown._replace(type=NUMBER)


def read_text(token: Token, vocabulary: Vocabulary) -> str:
    """Unquotes and checks displayed text, and qualifies placeholders such as `{#visits}`. Raises `TextError`."""

    def qualify(mark: re.Match[str]) -> str:
        if (written := mark[1]) is None or written.lower() in STORY_PLACEHOLDERS:
            return mark[0].lower()
        shown = read_placeholder(written, offset(token) + 1 + mark.start(), vocabulary)
        if written.startswith("#") and isinstance(shown.expression, Variable):
            return f"{{#{shown.expression.scope}.{shown.expression.name}}}"
        if written.startswith("#") and isinstance(shown.expression, str):
            return f"{{#{shown.expression}}}"
        local = written.lower().lstrip("#").partition(".")[0] in vocabulary.locals
        return f"{{{vocabulary.names.placeholder(written, shown, local)}}}"

    return PLACEHOLDER.sub(qualify, unquote(token))
