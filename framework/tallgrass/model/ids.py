"""Ids are `pack:name`, so that two packs never collide. Names are kept in lower case, however they are written."""

import re
from collections.abc import Collection

Id = str
CORE = "tallgrass"
"""The framework's own pack, which every pack can see."""

ONLY = ""
"""The id of a singleton record, such as a game's rules."""

NAME = re.compile(r"[^\W\d]\w*")


def qualify(pack: str, name: str) -> Id:
    return name if ":" in name else f"{pack}:{name}"


def folded(name: str) -> str:
    """Lower-cases an id's name part. The pack part keeps its spelling, because folders are named after it."""
    pack, colon, rest = name.rpartition(":")
    return f"{pack}{colon}{rest.lower()}"


def respelled(word: str, known: Collection[str]) -> str:
    """The known word that matches `word` ignoring case, or else `word` unchanged."""
    if word in known:
        return word
    lower = word.lower()
    return next((each for each in known if each.lower() == lower), word)


def owner(full: Id) -> str:
    return full.partition(":")[0]


def bare(full: Id) -> str:
    return full.rpartition(":")[2]


def named(name: str, ids: Collection[Id]) -> Id | None:
    """The first of `ids` that `name` means, written in full or bare and in any letter case."""
    if name in ids:
        return name
    wanted = name.lower()
    return next((each for each in ids if wanted in (each.lower(), bare(each))), None)


def is_reserved(name: str) -> bool:
    """Whether `name` is a reserved device name on Windows. A pack's id names its zip and its folder of saves."""
    return re.fullmatch(r"con|prn|aux|nul|(com|lpt)[1-9¹²³]", name, re.IGNORECASE) is not None
