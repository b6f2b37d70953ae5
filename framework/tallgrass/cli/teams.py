"""Saved teams, in and out as text."""

import sys
from dataclasses import replace
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_text
from tallgrass.game.mod_selection import ModSelection
from tallgrass.model.problems import UserError, suggest
from tallgrass.packs.content import Content
from tallgrass.packs.read.finding import DEFAULT_GAME, user_folder
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.reading import MAX_TEXT, read_teams
from tallgrass.state.teams.team import MAX_NAME, missing_ids
from tallgrass.state.teams.writing import team_text
from tallgrass.storage.faults import FileFault
from tallgrass.storage.teams import TeamBox

teams = typer.Typer(help="List, import and export the teams of a game of matches.", no_args_is_help=True)


def _open(game: str, mods: list[str] | None) -> tuple[Content, TeamBox]:
    """Loads the game with the player's enabled mods, as `play` does, and opens its saved teams."""
    content, _ = ModSelection(game, mods or (), user_folder()).load()
    if content.setup.start:
        raise UserError(f"'{content.game}' has no team builder. Name a game of matches with --game.")
    return content, TeamBox(content, user_folder())


def _read(file: Path) -> str:
    try:
        with TextIOWrapper(sys.stdin.buffer if str(file) == "-" else file.open("rb"), "utf-8-sig") as opened:
            return opened.read(MAX_TEXT + 1)
    except OSError as error:
        raise FileFault("unreadable", path=file, reason=error.strerror) from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None


@teams.command("list")
def list_teams(game: GameOption = DEFAULT_GAME, mods: ModsOption = None, as_json: JsonOption = False) -> None:
    """Show each saved team, and why it may not play."""
    content, box = _open(game, mods)
    found = [
        (
            team.name,
            [content.short(each.species) for each in team.members],
            [each.text for each in breaches(content, team)],
        )
        for team in box.teams()
    ]
    if as_json:
        print_json([{"name": name, "species": species, "problems": problems} for name, species, problems in found])
        return
    for name, species, problems in found:
        print_text("\n    ".join([f"{name}: {', '.join(species)}", *problems]))
    if not found:
        print("There are no saved teams.")


@teams.command("import")
def import_teams(
    file: Annotated[Path, typer.Argument(help="Team text, or - for standard input.")],
    name: Annotated[str, typer.Option(help="By default that of its heading, or of the file.")] = "",
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Save the teams of a text file. If it has a mistake, nothing is saved."""
    content, box = _open(game, mods)
    found, mistakes = read_teams(content, _read(file))
    for mistake in mistakes:
        print_text(f"{file}:{mistake.line}: {mistake.text}", sys.stderr)
    if mistakes or not found:
        raise UserError("Nothing was imported." if mistakes else f"{file} holds no team.")
    for team in found:
        wanted = name.strip() or team.name or file.stem.strip("- ") or content.message("team_name")
        saved = box.put(replace(team, name=wanted.encode(errors="replace").decode()[:MAX_NAME]))
        print_text("\n    ".join([f"Saved '{saved.name}'.", *(each.text for each in breaches(content, saved))]))


@teams.command("export")
def export_team(
    name: Annotated[str, typer.Argument(help="A saved team.")], game: GameOption = DEFAULT_GAME, mods: ModsOption = None
) -> None:
    """Print a team as text."""
    content, box = _open(game, mods)
    saved = box.teams()
    team = next((each for each in saved if each.name.casefold() == name.casefold()), None)
    if not team:
        raise UserError(f"There is no team called '{name}'. {suggest(name, (each.name for each in saved))}".strip())
    if missing_ids(content, team):
        raise UserError(breaches(content, team)[0].text)
    print_text(team_text(content, team).rstrip("\n"))
