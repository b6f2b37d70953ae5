"""The window under X11, and under Wayland through XWayland."""

import locale
from ctypes import byref, c_int, c_uint, create_string_buffer
from functools import cached_property
from typing import Any

from pyglet.window import key

from tallgrass.app.platforms.base import POSITIONS, PlatformWindow
from tallgrass.app.platforms.x11_clipboard import X11Clipboard, xlib
from tallgrass.ui.toolkit.buttons import PrintedKey

_KEYCODE_OFFSET = 8
"""From a scan code to an X key code."""
_GROUP_MASK = 0x6000
"""The bits of an event's state that say which of the user's layouts is active."""
_FUNCTION_KEYSYMS = range(0xFF00, 0x10000)


class X11Window(PlatformWindow):
    _x_display: Any
    _x_ic: Any
    _window: int
    pressed_keys: set[int]
    """pyglet takes a press of one of these for a repeat, and drops it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        super().__init__(*args, **kwargs)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        # Under the pointer, keys go to an inner window, where dead keys would not be composed.
        event.xkey.window = self._window
        text, symbol = super()._event_text_symbol(event)
        if not symbol:
            return text, None
        code = event.xkey.keycode
        # A key that the user has remapped to a function key, such as Escape, keeps that meaning.
        if symbol not in _FUNCTION_KEYSYMS:
            symbol = POSITIONS.get(code - _KEYCODE_OFFSET, symbol)
        # A modifier can change a held key's symbol, so the release must report the symbol of the press.
        if event.type == xlib.KeyPress:
            return text, self._symbols_down.setdefault(code, symbol)
        return text, self._symbols_down.pop(code, symbol)

    def dispatch_event(self, *args: Any) -> None:
        if args[0] == "on_deactivate":
            self._forget_keys()
        super().dispatch_event(*args)

    def _recreate(self, changes: Any) -> None:
        """Full screen replaces the X window, which loses pending key releases and the input context."""
        self._forget_keys()
        if self._x_ic:
            xlib.XDestroyIC(self._x_ic)
            self._x_ic = None
        super()._recreate(changes)

    def _forget_keys(self) -> None:
        self.pressed_keys = set()
        self._symbols_down.clear()

    def read_layout(self) -> dict[int, PrintedKey]:
        state, unused = c_uint(), [xlib.Window(), xlib.Window(), c_int(), c_int(), c_int(), c_int()]
        root = xlib.XDefaultRootWindow(self._x_display)
        xlib.XQueryPointer(self._x_display, root, *map(byref, unused), byref(state))
        group = state.value & _GROUP_MASK
        return {symbol: self._look_up(scan + _KEYCODE_OFFSET, group) for scan, symbol in POSITIONS.items()}

    def _look_up(self, code: int, group: int) -> PrintedKey:
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=self._x_display, keycode=code, state=group)
        text, keysym = create_string_buffer(16), xlib.KeySym()
        length = xlib.XLookupString(byref(event), text, len(text), byref(keysym), None)
        name = key.symbol_string(keysym.value)
        # pyglet gives a number for a symbol that it has no name for.
        name = key.symbol_string(key.user_key(code)) if name.isdigit() else name
        return PrintedKey(text.raw[:length].decode(locale.getencoding(), "ignore"), name)

    @cached_property
    def _clipboard(self) -> X11Clipboard:
        return X11Clipboard(self.display)

    def get_clipboard_text(self) -> str:
        return self._clipboard.read()

    def set_clipboard_text(self, text: str) -> None:
        self._clipboard.write(text)
