"""`{name}` in text that players see. `{{` and `}}` stand for plain braces."""

import re
from collections.abc import Callable, Collection, Mapping

from tallgrass.model.ids import respelled
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import PLACEHOLDER

STORY = ""
"""Scripts, maps and trainers share a gettext context, since the same characters speak in all three."""
_COMPILED = re.compile(r"\{#(\w*)\.\w+:(\w+)\}|\{@\w+:([^ }]+)[^}]*\}")


def compiled_placeholder(pack: str, written: str) -> str:
    """The name of a placeholder that shows a value. A script's counter compiles to `{#scope.id}` instead."""
    return f"@{pack}:{written.lower()}"


def _short_forms(text: str) -> dict[str, str]:
    """Each compiled placeholder as it was written. Empty if two packs' counters would read alike."""
    marks = {
        found[0]: f"{{{found[3]}}}" if found[3] else f"{{#{found[1]}{'.' * bool(found[1])}{found[2]}}}"
        for found in _COMPILED.finditer(text)
    }
    return marks if len(set(marks.values())) == len(marks) else {}


def _swapped(text: str, marks: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda mark: marks.get(mark[0], mark[0]), text) if marks else text


def reworded(text: str, reword: Callable[[str], str]) -> str:
    """Applies `reword` to the text as translators see it, with `{#visits}` in place of its compiled form."""
    marks = _short_forms(text)
    return _swapped(reword(_swapped(text, marks)), {short: full for full, short in marks.items()})


def placeholders(template: str) -> list[str]:
    return [mark[1] for mark in PLACEHOLDER.finditer(template) if mark[1] is not None]


def without_placeholders(template: str) -> str:
    return PLACEHOLDER.sub(lambda mark: mark[0][0] if mark[1] is None else "", template)


def respell_placeholders(template: str, allowed: Collection[str]) -> str:
    """`{Player}` becomes `{player}`."""
    return PLACEHOLDER.sub(lambda mark: mark[0] if mark[1] is None else f"{{{respelled(mark[1], allowed)}}}", template)


def check_placeholders(template: str, allowed: Collection[str]) -> None:
    """Raises `TextError` at the first placeholder that is not allowed."""
    for mark in PLACEHOLDER.finditer(template):
        if mark[1] is not None and mark[1] not in allowed:
            hint = (
                suggest(mark[0], [f"{{{name}}}" for name in allowed]) or "This text takes none; write {{ for a brace."
            )
            raise TextError(f"unknown placeholder '{mark[0]}'", mark.start(), hint)


def fill(template: str, values: Mapping[str, object]) -> str:
    """One pass only, so that a name which looks like a placeholder stays as it was typed."""
    return PLACEHOLDER.sub(lambda mark: mark[0][0] if mark[1] is None else str(values[mark[1]]), template)
