"""What items do: by the tables of behaviour, or else by their flags."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import DraftRecord, DraftScript
from tallgrass.tools.importing.essentials.behaviour import Behaviour, read_behaviours, share_exact
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section, as_id
from tallgrass.tools.importing.notes import Source

FILE, SCRIPTS = "rules/items.yaml", "items.story"
SHARED_SCRIPTS = Path(__file__).with_name("item_uses.story")
RECORDS: dict[str, dict[str, dict[str, Any]]] = {
    "values": {
        "more_experience": {"of": "item", "holds": "flag"},
        "repel_steps": {"name": "Repellent", "show": "number", "show_when": "repel_steps > 0"},
        "cycling": {"holds": "flag"},
    },
    "encounter_rules": {"repel": {"forbidden_when": "repel_steps > 0 and creature.level < party.lead.level"}},
    "hooks": {"repel_wears": {"on": "step", "when": "repel_steps > 0", "script": "repel_wears"}},
}
_PASSIVE_FLAGS = {"evolutionstone", "fossil", "apricorn"}
"""Evolutions and events name such items, which do nothing by themselves."""


def is_machine(section: Section) -> bool:
    return section.text("FieldUse").lower() in ("tm", "hm", "tr")


def _machine(job: Job, section: Section) -> Behaviour:
    if (move := as_id(section.text("Move"))) not in job.draft.records["moves"]:
        return Behaviour(missing=f"it teaches a move that is missing: {section.text('Move')}")
    line = section.get("Consumable")
    is_used_up = section.text("FieldUse").lower() == "tr" and (not line or line.truth())
    return Behaviour(
        {
            "script": "read_manual" if is_used_up else "teach_for_good",
            "use_on": "not creature knows item.teaches and creature can learn item.teaches",
            "values": {"teaches": move},
        }
    )


def _by_flags(job: Job, section: Section, stones: dict[str, str]) -> Behaviour | None:
    flags = set(section.ids("Flags"))
    if is_machine(section):
        return _machine(job, section)
    if flags & {"pokeball", "snagball"}:
        return Behaviour({"effect": "Catches a wild creature with a bonus of 1."}, "no table gives this ball's bonus")
    if flags & {"mail", "iconmail"}:
        return Behaviour(missing="nothing can be written on mail")
    if species := stones.get(section.id):
        return Behaviour({"effect": f"If the holder is {{creatures.{species}}}, its item cannot be taken."})
    return Behaviour() if flags & _PASSIVE_FLAGS else None


def _as_configured(job: Job, section: Section, behaviour: Behaviour) -> Behaviour:
    if job.version == 19:
        behaviour = behaviour.varied(behaviour.fields.get("in_v19", {}))
    line = section.get("Consumable")
    if line and not line.truth() and "effect" in behaviour.fields:
        return behaviour.varied({"differs": ", and ".join(filter(None, (behaviour.differs, "it is used up")))})
    return behaviour


class Uses:
    """Gives each item of one import its behaviour, and counts those that are exact."""

    def __init__(self, job: Job) -> None:
        self._job, self._tables, self._exact = job, read_behaviours(job), 0
        self._stones = {
            as_id(line.value): as_id(each.name.replace("-", ",").split(",")[0].strip())
            for each in job.sections("pokemon_forms")
            for line in each.lines
            if line.key.lower() == "megastone"
        }

    def give(self, section: Section, record: DraftRecord) -> None:
        """Raises `Broken`."""
        job, has_entry = self._job, self._tables.entry("items", section.id) is not None
        by_flags = None if has_entry else _by_flags(job, section, self._stones)
        behaviour = _as_configured(job, section, by_flags or self._tables.find("items", section.id))
        fields = {key: deepcopy(each) for key, each in behaviour.fields.items() if key != "in_v19"}
        if body := fields.pop("does", None):
            script = DraftScript(f"use_{record.id}", SCRIPTS, record.source, str(body).splitlines())
            fields["script"] = job.draft.add_script(script).name
        if isinstance(fields.get("values"), dict):
            fields["values"] |= record.fields.get("values", {})
        record.fields |= fields
        behaviour.note(job.draft, record)
        self._exact += behaviour.is_exact

    def finish(self) -> None:
        """Adds what the items' scripts and values rely on."""
        draft, source = self._job.draft, Source("the built-in rules")
        draft.require("move_manuals")
        draft.write_file(f"rules/{SCRIPTS}", SHARED_SCRIPTS.read_bytes())
        for kind, table in RECORDS.items():
            for name, fields in table.items():
                draft.add(kind, name, FILE, source, dict(fields))
        states = draft.patch("prefabs", "player", FILE, source).fields.setdefault("states", {})
        states["cycling"] = {"when": "cycling", "speed": 2}
        if rules := draft.records["rules"].get(ONLY):
            earned = rules.fields["experience"]
            earned["reward"] = f"({earned['reward']}) * (3 if user.more_experience else 2) // 2"
        draft.figures["Items that behave exactly"] = share_exact(self._exact, len(draft.records["items"]))
