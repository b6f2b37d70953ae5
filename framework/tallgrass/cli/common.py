"""What the commands share."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, TextIO

import typer

from tallgrass.model.problems import UserError
from tallgrass.packs.load import Outcome
from tallgrass.packs.read.pack import MAX_FILE_BYTES
from tallgrass.packs.tables.sheets import is_table

MAX_LINE = 100_000
_SHOWN_WIDTH = 160
as_typed = subprocess.list2cmdline if os.name == "nt" else shlex.join
"""A command as the user's shell needs it."""

GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help="The game: a folder, a zip or an id.")]
ModsOption = Annotated[list[str] | None, typer.Option("--mod", metavar="PACK", help="A pack to add. May be repeated.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_text(text: str, file: TextIO | None = None) -> None:
    """Prints with control characters replaced, so that a pack's text cannot inject terminal escapes."""
    print(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text), file=file)


def problem_data(outcome: Outcome) -> list[dict[str, object]]:
    return [
        {
            "severity": each.severity,
            "code": each.code,
            **each.place._asdict(),
            "message": each.message,
            "hint": each.hint,
        }
        for each in outcome.problems
    ]


def print_problems(outcome: Outcome, file: TextIO | None = None) -> None:
    @cache
    def lines_of(name: str) -> list[str]:
        if is_table(name):
            return []
        if name not in outcome.texts and Path(name).is_file() and Path(name).stat().st_size <= MAX_FILE_BYTES:
            return Path(name).read_text(encoding="utf-8-sig", errors="replace").split("\n")
        return outcome.texts[name].split("\n") if name in outcome.texts else []

    for problem in outcome.problems:
        name, line, column = problem.place
        print_text(f"{problem.place}: {problem.severity}: {problem.message}", file)
        for source in (
            lines_of(name)[line - 1 : line]
            if problem.code not in ("bad-file", "limit") or name in outcome.texts
            else ()
        ):
            cut = max(0, column - _SHOWN_WIDTH // 2) if len(source) > _SHOWN_WIDTH else 0
            print_text(f"    {source[cut : cut + _SHOWN_WIDTH].expandtabs(4)}", file)
            print_text(f"    {' ' * len(source[cut : column - 1].expandtabs(4))}^", file)
        if problem.hint:
            print_text(f"    {problem.hint}", file)


def input_lines() -> Iterator[tuple[int, str]]:
    """The lines of standard input that are not blank, with their numbers."""
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)  # type: ignore[union-attr]
    for number, line in enumerate(iter(lambda: sys.stdin.readline(MAX_LINE), ""), 1):
        if len(line) == MAX_LINE:
            raise UserError(f"line {number}: a line may have {MAX_LINE} characters at most.")
        if line.strip():
            yield number, line.rstrip("\n")
