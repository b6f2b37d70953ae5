"""`{name}` in text that players see. `{{` and `}}` stand for plain braces."""

import re
from collections.abc import Collection, Mapping

from tallgrass.model.ids import respelled
from tallgrass.model.problems import TextError, suggest

_MARK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


def placeholders(template: str) -> list[str]:
    return [mark[1] for mark in _MARK.finditer(template) if mark[1] is not None]


def without_placeholders(template: str) -> str:
    return _MARK.sub(lambda mark: mark[0][0] if mark[1] is None else "", template)


def respell_placeholders(template: str, allowed: Collection[str]) -> str:
    """`{Player}` becomes `{player}`."""
    return _MARK.sub(lambda mark: mark[0] if mark[1] is None else f"{{{respelled(mark[1], allowed)}}}", template)


def check_placeholders(template: str, allowed: Collection[str]) -> None:
    """Raises `TextError` at the first placeholder that is not allowed."""
    for mark in _MARK.finditer(template):
        if mark[1] is not None and mark[1] not in allowed:
            hint = (
                suggest(mark[0], [f"{{{name}}}" for name in allowed]) or "This text takes none; write {{ for a brace."
            )
            raise TextError(f"unknown placeholder '{mark[0]}'", mark.start(), hint)


def fill(template: str, values: Mapping[str, object]) -> str:
    """One pass only, so that a name which looks like a placeholder stays as it was typed."""
    return _MARK.sub(lambda mark: mark[0][0] if mark[1] is None else str(values[mark[1]]), template)
