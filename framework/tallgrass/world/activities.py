"""Runs the activities that take control from the player: one at a time, first in, first out."""

import weakref
from collections import Counter, deque
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from tallgrass.world.prompts import Activity, StoryOver, Until

P = ParamSpec("P")


class ActivityQueue:
    def __init__(self, stage: object) -> None:
        # A strong reference would make a cycle, which keeps old content alive after a reload.
        self._stage = weakref.ref(stage)
        self.waiting: deque[Activity] = deque()
        self.prompt: object = None
        self.answer: object = None
        self.prompts = 0
        """The number of prompts so far."""
        self.started: Counter[tuple[int, str | None]] = Counter()
        """How often each script, by `id()` and entity, has started since the player was last asked or in control."""
        self.stopped: set[tuple[int, str | None]] = set()
        """Those that started too often. They do not run again until the player is in control."""
        self.in_background = False
        """Whether the running activity was begun by `start`, and has not yet waited."""
        self.raising: set[str] = set()
        """The events that `raise_now` is running."""
        self._ticks = 0
        self._until: Until | None = None

    def __bool__(self) -> bool:
        return bool(self.waiting)

    def add(self, begin: Callable[Concatenate[Any, P], Activity], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Queues the activity that `begin` makes of the stage and these arguments."""
        self.waiting.append(begin(self._stage(), *args, **kwargs))

    def start(self, begin: Callable[Concatenate[Any, P], Activity], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """As `add`, but runs it now if it is the only one. If it never waits, the player never loses control."""
        self.add(begin, *args, **kwargs)
        if len(self.waiting) == 1:
            self.in_background = True
            self._run()
            self.in_background = False

    def tick(self) -> None:
        if self.waiting:
            self._ticks -= 1
            self._run()

    def _run(self) -> None:
        while self.waiting and self.prompt is None and self._ticks <= 0 and (not self._until or self._until()):
            answer, self.answer, self._until = self.answer, None, None
            try:
                wanted = self.waiting[0].send(answer)
            except (StopIteration, StoryOver):
                self.waiting.popleft()
                continue
            if isinstance(wanted, int):
                self._ticks = wanted
            elif callable(wanted):
                self._until = wanted
            else:
                self.prompt = wanted
                self.prompts += 1
        if self.started and (self.prompt is not None or not self.waiting):
            self.started.clear()
        if self.stopped and not self.waiting:
            self.stopped.clear()
