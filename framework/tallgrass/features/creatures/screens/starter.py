"""Choosing the first creature."""

from tallgrass.model.media.sound import PlayCry
from tallgrass.state.creature import cover_of, name_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import PickStarter

CARD = 112
SHOWN = 3


class StarterScreen(Screen):
    def __init__(self, ui: Ui, prompt: PickStarter) -> None:
        super().__init__(ui)
        self._creatures = prompt.creatures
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
        widgets.page(
            canvas, content.message("choose_starter"), content.message("amount_of", amount=index + 1, most=count)
        )
        first = max(0, min(index - 1, count - SHOWN))
        shown = self._creatures[first : first + SHOWN]
        left = (canvas.width - len(shown) * (CARD + 8) + 8) // 2
        for column, creature in enumerate(shown):
            types, chosen = [] if cover_of(content, creature) else types_of(content, creature), first + column == index
            x, y = left + column * (CARD + 8), 28 if chosen else 34
            colour = content.types[types[0]].colour if types else canvas.theme.accent
            if chosen:
                canvas.rectangle(x - 1, y - 2, CARD + 2, 126, canvas.theme.accent)
                canvas.rectangle(x - 2, y - 1, CARD + 4, 124, canvas.theme.accent)
            canvas.panel(x, y, CARD, 122)
            feet = y + (73 if types else 86)
            canvas.rectangle(x + 5, y + 5, CARD - 10, feet - y + 5, colour, 0.45)
            widgets.shadow(canvas, x + CARD // 2, feet - 1, 44)
            widgets.portrait(
                canvas, content, look_of(content, creature), x + CARD // 2, feet - (chosen and self.ui.ticks // 15 % 2)
            )
            canvas.text(self.labels[first + column], x + CARD // 2, feet + 15, align=0.5, room=CARD - 28)
            if chosen:
                canvas.text("▶", x + 8, feet + 15)
            widgets.type_chips(canvas, content, types, x + CARD // 2, y + 102, CARD - 12, align=0.5)
        if self.ui.stack[-1] is self:
            canvas.panel(6, canvas.height - 48, canvas.width - 12, 42)
            about = cover_of(content, self._creatures[index]) or content.creatures[self._creatures[index].species]
            canvas.paragraph(about.description, 16, canvas.height - 39, canvas.width - 32, 2)
