"""A small map for tests, as a pack on the base game."""

from dataclasses import replace

import yaml

from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tests.games import write_pack
from tests.player import Player

LEGEND = {".": "grass", ",": "tall_grass", "=": "path", "~": "water", "T": "tree", "v": "ledge"}
OPEN = "\n".join(["........."] * 7)
RIVAL = {"name": "Rival", "look": "kid", "ai": "easy", "team": {"lead": {"creature": "thimbit", "level": 1}}}


def yard_pack(folder, grid=OPEN, story="", records=None, start=(1, 1), manifest="", **fields):
    """The player starts in the map `yard`, with one strong creature."""
    spots = {"start": list(start), **fields.pop("spots", {})}
    yard = {"name": "Yard", "legend": LEGEND, "grid": grid, "spots": spots, **fields}
    records = {"trainers": {"rival": RIVAL}, **(records or {})}
    game = {"start": {"map": "yard", "spot": "start", "script": "begin", "intro": {"replace": {}}}}
    records |= {"maps": {"yard": yard, **records.get("maps", {})}, "patch": {"game": game, **records.get("patch", {})}}
    files = {
        "records.yaml": yaml.safe_dump(records, sort_keys=False).encode(),
        "begin.story": "script begin:\n    give creature steepod level 20",
        "yard.story": story,
    }
    pack = write_pack(folder, files)
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text(encoding="utf-8") + manifest, encoding="utf-8")
    return pack


def yard(folder, *arguments, seed=1, dev=False, **fields):
    return Player(load(mods=[yard_pack(folder, *arguments, **fields)]), folder / "home", seed, dev=dev).begin("Mo")


def run(folder, lines, **fields):
    """A yard in which the player has only to press confirm to run these lines."""
    story = "script test:\n" + "".join(f"    {line}\n" for line in lines) + fields.pop("story", "")
    npcs = {"button": {"at": [1, 2], "script": "test"}, **fields.pop("npcs", {})}
    return yard(folder, story=story, npcs=npcs, **fields)


def go(player):
    player.press("confirm")
    player.listen()
    return player


def give(player, species, level, **changes):
    creature = new_creature(player.content, player.content.find("creatures", species), level, Rng(0))
    player.progress.party.append(player.progress.adopt(replace(creature, **changes)))


def step(player, *ways):
    for way in ways:
        player.press(way)
        player.until(lambda: not player.world.stage.motion.origin)
        player.listen()
    return player.tile


def flags(player):
    return {name.removeprefix("trial:"): value for name, value in player.progress.flags.items()}
