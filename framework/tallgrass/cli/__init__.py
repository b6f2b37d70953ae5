"""The command line: one small module a command."""

import sys
from importlib import import_module

import typer

from tallgrass.cli.common import print_problems
from tallgrass.game.loading import ContentError
from tallgrass.model.problems import UserError

COMMANDS = (
    "play", "check", "show", "effect", "calc", "simulate", "replay", "art", "schema", "pack", "test", "new", "mods",
    "translate", "playtest", "music", "balance", "teams",
)  # fmt: skip


def _app(wanted: str) -> typer.Typer:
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
        command = getattr(import_module(f"tallgrass.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["play", *arguments]
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _app(arguments[0])(arguments, prog_name="tallgrass")
    except UserError as error:
        if isinstance(error, ContentError):
            print_problems(error.outcome, sys.stderr)
        print(error, file=sys.stderr)
        sys.exit(1)
