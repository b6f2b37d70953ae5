"""Fits our effect text to a project that may lack the types, abilities, items, moves or species which it names.

`{types.fire}` is that record's name, and `{types.rock|ground}` lists those of them that the project has. Where there is
none, the part in [brackets] around it is left out, or else its sentence, since it could never apply.
"""

import re
from collections.abc import Iterator
from typing import Any

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import Draft, DraftRecord
from tallgrass.tools.importing.essentials.job import Job

_REFERENCE = re.compile(r"\{(types|abilities|items|moves|creatures|item_categories)\.([\w|]+)\}")
_OPTIONAL = re.compile(r"\[([^][]*)\]")
_SENTENCE_END = re.compile(r"(?<=\.)(?<!\bSp\.)\s+")
NO_EFFECT = "No additional effect."


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]


def _present(draft: Draft, reference: re.Match[str]) -> list[str]:
    return [each for each in reference[2].lower().split("|") if each in draft.records[reference[1]]]


def _words(draft: Draft, reference: re.Match[str]) -> Iterator[str]:
    for each in _present(draft, reference):
        # A name that is not just the id may be shared, or be in a script that effect text cannot read.
        name = str(draft.records[reference[1]][each].fields.get("name", ""))
        yield name if name.lower().replace(" ", "") == each else each


def fitted(draft: Draft, text: str) -> str:
    def applies(part: str) -> bool:
        return all(_present(draft, each) for each in _REFERENCE.finditer(part))

    def listed(reference: re.Match[str]) -> str:
        *others, last = _words(draft, reference)
        return f"{', '.join(others)} or {last}" if others else last

    text = _OPTIONAL.sub(lambda part: part[1] if applies(part[1]) else "", text)
    return _REFERENCE.sub(listed, " ".join(filter(applies, sentences(text))))


def _fit_ids(draft: Draft, value: Any) -> Any:
    """In the rules, a list holds a reference as an id."""
    if isinstance(value, dict):
        return {key: _fit_ids(draft, each) for key, each in value.items()}
    if isinstance(value, list):
        references = [_REFERENCE.fullmatch(str(each)) for each in value]
        pairs = zip(value, references, strict=True)
        return [name for each, reference in pairs for name in (_present(draft, reference) if reference else [each])]
    return value


def _part_tags_from_types(draft: Draft) -> None:
    """In a project with a Sound type, "sound moves" could mean either, so the tag becomes "sound-based"."""
    types, tags = draft.records["types"], draft.records["tags"]
    taken = {*types, *(str(each.fields.get("name")).lower() for each in types.values())}
    for old, tag in list(tags.items()):
        if clashes := taken & {old, tag.fields["name"].lower()}:
            tag.id, tag.fields["name"] = f"{old}_based", f"{tag.fields['name']}-based"
            tags[tag.id] = tags.pop(old)
            for move in draft.records["moves"].values():
                if old in (own := move.fields.get("tags", ())):
                    own[own.index(old)] = tag.id
            word = re.compile(rf"(?<![.|\w])(?:{'|'.join(map(re.escape, clashes))})(?=(?:,| or| and) \w+.* move| move)")
            for record, key in _texts(draft):
                record.fields[key] = word.sub(tag.fields["name"].lower(), record.fields[key])


def _texts(draft: Draft) -> list[tuple[DraftRecord, str]]:
    records = [each for table in draft.records.values() for each in table.values()]
    return [(each, key) for each in records for key in ("effect", "when") if isinstance(each.fields.get(key), str)]


def fit_references(job: Job) -> None:
    """Runs once every record that text can name is in the draft."""
    draft = job.draft
    _part_tags_from_types(draft)
    for record, key in _texts(draft):
        if _REFERENCE.search(text := record.fields[key]):
            record.fields[key] = fitted(draft, text) or NO_EFFECT
    rules = draft.records["rules"][ONLY]
    rules.fields = _fit_ids(draft, rules.fields)
