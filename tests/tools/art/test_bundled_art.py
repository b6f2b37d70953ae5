import shutil
import string
from pathlib import Path
from typing import Any

import pytest
import yaml

from tallgrass.model.art import Font
from tallgrass.model.fields import Picture
from tallgrass.text.metrics import Metrics
from tallgrass.tools.art import bake
from tallgrass.tools.art.source import read_blocks

ROOT = Path(__file__).parents[3]
KIT = ROOT / "mods/pixel_kit"


def kit_font() -> Font:
    fields: dict[str, Any] = yaml.safe_load((KIT / "interface.yaml").read_text(encoding="utf-8"))["fonts"]["pixel"]
    return Font.model_validate(fields | {"image": Picture(fields["image"], KIT / fields["image"])})


@pytest.mark.parametrize("pack", [KIT, ROOT / "base_game"], ids=lambda pack: pack.name)
def test_the_committed_pictures_equal_a_fresh_bake(pack: Path, tmp_path: Path) -> None:
    baked = bake(shutil.copytree(pack, tmp_path / "pack"), everything=True)
    assert (baked.problems, baked.written) == ([], [])


def test_every_picture_of_the_kit_has_a_source(tmp_path: Path) -> None:
    copy = shutil.copytree(KIT, tmp_path / "pack", ignore=shutil.ignore_patterns("*.png"))
    assert {path.relative_to(copy) for path in bake(copy).written} == {p.relative_to(KIT) for p in KIT.rglob("*.png")}


def test_the_font_record_lists_the_rows_of_its_source() -> None:
    [block] = read_blocks((KIT / "art/ui/font.art").read_text(encoding="utf-8"), "font.art")
    assert kit_font().characters == [line[1].text for line in block.body if line[0].text in ("glyphs", "accented")]


def test_the_font_draws_ascii_symbols_and_european_letters() -> None:
    letters = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœăąćčďđęěĺľłńňőŕřśşšșţťțůűźżž"
    wanted = string.printable.strip() + "’‘“”…–—×÷°·▶◀▲▼←→↑↓★♥✓¡¿«»ß" + letters + letters.upper()
    metrics = Metrics(kit_font())
    assert [character for character in wanted if not metrics.draws(character)] == []
