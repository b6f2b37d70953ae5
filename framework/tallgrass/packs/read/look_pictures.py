"""Finds a look's portraits and battle picture beside its image."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from tallgrass.model.fields import Asset, Picture
from tallgrass.model.media.art import Look
from tallgrass.model.problems import TextError
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.documents import Entry

BATTLE, PORTRAIT = "_battle", "_portrait_"
MOODS = ("usual", "happy", "sad", "angry", "surprised")
"""The moods in which every `.person` file is drawn."""


def with_pictures(look: Look, entry: Entry, assets: Assets) -> Look:
    """Fills in the pictures that the record does not name. Portraits are found only if there is a usual one."""
    written = entry.value["image"]
    pack, suffix = written.document.pack, PurePosixPath(written.value).suffix
    stem = written.value.removesuffix(suffix)

    def beside(ending: str) -> Asset | None:
        with suppress(TextError):
            name = f"{stem}{ending}{suffix}"
            return assets.open(Picture, pack, name) if assets.has(pack, name) else None
        return None

    found: dict[str, object] = {} if "battle" in entry.value else {"battle": beside(BATTLE)}
    if "portraits" not in entry.value and (usual := beside(PORTRAIT + MOODS[0])):
        ending = re.compile(rf"([a-z][a-z0-9_]*){re.escape(suffix.lower())}")
        moods = [match[1] for each in assets.endings(pack, stem + PORTRAIT) if (match := ending.fullmatch(each))]
        others = {mood: picture for mood in moods if mood != MOODS[0] and (picture := beside(PORTRAIT + mood))}
        found["portraits"] = {MOODS[0]: usual} | others
    return look.model_copy(update=found)
