"""The ids of maps."""

import re
import unicodedata

from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.rpg_maker.files import map_file
from tallgrass.tools.importing.notes import Source


def slug(name: str, default: str) -> str:
    """A name as the first part of an id."""
    plain = unicodedata.normalize("NFKD", name.replace("\\PN", "player")).encode("ascii", "ignore").decode()
    words = "_".join(re.findall("[a-z0-9]+", plain.lower().replace("'", "")))[:32].strip("_")
    return words if words[:1].isalpha() else f"{default}_{words}".strip("_")


def map_id(job: Job, number: int) -> str:
    """Such as `old_mill_007`: makers know their maps by number, and names repeat. The map may not exist."""
    info = job.data.infos.get(number)
    return f"{slug(info.name if info else '', 'map')}_{abs(number):03}"


def map_source(number: int, within: str = "") -> Source:
    return Source(map_file(number), within=within)
