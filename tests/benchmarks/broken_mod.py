"""CPU seconds to load the campaign with 100 mods, of which one is broken, with no cache and then with one."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

MODS = 100
START = """
from tallgrass.game.mod_selection import ModSelection
from tallgrass.packs.read.finding import user_folder
print(len(ModSelection("base_game", (), user_folder(), cached=True).load()[1]))
"""
RECORDS = """
moves:
  zap: {name: Zap, type: fire, category: special, power: 50, pp: 20, effect: 30% chance to burn the target.}
creatures: {beast: {like: sootlet, name: Beast}}
patch: {creatures: {sootlet: {learnset: {50: {add: [zap]}}}}}
"""
UNKNOWN = "moves: {bad: {name: Bad, type: nope}}"
CASES = {
    "sound": (0, "", 0),
    "unknown id, first": (0, UNKNOWN, 0),
    "unknown id, middle": (50, UNKNOWN, 0),
    "unknown id, last": (99, UNKNOWN, 0),
    "unknown id, 20 dependants": (50, UNKNOWN, 20),
    "syntax, first": (0, "moves: {", 0),
    "effect text, last": (99, "patch: {moves: {zap: {effect: Does wonders.}}}", 0),
    "deletes a field of the game's, first": (0, "patch: {creatures: {sootlet: {stats: {delete: true}}}}", 0),
    "lowers the level cap, middle": (50, "patch: {rules: {max_level: 5}}", 0),
    "deletes a type, last": (99, "patch: {types: {fire: {delete: true}}}", 0),
    "deletes a field of a mod that it needs, middle": (50, "patch: {moves: {'mod099:zap': {name: {delete: true}}}}", 0),
    "deletes a field of the game's, 20 dependants": (50, "patch: {moves: {bunt: {name: {delete: true}}}}", 20),
}


def write_home(home, broken, mistake, dependants):
    names = [f"mod{number:03}" for number in range(MODS)]
    for number, name in enumerate(names):
        (folder := home / "packs" / name).mkdir(parents=True)
        requires = {"base_game": "*"} | ({names[broken]: "*"} if number < dependants else {})
        requires |= {each: "*" for each in names if number == broken and each in mistake}
        (folder / "pack.yaml").write_text(json.dumps({"id": name, "name": name, "version": "1", "requires": requires}))
        (folder / "records.yaml").write_text(RECORDS)
    (home / "packs" / names[broken] / "more.yaml").write_text(mistake)
    (home / "mods.json").write_text(json.dumps({"kind": "list of mods", "format": 1, "mods": names}))


def start(home, cache):
    environment = os.environ | {"TALLGRASS_HOME": str(home), "XDG_CACHE_HOME": str(cache)}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([sys.executable, "-c", START], env=environment, cwd=home, stdout=subprocess.PIPE, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, int(done.stdout)


def main(rounds=3):
    """The cases take turns, and each one's least time counts."""
    results = {title: [] for title in CASES}
    for _ in range(rounds):
        for title, case in CASES.items():
            with TemporaryDirectory() as folder:
                write_home(home := Path(folder, "home"), *case)
                results[title].append([start(home, Path(folder, "cache")) for _ in range(2)])
    least = {title: [min(pair[at][0] for pair in pairs) for at in (0, 1)] for title, pairs in results.items()}
    print(f"{'':46} left out  first start    next start")
    for title, times in least.items():
        shown = (f"{time:5.2f} s {time / usual:4.2f}x" for time, usual in zip(times, least["sound"], strict=True))
        print(f"{title:46} {results[title][0][0][1]:8} {'  '.join(shown)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
