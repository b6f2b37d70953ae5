"""Migrates a save's snapshot from format 1 to 2. Steps that need the packs happen later, in `fit_to_packs`."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tallgrass.state.old_notes import unmatched_note


def upgrade_snapshot(save: dict[str, Any]) -> None:
    # A damaged save is left for validation, which names the place.
    with suppress(KeyError, TypeError, AttributeError):
        progress = save["snapshot"]["progress"]
        if isinstance(notes := progress.get("notes"), list):
            progress["notes"] = [asdict(unmatched_note(each)) if isinstance(each, str) else each for each in notes]
        for person in save["snapshot"]["people"].values():
            person["walked"] = None
