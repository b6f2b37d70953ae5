"""Taking a note, and reading it in the language of the moment."""

from dataclasses import replace

from tallgrass.model.ids import bare
from tallgrass.model.problems import Place
from tallgrass.state.notes import RECORD_KINDS, Note, written_notes
from tallgrass.story.situation import Situation
from tallgrass.text.placeholders import fill, placeholders


def _with_values(situation: Situation, blank: Note) -> Note:
    progress, note = situation.progress, replace(blank, numbers={}, nicknames={}, records={})
    creatures = {"creature": situation.creature, "lead": next(iter(progress.party), None)}
    for name in placeholders(note.text):
        if name == "map":
            note.records[name] = progress.location.map
        elif name == "money":
            note.numbers[name] = progress.money
        elif name.startswith("#"):
            note.numbers[name] = int(situation.words(f"{{{name}}}"))
        elif (creature := creatures.get(name)) and not creature.nickname:
            note.records[name] = creature.species
        elif name in creatures:
            note.nicknames[name] = creature.nickname if creature else ""
    return note


def _words(situation: Situation, note: Note, template: str) -> str:
    """A placeholder that a rewording has added shows what it stands for now."""
    content = situation.content

    def value(name: str) -> object:
        if name in note.numbers:
            return content.message("money", amount=note.numbers[name]) if name == "money" else note.numbers[name]
        if name in note.records and name in RECORD_KINDS:
            record = content.records[RECORD_KINDS[name]].get(note.records[name])
            return record.name if record else bare(note.records[name])
        return note.nicknames[name] if name in note.nicknames else situation.words(f"{{{name}}}")

    return fill(template, {name: value(name) for name in placeholders(template)})


def read_notes(situation: Situation) -> list[str]:
    """Oldest first, and each once."""
    if not (notes := situation.progress.notes):
        return []
    translated = {each.note.text: each.translated for each in written_notes(situation.content)}
    return list(dict.fromkeys(_words(situation, note, translated.get(note.text, note.text)) for note in notes))


def take_note(situation: Situation, line: Place) -> bool:
    """Notes what that line of a script says. Returns whether the notebook shows anything new."""
    notes, before = situation.progress.notes, read_notes(situation)
    note = _with_values(situation, next(each.note for each in written_notes(situation.content) if each.place == line))
    if note not in notes:
        notes.append(note)
    return read_notes(situation) != before
