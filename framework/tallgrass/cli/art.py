from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, ModsOption, print_problems, print_text
from tallgrass.game.loading import load_with
from tallgrass.packs.load import Outcome
from tallgrass.packs.marks import PNG
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.packs.read.pack import PackFiles
from tallgrass.storage.outputs import Output, write_all
from tallgrass.tools.art import bake
from tallgrass.tools.art.sheets import Sheets
from tallgrass.tools.painter import png_of


def art(
    pack: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The pack's folder.")],
    sheets: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write contact sheets of its creatures, tiles and maps there.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Bake the files that have not changed too.")] = False,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Bake a pack's changed .art, .model and .person files to PNG. A picture that was drawn or painted on is kept."""
    PackFiles(pack)
    baked = bake(pack, everything)
    print_problems(Outcome(problems=[*baked.problems, *baked.kept]))
    for path in baked.written:
        print_text(f"wrote {path}")
    if sheets and not baked.problems:
        content, opened = load_with(pack, game, mods or ())
        images = Sheets(content, opened.id).all()
        files = {Output(sheets / f"{name}.png", PNG): png_of(image) for name, image in images}
        write_all(files)
        for output in files:
            print_text(f"wrote {output.path}")
    raise typer.Exit(int(bool(baked.problems)))
