import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.battle.ai import LEVELS
from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_text
from tallgrass.cli.simulate import ai_level
from tallgrass.game.loading import load
from tallgrass.model.problems import UserError
from tallgrass.packs.marks import HTML
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.storage.outputs import Output, write_all
from tallgrass.tools.balance.cluster import play_on_cluster
from tallgrass.tools.balance.cores import play_on_cores
from tallgrass.tools.balance.duels import Entrants, MoveSets, Plan, roster_of
from tallgrass.tools.balance.page import html_of
from tallgrass.tools.balance.report import report_of
from tallgrass.tools.balance.spreadsheet import csv_of
from tallgrass.tools.balance.tally import Tally
from tallgrass.tools.balance.terminal import print_report


def balance(
    level: Annotated[
        int | None, typer.Option(min=1, help="Everyone's. By default the rules' simulation level.")
    ] = None,
    battles: Annotated[int, typer.Option(min=1, max=10**8, help="How many to play in all.")] = 30_000,
    seed: Annotated[int, typer.Option(help="Decides the moves, the items and every roll.")] = 0,
    ai: Annotated[str, typer.Option(metavar="LEVEL", help=f"Plays both sides: {', '.join(LEVELS)}.")] = "hard",
    creatures: Annotated[
        Entrants, typer.Option(help="The game's fully evolved ones, or all. A pack's always take part.")
    ] = Entrants.EVOLVED,
    moves: Annotated[
        MoveSets, typer.Option(help="Any that each has learnt and a random item, or its latest and no item.")
    ] = MoveSets.DRAWN,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="How many processes. By default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Gets balance.csv and balance.html.")] = Path("balance"),
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play creatures against each other at equal level, and report win rates, outliers and outclassed moves."""
    player = ai_level(ai)
    if scheduler is not None and not scheduler.strip():
        raise typer.BadParameter("give an address, such as tcp://HOST:8786", param_hint="--scheduler")
    if scheduler and jobs:
        raise typer.BadParameter("a cluster uses all its workers, so leave this out", param_hint="--jobs")
    content = load(game, mods or ())
    most = content.rules.max_level
    if level and level > most:
        raise typer.BadParameter(f"this game's highest level is {most}", param_hint="--level")
    roster = roster_of(content, creatures)
    if len(roster) < 2:
        hint = " Try --creatures all." if len(content.creatures) > 1 else ""
        raise UserError(f"There are not two creatures to compare.{hint}")
    plan, tally = Plan(roster, level or min(content.rules.simulation_level, most), seed, player, moves), Tally(content)
    table, page = Output(out / "balance.csv", None), Output(out / "balance.html", HTML)
    table.check()
    page.check()
    batches = (
        play_on_cluster(content, plan, battles, scheduler) if scheduler else play_on_cores(content, plan, battles, jobs)
    )
    with typer.progressbar(length=battles, label=f"Playing {battles:,} battles", file=sys.stderr) as progress:
        for batch in batches:
            for duel in batch:
                tally.add(duel)
            progress.update(len(batch))
    report = report_of(content, plan, tally)
    write_all({table: csv_of(report).encode(), page: html_of(report).encode()})
    if as_json:
        print_json(asdict(report))
    else:
        print_report(report)
        print_text(f"\nWrote {table.path} and {page.path}.")
