"""Reads the gettext catalogues in packs' `locale/` folders."""

import gettext
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tallgrass.model.problems import Place, Problem
from tallgrass.packs.read.documents import Report
from tallgrass.packs.read.pack import Pack
from tallgrass.text.translations import Translation, Translations, placeholder_faults

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

CODE = "bad-translation"
MOST_PLURALS = 12
_FILE = re.compile(r"locale/([a-z]{2,3}(?:[_-][a-z0-9]{2,8})*)(?:\.utf-?8)?(@[a-z]+)?(?:/.+)?\.po", re.IGNORECASE)


def language_code(text: str) -> str:
    """Normalises a language code as gettext spells it: `pt-br` is `pt_BR`. A variant follows `@`, as in `sr@latin`."""
    code, at, variant = text.partition("@")
    first, *rest = re.split("[_-]", code)
    parts = [first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)]
    return "_".join(parts) + at + variant.lower()


def fallbacks_of(language: str) -> list[str]:
    """The codes to try for a language, in gettext's order: `sr_RS@latin`, `sr@latin`, `sr_RS`, `sr`."""
    code, at, variant = language.partition("@")
    codes = code, code.partition("_")[0]
    return list(dict.fromkeys((*(each + at + variant for each in codes), *codes)))


def catalogue_files(pack: Pack) -> dict[str, str]:
    """Maps each catalogue's path to its language. Catalogues are `locale/fr.po`, or any `.po` under `locale/fr/`."""
    matches = filter(None, map(_FILE.fullmatch, pack.files.names()))
    return {found[0]: language_code(found[1] + (found[2] or "")) for found in matches}


def misnamed_catalogues(pack: Pack) -> Iterator[Problem]:
    for name in pack.files.names():
        if re.fullmatch(r"locale/.*\.po", name, re.IGNORECASE) and not (_FILE.fullmatch(name) or pack.ignores(name)):
            hint = "Name it after its language's code, as in locale/fr.po or locale/pt_BR.po."
            yield Problem(CODE, Place(str(pack.files.path / name)), "this catalogue is not read", hint, "warning")


def read_catalogue(pack: Pack, name: str, report: Report) -> "Catalog | None":
    # Babel is imported late, so that only a translated game pays for it.
    from babel.messages.pofile import PoFileError

    from tallgrass.packs.read.po_files import parse_catalogue

    def warn(line: int, message: str, hint: str) -> None:
        report(Problem(CODE, Place(str(pack.files.path / name), line), message, hint, "warning"))

    unread: list[Problem] = []
    if not (document := pack.files.document(pack.id, name, unread.append)):
        # Keep a refused file's problem code, which stops the file being quoted when the problem is printed.
        report(replace(unread[0], code=CODE if unread[0].code == "encoding" else unread[0].code, severity="warning"))
        return None
    if any(len(count) > 2 or int(count) > MOST_PLURALS for count in re.findall(r"nplurals\W*(\d+)", document.text)):
        warn(1, f"a language has {MOST_PLURALS} plural forms at most", "Mend 'Plural-Forms' in the header.")
        return None
    try:
        catalogue = parse_catalogue(document.text)
        gettext.c2py(catalogue.plural_expr)
    except PoFileError as error:
        warn(
            error.lineno + 1,
            "this entry cannot be read",
            'One looks like: msgid "Hello", and below it msgstr "Bonjour"',
        )
    except (ValueError, LookupError, SyntaxError) as error:
        warn(1, f"this catalogue's header cannot be read: {error}", "Compare it with one from 'tallgrass translate'.")
    else:
        return catalogue
    return None


def key_of(message: "Message") -> tuple[str, str]:
    return message.context or "", message.id if isinstance(message.id, str) else message.id[0]


def _sound_forms(message: "Message", file: str, report: Report) -> Sequence[str]:
    """A message's translated forms, or none if it is fuzzy, or any form is empty or has wrong placeholders."""
    forms = [message.string or ""] if isinstance(message.string, str | None) else message.string
    if message.fuzzy or not all(forms):
        return ()
    for form in forms:
        added, dropped = placeholder_faults(key_of(message)[1], form, message.pluralizable)
        if added or dropped:
            fault = f"has the unknown placeholder {{{added[0]}}}" if added else f"lacks {{{dropped[0]}}}"
            hint = "Keep the original's placeholders as they are, in any order. Until then the original is shown."
            report(Problem(CODE, Place(file, message.lineno or 1), f"this translation {fault}", hint, "warning"))
            return ()
    return forms


def _with_folded_counters(text: str) -> str:
    """Lower-cases counters, because a script's `{#Visits}` is compiled as `{#visits}`."""
    return re.sub(r"\{#[\w.]+\}", lambda mark: mark[0].lower(), text)


def read_language(packs: Sequence[Pack], language: str, report: Report) -> Translations:
    """Merges the packs' catalogues. The first translation of a text wins, and `pt` fills the gaps of `pt_BR`."""
    translations = Translations(language)
    for code in fallbacks_of(language):
        files = [(pack, name) for pack in packs for name, its in catalogue_files(pack).items() if its == code]
        for pack, name in files:
            if (catalogue := read_catalogue(pack, name, report)) is None:
                continue
            form_for = gettext.c2py(catalogue.plural_expr)
            for message in catalogue:
                if message.id and (forms := _sound_forms(message, str(pack.files.path / name), report)):
                    place = Place(str(pack.files.path / name), message.lineno or 1)
                    context, text = key_of(message)
                    translation = Translation(list(map(_with_folded_counters, forms)), form_for, place)
                    translations.entries.setdefault((context, _with_folded_counters(text)), translation)
    return translations


def languages_of(packs: Sequence[Pack]) -> list[str]:
    return sorted({code for pack in packs for code in catalogue_files(pack).values()})
