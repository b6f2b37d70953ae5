"""Finds the requested command, runs it, and reports errors."""

import os
import sys
from importlib import import_module
from pathlib import Path

import typer
from platformdirs import user_data_path

from tallgrass.cli.common import print_problems
from tallgrass.game.loading import ContentError
from tallgrass.model.gc_tuning import collect_rarely
from tallgrass.model.problems import UserError
from tallgrass.packs.read.finding import HOME, OWN_GAME

COMMANDS = (
    "play", "check", "show", "effect", "calc", "simulate", "replay", "art", "schema", "pack", "test", "new", "mods",
    "translate", "playtest", "music", "balance", "teams", "import",
)  # fmt: skip
_MODULES = {"import": "importing"}
"""For a command whose name is a keyword of Python."""


def app_for(wanted: str) -> typer.Typer:
    """Only the command that is run pays for its imports."""
    app = typer.Typer(
        help="Turn-based creature games, modded with data alone. With no command, plays.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    # With a callback, Typer keeps the name of a lone command.
    app.callback()(lambda: None)
    for name in (wanted,) if wanted in COMMANDS else COMMANDS:
        module = _MODULES.get(name, name)
        command = getattr(import_module(f"tallgrass.cli.{module}"), module)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def run(name: str, game: Path | None) -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["play", *arguments]
    for stream in (sys.stdout, sys.stderr):
        # Windows would write to a file or a pipe in its legacy code page, which may lack a pack's characters.
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    defaults = {command: {"game": str(game)} for command in COMMANDS} if game else None
    app = app_for(arguments[0])
    try:
        app(arguments, prog_name=name, default_map=defaults)
    except UserError as error:
        if isinstance(error, ContentError):
            print_problems(error.outcome, sys.stderr)
        print(error, file=sys.stderr)
        sys.exit(1)


def run_game(pack: str | Path, name: str) -> None:
    """The whole command line, under a game's own `name`, for that game, and with a save folder of that name. Exits."""
    # In the environment, these reach worker processes too.
    os.environ[HOME] = os.environ.get(HOME) or str(user_data_path(name, appauthor=False))
    os.environ[OWN_GAME] = str(Path(pack).resolve())
    collect_rarely()
    run(name, Path(pack))
