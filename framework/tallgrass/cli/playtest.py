from dataclasses import asdict
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_text
from tallgrass.game.loading import load
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.tools.playtest import report as reporting
from tallgrass.tools.playtest.styles import Style

_MOST_NAMED = 12


def _print(report: reporting.Report) -> None:
    hours, minutes = divmod(round(report.minutes), 60)
    print_text(
        f"{report.steps} steps, {report.battles} battles, {report.wipes} wipes, {len(report.maps_visited)} maps; "
        f"about {hours} h {minutes:02} min of play" + (f", with {report.starter}" if report.starter else "")
    )
    if report.leaders:
        print(f"\n{'leader':24} best  party best/mean  tries  health lost  training")
    for each in report.leaders:
        party = f"{max(each.party_levels)}/{mean(each.party_levels):.0f}"
        print_text(
            f"{each.leader:24} {max(each.leader_levels):4} {party:>16} {each.attempts:6} {each.health_lost:12.0%}"
            f" {each.training_minutes:5.0f} min{'' if each.won else '  not beaten'}"
        )
    print()
    for kind, names in report.never_saw.items():
        if names:
            more = f", and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            print_text(
                f"never {'beat' if kind == 'trainers' else 'saw'} these {kind}: {', '.join(names[:_MOST_NAMED])}{more}"
            )


def playtest(
    seed: Annotated[int, typer.Option(help="Decides every roll, and the bot's choices.")] = 0,
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where a bot that is stuck leaves its save and its inputs.")
    ] = Path("playtest"),
    save: Annotated[
        Path | None, typer.Option("--from", metavar="SAVE", help="Play on from this save file, which is not changed.")
    ] = None,
    style: Annotated[
        Style, typer.Option(help="See everything on the way, or make straight for the ending.")
    ] = Style.THOROUGH,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let a bot play from the title, or from a save, to the credits."""
    report = reporting.playtest(load(game, mods or ()), seed, out, save, style)
    if as_json:
        print_json({key: each for key, each in asdict(report).items() if save or key != "finished_before"})
    else:
        _print(report)
        print_text(
            f"Stuck {report.stuck}.\nIts save and inputs are in {out}. To look, play with that as TALLGRASS_HOME."
            if report.stuck
            else "This save had already seen the credits."
            if report.finished_before
            else "It reached the credits."
        )
    raise typer.Exit(0 if report.finished else 1)
