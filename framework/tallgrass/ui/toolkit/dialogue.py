"""The text box, which can open over any screen."""

from collections.abc import Callable
from typing import Any

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.motion import Typewriter
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import Say

LINES = 2
MARGIN = 6
PADDING = 10


class DialogueScreen(Screen):
    """Closes with the index of the option chosen, if there are any."""

    opaque = False

    def __init__(self, ui: Ui, say: Say) -> None:
        super().__init__(ui)
        self.say = say
        self.labels = say.options
        self.text = Typewriter(ui.metrics, say.text, ui.width - 2 * (MARGIN + PADDING) - 6, LINES)
        self.cursor = Cursor(ui, len(say.options), rows_shown=8)

    def press(self, button: Button) -> None:
        if not self.text.finished:
            if button in (Button.CONFIRM, Button.CANCEL):
                self.text.hurry()
        elif button is Button.CONFIRM or (button is Button.CANCEL and not self.say.options):
            self.ui.sound("confirm" if self.say.options else "cursor")
            self.close(self.cursor.index if self.say.options else None)
        elif button is Button.CANCEL:
            # The last option is usually "no", but scripts need not make it so, so cancel only moves the cursor there.
            self.cursor.index = self.cursor.count - 1
        else:
            self.cursor.move(button)

    def tick(self) -> None:
        self.text.tick(self.ui.settings.text_speed)

    def draw(self, canvas: Canvas) -> None:
        height = LINES * (canvas.metrics.line_height + 2) + 14
        top, right = canvas.height - height - MARGIN, canvas.width - MARGIN
        if self.say.text:
            canvas.panel(MARGIN, top, right - MARGIN, height)
        if self.say.speaker:
            width = min(canvas.width // 2, canvas.metrics.width(self.say.speaker) + 14)
            canvas.dark(MARGIN + 6, top - 13, width, 16)
            canvas.text(self.say.speaker, MARGIN + 13, top - 11, canvas.theme.paper, room=width - 14)
        for row, line in enumerate(self.text.lines):
            canvas.text(line, MARGIN + PADDING, top + 8 + row * (canvas.metrics.line_height + 2))
        if self.text.finished and self.say.options:
            widgets.list_box(canvas, self.cursor, self.say.options, right, top - 2)
        elif not self.text.typing:
            canvas.text("▼", right - 13, top + height - 17 + self.ui.ticks // 15 % 2)


def tell(ui: Ui, text: str, then: Callable[[Any], object] | None = None) -> None:
    ui.open(DialogueScreen(ui, Say(text)), then)


def refuse(ui: Ui, message: str, /, **values: object) -> None:
    ui.sound("refuse")
    tell(ui, ui.content.message(message, **values))


def confirm(ui: Ui, question: str, then: Callable[[], object], safe: bool = False) -> None:
    """Asks yes or no, and calls `then` on yes. `safe` starts on "no", for what cannot be undone."""
    screen = DialogueScreen(ui, Say(question, options=(ui.content.message("yes"), ui.content.message("no"))))
    screen.cursor.index = int(safe)
    ui.open(screen, lambda option: option or then())
