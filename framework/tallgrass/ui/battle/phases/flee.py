"""Trying to run."""

from tallgrass.battle.engine.choices import FLEE
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show


class Flee(Performance):
    def play(self) -> Show:
        if self.shared.allows(FLEE):
            return self.shared.submit(FLEE)
        self.ui.sound("refuse")
        yield from self.say(self.content.message("trapped" if self.shared.battle.state.setup.wild else "flee_trainer"))
        return Step.INPUT
