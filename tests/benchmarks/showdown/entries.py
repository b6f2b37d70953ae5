"""The most used moves, abilities and items, and a temporary mod of Arena that has them in our words."""

import json
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from tallgrass.game.loading import check

HERE = Path(__file__).parent
WANTED = {"moves": 120, "abilities": 70, "items": 30}
COUNTED_TEAMS = 2000
STATS = {"hp": "hp", "atk": "attack", "def": "defense", "spa": "sp_attack", "spd": "sp_defense", "spe": "speed"}
BLANK = "blank_"
"""Starts the id of an entry's twin that has no effect."""


def entries_of(creature):
    """The (kind, id) of each entry that a set has."""
    held = [("items", creature["item"])] if creature["item"] else []
    return [*(("moves", move) for move in creature["moves"]), ("abilities", creature["ability"]), *held]


def most_used(sets):
    """Each kind's entries, by how many of the sets have them, and then by id."""
    uses = Counter(entry for creature in sets for entry in entries_of(creature))
    ranked = sorted(uses, key=lambda entry: (-uses[entry], entry))
    return [entry for kind, count in WANTED.items() for entry in [each for each in ranked if each[0] == kind][:count]]


def read_texts():
    """Our effect text for each entry, and the reason for each that is not exact."""
    written = {
        (kind, name): each
        for kind in WANTED
        for name, each in yaml.safe_load((HERE / "texts" / f"{kind}.yaml").read_text(encoding="utf-8")).items()
    }
    texts = {entry: each for entry, each in written.items() if isinstance(each, str)}
    return texts, {entry: each["inexact"] for entry, each in written.items() if entry not in texts}


def _made_for(species, users):
    """What an item's text means by `{users}`, and by `{family}`, which has their other forms too."""
    families = {each["family"] for each in species.values() if each["name"] in users}
    return {
        "users": " or ".join(name for name, each in species.items() if each["name"] in users),
        "family": " or ".join(name for name, each in species.items() if each["family"] in families),
    }


def _record(facts, kind, name, text, tags):
    known = facts[kind][name]
    # A move's own name could be a word of effect text, as "rest" is.
    record = {"name": f"{name}move" if kind == "moves" else name, "effect": text or "No additional effect."}
    if kind == "items":
        record["effect"] = record["effect"].format_map(_made_for(facts["species"], known["users"]))
        record |= {"category": "berries"} if known["berry"] else {}
    if kind == "moves":
        record |= {key: known[key] for key in ("power", "pp", "priority")}
        record |= {"type": known["type"].lower(), "category": known["category"].lower()}
        record |= {"tags": [each for each in known["flags"] if each in tags]}
        record |= {} if known["accuracy"] is True else {"accuracy": known["accuracy"]}
    return record


def _blank(facts, kind, name, text, tags):
    """An entry without its text. A plain attack, which has none to lose, fails instead."""
    return _record(facts, kind, name, "" if text else "The move fails.", tags) | {"name": f"blank{kind}{name}"}


def _species(name, known):
    return {
        "name": name,
        "types": [each.lower() for each in known["types"]],
        "stats": {STATS[stat]: base for stat, base in known["stats"].items()},
        "learnset": {1: ["arena:barge"]},
        "values": {"weight": known["weight"], "paradoxical": "Paradox" in known["tags"]},
        "evolutions": {"next": {"into": "arena:urnchin", "level": 100}} if known["evolves"] else {},
    }


def load_mod(facts, texts):
    """Arena with these entries, and what was said against each text that did not compile."""
    rules = HERE / "texts" / "rules.yaml"
    tags = {"contact", "sound", "punch", "bite", *yaml.safe_load(rules.read_text(encoding="utf-8"))["tags"]}
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "showdown")
        pack.mkdir()
        shutil.copy(rules, pack)
        manifest = {"id": "showdown", "name": "Showdown", "version": "0.1.0", "requires": {"arena": ">=0.1"}}
        (pack / "pack.yaml").write_text(json.dumps(manifest))
        species = {name: _species(name, known) for name, known in facts["species"].items()}
        (pack / "species.json").write_text(json.dumps({"creatures": species}))

        def write(kind, name, text):
            records = {
                name: _record(facts, kind, name, text, tags),
                BLANK + name: _blank(facts, kind, name, text, tags),
            }
            (pack / f"{kind}-{name}.json").write_text(json.dumps({kind: records}))

        for (kind, name), text in texts.items():
            write(kind, name, text)
        outcome, refused = check("arena", [pack]), {}
        for problem in outcome.problems:
            entry = tuple(Path(problem.place.file).stem.split("-"))
            if problem.severity == "error" and entry in texts:
                refused[entry] = f"refused: {problem.message}"
                write(*entry, "No additional effect.")
        outcome = check("arena", [pack]) if refused else outcome
    if not outcome.content:
        raise SystemExit("\n".join(str(each) for each in outcome.problems if each.severity == "error"))
    return outcome.content, refused
