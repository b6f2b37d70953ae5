"""Installs a Python project into a folder, with what this environment already has."""

import subprocess
import sys


def install(project, target):
    options = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--target", target]
    done = subprocess.run([sys.executable, "-m", "pip", "install", *options, project], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return target
