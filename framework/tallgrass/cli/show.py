from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json, print_text
from tallgrass.game.loading import load
from tallgrass.model.ids import ONLY, Id
from tallgrass.model.problems import TextError, UserError, suggest
from tallgrass.packs.content import Content
from tallgrass.packs.describe.show import record_data, record_lines
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.packs.tables.export import as_csv, as_workbook, table_rows
from tallgrass.packs.tables.sheets import SUFFIXES
from tallgrass.storage.outputs import Output


def _print_record(content: Content, kind: str, full: str) -> None:
    print_text(f"{content.short(full) or kind}:")
    for line, origin in record_lines(content, kind, full):
        print_text(f"  {line:<56}  # {origin}" if origin else f"  {line}")


def _write_table(content: Content, kind: str, chosen: list[Id], path: Path) -> None:
    if kind == "scripts":
        raise UserError("Scripts are not records, so they make no table.")
    rows = table_rows(content, kind, chosen)
    Output(path, None).write(as_csv(rows) if path.suffix.lower() == ".csv" else as_workbook(rows, kind))
    print_text(f"Wrote {len(chosen):,} rows to {path}. A pack loads it with 'tables: {{{kind}: {path.name}}}'.")


def show(
    kind: Annotated[str, typer.Argument(help="A kind of record, such as creatures.")],
    name: Annotated[str | None, typer.Argument(metavar="[ID]", help="One record; by default all.")] = None,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
    table: Annotated[
        Path | None, typer.Option("--table", metavar="FILE", help="Write them as a .csv or an .xlsx instead.")
    ] = None,
) -> None:
    """Print merged records, and which pack set what."""
    if table and (as_json or table.suffix.lower() not in SUFFIXES):
        raise typer.BadParameter("name a .csv or an .xlsx file, and leave out --json.", param_hint="--table")
    content = load(game, mods or ())
    tables = {**content.records, "scripts": content.scripts}
    kind = content.kind_named(kind) or kind
    if kind not in tables:
        raise typer.BadParameter(f"there is no kind '{kind}'. {suggest(kind, tables, most=40)}")
    try:
        chosen = [content.find(kind, name)] if name else list(tables[kind])
    except TextError as error:
        raise error.for_user() from None
    if table:
        _write_table(content, kind, chosen, table)
    elif not as_json:
        for full in chosen:
            _print_record(content, kind, full)
    elif name or chosen == [ONLY]:
        print_json(record_data(content, kind, chosen[0]))
    else:
        print_json({content.short(full): record_data(content, kind, full) for full in chosen})
