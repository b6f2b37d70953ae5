"""Writes and updates a pack's gettext catalogues, and measures them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from tallgrass.lang.effects import players, sentences
from tallgrass.lang.effects.tokens.terms import SORTS
from tallgrass.model.ids import CORE
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.packs.marks import GETTEXT
from tallgrass.packs.read.catalogues import catalogue_files, key_of, language_code, read_catalogue, read_language
from tallgrass.packs.read.documents import Report
from tallgrass.packs.read.pack import Pack, PackFiles
from tallgrass.packs.tables.sheets import listed_sheets
from tallgrass.packs.wording import Text, texts_of
from tallgrass.storage import faults
from tallgrass.storage.disk import replace_file
from tallgrass.storage.outputs import Output, require_place

TEMPLATE = "locale/messages.pot"
MOST_TO_MATCH = 100
"""With more new texts than this, fuzzy matching against old translations would take too long."""
_WAS_FUZZY = "to review"
"""A comment in place of the fuzzy flag, which Babel does not write for an obsolete entry."""


@dataclass(frozen=True)
class Coverage:
    total: int
    translated: int
    fuzzy: int
    """Translated for an earlier wording, and not shown until a translator has looked."""


def _framework_texts(content: Content) -> Iterator[Text]:
    wordings = [phrase.says for phrase in content.registry.phrases.values() if sentences.is_said(phrase)]
    forms = [form for each in (*wordings, *sentences.SPECIAL_CASES.values()) for form in sentences.forms_of(each)]
    for text in (*sentences.JOINTS.values(), *SORTS.values(), *forms, *players.templates()):
        note = "{who:whose} is a possessive; write {who} for the plain name" if ":whose" in text else ""
        yield Text(CORE, sentences.CONTEXT, text, note=note)
    for one, many in sentences.COUNTED.values():
        yield Text(CORE, sentences.CONTEXT, one, plural=many)
    for text in (*faults.SENTENCES.values(), *faults.NOUNS):
        yield Text(CORE, faults.CONTEXT, text)


def check_language(text: str) -> str:
    """Returns the normalized language code. Raises `UserError` if it is unknown."""
    try:
        Locale.parse(code := language_code(text))
    except (ValueError, UnknownLocaleError):
        raise UserError(f"'{text}' is not a language's code, such as fr, de or pt_BR.") from None
    return code


def _letters(text: str) -> str:
    """The text's letters and digits, which survive however a file quotes or folds it."""
    return "".join(filter(str.isalnum, text))


def _is_translated(message: Message) -> bool:
    return bool(message.id and (message.string if isinstance(message.string, str | None) else any(message.string)))


def _encoded(catalogue: Catalog) -> bytes:
    for message in catalogue:
        # Babel takes "30% chance" for a Python format, which editors would then enforce.
        message.flags -= {"python-format", "python-brace-format"}
    for message in catalogue.obsolete.values():
        message.user_comments += [_WAS_FUZZY] * message.fuzzy
    catalogue.charset, file = "utf-8", BytesIO()
    write_po(file, catalogue, width=120, include_previous=True)
    return file.getvalue()


def _revive(catalogue: Catalog, keys: set[tuple[str, str]]) -> None:
    """Restores the obsolete translation of each text that is in use again."""
    for key, old in list(catalogue.obsolete.items()):
        now = catalogue.get(old.id, old.context)
        if key_of(old) in keys and _is_translated(old) and (not now or now.fuzzy or not _is_translated(now)):
            if _WAS_FUZZY in old.user_comments:
                old.user_comments.remove(_WAS_FUZZY)
                old.flags.add("fuzzy")
            catalogue.delete(old.id, old.context)
            catalogue[old.id] = catalogue.obsolete.pop(key)


class Translator:
    def __init__(self, content: Content, pack: Pack, everything: bool, report: Report) -> None:
        """With `everything`, the pack also translates the framework and the packs that it builds on."""
        self._content = content
        self._pack = pack
        self._everything = everything
        self._report = report
        seen = content.scope.visible[pack.id]
        self._texts = [text for text in (*texts_of(content), *_framework_texts(content)) if text.pack in seen]
        self._others = [each for each in content.packs if each.id in seen - {pack.id}]

    def _template(self, language: str = "", kept: Sequence[tuple[str, str]] = ()) -> Catalog:
        """Builds the template. Texts that lower packs translate are left out, as this pack cannot override them."""
        done = read_language(self._others, language, lambda problem: None).entries if language else {}
        folders = {pack.id: pack.files.path for pack in self._content.packs}
        manifest, wanted = self._pack.manifest, set(kept)
        template = Catalog(project=manifest.id, version=manifest.version, header_comment="#", fuzzy=False)
        for text in self._texts:
            key = text.context, text.text
            if key in wanted or (key not in done and (self._everything or text.pack == self._pack.id)):
                places, folder = [], folders.get(text.pack)
                if text.place and folder and Path(text.place.file).is_relative_to(folder):
                    places = [(Path(text.place.file).relative_to(folder).as_posix(), text.place.line)]
                counted = "{count}" in text.text
                template.add(
                    (text.text, text.plural or text.text) if counted else text.text,
                    locations=places,
                    auto_comments=[text.note] if text.note else [],
                    context=text.context or None,
                )
        return template

    @cached_property
    def _lacks_optional(self) -> bool:
        loaded = self._content.versions
        return any(name not in loaded for pack in (self._pack, *self._others) for name in pack.manifest.optional)

    @cached_property
    def _patchable(self) -> str:
        """The `_letters` of the packs' source files, if a mod or a `with:` section may have patched their text."""
        packs = [self._pack, *self._others]
        if len(packs) == len(self._content.packs) and not any(pack.manifest.optional for pack in packs):
            return ""
        files = [(pack, name) for pack in packs for name in pack.sources(".yaml", ".yml", ".json", ".story")]
        documents = [pack.files.document(pack.id, name, lambda problem: None) for pack, name in files]
        documents += [each.document for pack in packs for each in listed_sheets(pack)]
        return " ".join(_letters(each.text.replace("\\n", "")) for each in documents if each)

    def _out_of_sight(self, old: Iterable[Message], template: Catalog) -> list[Message]:
        """The entries whose text is missing now, but may show with another choice of packs."""
        missing = [each for each in old if each.id and not template.get(each.id, each.context)]
        if self._lacks_optional or not missing:
            return missing
        return [each for each in missing if self._patchable and _letters(key_of(each)[1]) in self._patchable]

    def _old_template(self) -> Catalog | None:
        return read_catalogue(self._pack, TEMPLATE, lambda problem: None)

    def _is_released_template(self, data: bytes) -> bool:
        old = self._old_template() if b"Generated-By: Babel" in data else None
        return old is not None and not any(_is_translated(each) or each.user_comments for each in old)

    def _path_of(self, language: str) -> tuple[str, bool]:
        """The path of the language's first catalogue, and whether that exists yet."""
        files = [name for name, its in catalogue_files(self._pack).items() if its == language]
        return files[0] if files else f"locale/{language}.po", bool(files)

    def check_writable(self, languages: Iterable[str]) -> None:
        """Raises `UserError` unless each catalogue can be written. An existing file must have been read as one."""
        folder = self._pack.files.path
        if (folder / "locale").is_symlink():
            raise UserError(f"{folder / 'locale'} is a link, so nothing was written. Put a folder in its place.")
        for name, known in map(self._path_of, languages):
            require_place(folder / name, inside=folder)
            if not known and os.path.lexists(folder / name):
                raise UserError(f"{folder / name} is not written over: it was not read as a catalogue. Check its name.")

    def write_template(self) -> None:
        """Raises `UserError`."""
        template, folder = self._template(), self._pack.files.path
        for message in self._out_of_sight(self._old_template() or (), template):
            template[message.id] = message
        Output(folder / TEMPLATE, GETTEXT, folder, self._is_released_template).write(_encoded(template))

    def update(self, language: str, write: bool) -> Coverage | None:
        """Updates a language's catalogue. Returns None, and leaves the file alone, if it cannot be read."""
        (name, known), manifest = self._path_of(language), self._pack.manifest
        catalogue: Catalog | None = (
            read_catalogue(self._pack, name, self._report)
            if known
            else Catalog(language, header_comment="#", project=manifest.id, version=manifest.version, fuzzy=False)
        )
        if catalogue is None:
            return None
        had = [key_of(message) for message in catalogue]
        template = self._template(language, [*had, *map(key_of, catalogue.obsolete.values())])
        keys = {key_of(message) for message in template if message.id}
        _revive(catalogue, keys)
        kept = self._out_of_sight(catalogue, template)
        catalogue.update(template, len(keys.difference(had)) > MOST_TO_MATCH, update_creation_date=False)
        for message in kept:
            catalogue[message.id] = message
            context, text = key_of(message)
            catalogue.obsolete.pop((text, context) if context else text, None)
        if write:
            replace_file(self._pack.files.path / name, _encoded(catalogue))
        # From the file as it now stands, so that problems have its lines.
        shown = read_language(
            [replace(self._pack, files=PackFiles(self._pack.files.path))], language, self._report
        ).entries
        return Coverage(len(keys), len(keys & shown.keys()), sum(bool(each.id and each.fuzzy) for each in catalogue))
