"""Loads a game's packs again whenever their files change."""

import gc
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import watch

from tallgrass.game.game import Game
from tallgrass.game.loading import ContentError, load
from tallgrass.model.gc_tuning import WHILE_PLAYING, collect_rarely
from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.checks.stale_art import SOURCES
from tallgrass.packs.content import Content
from tallgrass.packs.load import Outcome
from tallgrass.packs.tables.sheets import LOCK_PREFIX, SUFFIXES
from tallgrass.tools.art import bake

_WATCHED = (
    ".yaml", ".yml", ".json", ".story", ".po", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".png", ".gif", ".bmp",
    ".jpg", ".jpeg", ".webp", ".apng", ".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".ttf", ".otf", ".zip",
)  # fmt: skip
QUIET_MS = 40
"""An editor saves in several steps, so a change counts once the files have been left alone this long."""
_HANDOVER_SECONDS = 1.0
"""Files saved within this time before a new watch began may have been missed, so they are checked."""


def _saved_at(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _reload(
    game: Game,
    folders: Iterable[Path],
    changed: list[Path],
    baked: dict[Path, int | None],
    tell: Callable[[Outcome], object],
) -> Content | Outcome:
    """Rebakes changed art and reloads the packs. Records each written picture's modification time in `baked`."""
    sources = [each for each in changed if each.suffix.lower() in SOURCES]
    stale = [folder for folder in folders if any(each.is_relative_to(folder) for each in sources)]
    bakes = [bake(folder) for folder in stale]
    baked |= {path: _saved_at(path) for each in bakes for path in each.written}
    if kept := [warning for each in bakes for warning in each.kept if Path(warning.place.file) in sources]:
        tell(Outcome(problems=kept))
    if problems := [problem for each in bakes for problem in each.problems]:
        return Outcome(problems=problems)
    paths = {pack.id: pack.files.path for pack in game.content.packs}
    try:
        content = load(paths.pop(game.content.game), list(paths.values()))
        content.setup  # noqa: B018 (it raises if there is no longer a game to play)
    except ContentError as error:
        return error.outcome
    except UserError as error:
        return Outcome(problems=[Problem("missing-pack", Place(str(changed[0])), str(error))])
    return content


def _paths(game: Game) -> list[Path]:
    """A pack that has been deleted cannot be watched."""
    return [pack.files.path.resolve() for pack in game.content.packs if pack.files.path.exists()]


def _saved_since(paths: Iterable[Path], since: float) -> list[Path]:
    files = (each for path in paths for each in path.rglob("*") if _matters(None, each.name))
    return [each for each in files if (_saved_at(each) or 0) / 1e9 > since]


def _matters(change: object, name: str) -> bool:
    is_read = name.lower().endswith(_WATCHED + SOURCES + SUFFIXES) or not Path(name).suffix
    return is_read and not Path(name).name.startswith((".", LOCK_PREFIX))


@contextmanager
def watching(game: Game, tell: Callable[[Outcome], object]) -> Iterator[None]:
    """Reloads on edits. `tell` gets each broken edit's problems, and warnings of pictures that a bake kept."""
    stop, ready, baked = Event(), Event(), dict[Path, int | None]()

    def reload(paths: list[Path], changed: list[Path]) -> None:
        packs = game.content.packs
        result = _reload(game, paths, changed, baked, tell)
        if [pack.id for pack in packs] != [pack.id for pack in game.content.packs]:
            reload(_paths(game), changed)
        elif isinstance(result, Outcome):
            tell(result)
            game.edits.append([each for each in result.problems if each.severity == "error"])
        else:
            game.edits.append(result)

    def follow(paths: list[Path], since: float | None) -> None:
        """Watches until the set of packs changes, or a zip is replaced, which ends the system's watch on it."""
        reloaded = False
        # The short timeout tells that the watch has begun, so that no early edit is missed.
        for changes in watch(
            *paths, watch_filter=_matters, step=QUIET_MS, stop_event=stop, rust_timeout=100, yield_on_timeout=True
        ):
            ready.set()
            changed = [Path(name) for _, name in changes] + (_saved_since(paths, since) if since else [])
            since = None
            # What a bake has just written is already loaded.
            if any(each not in baked or baked[each] != _saved_at(each) for each in changed):
                collect_rarely()
                reload(paths, changed)
                reloaded = True
            elif reloaded and not game.edits:
                # Collect only once the edit is on screen, so that no reload waits for the collector.
                gc.collect()
                collect_rarely(WHILE_PLAYING)
                reloaded = False
            if _paths(game) != paths or any(each in paths for each in changed):
                return

    def follow_all() -> None:
        since = None
        while not stop.is_set():
            with suppress(FileNotFoundError):
                follow(_paths(game), since)
            since = time.time() - _HANDOVER_SECONDS

    thread = Thread(target=follow_all, name="watcher", daemon=True)
    thread.start()
    try:
        ready.wait(5)
        yield
    finally:
        stop.set()
        thread.join()
