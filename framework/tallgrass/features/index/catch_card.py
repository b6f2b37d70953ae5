"""The card that shows a species the first time that the player catches one."""

from tallgrass.features.index import facts, plate
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import controls, stat_bars, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import ShowCatch

SIZE = 352, 176
SIDE = 116
RISE_TICKS = 12
GUARD_TICKS = 25
"""Confirm does nothing for this long, since the player has just been pressing it through the battle's last lines."""


class CatchCard(Screen):
    opaque = False
    passed_over = Button.CANCEL

    def __init__(self, ui: Ui, prompt: ShowCatch) -> None:
        super().__init__(ui)
        self._look = look_of(ui.content, prompt.creature)
        self._age = 0
        ui.sound("item")

    def tick(self) -> None:
        self._age += 1

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU) or (button is Button.CONFIRM and self._age >= GUARD_TICKS):
            self.ui.sound("confirm")
            self.close()

    def draw(self, canvas: Canvas) -> None:
        if not (story := self.ui.story):
            return
        content, theme, species, (width, height) = self.content, canvas.theme, self._look.species, SIZE
        rising = 0 if self.ui.settings.reduced_motion else max(0, 1 - (self._age - canvas.lag) / RISE_TICKS)
        x, y = (canvas.width - width) // 2, (canvas.height - height) // 2 + 10 + round(40 * rising**2)
        canvas.fill(theme.ink, 0.6)
        canvas.dark(x, y - 22, width, 20)
        used = canvas.text(facts.counts(story), x + width - 8, y - 18, theme.paper, align=1, room=width // 2 - 8)
        canvas.text(content.message("index_new"), x + 8, y - 18, theme.accent, room=width - 24 - used)
        canvas.panel(x, y, width, height)
        plate.draw_plate(canvas, story, self._look, x, y, SIDE, zoom=1)
        left, room = x + SIDE + 4, width - SIDE - 14
        bars = stat_bars.of_species(content, species)
        rows = min(len(bars), (plate.HEIGHT - 8) // stat_bars.ROW)
        stat_bars.draw(canvas, bars, left, y + (plate.HEIGHT + 4 - rows * stat_bars.ROW) // 2, room, rows)
        top = y + plate.HEIGHT + 2
        canvas.rectangle(x + 8, top, width - 16, 1, theme.muted, 0.5)
        with canvas.lettered(self.ui.prose):
            lines = max(1, (height - plate.HEIGHT - 22) // canvas.metrics.line_height)
            used = canvas.paragraph(content.creatures[species].description, x + 10, top + 4, width - 20, lines)
            if left_over := lines - used // canvas.metrics.line_height:
                hints = " ".join(hint for _, hint in facts.family_of(story, species))
                canvas.paragraph(hints, x + 10, top + 4 + used, width - 20, left_over, theme.muted)
        hint = content.message("index_go_on", **controls.key_names(self.ui))
        widgets.link(
            canvas, hint, x + width - 10, y + height - 17, Button.CANCEL, theme.muted, align=1, room=width // 2
        )
