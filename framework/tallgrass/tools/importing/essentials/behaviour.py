"""Reads the tables that say what function codes, abilities and items do: those of `behaviours/`, then the maker's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from tallgrass.model.problems import Place, Problem, UserError, suggest
from tallgrass.packs.read.documents import Document, Entry, read_document
from tallgrass.tools.importing.draft import Draft, DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.rules import generation, of_generation
from tallgrass.tools.importing.notes import Loss, Source

TABLES = Path(__file__).with_name("behaviours")
SECTIONS = ("moves", "moves_by_id", "move_tags", "abilities", "items")
_ALIASES = ("v19", "v20")
_TEXTS = ("effect", "differs", "missing", "target")
MOVE_VARIANTS = ("if_status", "if_own_side")
"""These hold the fields that differ for a move that deals no damage, and for one on its user's side."""
_VARIANTS = ("gen7", *MOVE_VARIANTS)
_KEYS = (*_TEXTS, *_VARIANTS, *_ALIASES, "tags")


@dataclass(frozen=True)
class Behaviour:
    fields: dict[str, Any] = field(default_factory=dict)
    """For the record, such as `effect`. They are shared, so copy before changing one."""
    differs: str = ""
    missing: str = ""

    @property
    def is_exact(self) -> bool:
        return not (self.differs or self.missing)

    def varied(self, changes: dict[str, Any]) -> "Behaviour":
        fields = {"differs": self.differs, "missing": self.missing} | self.fields | changes
        return Behaviour(fields, fields.pop("differs") or "", fields.pop("missing") or "")

    def note(self, draft: Draft, record: DraftRecord, source: Source | None = None) -> None:
        """Says how the record falls short, if it does."""
        if self.missing:
            cause = f"one of the {record.kind} has no effect here"
            draft.note(Loss.DROPPED, source or record.source, cause, self.missing, record)
        elif self.differs:
            cause = f"one of the {record.kind} behaves differently"
            draft.note(Loss.APPROXIMATED, source or record.source, cause, self.differs, record)


@dataclass
class Behaviours:
    tables: dict[str, dict[str, dict[str, Any]]] = field(default_factory=lambda: defaultdict(dict))
    """By section and by key in lower case, the entries as they are written."""
    codes: dict[str, str] = field(default_factory=dict)
    """The function code for which each one of versions 19 and 20 stands."""
    code_tags: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def entry(self, section: str, key: str) -> dict[str, Any] | None:
        table, key = self.tables[section], key.lower()
        return table.get(key, table.get(self.codes.get(key, "")) if section == "moves" else None)

    def find(self, section: str, key: str) -> Behaviour:
        """With no entry, it is `missing`."""
        entry = self.entry(section, key)
        return Behaviour(missing=f"no table has {key}") if entry is None else Behaviour().varied(entry)

    def code(self, written: str, move: str) -> str:
        """Where one old code has since become several, its entries tell them apart as `070/MOVE`."""
        return self.codes.get(f"{written}/{move}".lower(), written)

    def tags(self, code: str) -> list[str]:
        """Those that `move_tags` gives to a function code."""
        return self.code_tags[code.lower()] + self.code_tags[self.codes.get(code.lower(), "")]


def share_exact(exact: int, total: int) -> str:
    """For `Draft.figures`."""
    return f"{exact:,} of {total:,} ({exact / (total or 1):.1%})"


def _refuse(place: Place, message: str, hint: str = "") -> NoReturn:
    raise UserError(f"{place}: {message}. {hint}".rstrip())


def _items(entry: Entry, example: str) -> Iterator[tuple[str, Entry]]:
    if not isinstance(entry.value, dict | None):
        _refuse(entry.place, f"expected a mapping, such as {example}")
    yield from (entry.value or {}).items()


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,11})", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def _names(entry: Entry) -> list[str]:
    names = entry.plain() if isinstance(entry.value, list) else [entry.value]
    if not all(isinstance(each, str) for each in names):
        _refuse(entry.place, "expected a name, or a list of names")
    return [each.lower() for each in names]


def _fields(entry: Entry) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in _items(entry, "{effect: Burns the target.}"):
        # Any other key is a field of the record, which the pack's check judges.
        if key not in _KEYS and get_close_matches(key.lower(), _KEYS, cutoff=0.8):
            _refuse(value.key_place, f"there is no key '{key}'", suggest(key, _KEYS))
        elif key in _TEXTS and not isinstance(value.value, str | None):
            _refuse(value.place, f"expected text for '{key}'", "Text that starts with a bracket needs quotes.")
        elif key in _TEXTS:
            fields[key] = value.value or ""
        elif key in _VARIANTS:
            fields[key] = _fields(value)
        else:
            fields[key] = _names(value) if key in (*_ALIASES, "tags") else _typed(value.plain())
    return fields


def _entries(path: Path) -> Iterator[tuple[str, str, dict[str, Any]]]:
    def report(problem: Problem) -> None:
        if problem.severity == "error":
            _refuse(problem.place, problem.message, problem.hint)

    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise UserError(f"{path} cannot be read: {getattr(error, 'strerror', 'it is not UTF-8 text')}.") from None
    for root in read_document(Document("", path.name, str(path), text), report) or ():
        for section, table in _items(root, "moves: {MyCode: {effect: Burns the target.}}"):
            if section not in SECTIONS:
                _refuse(table.key_place, f"there is no section '{section}'", suggest(section, SECTIONS))
            for key, entry in _items(table, "MyCode: {effect: Burns the target.}"):
                yield section, key.lower(), {"tags": _names(entry)} if section == "move_tags" else _fields(entry)


@lru_cache(maxsize=1)
def _built_in() -> tuple[tuple[str, str, dict[str, Any]], ...]:
    return tuple(entry for path in sorted(TABLES.glob("*.yaml")) for entry in _entries(path))


def read_behaviours(job: Job) -> Behaviours:
    """An entry of the maker's replaces ours, but tags add up. Raises `UserError`, with a mistake's place."""
    found, number = Behaviours(), generation(job)
    for section, key, fields in (*_built_in(), *(each for path in job.behaviours for each in _entries(path))):
        if section == "move_tags":
            found.code_tags[key] += fields["tags"]
            continue
        entry = found.tables[section][key] = of_generation(fields, number)
        found.codes |= {alias: key for version in _ALIASES for alias in entry.pop(version, ())}
    return found


def note_unused_entries(job: Job) -> None:
    """Reports the entries of the maker's tables that nothing in the project has, which are likely misspelt."""
    behaviours = read_behaviours(job)
    written = {(each.text("FunctionCode", "None").lower(), each.id) for each in job.sections("moves")}
    codes = {name for code, move in written for name in (code, behaviours.code(code, move))}
    codes |= {behaviours.codes.get(code, code) for code, _ in written}
    used = {"moves": codes, "move_tags": codes, "moves_by_id": {move for _, move in written}}
    used |= {base: {each.id for each in job.sections(base)} for base in ("abilities", "items")}
    for path in job.behaviours:
        for section, key, _ in _entries(path):
            if key not in used[section]:
                cause = "an entry of a table of behaviour matches nothing in the project"
                job.draft.note(Loss.BROKEN, Source(path.name, within=section), cause, key)
