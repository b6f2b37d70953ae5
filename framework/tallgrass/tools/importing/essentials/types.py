"""Types and their chart."""

import colorsys
import zlib

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.game import presentation
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section

# Where a type is on several of a defender's lists, the last of these wins.
_CHART = {"Weaknesses": 2, "Resistances": 0.5, "Immunities": 0}


def _colour(name: str) -> str:
    parts = colorsys.hsv_to_rgb(zlib.crc32(name.encode()) % 360 / 360, 0.4, 0.92)
    return bytes(round(each * 255) for each in parts).hex()


def import_types(job: Job) -> None:
    looks, made = presentation()["types"], []

    def make(section: Section) -> DraftRecord:
        fields = {"name": section.words("Name", section.name)} | looks.get(section.id, {"colour": _colour(section.id)})
        # These serve only the source's own screens, and rules from before moves had categories.
        for key in ("IconPosition", "IsSpecialType", "IsPseudoType"):
            section.get(key)
        chart = [(line, line.ids(), factor) for key, factor in _CHART.items() if (line := section.get(key))]
        made.append((record := job.draft.add("types", section.id, "types.yaml", section.source, fields), chart))
        return record

    job.convert("types", "types", "types.yaml", make)
    # The project lists what hurts each type; a pack lists what each type hurts.
    for defender, chart in made:
        for line, names, factor in chart:
            for attacker in job.known("types", names, line, defender):
                job.draft.records["types"][attacker].fields.setdefault("against", {})[defender.id] = factor
