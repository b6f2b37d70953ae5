"""A state machine for the battle screen's phases. The caller supplies the table of phases."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Protocol

from tallgrass.ui.battle.layout import Places
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas


class Step(Enum):
    INTRO = auto()
    INFO = auto()
    BRING_OUT = auto()
    INPUT = auto()
    MOVE = auto()
    TARGET = auto()
    ENTRY = auto()
    SWITCH = auto()
    ITEM = auto()
    FLEE = auto()
    PLAYBACK = auto()
    CATCH = auto()
    REPLACE = auto()
    EXPERIENCE = auto()
    STAGING = auto()
    FINISH = auto()


MENU_STEPS = (Step.INPUT, Step.MOVE, Step.TARGET, Step.ENTRY)
"""The steps that wait for the player at one of the battle screen's own menus."""


class Phase(Protocol):
    """`enter`, `press` and `tick` return the step to go to, or None to stay."""

    def enter(self) -> Step | None: ...
    def exit(self) -> None: ...
    def press(self, button: Button) -> Step | None: ...
    def tick(self) -> Step | None: ...
    def draw_overhead(self, canvas: Canvas) -> int: ...
    def mark(self, canvas: Canvas, places: Places) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


class PhaseMachine:
    def __init__(self, table: Mapping[Step, Callable[[], Phase]], first: Step) -> None:
        self._table = table
        self.step = first
        self.phase = table[first]()
        self.go(self.phase.enter())

    def go(self, step: Step | None) -> None:
        while step:
            self.phase.exit()
            self.step, self.phase = step, self._table[step]()
            step = self.phase.enter()

    def press(self, button: Button) -> None:
        self.go(self.phase.press(button))

    def tick(self) -> None:
        self.go(self.phase.tick())
