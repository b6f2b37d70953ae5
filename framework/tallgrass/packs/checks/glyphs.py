"""Finds the characters of shown text that no loaded font can draw."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.content import Content
from tallgrass.packs.wording import PACK, texts_of
from tallgrass.text.metrics import Metrics
from tallgrass.text.placeholders import without_placeholders

MOST_IN_A_FILE = 10
_MOST_NAMED = 8
_ESCAPE = re.compile(r"\\[0abexuU]|&#")
_HINT = "It is shown as '?', or without its accent. Add a 'fonts' record that has it: see docs/translation.md."


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"'{character}' ({code})" if character.isprintable() and not unicodedata.combining(character) else code


def missing_letters(
    content: Content, files: Iterable[str], translated: Iterable[tuple[str, Place]]
) -> Iterator[Problem]:
    """Warns of each text that is the first in its file to use a character that no font has.

    `files` are the contents of the files that were read.
    """
    if ONLY not in content.records["game"]:
        return
    metrics = Metrics(content.fonts[content.setup.theme.font], content.fonts.values())
    texts = list(translated)
    mods = [pack for pack in content.packs if pack.manifest.kind == "mod"]
    texts += [(getattr(pack.manifest, key), pack.place(key)) for pack in mods for key in ("name", "description")]
    # Listing displayed text is slow, so skip it when the raw files hold no missing character and no escape.
    written = "".join(files)
    if not all(map(metrics.draws, set(written))) or _ESCAPE.search(written):
        texts += [(each.text, each.place) for each in texts_of(content) if each.place and each.context != PACK]
    lacking = {each for each in set("".join(text for text, _ in texts)) if not metrics.draws(each)}
    told: dict[str, list[list[str]]] = defaultdict(list)
    for place, text in sorted((place, text) for text, place in texts if not lacking.isdisjoint(text)):
        if len(earlier := told[place.file]) == MOST_IN_A_FILE:
            continue
        used = dict.fromkeys(without_placeholders(text))
        if new := [each for each in used if each in lacking and not any(each in some for some in earlier)]:
            earlier.append(new)
            named = ", ".join(map(_named, new[:_MOST_NAMED])) + " and others" * (len(new) > _MOST_NAMED)
            more = " This file's later texts are not listed." * (len(earlier) == MOST_IN_A_FILE)
            yield Problem("no-glyph", place, f"no loaded font has {named}", _HINT + more, "warning")
