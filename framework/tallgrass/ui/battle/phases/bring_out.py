"""A creature takes the field."""

from tallgrass.battle.state.events import Entered
from tallgrass.model.media.sound import PlayCry
from tallgrass.ui.battle import effects
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.canvas import WHITE
from tallgrass.ui.toolkit.motion import pause, tween


class BringOut(Performance):
    def play(self) -> Show:
        event = self.shared.battle.events.popleft()
        assert isinstance(event, Entered)
        figure = self.display.figures[event.who]
        wild = self.shared.setup.parties[figure.party].wild
        if not wild:
            yield from self.narrate(event, 6)
        yield from self.step_aside()
        figure.drop, figure.alpha, figure.plate, figure.glow_colour = 0, 1, 0, WHITE
        figure.shift, figure.size, figure.glow = (-140, 1, 0) if wild else (0, 0.1, 1)
        self.display.field_of[event.position] = figure
        self.ui.sound("send_out")
        if not wild:
            effects.begin_role(self.ui, self.display, "send_out", figure)
        yield from tween(figure, 16, shift=0, size=1, glow=0, plate=1)
        self.ui.cues.append(PlayCry(figure.look.species))
        yield from self.narrate(event) if wild else pause(14)
        return Step.PLAYBACK
