from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import (
    GameOption,
    JsonOption,
    ModsOption,
    print_json,
    print_problems,
    print_text,
    problem_data,
)
from tallgrass.game import loading
from tallgrass.model.gc_tuning import WHILE_LOADING, collect_rarely
from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.load import Outcome
from tallgrass.packs.marks import MERMAID
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.storage.outputs import Output
from tallgrass.tools.story.static.script_checks import check_scripts


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def check(
    story: Annotated[bool, typer.Option("--story", help="Also check that the game can always be finished.")] = False,
    graph: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the maps and flags there, as a Mermaid diagram.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option("--from", metavar="SAVE", help="Check the story from this save file on.")
    ] = None,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Load the game and its packs, and report every mistake."""
    story = story or save is not None
    if graph:
        Output(graph, MERMAID).check()
    try:
        outcome = loading.check(game, mods or ())
    except UserError as error:
        if not as_json:
            raise
        outcome = Outcome(problems=[Problem("missing-pack", Place(""), str(error))])
    assumptions: list[tuple[Place, str]] = []
    notes: tuple[str, ...] = ()
    if outcome.content:
        outcome.problems += check_scripts(outcome.content)
    if outcome.content and story:
        from tallgrass.tools.story.checker import check_story  # A plain check does not pay for the import.
        from tallgrass.tools.story.states.game_state import GameState

        collect_rarely(10 * WHILE_LOADING)  # The story's graph lives to the end, so a collection would free nothing.
        try:
            saved = GameState.load(outcome.content, save) if save else None
        except UserError as error:
            if not as_json:
                raise
            outcome.problems.append(Problem("bad-save", Place(str(save)), str(error)))
        else:
            problems, assumed, notes = check_story(outcome.content, saved)
            outcome.problems += problems
            assumptions = [(each.place, each.message) for each in assumed]
    if outcome.content and graph:
        from tallgrass.tools.story.diagram import diagram

        Output(graph, MERMAID).write(diagram(outcome.content).encode())
    errors = sum(problem.severity == "error" for problem in outcome.problems)
    ok = outcome.content is not None and not errors
    if as_json:
        data = {"ok": ok, "counts": outcome.counts, "problems": problem_data(outcome)}
        if story:
            data["assumptions"] = [{**place._asdict(), "message": message} for place, message in assumptions]
        print_json(data | ({"notes": notes} if save else {}))
    else:
        print_problems(outcome)
        for place, message in (*((save, each) for each in notes), *assumptions):
            print_text(f"{place}: note: {message}")
        if outcome.content:
            print(", ".join(f"{kind}: {count}" for kind, count in outcome.counts.items() if count))
        print(f"{_count(errors, 'error')}, {_count(len(outcome.problems) - errors, 'warning')}.")
    raise typer.Exit(0 if ok else 1)
