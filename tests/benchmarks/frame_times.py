"""Frame times on software GL, while running through a wood with water and roamers, on two sizes of map, on small maps
that are joined, in the dark with lights, in the campaign's city on a rainy night, and with a lake that freezes or
thaws every three seconds; in double battles; in triples with stamina bars; and in a storm: a battle with rain, a
terrain, hazards and statuses, and the busiest moves back to back.

    python -m tests.benchmarks.frame_times [SCENE…]

A frame is one tick of the game, building the picture, drawing it, scaling it to 1152×648, and waiting for GL to finish.
It is CPU time, with GL on the same thread. The scenes take turns, so that a busy spell costs all alike.
"""

import gc
import os
import sys
import time
from dataclasses import replace
from itertools import cycle, pairwise, product
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from types import SimpleNamespace

os.environ.setdefault("ARCADE_HEADLESS", "True")
os.environ.setdefault("LIBGL_ALWAYS_SOFTWARE", "1")
os.environ.setdefault("LP_NUM_THREADS", "0")

import arcade

from tallgrass.app.renderer import Renderer
from tallgrass.battle.state import events
from tallgrass.battle.state.setup import Party
from tallgrass.game.loading import load
from tallgrass.model.places import Location, Tile
from tallgrass.ui.battle.effects import animation_of
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.toolkit.buttons import Button
from tests.game.show import FOE, OWN, Show
from tests.game.staging import staged
from tests.games import CAMPAIGN, content_of
from tests.player import Player
from tests.world.yard import LEGEND, give, run, yard, yard_pack

TURNS, FRAMES_A_TURN = 10, 150
WINTER = {"winter": {"when": "winter", "swap": {"water": "ice", "grass": "snow"}}}
STREET = (8, 21), (50, 21)
PATTERN = ["========", ".,,,.T..", ".,,,..T.", "..T..~~.", "T....~~.", "..TT....", "......,,", "T..T..,,"]


def wood(folder, side):
    grid = "\n".join(PATTERN[y % 8] * (side // 8) for y in range(side))
    player = yard(
        Path(folder, str(side)), grid, start=(side // 16, side // 2), encounters={"thimbit": {"levels": [2, 2]}}
    )
    # With nobody to battle, roamers give chase but never interrupt.
    player.progress.party.clear()
    player.game.press(Button.CANCEL)
    return player


def woods(folder, name, count=1, side=64, **fields):
    """`count` woods, joined in a row."""
    grid = "\n".join(PATTERN[y % 8] * (side // 8) for y in range(side))
    names = ["yard", *(f"wood_{number}" for number in range(1, count))]
    wild = {"encounters": {"thimbit": {"levels": [2, 2]}}}
    maps = {
        each: {"name": "Wood", "legend": LEGEND, "grid": grid, "joins": {"west": {"to": west, "edge": "left"}}, **wild}
        for west, each in pairwise(names)
    }
    records = {"maps": maps, "patch": {"prefabs": {"player": {"light": 4}}}}
    player = yard(Path(folder, name), grid, records=records, start=(4, side // 2), **wild, **fields)
    player.progress.party.clear()
    player.game.press(Button.CANCEL)
    return player


def lamps():
    light = {"radius": 3, "colour": "ffb050", "flickers": True}
    return {f"lamp_{x}_{y}": {"at": [x, y], "light": light} for x in range(0, 64, 8) for y in range(1, 64, 8)}


def rainy_night(folder):
    """The campaign's city, which has its most lamps and windows, along its widest street."""
    patch = {"maps": {"brassbridge": {"weather": "rain"}}, "prefabs": {"player": {"light": {"flickers": True}}}}
    player = Player(load(CAMPAIGN, [yard_pack(Path(folder, "night"), records={"patch": patch})]), Path(folder, "home"))
    stage = player.begin("Mo").world.stage
    player.progress.party.clear()
    with player.world.entities:
        stage.enter(Location("base_game:brassbridge", Tile(*STREET[0]), "right"))
    player.game.press(Button.CANCEL), player.game.press(Button.RIGHT)
    return player


def run_along_street(player, frame):
    player.progress.clock, x = 0, player.tile.x
    if x >= STREET[1][0]:
        player.game.release(Button.RIGHT), player.game.press(Button.LEFT)
    elif x <= STREET[0][0]:
        player.game.release(Button.LEFT), player.game.press(Button.RIGHT)


def run_through_seasons(player, frame):
    if frame == FRAMES_A_TURN // 2:
        player.progress.flags["trial:winter"] = 1 - player.progress.flags.get("trial:winter", 0)
    run_about(player, frame)


def run_about(player, frame):
    board = player.world.stage.board
    x = player.world.stage.position.tile.x + board.place.left - board.area.bounds.left
    if x >= board.area.bounds.right - board.area.bounds.left - 2:
        player.game.release(Button.RIGHT), player.game.press(Button.LEFT)
    elif x <= 1 or len(player.game.ui.held) == 1:
        player.game.release(Button.LEFT), player.game.press(Button.RIGHT)


def battle_on(player, frame):
    """Starts a double battle whenever it can, and fights it with its first move."""
    if frame % 30 == 0:
        player.progress.rest()
        player.game.press(Button.CONFIRM), player.game.release(Button.CONFIRM)


def triples(home):
    """Arena's triples between full teams, with a bar on every plate. A new battle starts when one ends."""

    def begin():
        parties = Party(0, 3, player=True), Party(1, 3)
        player = staged(content_of("arena", "stamina"), home, parties, (6, 6), (50, 50))
        player.game.ui.settings = replace(player.game.ui.settings, battle_speed=1)
        return player.game

    def fight_on(scene, frame):
        if not any(isinstance(each, BattleScreen) for each in scene.game.ui.stack):
            scene.game = begin()
        if frame % 10 == 0:
            scene.game.press(Button.CONFIRM), scene.game.release(Button.CONFIRM)

    return SimpleNamespace(game=begin()), fight_on


def storm(home):
    content = content_of(CAMPAIGN)
    show = Show(content, home, "sootlet", "geodab")
    fields = (("rain", None), ("clover", None), ("tacks", 0), ("nettles", 1))
    show.play(
        *(events.FieldStarted(content.find("fields", name), side) for name, side in fields),
        events.StatusStarted(OWN, content.find("statuses", "poison")),
        events.StatusStarted(FOE, content.find("statuses", "burn")),
    )
    attacks = {animation_of(content, move): move for move, record in content.moves.items() if record.power}
    busiest = sorted(attacks, key=lambda name: sum(each.count for each in content.animations[name].particles.values()))
    turns = cycle(product(busiest[-5:], ((OWN, FOE), (FOE, OWN))))

    def attack_on(show, frame):
        if not show.battle.events:
            animation, (user, target) = next(turns)
            # A hit that is resisted or critical would stop for its line.
            show.queue(events.MoveUsed(user, attacks[animation]), events.Struck(target, 1, 40, False, 0))

    return show, attack_on


def frames(window, renderer, player, steer):
    for frame in range(FRAMES_A_TURN):
        steer(player, frame)
        began = time.process_time()
        player.game.advance()
        renderer.render(player.game.view())
        renderer.present()
        window.ctx.finish()
        yield 1000 * (time.process_time() - began)
        window.ctx.gc()


def main():
    window = arcade.Window(1152, 648, antialiasing=False)
    with TemporaryDirectory() as folder:
        fighter = run(Path(folder, "battle"), ["battle bram can_lose"])
        give(fighter, "radowl", 20)
        scenes = {
            "64×64 map": (wood(folder, 64), run_about),
            "512×512 map": (wood(folder, 512), run_about),
            "joined maps": (woods(folder, "joined", count=4, side=16), run_about),
            "lights": (woods(folder, "dark", darkness="90%", entities=lamps()), run_about),
            "rainy night": (rainy_night(folder), run_along_street),
            "512×512 with seasons": (woods(folder, "seasons", side=512, states=WINTER), run_through_seasons),
            "battles": (fighter, battle_on),
            "triples": triples(Path(folder, "triples")),
            "storm": storm(Path(folder, "storm")),
        }
        scenes = {name: scenes[name] for name in sys.argv[1:] or scenes}
        renderers, times = {name: Renderer(window, 384, 216) for name in scenes}, {name: [] for name in scenes}
        gc.freeze()  # As the game does.
        for _ in range(TURNS):
            for name, (player, steer) in scenes.items():
                times[name] += frames(window, renderers[name], player, steer)
    print(window.ctx.info.RENDERER)
    for name, each in times.items():
        slow = f"99th percentile {quantiles(each, n=100)[98]:.1f} ms, worst {max(each):.1f} ms"
        print(f"{name}: mean {mean(each):.1f} ms, {slow}, {len(each)} frames")
    if not sys.argv[1:]:
        print(f"large to small map, by the means: {mean(times['512×512 map']) / mean(times['64×64 map']):.2f}")


if __name__ == "__main__":
    main()
