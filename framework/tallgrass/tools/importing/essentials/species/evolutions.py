"""Adds their evolutions to species."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import DraftRecord, DraftScript
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import map_id
from tallgrass.tools.importing.essentials.pbs import Line, Section, as_id
from tallgrass.tools.importing.essentials.species.forms import form_key, sections_by_form
from tallgrass.tools.importing.essentials.species.lines import groups, levelled_moves
from tallgrass.tools.importing.notes import Broken, Loss

TRADE_LEVEL = 37
READY = "creature.ready_to_evolve"
_FOND, _MALE, _FEMALE = "creature.friendship >= 220", "creature.gender is male", "creature.gender is female"
_HOLDS, _KNOWS, _KNOWS_TYPE = (
    "creature holds {}",
    "creature knows {}",
    "(any move in creature.moves where move.type is {})",
)
_TRADE = f"it evolves at level {TRADE_LEVEL}, and not by trading"


class Method(NamedTuple):
    takes: str
    """What its parameter is: `level`, `item` for one that is used on it, a kind of record, or nothing."""
    when: tuple[str, ...] = ()
    """Conditions, in which `{}` is the parameter."""
    differs: str = ""


def _methods(takes: str, conditions: dict[str, str], *shared: str, differs: str = "") -> dict[str, Method]:
    return {
        name.lower(): Method(takes, tuple(filter(None, (*shared, when))), differs) for name, when in conditions.items()
    }


def _family(stem: str) -> dict[str, str]:
    return {stem: "", f"{stem}Male": _MALE, f"{stem}Female": _FEMALE, f"{stem}Day": "day", f"{stem}Night": "night"}


METHODS = {
    **_methods("level", _family("Level") | {
        "LevelMorning": "hour >= 5 and hour < 10",
        "LevelAfternoon": "hour >= 14 and hour < 17",
        "LevelEvening": "hour >= 17 and hour < 20",
        "LevelDarkInParty": "has type dark",
        "AttackGreater": "creature.attack > creature.defense",
        "AtkDefEqual": "creature.attack == creature.defense",
        "DefenseGreater": "creature.attack < creature.defense",
        # Like the source's hidden number, the sum of the individual values is fixed, and even for half of all.
        "Silcoon": "mod(creature.individual, 2) == 0",
        "Cascoon": "mod(creature.individual, 2) == 1",
        "Ninjask": "",
    }),
    **_methods("level", dict.fromkeys((
        "LevelNoWeather", "LevelSun", "LevelRain", "LevelSnow", "LevelSandstorm", "LevelCycling", "LevelSurfing",
        "LevelDiving",
    ), ""), differs="it evolves at its level in any weather, and however the player travels"),
    **_methods("", _family("Happiness"), _FOND),
    **_methods("", {"MaxHappiness": "creature.friendship == 255"}),
    **_methods("moves", {"HasMove": "", "HappinessMove": _FOND}, _KNOWS),
    **_methods("types", {"HasMoveType": "", "HappinessMoveType": _FOND}, _KNOWS_TYPE),
    **_methods("creatures", {"HasInParty": "has creature {}"}),
    **_methods("item", _family("Item") | {"ItemHappiness": _FOND}),
    **_methods("items", {
        "HoldItem": "", "HoldItemMale": _MALE, "HoldItemFemale": _FEMALE, "DayHoldItem": "day",
        "NightHoldItem": "night", "HoldItemHappiness": _FOND, "HappinessHoldItem": _FOND,
    }, _HOLDS),
    **_methods("trade", _family("Trade"), differs=_TRADE),
    **_methods("items", {"TradeItem": _HOLDS}, differs="it evolves on gaining a level, and not by trading"),
    **_methods("creatures", {"TradeSpecies": "has creature {}"}, differs="it evolves beside its partner, untraded"),
}  # fmt: skip
_PLACES: dict[str, Callable[[Section, str], bool]] = {
    "locationflag": lambda section, flag: as_id(flag) in section.ids("Flags"),
    "region": lambda section, region: section.ids("MapPosition")[:1] == [region],
    "leveldarkness": lambda section, _: bool((line := section.get("DarkMap")) and line.truth()),
}


def _maps(job: Job, method: str, parameter: str) -> list[str]:
    """The imported maps on which an evolution of that method happens."""
    if method == "location":
        numbers = [parameter]
    elif holds := _PLACES.get(method):
        numbers = [each.name for each in job.sections("map_metadata") if holds(each, parameter)]
    else:
        return []
    there = [int(each) for each in numbers if each.isdecimal() and len(each) < 6 and int(each) in job.data.maps]
    return [name for each in there if (name := map_id(job, each)) in job.draft.records["maps"]]


def _evolution(job: Job, record: DraftRecord, line: Line, into: str, name: str, parameter: str) -> dict[str, Any]:
    """Empty if it names something that is missing. `when` is a list of conditions. Raises `Broken`."""
    fields: dict[str, Any] = {"into": into}
    if not (method := METHODS.get(name.lower())):
        if name.lower() == "leveldarkness":
            fields["level"] = line.whole(parameter)
        if maps := _maps(job, name.lower(), parameter):
            return fields | {"when": [f"({' or '.join(f'map is {each}' for each in maps)})"]}
        detail = f"{into} by {name} {parameter}".strip()
        job.draft.note(Loss.DROPPED, line.source, f"an evolution waits for a script to set {READY}", detail, record)
        return fields | {"when": [READY]}
    if method.takes in ("level", "trade"):
        fields["level"] = line.whole(parameter) if method.takes == "level" else TRADE_LEVEL
    elif method.takes:
        kind = "items" if method.takes == "item" else method.takes
        if not list(job.known(kind, [as_id(parameter)], line, record)):
            return {}
    if method.takes == "item":
        fields["item"] = as_id(parameter)
    if method.takes == "items":
        job.draft.records["creatures"][into].fields["values"]["spends_on_evolving"] = as_id(parameter)
    if method.differs:
        job.draft.note(Loss.APPROXIMATED, line.source, method.differs, f"{into} by {name}", record)
    return fields | {"when": [each.format(as_id(parameter)) for each in method.when]}


def _leave_behind(job: Job, record: DraftRecord, line: Line, left: str, evolutions: list[dict[str, Any]]) -> None:
    """Has a second species join the party when the first evolves, for a plain ball."""
    draft = job.draft
    if not list(job.known("items", ["pokeball"], line, record)):
        return
    for each in evolutions:
        draft.records["creatures"][each["into"]].fields["values"]["leaves_behind"] = left
    draft.note(Loss.APPROXIMATED, line.source, "what an evolution leaves behind has its own moves", left, record)
    if "leave_behind" not in draft.scripts:
        body = [
            "let evolved = creature",
            "take item pokeball",
            "make creature evolved.leaves_behind level evolved.level",
            "inherit individual from evolved",
            "inherit nature from evolved",
            "inherit colouring from evolved",
            "give creature",
        ]
        draft.add_script(DraftScript("leave_behind", "species/leaving.story", line.source, body))
        when = "creature.leaves_behind and has item pokeball and not party.full"
        hook = {"on": "evolve", "when": when, "script": "leave_behind"}
        draft.add("hooks", "leave_behind", "species/leaving.yaml", line.source, hook)


def _of_line(job: Job, record: DraftRecord, line: Line) -> list[dict[str, Any]]:
    """A mistake costs the line's evolutions."""
    made, left = [], []
    try:
        for name, method, parameter in groups(line, 3, "a species, a method and its parameter for each evolution"):
            for into in job.known("creatures", [as_id(name)] * (method.lower() != "none"), line, record):
                if method.lower() == "shedinja":
                    left.append(into)
                elif evolution := _evolution(job, record, line, into, method, parameter):
                    made.append(evolution)
    except Broken as error:
        job.draft.note(error.note.loss, error.note.source, error.note.cause, error.note.detail, record)
        return []
    for each in left:
        _leave_behind(job, record, line, each, made)
    return made


def _moves_on_evolving(job: Job) -> dict[tuple[str, int], list[str]]:
    """By species and the number of its form."""
    known = job.draft.records["moves"]
    return {
        key: [move for level, move in levelled_moves(section) if not level and move in known]
        for key, section in sections_by_form(job).items()
        if section.get("Moves")
    }


def import_evolutions(job: Job) -> None:
    species, new_moves = job.draft.records["creatures"], _moves_on_evolving(job)
    game = job.draft.records["game"].get(ONLY)
    if game and "start" in game.fields:
        game.fields.setdefault("clock", {"dawn": 5, "dusk": 20})
    lines: dict[str, dict[int, Line | None]] = {name: {} for name in species}
    for (name, number), section in sections_by_form(job).items():
        lines[name][number] = section.get("Evolutions")
    for name, record in species.items():
        own = {number: _of_line(job, record, line) for number, line in lines[name].items() if line}
        for number in lines[name]:
            # A form that evolves as its species does needs its own entry only to learn other moves.
            if number not in own and any((each["into"], number) in new_moves for each in own.get(0, ())):
                learnt = [[new_moves.get((each["into"], form)) for each in own[0]] for form in (0, number)]
                own |= {number: own[0]} if learnt[0] != learnt[1] else {}
        evolutions: dict[str, dict[str, Any]] = {}
        for number in sorted(own):
            others = [f"creature.form is not {form_key(each)}" for each in own if each]
            in_form = [f"creature.form is {form_key(number)}"] if number else others
            for each in own[number]:
                moves = new_moves.get((each["into"], number), new_moves.get((each["into"], 0)))
                fields = each | {"when": " and ".join([*in_form, *each["when"]]), "moves": moves}
                alike = sum(other["into"] == each["into"] for other in evolutions.values())
                key = f"{each['into']}_{alike + 1}" if alike else each["into"]
                evolutions[key] = {field: value for field, value in fields.items() if value}
        if evolutions:
            # They read best beside the learnset, not after the long lists.
            later = {key: record.fields.pop(key) for key in ("teachable", "values", "forms") if key in record.fields}
            record.fields |= {"evolutions": evolutions} | later
