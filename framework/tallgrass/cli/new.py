import os
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import as_typed, print_text
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.tools.scaffold import draft_game, draft_mod, identity_of, require_empty, write_folder


def new(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    pack_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The pack's id. By default, from the folder's name.")
    ] = None,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game to make a mod for.")] = DEFAULT_GAME,
    game_template: Annotated[bool, typer.Option("--game-template", help="Make a whole game, not a mod.")] = False,
) -> None:
    """Start a pack that already works: a mod, or a small game."""
    usual = context.lookup_default("game") or DEFAULT_GAME
    if game_template and game != usual:
        raise typer.BadParameter(
            "it names the game of a mod, so it cannot go with --game-template.", param_hint="--game"
        )
    require_empty(folder)
    identity = identity_of(folder, pack_id)
    draft = draft_game(identity) if game_template else draft_mod(identity, game)
    write_folder(folder, draft.files)

    path = f".{os.sep}{folder}" if str(folder).startswith("-") else str(folder)
    other_game = [] if game == usual or game_template else ["--game", game]
    packs = ["--game", path] if game_template else [*other_game, "--mod", path]
    playing = [["test", path, *other_game], ["play", "--dev", *packs]] if draft.playable else [["simulate", *packs]]
    print_text(f"Made the {'game' if game_template else 'mod'} '{identity.id}' in {folder}:")
    for name in sorted(each for each in draft.files if not each.endswith((".png", ".json"))):
        print_text(f"  {name}")
    print_text("Next:")
    for command in (["check", *packs], *playing):
        print_text(f"  {as_typed([str(context.find_root().info_name), *command])}")
