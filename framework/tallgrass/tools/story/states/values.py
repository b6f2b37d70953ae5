"""Values that the model may know only roughly, and the game's own operations lifted to them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.values import ValueType
from tallgrass.packs.content import Content
from tallgrass.story.expressions import SIGNS


class Span(NamedTuple):
    """Some number in a range. Both ends are included."""

    low: Any
    high: Any


@dataclass(frozen=True)
class OneOf:
    """Some option, id or text."""

    options: frozenset[str] | None = None
    """None for any text."""


Rough = int | Fraction | str | Span | OneOf
ANY_NUMBER, ANY_TEXT = Span(-MOST_COUNT, MOST_COUNT), OneOf()
A_CREATURE = Span(1, MOST_COUNT)
"""The number of one of the player's creatures."""


def is_known(value: Rough) -> bool:
    return not isinstance(value, Span | OneOf)


def span_of(value: Rough) -> Span:
    return value if isinstance(value, Span) else Span(value, value)


def extremes(value: Rough) -> Collection[Any]:
    """The known values that bound a rough one: a span's ends, or all the options."""
    return sorted(value.options or ()) if isinstance(value, OneOf) else span_of(value)


def join(values: Iterable[Rough]) -> Rough:
    """The narrowest value that covers all of these, which are of one type."""
    if ANY_TEXT in (values := set(values)):
        return ANY_TEXT
    known = {each for value in values for each in extremes(value)}
    if len(known) == 1:
        return known.pop()  # type: ignore[no-any-return]
    return OneOf(frozenset(known)) if any(isinstance(each, str) for each in known) else Span(min(known), max(known))


def covers(wide: Rough, narrow: Rough) -> bool:
    return join([wide, narrow]) == wide


def any_of(content: Content, type_: ValueType) -> Rough:
    if type_.options:
        return join(name for name, _ in type_.options)
    if type_.is_record:
        return join(["", *content.records.get(type_.holds, ())])
    basic: dict[str, Rough] = {"flag": Span(0, 1), "creature": Span(0, MOST_COUNT), "text": ANY_TEXT}
    return basic.get(type_.holds, ANY_NUMBER)


def lifted(operation: Callable[..., Rough], values: Sequence[Rough]) -> Rough:
    """Applies an operation that is monotonic in each number on either side of 0."""
    if all(map(is_known, values)):
        return operation(*values)
    if ANY_TEXT in values:
        return ANY_TEXT
    corners = ({*extremes(each), *([0] if isinstance(each, Span) and covers(each, 0) else ())} for each in values)
    return join(operation(*each) for each in product(*corners))


def comparisons(left: Rough, sign: str, right: Rough) -> set[bool]:
    """The results that a comparison may have."""
    if ANY_TEXT in (left, right):
        return {True, False}
    pairs = list(product(extremes(left), extremes(right)))
    if isinstance(left, Span) or isinstance(right, Span):
        (low, high), (other_low, other_high) = span_of(left), span_of(right)
        pairs += [(shared, shared)] if (shared := max(low, other_low)) <= min(high, other_high) else []
    return {SIGNS[sign](*pair) for pair in pairs}
