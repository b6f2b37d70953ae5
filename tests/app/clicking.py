"""Makes the clicks of `trip` with xdotool, in a window that is no whole multiple of the picture.

The trip moves the game's clock, and the window does not, so the outcome does not depend on the machine's speed.
"""

import subprocess
import sys

import tallgrass
from tallgrass.app.window import GameWindow
from tests.app.displays import wait_for
from tests.game.mouse_trip import trip
from tests.games import FIRST_CHAPTER

SIZE, SCALE, LEFT = (900, 486), 2.25, 18


def main(home):
    game = tallgrass.Game(tallgrass.load(FIRST_CHAPTER), seed=1, home=home)
    game._game.ui.settings.fit_window = True
    window, released = GameWindow(game._game), []
    window.push_handlers(on_mouse_release=lambda *_: released.append(True))
    window.set_size(*SIZE)
    window.set_location(0, 0)
    wait_for(lambda: window.dispatch_events() or window.get_framebuffer_size() == SIZE, "the new size")
    for x, y, right in trip(game):
        point = round(LEFT + (x + 0.5) * SCALE), round((y + 0.5) * SCALE)
        subprocess.run(
            ["xdotool", "mousemove", *map(str, point), "click", "--delay", "0", "3" if right else "1"], check=True
        )
        wait_for(lambda: window.dispatch_events() or released, "the click")
        released.clear()
        window.on_update(0)
        game.advance()
    window.on_draw()


if __name__ == "__main__":
    main(sys.argv[1])
