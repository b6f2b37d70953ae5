"""Trainers, with what their types say about them."""

import re

from tallgrass.tools.importing.essentials.pbs import as_id


def trainer_id(kind: str, name: str, version: int = 0) -> str:
    return as_id("_".join([kind, *re.findall(r"\w+", name), *[str(version)] * bool(version)]))
