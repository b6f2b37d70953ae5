"""A report as one HTML file, with no script and nothing to fetch."""

from html import escape

from tallgrass.tools.balance.plots import interval_plot
from tallgrass.tools.balance.report import FAIR, Report
from tallgrass.tools.balance.sections import NUMBER_HEADINGS, Section, printable, sections_of, summary_of, title_of

ENDS = 15
"""How many rows a long plot shows at each end."""
_STYLE = """
:root { color-scheme: light dark; --paper: #fdfcf7; --ink: #26302a; --faint: #66706a; --rule: #e0e0d6;
  --band: #e9f2e0; --fair: #3d7a46; --strong: #c2452d; --weak: #2f66b3 }
@media (prefers-color-scheme: dark) { :root { --paper: #1b201d; --ink: #e6e9e2; --faint: #9aa59d; --rule: #343c37;
  --band: #243026; --fair: #84c48c; --strong: #f08a72; --weak: #82b1f2 } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 760px; margin: 2em auto; padding: 0 1em;
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere }
h2 { margin: 1.8em 0 0 } p, summary { color: var(--faint); margin: .3em 0 .7em } summary { cursor: pointer }
nav a { color: var(--fair); margin-right: 1em; display: inline-block }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .15em .6em; text-align: left; border-bottom: 1px solid var(--rule) } .number { text-align: right }
svg { width: 100%; font-size: 12px } text { fill: var(--ink) } .name { text-anchor: end }
.tick { text-anchor: middle; fill: var(--faint) } .fair { fill: var(--band) }
.grid { stroke: var(--rule) } .even { stroke: var(--faint); stroke-dasharray: 3 3 }
.mark { color: var(--fair) } .strong { color: var(--strong) } .weak { color: var(--weak) }
.mark path { stroke: currentColor; stroke-width: 2 } .mark circle { fill: currentColor }
"""


def _text(text: str) -> str:
    return escape(printable(text))


def _table(section: Section) -> str:
    classes = [' class="number"' if heading in NUMBER_HEADINGS else "" for heading in section.headings]
    lines = (
        "".join(f"<{tag}{kind}>{_text(cell)}</{tag}>" for cell, kind in zip(cells, classes, strict=True))
        for tag, cells in (("th", section.headings), *(("td", row) for row in section.cells))
    )
    return "<table>" + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _section(number: int, section: Section) -> str:
    note, plotted = section.note, section.plotted
    if section.long and len(plotted) > 2 * ENDS:
        note, plotted = f"{note} The plot has the first and last {ENDS}.", [*plotted[:ENDS], *plotted[-ENDS:]]
    body = _table(section) if section.cells else "None."
    if plotted or section.long:
        body = f"<details><summary>Table of all {len(section.cells)}</summary>{body}</details>"
    plot = interval_plot(section.title, plotted) if plotted else ""
    return f'<h2 id="part{number}">{_text(section.title)}</h2>\n<p>{_text(note)}</p>\n{plot}\n{body}\n'


def html_of(report: Report) -> str:
    title, sections = _text(title_of(report)), list(enumerate(sections_of(report)))
    links = "".join(f'<a href="#part{number}">{_text(each.title)}</a>' for number, each in sections)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n"""
        f"<title>{title}</title><style>{_STYLE}</style></head><body>\n<h1>{title}</h1>\n"
        f"<p>{_text(summary_of(report))} In the plots, a dot is a win rate, its line is the 95% interval, and the "
        f"band runs from {FAIR[0]:.0%} to {FAIR[1]:.0%}.</p>\n<nav>{links}</nav>\n"
        f"{''.join(_section(*each) for each in sections)}</body></html>\n"
    )
