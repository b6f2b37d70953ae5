"""Makes abilities from the table's entry for their id, and hooks for two things that they do out of battle."""

from copy import deepcopy

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import DraftRecord, DraftScript
from tallgrass.tools.importing.essentials.behaviour import read_behaviours, share_exact
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section
from tallgrass.tools.importing.essentials.references import NO_EFFECT
from tallgrass.tools.importing.essentials.rules import generation
from tallgrass.tools.importing.notes import Loss

FILE, SCRIPTS = "abilities.yaml", "abilities.story"
_WARMS_EGGS = "fasteregghatching"
_WARMS_EGGS_IN_19 = ("flamebody", "magmaarmor")
"""That version has no flags."""
_SHARES_NATURE = "synchronize"
_DIFFERENCES = (
    "no ability changes the damage that a confused creature does to itself",
    "Safeguard also keeps off the statuses that abilities give on contact",
    "an ability answers the last hit after the move's added effects, not before them",
)


def _add_hook(job: Job, name: str, event: str, when: str, lines: list[str], ability: DraftRecord) -> None:
    job.draft.add("hooks", name, FILE, ability.source, {"on": event, "when": when, "script": name})
    job.draft.add_script(DraftScript(name, SCRIPTS, ability.source, lines))


def _warm_eggs(job: Job, abilities: list[DraftRecord]) -> None:
    job.draft.require("day_care")
    has_one = " or ".join(f"creature.ability is {each.id}" for each in abilities)
    lines = [
        f"if has creature where creature.dormant is not egg and ({has_one}):",
        "    for creature in party where creature.dormant is egg:",
        "        add creature.egg_steps",
    ]
    _add_hook(job, "warm_eggs", "step", "has creature where creature.dormant is egg", lines, abilities[0])


def _share_nature(job: Job, ability: DraftRecord) -> None:
    lines = ["let leader = party.lead", "inherit nature from leader"]
    if generation(job) < 8:
        lines = ["if chance 50%:", *(f"    {each}" for each in lines)]
    when = f"creature.purpose is wild and party.lead.ability is {ability.id}"
    _add_hook(job, "share_nature", "creature_made", when, lines, ability)


def import_abilities(job: Job) -> None:
    draft, behaviours = job.draft, read_behaviours(job)
    in_battle: set[str] = set()
    everywhere: set[str] = set()
    warming: list[DraftRecord] = []

    def make(section: Section) -> DraftRecord:
        behaviour = behaviours.find("abilities", section.id)
        fields = {"name": section.words("Name", "Unnamed")} | deepcopy(behaviour.fields)
        outside = fields.pop("outside", "")
        fields["effect"] = fields.get("effect") or NO_EFFECT
        record = draft.add("abilities", section.id, FILE, section.source, fields)
        behaviour.note(draft, record)
        if outside:
            cause = "what an ability does out of battle is left out"
            draft.note(Loss.DROPPED, section.source, cause, str(outside), record)
        flags = section.ids("Flags")
        if _WARMS_EGGS in flags or (job.version == 19 and record.id in _WARMS_EGGS_IN_19):
            warming.append(record)
        for flag in (each for each in flags if each != _WARMS_EGGS):
            draft.note(Loss.DROPPED, section.need("Flags").source, "nothing corresponds to this flag", flag, record)
        section.get("Description")
        in_battle.update([record.id] * behaviour.is_exact)
        everywhere.update([record.id] * (behaviour.is_exact and not outside))
        return record

    job.convert("abilities", "abilities", FILE, make)
    if not (sections := job.sections("abilities")):
        return
    if warming:
        _warm_eggs(job, warming)
    if sharing := draft.records["abilities"].get(_SHARES_NATURE):
        _share_nature(job, sharing)
    if described := next(filter(None, (each.get("Description") for each in sections)), None):
        draft.note(Loss.DROPPED, described.source, "every ability is described from its effect, not its Description")
    rules = draft.records["rules"][ONLY]
    for difference in _DIFFERENCES:
        draft.note(Loss.APPROXIMATED, rules.source, "a rule of battle differs", difference, rules)
    draft.figures["Abilities that behave exactly in battle"] = share_exact(len(in_battle), len(sections))
    draft.figures["Abilities that behave exactly out of battle too"] = share_exact(len(everywhere), len(sections))
