"""Turns per CPU second of random 6-against-6 Arena singles, beside Pokémon Showdown's simulator.

    npm install --prefix FOLDER pokemon-showdown
    python -m tests.benchmarks.battle_speed FOLDER

Both set each battle up, pick uniformly among legal moves and switches, and produce a full log. Tallgrass's time is
that of `simulate`, so it also covers drawing the teams and hashing every event.
The two are run in turn, seven times, so that a busy spell costs both alike.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.game.loading import load
from tallgrass.model.gc_tuning import rare_collections
from tallgrass.tools.simulation import Plan, simulate


@rare_collections()
def tallgrass_speed(rules, battles):
    began = time.process_time()
    tally = simulate(rules, Plan("arena", (), battles, 6, ("random", "random")), battles)
    return tally.turns / (time.process_time() - began)


def showdown_speed(folder):
    script = Path(__file__).with_name("showdown_speed.js")
    environment = os.environ | {"NODE_PATH": str(Path(folder, "node_modules").resolve()), "CLONE": "0.01"}
    printed = subprocess.run(["node", script], env=environment, capture_output=True, text=True, check=True).stdout
    return json.loads(printed)["turns_per_s"]


def main():
    rules = Ruleset(load("arena"))
    tallgrass_speed(rules, 300)
    if len(sys.argv) < 2:
        print(f"Tallgrass {tallgrass_speed(rules, 1500):.0f} turns/s")
        return
    ratios = []
    for _ in range(7):
        ours, theirs = tallgrass_speed(rules, 1500), showdown_speed(sys.argv[1])
        ratios.append(ours / theirs)
        print(f"Tallgrass {ours:.0f}, Showdown {theirs} turns/s: {ours / theirs:.1f} times")
    print(f"median {median(ratios):.1f} times")


if __name__ == "__main__":
    main()
