"""Matches format 1 notes, which were stored as displayed text, to the script lines that produced them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tallgrass.model.fields import MOST_COUNT
from tallgrass.packs.content import Content
from tallgrass.packs.read.catalogues import languages_of
from tallgrass.packs.wording import in_language
from tallgrass.state.notes import RECORD_KINDS, Note, WrittenNote, written_notes
from tallgrass.text.placeholders import fill, placeholders

_GAP = "\0"


def unmatched_note(words: str) -> Note:
    return Note(words.replace("{", "{{").replace("}", "}}"))


def _fixed_parts(content: Content, template: str, player: str) -> list[str]:
    """The literal text before, between and after the placeholders whose values are unknown."""
    values = dict.fromkeys(placeholders(template), _GAP)
    return fill(template, values | {"player": player, "money": content.message("money", amount=_GAP)}).split(_GAP)


def _match(content: Content, written: WrittenNote, words: str, player: str) -> Note | None:
    names = [name for name in placeholders(written.translated) if name != "player"]
    first, *rest = _fixed_parts(content, written.translated, player)
    if len(rest) != len(names) or not "".join((first, *rest)).strip():
        return None
    ends = [re.escape(part) + r"\Z" * (at == len(rest)) for at, part in enumerate(rest, 1)]
    # Atomic groups keep the match linear, however many placeholders there are.
    groups = (
        f"(?>({'.*?' if name in RECORD_KINDS else '[0-9]{1,10}'}){end})" for name, end in zip(names, ends, strict=True)
    )
    if not (found := re.fullmatch(re.escape(first) + "".join(groups), words, re.DOTALL)):
        return None
    note = replace(written.note, numbers={}, nicknames={}, records={})
    for name, value in zip(names, found.groups(), strict=True):
        if name not in RECORD_KINDS:
            note.numbers[name] = min(int(value), MOST_COUNT)
        elif named := [full for full, each in content.records[RECORD_KINDS[name]].items() if each.name == value]:
            note.records[name] = named[0]
        else:
            note.nicknames[name] = value
    return note


def _wordings(content: Content) -> Iterator[Content]:
    yield content.original
    for language in languages_of(content.packs):
        yield in_language(content, language)


def match_old_notes(content: Content, notes: list[Note], player: str) -> None:
    """Matches format 1 notes to script lines in place, trying every language. The line with most literal text wins."""
    wordings = _wordings(content)
    while not all(note.script for note in notes) and (wording := next(wordings, None)):
        lines = sorted(
            written_notes(wording), key=lambda each: -len("".join(_fixed_parts(content, each.translated, player)))
        )
        if not lines:
            return
        for at, note in enumerate(notes):
            if not (note.script or placeholders(note.text)):
                matches = (_match(wording, line, fill(note.text, {}), player) for line in lines)
                notes[at] = next(filter(None, matches), note)
