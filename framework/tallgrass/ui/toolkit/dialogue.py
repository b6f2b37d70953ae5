"""The text box, which can open over any screen."""

from collections.abc import Callable
from typing import Any

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.history import show_history
from tallgrass.ui.toolkit.motion import Typewriter
from tallgrass.ui.toolkit.portraits import draw_portrait, portrait_of
from tallgrass.ui.toolkit.stack import Said, Screen, Ui
from tallgrass.world.prompts import Say

MARGIN = 6
PADDING = 10
FAST_TICKS = 12
"""How long a page stays while the game is fast-forwarded."""


class DialogueScreen(Screen):
    """Closes with the index of the option chosen, if there are any."""

    opaque = False

    def __init__(self, ui: Ui, say: Say, in_history: bool = True) -> None:
        super().__init__(ui)
        self.say = say
        self.labels = say.options
        self._metrics = ui.prose
        self.portrait = portrait_of(ui, say.look, say.mood)
        width = ui.width - 2 * (MARGIN + PADDING) - 6
        self.text = Typewriter(self._metrics, say.text, width, 1 + ui.prose.scale)
        # Large text would cover half the screen, so its box is no taller than it needs.
        self._lines = max(2 // ui.prose.scale, self.text.rows)
        self.cursor = Cursor(ui, len(say.options))
        self._in_history = in_history
        self._fast_ticks = 0
        if in_history:
            ui.history.append(Said(say.speaker, say.text))

    def press(self, button: Button) -> None:
        if self._in_history and (button is Button.MENU or (button is Button.UP and not self.say.options)):
            show_history(self.ui)
        elif not self.text.finished:
            if button in (Button.CONFIRM, Button.CANCEL):
                self.text.hurry()
        elif button is Button.CONFIRM or (button is Button.CANCEL and not self.say.options):
            self._answer()
        elif button is Button.CANCEL:
            # The last option is usually "no", but scripts need not make it so, so cancel only moves the cursor there.
            self.cursor.index = self.cursor.count - 1
        else:
            self.cursor.move(button)

    def _answer(self) -> None:
        options, history = self.say.options, self.ui.history
        self.ui.sound("confirm" if options else "cursor")
        if options and self._in_history:
            history[-1] = history[-1]._replace(answer=options[self.cursor.index])
        self.close(self.cursor.index if options else None)

    def tick(self) -> None:
        self.text.tick(self.ui.settings.text_speed)
        # Fast-forward never answers a question, nor dismisses a notice from the game itself.
        if Button.FAST in self.ui.held and self._in_history and self.ui.stack[-1] is self:
            self._fast_ticks += 1
            if self._fast_ticks % FAST_TICKS == 0 and not (self.text.finished and self.say.options):
                self.press(Button.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        pitch, scale = self._metrics.line_height + 2, self._metrics.scale
        height = self._lines * pitch + 14
        top, right = canvas.height - height - MARGIN, canvas.width - MARGIN
        tag, floor = MARGIN + 6, top - 2
        if self.say.text and self.portrait:
            tag = draw_portrait(canvas, self.portrait, MARGIN, top) + 2
        if self.say.text:
            canvas.panel(MARGIN, top, right - MARGIN, height)
        with canvas.lettered(self._metrics):
            if self.say.speaker:
                width, tall = min(canvas.width // 2, canvas.metrics.width(self.say.speaker) + 14), 4 + 12 * scale
                canvas.dark(tag, top + 3 - tall, width, tall)
                canvas.text(self.say.speaker, tag + 7, top + 5 - tall, canvas.theme.paper, room=width - 14)
                # A list of options that would cover the name stands above it.
                floor -= (tall - 3) * (right - widgets.list_box_width(canvas, self.say.options) < tag + width)
            for row, line in enumerate(self.text.lines):
                canvas.text(line, MARGIN + PADDING, top + 8 + row * pitch)
            if asks := self.text.finished and self.say.options:
                widgets.list_box(canvas, self.cursor, self.say.options, right, floor)
        if not (asks or self.text.typing):
            canvas.text("▼", right - 13, top + height - 17 + self.ui.ticks // 15 % 2)


def tell(ui: Ui, text: str, then: Callable[[Any], object] | None = None) -> None:
    ui.open(DialogueScreen(ui, Say(text), in_history=False), then)


def refuse(ui: Ui, message: str, /, **values: object) -> None:
    ui.sound("refuse")
    tell(ui, ui.content.message(message, **values))


def confirm(ui: Ui, question: str, then: Callable[[], object], safe: bool = False) -> None:
    """Asks yes or no, and calls `then` on yes. `safe` starts on "no", for what cannot be undone."""
    say = Say(question, options=(ui.content.message("yes"), ui.content.message("no")))
    screen = DialogueScreen(ui, say, in_history=False)
    screen.cursor.index = int(safe)
    ui.open(screen, lambda option: option or then())
