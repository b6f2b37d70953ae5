"""Choosing the first creature."""

from tallgrass.model.sound import PlayCry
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
        self._species = [creature.species for creature in prompt.creatures]
        self.labels = [ui.content.creatures[full].name for full in self._species]
        self.cursor = Cursor(ui, len(self._species), columns=len(self._species))

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            name = self.content.creatures[self._species[self.cursor.index]].name
            confirm(self.ui, self.content.message("ask_starter", creature=name), lambda: self.close(self.cursor.index))
        elif self.cursor.move(button):
            self.ui.cues.append(PlayCry(self._species[self.cursor.index]))

    def draw(self, canvas: Canvas) -> None:
        content, index, count = self.content, self.cursor.index, len(self._species)
        widgets.page(
            canvas, content.message("choose_starter"), content.message("amount_of", amount=index + 1, most=count)
        )
        first = max(0, min(index - 1, count - SHOWN))
        shown = self._species[first : first + SHOWN]
        left = (canvas.width - len(shown) * (CARD + 8) + 8) // 2
        for column, full in enumerate(shown):
            species, chosen = content.creatures[full], first + column == index
            x, y = left + column * (CARD + 8), 28 if chosen else 34
            colour = content.types[species.types[0]].colour if species.types else canvas.theme.accent
            if chosen:
                canvas.rectangle(x - 1, y - 2, CARD + 2, 126, canvas.theme.accent)
                canvas.rectangle(x - 2, y - 1, CARD + 4, 124, canvas.theme.accent)
            canvas.panel(x, y, CARD, 122)
            feet = y + (73 if species.types else 86)
            canvas.rectangle(x + 5, y + 5, CARD - 10, feet - y + 5, colour, 0.45)
            widgets.shadow(canvas, x + CARD // 2, feet - 1, 44)
            widgets.portrait(canvas, content, full, x + CARD // 2, feet - (chosen and self.ui.ticks // 15 % 2))
            canvas.text(species.name, x + CARD // 2, feet + 15, align=0.5, room=CARD - 28)
            if chosen:
                canvas.text("▶", x + 8, feet + 15)
            widgets.type_chips(canvas, content, species.types, x + CARD // 2, y + 102, CARD - 12, align=0.5)
        if self.ui.stack[-1] is self:
            canvas.panel(6, canvas.height - 48, canvas.width - 12, 42)
            canvas.paragraph(
                content.creatures[self._species[index]].description, 16, canvas.height - 39, canvas.width - 32, 2
            )
