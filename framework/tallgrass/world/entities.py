"""esper keeps its worlds in module globals. This is the only class that switches between them."""

import itertools
import weakref
from types import TracebackType

import esper

_NUMBERS = itertools.count()


class Entities:
    """Inside `with entities:`, esper's functions act on this game's world alone."""

    def __init__(self) -> None:
        self._name = f"tallgrass {next(_NUMBERS)}"
        self._outer: list[str] = []
        with self:
            weakref.finalize(self, esper.delete_world, self._name).atexit = False

    def __enter__(self) -> None:
        self._outer.append(outer := esper.current_world)
        if outer != self._name:
            esper.switch_world(self._name)

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if (outer := self._outer.pop()) != esper.current_world:
            esper.switch_world(outer)
