"""Finds the game and the packs that a replay was made with."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tallgrass.battle.replay import OtherContent, Replay
from tallgrass.game.loading import ContentError, load, open_named
from tallgrass.packs.content import Content
from tallgrass.packs.read.finding import Finder


def content_for(replay: Replay, at_hand: Sequence[str | Path] = ()) -> Content:
    """Loads those of a replay's packs that are available, preferring `at_hand` to bundled and installed ones.

    Raises `OtherContent`, or `UserError` if a name is not a pack.
    """
    paths = Finder(lambda problem: None).known() | {pack.id: pack.files.path for pack in map(open_named, at_hand)}
    packs = [open_named(paths[name]) for name in replay.packs if name in paths]
    games = [pack for pack in packs if pack.manifest.kind == "game"]
    if not games:
        missing = ", ".join(name for name in replay.packs if name not in paths)
        raise OtherContent(
            f"This replay needs packs that are not here: {missing}. Install them, or name them with --game or --mod."
            if missing
            else "This replay names no game."
        )
    game = games[-1].files.path
    # A replay stores its events, so the game alone can show it if a mod no longer loads.
    for mods in ([pack.files.path for pack in packs if pack is not games[-1]], []):
        with suppress(ContentError):
            return load(game, mods)
    raise OtherContent(f"This replay's game, '{games[-1].id}', has errors.")
