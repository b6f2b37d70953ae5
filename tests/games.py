"""Content for tests, each loaded once."""

from functools import cache
from pathlib import Path
from textwrap import dedent

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.game.loading import load

ROOT = Path(__file__).parents[1]
DATA = Path(__file__).with_name("data")
LILY_POND = DATA / "lily_pond"
BOSSES = DATA / "bosses"
FIRST_CHAPTER = DATA / "first_chapter"
CAMPAIGN = ROOT / "base_game"


@cache
def content_of(game="base_game", *mods):
    """The id `base_game` means the first chapter. The real game is `CAMPAIGN`."""
    return load(FIRST_CHAPTER if game == "base_game" else game, mods)


@cache
def rules_of(game="base_game", *mods):
    return Ruleset(content_of(game, *mods))


def write_pack(folder, files, requires="base_game", name="trial"):
    """`files` is the text of one YAML file, or a mapping of names to text or bytes."""
    files = {"records.yaml": files} if isinstance(files, str) else files
    manifest = f"id: {name}\nname: Trial\nversion: 1.0.0\nrequires: {{{requires}: '*'}}\n"
    for path, text in {"pack.yaml": manifest, **files}.items():
        file = Path(folder, name, path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return Path(folder, name)


def with_pack(folder, files, game="base_game"):
    return load(FIRST_CHAPTER if game == "base_game" else game, [write_pack(folder, files, game)])
