"""Trainers, with what their types say about them."""

import re
from typing import Any

from tallgrass.model.specs import MAX_NICKNAME
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Line, Section, as_id, without_placeholders
from tallgrass.tools.importing.essentials.species.forms import form_key, sections_by_form
from tallgrass.tools.importing.essentials.species.lines import STATS, Reader, by_stat, levelled_moves
from tallgrass.tools.importing.notes import Broken, Loss

FILE = "trainers.yaml"
PARTY_SIZE, MAX_LEVEL = 6, 100
MOVE_SLOTS, MOST_INDIVIDUAL, MOST_EFFORT, USUAL_FRIENDSHIP = 4, 31, 510, 70
NATURES = (
    "hardy", "lonely", "brave", "adamant", "naughty", "bold", "docile", "relaxed", "impish", "lax", "timid", "hasty",
    "serious", "jolly", "naive", "modest", "mild", "quiet", "bashful", "rash", "calm", "gentle", "sassy", "careful",
    "quirky",
)  # fmt: skip
_AI = {100: "boss", 48: "hard", 32: "medium", 1: "easy", 0: "random"}
"""By the least skill level."""
_GENDERS = dict.fromkeys(("male", "m", "0"), "male") | dict.fromkeys(("female", "f", "1"), "female")
_OWN_KEYS = ("items", "losetext")


def trainer_id(kind: str, name: str, version: int = 0) -> str:
    return as_id("_".join([kind, *re.findall(r"\w+", name), *[str(version)] * bool(version)]))


def trainer_types(job: Job) -> dict[str, Section]:
    return {each.id: each for each in job.sections("trainer_types")}


def _numbers(line: Line | None, usual: int) -> int | dict[str, int]:
    """A number for each stat, or one for all. Those that a line leaves out are as its first."""
    if not line:
        return usual
    if len(parts := line.parts()) > len(STATS):
        raise Broken(line.source, "expected six numbers at most", f"{line.key} has '{line.value}'")
    numbers = [line.whole(each or parts[0]) for each in (*parts, *[""] * (len(STATS) - len(parts)))]
    return numbers[0] if len(set(numbers)) == 1 else by_stat(numbers)


class _Teams:
    """Makes trainers' creatures, and writes out what the source would settle when a battle starts."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._sections = sections_by_form(job)
        self._kinds = list(trainer_types(job))

    def _saying(self, key: str, species: str, form: int) -> Section:
        """The form's section if that has the key, or else the species'."""
        own = self._sections.get((species, form))
        return own if own and own.get(key) else self._sections[species, 0]

    def _moves(self, reader: Reader, species: str, form: int, level: int) -> list[str]:
        if not (moves := reader.known("Moves", "moves")):
            learnt = [move for at, move in levelled_moves(self._saying("Moves", species, form)) if at <= level]
            moves = [move for move in dict.fromkeys(learnt[::-1]) if move in self._job.draft.records["moves"]][::-1]
        return moves[-MOVE_SLOTS:]

    def _ability(self, reader: Reader, species: str, form: int) -> str | None:
        index, line = reader.section.whole("AbilityIndex", 0), reader.section.get("Ability")
        if line and line.value.isdecimal():
            index = line.whole()
        elif named := reader.known("Ability", "abilities"):
            return named[0]
        usual, hidden = (self._saying(key, species, form).ids(key) for key in ("Abilities", "HiddenAbilities"))
        found = (hidden[index - 2 :] if index >= 2 else usual[max(index, 0) :]) or usual
        return found[0] if found and found[0] in self._job.draft.records["abilities"] else None

    def _attributes(self, section: Section, species: DraftRecord, level: int, kind: Section) -> dict[str, Any]:
        given = section.get("Gender")
        if given and given.value.lower() not in _GENDERS:
            raise Broken(given.source, "expected male or female", given.value)
        gender = _GENDERS.get((given or kind.get("Gender") or section.lines[0]).value.lower(), "female")
        odds = species.fields.get("odds", {}).get("gender", {})
        # Where no nature is given, the source takes it from the places of the species and the type in their files.
        nature = NATURES[(species.fields["values"]["number"] - 1 + self._kinds.index(kind.id)) % len(NATURES)]
        shiny = [line.truth() for key in ("Shiny", "SuperShiny") if (line := section.get(key))]
        return {
            "gender": next(iter(odds)) if len(odds) == 1 else gender,
            "nature": section.text("Nature", nature).lower(),
            "colouring": "rare" if any(shiny) else "usual",
            "individual": _numbers(section.get("IV"), min(level // 2, MOST_INDIVIDUAL)),
            "effort": _numbers(section.get("EV"), min(level * 3 // 2, MOST_EFFORT // len(STATS))),
        }

    def member(self, section: Section, kind: Section, trainer: DraftRecord) -> dict[str, Any]:
        """`section` has the lines of one creature. Raises `Broken`."""
        job, line, reader = self._job, section.need("Pokemon"), Reader(self._job, section, trainer)
        if len(parts := line.parts()) != 2:
            raise Broken(line.source, "expected a species and a level", line.value)
        name, level, form = as_id(parts[0]), line.whole(parts[1]), section.whole("Form", 0)
        if level < 1:
            raise Broken(line.source, "expected a level of 1 or more", line.value)
        if level > MAX_LEVEL:
            job.draft.note(Loss.APPROXIMATED, line.source, f"the highest level is {MAX_LEVEL}", line.value, trainer)
            level = MAX_LEVEL
        if name not in job.draft.records["creatures"] and (suffixed := re.fullmatch(r"(\w+)_([0-9]{1,5})", name)):
            name, form = suffixed[1], form or int(suffixed[2])
        if not (species := job.draft.records["creatures"].get(name)):
            raise Broken(line.source, "a trainer's species is missing", parts[0])
        if form and (name, form) not in self._sections:
            job.draft.note(Loss.DROPPED, line.source, "Form names something that is missing", str(form), trainer)
            form = 0
        if len(nickname := section.text("Name")) > MAX_NICKNAME:
            job.draft.note(Loss.APPROXIMATED, line.source, "a nickname is cut short", nickname, trainer)
        friendship = section.whole("Happiness", species.fields["values"].get("base_friendship", USUAL_FRIENDSHIP))
        fields = {
            "creature": name,
            "level": level,
            "form": form and form_key(form),
            "nickname": nickname[:MAX_NICKNAME],
            "ability": self._ability(reader, name, form),
            "item": next(iter(reader.known("Item", "items")), None),
            "moves": self._moves(reader, name, form, level),
            "attributes": self._attributes(section, species, level, kind),
            "values": friendship != USUAL_FRIENDSHIP and {"friendship": friendship},
        }
        job.note_unasked(section, trainer)
        return {key: value for key, value in fields.items() if value}


def _members(section: Section) -> list[Section]:
    """Raises `Broken`."""
    members: list[Section] = []
    for line in section.lines:
        if not line.key:
            raise Broken(line.source, "expected a line like Key = value, under a [SECTION]", line.value)
        if line.key.lower() == "pokemon":
            members.append(Section(section.name, line.source))
        if members and line.key.lower() not in _OWN_KEYS:
            members[-1].lines.append(line)
            section.get(line.key)
    if not members:
        raise Broken(section.source, "a trainer has no creature")
    return members


def heading(section: Section) -> tuple[str, str, int]:
    """The type, the name and the version of a trainer. Raises `Broken`."""
    line = Line("the heading", section.name, section.source)
    if len(parts := line.parts()) not in (2, 3):
        raise Broken(section.source, "expected a trainer's type and name, as in [TYPE,Name]", section.name)
    return as_id(parts[0]), parts[1], line.whole(parts[2]) if parts[2:] and parts[2] else 0


def _trainer(job: Job, section: Section, kind: Section, teams: _Teams, record: DraftRecord) -> None:
    listed = _members(section)
    members = [teams.member(each, kind, record) for each in listed[:PARTY_SIZE]]
    for each in listed[PARTY_SIZE:]:
        job.draft.note(Loss.DROPPED, each.source, f"a team has {PARTY_SIZE} creatures at most", on=record)
    money = kind.whole("BaseMoney", 30)
    skill, bag = kind.whole("SkillLevel", money), section.get("Items")
    items = list(job.known("items", bag.ids(), bag, record)) if bag else []
    team: dict[str, Any] = {}
    for member in members:
        alike = sum(each["creature"] == member["creature"] for each in team.values())
        team[f"{member['creature']}_{alike + 1}" if alike else member["creature"]] = member
    beaten = [page for each in re.split(r"\\[mn]", section.words("LoseText")) if (page := each.strip())]
    fields = {
        "name": without_placeholders(f"{kind.text('Name', kind.name)} {heading(section)[1]}"),
        # Only the strongest AI reaches for its bag.
        "ai": "boss" if items else next((name for least, name in _AI.items() if skill >= least), "random"),
        "prize": money * max(each["level"] for each in members),
        "items": {item: items.count(item) for item in items},
        "beaten": [re.sub(r"(?i)\\pn", "{player}", each) for each in beaten],
        "team": team,
    }
    if bag and items and skill < max(_AI):
        job.draft.note(
            Loss.APPROXIMATED, bag.source, "a trainer with items has the boss AI, which uses them", on=record
        )
    record.fields = {key: value for key, value in fields.items() if value}
    job.note_unasked(section, record)


def import_trainers(job: Job) -> None:
    draft, kinds, teams = job.draft, trainer_types(job), _Teams(job)
    used = set()
    for section in job.sections("trainers"):
        name = section.id
        with draft.attempt("trainers", name, FILE):
            kind, own_name, version = heading(section)
            with draft.attempt("trainers", name := trainer_id(kind, own_name, version), FILE):
                if kind not in kinds:
                    raise Broken(section.source, "a trainer's type is missing", kind)
                _trainer(job, section, kinds[kind], teams, draft.add("trainers", name, FILE, section.source, {}))
                used.add(kind)
    for section in (each for name, each in kinds.items() if name not in used):
        draft.note(
            Loss.DROPPED, section.source, "a trainer type lives on only in its trainers, and has none", section.name
        )
    if used:
        cause = "skill levels choose among Tallgrass's own AIs"
        draft.note(Loss.APPROXIMATED, next(iter(kinds.values())).source, cause)
