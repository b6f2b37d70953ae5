from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_problems, problem_data
from tallgrass.game.loading import load_with
from tallgrass.packs.load import Outcome
from tallgrass.packs.read.catalogues import catalogue_files
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.tools.translating import TEMPLATE, Translator, check_language


def translate(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The pack's folder.")],
    languages: Annotated[
        list[str] | None, typer.Option("--language", metavar="CODE", help="Start a catalogue, such as fr or pt_BR.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also the text of the framework and of the packs that it builds on.")
    ] = False,
    only_report: Annotated[bool, typer.Option("--check", help="Report, and write nothing.")] = False,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Extract a pack's text, update its catalogues, and report their coverage and broken placeholders."""
    asked, outcome = [check_language(each) for each in languages or ()], Outcome()
    content, pack = load_with(folder, game, mods or ())
    translator = Translator(content, pack, everything, outcome.problems.append)
    codes = sorted({*asked, *catalogue_files(pack).values()})
    if not only_report:
        translator.check_writable(codes)
        translator.write_template()
    covered = {code: found for code in codes if (found := translator.update(code, not only_report))}
    outcome.problems[:] = dict.fromkeys(outcome.problems)
    if as_json:
        coverage = {code: asdict(each) for code, each in covered.items()}
        print_json({"ok": not outcome.problems, "languages": coverage, "problems": problem_data(outcome)})
    else:
        print_problems(outcome)
        for code, each in covered.items():
            share = each.translated * 100 // each.total if each.total else 100
            print(f"{code}: {each.translated} of {each.total} translated ({share}%), {each.fuzzy} to review")
        if not codes:
            print(f"The text is listed in {TEMPLATE}. " * (not only_report) + "Start a language with --language CODE.")
    raise typer.Exit(int(bool(outcome.problems)))
