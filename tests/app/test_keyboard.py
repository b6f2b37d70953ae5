"""Layouts, focus and the clipboard, with a real X server and real other programs."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.app.displays import PATIENCE_SECONDS, environment, need, virtual_display, wait_for
from tests.games import FIRST_CHAPTER, ROOT

# X key codes, named as on a US keyboard. xdotool takes a number for a code.
Q, W, A, S, D, Z, X, C, V, M, PERIOD, LEFT_BRACKET = 24, 25, 38, 39, 40, 52, 53, 54, 55, 58, 60, 34
SHIFT, CONTROL, ALT, ENTER = 50, 37, 64, 36
USUAL = {W: "up", A: "left", S: "down", D: "right", Z: "confirm", X: "cancel", C: "quick", M: "menu"}
TEXT = "Éloïse à Noël — さくら 𠮷"


class Desktop:
    def __init__(self, display, process):
        self.environment = environment(DISPLAY=display)
        self._process = process

    def run(self, *command):
        done = subprocess.run(
            [*map(str, command)], env=self.environment, capture_output=True, check=True, timeout=PATIENCE_SECONDS
        )
        return done.stdout

    def ask(self, expression):
        """Its value in the game's process, after the events so far."""
        print(expression, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def start(self, layout, screen="recorder", settings=None, option=""):
        self.run("setxkbmap", "-layout", layout, "-option", "", "-option", option)
        self.leave()
        self.ask(f"start({screen!r}, {settings and str(settings)!r})")
        self.focus()

    def focus(self):
        self.run("xdotool", "windowfocus", "--sync", self.ask("window._window"))

    def leave(self):
        self.ask("[xlib.XSetInputFocus(window._x_display, 0, 0, 0), handle_events()]")

    def keys(self, *steps):
        """A code is a tap, and a pair is `keydown` or `keyup` with a code."""
        pairs = [step if isinstance(step, tuple) else ("key", step) for step in steps]
        self.run("xdotool", *(part for pair in pairs for part in pair))

    @property
    def got(self):
        return self.ask("game.ui.stack[-1].got")

    @property
    def shown(self):
        return " ".join(self.ask("game.view().texts"))

    @contextmanager
    def copied(self, data, *options):
        """Another program holds the clipboard."""
        owner = "xlib.XGetSelectionOwner(window._x_display, window._clipboard_atom)"
        before = self.ask(owner)
        command = ["xclip", "-quiet", "-selection", "clipboard", *options]
        with subprocess.Popen(command, env=self.environment, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as xclip:
            try:
                xclip.stdin.write(data)
                xclip.stdin.close()
                wait_for(lambda: self.ask(owner) not in (0, before), "xclip")
                yield xclip
            finally:
                xclip.kill()
        wait_for(lambda: not self.ask(owner), "the end of xclip")


def down(code):
    return "keydown", code


def up(code):
    return "keyup", code


@pytest.fixture(scope="module")
def desktop():
    need("setxkbmap", "xclip")
    command = [sys.executable, "-m", "tests.app.remote_window", str(FIRST_CHAPTER)]
    with virtual_display() as display:
        variables = environment(DISPLAY=display, LC_ALL="C.UTF-8")
        with subprocess.Popen(
            command, cwd=ROOT, env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            desktop = Desktop(display, process)
            # The first simulated key makes the server change to another keyboard, with a layout of its own.
            desktop.keys(CONTROL)
            # A key that a slow machine holds for long must not look like a new press.
            desktop.ask("xlib.XAutoRepeatOff(window._x_display)")
            yield desktop


@pytest.mark.parametrize("layout", ["us", "fr", "de", "ru", "us(dvorak)", "gr"])
def test_the_usual_keys_are_in_the_same_places_in_any_layout(desktop, layout):
    desktop.start(layout)
    desktop.keys(*USUAL, Q, down(SHIFT), W, up(SHIFT))
    assert desktop.got == [*USUAL.values(), "cancel", "up"]


@pytest.mark.parametrize(
    ("layout", "hint"),
    [
        ("us", "Z: confirm    X: back, run    M: menu"),
        ("fr", "W: confirm    X: back, run    ,: menu"),
        ("de", "Y: confirm    X: back, run    M: menu"),
        ("us(dvorak)", ";: confirm    Q: back, run    M: menu"),
        # The font has no Cyrillic, and such a keyboard has the Latin letters on it too.
        ("ru", "Z: confirm    X: back, run    M: menu"),
    ],
)
def test_hints_name_the_keys_as_they_are_printed(desktop, layout, hint):
    desktop.start(layout, "title")
    assert hint in desktop.shown


def test_hints_follow_a_switch_between_two_layouts(desktop):
    desktop.start("us,fr", "title")
    for group, letter in (1, "W"), (0, "Z"):
        # xdotool would undo a switch that its own keys made. 0x100 means the core keyboard.
        desktop.ask(f"xlib._lib.XkbLockGroup(window._x_display, 0x100, {group})")
        desktop.ask("window.on_update(1)")
        assert f"{letter}: confirm" in desktop.shown


def test_a_key_that_is_bound_shows_as_printed_and_keeps_its_place(desktop):
    desktop.start("fr", "controls")
    assert desktop.ask("[row[1] for row in game.ui.stack[-1].rows()[:5]]") == ["Z", "S", "Q", "D", "W, Space"]
    desktop.keys(ENTER, Q)
    assert desktop.ask("[game.ui.stack[-1].rows()[0][1], game.ui.settings.bindings]") == ["A", {"W": "", "Q": "up"}]


@pytest.mark.parametrize(
    ("layout", "bindings", "meant"),
    [
        # ZQSD, as a French player had to set it. The M that opened the menu is right of L.
        ("fr", {"W": "", "Z": "up", "A": "", "Q": "left"}, {W: "up", A: "left", S: "down", 47: "menu"}),
        ("us", {"Q": "confirm", "X": ""}, {Q: "confirm", Z: "confirm", W: "up", M: "menu"}),
        ("ru", {"Z": "", "SPACE": "", "user_key(18)": "confirm"}, {Q: "confirm", W: "up", M: "menu"}),
        ("fr", {"pad x": "menu"}, USUAL),
    ],
)
def test_keys_that_were_bound_in_format_1_do_what_they_did(desktop, tmp_path, layout, bindings, meant):
    (tmp_path / "settings.json").write_text(json.dumps({"kind": "settings file", "format": 1, "bindings": bindings}))
    desktop.start(layout, settings=tmp_path)
    desktop.keys(*meant)
    assert desktop.got == [*meant.values()]
    if freed := {"fr": [Z, Q, M], "us": [X], "ru": [Z]}[layout] * (meant is not USUAL):
        desktop.keys(*freed)
        assert desktop.got == [*meant.values()]


@pytest.mark.parametrize(
    ("layout", "keys", "name"),
    [("fr", [down(SHIFT), W, up(SHIFT), Q, LEFT_BRACKET, 26, 11], "Zaêé"), ("ru", [Z, W, A], "яцф")],
)
def test_a_name_is_typed_in_the_players_layout(desktop, layout, keys, name):
    desktop.start(layout, "name")
    desktop.keys(*keys)
    assert desktop.ask("game.ui.stack[-1].name") == name


def test_a_key_let_go_in_another_window_neither_sticks_nor_loses_its_next_press(desktop):
    desktop.start("us")
    desktop.keys(down(D))
    assert desktop.ask("game.ui.held") == ["right"]
    desktop.leave()
    desktop.keys(up(D))
    desktop.focus()
    assert desktop.ask("game.ui.held") == []
    desktop.keys(D)
    assert (desktop.got, desktop.ask("game.ui.held")) == (["right", "right"], [])


def test_after_full_screen_no_press_is_lost_and_dead_keys_still_compose(desktop):
    desktop.start("us")
    desktop.keys(down(D))
    for wanted in (True, False):
        desktop.ask(f"[setattr(game.ui.settings, 'fullscreen', {wanted}), window.on_update(0)]")
        desktop.leave()
    desktop.keys(up(D))
    desktop.focus()
    desktop.keys(D)
    assert (desktop.got, desktop.ask("game.ui.held")) == (["right", "right"], [])
    desktop.start("fr", "name")
    desktop.keys(LEFT_BRACKET, 26)
    assert desktop.ask("game.ui.stack[-1].name") == "ê"


@pytest.mark.parametrize(("layout", "option"), [("us(dvorak)", ""), ("us,ru", "grp:alt_shift_toggle")])
def test_a_key_whose_symbol_changes_while_it_is_down_does_not_stick(desktop, layout, option):
    desktop.start(layout, option=option)
    for _ in range(2):
        desktop.keys(down(W), down(SHIFT), down(ALT), up(W), up(SHIFT), up(ALT))
    assert (desktop.got, desktop.ask("game.ui.held")) == (["up", "cancel"] * 2, [])


@pytest.mark.parametrize(("layout", "v"), [("us", V), ("us(dvorak)", PERIOD), ("ru", V)])
def test_control_v_pastes_what_another_program_copied(desktop, layout, v):
    desktop.start(layout)
    with desktop.copied(TEXT.encode()):
        desktop.keys(down(CONTROL), v, up(CONTROL))
        assert desktop.got == [TEXT]


@pytest.mark.parametrize("options", [(), ("-target", "STRING")])
def test_latin_1_is_pasted_too(desktop, options):
    with desktop.copied("Éloïse".encode("latin-1"), *options):
        assert desktop.ask("game.ui.clipboard.read()") == "Éloïse"


def test_another_program_pastes_what_the_game_copied_and_then_takes_its_place(desktop):
    desktop.ask(f"game.ui.clipboard.write({TEXT!a})")
    assert desktop.run("xclip", "-selection", "clipboard", "-out").decode() == TEXT
    assert "UTF8_STRING" in desktop.run("xclip", "-selection", "clipboard", "-out", "-target", "TARGETS").decode()
    assert desktop.ask("game.ui.clipboard.read()") == TEXT
    with desktop.copied(b"newer"):
        assert desktop.ask("game.ui.clipboard.read()") == "newer"
    assert desktop.ask("game.ui.clipboard.read()") == ""


def test_a_program_that_holds_the_clipboard_and_hangs_does_not_hang_the_game(desktop):
    with desktop.copied(b"never") as xclip:
        xclip.send_signal(signal.SIGSTOP)
        assert desktop.ask("game.ui.clipboard.read()") == ""
