"""Records notebook notes, and renders them in the current language."""

from dataclasses import replace

from tallgrass.model.ids import bare
from tallgrass.model.problems import Place
from tallgrass.model.values import TEXT
from tallgrass.state.notes import RECORD_KINDS, Note, written_notes
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import stored
from tallgrass.story.showing import name_for
from tallgrass.text.placeholders import fill, placeholders


def _with_values(context: ScriptContext, blank: Note) -> Note:
    progress, note = context.progress, replace(blank, numbers={}, nicknames={}, records={})
    creatures = {"creature": context.creature, "lead": next(iter(progress.party), None)}
    for name in placeholders(note.text):
        if name == "map":
            note.records[name] = progress.location.map
        elif name == "money":
            note.numbers[name] = progress.money
        elif name.startswith("#"):
            note.numbers[name] = int(context.words(f"{{{name}}}"))
        elif name.startswith("@"):
            expression, type_ = context.content.placeholders[name]
            if isinstance(value := stored(expression, context), int) and type_.is_numeric:
                note.numbers[name] = value
            elif isinstance(value, str) and type_ != TEXT:
                note.records[name] = value
            else:
                note.nicknames[name] = name_for(context, value, type_)
        elif (creature := creatures.get(name)) and not creature.nickname:
            note.records[name] = creature.species
        elif name in creatures:
            note.nicknames[name] = creature.nickname if creature else ""
    return note


def _words(context: ScriptContext, note: Note, template: str) -> str:
    """Fills a note's template from its stored values. A placeholder added by a rewording gets its current value."""
    content = context.content

    def value(name: str) -> object:
        if name.startswith("@") and name not in note.nicknames:
            kept = note.numbers.get(name, note.records.get(name))
            if name not in content.placeholders:
                return "" if kept is None else bare(str(kept))
            if kept is not None:
                return name_for(context, kept, content.placeholders[name][1])
        if name in note.numbers:
            return content.message("money", amount=note.numbers[name]) if name == "money" else note.numbers[name]
        if name in note.records and name in RECORD_KINDS:
            record = content.records[RECORD_KINDS[name]].get(note.records[name])
            return record.name if record else bare(note.records[name])
        return note.nicknames[name] if name in note.nicknames else context.words(f"{{{name}}}")

    return fill(template, {name: value(name) for name in placeholders(template)})


def read_notes(context: ScriptContext) -> list[str]:
    """The text of each note, oldest first, without duplicates."""
    if not (notes := context.progress.notes):
        return []
    translated = {each.note.text: each.translated for each in written_notes(context.content)}
    return list(dict.fromkeys(_words(context, note, translated.get(note.text, note.text)) for note in notes))


def take_note(context: ScriptContext, line: Place) -> bool:
    """Records the `note` command at `line`. Returns whether the notebook shows anything new."""
    notes, before = context.progress.notes, read_notes(context)
    note = _with_values(context, next(each.note for each in written_notes(context.content) if each.place == line))
    if note not in notes:
        notes.append(note)
    return read_notes(context) != before
