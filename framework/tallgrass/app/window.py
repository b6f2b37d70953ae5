"""The arcade window: keys and time in, pictures and sound out."""

import arcade
from arcade import key

from tallgrass.app.renderer import Renderer
from tallgrass.app.speaker import Speaker
from tallgrass.game.game import Game
from tallgrass.screens.buttons import Button
from tallgrass.state.progress import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 10
"""After a stall, the game carries on rather than race to catch up."""
_KEYS = {
    key.UP: Button.UP, key.DOWN: Button.DOWN, key.LEFT: Button.LEFT, key.RIGHT: Button.RIGHT,
    key.ENTER: Button.CONFIRM, key.NUM_ENTER: Button.CONFIRM,
    key.BACKSPACE: Button.CANCEL, key.ESCAPE: Button.MENU,
}  # fmt: skip
_TYPING_KEYS = {
    key.W: Button.UP, key.S: Button.DOWN, key.A: Button.LEFT, key.D: Button.RIGHT,
    key.Z: Button.CONFIRM, key.SPACE: Button.CONFIRM, key.X: Button.CANCEL, key.LSHIFT: Button.CANCEL,
}  # fmt: skip


class GameWindow(arcade.Window):
    def __init__(self, game: Game) -> None:
        setup = game.content.setup
        (width, height), (room_across, room_down) = setup.resolution, arcade.get_display_size()
        scale = max(1, min(4, room_across * 9 // 10 // width, room_down * 9 // 10 // height))
        super().__init__(width * scale, height * scale, setup.title, resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(width, height)
        self._game = game
        self._renderer = Renderer(self, width, height)
        self._speaker = Speaker(game.content.tracks, game.content.sounds)
        self._unspent = 0.0
        self._key_was_button = False

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        typing = self._game.takes_text
        button = _KEYS.get(symbol) or (None if typing else _TYPING_KEYS.get(symbol))
        self._key_was_button = button is not None
        if symbol == key.F11:
            self.set_fullscreen(not self.fullscreen)
        elif typing and symbol == key.V and modifiers & key.MOD_ACCEL:
            self._game.type(self.get_clipboard_text())
        elif button:
            self._game.press(button)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if button := _KEYS.get(symbol) or _TYPING_KEYS.get(symbol):
            self._game.release(button)

    def on_text(self, text: str) -> None:
        # The Z that opens the name screen must not also be its first letter.
        if not self._key_was_button:
            self._game.type(text)

    def on_deactivate(self) -> None:
        """Keys that are let go in another window send no release."""
        for button in Button:
            self._game.release(button)

    def on_update(self, delta_time: float) -> None:
        ticks, self._unspent = divmod(self._unspent + delta_time * TICKS_PER_SECOND, 1)
        self._game.advance(min(int(ticks), MOST_TICKS_A_FRAME))
        for cue in self._game.take_cues():
            self._speaker.play(cue)
        self._speaker.update(delta_time)
        if not self._game.running:
            self.on_close()

    def on_draw(self) -> None:
        self._renderer.render(self._game.view())
        self._renderer.present()

    def on_close(self) -> None:
        self._speaker.close()
        super().on_close()
