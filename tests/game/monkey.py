"""Presses and clicks at random. It is set down beside each kind of screen in turn, since chance finds few of them."""

from collections import Counter
from dataclasses import replace

from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.matches.lobby import show_lobby
from tallgrass.ui.matches.plan import Plan
from tallgrass.ui.menus.title import TitleScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Quad
from tallgrass.world.battles.battling import trainer_battle
from tallgrass.world.battles.plan import BattleOptions
from tallgrass.world.scripting import run_script
from tallgrass.world.travel import warp_to
from tests.game.spot_checks import assert_options_have_spots
from tests.games import FIRST_CHAPTER, LILY_POND, write_pack

ERRANDS = [
    "shop tonic sphere kiln_stone lucky_acorn", "storage", "relearn", "credits", "battle bram", "battle tansy can_lose",
    "battle wild geodab level 9", "pick creature\n    nickname", "trade sootlet for geodab",
    "give creature sootlet level 16\n    evolve",
    "starter level 5 from sootlet steepod radowl geodab", "warp glimmer_hollow at mouth", "warp lodge at door",
    "warp lily_pond:pond at landing",
    "warp thimble_meadow at hollow_step\n    give badge meadow",
    "battle bram and tansy format three can_lose", "battle wild geodab and radowl and sootlet level 4 with tansy",
]  # fmt: skip
FORMATS = "formats: {three: {name: Three, slots: 3, turn_limit: 6, at_limit: most_health}}"
BUTTONS = [*Button, Button.CONFIRM, Button.CONFIRM, Button.DOWN]
MOUSE_ODDS = 1, 3
MATCH_PRESSES = 500
LONGEST_STAY = 3000
"""Presses on end without reaching the map, the title or a battle's next turn. More means a dead end."""


def monkey_content(folder, records=""):
    story = "".join(f"script errand_{number}:\n    {lines}\n" for number, lines in enumerate(ERRANDS))
    return load(
        FIRST_CHAPTER,
        [
            LILY_POND,
            write_pack(folder, {"errands.story": story, "records.yaml": records, "formats.yaml": FORMATS}, "lily_pond"),
        ],
    )


def assert_no_text_overlaps(canvas):
    sheet, written = canvas.metrics.glyph("a").picture, set()
    for quad in (each for each in canvas.items if isinstance(each, Quad)):
        # A heading is enlarged, and outlined by copies of itself.
        if quad.picture is not sheet or quad.width != quad.region[2]:
            written = set() if quad.width > 20 else written
            continue
        assert 0 <= quad.x <= canvas.width - quad.width, canvas.texts
        columns = {(x, quad.y) for x in range(quad.x, quad.x + quad.width)}
        assert not columns & written, canvas.texts
        written |= columns


def is_sliding_in(game):
    """A battle's name plates come from beyond the screen's edge."""
    displays = [each.display for each in game.ui.stack if isinstance(each, BattleScreen)]
    return any(figure.plate != 1 for each in displays for figure in each.field_of.values())


def _send_on_errand(content, world, rng, number):
    progress = world.progress
    for item in content.items:
        progress.add_item(item, 1)
    progress.add_money(500)
    if len(progress.party) < 4:
        creature = new_creature(content, rng.pick(list(content.creatures)), rng.between(8, 25), rng)
        progress.party.append(progress.adopt(replace(creature, experience=2000)))
    if script := content.scripts.get(f"trial:errand_{number % len(ERRANDS)}"):
        world.perform(run_script(world.stage, script))
    elif number % 4:
        name, tile = rng.pick([(name, tile) for name, board in content.boards.items() for tile in board.spots.values()])
        world.perform(warp_to(world.stage, name, tile))
    else:
        world.perform(trainer_battle(world.stage, [rng.pick(list(content.trainers))], BattleOptions(can_lose=True)))


def _use_mouse(game, rng, canvas):
    """Mostly on a spot, since chance alone misses the small ones."""
    x, y = rng.between(-5, game.ui.width + 5), rng.between(-5, game.ui.height + 5)
    if (
        canvas
        and canvas.spots
        and rng.odds(1, 4 if isinstance(game.ui.stack[-1], OverworldScreen) else 1 + rng.below(2))
    ):
        spot = rng.pick(canvas.spots)
        x, y = spot.x + rng.below(spot.width), spot.y + rng.below(spot.height)
    match rng.below(8):
        case 0:
            game.mouse.hover(x, y)
        case 1:
            game.mouse.scroll(rng.between(-3, 3))
        case 2:
            game.mouse.right_click()
        case _:
            game.mouse.click(x, y, held=rng.odds(1, 4))


def _act(game, rng, canvas, ticks):
    """One press or one use of the mouse, which is held for these ticks."""
    if rng.odds(*MOUSE_ODDS):
        _use_mouse(game, rng, canvas)
    else:
        game.press(rng.pick(BUTTONS))
    game.advance(ticks)
    game.let_go()


def _look(game, inspect, checked):
    canvas = game.view()
    assert_options_have_spots(game, canvas, checked)
    if inspect and not is_sliding_in(game):
        inspect(canvas)
    return canvas


def monkey(content, home, presses, seed, inspect=None, **options):
    """Returns how many presses each kind of screen got. `inspect` is shown every picture."""
    rng, game, visits, stay, errands = Rng(seed), Game(content, seed, home, **options), Counter(), 0, seed
    canvas, checked, turn = None, set(), 0
    for _ in range(presses):
        game = game if game.running else Game(content, rng.draw(), home, **options)
        screen = game.ui.stack[-1]
        at_ease = isinstance(screen, OverworldScreen) and screen.world.at_rest
        before, turn = turn, screen.battle.state.turn if isinstance(screen, BattleScreen) else turn
        stay = 0 if at_ease or isinstance(screen, TitleScreen) or turn != before else stay + 1
        assert stay < LONGEST_STAY, f"cannot leave {[type(each).__name__ for each in game.ui.stack]}"
        visits[type(screen).__name__] += 1
        if at_ease and rng.odds(1, 12):
            _send_on_errand(game.content, screen.world, rng, errands := errands + 1)
        if rng.odds(1, 50):
            game.type(rng.pick(["é", "{player}", "W" * 20, "\n", "名"]))
            game.control_down(rng.pick(["Q", "pad x", "ESCAPE"]))
            game.let_go()
        if game.running:
            _act(game, rng, canvas, rng.pick([0, 1, 1, 5, 12, 25]))
        canvas = _look(game, inspect, checked)
    return visits


def match_monkey(content, home, presses, seed, inspect=None, **options):
    """The same in a game of matches, where it is set down in the lobby with each format in turn.

    Returns how many presses each kind of screen got, with a battle counted by its slots.
    """
    rng, game, visits = Rng(seed), Game(content, seed, home, **options), Counter()
    canvas, checked = None, set()
    game.ui.settings = replace(game.ui.settings, battle_speed=3, text_speed=3)
    for press in range(presses):
        if press % MATCH_PRESSES == 0:
            del game.ui.stack[1:]
            side, level = rng.below(2), rng.pick([None, "easy", "boss"])
            show_lobby(game.ui, Plan(Rng(rng.draw()), format=seed + press // MATCH_PRESSES, side=side, level=level))
            game.press(Button.CONFIRM), game.release(Button.CONFIRM)
        screen = game.ui.stack[-1]
        visits[screen.display.formation.slots if isinstance(screen, BattleScreen) else type(screen).__name__] += 1
        if isinstance(screen, TitleScreen):
            screen.cursor.index = rng.below(3)
            game.tap(Button.CONFIRM)
        else:
            _act(game, rng, canvas, rng.pick([0, 1, 20]))
        canvas = _look(game, inspect, checked)
    return visits
