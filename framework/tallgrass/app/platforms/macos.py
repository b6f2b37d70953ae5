"""The window under macOS."""

from ctypes import CDLL, byref, c_uint8, c_uint16, c_uint32, c_ulong, c_void_p
from typing import Any

from pyglet.libs.darwin import cocoapy
from pyglet.libs.darwin.quartzkey import charmap, keymap
from pyglet.window import key

from tallgrass.app.platforms.base import PlatformWindow
from tallgrass.ui.toolkit.buttons import PrintedKey

_KEY_CODES = "asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
"""The US character of each of Apple's key codes, from 0. A space stands for a key that layouts do not move."""
_POSITIONS = {code: ord(each) for code, each in enumerate(_KEY_CODES) if each != " "}
_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1

_carbon = CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
_carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
_carbon.TISGetInputSourceProperty.restype = c_void_p
_carbon.TISGetInputSourceProperty.argtypes = [c_void_p, c_void_p]
_carbon.CFDataGetBytePtr.restype = c_void_p
_carbon.CFDataGetBytePtr.argtypes = _carbon.CFRelease.argtypes = [c_void_p]
_carbon.LMGetKbdType.restype = c_uint8
_carbon.UCKeyTranslate.argtypes = [
    c_void_p, c_uint16, c_uint16, c_uint32, c_uint32, c_uint32, c_void_p, c_ulong, c_void_p, c_void_p,
]  # fmt: skip


def _look_up(layout: int, code: int) -> PrintedKey:
    dead_keys, length, units = c_uint32(), c_ulong(), (c_uint16 * 4)()
    _carbon.UCKeyTranslate(
        layout, code, _ACTION_DISPLAY, 0, _carbon.LMGetKbdType(), _NO_DEAD_KEYS,
        byref(dead_keys), len(units), byref(length), units,
    )  # fmt: skip
    text = bytes(units)[: 2 * length.value].decode("utf-16-le", "ignore")
    symbol = keymap.get(code) or charmap.get(text[:1].upper())
    return PrintedKey(text, key.symbol_string(symbol) if symbol else "")


class MacWindow(PlatformWindow):
    def dispatch_event(self, *args: Any) -> None:
        # pyglet sends these from inside Cocoa's handlers, so the current event is the key's.
        if args[0] in ("on_key_press", "on_key_release"):
            application: Any = cocoapy.ObjCClass("NSApplication")  # type: ignore[attr-defined, no-untyped-call]
            code = application.sharedApplication().currentEvent().keyCode()
            args = args[0], _POSITIONS.get(code, args[1]), *args[2:]
        super().dispatch_event(*args)

    def read_layout(self) -> dict[int, PrintedKey]:
        if not (source := _carbon.TISCopyCurrentKeyboardLayoutInputSource()):
            return {}
        try:
            wanted = c_void_p.in_dll(_carbon, "kTISPropertyUnicodeKeyLayoutData")
            if not (data := _carbon.TISGetInputSourceProperty(source, wanted)):
                return {}
            return {position: _look_up(_carbon.CFDataGetBytePtr(data), code) for code, position in _POSITIONS.items()}
        finally:
            _carbon.CFRelease(source)
