"""What a new pack is called."""

import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from tallgrass.model.ids import CORE, NAME, is_reserved
from tallgrass.model.problems import UserError
from tallgrass.packs.read.finding import Finder, is_replaceable

MAX_LENGTH = 64
# Unicode does not split these into a letter and an accent.
_UNSPLIT_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})


class Identity(NamedTuple):
    id: str
    name: str


def _without_accent(character: str) -> str:
    """Strips accents from Latin letters only: in other scripts, that would spell another word."""
    return unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or character


def id_from(text: str) -> str:
    """Empty if the text has no letter or digit."""
    plain = "".join(map(_without_accent, unicodedata.normalize("NFKC", text).casefold().translate(_UNSPLIT_LETTERS)))
    joined = "_".join(re.findall(r"[^\W_]+", re.sub("['’\u0300-\u036f]", "", plain)))
    return (f"pack_{joined}" if joined[:1].isdecimal() else joined)[:MAX_LENGTH].rstrip("_")


def program_name(identity: Identity) -> str:
    """The name for the game's command and Python package, which must be ASCII."""
    return identity.id.strip("_").replace("_", "-") if identity.id.isascii() and identity.id.strip("_") else "my-game"


def _name_from(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in unicodedata.normalize("NFC", text))
    words = printable.replace("_", " ").split()
    if printable.islower():
        words = [word.capitalize() for each in words for word in each.split("-") if word]
    return " ".join(words)[:MAX_LENGTH].strip()


def _is_bundled(pack_id: str) -> bool:
    path = Finder(lambda problem: None).known().get(pack_id)
    return pack_id == CORE or (path is not None and not is_replaceable(path))


def identity_of(folder: Path, given_id: str | None) -> Identity:
    """Raises `UserError`."""
    # Unlike `resolve`, this keeps a symlink's own name, and still gives a name for `.`.
    typed = Path(os.path.abspath(folder)).name  # noqa: PTH100
    pack_id = id_from(typed) if given_id is None else given_id
    if given_id is None and not pack_id:
        raise UserError("The folder's name has no letter or digit to make an id from. Give one with --id.")
    if not NAME.fullmatch(pack_id) or len(pack_id) > MAX_LENGTH:
        raise UserError(
            f"{pack_id!r} cannot be an id: one has up to {MAX_LENGTH} letters, digits and underscores, and does not"
            f" start with a digit. Try --id {id_from(pack_id) or 'my_pack'}."
        )
    if is_reserved(pack_id):
        raise UserError(f"Windows allows no file or folder called '{pack_id}'. Try --id my_{pack_id}.")
    if _is_bundled(pack_id):
        raise UserError(f"A pack that comes with Tallgrass has the id '{pack_id}'. Try --id my_{pack_id}.")
    return Identity(pack_id, (_name_from(typed) if id_from(typed) else "") or _name_from(pack_id) or pack_id)
