import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_problems, problem_data
from tallgrass.game import loading
from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.finding import DEFAULT_GAME
from tallgrass.packs.load import Outcome


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def check(game: GameOption = DEFAULT_GAME, mods: ModsOption = None, as_json: JsonOption = False) -> None:
    """Load the game and its packs, and report every mistake."""
    try:
        outcome = loading.check(game, mods or ())
    except UserError as error:
        if not as_json:
            raise
        outcome = Outcome(problems=[Problem("missing-pack", Place(""), str(error))])
    if as_json:
        print_json({"ok": outcome.content is not None, "counts": outcome.counts, "problems": problem_data(outcome)})
    else:
        print_problems(outcome)
        errors = sum(problem.severity == "error" for problem in outcome.problems)
        if outcome.content:
            print(", ".join(f"{kind}: {count}" for kind, count in outcome.counts.items() if count))
        print(f"{_count(errors, 'error')}, {_count(len(outcome.problems) - errors, 'warning')}.")
    raise typer.Exit(0 if outcome.content else 1)
