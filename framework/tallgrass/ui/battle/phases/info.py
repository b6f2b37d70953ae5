"""The phase that introduces the opposing trainer."""

from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.motion import tween

OFFSTAGE = 180


class Info(Performance):
    def play(self) -> Show:
        content, display = self.content, self.display
        if trainer := content.trainers.get(self.shared.battle.trainer or ""):
            display.trainer = content.looks[trainer.look].image if trainer.look else None
            display.trainer_shift = OFFSTAGE
            yield from tween(display, 16, trainer_shift=0)
            message = "challenge" if len(trainer.team) == 1 else "challenge_team"
            yield from self.say(content.message(message, trainer=trainer.name, count=len(trainer.team)), 55)
            yield from tween(display, 12, trainer_shift=OFFSTAGE)
        return Step.PLAYBACK
