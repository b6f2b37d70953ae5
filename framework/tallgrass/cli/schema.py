from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, ModsOption, print_text
from tallgrass.game.loading import load
from tallgrass.packs.describe.reference import Reference
from tallgrass.packs.marks import JSON
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.storage.outputs import Output, write_all
from tallgrass.tools.schemas import is_released_schema, schema_files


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
    files = {
        Output(out / name, JSON, is_released=is_released_schema): data for name, data in schema_files(registry).items()
    }
    write_all(files)
    for output in files:
        print_text(f"wrote {output.path}")
