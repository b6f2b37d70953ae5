"""Asks whether to name a creature that has just been caught."""

from tallgrass.state.creature import name_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.menus.naming import ask_nickname
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import AskName, OfferNickname

ANSWERS = ("yes", "no", "stop_asking")
BUTTON = 96


class NicknameOffer(Screen):
    """Closes with the nickname, or with None."""

    passed_over = Button.CANCEL

    def __init__(self, ui: Ui, prompt: OfferNickname) -> None:
        super().__init__(ui)
        self._creature = prompt.creature
        # The world knows nothing of the player's options, so an offer that is not wanted hides, and closes at once.
        self.opaque = ui.settings.offer_nicknames
        self.labels = [ui.content.message(each) for each in ANSWERS]
        # On "no", so that confirming through the battle's last lines opens nothing.
        self.cursor = Cursor(ui, len(ANSWERS), len(ANSWERS), index=ANSWERS.index("no"))

    def tick(self) -> None:
        if not self.opaque:
            self.close()

    def press(self, button: Button) -> None:
        ui, answer = self.ui, ANSWERS[self.cursor.index]
        if button in (Button.CANCEL, Button.MENU) or (button is Button.CONFIRM and answer == "no"):
            ui.sound("cancel")
            self.close()
        elif button is not Button.CONFIRM:
            self.cursor.move({Button.UP: Button.LEFT, Button.DOWN: Button.RIGHT}.get(button, button))
        elif answer == "yes":
            ui.sound("confirm")
            ui.open(ask_nickname(ui, AskName(self._creature)), self.close)
        else:
            ui.settings.offer_nicknames = False
            tell(ui, ui.keep_settings() or self.content.message("nicknames_off"), lambda _: self.close())

    def draw(self, canvas: Canvas) -> None:
        if not self.opaque:
            return
        content, middle, top = self.content, canvas.width // 2, canvas.height // 2 - 84
        canvas.fill(canvas.theme.background)
        canvas.panel(middle - 148, top, 296, 132)
        types = types_of(content, self._creature)
        colour = content.types[types[0]].colour if types else canvas.theme.accent
        canvas.rectangle(middle - 143, top + 5, 286, 96, colour, 0.45)
        widgets.shadow(canvas, middle, top + 84, 44)
        widgets.portrait(canvas, content, look_of(content, self._creature), middle, top + 86)
        question = content.message("offer_nickname", creature=name_of(content, self._creature))
        with canvas.lettered(self.ui.prose):
            canvas.text(question, middle, top + 115 - canvas.metrics.line_height // 2, align=0.5, room=276)
        for index, label in enumerate(self.labels):
            tint = canvas.theme.accent if index == self.cursor.index else WHITE
            x = middle - 148 + index * (BUTTON + 4)
            widgets.option_button(canvas, self.cursor, index, label, x, top + 138, BUTTON, 20, tint)
