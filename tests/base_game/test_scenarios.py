"""The bundled packs, played on the whole campaign."""

import json

import pytest

MODS = ("hard_mode", "lily_pond", "new_element")


@pytest.mark.parametrize("pack", ["base_game", *MODS])
def test_the_bundled_packs_scenarios_pass(run, pack):
    status, printed, _ = run("test", pack)
    assert (status, printed.endswith(" passed, 0 failed.\n")) == (0, True), printed


def test_the_bundled_packs_load_together_with_no_warning(run):
    assert json.loads(run("check", "--json", *(f"--mod={each}" for each in MODS))[1])["problems"] == []
