"""A game's window in a process of its own. It runs each line of its input, and answers with a line of JSON."""

import json
import select
import sys
import tempfile
from pathlib import Path

from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.storage.settings import Settings, SettingsFile
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.menus.options import ControlsScreen
from tallgrass.ui.menus.title import TitleScreen
from tallgrass.ui.toolkit.stack import Screen


class Recorder(Screen):
    def __init__(self, ui):
        super().__init__(ui)
        self.got = []

    def press(self, button):
        self.got.append(button)

    def paste(self, text):
        self.got.append(text)


def start(screen="recorder", settings=None):
    """Shows one screen, with the usual settings or those of a file."""
    ui = game.ui
    ui.settings = SettingsFile(Path(settings)).read() if settings else Settings()
    ui.stack.clear()
    screens = {"recorder": Recorder, "title": TitleScreen, "controls": ControlsScreen}
    ui.open(NameScreen(ui, "Name?", "") if screen == "name" else screens[screen](ui))


def handle_events():
    xlib.XSync(window._x_display, False)
    window.display.select()
    window.dispatch_pending_events()


if __name__ == "__main__":
    answers, sys.stdout = sys.stdout, sys.stderr
    from tallgrass.app.platforms.x11_clipboard import xlib
    from tallgrass.app.window import GameWindow

    with tempfile.TemporaryDirectory() as home:
        game = Game(load(sys.argv[1]), 1, Path(home))
        window = GameWindow(game)
        while True:
            asked = select.select([sys.stdin], [], [], 0.01)[0]
            handle_events()
            if asked:
                if not (line := sys.stdin.readline()):
                    break
                print(json.dumps(eval(line)), file=answers, flush=True)
