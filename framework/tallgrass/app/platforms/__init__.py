"""What pyglet leaves out or gets wrong on each system: where keys are, what is printed on them, and the clipboard."""

import sys

import arcade

from tallgrass.app.platforms.base import PlatformWindow


def window_class() -> type[PlatformWindow]:
    """The window class for this system. Each platform's module can be imported only on that platform."""
    if arcade.headless:
        return PlatformWindow
    if sys.platform == "win32":
        from tallgrass.app.platforms.windows import WindowsWindow

        return WindowsWindow
    if sys.platform == "darwin":
        from tallgrass.app.platforms.macos import MacWindow

        return MacWindow
    from tallgrass.app.platforms.x11 import X11Window

    return X11Window
