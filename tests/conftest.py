import gc
import io
import os
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

from tallgrass.cli import main
from tallgrass.model.gc_tuning import collect_rarely
from tests.games import FIRST_CHAPTER

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Many tests start a process, and each would compile the whole framework again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
collect_rarely()
# Waiting for the disk takes most of a small write. The tests of saving put their own function here, or start a process.
os.fsync = lambda descriptor: None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """The suite keeps many games loaded. What outlives a test is frozen, so that no later collection searches it."""
    collect_rarely()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("TALLGRASS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def stand_in(request, monkeypatch, tmp_path):
    """Outside tests/base_game, the id `base_game` means the first chapter."""
    if request.path.parent.name != "base_game":
        monkeypatch.setattr("tallgrass.packs.read.finding.default_game_folder", lambda: FIRST_CHAPTER)
        # A folder of that name in the working directory would come before the id.
        monkeypatch.chdir(mkdtemp(dir=tmp_path.parent))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["tallgrass", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run
