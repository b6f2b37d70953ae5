import shutil
import string
from typing import Any

import yaml

from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Font
from tallgrass.packs.checks.stale_art import STAMP
from tallgrass.text.metrics import Metrics
from tallgrass.tools.art import bake
from tallgrass.tools.art.files import read_png
from tallgrass.tools.art.source import read_blocks
from tests.games import CAMPAIGN, ROOT

KIT = ROOT / "mods/pixel_kit"


def kit_font() -> Font:
    fields: dict[str, Any] = yaml.safe_load((KIT / "interface.yaml").read_text(encoding="utf-8"))["fonts"]["pixel"]
    return Font.model_validate(fields | {"image": Picture(fields["image"], KIT / fields["image"])})


def pictures(folder):
    images = {path.relative_to(folder): read_png(path) for path in folder.rglob("*.png")}
    return {path: (image.size, image.tobytes(), image.info.get(STAMP)) for path, image in images.items()}


def test_the_kits_pictures_all_have_a_source_and_equal_a_fresh_bake(tmp_path):
    """Its people take half a second each, so all but one are only checked for a stale stamp."""
    copy = shutil.copytree(KIT, tmp_path / "pack", ignore=shutil.ignore_patterns("*.png"))
    for person in sorted(KIT.rglob("*.person"))[1:]:
        for picture in (
            person.with_name(f"{person.stem}_battle.png"),
            *person.parent.glob(f"{person.stem}_portrait_*"),
        ):
            shutil.copy(picture, copy / picture.relative_to(KIT))
    assert bake(copy).problems == []
    fresh, committed = pictures(copy), pictures(KIT)
    assert [path for path in fresh | committed if fresh.get(path) != committed.get(path)] == []


def test_the_campaigns_pictures_are_not_stale_and_a_sample_equals_a_fresh_bake(tmp_path):
    """A picture's stamp shows a change to its source. Only a change to the renderer needs a bake to show."""
    copy = shutil.copytree(CAMPAIGN, tmp_path / "pack")
    assert bake(copy).written == []
    recipes = "".join(path.read_text(encoding="utf-8") for path in copy.rglob("*.art"))
    for number, model in enumerate(sorted(copy.rglob("*.model"))):
        if number % 20 and f"/{model.stem}" not in recipes:
            model.unlink()
    for person in list(copy.rglob("*.person")):
        person.unlink()
    baked = bake(copy, everything=True)
    assert (baked.problems, baked.written) == ([], [])


def test_the_font_record_lists_the_rows_of_its_source() -> None:
    [block] = read_blocks((KIT / "art/ui/font.art").read_text(encoding="utf-8"), "font.art")
    assert kit_font().characters == [line[1].text for line in block.body if line[0].text in ("glyphs", "accented")]


def test_the_font_draws_ascii_symbols_and_european_letters() -> None:
    letters = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœăąćčďđęěĺľłńňőŕřśşšșţťțůűźżž"
    wanted = string.printable.strip() + "’‘“”…–—×÷°·▶◀▲▼←→↑↓★♥✓♀♂¡¿«»ß" + letters + letters.upper()
    metrics = Metrics(kit_font())
    assert [character for character in wanted if not metrics.draws(character)] == []
