"""Seconds from starting `tallgrass play` to its title screen, and peak memory in play, on software GL.

    python -m tests.benchmarks.launch

Each run is a new process with the whole base game and the real window, on no display. The first has no cache, and goes
on to play: it draws every map, and opens a battle with every creature. It needs Linux.
"""

import os
import resource
import subprocess
import sys
import time
from itertools import cycle
from statistics import median
from tempfile import TemporaryDirectory

RUNS = 5


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def draw(window, ticks=0):
    window.on_update(ticks / 50)
    window.on_draw()
    window.ctx.finish()
    window.flip()


def tour(window, game):
    from tallgrass.model.places import Location
    from tallgrass.ui.battle.machine import Step
    from tallgrass.world.battles.battling import wild_battle
    from tests.player import Player
    from tests.world.yard import give

    content, player = game.content, Player(game, None).begin()
    world = player.world
    for name, board in content.boards.items():
        for tile in (*board.spots.values(), *board.warps):
            with world.entities:
                world.stage.enter(Location(name, tile, "down"))
            draw(window)
    for name, species in zip(cycle(content.maps), content.creatures):
        with world.entities:
            world.stage.enter(Location(name, next(iter(content.boards[name].warps), content.start.tile), "down"))
        draw(window)
        player.progress.party.clear()
        give(player, species, 30)
        world.perform(wild_battle(world.stage, species, 30, can_lose=True))
        player.until(lambda: player.battle and player.battle.machine.step is Step.INPUT)
        draw(window, 1)
        player.fight()
        player.back()
    print(f"{len(content.maps)} maps and {len(content.creatures)} battles: peak {peak_megabytes():.0f} MB")


def child(plays):
    """The command itself, with this in place of the window's endless loop."""
    from tallgrass.cli import main
    from tallgrass.model.gc_tuning import collect_rarely

    # The command tunes the collector for this import too.
    collect_rarely()
    from tallgrass.app.window import GameWindow

    def run(window):
        draw(window)
        print(f"{window.ctx.info.RENDERER}\ntitle screen: peak {peak_megabytes():.0f} MB", flush=True)
        if plays:
            tour(window, window._game)
        window.on_close()

    GameWindow.run = run
    sys.argv = ["tallgrass", "play", "--seed", "1"]
    main()


def launch(mode, cache):
    """Returns the seconds until the first frame, and what the process printed."""
    with TemporaryDirectory() as home:
        settings = {"ARCADE_HEADLESS": "True", "LIBGL_ALWAYS_SOFTWARE": "1", "PYGLET_AUDIO": "silent"}
        settings["PYTHONDONTWRITEBYTECODE"] = ""  # An installed program has its bytecode.
        command, began = [sys.executable, "-m", __spec__.name, mode], time.perf_counter()
        with subprocess.Popen(
            command,
            env=os.environ | settings | {"TALLGRASS_HOME": home, "XDG_CACHE_HOME": cache},
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            first = process.stdout.readline()
            seconds = time.perf_counter() - began
            report = first + process.stdout.read()
    if process.returncode:
        raise SystemExit(f"the game ended with status {process.returncode}")
    return seconds, report


def main():
    with TemporaryDirectory() as cache:
        first, report = launch("play", cache)
        seconds = [launch("title", cache)[0] for _ in range(RUNS)]
    print(f"{report}to the title screen, the first time: {first:.2f} s")
    print(f"after that: median {median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), {RUNS} runs")


if __name__ == "__main__":
    child(sys.argv[1] == "play") if sys.argv[1:] else main()
