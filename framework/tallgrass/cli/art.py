from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import print_problems, print_text
from tallgrass.packs.load import Outcome
from tallgrass.packs.pack import PackFiles
from tallgrass.tools.art import bake


def art(pack: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The pack's folder.")]) -> None:
    """Bake a pack's .art and .model files to PNG."""
    PackFiles(pack)
    baked = bake(pack)
    print_problems(Outcome(problems=baked.problems))
    for path in baked.written:
        print_text(f"wrote {path}")
    raise typer.Exit(int(bool(baked.problems)))
