"""Finds the game and the packs that a replay was made with."""

from collections.abc import Sequence
from pathlib import Path

from tallgrass.battle.replay import OtherContent, Replay
from tallgrass.game.loading import load, open_named
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.packs.finding import Finder


def content_for(replay: Replay, at_hand: Sequence[str | Path] = ()) -> Content:
    """The packs `at_hand` come before bundled and installed ones. Raises `UserError`."""
    paths = Finder(lambda problem: None).known() | {pack.id: pack.files.path for pack in map(open_named, at_hand)}
    if missing := [name for name in replay.packs if name not in paths]:
        raise OtherContent(f"This replay needs the pack '{missing[0]}'. Install it, or name it with --game or --mod.")
    packs = [open_named(paths[name]) for name in replay.packs]
    games = [pack for pack in packs if pack.manifest.kind == "game"]
    if not games:
        raise UserError("This replay is damaged: it names no game.")
    return load(games[-1].files.path, [pack.files.path for pack in packs if pack is not games[-1]])
