"""Makes a record of each species."""

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section
from tallgrass.tools.importing.notes import Broken

STATS = ("hp", "attack", "defense", "speed", "sp_attack", "sp_defense")


def import_species(job: Job) -> None:
    def make(section: Section) -> DraftRecord:
        stats = section.need("BaseStats")
        if len(stats.parts()) != len(STATS):
            raise Broken(stats.source, "expected six base stats", stats.value)
        record = job.draft.add("creatures", section.id, "species.yaml", section.source, {})
        fields = record.fields
        fields["name"] = section.text("Name", section.name)
        fields["types"] = section.ids("Types")
        fields["stats"] = dict(zip(STATS, map(stats.whole, stats.parts()), strict=True))
        if line := section.get("Abilities"):
            fields["abilities"] = dict.fromkeys(job.known("abilities", line.ids(), line, record), 1)
        fields["learnset"] = {}
        if line := section.get("Moves"):
            for level, move in zip(line.parts()[::2], line.ids()[1::2], strict=False):
                for known in job.known("moves", [move], line, record):
                    fields["learnset"].setdefault(max(1, line.whole(level)), []).append(known)
        return record

    job.convert("pokemon", "creatures", "species.yaml", make)
