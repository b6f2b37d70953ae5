"""Commands run in the test process share the loading of the repository's own packs, which no test edits."""

import pickle
from io import BytesIO

from tallgrass.game.cache import _Pickler, _Unpickler
from tallgrass.game.loading import stock_registry
from tallgrass.packs.read.finding import Finder
from tests.games import ROOT

_READ_ONLY = [ROOT / name for name in ("base_game", "framework", "mods", "tests/data", "tests/promises")]
_PICKLED = {}


def _is_fixed(pack):
    return not pack.manifest.plugins and any(map(pack.files.path.resolve().is_relative_to, _READ_ONLY))


def load_packs_once(load_packs, game, mods, *rest, **named):
    """As `load_packs`. The packs are found anew each time, and each caller gets a copy of its own."""
    problems = []
    found = Finder(problems.append).gather(game, mods)
    if problems or not found or not all(map(_is_fixed, found[1])):
        return load_packs(game, mods, *rest, **named)
    key = *((pack.files.path, pack.files.path.resolve()) for pack in found[1]), *rest, *named.items()
    if key in _PICKLED:
        return _Unpickler(_PICKLED[key], stock_registry()).load()
    outcome, written = load_packs(game, mods, *rest, **named), BytesIO()
    _Pickler(written, pickle.HIGHEST_PROTOCOL).dump(outcome)
    _PICKLED[key] = written.getvalue()
    return outcome
