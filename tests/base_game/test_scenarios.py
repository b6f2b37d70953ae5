"""The bundled packs, played on the whole campaign. pytest collects their scenarios from the packs themselves."""

from tests.games import write_pack


def test_the_command_finds_a_pack_by_its_id_and_plays_it_on_the_campaign(run, home):
    write_pack(home / "packs", {"tests/a.scenario.yaml": "Starts: {steps: [{expect: money >= 0}]}"})
    assert run("test", "trial")[:2] == (0, "ok  Starts\n1 passed, 0 failed.\n")
