"""Turns the game of matches into an adventure: its start, its clock, and how wild creatures are met."""

from typing import Any

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import encounters, terrains
from tallgrass.tools.importing.essentials.maps.autotiles import TILE
from tallgrass.tools.importing.essentials.maps.metadata import by_number
from tallgrass.tools.importing.notes import Broken, Loss, Source

START = "start"
_USUAL_MONEY = 3000
_PLAIN_LOOK = "pixel_kit:hero"
_DIFFERENCES = (
    "a day takes 24 minutes of play, and does not follow the real clock",
    "the player keeps the walking look on water, and needs the same machine to go down a waterfall as up it",
    "people who walk by themselves keep off tiles that are blocked on one side",
    "what lies beyond a map's edge has the theme's ink colour",
)
_RATE = "(map.water_rate if afloat else map.land_rate if in_wild else map.cave_rate)"
# The chance is a twentieth for the first few steps after a battle, and then grows slowly.
_STEP_CHANCE = f"{_RATE} * (199 + steps) / 20000 / (20 if steps < 9 - {_RATE} / 10 else 1)"


def add_value(job: Job, name: str, fields: dict[str, Any]) -> None:
    if name not in job.draft.records["values"]:
        job.draft.add("values", name, terrains.FILE, Source("PBS/encounters.txt"), fields)


def _start(job: Job, game: DraftRecord, first: DraftRecord) -> dict[str, Any]:
    sections = by_number(job, "metadata")
    lines = (section.get("WalkCharset") for number, section in sorted(sections.items()) if number)
    found = (media.look(job, each.text(), each.source, on=game) for each in lines if each)
    look, *others = dict.fromkeys(filter(None, found)) or [_PLAIN_LOOK]
    start = {"map": first.id, "spot": START, "look": look, "name": "Player", "money": _USUAL_MONEY}
    try:
        if 0 in sections:
            start["money"] = max(0, sections[0].whole("StartMoney", _USUAL_MONEY))
    except Broken as error:
        job.draft.notes.append(error.note)
    for section in sections.values():
        section.get("Home")  # The stage for events uses it.
        job.note_unasked(section, game)
    return start | ({"looks": others} if others else {})


def _add_rods(job: Job) -> None:
    for name, (power, chance) in encounters.RODS.items():
        if record := job.draft.records["items"].get(name):
            record.fields["script"] = "fishing:cast"
            record.fields.setdefault("values", {}).update(rod_power=power, bite_chance=chance)


def make_adventure(job: Job, first: DraftRecord) -> None:
    draft, game = job.draft, job.draft.records["game"][ONLY]
    game.fields |= {"resolution": [512, 384], "tile_size": TILE, "clock": {"dawn": 5, "dusk": 20}}
    game.fields["start"] = _start(job, game, first)
    for cause in _DIFFERENCES:
        draft.note(Loss.APPROXIMATED, game.source, cause, on=game)
    add_value(job, "wildlife", {"of": "terrain", "options": ["cave", "land", "water", "barren"]})
    for habitat in encounters.RATES:
        add_value(job, f"{habitat}_rate", {"of": "map"})
    if rules := draft.records["rules"].get(ONLY):
        rules.fields.pop("roaming", None)
        rules.fields["step_encounters"] = _STEP_CHANCE
    if "fishing" in draft.manifest.get("requires", ()):
        _add_rods(job)
