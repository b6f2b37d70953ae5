"""Things that take time. An animation is a generator that yields once a tick."""

from collections.abc import Iterator

from tallgrass.text.metrics import Metrics

Animation = Iterator[None]
_LETTERS_PER_TICK = {1: 1, 2: 2, 3: 1000}


def pause(ticks: int) -> Animation:
    for _ in range(ticks):
        yield


def tween(target: object, ticks: int, *, falling: bool = False, **goals: float) -> Animation:
    """Eases attributes to new values, slowing toward the end, or if `falling`, gathering speed."""
    begun = {name: getattr(target, name) for name in goals}
    for tick in range(1, ticks + 1):
        left = 1 - (tick / ticks) ** 2 if falling else (1 - tick / ticks) ** 2
        for name, goal in goals.items():
            setattr(target, name, goal + (begun[name] - goal) * left)
        yield


class Typewriter:
    """Shows text a page at a time, letter by letter."""

    def __init__(self, metrics: Metrics, text: str, width: int, lines: int) -> None:
        self.text = text
        wrapped = metrics.wrap(text, width)
        self._pages = [wrapped[first : first + lines] for first in range(0, len(wrapped), lines)]
        self.rows = len(self._pages[0])
        """The lines of its longest page."""
        self._typed = 0

    @property
    def typing(self) -> bool:
        return self._typed < sum(map(len, self._pages[0]))

    @property
    def finished(self) -> bool:
        return len(self._pages) == 1 and not self.typing

    @property
    def lines(self) -> list[str]:
        shown, left = [], self._typed
        for line in self._pages[0]:
            shown.append(line[: max(0, left)])
            left -= len(line)
        return shown

    def tick(self, text_speed: int) -> None:
        self._typed += _LETTERS_PER_TICK[text_speed]

    def hurry(self) -> None:
        """Completes the page, or else turns it."""
        if self.typing:
            self._typed = sum(map(len, self._pages[0]))
        elif not self.finished:
            self._pages, self._typed = self._pages[1:], 0
