"""A hash of everything that happened in a battle, the same on every machine."""

import hashlib
import marshal
from collections.abc import Callable
from dataclasses import fields
from typing import Any
from zlib import crc32

from tallgrass.battle.state.events import CreatureEvent, Event
from tallgrass.battle.state.shared_events import SHARED

_PARTS = {
    "model": "*event.model",
    "creature": "event.creature.species, event.creature.level",
    "who": "2 * event.who[1] + event.who[0]",
    "outcome": "event.outcome.how, event.outcome.winner",
}


class _Checksums(dict[str, int]):
    """Cached CRCs of names, which are much quicker to serialize for a digest than the names."""

    def __missing__(self, name: str) -> int:
        self[name] = crc32(name.encode()) >> 2
        return self[name]


_CHECKSUMS = _Checksums()


def _row_maker(kind: type[Event]) -> Callable[[Event], tuple[Any, ...]]:
    """A function from an event to its kind and its fields. It is generated, as `attrgetter` takes twice as long."""
    parts = [
        f"checksums[event.{each.name}]" if each.type is str else _PARTS.get(each.name, f"event.{each.name}")
        for each in fields(kind)
    ]
    source = f"lambda event: ({_CHECKSUMS[kind.__name__]}, {', '.join(parts)})"
    make: Callable[[Event], tuple[Any, ...]] = eval(source, {"checksums": _CHECKSUMS})
    return make


_ROWS = {kind: _row_maker(kind) for kind in (*Event.__subclasses__(), *CreatureEvent.__subclasses__())}
_PACKED: dict[int, bytes] = {}
"""The rows of shared events, by `id`."""


def _packed(event: Event) -> bytes:
    # Marshal version 2 is the last in which equal values always give equal bytes. It is ten times quicker than JSON.
    packed = marshal.dumps(_ROWS[type(event)](event), 2)
    if id(event) in SHARED:
        _PACKED[id(event)] = packed
    return packed


def digest_of(events: list[Event]) -> bytes:
    known = _PACKED.get
    return hashlib.sha256(b"".join([known(id(each)) or _packed(each) for each in events])).digest()
