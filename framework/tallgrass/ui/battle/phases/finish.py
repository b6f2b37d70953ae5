"""The phase that announces the outcome and closes the curtain."""

from tallgrass.battle.state.events import Ended
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.motion import tween


class Finish(Performance):
    def play(self) -> Show:
        content, event = self.content, self.shared.battle.events.popleft()
        assert isinstance(event, Ended)
        trainer, (how, winner, _) = content.trainers.get(self.shared.battle.trainer or ""), event.outcome
        if how == "fled":
            self.ui.sound("escape")
        if how in ("fled", "turn_limit") or winner:
            yield from self.say(content.message("battle_lost" if winner and how != "forfeit" else f"battle_{how}"))
        elif how == "knockout":
            self.shared.music.track = content.setup.music.get("victory")
            if trainer:
                yield from tween(self.display, 14, trainer_shift=0)
            message = "battle_won" if not trainer else "trainer_paid" if trainer.prize else "trainer_beaten"
            prize = content.message("money", amount=trainer.prize if trainer else 0)
            yield from self.say(
                content.message(message, trainer=trainer and trainer.name, money=prize), 80 if trainer else 40
            )
        yield from tween(self.display, 14, curtain=1)
        self.shared.close()
        return None
