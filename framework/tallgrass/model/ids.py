"""Ids are `pack:name`, so that two packs never collide."""

import re

Id = str
CORE = "tallgrass"
"""The framework's own pack, which every pack can see."""

ONLY = ""
"""The id of a record of which a game has just one."""

NAME = re.compile(r"[^\W\d]\w*")


def qualify(pack: str, name: str) -> Id:
    return name if ":" in name else f"{pack}:{name}"


def owner(full: Id) -> str:
    return full.partition(":")[0]


def bare(full: Id) -> str:
    return full.rpartition(":")[2]


def is_reserved(name: str) -> bool:
    """Whether Windows takes it for a device. A pack's id names its zip and its folder of saves."""
    return re.fullmatch(r"con|prn|aux|nul|(com|lpt)[1-9¹²³]", name, re.IGNORECASE) is not None
