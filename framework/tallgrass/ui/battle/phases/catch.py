"""A throw, and its shakes."""

from tallgrass.battle.state.events import Thrown
from tallgrass.ui.battle import effects
from tallgrass.ui.battle.display import Missile
from tallgrass.ui.battle.layout import feet
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.canvas import WHITE
from tallgrass.ui.toolkit.fitting import fitted
from tallgrass.ui.toolkit.motion import Animation, pause, tween
from tallgrass.ui.toolkit.widgets import ICON

FLIGHT_TICKS = 24
HOVER = 30
"""How many pixels above the ground the thrown item hovers while it takes the creature in."""
LEAN = 6


def _fly(missile: Missile, x: int, y: int) -> Animation:
    from_x, from_y = missile.x, missile.y
    for tick in range(1, FLIGHT_TICKS + 1):
        share = tick / FLIGHT_TICKS
        missile.x, missile.ground = from_x + (x - from_x) * share, from_y + (y - from_y) * share
        missile.y = missile.ground - HOVER * share - 200 * share * (1 - share)
        missile.lean = LEAN * (1 - share)
        yield


def _hop(missile: Missile, height: int) -> Animation:
    yield from tween(missile, 6, y=missile.ground - height)
    yield from tween(missile, 6, falling=True, y=missile.ground)


class Catch(Performance):
    def play(self) -> Show:
        ui, display, event = self.ui, self.display, self.shared.battle.events.popleft()
        assert isinstance(event, Thrown)
        figure = display.figures[event.who]
        from_x, from_y = feet(ui.width, ui.height, 1 - event.who.side, display.formation.centre())
        position = display.position_of(event.who)
        x, y = feet(ui.width, ui.height, event.who.side if position is None else position, display.formation)
        icon = self.content.items[event.item].icon
        display.missile = missile = Missile(icon and fitted(icon, ICON).frames[0], from_x, from_y, from_y)
        ui.sound("throw")
        yield from _fly(missile, x, y)
        figure.glow_colour = WHITE
        effects.begin_role(ui, display, "send_out", figure)
        yield from tween(figure, 14, size=0, glow=1, drop=-HOVER - 4)
        yield from tween(missile, 9, falling=True, y=y)
        yield from _hop(missile, 7)
        for shake in range(event.shakes):
            yield from pause(16)
            ui.sound("shake")
            for lean in (-LEAN, LEAN, 0) if shake % 2 else (LEAN, -LEAN, 0):
                yield from tween(missile, 5, x=x + lean / 2, lean=lean)
        yield from pause(20)
        if event.result == "near_miss":
            # It hops, settles, and seems to hold.
            for height in (12, 5):
                ui.sound("shake")
                yield from _hop(missile, height)
            yield from tween(missile, 24, shade=0.25)
        effects.begin_role(ui, display, "caught" if event.result == "caught" else "send_out", figure)
        ui.sound("caught" if event.result == "caught" else "escape")
        if event.result == "caught":
            self.shared.music.track = self.content.setup.music.get("victory")
            yield from tween(missile, 10, shade=0.4)
        else:
            display.missile = None
            yield from tween(figure, 10, size=1, glow=0, drop=0)
        yield from self.narrate(event, 60)
        return Step.PLAYBACK
