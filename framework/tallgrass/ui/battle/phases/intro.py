"""The curtain closes on the map, and opens on the field."""

from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.motion import pause, tween


class Intro(Performance):
    def play(self) -> Show:
        yield from tween(self.display, 20, curtain=1)
        self.display.revealed = True
        yield from pause(4)
        yield from tween(self.display, 14, curtain=0)
        return Step.INFO
