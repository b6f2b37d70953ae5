"""A throw, and its shakes."""

from tallgrass.battle.events import Thrown
from tallgrass.screens.battle import effects
from tallgrass.screens.battle.display import Missile
from tallgrass.screens.battle.layout import feet
from tallgrass.screens.battle.machine import Step
from tallgrass.screens.battle.phases.base import Performance, Show
from tallgrass.screens.canvas import WHITE
from tallgrass.screens.motion import pause, tween

FLIGHT_TICKS = 24


class Catch(Performance):
    def play(self) -> Show:
        ui, display, event = self.ui, self.display, self.shared.battle.events.popleft()
        assert isinstance(event, Thrown)
        figure = display.figures[event.who]
        (from_x, from_y), (x, y) = (
            feet(ui.width, ui.height, at, display.slots) for at in (0, display.position_of(event.who) or 1)
        )
        display.missile = missile = Missile(self.content.items[event.item].icon, from_x, from_y)
        ui.sound("throw")
        for tick in range(1, FLIGHT_TICKS + 1):
            share = tick / FLIGHT_TICKS
            missile.x = from_x + (x - from_x) * share
            missile.y = from_y + (y - 30 - from_y) * share - 200 * share * (1 - share)
            yield
        figure.glow_colour = WHITE
        yield from tween(figure, 12, size=0, glow=1, drop=-34)
        yield from tween(missile, 8, y=y)
        for _ in range(event.shakes):
            yield from pause(18)
            ui.sound("shake")
            for lean in (-3, 3, 0):
                yield from tween(missile, 4, x=x + lean)
        yield from pause(20)
        if event.result == "near_miss":
            # It hops, settles, and seems to hold.
            for height in (9, 4):
                ui.sound("shake")
                yield from tween(missile, 6, y=y - height)
                yield from tween(missile, 6, y=y)
            yield from pause(24)
        effects.begin_role(ui, display, "caught" if event.result == "caught" else "send_out", figure)
        ui.sound("caught" if event.result == "caught" else "escape")
        if event.result == "caught":
            self.shared.music.track = self.content.setup.music.get("victory")
        else:
            display.missile = None
            yield from tween(figure, 10, size=1, glow=0, drop=0)
        yield from self.narrate(event, 60)
        return Step.PLAYBACK
