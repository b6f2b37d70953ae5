"""Applies to the bundled packs' scenarios as well as to tests/."""

import gc
import os

import pytest

from tallgrass.model.gc_tuning import collect_rarely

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
