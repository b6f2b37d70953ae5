"""Makes moves from their numbers, targets and flags, and from the table's entry for their function code."""

import re
from copy import deepcopy
from typing import Any

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.behaviour import (
    MOVE_VARIANTS,
    Behaviour,
    Behaviours,
    read_behaviours,
    share_exact,
)
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Section, as_id
from tallgrass.tools.importing.essentials.references import sentences
from tallgrass.tools.importing.notes import Broken, Loss

FILE = "moves.yaml"
_CATEGORIES = ("physical", "special", "status")
_AIMS = {
    "nearother": "", "other": "", "nearfoe": "", "foe": "",
    "allnearfoes": "Targets each foe.", "allfoes": "Targets each foe.",
    "allnearothers": "Targets every other creature.",
    "randomnearfoe": "Targets a random foe.", "nearally": "Targets an ally.",
}  # fmt: skip
_UNAIMED = (
    "none", "user", "userside", "foeside", "bothsides", "userandallies", "allallies", "allbattlers", "userornearally",
)  # fmt: skip
"""The effect's own sentences say whom these concern."""
_OWN_SIDE = ("userside", "userandallies")
_TAGS = {
    "punching": "punch", "biting": "bite", "thawsuser": "thawing", "tramplesminimize": "trampling",
    "cannotmetronome": "uncallable", "canmagiccoat": "reflectable", "cansnatch": "snatchable",
}  # fmt: skip
"""Any other flag is a tag of its own name."""
_STATUS_TAGS = ("reflectable", "snatchable")
_NOT_TAGS = ("canprotect", "canmirrormove", "cankingsrock", "highcriticalhitrate")
_VARIABLE_POWER = 1


def _within(section: Section, key: str, default: int, least: int, most: int) -> int:
    if not least <= (number := section.whole(key, default)) <= most:
        raise Broken(section.need(key).source, f"{key} is not from {least} to {most}", str(number))
    return number


def _choice(section: Section, key: str, default: str, choices: tuple[str, ...]) -> str:
    if (word := section.text(key, default).lower()) not in choices:
        raise Broken(section.need(key).source, f"there is no such {key}", section.text(key))
    return word


def _with_chance(text: str, chance: int | None) -> list[str]:
    """`chance` is None for a move that deals no damage, whose effect is certain."""
    words = f"{chance}% chance to " if chance is not None and chance < 100 else ""
    kept = (each for each in sentences(text) if chance != 0 or "{chance}" not in each)
    return [each[0].upper() + each[1:] for each in (re.sub(r"\{chance\} *", words, each) for each in kept) if each]


def _implied(own: str, target: str, flags: list[str], attack_type: str) -> list[str]:
    """The sentences for a move's target and flags, unless its own text already has their like."""
    is_aimed = target in _AIMS
    wanted = [
        (_AIMS.get(target), "targets ", _AIMS.get(target, "")),
        ("highcriticalhitrate" in flags, "high critical", "High critical hit ratio."),
        (is_aimed and "canprotect" not in flags, "through protection", "Passes through protection without lifting it."),
        (is_aimed and "sound" in flags, "bypasses decoys", "Bypasses decoys."),
        (is_aimed and "powder" in flags, "{types.grass} types are immune", "{types.grass} types are immune."),
        (
            is_aimed and "trampling" in flags,
            "shrunken",
            "If the target is shrunken, never misses and damage is doubled.",
        ),
        (attack_type == "ground", "{types.flying}", "If the target is grounded, can hit {types.flying} types."),
    ]
    return [sentence for applies, sign, sentence in wanted if applies and sign not in own.lower()]


def _behaviour(behaviours: Behaviours, section: Section, code: str, category: str, target: str) -> Behaviour:
    behaviour = behaviours.find("moves", code)
    for variant, applies in zip(MOVE_VARIANTS, (category == "status", target in _OWN_SIDE), strict=True):
        behaviour = behaviour.varied(behaviour.fields.get(variant, {}) if applies else {})
    if (own := behaviours.entry("moves_by_id", section.id)) is not None:
        # An effect of its own stands in for whatever its code lacks.
        behaviour = behaviour.varied(({"missing": "", "differs": ""} if "effect" in own else {}) | own)
    return behaviour


def _move(job: Job, behaviours: Behaviours, section: Section) -> DraftRecord:
    power, chance = _within(section, "Power", 0, 0, 9999), _within(section, "EffectChance", 0, 0, 999)
    # The source makes a status move of an attack that has no power.
    category = _choice(section, "Category", "status", _CATEGORIES) if section.get("Category") and power else "status"
    code, flags = behaviours.code(section.text("FunctionCode", "None"), section.id), section.ids("Flags")
    target = _choice(section, "Target", "none", (*_AIMS, *_UNAIMED))
    behaviour = _behaviour(behaviours, section, code, category, target)
    own = {key: deepcopy(each) for key, each in behaviour.fields.items() if key not in MOVE_VARIANTS}
    target, text = own.pop("target", target).lower(), own.pop("effect", "").replace("{power}", str(power))
    tags = [_TAGS.get(each, as_id(each)) for each in flags if each not in _NOT_TAGS]
    tags += ["unmirrored"] * ("canmirrormove" not in flags)
    tags = list(dict.fromkeys([*tags, *behaviours.tags(code), *own.pop("tags", ())]))
    tags = [each for each in tags if category == "status" or each not in _STATUS_TAGS]
    type = as_id(section.text("Type"))
    effect = _with_chance(text, None if category == "status" else chance)
    if effect or category != "status":
        effect += _implied(text, target, [*flags, *tags], type if category != "status" else "")
    fields: dict[str, Any] = {
        "name": section.words("Name", "Unnamed"),
        "type": type,
        "category": category,
        "power": power if category != "status" and (power != _VARIABLE_POWER or not text) else None,
        "accuracy": min(_within(section, "Accuracy", 100, 0, 999), 100),
        "pp": _within(section, "TotalPP", 5, 0, 999),
        "priority": _within(section, "Priority", 0, -99, 99),
        "tags": tags,
        "effect": " ".join(effect) or ("Does nothing." if category == "status" else ""),
    }
    if type and type not in job.draft.records["types"]:
        raise Broken(section.need("Type").source, "there is no such Type", section.text("Type"))
    fields = {key: each for key, each in (fields | own).items() if each}
    record = job.draft.add("moves", section.id, FILE, section.source, fields)
    for tag in (each for each in tags if each not in job.draft.records["tags"]):
        job.draft.add("tags", tag, FILE, section.source, {"name": tag.replace("_", " ").capitalize()})
    behaviour.note(job.draft, record, line.source if (line := section.get("FunctionCode")) else None)
    return record


def import_moves(job: Job) -> None:
    behaviours = read_behaviours(job)

    def make(section: Section) -> DraftRecord:
        section.get("Description")
        return _move(job, behaviours, section)

    job.convert("moves", "moves", FILE, make)
    sections = job.sections("moves")
    if described := next(filter(None, (each.get("Description") for each in sections)), None):
        job.draft.note(Loss.DROPPED, described.source, "every move is described from its effect, not its Description")


def count_exact_moves(job: Job) -> None:
    """Runs after the check, since a move whose effect was refused is not exact."""
    moves, sections = job.draft.records["moves"], job.sections("moves")
    exact = {each.id for each in sections if each.id in moves and not moves[each.id].notes}
    job.draft.figures["Moves that behave exactly"] = share_exact(len(exact), len(sections))
