"""Writes and updates a pack's gettext catalogues, and measures them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from tallgrass.lang.effects import sentences
from tallgrass.lang.effects.terms import SORTS
from tallgrass.model.ids import CORE
from tallgrass.model.problems import UserError
from tallgrass.packs.catalogues import catalogue_files, key_of, language_code, read_catalogue, read_language
from tallgrass.packs.content import Content
from tallgrass.packs.documents import Report
from tallgrass.packs.pack import Pack, PackFiles
from tallgrass.packs.wording import Text, texts_of
from tallgrass.storage import faults
from tallgrass.storage.disk import replace_file

TEMPLATE = "locale/messages.pot"
MOST_TO_MATCH = 100
"""Beyond this many new texts, looking for an old translation like each one would take too long."""


@dataclass(frozen=True)
class Coverage:
    total: int
    translated: int
    fuzzy: int
    """Translated for an earlier wording, and not shown until a translator has looked."""


def _framework_texts(content: Content) -> Iterator[Text]:
    wordings = [phrase.says for phrase in content.registry.phrases.values() if sentences.is_said(phrase)]
    forms = [form for each in (*wordings, *sentences.SPECIAL_CASES.values()) for form in sentences.forms_of(each)]
    for text in (*sentences.JOINTS.values(), *SORTS.values(), *forms):
        note = "{who:whose} is a possessive; write {who} for the plain name" if ":whose" in text else ""
        yield Text(CORE, sentences.CONTEXT, text, note=note)
    for one, many in sentences.COUNTED.values():
        yield Text(CORE, sentences.CONTEXT, one, plural=many)
    for text in (*faults.SENTENCES.values(), *faults.NOUNS):
        yield Text(CORE, faults.CONTEXT, text)


def check_language(text: str) -> str:
    """Returns its code. Raises `UserError`."""
    try:
        Locale.parse(code := language_code(text))
    except (ValueError, UnknownLocaleError):
        raise UserError(f"'{text}' is not a language's code, such as fr, de or pt_BR.") from None
    return code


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
        """What the packs below have translated is left out, since it could not be replaced."""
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

    def _write(self, name: str, catalogue: Catalog) -> None:
        for message in catalogue:
            # Babel takes "30% chance" for a Python format, which editors would then enforce.
            message.flags -= {"python-format", "python-brace-format"}
        catalogue.charset, file = "utf-8", BytesIO()
        write_po(file, catalogue, width=120, include_previous=True)
        replace_file(self._pack.files.path / name, file.getvalue())

    def write_template(self) -> None:
        self._write(TEMPLATE, self._template())

    def update(self, language: str, write: bool) -> Coverage | None:
        """None if its catalogue cannot be read, which is then left as it is."""
        files = [name for name, its in catalogue_files(self._pack).items() if its == language]
        manifest = self._pack.manifest
        catalogue: Catalog | None = (
            read_catalogue(self._pack, files[0], self._report)
            if files
            else Catalog(language, header_comment="#", project=manifest.id, version=manifest.version, fuzzy=False)
        )
        if catalogue is None:
            return None
        had = [key_of(message) for message in catalogue]
        template = self._template(language, had)
        keys = {key_of(message) for message in template if message.id}
        catalogue.update(template, len(keys.difference(had)) > MOST_TO_MATCH, update_creation_date=False)
        if write:
            self._write(files[0] if files else f"locale/{language}.po", catalogue)
        # From the file as it now stands, so that problems have its lines.
        shown = read_language(
            [replace(self._pack, files=PackFiles(self._pack.files.path))], language, self._report
        ).entries
        return Coverage(len(keys), len(keys & shown.keys()), sum(bool(each.id and each.fuzzy) for each in catalogue))
