"""The commonest events, each made once and then shared, which costs less than making and freeing them.

So an event's identity says nothing of when it happened. The content bounds how many there are.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from tallgrass.battle.state import events

Maker = TypeVar("Maker", bound=Callable[..., events.Event])
SHARED: set[int] = set()
"""The `id` of each. They are never freed, so it can key what is worked out from one."""


def _shared(kind: Maker) -> Maker:
    @cache
    def make(*fields: Any) -> events.Event:
        event = kind(*fields)
        SHARED.add(id(event))
        return event

    return cast(Maker, make)


activated = _shared(events.Activated)
entered = _shared(events.Entered)
field_ended = _shared(events.FieldEnded)
field_started = _shared(events.FieldStarted)
left = _shared(events.Left)
move_used = _shared(events.MoveUsed)
noted = _shared(events.Note)
stage_changed = _shared(events.StageChanged)
status_ended = _shared(events.StatusEnded)
status_started = _shared(events.StatusStarted)
