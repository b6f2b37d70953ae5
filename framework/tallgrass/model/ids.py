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
