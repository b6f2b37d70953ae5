"""Makes a record of each species, and orders them as the project's first regional dex does."""

from importlib.resources import files
from typing import Any, TypeVar

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section
from tallgrass.tools.importing.essentials.species.forms import import_forms
from tallgrass.tools.importing.essentials.species.lines import Reader
from tallgrass.tools.importing.notes import Broken, Loss, Source

T = TypeVar("T")
PER_FILE = 100
LEFT_OUT = "species/left_out.yaml"
_SHARED = ("values.yaml", "growth.yaml", "raising.story")
_PACKS = ("genders", "friendship", "rare_colours", "day_care", "move_manuals")
_GENDERS = {
    "alwaysmale": {"male": 1}, "alwaysfemale": {"female": 1}, "genderless": {"none": 1}, "female50percent": {},
    "femaleoneeighth": {"male": 7, "female": 1}, "female25percent": {"male": 3, "female": 1},
    "female75percent": {"male": 1, "female": 3}, "femaleseveneighths": {"male": 1, "female": 7},
}  # fmt: skip
_GROWTH = {name: name for name in ("medium", "erratic", "fluctuating", "parabolic", "fast", "slow")} | {
    "mediumfast": "medium",
    "mediumslow": "parabolic",
}
_DIFFERENCES = {
    "friendship follows the friendship pack": "its gains and losses do not shrink as it grows",
    "breeding follows the day_care pack": "eggs have other odds, and inherit no nature, form or ball",
    "a new creature knows the last four moves of its learnset": "one that is listed twice counts at its lower level",
}


def _choice(reader: Reader, key: str, options: dict[str, T], usual: str) -> T:
    """One that the project's scripts add is replaced by the usual one."""
    line = reader.section.get(key)
    if line and line.value.lower() not in options:
        cause = f"a {key} is not one of the stock ones"
        reader.job.draft.note(Loss.APPROXIMATED, line.source, cause, f"{line.value} is {usual}", reader.record)
    return options.get(line.value.lower() if line else usual, options[usual])


def _egg_values(reader: Reader) -> dict[str, Any]:
    if line := reader.section.get("Offspring"):
        cause = "eggs are always of the mother's first stage"
        reader.job.draft.note(Loss.DROPPED, line.source, cause, f"Offspring is {line.value}", reader.record)
    if line := reader.section.get("Incense"):
        cause = "eggs of this species need no incense"
        reader.job.draft.note(Loss.DROPPED, line.source, cause, line.value, reader.record)
    return {} if reader.section.get("EggGroups") else {"breeds": False}


def _species(job: Job, section: Section, number: int) -> DraftRecord:
    record = job.draft.add("creatures", section.id, LEFT_OUT, section.source, {})
    reader = Reader(job, section, record)
    section.need("BaseStats")
    genders, effort = _choice(reader, "GenderRatio", _GENDERS, "female50percent"), reader.effort()
    form_name = {"form_name": name} if (name := section.text("FormName")) else {}
    fields = {
        "name": section.words("Name", section.name),
        "description": section.words("Pokedex"),
        "types": reader.known("Types", "types") if section.get("Types") else _usual_types(job),
        "stats": reader.stats(),
        "abilities": reader.abilities({}),
        "odds": {"gender": genders} if genders else None,
        "growth": _choice(reader, "GrowthRate", _GROWTH, "medium"),
        "catch_rate": section.whole("CatchRate", 255),
        "base_exp": section.whole("BaseExp", 100),
        "yields": {"effort": effort} if effort else None,
        "wild_items": reader.wild_items(),
        "learnset": reader.learnset(),
        "teachable": reader.teachable(),
        "values": {"number": number} | reader.values() | form_name | _egg_values(reader),
    }
    if not fields["learnset"]:
        raise Broken((section.get("Moves") or section).source, "a species learns no move by level")
    # These come in a stage of their own, once there are maps for them to name.
    section.get("Evolutions")
    record.fields = {key: value for key, value in fields.items() if value or value == 0}
    return record


def _usual_types(job: Job) -> list[str]:
    return ["normal"] if "normal" in job.draft.records["types"] else []


def _dexes(job: Job) -> list[str]:
    """Gives species their number in each regional dex, and returns those of the first in order."""
    species, orders = job.draft.records["creatures"], []
    for section in job.sections("regional_dexes"):
        value = f"dex_{section.name}"
        with job.draft.attempt("values", value, "species/dexes.yaml"):
            if not section.name.isdecimal():
                raise Broken(section.source, "expected the number of a dex, as in [0]", section.name)
            listed = [(name, line) for line in section.lines for name in line.ids()]
            fields = {"of": "species", "description": f"Its number in regional dex {section.name}."}
            declared = job.draft.add("values", value, "species/dexes.yaml", section.source, fields)
            for number, (name, line) in enumerate(listed, 1):
                for known in job.known("creatures", [name], line._replace(key="a regional dex"), declared):
                    species[known].fields["values"].setdefault(value, number)
            orders.append([name for name, _ in listed if name in species])
    if len(orders) > 1:
        cause = "there is one index, which starts with the first regional dex"
        job.draft.note(Loss.APPROXIMATED, job.sections("regional_dexes")[1].source, cause)
    return orders[0] if orders else []


def import_species(job: Job) -> None:
    draft, species = job.draft, job.draft.records["creatures"]
    for pack in _PACKS:
        draft.require(pack)
    for name in _SHARED:
        draft.write_file(f"species/{name}", files(__package__).joinpath(name).read_bytes())
    for cause, detail in _DIFFERENCES.items():
        draft.note(Loss.APPROXIMATED, Source("PBS/pokemon.txt"), cause, detail)
    numbers = {id(section): number for number, section in enumerate(job.sections("pokemon"), 1)}
    job.convert("pokemon", "creatures", LEFT_OUT, lambda section: _species(job, section, numbers[id(section)]))
    for index, name in enumerate(dict.fromkeys([*_dexes(job), *species])):
        species[name] = species.pop(name)
        first = index - index % PER_FILE + 1
        species[name].file = f"species/{first:04}-{first + PER_FILE - 1:04}.yaml"
    import_forms(job)
