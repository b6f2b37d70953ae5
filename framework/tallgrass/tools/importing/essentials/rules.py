"""Gives the pack what the source's engine has built in, from the files of `starter/`."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.notes import Broken, Loss, Source

STARTER = Path(__file__).with_name("starter")
SETTINGS = "Data/Scripts/001_Settings.rb"
REQUIRED = ("pixel_kit", "friendship", "genders")
"""The packs whose records the starter and the tables of behaviour name."""
_DIFFERENCES = (
    "every creature reaches every other, also in a triple battle",
    "a move for one foe cannot be aimed at an ally, unless its effect says so",
    "accuracy and evasion stages are subtracted, where the source divides their multipliers",
    "screens weaken a hit by a third in any double or triple battle, even once one creature is left",
    "there are no critical captures, and traded creatures neither disobey nor earn more",
)


def generation(job: Job) -> int:
    """That of the project's mechanics: from its settings if they are a plain file, or else its version's default."""
    with suppress(Broken):
        if setting := re.search(rb"^\s*MECHANICS_GENERATION\s*=\s*([0-9]{1,2})\b", job.project.read(SETTINGS), re.M):
            return int(setting[1])
    return 7 if job.version == 19 else 8


def of_generation(fields: dict[str, Any], number: int) -> dict[str, Any]:
    """The fields, with those under `gen7` in place before generation 8."""
    return {key: each for key, each in fields.items() if key != "gen7"} | (fields.get("gen7", {}) if number < 8 else {})


def import_rules(job: Job) -> None:
    draft, number = job.draft, generation(job)
    for pack in REQUIRED:
        draft.require(pack)
    for path in sorted(STARTER.glob("*.yaml"), key=lambda each: (each.stem != "rules", each)):
        file, source = f"rules/{path.name}", Source("the built-in rules")
        for kind, table in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            if kind == "rules":
                rules = draft.records[kind].get(ONLY) or draft.add(kind, ONLY, file, source, {})
                rules.fields |= of_generation(table, number)
            else:
                for name, fields in table.items():
                    draft.add(kind, name, file, source, of_generation(fields, number))
    rules = draft.records["rules"][ONLY]
    for difference in _DIFFERENCES:
        draft.note(Loss.APPROXIMATED, rules.source, "a rule of battle differs", difference, rules)
    if number not in (7, 8):
        detail = f"it asks for {number}, and has those of {7 if number < 8 else 8}"
        draft.note(Loss.APPROXIMATED, Source(SETTINGS), "the mechanics are another generation's", detail, rules)
