"""The real window, under Xvfb, with real key presses and clicks."""

import json
import subprocess
import sys
import time
from textwrap import dedent

import pytest
from PIL import ImageGrab

from tests.app.displays import PATIENCE_SECONDS, environment, need, virtual_display, wait_for
from tests.games import FIRST_CHAPTER, ROOT

PLAY = [sys.executable, "-m", "tallgrass", "play", "--seed", "1", "--game", str(FIRST_CHAPTER)]


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


def test_a_new_game_is_played_saved_and_quit_with_real_keys(display, home):
    def xdotool(*arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=environment(DISPLAY=display), capture_output=True, text=True
        ).stdout

    def colours():
        return {colour for _, colour in ImageGrab.grab(xdisplay=display).getcolors(1 << 20)}

    def keys(*names):
        xdotool("key", "--delay", "250", *names)

    def press_until(key, condition, what):
        wait_for(lambda: condition() or keys(key), what)

    menu_background, save = (80, 68, 112), home / "saves" / "base_game" / "1.json"
    with subprocess.Popen(
        PLAY, env=environment(DISPLAY=display), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as game:
        try:
            window = wait_for(
                lambda: xdotool("search", "--onlyvisible", "--name", "Stillsummer"), "the window"
            ).split()[0]
            xdotool("windowfocus", "--sync", window)
            wait_for(lambda: len(colours()) > 50, "the title")
            keys("z", "Escape")
            wait_for(lambda: menu_background in colours(), "the name screen")
            xdotool("type", "--delay", "120", "Zax wq")
            keys("BackSpace", "Return")
            wait_for(lambda: menu_background not in colours(), "the town")
            press_until("x", lambda: menu_background in colours(), "the starters")
            keys("Right", "Right")
            press_until("space", lambda: menu_background not in colours(), "the town again")
            keys(*["x"] * 8, "Down", "Escape", "Up", "Up", "Return", "Return")
            wait_for(save.exists, "the save")
            keys("x", "x", "x", "x", "Escape", "Down", "Return")
            time.sleep(1.5)
            keys("Up", "Return", "Up", "Return")
            assert game.wait(PATIENCE_SECONDS) == 0
        finally:
            game.kill()
        assert ("Traceback" in game.stderr.read(), game.stdout.read()) == (False, "")
    progress = json.loads(save.read_text(encoding="utf-8"))["snapshot"]["progress"]
    assert (progress["name"], progress["party"][0]["species"], progress["location"]["tile"]) == (
        "Zax w",
        "base_game:radowl",
        [5, 7],
    )


def beside_a_window(display, code):
    """The last line that the code prints."""
    opening = f"""
        from tallgrass.app.window import GameWindow
        from tallgrass.game.game import Game
        from tallgrass.game.loading import load
        game = Game(load({str(FIRST_CHAPTER)!r}), 1)
        window = GameWindow(game)
    """
    program = [sys.executable, "-c", dedent(opening) + dedent(code)]
    result = subprocess.run(program, cwd=ROOT, env=environment(DISPLAY=display), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()[-1]


def scale_display(display, dpi):
    need("xprop")
    setting = ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}"]
    subprocess.run(["xprop", "-display", display, *setting], check=True)


def test_a_scaled_display_shows_the_whole_picture_in_whole_pixels(display):
    scale_display(display, 120)
    code = """
        from PIL import Image
        window.on_draw()
        size = window.get_framebuffer_size()
        shown = Image.frombytes("RGB", size, window.ctx.screen.read(viewport=(0, 0, *size), components=3))
        wanted = window._renderer.screenshot().resize((768, 432), Image.NEAREST).transpose(Image.FLIP_TOP_BOTTOM)
        print(window.get_pixel_ratio(), size, shown.tobytes() == wanted.tobytes())
    """
    assert beside_a_window(display, code) == "1.25 (768, 432) True"


def test_the_real_mouse_plays_through_a_catch_and_a_save_in_a_fitted_window(display, home):
    scale_display(display, 192)
    program = [sys.executable, "-m", "tests.app.clicking", str(home)]
    result = subprocess.run(
        program,
        cwd=ROOT,
        env=environment(DISPLAY=display),
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE_SECONDS,
    )
    assert result.returncode == 0, result.stderr
    progress = json.loads((home / "saves/base_game/1.json").read_text(encoding="utf-8"))["snapshot"]["progress"]
    assert (progress["name"], len(progress["party"])) == ("Mo", 2)


def test_keys_as_macos_sends_them_type_every_letter(display):
    code = """
        from arcade import key
        def strike(symbol, text):
            window.on_text(text)
            window.on_key_press(symbol, 0)
            window.on_key_release(symbol, 0)
        while not game.takes_text:
            strike(key.Z, "z")
        for symbol, text in (key.A, "a"), (key.B, "b"), (key.BACKSPACE, ""), (None, "é"):
            strike(symbol, text)
        print(ascii(game.ui.stack[-1].name))
    """
    assert beside_a_window(display, code) == ascii("aé")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_a_sentence():
    result = subprocess.run(PLAY, env=environment(), capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert result.stderr.splitlines()[-1].startswith("Tallgrass needs a display to play")


def test_with_no_opengl_it_says_so_in_a_sentence(display):
    result = subprocess.run(
        PLAY,
        env=environment(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert result.stderr.splitlines()[-1].startswith("Tallgrass needs OpenGL 3.3 to play")


def test_each_frame_is_what_pillow_paints_even_the_first_and_while_the_atlas_grows(display):
    code = """
        from PIL import ImageChops
        from tallgrass.app import renderer
        from tallgrass.app.renderer import Renderer
        from tallgrass.app.textures import texture
        from tallgrass.ui.toolkit.canvas import Quad
        from tallgrass.tools.painter import paint
        from tests.player import Player

        def error(canvas):
            window._renderer.render(canvas)
            difference = ImageChops.difference(window._renderer.screenshot(), paint(canvas))
            return max(most for _, most in difference.getextrema())

        errors, size = [error(game.view())], window.ctx.default_atlas.size
        player = Player(game.content, game.ui.home)
        player.pick("New game")
        player.press("menu", "up", "confirm")
        player.wait(100)
        errors.append(error(player.game.view()))
        picture, crowded = next(iter(game.content.creatures.values())).sprite, player.game.view()
        for width in range(32, 64):
            crowded.items += [Quad(picture, (0, 0, width, 32 + n), 5 * width, 4 * n, width, 32 + n) for n in range(32)]
        errors.append(error(crowded))
        window._renderer, player = Renderer(window, 512, 384), Player(load("big_tiles"), game.ui.home / "big").begin()
        errors.append(error(player.game.view()))
        player.go("orchard")
        errors.append(error(player.game.view()))
        # With the texture cache over its limit, the next frame frees it.
        held, renderer.MOST_PIXELS = texture.cache_info().currsize, 0
        errors.append(error(player.game.view()))
        assert texture.cache_info().currsize < held
        # The two round a blend differently.
        print([each <= 2 for each in errors], bool(player.game.overworld), window.ctx.default_atlas.size > size)
    """
    assert beside_a_window(display, code) == "[True, True, True, True, True, True] True True"
