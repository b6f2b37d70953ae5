"""Who the player is: a name, and a look if the game offers several."""

from functools import partial
from math import ceil

from tallgrass.model.fields import Facing
from tallgrass.model.ids import Id
from tallgrass.model.media.walkers import margins
from tallgrass.ui.menus.naming import GRID_HEIGHT, GRID_WIDTH, NameScreen
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Ui

PANEL = 92
SMALL = 20
SHOWN = 4
TURN: tuple[Facing, ...] = ("down", "down", "left", "up", "right")


class NewPlayerScreen(NameScreen):
    """The look shares the name's screen, so that typing a name and confirming is all that a new game needs."""

    def __init__(self, ui: Ui) -> None:
        start = ui.content.opening
        super().__init__(ui, ui.content.message("ask_name"), start.name, deliberate=True)
        self._looks = list(dict.fromkeys(start.looks if start.look in start.looks else [start.look, *start.looks]))
        self._which = Cursor(ui, len(self._looks), len(self._looks), index=self._looks.index(start.look))
        self.margin = (PANEL + 4) * (len(self._looks) > 1)

    @property
    def look(self) -> Id | None:
        """None if there was no choice, so that the game's own look stays free to change."""
        return self._looks[self._which.index] if self.margin else None

    def press(self, button: Button) -> None:
        if button is Button.QUICK:
            self._which.move(Button.RIGHT)
        elif button in (Button.LEFT, Button.RIGHT) and not self.on_letters:
            self._which.move(button)
        else:
            super().press(button)

    def _draw_walker(self, canvas: Canvas, look: Id, x: int, feet: int, room: int, ticks: int = 0) -> None:
        """`room` is its height. It walks on the spot, and turns, as `ticks` pass."""
        sheet = self.content.looks[look].sheet
        left, top, width, height = sheet.frame(TURN[ticks // 64 % len(TURN)], ticks // 8 % 4)
        above, below = margins(sheet)
        fit = room / (height := height - above)
        scale = int(fit) or 1 / ceil(1 / fit)
        canvas.picture(sheet.picture, x, feet + below * scale, (left, top + above, width, height), scale=scale)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.margin:
            return
        which, theme, top = self._which, canvas.theme, self.top(canvas)
        left = (canvas.width - GRID_WIDTH - self.margin) // 2
        middle, ticks = left + PANEL // 2, 0 if self.ui.settings.reduced_motion else self.ui.ticks
        canvas.panel(left, top, PANEL, GRID_HEIGHT + 32)
        widgets.shadow(canvas, middle, top + 79, 40)
        self._draw_walker(canvas, self._looks[which.index], middle, top + 82, 72, ticks)
        names = [self.content.message("look_number", number=index + 1) for index in range(which.count)]
        canvas.text(names[which.index], middle, top + 92, align=0.5, room=PANEL - 36)
        widgets.link(canvas, "◀", left + 9, top + 92, partial(which.move, Button.LEFT))
        widgets.link(canvas, "▶", left + PANEL - 9, top + 92, partial(which.move, Button.RIGHT), align=1)
        shown = range(which.count)[max(0, min(which.index - 1, which.count - SHOWN)) :][:SHOWN]
        for place, index in enumerate(shown):
            x = middle - len(shown) * SMALL // 2 + place * SMALL
            if index == which.index:
                canvas.button(x, top + 108, SMALL, 30, theme.accent)
            self._draw_walker(canvas, self._looks[index], x + SMALL // 2, top + 134, 26)
            canvas.spot(x, top + 108, SMALL, 30, partial(which.point_at, index), names[index])
