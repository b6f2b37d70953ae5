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
    as_json: JsonOption = False,
) -> None:
    """Compile effect text, one a line from standard input, and print the wording that the game shows."""
    content, refused = load(game, mods or ()), False
    for number, text in input_lines():
        try:
            canonical = content.describer().describe(content.compiler().effect(text, kind), kind)
        except TextError as error:
            refused = True
            message = f"{error.message}. {error.hint}".strip()
            if as_json:
                print_json({"ok": False, "message": message, "line": number, "column": error.offset + 1})
            else:
                print_text(f"line {number}, column {error.offset + 1}: error: {message}")
        else:
            if as_json:
                print_json({"ok": True, "canonical": canonical})
            else:
                print_text(" ".join(canonical))
    raise typer.Exit(int(refused))
