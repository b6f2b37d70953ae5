"""Choosing the first creature."""

from tallgrass.model.media.sound import PlayCry
from tallgrass.state.creature import cover_of, name_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import stat_bars, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import PickStarter

CARD, HEIGHT = 114, 148
SHOWN = 3


class StarterScreen(Screen):
    def __init__(self, ui: Ui, prompt: PickStarter) -> None:
        super().__init__(ui)
        self._creatures = prompt.creatures
        self._first = 0
        self.labels = [name_of(ui.content, each) for each in self._creatures]
        self.cursor = Cursor(ui, len(self._creatures), columns=len(self._creatures))

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            name = self.labels[self.cursor.index]
            confirm(self.ui, self.content.message("ask_starter", creature=name), lambda: self.close(self.cursor.index))
        elif self.cursor.move(button) and not cover_of(self.content, creature := self._creatures[self.cursor.index]):
            self.ui.cues.append(PlayCry(creature.species))

    def draw(self, canvas: Canvas) -> None:
        content, index, count = self.content, self.cursor.index, len(self._creatures)
        place = content.message("amount_of", amount=index + 1, most=count)
        widgets.page(canvas, content.message("choose_starter"), place, back=None)
        self._first = min(max(self._first, index - SHOWN + 1), index)
        shown = range(count)[self._first :][:SHOWN]
        left, top = (canvas.width - len(shown) * (CARD + 6) + 6) // 2, 23 + canvas.spare // 2
        for column, each in enumerate(shown):
            self._draw_card(canvas, each, left + column * (CARD + 6), top)
        if shown.start:
            widgets.link(canvas, "◀", left - 11, top + 64, Button.LEFT, canvas.theme.paper)
        if shown.stop < count:
            widgets.link(canvas, "▶", canvas.width - left + 11, top + 64, Button.RIGHT, canvas.theme.paper, align=1)
        if self.ui.stack[-1] is self:
            canvas.panel(6, canvas.height - 42, canvas.width - 12, 38)
            about = cover_of(content, self._creatures[index]) or content.creatures[self._creatures[index].species]
            canvas.paragraph(about.description, 16, canvas.height - 35, canvas.width - 32, 2)

    def _draw_card(self, canvas: Canvas, index: int, x: int, y: int) -> None:
        content, creature, chosen = self.content, self._creatures[index], index == self.cursor.index
        hidden, middle, feet = cover_of(content, creature), x + CARD // 2, y + 65
        types = [] if hidden else types_of(content, creature)
        if chosen:
            canvas.rectangle(x - 1, y - 2, CARD + 2, HEIGHT + 4, canvas.theme.accent)
            canvas.rectangle(x - 2, y - 1, CARD + 4, HEIGHT + 2, canvas.theme.accent)
        canvas.panel(x, y, CARD, HEIGHT)
        colour = content.types[types[0]].colour if types else canvas.theme.accent
        canvas.rectangle(x + 5, y + 5, CARD - 10, feet - y, colour, 0.45)
        widgets.shadow(canvas, middle, feet - 1, 44)
        hop = chosen and self.ui.ticks // 15 % 2
        widgets.portrait(canvas, content, look_of(content, creature), middle, feet - hop, room=64)
        canvas.text(self.labels[index], middle, feet + 7, align=0.5, room=CARD - 28)
        if chosen:
            canvas.text("▶", x + 8, feet + 7)
        widgets.type_chips(canvas, content, types, middle, feet + 19, CARD - 12, align=0.5)
        if not hidden:
            stats = stat_bars.of_creature(canvas, content, creature)
            stat_bars.draw_grid(canvas, stats, x + 7, feet + 32, CARD - 14, 3, 2)
        self.cursor.spot(canvas, index, x, y, CARD, HEIGHT, self.labels[index])
