"""A battle screen that is fed events by hand."""

from collections import deque

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state import events
from tallgrass.game.game import Game
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.world.components import Battle, Music
from tests.battle.lab import setup_of

OWN, FOE = events.Seat(0, 0), events.Seat(1, 0)
PATIENCE = 2000


class Show:
    def __init__(self, content, home, own, foe, backdrop="meadow", **settings):
        """`own` and `foe` are creatures, or their ids."""
        self.game = Game(content, 1, home)
        ui = self.game.ui
        for name, value in settings.items():
            setattr(ui.settings, name, value)
        teams = tuple(
            (new_creature(content, content.find("creatures", each), 30, Rng(0)) if isinstance(each, str) else each,)
            for each in (own, foe)
        )
        state, opening = start(ui.rules, setup_of(teams, 1, wild=True))
        backdrop = content.find("backdrops", backdrop)
        self.battle = Battle(state, [None, LEVELS["easy"]], Rng(0), None, backdrop, "", None, 0, deque())
        self.screen = BattleScreen(ui, self.battle, Music(None, 1))
        ui.open(self.screen)
        self.opening = self.frames(*opening)

    def queue(self, *happenings):
        self.battle.events.extend(happenings)
        if self.screen.machine.step is Step.INPUT:
            self.screen.machine.go(Step.PLAYBACK)

    def ticks(self, *happenings):
        """Yields after each tick, until all have been shown."""
        self.queue(*happenings)
        machine = self.screen.machine
        for _ in range(PATIENCE):
            if machine.step is Step.INPUT or self.screen not in self.game.ui.stack:
                return
            self.game.advance()
            yield
        raise AssertionError(f"stuck in {machine.step}")

    def play(self, *happenings):
        """Returns how many ticks they took."""
        return len(list(self.ticks(*happenings)))

    def frames(self, *happenings):
        return [self.game.view() for _ in self.ticks(*happenings)]
