"""Joins small functions into one, because a call costs more than most of what an effect does.

The generated source holds only templates from this package. Whatever comes from a pack is passed in as a value.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

_NAME_OR_CALL = re.compile(r"(?<![.\w])([a-z]\w*)(?:\(([a-z.]+)\))?")
_PLACEHOLDER = re.compile(r"\b_(\d+)")


class _Body(NamedTuple):
    source: str
    """An expression of `_x`, the argument, and `_0`, `_1` and so on, the values."""
    values: list[object]


@cache
def _factory(source: str, count: int) -> Callable[..., Callable[[Any], Any]]:
    factory: Callable[..., Callable[[Any], Any]] = eval(
        f"lambda {', '.join(f'_{index}' for index in range(count))}: lambda _x: {source}", {"__builtins__": {}}
    )
    return factory


def fuse(argument: str, expression: str, /, **parts: object) -> Callable[[Any], Any]:
    """`lambda argument: expression`, with `parts` in scope. A call of a part that `fuse` made is inlined."""
    values: list[object] = []

    def place(found: re.Match[str]) -> str:
        name, passed = found[1], found[2] and _NAME_OR_CALL.sub(place, found[2])
        if passed and isinstance(body := getattr(parts.get(name), "body", None), _Body):
            first = len(values)
            values.extend(body.values)
            return f"({_PLACEHOLDER.sub(lambda each: f'_{int(each[1]) + first}', body.source).replace('_x', passed)})"
        if name in parts:
            values.append(parts[name])
            name = f"_{len(values) - 1}"
        return ("_x" if name == argument else name) + (f"({passed})" if passed else "")

    source = _NAME_OR_CALL.sub(place, expression)
    function = _factory(source, len(values))(*values)
    function.body = _Body(source, values)  # type: ignore[attr-defined]
    return function


def joined(argument: str, separator: str, parts: Sequence[Callable[[Any], Any]]) -> Callable[[Any], Any]:
    """Calls each of one or more parts, with `separator` between the calls: " and ", " or " or a comma."""
    if len(parts) == 1:
        return parts[0]
    named = {f"part{index}": part for index, part in enumerate(parts)}
    return fuse(argument, f"({separator.join(f'{name}({argument})' for name in named)})", **named)


def of_context(expression: str, /, **parts: object) -> Callable[[Any], Any]:
    return fuse("context", expression, **parts)
