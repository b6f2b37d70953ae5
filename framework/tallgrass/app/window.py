"""The arcade window: keys, the mouse and time in, pictures and sound out."""

import gc
import math
import sys
from typing import TYPE_CHECKING

import arcade
from arcade import key
from pyglet.window.key import symbol_string

from tallgrass.app.gamepad import Gamepads
from tallgrass.app.platforms import window_class
from tallgrass.app.platforms.base import PlatformWindow
from tallgrass.app.renderer import Renderer
from tallgrass.app.speaker import Speaker
from tallgrass.app.textures import forget_textures
from tallgrass.game.game import Game
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.stack import Clipboard

MOST_TICKS_A_FRAME = 10
"""After a stall, the game carries on rather than race to catch up."""
LAYOUT_SECONDS = 1
"""How often the keyboard's layout is read, for the hints."""
_SAME_KEYS = {key.NUM_ENTER: "ENTER", key.ENTER: "ENTER"}

if TYPE_CHECKING:
    _Window = PlatformWindow
else:
    _Window = window_class()


def _key_name(symbol: int | None) -> str:
    """The name of a key's symbol. On macOS, a key that pyglet does not know has None for a symbol."""
    return "UNKNOWN" if symbol is None else _SAME_KEYS.get(symbol) or symbol_string(symbol)


def _opening_size(width: int, height: int) -> tuple[int, int]:
    """The window's initial size: a whole multiple of the game's resolution that fits the screen."""
    screen = arcade.get_screens()[0]
    # Windows and X11 measure a screen in pixels, but enlarge a new window by the display's scale.
    ratio = 1 if sys.platform == "darwin" or arcade.headless else screen.get_scale()
    scale = max(1, min(int(4 * ratio), screen.width * 9 // 10 // width, screen.height * 9 // 10 // height))
    return math.ceil(width * scale / ratio), math.ceil(height * scale / ratio)


class _SystemClipboard(Clipboard):
    def __init__(self, window: arcade.Window) -> None:
        self._window = window

    def read(self) -> str:
        return str(self._window.get_clipboard_text())

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)


class GameWindow(_Window):
    def __init__(self, game: Game) -> None:
        setup = game.content.setup
        width, height = setup.resolution
        self._game = game
        super().__init__(*_opening_size(width, height), setup.title, resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(width, height)
        game.ui.clipboard = _SystemClipboard(self)
        self._content = game.content
        self._renderer = Renderer(self, width, height)
        self._speaker = Speaker(game.content.tracks, game.content.sounds, game.content.creatures)
        self._unspent = self._wheel = 0.0
        self._hovered: tuple[int, int] | None = None
        self._key_was_button = False
        self._gamepads = Gamepads(game.control_down, game.control_up)
        self._volumes = (-1, -1)
        self._follow_layout()

    def _follow_layout(self) -> None:
        """Rereads the keyboard layout, which can change at any time with no event from pyglet."""
        self._layout_age = 0.0
        controls.set_layout(self._game.ui, {_key_name(symbol): each for symbol, each in self.read_layout().items()})

    def _types_v(self, symbol: int) -> bool:
        """Whether this is the V of the paste shortcut: by letter, or by position in a layout that has no V."""
        layout = self._game.ui.layout
        return _key_name(symbol) == next((name for name, each in layout.items() if each.symbol == "V"), "V")

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        ui = self._game.ui
        self._follow_layout()
        self._key_was_button = True
        if symbol == key.F11:
            ui.settings.fullscreen = not ui.settings.fullscreen
            ui.keep_settings()
        elif modifiers & key.MOD_ACCEL and self._types_v(symbol):
            self._game.paste()
        else:
            self._key_was_button = self._game.control_down(_key_name(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On macOS, the next key's text comes before its press.
        self._key_was_button = False
        self._game.control_up(_key_name(symbol))

    def _game_pixel(self, x: float, y: float) -> tuple[int, int]:
        ratio = self.get_pixel_ratio()
        return self._renderer.frame(self._game.ui.settings.fit_window).game_pixel(x * ratio, y * ratio)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        # A mouse reports up to 1,000 moves a second, and finding what is under it costs a frame's layout.
        self._hovered = self._game_pixel(x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._hovered = -1, -1

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._game.mouse.click(*self._game_pixel(x, y), held=True)
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._game.mouse.right_click()
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self._game.press(Button.FAST)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._game.mouse.let_go()
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self._game.release(Button.FAST)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad turns the wheel by fractions of a step.
        self._wheel, steps = math.modf(self._wheel - scroll_y)
        self._game.mouse.scroll(int(steps))

    def _apply_settings(self) -> None:
        settings = self._game.ui.settings
        if (volumes := (settings.music_volume, settings.effects_volume)) != self._volumes:
            self._volumes = volumes
            # The ear hears loudness in ratios, so equal steps on the slider are squared.
            self._speaker.set_volumes(*((volume / 10) ** 2 for volume in volumes))
        if settings.fullscreen != self.fullscreen:
            self._game.let_go()
            self.set_fullscreen(settings.fullscreen)

    def on_text(self, text: str) -> None:
        # The Z that opens the name screen must not also be its first letter.
        if not self._key_was_button:
            self._game.type(text)

    def on_activate(self) -> None:
        self._follow_layout()

    def on_deactivate(self) -> None:
        """Keys that are let go in another window send no release."""
        self._key_was_button = False
        self._game.let_go()

    def on_update(self, delta_time: float) -> None:
        if self._hovered:
            self._game.mouse.hover(*self._hovered)
            self._hovered = None
        ticks, self._unspent = divmod(self._unspent + delta_time * TICKS_PER_SECOND, 1)
        self._game.advance(min(int(ticks), MOST_TICKS_A_FRAME))
        self._layout_age += delta_time
        if self._layout_age >= LAYOUT_SECONDS:
            self._follow_layout()
        self._follow_content()
        self._apply_settings()
        for cue in self._game.take_cues():
            self._speaker.play(cue)
        self._speaker.update(delta_time)
        if not self._game.running:
            self.on_close()

    def _follow_content(self) -> None:
        old, self._content = self._content, (new := self._game.content)
        if new.original is not old.original:
            forget_textures()
            self._renderer = Renderer(self, *new.setup.resolution)
            self._speaker.change(new.tracks, new.sounds, new.creatures)
            gc.unfreeze()
        if new is not old:
            self.set_caption(new.setup.title)

    def on_draw(self) -> None:
        self._follow_content()
        self._renderer.render(self._game.view(1 - self._unspent))
        self._renderer.present(self._game.ui.settings.fit_window)

    def on_close(self) -> None:
        self._speaker.close()
        super().on_close()
