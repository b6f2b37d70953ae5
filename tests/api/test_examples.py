import re
import runpy
from pathlib import Path

import pytest
from PIL import Image

from tests.games import ROOT

EXAMPLES = ROOT / "docs" / "examples"
PRINTS = {
    "read_content": r"fastest first: .*lily_pond:padling",
    "step_a_battle": r"Sootlet uses .*Side [01] wins on turn \d+",
    "write_an_ai": r"in (1[5-9]|20) of 20",
    "drive_a_game": r"is on \w+ at \(\d+, \d+\)",
    "open_the_window": r"^opened in play$",
}


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_an_example_does_what_it_says(example, capsys, monkeypatch):
    monkeypatch.setattr("tallgrass.api.games.open_window", lambda game: game.overworld and print("opened in play"))
    runpy.run_path(str(example))
    assert re.search(PRINTS[example.stem], capsys.readouterr().out, re.DOTALL)
    assert all(Image.open(each).size == (384, 216) for each in Path().glob("*.png"))
