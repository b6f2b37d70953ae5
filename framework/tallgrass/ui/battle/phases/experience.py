"""The experience bar fills, level by level."""

from tallgrass.battle.state.events import ExperienceGained, LevelReached
from tallgrass.state.growth import level_cost
from tallgrass.ui.battle import effects
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.motion import tween


class Experience(Performance):
    def play(self) -> Show:
        queue = self.shared.battle.events
        gain = queue.popleft()
        assert isinstance(gain, ExperienceGained)
        figure = self.display.figures[gain.who]
        total, ticks = figure.experience + gain.amount, 1 if self.display.position_of(gain.who) is None else 24
        yield from self.narrate(gain, 20)
        while queue and isinstance(level := queue[0], LevelReached):
            queue.popleft()
            cost = level_cost(self.content, self.shared.battle.state.setup.story, figure.creature, figure.level) or 0
            yield from tween(figure, ticks, experience=cost)
            total -= cost
            figure.experience, figure.level, figure.hp, figure.max_hp = 0, level.level, level.hp, level.max_hp
            figure.glow, figure.glow_colour = 0.8, self.content.setup.theme.accent
            self.ui.sound("level_up")
            effects.begin_role(self.ui, self.display, "level_up", figure, figure.glow_colour)
            yield from tween(figure, ticks, glow=0)
            yield from self.narrate(level, 55)
        yield from tween(figure, ticks, experience=total)
        return Step.PLAYBACK
