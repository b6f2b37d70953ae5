"""X11's clipboard. pyglet's cuts short any text that is not ASCII, raises on Latin-1, and can wait for ever."""

import time
from ctypes import POINTER, byref, c_int, c_ubyte, c_ulong, cast, string_at
from typing import Any

from pyglet.window import xlib as _backend

xlib: Any = _backend.xlib  # type: ignore[attr-defined]
"""The bindings, which pyglet 2 and 3 keep in different places."""
PATIENCE_SECONDS = 2
"""How long the program that holds the clipboard may take to answer."""
_MOST_BYTES = 16 * 1024 * 1024
_UTF8, _LATIN1 = "UTF8_STRING", "STRING"
_ENCODINGS = {_UTF8: "utf-8", "text/plain;charset=utf-8": "utf-8", _LATIN1: "latin-1"}


class X11Clipboard:
    """Uses a hidden window of its own, because going to full screen replaces the game's."""

    def __init__(self, display: Any) -> None:
        self._display = display._display
        self._window = xlib.XCreateSimpleWindow(
            self._display, xlib.XDefaultRootWindow(self._display), 0, 0, 1, 1, 0, 0, 0
        )
        display._window_map[self._window] = self._answer
        self._selection = self._atom("CLIPBOARD")
        self._text = ""

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def write(self, text: str) -> None:
        self._text = text
        xlib.XSetSelectionOwner(self._display, self._selection, self._window, xlib.CurrentTime)
        xlib.XFlush(self._display)

    def _answer(self, event: Any) -> None:
        if event.type != xlib.SelectionRequest:
            return
        request, reply = event.xselectionrequest, xlib.XEvent()
        place = request.property or request.target
        encodings = {self._atom(name): encoding for name, encoding in _ENCODINGS.items()}
        if request.target == self._atom("TARGETS"):
            self._put(request.requestor, place, self._atom("ATOM"), 32, (c_ulong * 4)(request.target, *encodings))
        elif request.target in encodings:
            data = self._text.encode(encodings[request.target], "replace")
            self._put(request.requestor, place, request.target, 8, (c_ubyte * len(data)).from_buffer_copy(data))
        else:
            place = 0
        reply.xselection = xlib.XSelectionEvent(
            type=xlib.SelectionNotify, requestor=request.requestor, selection=request.selection,
            target=request.target, property=place, time=request.time,
        )  # fmt: skip
        xlib.XSendEvent(self._display, request.requestor, False, 0, byref(reply))
        xlib.XFlush(self._display)

    def _put(self, window: int, place: int, kind: int, bits: int, items: Any) -> None:
        data = cast(items, POINTER(c_ubyte))
        xlib.XChangeProperty(self._display, window, place, kind, bits, xlib.PropModeReplace, data, len(items))

    def read(self) -> str:
        """The clipboard's text; empty if it holds none, or if its owner does not answer."""
        if xlib.XGetSelectionOwner(self._display, self._selection) == self._window:
            return self._text
        try:
            data = self._ask_for(_UTF8) or self._ask_for(_LATIN1)
        except TimeoutError:
            return ""
        try:
            return data.decode()
        # Some programs send Latin-1 whatever they were asked for.
        except UnicodeDecodeError:
            return data.decode("latin-1")

    def _ask_for(self, target: str) -> bytes:
        """Raises `TimeoutError`."""
        event, deadline = xlib.XEvent(), time.monotonic() + PATIENCE_SECONDS
        xlib.XConvertSelection(
            self._display, self._selection, self._atom(target), self._selection, self._window, xlib.CurrentTime
        )
        while not xlib.XCheckTypedWindowEvent(self._display, self._window, xlib.SelectionNotify, byref(event)):
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.002)
        if not event.xselection.property:
            return b""
        kind, bits, count, rest, data = xlib.Atom(), c_int(), c_ulong(), c_ulong(), POINTER(c_ubyte)()
        xlib.XGetWindowProperty(
            self._display, self._window, event.xselection.property, 0, _MOST_BYTES // 4, True, xlib.AnyPropertyType,
            *map(byref, (kind, bits, count, rest, data)),
        )  # fmt: skip
        # Text of hundreds of kilobytes comes in parts (INCR). No screen takes that much, so it is ignored.
        found = string_at(data, count.value) if bits.value == 8 else b""
        xlib.XFree(data)
        return found
