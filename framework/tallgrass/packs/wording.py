"""Every piece of text that packs show a player: to list it for translators, or to put it into another language."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from tallgrass.lang.effects.sentences import CONTEXT, forms_of, verb_wording
from tallgrass.model.entities import Component, EntitySpec
from tallgrass.model.fields import Record, Says
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script
from tallgrass.model.setup import Manifest
from tallgrass.packs.content import Content
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape
from tallgrass.packs.read.catalogues import read_language
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.read.pack import Pack
from tallgrass.text.placeholders import STORY, reworded

PACK = "pack"


class Text(NamedTuple):
    pack: str
    context: str
    text: str
    place: Place | None = None
    note: str = ""
    """Tells a translator where it is used."""
    plural: str = ""


def _context(kind: str, full: Id) -> str:
    return bare(full) if kind == "messages" else STORY if kind in ("maps", "prefabs", "trainers", "screens") else kind


def _quoted(value: object) -> Iterator[str]:
    """The texts inside an instruction's expressions. They are translated when they are evaluated."""
    if isinstance(value, Node) and value.op == "text":
        yield value["text"]
    elif isinstance(value, Node | dict | list | tuple):
        parts = value.args if isinstance(value, Node) else value
        for part in (each for name, each in parts.items() if name != "by") if isinstance(parts, Mapping) else parts:
            yield from _quoted(part)


def _reword_script(content: Content, script: Script, reword: Callable[[str, Instruction], str]) -> Script:
    def line(text: str, step: Instruction) -> str:
        return text and reworded(text, lambda short: reword(short, step))

    def changed(step: Instruction) -> Instruction:
        command = content.registry.commands.get(
            "say" if step.op in ("choose", "menu") and not step.registered else step.op
        )
        said = [each.name for each in command.parameters if each.form in ("speaker", "text")] if command else []
        args = {**step.args, **{name: line(step[name], step) for name in said if step.args.get(name)}}
        for text in _quoted(args):
            line(text, step)
        if step.op == "choose":
            args["options"] = [(line(label, step), target) for label, target in step["options"]]
        elif isinstance(inner := args.get("script"), Script):
            args["script"] = _reword_script(content, inner, reword)
        return replace(step, args=args)

    return replace(script, instructions=tuple(map(changed, script.instructions)))


def _written(entry: Entry, shape: Shape, path: str) -> Iterator[tuple[Entry, str]]:
    if isinstance(entry.value, dict):
        for key, child in entry.value.items():
            if shape.key and child.key:
                yield from _written(child.key, shape.key, path)
            yield from _written(child, shape.child(key), f"{path} {bare(key)}")
    elif isinstance(entry.value, list):
        for item in entry.value:
            yield from _written(item, shape.item or PLAIN, path)
    elif entry.value and shape.mark(Says):
        yield entry, path


def texts_of(content: Content) -> list[Text]:
    texts = [
        Text(pack.id, PACK, text, pack.place(key), f"the pack's {key}")
        for pack in content.packs
        for key in ("name", "description")
        if (text := getattr(pack.manifest, key))
    ]
    for name, kind in content.registry.kinds.items():
        for full, record in content.entries[name].items():
            for entry, path in _written(record, record_shape(kind.record), f"{kind.noun} {bare(full)}".strip()):
                text = Text(entry.document.pack, _context(name, full), entry.value, entry.place, path)
                if name == "statuses" and path.endswith(" verb"):
                    texts += [text._replace(context=CONTEXT, text=form) for form in forms_of(verb_wording(text.text))]
                else:
                    texts.append(text)
    for full, each in content.transformations.items():
        texts += [Text(owner(full), "transformations", word, note="in: the user is …") for word in each.words[:1]]
    for full, script in content.scripts.items():

        def note(text: str, step: Instruction, full: Id = full) -> str:
            speaker = step.args.get("speaker") if text == step.args.get("text") else ""
            texts.append(Text(owner(full), STORY, text, step.place, f"{speaker} says" if speaker else ""))
            return text

        _reword_script(content, script, note)
    return texts


def _reword_value(value: Any, shape: Shape, reword: Callable[[str], str]) -> Any:
    if isinstance(value, Record):
        fields = {name: _reword_value(getattr(value, name), each, reword) for name, each in shape.fields.items()}
        return value.model_copy(update=fields)
    if isinstance(value, dict):
        key, item = shape.key or PLAIN, shape.item or PLAIN
        return {_reword_value(name, key, reword): _reword_value(each, item, reword) for name, each in value.items()}
    if isinstance(value, list):
        return [_reword_value(each, shape.item or PLAIN, reword) for each in value]
    return reworded(value, reword) if value and isinstance(value, str) and shape.mark(Says) else value


def in_language(content: Content, language: str) -> Content:
    """The content translated into `language`. Text with no translation stays as it was written."""
    content = content.original
    if not language:
        return content
    translations = read_language(content.packs, language, lambda problem: None)

    def reword(record: Record, context: str) -> Any:
        return _reword_value(record, record_shape(type(record)), lambda text: translations.find(context, text) or text)

    def rewrite(script: Script) -> Script:
        return _reword_script(content, script, lambda text, _: translations.find(STORY, text) or text)

    # Messages are translated when shown, because their count is known only then.
    records = {
        kind: table
        if kind == "messages"
        else {full: reword(each, _context(kind, full)) for full, each in table.items()}
        for kind, table in content.records.items()
    }
    translated = content.translated(records, translations)
    translated.scripts = {full: rewrite(script) for full, script in content.scripts.items()}

    def components(table: Mapping[str, Component]) -> dict[str, Component]:
        return {name: reword(each, STORY) for name, each in table.items()}

    def entities(specs: Mapping[Id, EntitySpec]) -> dict[Id, EntitySpec]:
        return {
            name: replace(
                spec,
                components=components(spec.components),
                states=tuple(state._replace(components=components(state.components)) for state in spec.states),
                script=spec.script and rewrite(spec.script),
            )
            for name, spec in specs.items()
        }

    translated.entities = {full: entities(specs) for full, specs in content.entities.items()}
    translated.prefabs, translated.travellers = entities(content.prefabs), entities(content.travellers)
    return translated


def manifest_in_language(pack: Pack, content: Content) -> Manifest:
    """The manifest with its name and description translated. A pack that is not loaded uses its own catalogue."""
    words, manifest = content.translations, pack.manifest
    if words.language and pack.id not in content.versions:
        words = read_language([pack], words.language, lambda problem: None)
    texts = {"name": manifest.name, "description": manifest.description}
    return manifest.model_copy(update={key: words.find(PACK, text) or text for key, text in texts.items()})
