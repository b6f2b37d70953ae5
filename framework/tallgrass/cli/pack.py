from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import ModsOption, print_problems, print_text
from tallgrass.game import loading
from tallgrass.model.problems import UserError
from tallgrass.packs.archive import zipped
from tallgrass.packs.finding import DEFAULT_GAME, open_pack
from tallgrass.packs.load import Outcome
from tallgrass.storage.disk import replace_file


def pack(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The pack's folder.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default ID-VERSION.zip, here.")] = None,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game to check a mod with.")] = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Check a pack, and zip it. Hidden files and zips are left out."""
    outcome = Outcome()
    if opened := open_pack(folder, outcome.problems.append):
        is_game = opened.manifest.kind == "game"
        outcome = loading.check(folder if is_game else game, [*(mods or ()), folder])
    if not (opened and outcome.content):
        print_problems(outcome)
        raise UserError("The pack has errors, so it was not zipped.")
    print_problems(outcome)
    path = out or Path(f"{opened.id}-{opened.manifest.version}.zip")
    replace_file(path, zipped(opened))
    print_text(f"wrote {path}")
