"""A report as tables in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tallgrass.tools.balance.report import Report
from tallgrass.tools.balance.sections import NUMBER_HEADINGS, Section, printable, sections_of, summary_of, title_of

ENDS = 5
"""How many rows a long table shows at each end."""


def _table(section: Section) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in section.headings:
        table.add_column(heading, justify="right" if heading in NUMBER_HEADINGS else "left", overflow="fold")
    rows = section.cells
    if section.long and len(rows) > 3 * ENDS:
        rows = [*rows[:ENDS], [f"({len(rows) - 2 * ENDS} more)"], *rows[-ENDS:]]
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    return table


def print_report(report: Report) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(title_of(report), style="bold")
    console.print(summary_of(report))
    for section in sections_of(report):
        console.print(f"\n{printable(section.title)}", style="bold")
        console.print(section.note, style="dim")
        console.print(_table(section) if section.cells else " None.")
