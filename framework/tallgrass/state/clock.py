"""The time of day in the game. A game with no clock is always at noon."""

from tallgrass.packs.content import Content
from tallgrass.state.progress import TICKS_PER_SECOND, Progress

HOUR = 3_600_000
"""`Progress.clock` counts the game's milliseconds."""


def tick_length(content: Content) -> int:
    clock = content.setup.clock
    return 24 * HOUR // (clock.day_minutes * 60 * TICKS_PER_SECOND) if clock else 0


def hour(content: Content, progress: Progress) -> float:
    return progress.clock / HOUR % 24 if content.setup.clock else 12


def darkness(content: Content, progress: Progress) -> float:
    """How dark it is, from 0 to 1. Dusk and dawn each fade over the hour around their time."""
    if not (clock := content.setup.clock):
        return 0
    length, since_dusk = (clock.dawn - clock.dusk) % 24, (hour(content, progress) - clock.dusk + 0.5) % 24 - 0.5
    return max(0, min(1, since_dusk + 0.5, length - since_dusk + 0.5)) if length else 0


def is_night(content: Content, progress: Progress) -> bool:
    clock = content.setup.clock
    return clock is not None and (hour(content, progress) - clock.dusk) % 24 < (clock.dawn - clock.dusk) % 24


def skip_to(progress: Progress, next_hour: int) -> None:
    progress.clock += (next_hour * HOUR - progress.clock) % (24 * HOUR)
