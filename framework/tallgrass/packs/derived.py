"""Caches what is worked out from content, without keeping that content alive after a reload."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from tallgrass.packs.content import Content

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def per_content(make: Callable[[Content, *Ts], T]) -> Callable[[Content, *Ts], T]:
    """As `functools.cache`, but each result is dropped with its content, to which it must not refer."""
    tables: WeakKeyDictionary[Content, dict[tuple[*Ts], T]] = WeakKeyDictionary()

    @wraps(make)
    def cached(content: Content, /, *arguments: *Ts) -> T:
        table = tables.setdefault(content, {})
        if arguments not in table:
            table[arguments] = make(content, *arguments)
        return table[arguments]

    return cached
