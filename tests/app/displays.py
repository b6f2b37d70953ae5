"""X servers for tests, and arcade without one."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from ctypes.util import find_library
from importlib import import_module
from importlib.metadata import version
from unittest.mock import patch

import pytest

PATIENCE_SECONDS = 90


def _lack(what):
    if os.environ.get("CI"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}", allow_module_level=True)


def need(*programs):
    if missing := [each for each in programs if not shutil.which(each)]:
        _lack(" and ".join(missing))


def import_arcade():
    """pyglet 3 opens a hidden window as it is imported, so where there is no display it must be headless."""
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY") and not version("pyglet").startswith("2.")
    if headless and not find_library("EGL"):
        _lack("a display or libEGL")
    with patch.dict(os.environ, {"ARCADE_HEADLESS": "1"} if headless else {}):
        import_module("arcade")


def environment(**changes):
    return {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
    } | changes


@contextmanager
def virtual_display():
    need("Xvfb", "xdotool")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "900x500x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result
