"""One game, which needs no window: buttons and time go in, and what to show and play comes out."""

import secrets
from pathlib import Path

from tallgrass.model.sound import Cue
from tallgrass.packs.content import Content
from tallgrass.packs.finding import user_folder
from tallgrass.screens import controls
from tallgrass.screens.buttons import WAYS, Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.dialogue import tell
from tallgrass.screens.overworld import OverworldScreen
from tallgrass.screens.title import TitleScreen
from tallgrass.screens.ui import Ui

REPEAT_AFTER, REPEAT_EVERY = 18, 5
"""In ticks: how a held direction goes on moving a cursor."""


class Game:
    def __init__(self, content: Content, seed: int | None = None, home: Path | None = None) -> None:
        """`home` holds the saves; by default the player's folder. Raises `UserError` if there is nothing to play."""
        self.content = content
        self.ui = Ui(content, home or user_folder(), secrets.randbits(32) if seed is None else seed)
        self.ui.open(TitleScreen(self.ui))
        if self.ui.settings_fault:
            tell(self.ui, self.ui.settings_fault)
        self._pressing: dict[str, Button] = {}
        self._repeating: tuple[Button, object] | None = None
        self._held_ticks = 0

    @property
    def running(self) -> bool:
        """False once the player has quit."""
        return bool(self.ui.stack)

    @property
    def takes_text(self) -> bool:
        """Whether letter keys should type rather than press buttons."""
        return self.running and self.ui.stack[-1].takes_text

    def control_down(self, control: str) -> bool:
        """A key, such as `Z`, or a pad's control, such as `pad a`. Returns False if it is free to type text."""
        self.ui.on_pad = control.startswith(controls.PAD)
        if not self.running or self.ui.stack[-1].capture(control):
            return True
        typing = self.takes_text and not self.ui.on_pad and control not in controls.FIXED
        if button := None if typing else controls.button_of(self.ui.settings, control):
            self._pressing[control] = button
            self.press(button)
        return button is not None

    def control_up(self, control: str) -> None:
        if (button := self._pressing.pop(control, None)) and button not in self._pressing.values():
            self.release(button)

    def let_go(self) -> None:
        self._pressing.clear()
        self.ui.held.clear()

    def press(self, button: Button) -> None:
        self.release(button)
        self.ui.held.append(button)
        if self.running:
            screen = self.ui.stack[-1]
            repeats = button in WAYS and not isinstance(screen, OverworldScreen)
            self._repeating, self._held_ticks = (button, screen) if repeats else None, 0
            screen.press(button)

    def release(self, button: Button) -> None:
        if button in self.ui.held:
            self.ui.held.remove(button)

    def type(self, text: str) -> None:
        if self.takes_text:
            self.ui.stack[-1].type(text)

    def advance(self, ticks: int = 1) -> None:
        """There are 50 ticks in a second."""
        ui = self.ui
        for _ in range(ticks):
            ui.ticks += 1
            self._repeat()
            for screen in ui.stack[:]:
                if screen in ui.stack:
                    screen.tick()

    def _repeat(self) -> None:
        if self._repeating and self._repeating[0] in self.ui.held and self.ui.stack[-1:] == [self._repeating[1]]:
            self._held_ticks += 1
            if self._held_ticks >= REPEAT_AFTER and self._held_ticks % REPEAT_EVERY == 0:
                self.ui.stack[-1].press(self._repeating[0])

    def view(self) -> Canvas:
        canvas, stack = Canvas(self.content, self.ui.metrics), self.ui.stack
        for screen in stack[max((index for index, each in enumerate(stack) if each.opaque), default=0) :]:
            screen.draw(canvas)
        return canvas

    def take_cues(self) -> list[Cue]:
        cues = list(self.ui.cues)
        self.ui.cues.clear()
        return cues
