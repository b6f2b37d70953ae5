"""Reads YAML and JSON into trees that remember where each value was written, and by which pack."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from tallgrass.model.problems import GuessedFile, Place, Problem

MAX_DEPTH = 40
MAX_VALUES = 500_000
MAX_REPEATED = 200_000
MAX_CHARACTERS = 32_000_000
Report = Callable[[Problem], None]
QUOTE_HINT = "Put text in double quotes if it contains ': ' or ' #', or starts with a symbol such as { or >."
_ESCAPE = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_HARD_SPACE = re.compile(r"^(?: *+(?:(?:- )?[a-z0-9_]++:|-)\xa0|[ ]*+\xa0[ \xa0]*+(?:[a-z0-9_]++:|-)\s)", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]+#.*")
_HASH_IN_TEXT = re.compile(
    r"(?<=[^\s\]}\"'] )#(?=(?:\d|[0-9a-fA-F]{6}\b).{0,300}[,\]}])|(?<=\[)#(?=\w)"
    # A # in text that continues on the next line, where that line is neither a key nor a list item.
    r"|(?<= )#(?=\d.{0,300}\n +(?!- )[^\s#](?!.*:\s))"
)
_NUMBER_LINE = re.compile(r" *(#\d.*)")
_NUMBER_AFTER_KEY = re.compile(r"[:-] (#\d.*)")
_OWN_TAG = re.compile(r"tag:yaml\.org,2002:(?:str|int|float|bool|null|timestamp)")
_MASKED_HASH = "\ue023"
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


@dataclass(frozen=True)
class Document:
    pack: str
    name: str
    """The file's path inside the pack."""
    file: str
    """The file's path as the user would type it."""
    text: str
    is_table: bool = False
    """Whether its lines and columns are a table's rows and columns."""


class Dropped(NamedTuple):
    """What YAML left out of a value that has no quotes, or may have misread."""

    prefix: str
    """A tag, an unused anchor or a first line that begins like `#1`, with the space after it."""
    comment: str
    """The trailing comment, with the spaces before it."""
    comment_place: Place
    in_brackets: bool
    joined_line: Place | None
    """A later line of the value that starts like an item of a list."""


@dataclass(slots=True, eq=False)
class Entry:
    """A value as written: text, None, a list of entries, or a mapping to entries. pydantic converts it later."""

    value: Any
    document: Document
    line: int
    column: int
    key: "Entry | None" = None
    """The key of this value in its parent mapping."""
    replaces: "Entry | None" = None
    """The entry that a patch replaced with this one."""
    dropped: Dropped | None = None

    @property
    def place(self) -> Place:
        return Place(self.document.file, self.line + 1, self.column + 1)

    @property
    def key_place(self) -> Place:
        return (self.key or self).place

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return {key: item.plain() for key, item in self.value.items()} if isinstance(self.value, dict) else self.value

    def holding(self, value: Any) -> "Entry":
        return Entry(value, self.document, self.line, self.column, self.key, None, self.dropped)

    def guessed(self) -> "Entry":
        """A copy for a key whose meaning was guessed. The guess may be wrong, so its problems are not shown."""
        document = replace(self.document, file=GuessedFile(self.document.file))

        def moved(entry: Entry) -> Entry:
            value = entry.value
            if isinstance(value, dict):
                value = {key: moved(item) for key, item in value.items()}
            elif isinstance(value, list):
                value = list(map(moved, value))
            return Entry(value, document, entry.line, entry.column, entry.key and moved(entry.key))

        return moved(self)

    def weight(self) -> int:
        """How many values a copy counts as. Long text counts as one for each 100 characters."""
        if isinstance(self.value, dict | list):
            return 1 + sum(map(Entry.weight, self.value.values() if isinstance(self.value, dict) else self.value))
        return 1 + len(self.value) // 100 if isinstance(self.value, str) else 1

    def copy(self) -> "Entry":
        """A deep copy."""
        value = self.value
        if type(value) is dict:
            value = {key: item.copy() for key, item in value.items()}
        elif type(value) is list:
            value = [item.copy() for item in value]
        return Entry(value, self.document, self.line, self.column, self.key, None, self.dropped)

    def locate(self, text: str, offset: int) -> Place:
        """The place in the file of `offset` in this entry's text, allowing for quotes, escapes and folded lines."""
        if self.document.is_table:
            return self.place
        lines = self.document.text.split("\n")
        line, column = self.line, self.column
        if lines[line][column : column + 1] in ("|", ">"):
            line, column = line + 1, 0
        found = self.place
        for character in "".join(text[: offset + 1].split()):
            while line < len(lines) and (at := lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line == len(lines):
                break
            column = at + 1
            found = Place(self.document.file, line + 1, column)
        return found._replace(column=found.column + 1) if offset >= len(text.rstrip()) > 0 else found


@dataclass
class Allowance:
    """A pack's remaining size budget. It spans all files, since many files could multiply a per-file limit."""

    characters: int = MAX_CHARACTERS
    values: int = MAX_VALUES
    repeated: int = MAX_REPEATED

    @property
    def spent(self) -> bool:
        return min(self.characters, self.values, self.repeated) < 0


class _Refused(Exception):
    pass


def _is_json(document: Document) -> bool:
    return document.name.lower().endswith(".json")


def _as_yaml(document: Document) -> str:
    """The document's text as YAML. JSON is YAML already, except for its escaped surrogate pairs, which are decoded."""
    if not _is_json(document):
        return document.text
    return _ESCAPE.sub(lambda found: json.loads(f'"{found[1]}"') if found[1] else found[0], document.text)


class _Builder:
    """Builds entries from YAML events, because PyYAML's composer follows nesting and aliases without limit."""

    def __init__(self, document: Document, report: Report, allowance: Allowance, masked: bool = False) -> None:
        """With `masked`, a # that looks like text is hidden from YAML."""
        self._document = document
        self._report = report
        self._masked = masked
        text = _HASH_IN_TEXT.sub(_MASKED_HASH, _as_yaml(document)) if masked else _as_yaml(document)
        self._events = yaml.parse(text, Loader=yaml.CSafeLoader)
        self._brackets = 0
        self._anchors: dict[str, Entry] = {}
        self._allowance = allowance
        self._lines = document.text.split("\n")
        self._hashed = {number for number, line in enumerate(self._lines) if "#" in line}
        self._hashed |= {each + by for each in self._hashed if re.search(r"#\d", self._lines[each]) for by in (-1, 1)}

    def roots(self) -> list[Entry]:
        return [self._entry(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _refuse(self, code: str, entry: Entry, message: str, hint: str = "") -> _Refused:
        self._report(Problem(code, entry.place, message, hint))
        return _Refused()

    def _entry(self, event: Any, depth: int) -> Entry:
        line, end_line = event.start_mark.line, event.end_mark.line
        entry = Entry(None, self._document, line, event.start_mark.column)
        if depth > MAX_DEPTH:
            raise self._refuse("limit", entry, f"values may nest {MAX_DEPTH} deep at most")
        self._allowance.values -= 1
        if self._allowance.values < 0:
            raise self._refuse("limit", entry, f"a pack may have {MAX_VALUES:,} keys and values at most")
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null")
            entry.value = None if empty else unicodedata.normalize("NFC", event.value)
            if self._masked and entry.value:
                entry.value = entry.value.replace(_MASKED_HASH, "#")
            if not event.style and (event.tag or event.anchor or line in self._hashed or line != end_line):
                entry.dropped = self._dropped(event)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse("syntax", entry, f"no anchor '&{event.anchor}' comes before this", QUOTE_HINT)
            self._allowance.repeated -= self._anchors[event.anchor].weight()
            if self._allowance.repeated < 0:
                raise self._refuse("limit", entry, f"a pack's aliases may repeat {MAX_REPEATED:,} values at most")
            return self._copy(self._anchors[event.anchor], entry, depth)
        else:
            self._brackets += bool(event.flow_style)
            entry.value = self._list(depth) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(depth)
            self._brackets -= bool(event.flow_style)
        if event.anchor:
            self._anchors[event.anchor] = entry
        return entry

    def _dropped(self, event: Any) -> Dropped | None:
        start, end = event.start_mark, event.end_mark
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        prefix, after = self._lines_around(start, end)
        comment, file = found[0] if (found := _COMMENT.match(line, end.column)) else after, self._document.file
        if not (prefix or comment or event.tag or event.anchor or start.line != end.line):
            return None
        # Packs use no custom tags or unreferenced anchors, so these were probably meant as text.
        if (event.tag and not _OWN_TAG.fullmatch(event.tag)) or (event.anchor and event.anchor not in self._aliases):
            prefix = "".join(re.findall(r"^\S+\s*", "".join(self._lines[start.line : start.line + 1])[start.column :]))
        later = enumerate(self._lines[start.line + 1 : end.line + 1], start.line + 2)
        joined = (Place(file, number, text.index("-") + 1) for number, text in later if text.lstrip().startswith("- "))
        return Dropped(
            prefix,
            unicodedata.normalize("NFC", comment.rstrip()),
            Place(file, end.line + 1, line.find("#", end.column) + 1 if found else 1),
            self._brackets > 0,
            next(joined, None),
        )

    def _lines_around(self, start: Any, end: Any) -> tuple[str, str]:
        """The first and the last line of a text, if they begin like `#1`: YAML takes them for comments."""
        if self._brackets or end.line >= len(self._lines):
            return "", ""
        before = self._lines[start.line][: start.column]
        first = start.line and not before.strip() and _NUMBER_AFTER_KEY.search(self._lines[start.line - 1])
        last = _NUMBER_LINE.match("".join(self._lines[end.line + 1 : end.line + 2]))
        # Under a key, only a line that is indented further belongs to the text.
        key = before.lstrip(" -")
        indent = len(before) - len(key) + bool(key)
        return f"{first[1].rstrip()} " if first else "", f" {last[1]}" if last and last.start(1) >= indent else ""

    @cached_property
    def _aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self._document.text))

    def _list(self, depth: int) -> list[Entry]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._entry(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._entry(event, depth + 1)
            if isinstance(event, yaml.ScalarEvent) and key.value is None:
                key.value = event.value
            if not isinstance(key.value, str):
                raise self._refuse("syntax", key, "a key must be a word or a number", QUOTE_HINT)
            value = self._entry(next(self._events), depth + 1)
            value.key = key
            if key.value in own:
                hint = f"It first stands on line {own[key.value].key_place.line}."
                self._report(Problem("duplicate", key.place, f"the key '{key.value}' is written twice", hint))
            else:
                own[key.value] = value
        if merge := own.get("<<"):
            bases = merge.value if isinstance(merge.value, list) else [merge]
            if all(isinstance(base.value, dict) for base in bases):
                del own["<<"]
                return {key: value for base in reversed(bases) for key, value in base.value.items()} | own
        return own

    def _copy(self, entry: Entry, alias: Entry, depth: int) -> Entry:
        if depth > MAX_DEPTH:
            raise self._refuse("limit", alias, f"values may nest {MAX_DEPTH} deep at most")
        if isinstance(entry.value, list):
            return entry.holding([self._copy(item, alias, depth + 1) for item in entry.value])
        if isinstance(entry.value, dict):
            return entry.holding({key: self._copy(item, alias, depth + 1) for key, item in entry.value.items()})
        return entry.holding(entry.value)


def _place_after(document: Document, offset: int) -> Place:
    return Place(document.file, document.text.count("\n", 0, offset) + 1, offset - document.text.rfind("\n", 0, offset))


def _syntax_hint(document: Document, number: int) -> str:
    lines = document.text.split("\n")[:number]
    for pattern, hint in (
        (r"^\s*```", "Remove the ``` lines, which only mark an example on a web page."),
        (
            r"[\[{][^\]}\"']*\s#.*[\]}]",
            "' #' starts a comment, which hides the bracket. Put the text in quotes.",
        ),
        (r"^\s*/[/*]", "JSON has no comments. In a .yaml file they start with #."),
    ):
        if any(re.search(pattern, line[:500]) for line in lines[-3:]):
            return hint
    if _is_json(document):
        return "Look for a missing comma, quote or bracket."
    return "Indent with spaces, not tabs." if lines and "\t" in lines[-1] else f"Check the indentation. {QUOTE_HINT}"


def _roots(document: Document, report: Report, allowance: Allowance) -> list[Entry]:
    """In `{name: Potion #2}` a comment swallows the bracket, so an invalid file is tried with the # as text."""
    problems: list[Problem] = []
    before = replace(allowance)
    try:
        return _Builder(document, problems.append, allowance).roots()
    except yaml.MarkedYAMLError:
        if _MASKED_HASH in document.text or not _HASH_IN_TEXT.search(document.text):
            raise
        problems.clear()
        allowance.values, allowance.repeated = before.values, before.repeated
        return _Builder(document, problems.append, allowance, masked=True).roots()
    finally:
        for problem in problems:
            report(problem)


def read_document(document: Document, report: Report, allowance: Allowance | None = None) -> list[Entry] | None:
    """The file's top-level values, or None if it cannot be read."""
    # YAML treats a no-break space as a letter, and would give a baffling error or none.
    if found := _HARD_SPACE.search(document.text):
        hint = "Text from a web page often has no-break spaces. Replace them with plain ones."
        report(
            Problem(
                "syntax",
                _place_after(document, found.start() + found[0].index("\xa0")),
                "this is not a plain space",
                hint,
            )
        )
        return None
    try:
        return [root for root in _roots(document, report, allowance or Allowance()) if root.value is not None]
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far from where it opened.
        unclosed = (
            "flow" in (error.context or "")
            or "quoted" in (error.context or "")
            or "simple key" in (error.context or "")
        )
        mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
        place = Place(document.file, mark.line + 1, mark.column + 1) if mark else Place(document.file)
        # The scanner looks ahead, and so can meet its own limit first.
        if "nesting depth" in (error.problem or ""):
            report(Problem("limit", place, f"values may nest {MAX_DEPTH} deep at most"))
            return None
        message = f"this is not valid {'JSON' if _is_json(document) else 'YAML'}: {error.problem}"
        report(Problem("syntax", place, message, _syntax_hint(document, place.line)))
    except yaml.YAMLError:
        place = _place_after(document, len(_CONTROL.split(document.text, maxsplit=1)[0]))
        report(Problem("encoding", place, "there is a control character here", "Remove it, or save the file as UTF-8."))
    except _Refused:
        pass
    return None
