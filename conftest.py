"""Applies to the bundled packs' scenarios as well as to tests/."""

import gc

import pytest

from tallgrass.model.gc_tuning import collect_rarely

collect_rarely()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """The suite keeps many games loaded. What outlives a test is frozen, so that no later collection searches it."""
    collect_rarely()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
