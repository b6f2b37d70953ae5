"""Spares a reload the parsing of the files that have not changed."""

from typing import NamedTuple

from tallgrass.model.problems import Problem
from tallgrass.packs.read.documents import Allowance, Document, Entry, Report, read_document


class _Parsed(NamedTuple):
    document: Document
    roots: list[Entry]
    values: int
    repeated: int


_PARSED: dict[str, _Parsed | None] = {}
"""By file. None after the first reading, since most commands load once and would keep a copy for nothing."""


def reread_document(document: Document, report: Report, allowance: Allowance) -> list[Entry] | None:
    """As `read_document`. Loading changes entries in place, so each reader gets its own."""
    kept = _PARSED.get(document.file)
    if kept and kept.document == document and kept.values <= allowance.values and kept.repeated <= allowance.repeated:
        allowance.values -= kept.values
        allowance.repeated -= kept.repeated
        return [root.copy() for root in kept.roots]
    problems: list[Problem] = []
    values, repeated = allowance.values, allowance.repeated
    roots = read_document(document, problems.append, allowance)
    kept = None
    if roots and not problems and document.file in _PARSED:
        kept = _Parsed(
            document, [root.copy() for root in roots], values - allowance.values, repeated - allowance.repeated
        )
    _PARSED[document.file] = kept
    for problem in problems:
        report(problem)
    return roots
