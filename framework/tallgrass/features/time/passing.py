"""Raises an event for each second, minute, hour and day. Those that pass during a script or a battle come after it."""

from typing import Literal, NamedTuple

from tallgrass.packs.content import Content
from tallgrass.state.clock import HOUR
from tallgrass.state.progress import TICKS_PER_SECOND, Progress
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.events import is_heard, raise_event
from tallgrass.world.resources import Player

MOST_A_TICK = 30
"""How many of one event catch up in one tick."""


class Period(NamedTuple):
    about: str
    counter: Literal["ticks", "clock"]
    length: int


PERIODS = {
    "second": Period("a second of play has passed", "ticks", TICKS_PER_SECOND),
    "minute": Period("a minute of play has passed", "ticks", 60 * TICKS_PER_SECOND),
    "hour": Period("the game's clock has reached a full hour", "clock", HOUR),
    "day": Period("the game's clock has passed midnight", "clock", 24 * HOUR),
}


def _passed(progress: Progress, period: Period) -> int:
    return int(getattr(progress, period.counter) // period.length)


class TimeMarks:
    def __init__(self, content: Content, progress: Progress) -> None:
        self.raised = {name: _passed(progress, each) for name, each in PERIODS.items() if is_heard(content, name)}
        """For each event that is listened to, the number of periods for which it has been raised."""


def is_watched(content: Content) -> bool:
    return any(is_heard(content, name) for name in PERIODS)


def raise_time_events(progress: Progress, marks: TimeMarks, activities: ActivityQueue, player: Player) -> None:
    if activities or player.moving:
        return
    for name, raised in marks.raised.items():
        for _ in range(min(_passed(progress, PERIODS[name]) - raised, MOST_A_TICK)):
            marks.raised[name] += 1
            activities.start(raise_event, name)
            if activities:
                return
