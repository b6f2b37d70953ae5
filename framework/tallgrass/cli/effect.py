from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, input_lines, print_json, print_text
from tallgrass.game.loading import load
from tallgrass.model.problems import TextError
from tallgrass.model.sources import EffectKind
from tallgrass.packs.read.finding import DEFAULT_GAME


def effect(
    kind: Annotated[EffectKind, typer.Option(case_sensitive=False, help="Whose effect the text is.")] = "move",
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    players: Annotated[bool, typer.Option("--players", help="Also print the wording that players read.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Compile effect text, one a line from standard input, and print its canonical wording."""
    content, refused = load(game, mods or ()), False
    for number, text in input_lines():
        try:
            sentences = content.compiler().effect(text, kind)
        except TextError as error:
            refused = True
            message = f"{error.message}. {error.hint}".strip()
            if as_json:
                print_json({"ok": False, "message": message, "line": number, "column": error.offset + 1})
            else:
                print_text(f"line {number}, column {error.offset + 1}: error: {message}")
        else:
            wordings = {"canonical": content.describer().describe(sentences, kind)}
            if players:
                wordings["players"] = content.player_describer().describe(sentences, kind)
            if as_json:
                print_json({"ok": True, **wordings})
            else:
                print_text("\n  Players read: ".join(map(" ".join, wordings.values())))
    raise typer.Exit(int(refused))
