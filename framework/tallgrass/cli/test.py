from typing import Annotated

import typer

from tallgrass.cli.common import ModsOption, print_problems, print_text
from tallgrass.model.problems import UserError
from tallgrass.packs.load import Outcome
from tallgrass.tools.scenarios import load_for_testing, scenario_files, scenarios_in
from tallgrass.tools.scenarios.pictures import save_screenshot
from tallgrass.tools.scenarios.runner import run_scenario


def test(
    name: Annotated[str, typer.Argument(metavar="PACK", help="A folder, a zip or an id.")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="By default, the game that the pack requires.")
    ] = None,
    mods: ModsOption = None,
) -> None:
    """Play a pack's scenario files."""
    (content, pack), outcome, passed = load_for_testing(name, game, mods or ()), Outcome(), 0
    if not (files := scenario_files(pack)):
        raise UserError(f"{pack.id} has no scenarios: they are files named tests/NAME.scenario.yaml.")
    for scenario in (each for file in files for each in scenarios_in(content, pack, file, outcome.problems.append)):
        if failure := run_scenario(content, scenario, save_screenshot):
            outcome.problems.append(failure)
        else:
            passed += 1
            print_text(f"ok  {scenario.name}")
    print_problems(outcome)
    failed = sum(each.severity == "error" for each in outcome.problems)
    print(f"{passed} passed, {failed} failed.")
    raise typer.Exit(int(bool(failed)))
