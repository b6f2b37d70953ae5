from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, ModsOption, print_text
from tallgrass.game.loading import load
from tallgrass.packs.finding import DEFAULT_GAME
from tallgrass.packs.reference import Reference
from tallgrass.storage.disk import replace_file
from tallgrass.tools.schemas import schema_files


def schema(
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write them.")] = Path("schema"),
    reference: Annotated[bool, typer.Option("--reference", help="Print every field as Markdown instead.")] = False,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Write JSON Schemas of pack files, for editors."""
    registry = load(game, mods or ()).registry
    if reference:
        print(Reference(registry).page(), end="")
        return
    for name, data in schema_files(registry).items():
        replace_file(path := out / name, data)
        print_text(f"wrote {path}")
