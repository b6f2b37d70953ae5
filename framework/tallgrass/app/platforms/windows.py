"""The window under Windows."""

from typing import Any

from pyglet.libs.win32 import _user32, constants
from pyglet.libs.win32.winkey import chmap, keymap
from pyglet.window import key
from pyglet.window.win32 import Win32EventHandler

from tallgrass.app.platforms.base import POSITIONS, PlatformWindow
from tallgrass.ui.toolkit.buttons import PrintedKey


class _Utf16(str):
    """pyglet copies `len(text)` 16-bit units, which is too few where a character takes two."""

    def __len__(self) -> int:
        return len(self.encode("utf-16-le", "surrogatepass")) // 2


class WindowsWindow(PlatformWindow):
    _position: int | None = None
    """The US-layout symbol of the key whose message is being handled."""

    @Win32EventHandler(constants.WM_KEYDOWN)
    @Win32EventHandler(constants.WM_KEYUP)
    @Win32EventHandler(constants.WM_SYSKEYDOWN)
    @Win32EventHandler(constants.WM_SYSKEYUP)
    def _event_key(self, message: int, virtual_key: int, details: int) -> Any:
        # Bits 16 to 23 are the scan code. Bit 24 marks other keys with the same codes, such as the keypad's slash.
        self._position = POSITIONS.get(details >> 16 & 0x1FF)
        try:
            return super()._event_key(message, virtual_key, details)
        finally:
            self._position = None

    def dispatch_event(self, *args: Any) -> None:
        if args[0] in ("on_key_press", "on_key_release"):
            args = args[0], self._position or args[1], *args[2:]
        super().dispatch_event(*args)

    def read_layout(self) -> dict[int, PrintedKey]:
        layout = {}
        for scan, position in POSITIONS.items():
            if not (virtual_key := _user32.MapVirtualKeyW(scan, constants.MAPVK_VSC_TO_VK)):
                continue
            # The result's top bit marks a dead key.
            character = _user32.MapVirtualKeyW(virtual_key, constants.MAPVK_VK_TO_CHAR)
            symbol = keymap.get(virtual_key) or chmap.get(character) or key.user_key(virtual_key)
            layout[position] = PrintedKey(chr(character & 0xFFFF).strip("\0"), key.symbol_string(symbol))
        return layout

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(_Utf16(text))
