"""Finds which game a pack is for, since one pytest run may hold the packs of several."""

from collections.abc import Sequence
from pathlib import Path

from tallgrass.packs.read.finding import DEFAULT_GAME, Finder


def game_of(folder: Path, mods: Sequence[str]) -> str:
    """The game that the pack or the mods require, directly or not. Raises `UserError`."""
    # Loading reports whatever is wrong with a manifest.
    finder = Finder(lambda problem: None)
    pending: list[str | Path] = [folder, *mods]
    for name in pending:
        if pack := finder.open(name):
            if pack.manifest.kind == "game":
                return str(pack.files.path)
            required = (finder.known().get(each) for each in pack.manifest.requires)
            pending += [path for path in required if path and path not in pending]
    return DEFAULT_GAME
