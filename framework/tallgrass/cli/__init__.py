"""The command line: one small module a command."""

import sys

import typer

from tallgrass.cli import art, calc, check, effect, pack, play, replay, schema, show, simulate
from tallgrass.cli.common import print_problems
from tallgrass.game.loading import ContentError
from tallgrass.model.problems import UserError

app = typer.Typer(
    help="Turn-based creature games, modded with data alone. With no command, plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    play.play,
    check.check,
    show.show,
    effect.effect,
    calc.calc,
    simulate.simulate,
    replay.replay,
    art.art,
    schema.schema,
    pack.pack,
):
    app.command()(command)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["play", *arguments]
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(arguments, prog_name="tallgrass")
    except UserError as error:
        if isinstance(error, ContentError):
            print_problems(error.outcome, sys.stderr)
        print(error, file=sys.stderr)
        sys.exit(1)
