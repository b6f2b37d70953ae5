"""The real window, under Xvfb, with real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from tests.games import FIRST_CHAPTER

PATIENCE_SECONDS = 90
PLAY = [sys.executable, "-m", "tallgrass", "play", "--seed", "1", "--game", str(FIRST_CHAPTER)]


def environment(**changes):
    return {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
    } | changes


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "900x500x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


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
    with subprocess.Popen(PLAY, env=environment(DISPLAY=display), stderr=subprocess.PIPE, text=True) as game:
        try:
            window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "Tallgrass"), "the window").split()[
                0
            ]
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
        assert "Traceback" not in game.stderr.read()
    progress = json.loads(save.read_text(encoding="utf-8"))["snapshot"]["progress"]
    assert (progress["name"], progress["party"][0]["species"], progress["location"]["tile"]) == (
        "Zax w",
        "base_game:radowl",
        [5, 7],
    )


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
