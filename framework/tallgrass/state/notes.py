"""Notebook entries made by scripts. Each is stored as a template, and translated and filled in when read."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.problems import Place
from tallgrass.model.values import Whole
from tallgrass.packs.content import Content

RECORD_KINDS = {"creature": "creatures", "lead": "creatures", "map": "maps"}
"""The placeholders that show a record's name."""


@dataclass(frozen=True)
class Note:
    text: str
    """Untranslated, with its placeholders."""
    script: Id = ""
    """Empty for a note of format 1 that is not yet matched to a script."""
    among: tuple[int, ...] = ()
    """The checksums of all that script's notes, used to find this one again after it is reworded."""
    numbers: dict[str, Whole] = field(default_factory=dict)
    """`numbers`, `nicknames` and `records` hold each placeholder's value from when the note was taken. Text counts
    as a nickname, and an option as a record."""
    nicknames: dict[str, str] = field(default_factory=dict)
    records: dict[str, Id] = field(default_factory=dict)


def kind_shown(content: Content, placeholder: str) -> str:
    """The kind of record whose name a placeholder shows, if any."""
    if placeholder in content.placeholders:
        return content.placeholders[placeholder][1].holds
    return RECORD_KINDS.get(placeholder, "")


class WrittenNote(NamedTuple):
    """A `note` line of a script."""

    note: Note
    """The note with no placeholder values."""
    translated: str
    place: Place


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def written_notes(content: Content) -> Iterator[WrittenNote]:
    for full, script in content.original.scripts.items():
        pairs = [pair for pair in zip(script.walk(), content.scripts[full].walk(), strict=True) if pair[0].op == "note"]
        among = tuple(_checksum(step["text"]) for step, _ in pairs)
        for step, translated in pairs:
            yield WrittenNote(Note(step["text"], full, among), translated["text"], step.place)


def _reworded(note: Note, now: Sequence[Note]) -> Note | None:
    """The note that replaced `note` among its script's current notes `now`, if any."""
    if not now or _checksum(note.text) not in note.among:
        return None
    at = note.among.index(_checksum(note.text))
    changes = SequenceMatcher(None, note.among, now[0].among, autojunk=False).get_opcodes()
    _, start, end, new_start, new_end = next(change for change in changes if change[1] <= at < change[2])
    new = {each.text: each for each in now[new_start:new_end]}
    if end - start == new_end - new_start:
        return now[new_start + at - start]
    return next((new[text] for text in get_close_matches(note.text, new, 1)), None)


def follow_edits(note: Note, written: Sequence[Note]) -> Note:
    """Updates a stored note to its script's current wording. If there is no match, it is returned unchanged."""
    own = [each for each in written if each.script == note.script]
    found = next((each for each in (*own, *written) if each.text == note.text), None) or _reworded(note, own)
    return replace(note, text=found.text, script=found.script, among=found.among) if found else note
