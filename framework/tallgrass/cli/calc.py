import sys

import typer

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.cli.common import GameOption, JsonOption, ModsOption, input_lines, print_json, print_text
from tallgrass.game.loading import load
from tallgrass.model.problems import UserError
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.tools.calc import Calculator


def calc(game: GameOption = DEFAULT_GAME, mods: ModsOption = None, as_json: JsonOption = False) -> None:
    """Work out one hit's damage for each JSON case, one a line from standard input."""
    calculator, refused = Calculator(Ruleset(load(game, mods or ()))), False
    for number, line in input_lines():
        try:
            result = calculator.answer(line)
        except UserError as error:
            refused = True
            print_text(f"line {number}: {error}", sys.stderr)
            if as_json:
                # Each case keeps its line of output, so that the answers stay in step.
                print_json({"ok": False, "message": f"line {number}: {error}"})
        else:
            if as_json:
                print_json(result)
            else:
                print(f"{result['min']} to {result['max']}", result.get("rolls", ""))
    raise typer.Exit(int(refused))
