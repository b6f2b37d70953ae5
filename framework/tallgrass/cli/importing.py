"""Packs made from other tools' projects."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import JsonOption, as_typed, print_json, print_text
from tallgrass.tools.importing.notes import REPORT, summary
from tallgrass.tools.scaffold import identity_of

importing = typer.Typer(help="Make a game from another tool's project.", no_args_is_help=True, rich_markup_mode=None)


@importing.command()
def essentials(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="The project: the folder that holds PBS.")],
    out: Annotated[Path, typer.Option("--out", metavar="PACK", help="A new or empty folder for the pack.")],
    pack_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The pack's id. By default, from its folder's name.")
    ] = None,
    behaviours: Annotated[
        list[Path] | None,
        typer.Option("--behaviours", metavar="FILE", help="A table for your own function codes, abilities and items."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Import an Essentials project of versions 19 to 21."""
    from tallgrass.tools.importing.essentials.importer import import_project  # `--help` need not pay for it.

    def progress(step: str) -> None:
        print_text(f"… {step}", sys.stderr)

    done = import_project(folder, out, identity_of(out, pack_id), behaviours or (), progress)
    if as_json:
        notes = [each._asdict() | {"source": each.source._asdict()} for each in done.notes]
        print_json({"figures": done.figures, "notes": notes})
        return
    for name, figure in done.figures.items():
        print_text(f"{name}: {figure}")
    print_text(f"Notes: {summary(done.notes)}. Each is in {out / REPORT}.")
    print_text(f"Next:\n  {as_typed([str(context.find_root().info_name), 'play', '--game', str(out)])}")
