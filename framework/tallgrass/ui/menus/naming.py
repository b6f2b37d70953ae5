"""Entering a name, by keyboard, buttons or mouse."""

import unicodedata

from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import AskName, AskText

MAX_NAME = 12
COLUMNS = 13
CELL = 20
GRID_WIDTH, GRID_HEIGHT = COLUMNS * CELL + 16, 5 * CELL + 14
DONE, BELOW_DONE = 5 * COLUMNS, 6 * COLUMNS
"""Done and the name are each a row of the cursor's grid, so that up and down keep their column."""
QUIET_TICKS = 20
"""Presses of a confirm key that follow the last screen's, with gaps under this, were meant for that screen."""


class NameScreen(Screen):
    """Closes with the name, or with None if the player backs out."""

    takes_text = True
    margin = 0
    """The width that a subclass takes at the left."""
    extra_rows = 0
    """The cursor's rows that a subclass adds below Done."""

    def __init__(
        self, ui: Ui, question: str, suggestion: str, longest: int = MAX_NAME, deliberate: bool = False
    ) -> None:
        """A `deliberate` one starts on the name itself, where no confirm key works, so that it cannot be skipped."""
        super().__init__(ui)
        self._longest = longest
        self.name = ""
        self._question = question
        self._suggestion = suggestion
        self._letters = ui.content.message("name_letters")[:DONE].ljust(DONE)
        self._field = field = BELOW_DONE + COLUMNS * self.extra_rows
        self.cursor = Cursor(ui, field + COLUMNS * deliberate, COLUMNS, index=field if deliberate else DONE)
        self._quiet_at = ui.ticks + QUIET_TICKS if Button.CONFIRM in ui.held else 0
        self._nudged = False

    @property
    def on_letters(self) -> bool:
        return self.cursor.index < DONE

    @property
    def on_name(self) -> bool:
        return self.cursor.index >= self._field

    @property
    def needs_name(self) -> bool:
        """Whether the player has tried to confirm on the empty name, and is still there."""
        return self._nudged and self.on_name and not self.name

    @property
    def labels(self) -> list[str]:
        space = self.content.message("space")
        return [*(each.strip() or space for each in self._letters), self.content.message("done")]

    def capture(self, control: str) -> bool:
        """Only keys and pads come this way, so a program's confirm is always heeded."""
        confirms = controls.button_of(self.ui.settings, control) is Button.CONFIRM
        stray = confirms and self.ui.ticks < self._quiet_at
        self._quiet_at = self.ui.ticks + QUIET_TICKS if stray else 0
        is_letter = not self.ui.on_pad and control not in controls.FIXED
        skips = confirms and not (stray or is_letter or self.name) and self.on_name
        self._nudged |= skips
        return stray or skips

    def type(self, text: str) -> None:
        self._add("".join(character for character in text if character.isprintable()))
        # A held Enter repeats as text, and must not move the cursor to where the next press would finish.
        if not text or not text.isspace():
            self.cursor.index, self._quiet_at = DONE, 0

    def _add(self, text: str) -> None:
        old, self.name = self.name, unicodedata.normalize("NFC", self.name + text).lstrip()[: self._longest]
        if self.name != old:
            self.ui.sound("cursor")

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM and self.on_letters:
            self._add(self._letters[self.cursor.index])
        elif button is Button.CONFIRM:
            self.ui.sound("confirm")
            self.close(self.name.strip() or self._suggestion)
        elif button is Button.CANCEL and self.name:
            self._erase()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif self.on_letters or button in (Button.UP, Button.DOWN):
            self.cursor.move(button)

    def top(self, canvas: Canvas) -> int:
        return 24 + canvas.spare // 2

    def draw(self, canvas: Canvas) -> None:
        theme, message, top = canvas.theme, self.content.message, self.top(canvas)
        middle = (canvas.width + self.margin) // 2
        left = middle - GRID_WIDTH // 2
        widgets.page(canvas, self._question, message("name_hint"), back=Button.MENU)
        self._draw_name(canvas, left, top)
        canvas.panel(left, top + 32, GRID_WIDTH, GRID_HEIGHT)
        labels = self.labels
        for index, letter in enumerate(self._letters):
            x, y = left + 8 + index % COLUMNS * CELL, top + 40 + index // COLUMNS * CELL
            if index == self.cursor.index:
                canvas.button(x + 1, y, CELL - 2, CELL - 2, theme.accent)
            if letter == " ":
                canvas.rectangle(x + 6, y + 12, CELL - 12, 1, theme.muted)
            canvas.text(letter, x + CELL // 2, y + 3, align=0.5)
            self.cursor.spot(canvas, index, x, y - 1, CELL, CELL, labels[index])
        y, on_done = top + 36 + GRID_HEIGHT, DONE <= self.cursor.index < BELOW_DONE
        widgets.choice_button(canvas, labels[DONE], middle - 40, y, 80, 19, theme.accent if on_done else WHITE, on_done)
        self.cursor.spot(canvas, DONE, middle - 40, y, 80, 19, labels[DONE])
        if self.needs_name:
            canvas.text(message("name_needed"), canvas.width // 2, y + 24, theme.paper, align=0.5)

    def _draw_name(self, canvas: Canvas, left: int, top: int) -> None:
        theme, middle, erase = canvas.theme, left + GRID_WIDTH // 2, self.content.message("erase")
        canvas.panel(left, top, GRID_WIDTH, 28)
        if self.on_name:
            canvas.rectangle(left + 6, top + 6, GRID_WIDTH - 12, 15, theme.accent, 0.5)
            canvas.text("▶", left + 10, top + 8)
        colour = None if self.name else theme.muted
        used = canvas.text(self.name or self._suggestion, middle, top + 8, colour, align=0.5, room=GRID_WIDTH - 104)
        if self.ui.ticks // 20 % 2:
            canvas.rectangle(middle + (used // 2 + 2 if self.name else -used // 2 - 3), top + 9, 1, 10, theme.ink)
        if self.name:
            widgets.link(canvas, erase, left + GRID_WIDTH - 10, top + 8, self._erase, theme.muted, align=1, room=38)


class _NicknameScreen(NameScreen):
    def close(self, result: object = None) -> None:
        super().close("" if result == self._suggestion else result)


def ask_nickname(ui: Ui, prompt: AskName) -> NameScreen:
    species = ui.content.creatures[prompt.creature.species].name
    screen = _NicknameScreen(ui, ui.content.message("ask_nickname", creature=species), species)
    screen.name = prompt.creature.nickname
    return screen


def ask_text(ui: Ui, prompt: AskText) -> NameScreen:
    return NameScreen(ui, prompt.question, "", prompt.longest)
