"""Loads a game's packs again whenever their files change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from watchfiles import watch

from tallgrass.game.game import Game
from tallgrass.game.loading import ContentError, load
from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.content import Content
from tallgrass.packs.load import Outcome
from tallgrass.tools.art import bake

_WATCHED = (
    ".yaml", ".yml", ".json", ".story", ".po", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".png", ".gif", ".bmp",
    ".jpg", ".jpeg", ".webp", ".wav", ".ttf", ".otf", ".zip",
)  # fmt: skip
_BAKED = (".art", ".model")
QUIET_MS = 40
"""An editor saves in several steps, so a change counts once the files have been left alone this long."""


def _reload(game: Game, folders: Iterable[Path], changed: list[Path]) -> Content | Outcome:
    sources = [each for each in changed if each.suffix.lower() in _BAKED]
    stale = [folder for folder in folders if any(each.is_relative_to(folder) for each in sources)]
    if problems := [problem for folder in stale for problem in bake(folder).problems]:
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


@contextmanager
def watching(game: Game, tell: Callable[[Outcome], object]) -> Iterator[None]:
    """`tell` is given the problems of each broken edit."""
    paths, stop, ready = [pack.files.path.resolve() for pack in game.content.packs], Event(), Event()

    def matters(change: object, name: str) -> bool:
        return not Path(name).name.startswith(".") and (
            name.lower().endswith(_WATCHED + _BAKED) or not Path(name).suffix
        )

    def follow() -> None:
        # The short timeout tells that the watch has begun, so that no early edit is missed.
        for changes in watch(
            *paths, watch_filter=matters, step=QUIET_MS, stop_event=stop, rust_timeout=100, yield_on_timeout=True
        ):
            ready.set()
            if not changes:
                continue
            if isinstance(result := _reload(game, paths, [Path(name) for _, name in changes]), Outcome):
                tell(result)
                game.edits.append([each for each in result.problems if each.severity == "error"])
            else:
                game.edits.append(result)

    thread = Thread(target=follow, name="watcher", daemon=True)
    thread.start()
    try:
        ready.wait(5)
        yield
    finally:
        stop.set()
        thread.join()
