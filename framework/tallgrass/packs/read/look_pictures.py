"""Finds a look's portraits and battle picture beside its image."""

import re

from tallgrass.model.fields import Asset, Picture
from tallgrass.model.media.art import Look
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Entry, Report

BATTLE, PORTRAIT = "_battle", "_portrait_"
MOODS = ("usual", "happy", "sad", "angry", "surprised")
"""The moods in which every `.person` file is drawn."""
_MOOD = re.compile(r"[a-z][a-z0-9_]*")


def with_pictures(look: Look, entry: Entry, assets: Assets, report: Report) -> Look:
    """Fills in the pictures that the record does not name. Portraits are found only if there is a usual one."""
    written = entry.value["image"]

    def beside(ending: str) -> Asset | None:
        return assets.beside(Picture, written, ending, report)

    found: dict[str, object] = {} if "battle" in entry.value else {"battle": beside(BATTLE)}
    if "portraits" not in entry.value and (usual := beside(PORTRAIT + MOODS[0])):
        moods = dict.fromkeys(filter(_MOOD.fullmatch, assets.endings(written, PORTRAIT)))
        others = {mood: picture for mood in moods if mood != MOODS[0] and (picture := beside(PORTRAIT + mood))}
        found["portraits"] = {MOODS[0]: usual} | others
    return look.model_copy(update=found)
