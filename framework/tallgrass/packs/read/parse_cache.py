"""Caches parsed files, so that a reload parses only those that changed."""

from typing import NamedTuple

from tallgrass.model.problems import Problem
from tallgrass.packs.read.documents import Allowance, Document, Entry, Report, read_document


class _Parsed(NamedTuple):
    document: Document
    roots: list[Entry]
    values: int
    repeated: int


_PARSED: dict[str, _Parsed | None] = {}
"""Parses by file. None after the first read, since most commands load once and need not keep it."""


def reread_document(document: Document, report: Report, allowance: Allowance) -> list[Entry] | None:
    """A caching `read_document`. The entries are shared between loads, so whatever changes one must copy it."""
    kept = _PARSED.get(document.file)
    if kept and kept.document == document and kept.values <= allowance.values and kept.repeated <= allowance.repeated:
        allowance.values -= kept.values
        allowance.repeated -= kept.repeated
        return kept.roots
    problems: list[Problem] = []
    values, repeated = allowance.values, allowance.repeated
    roots = read_document(document, problems.append, allowance)
    kept = None
    if roots and not problems and document.file in _PARSED:
        kept = _Parsed(document, roots, values - allowance.values, repeated - allowance.repeated)
    _PARSED[document.file] = kept
    for problem in problems:
        report(problem)
    return roots
