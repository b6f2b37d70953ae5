"""Migrates a save's snapshot from format 1 to 2. Steps that need the packs happen later, in `fit_to_packs`."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tallgrass.state.old_notes import unmatched_note


def _entity(person: dict[str, Any]) -> dict[str, Any]:
    """Only someone who turned or wandered had a `wait`. Anyone else who was saved had been directed by a script."""
    states = {"wander": {"wait": person["wait"], "stop": person["stop"]}} if person["wait"] or person["stop"] else {}
    return {"tile": person["tile"], "facing": person["facing"], "walked": None, "turned": not states, "states": states}


def upgrade_snapshot(save: dict[str, Any]) -> None:
    # A damaged save is left for validation, which names the place.
    with suppress(KeyError, TypeError, AttributeError):
        progress = save["snapshot"]["progress"]
        if isinstance(notes := progress.get("notes"), list):
            progress["notes"] = [asdict(unmatched_note(each)) if isinstance(each, str) else each for each in notes]
        snapshot = save["snapshot"]
        snapshot["features"] = {"roamers": snapshot.pop("roamers")}
        snapshot["entities"] = {name: _entity(person) for name, person in snapshot.pop("people").items()}
