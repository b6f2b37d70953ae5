"""The pages that open a new game."""

from tallgrass.text.placeholders import fill
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import Say

FADE_TICKS = 16


class IntroScreen(Screen):
    """The menu button skips the rest."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._pages = list(ui.content.opening.intro.values())
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self._index, self._shown = index, 0
        self._box = DialogueScreen(self.ui, Say(fill(self._pages[index].text, {})))

    def press(self, button: Button) -> None:
        reading = button in (Button.CONFIRM, Button.CANCEL)
        if reading and not self._box.text.finished:
            self._box.text.hurry()
        elif button is Button.MENU or (reading and self._index + 1 == len(self._pages)):
            self.close()
        elif reading:
            self.ui.sound("cursor")
            self._turn_to(self._index + 1)

    def tick(self) -> None:
        self._shown += 1
        self._box.tick()

    def draw(self, canvas: Canvas) -> None:
        page, feet = self._pages[self._index], canvas.height * 5 // 8
        canvas.fill(canvas.theme.background)
        if page.picture:
            canvas.cover(page.picture)
        for index, species in enumerate(page.creatures):
            x = canvas.width * (index + 1) // (len(page.creatures) + 1)
            widgets.shadow(canvas, x, feet - 2, 40)
            widgets.portrait(canvas, self.content, species, x, feet - (self._shown // 15 + index) % 2)
        canvas.fill(canvas.theme.ink, 1 - self._shown / FADE_TICKS)
        self._box.draw(canvas)
        if self.ui.mouse:
            widgets.mouse_buttons(canvas, {self.content.message("mouse_skip"): Button.MENU}, canvas.width - 6, 6, 1)
