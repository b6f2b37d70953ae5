"""Who the player is: a name, and any look and setting that the game offers."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from tallgrass.model.fields import Facing
from tallgrass.model.ids import Id
from tallgrass.model.media.walkers import margins
from tallgrass.model.values import Stored
from tallgrass.state.values import name_of_value, read_value, write_value
from tallgrass.ui.menus.naming import BELOW_DONE, GRID_HEIGHT, GRID_WIDTH, NameScreen
from tallgrass.ui.menus.pack_settings import option_description, setting_text, turned
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.world import World

PANEL = 92
SMALL = 20
SHOWN = 4
TURN: tuple[Facing, ...] = ("down", "down", "left", "up", "right")


class NewPlayerScreen(NameScreen):
    """These share the name's screen, so that typing a name and confirming is all that a new game needs."""

    def __init__(self, ui: Ui, settings: Mapping[Id, Stored], name: str = "", look: Id | None = None) -> None:
        """`settings`, `name` and `look` are offered first."""
        start = ui.content.opening
        self.settings, self._setting, self.extra_rows = dict(settings), start.setting, bool(start.setting)
        super().__init__(ui, ui.content.message("ask_name"), name or start.name, deliberate=True)
        self._looks = list(dict.fromkeys(start.looks if start.look in start.looks else [start.look, *start.looks]))
        first = self._looks.index(look if look in self._looks else start.look)
        self._which = Cursor(ui, len(self._looks), len(self._looks), index=first)
        self.margin = (PANEL + 4) * (len(self._looks) > 1)

    @property
    def look(self) -> Id | None:
        """None if there was no choice, so that the game's own look stays free to change."""
        return self._looks[self._which.index] if self.margin else None

    def begin(self, name: str) -> World:
        """A new game, with what was chosen."""
        ui = self.ui
        return World.begin(ui.rules, name, ui.seed, ui.cues, ui.ticks, self.settings, self.look)

    @property
    def _on_setting(self) -> bool:
        return self.cursor.index >= BELOW_DONE and not self.on_name

    def _turn(self, full: Id, change: int) -> None:
        old = read_value(self.content, self.settings, full)
        write_value(self.content, self.settings, full, turned(self.content, full, old, change, wrap=True))
        self.ui.sound("cursor")

    def press(self, button: Button) -> None:
        if button is Button.QUICK:
            self._which.move(Button.RIGHT)
        elif self._setting and self._on_setting and button in (Button.LEFT, Button.RIGHT, Button.CONFIRM):
            self._turn(self._setting, -1 if button is Button.LEFT else 1)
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
        if self.margin:
            self._draw_looks(canvas)
        if self._setting and not self.needs_name:
            self._draw_setting(canvas, self._setting)

    def _draw_setting(self, canvas: Canvas, full: Id) -> None:
        content, theme, stored = self.content, canvas.theme, read_value(self.content, self.settings, full)
        width, name = GRID_WIDTH + self.margin, name_of_value(content, full)
        left, y = (canvas.width - width) // 2, self.top(canvas) + GRID_HEIGHT + 58
        canvas.button(left, y, width, 18, theme.accent if self._on_setting else WHITE)
        self.cursor.spot(canvas, BELOW_DONE, left, y, width, 18, name)
        if self._on_setting:
            canvas.text("▶", left + 4, y + 3)
        x = left + 20 + canvas.text(name, left + 12, y + 3, room=70)
        widgets.link(canvas, "◀", x, y + 3, partial(self._turn, full, -1))
        canvas.text(setting_text(content, full, stored), x + 30, y + 3, align=0.5, room=44)
        widgets.link(canvas, "▶", x + 60, y + 3, partial(self._turn, full, 1), align=1)
        canvas.text(option_description(content, full, stored), x + 70, y + 3, room=left + width - x - 76)

    def _draw_looks(self, canvas: Canvas) -> None:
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
