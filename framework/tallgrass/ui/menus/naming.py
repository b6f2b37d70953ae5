"""Entering a name, by keyboard or by buttons."""

import unicodedata

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import AskName, AskText

MAX_NAME = 12
COLUMNS = 13
CELL = 20


class NameScreen(Screen):
    """Closes with the name, or with None if the player backs out."""

    takes_text = True

    def __init__(self, ui: Ui, question: str, suggestion: str, longest: int = MAX_NAME) -> None:
        super().__init__(ui)
        self._longest = longest
        self.name = ""
        self._question = question
        self._suggestion = suggestion
        self._letters = ui.content.message("name_letters")[: 5 * COLUMNS].ljust(5 * COLUMNS)
        # "Done" is a row of its own, as wide as the grid, so that up and down keep their column.
        self.cursor = Cursor(ui, 6 * COLUMNS, COLUMNS, index=5 * COLUMNS)

    @property
    def _on_done(self) -> bool:
        return self.cursor.index >= len(self._letters)

    def type(self, text: str) -> None:
        self._add("".join(character for character in text if character.isprintable()))
        self.cursor.index = len(self._letters)

    def _add(self, text: str) -> None:
        self.name = unicodedata.normalize("NFC", self.name + text).lstrip()[: self._longest]
        self.ui.sound("cursor")

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM and self._on_done:
            self.ui.sound("confirm")
            self.close(self.name.strip() or self._suggestion)
        elif button is Button.CONFIRM:
            self._add(self._letters[self.cursor.index])
        elif button is Button.CANCEL and self.name:
            self.name = self.name[:-1]
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        else:
            self.cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        theme, middle, width = canvas.theme, canvas.width // 2, COLUMNS * CELL
        widgets.page(canvas, self._question, self.content.message("name_hint"))
        box = 140 if self._longest <= 20 else width + 16
        canvas.panel(middle - box // 2, 27, box, 26)
        used = canvas.text(
            self.name or self._suggestion, middle, 34, None if self.name else theme.muted, align=0.5, room=box - 16
        )
        if self.ui.ticks // 20 % 2:
            canvas.rectangle(middle + (used // 2 + 2 if self.name else -used // 2 - 3), 35, 1, 10, theme.ink)
        left, top = middle - width // 2, 68
        canvas.panel(left - 8, top - 8, width + 16, 5 * CELL + 14)
        for index, letter in enumerate(self._letters):
            x, y = left + index % COLUMNS * CELL, top + index // COLUMNS * CELL
            if index == self.cursor.index:
                canvas.button(x + 1, y, CELL - 2, CELL - 2, theme.accent)
            canvas.text(letter, x + CELL // 2, y + 3, align=0.5)
        tint = theme.accent if self._on_done else WHITE
        widgets.choice_button(
            canvas, self.content.message("done"), middle - 40, top + 5 * CELL + 15, 80, 19, tint, self._on_done
        )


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
