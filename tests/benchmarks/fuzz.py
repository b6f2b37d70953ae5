"""Feeds the readers mutated copies of the project's own files, and plays whatever loads. Not for Windows.

python -m tests.benchmarks.fuzz TARGET SECONDS [FIRST_SEED]

TARGET is one of `TARGETS`. `tiled` needs Tiled installed.
A fault is any exception but `UserError`, or a round that uses 30 s of CPU. Each kind is printed once, with the seed
that repeats it (give 0 seconds), and its files are kept.
"""

import json
import os
import re
import resource
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from functools import cache
from io import StringIO
from itertools import count
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from tallgrass.battle.ai import LEVELS, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state.setup import Setup
from tallgrass.cli.common import print_problems
from tallgrass.game.game import Game
from tallgrass.game.loading import check, open_named
from tallgrass.lang.formula import parse_formula
from tallgrass.model.places import Location, Tile
from tallgrass.model.problems import TextError, UserError
from tallgrass.model.rng import Rng
from tallgrass.music.synthesizer import open_sound, open_track
from tallgrass.packs.archive import zipped
from tallgrass.packs.read.pack import PackFiles
from tallgrass.packs.tiled import read_tiled
from tallgrass.state.creature import new_creature
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.reading import read_teams
from tallgrass.state.teams.team import Team, missing_ids
from tallgrass.state.teams.writing import team_text
from tallgrass.storage.replays import REPLAYS, replay_folder
from tallgrass.storage.saves import SaveSlot
from tallgrass.storage.settings import SETTINGS, Settings, settings_path
from tallgrass.storage.teams import TeamBox
from tallgrass.tools.art import bake
from tallgrass.tools.painter import paint
from tallgrass.ui.battle.text.log import battle_log
from tallgrass.ui.matches.recording import record
from tallgrass.ui.matches.replays import ReplaysScreen
from tallgrass.ui.matches.teams import show_teams
from tallgrass.ui.matches.viewer import ReplayViewer
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.world.battles.battling import wild_battle
from tallgrass.world.scripting import run_script
from tallgrass.world.world import World
from tests.battle.random_play import anything, random_setup
from tests.games import FIRST_CHAPTER, LILY_POND, ROOT, content_of, rules_of, write_pack
from tests.packs.tiled_maps import MAP_SHAPE, run_tiled

HANG_SECONDS, MOST_MEMORY = 30, 4 << 30
TEMPLATE, DUNGEON = ROOT / "mods/templates/game", ROOT / "mods/dungeon"
TOKEN = re.compile(r"\d+(?:\.\d+)?|\w+|\s+|.")
NUMBERS = [*map(str, (0, 0, 1, 1, 2, 3, 7, -1, 0.001, 0.5, 99, 100, 101, 255, 1000, 65536, 999999, 10**9, 10**12 - 1))]
NUMBERS += ["1e308", "nan", "inf", "²", "٣"]
ODDITIES = [
    *"\"'{}[]()<>:,.#%&*-/\\|=\t\n\0\xa0\u2028\u0301\ufeffßİ名🐸",
    "", "null", "[]", "{}", "{player}", "{0}", "a:b", "../",
    "9" * 30, "9" * 5000, "W" * 300, "(" * 150, "not " * 90, "-" * 300,
]  # fmt: skip
VALUES = [None, True, -1, 0, 1, 2, 7, 99, 1000, 10**9, -(10**9), 2**64, 10**400, 0.5, "", "x", "{x}", "W" * 999, [], {}]
BUTTONS = [*Button, *[Button.CONFIRM] * 5]
tally = Counter()


# Mutation


def mutate(text, rng, others=()):
    """One edit, or now and then a few. Most swap like for like, so that the result gets past the first check."""
    tokens, lines = TOKEN.findall(text) or [""], text.splitlines(keepends=True) or [""]
    donor = rng.choice([text, *others]) or " "
    at, row, roll = rng.randrange(len(tokens)), rng.randrange(len(lines)), rng.random()
    numbers, words = ([at for at, each in enumerate(tokens) if test(each[:1])] for test in (str.isdigit, str.isalpha))
    if roll < 0.35 and numbers:
        tokens[rng.choice(numbers)] = rng.choice(NUMBERS)
    elif roll < 0.55 and words:
        tokens[rng.choice(words)] = rng.choice(re.findall(r"[^\W\d]\w*", donor) or [""])
    elif roll < 0.65:
        tokens[at : at + rng.randrange(2)] = [rng.choice(ODDITIES)]
    elif roll < 0.8:
        taken = TOKEN.findall(donor)
        tokens[at : at + rng.randrange(8)] = taken[rng.randrange(len(taken)) :][: rng.choice([0, 2, 6, 40])]
    else:
        key = lines[row].partition(": ")[0]
        other = rng.choice(donor.splitlines())
        values = [other.partition(": ")[2], "", "[]", "{}", '""']
        lines[row] = rng.choice(["", "", lines[row] * 2, f"{other}\n", f"{key}: {rng.choice(values)}\n"])
        tokens = lines
    return mutate("".join(tokens), rng, others) if rng.random() < 0.25 else "".join(tokens)


def mutate_bytes(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 8])):
        # Headers and directories are at the ends.
        at = rng.choice([rng.randrange(len(data)), rng.randrange(64), -rng.randrange(1, 400)]) % len(data)
        data[at] = rng.choice([0, 1, 255, rng.randrange(256)])
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.05 else data)


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


def mutate_json(text, rng):
    if rng.random() < 0.1:
        return mutate(text, rng)
    data = json.loads(text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        slots = list(_slots(data))
        (holder, key), roll = rng.choice(slots), rng.random()
        old, everything = holder[key], [*VALUES, *(each[at] for each, at in slots)]
        alike = [each for each in rng.choice([VALUES, everything]) if type(each) is type(old)]
        new = json.loads(json.dumps(rng.choice(alike if alike and roll < 0.8 else everything)))
        if roll < 0.1:
            del holder[key]
        elif roll < 0.2 and isinstance(holder, dict):
            holder[rng.choice([each for each in everything if isinstance(each, str)])] = holder.pop(key)
        elif roll < 0.3 and isinstance(holder, list):
            holder.extend(json.loads(json.dumps([old] * rng.choice([1, 8, 30]))))
        else:
            holder[key] = new
    return json.dumps(data, indent=1)


def mutate_file(path, rng):
    if path.suffix in (".png", ".zip"):
        path.write_bytes(mutate_bytes(path.read_bytes(), rng))
    else:
        edit = mutate_json if path.suffix in (".json", ".tmj") else mutate
        path.write_text(edit(path.read_text("utf-8"), rng), "utf-8")
    tally["inputs"] += 1


def files_in(folder, *suffixes):
    return [each for each in sorted(folder.rglob("*")) if each.suffix in suffixes and each.parent.name != "tests"]


def samples(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def _leaves(value, keys):
    for key, inner in value.items():
        path = (*keys, key) if key else keys
        yield from _leaves(inner, path) if isinstance(inner, dict) else [(path, inner)]


@cache
def fields_of(game):
    """Each value that the game's packs wrote, with the keys that lead to it."""
    entries = content_of(game).entries
    return list(_leaves({kind: {full: each.plain() for full, each in entries[kind].items()} for kind in entries}, ()))


def patch(keys, value):
    for key in reversed(("patch", *keys)):
        value = {key: value}
    return json.dumps(value)


# Use


@contextmanager
def accepted():
    """Once input has loaded, it is too late to refuse it."""
    try:
        yield
    except UserError as error:
        raise AssertionError("refused in play") from error


def load_sound_part(game, mods, undo):
    """A load is slow, so it tries many mutated files at once. `undo` has what to put back for those at fault."""
    while True:
        outcome = check(game, mods)
        print_problems(outcome, StringIO())
        if outcome.content:
            tally["loaded"] += len(undo)
            return outcome.content
        errors = {Path(each.place.file) for each in outcome.problems if each.severity == "error"}
        assert errors, "refused with no error"
        assert undo, f"refused with nothing changed: {outcome.problems}"
        for path in errors & undo.keys() or list(undo)[::2]:
            path.write_bytes(undo.pop(path))


def load_mod(folder, files, game):
    pack = write_pack(folder, files, content_of(game).game)
    return load_sound_part(game, [pack], {pack / name: b"" for name in files})


@accepted()
def battle(rules, setup, rng, steps=25):
    """Returns the choices."""
    players = anything, rng.choice([anything] * 9 + [LEVELS[name] for name in ("easy", "hard", "boss")])
    history, choices, dice = [start(rules, setup)], [], Rng(setup.seed)
    while not (state := history[-1][0]).outcome and len(choices) < steps:
        choices.append(decide(rules, state, players, dice))
        history.append(step(rules, state, choices[-1]))
    list(battle_log(rules.content, history))
    return choices


def battles(content, rng, number):
    rules = Ruleset(content)
    for _ in range(number if content.creatures else 0):
        battle(rules, random_setup(rules, Rng(rng.getrandbits(32))), rng)


def begin(content, home, rng):
    game, dice = Game(content, rng.getrandbits(32), home), Rng(rng.getrandbits(32))
    world = World.begin(game.ui.rules, "Fuzz", game.ui.seed, game.ui.cues)
    world.stage.activities.waiting.clear()
    game.ui.stack[:] = [OverworldScreen(game.ui, world, None)]
    for species in dice.sample(list(content.creatures), min(rng.randrange(4), content.rules.party_size)):
        world.progress.party.append(world.progress.adopt(new_creature(content, species, rng.randint(2, 30), dice)))
    world.progress.bag |= dict.fromkeys(content.items, 2)
    return game


@accepted()
def press(game, rng, times, until_free=False):
    for _ in range(times):
        if not game.running or (until_free and game.overworld and game.overworld.world.at_rest):
            break
        game.press(button := rng.choice(BUTTONS))
        game.advance(rng.choice([1, 1, 5, 12]))
        game.release(button)
        if rng.random() < 0.25:
            game.view()
    if game.overworld and game.overworld.world.at_rest:
        slot = SaveSlot(game.content, game.ui.home, "kept")
        slot.write(game.overworld.world.snapshot())
        slot.read()


def run(game, script, rng):
    game.overworld.world.perform(run_script(game.overworld.world.stage, script))
    press(game, rng, 150, until_free=True)


def meet(game, rng):
    if game.overworld and game.overworld.world.progress.can_battle():
        world = game.overworld.world
        world.perform(wild_battle(world.stage, rng.choice(list(game.content.creatures)), rng.randint(1, 9)))
        press(game, rng, 120, until_free=True)


@accepted()
def tour(content, home, rng):
    """The title, a walk on some map, a script and a wild battle."""
    press(Game(content, 1, home), rng, 30)
    game, (name, board) = begin(content, home, rng), rng.choice(list(content.boards.items()))
    with (world := game.overworld.world).entities:
        world.stage.enter(Location(name, rng.choice([*board.spots.values(), Tile(0, 0)])))
    press(game, rng, 60)
    paint(game.view())
    meet(begin(content, home, rng), rng)
    if scripts := content.all_scripts():
        run(begin(content, home, rng), rng.choice(scripts), rng)


def listen(content):
    for track in content.tracks.values():
        open_track(track).render(0, 2000)
    for sound in content.sounds.values():
        open_sound(sound)


# Targets


def effects(folder, rng):
    content, files = content_of("arena"), {}
    compiler, describer = content.compiler(), content.describer()
    kinds = {"move": "moves", "ability": "abilities", "item": "items", "status": "statuses", "field": "fields"}
    for kind, plural in kinds.items():
        records = content.records[plural]
        texts = [each.effect.text for each in records.values() if each.effect]
        for page in sorted((ROOT / "docs").glob("effect*.md")):
            texts += "".join(samples(page.name, kind)).splitlines()
        for full in rng.sample(list(records), min(len(records), 40)):
            for _ in range(8):
                text = mutate(" ".join(rng.sample(texts, rng.choice([1, 1, 2]))), rng, texts)
                (folder / "last.txt").write_text(f"{kind}: {text}", "utf-8")
                tally["inputs"] += 1
                with suppress(TextError):
                    describer.describe(sentences := compiler.effect(text, kind), kind)
                    content.player_describer().describe(sentences, kind)
                    # A move whose effect does not suit it is blamed at its power.
                    fields = {"effect": text} | ({"power": records[full].power} if kind == "move" else {})
                    files[f"{len(files)}.json"] = patch((plural, full), fields)
                    break
    battles(load_mod(folder, files, "arena"), rng, 60)


def stories(folder, rng):
    texts = [each.read_text("utf-8") for each in files_in(FIRST_CHAPTER, ".story")] + samples("story.md", "story")
    bodies = [body for text in texts for body in re.split(r"^script .*\n", text, flags=re.MULTILINE) if body.strip()]
    bodies = [body if body.startswith(" ") else re.sub(r"(?m)^", "    ", body) for body in bodies]
    bodies += [line + "\n" for body in bodies for line in re.findall(r"(?m)^    (?!say)\w.*[^:\n]$", body)]
    files = {
        f"{number}.story": f"script s{number}:\n{mutate(''.join(rng.sample(bodies, rng.randint(1, 3))), rng, bodies)}"
        for number in range(150)
    }
    tally["inputs"] += len(files)
    content = load_mod(folder, files, FIRST_CHAPTER)
    for script in (script for name, script in content.scripts.items() if name.startswith("trial:")):
        run(begin(content, folder, rng), script, rng)


def formulas(folder, rng):
    game, files = rng.choice([FIRST_CHAPTER, DUNGEON]), {}
    found = [
        (keys, text)
        for keys, text in fields_of(game)
        if keys[0] in ("rules", "stats") and isinstance(text, str) and re.search(r" [*+/=] |\(", text)
    ]
    for keys, old in rng.sample(found, 5):
        name, equals, formula = old.rpartition(" = ")
        for _ in range(20):
            grown = rng.choice(
                ["{}", "{}", "({}) ^ 9", "({}) ^ 99", "0 - ({})", "0 * ({})", "1 / ({})", "9 ^ 9999 + {}"]
            )
            text = mutate(grown.format(formula), rng, [each for _, each in found])
            (folder / "last.txt").write_text(text, "utf-8")
            tally["inputs"] += 1
            with suppress(TextError):
                parse_formula(text)
                break
        files[f"{len(files)}.json"] = patch(keys, name + equals + text)
    battles(content := load_mod(folder, files, game), rng, 4)
    meet(begin(content, folder, rng), rng)


def patches(folder, rng):
    game, files = rng.choice([FIRST_CHAPTER, FIRST_CHAPTER, DUNGEON]), {}
    for number in range(100):
        kind = rng.choice(sorted({keys[0] for keys, _ in fields_of(game)}))
        fields = [each for each in fields_of(game) if each[0][0] == kind]
        keys, old = rng.choice(fields)
        alike = [json.dumps(value) for others, value in fields if others[-1] == keys[-1]]
        with suppress(ValueError):
            new = rng.choice([mutate(json.dumps(old), rng, alike), rng.choice(alike), f'"{rng.choice(NUMBERS)}"', "[]"])
            files[f"{number}.json"] = patch(keys, json.loads(new))
    tally["inputs"] += len(files)
    content = load_mod(folder, files, game)
    battles(content, rng, 5)
    for _ in range(4):
        tour(content, folder, rng)
    listen(content)


def packs(folder, rng):
    game, *mods = (
        shutil.copytree(each, folder / each.name)
        for each in rng.choice([(FIRST_CHAPTER, LILY_POND), (FIRST_CHAPTER,), (TEMPLATE,), (DUNGEON,)])
    )
    paths = rng.sample(files_in(folder, ".yaml", ".tmx"), 6) + rng.sample(files_in(folder, ".png"), 1)
    undo = {path: path.read_bytes() for path in paths}
    for path in paths:
        mutate_file(path, rng)
    content = load_sound_part(game, mods, undo)
    battles(content, rng, 2)
    tour(content, folder / "home", rng)
    if any(path.name == "music.yaml" for path in undo):
        listen(content)


@cache
def _tiled_pack():
    pack = shutil.copytree(DUNGEON, Path(os.environ["TALLGRASS_HOME"], "tiled"))
    for name in ("parlour", "dead_letters"):
        run_tiled("tiled", "--export-map", "json", pack / f"maps/{name}.tmx", pack / f"maps/{name}.tmj")
    return pack


def tiled(folder, rng):
    pack = shutil.copytree(_tiled_pack(), folder / "pack", ignore=shutil.ignore_patterns("creatures", "people"))
    for _ in range(10):
        name = f"maps/{rng.choice(['parlour', 'dead_letters'])}.{rng.choice(['tmx', 'tmj'])}"
        path = pack / rng.choice([name] * 5 + ["maps/stone.tsx", "maps/light.tsx", "art/tiles/stone.png"])
        before = path.read_bytes()
        mutate_file(path, rng)
        if read := read_tiled(PackFiles(pack), name, "dungeon", MAP_SHAPE, lambda problem: None):
            painting = read.art.painting(16)
            tally["loaded"] += 1
            for x, y in ((x, y) for x in range(min(read.width, 20)) for y in range(min(read.height, 20))):
                for layer in (*painting.layers(x, y, False), *painting.layers(x, y, True)):
                    layer.frame_at(1234)
        path.write_bytes(before)


def art(folder, rng):
    source = rng.choice(files_in(TEMPLATE, ".art", ".model") + files_in(DUNGEON, ".art", ".model"))
    mutate_file(Path(shutil.copy(source, folder)), rng)
    tally["loaded"] += not bake(folder).problems


def zips(folder, rng):
    (path := folder / "pond.zip").write_bytes(zipped(open_named(LILY_POND)))
    mutate_file(path, rng)
    zipped(open_named(path))
    tally["loaded"] += bool(check(FIRST_CHAPTER, [path]).content)


def saves(folder, rng):
    content = content_of(rng.choice([FIRST_CHAPTER, DUNGEON]))
    game, (name, board) = begin(content, folder, rng), rng.choice(list(content.boards.items()))
    with (world := game.overworld.world).entities:
        world.stage.enter(Location(name, rng.choice([*board.spots.values(), Tile(0, 0)])))
    for creature in world.progress.party[:1]:
        world.progress.storage.append(creature)
        world.progress.aside.party.append((0, creature))
    (slot := SaveSlot(content, folder, "1")).write(world.snapshot())
    mutate_file(slot.path, rng)
    shutil.copy(slot.path, folder / "input.json")
    game = Game(content, 1, folder)
    slot.read()
    tally["loaded"] += 1
    game.press(Button.CONFIRM)
    game.release(Button.CONFIRM)
    press(game, rng, 60)
    meet(game, rng)


def settings(folder, rng):
    SETTINGS.write(settings_path(folder), Settings(language="fr", bindings={"Q": "confirm", "Z": "", "pad x": "menu"}))
    mutate_file(settings_path(folder), rng)
    game = Game(content_of(), 1, folder)
    tally["loaded"] += not game.ui.settings_fault
    for control in ("Q", "pad x", "UP", "UP", "ENTER"):
        game.control_down(control)
        game.control_up(control)
    press(game, rng, 40)


def replays(folder, rng):
    rules = rules_of(rng.choice([FIRST_CHAPTER, "arena", DUNGEON]))
    setup = random_setup(rules, Rng(rng.getrandbits(32)))
    path = replay_folder(folder, rules.content.game) / "replay.json"
    REPLAYS.write(path, record(rules, setup, battle(rules, setup, rng, steps=rng.choice([0, 2, 8]))))
    mutate_file(path, rng)
    game = Game(rules.content, 1, folder)
    game.ui.open(ReplaysScreen(game.ui))
    game.view()
    game.ui.open(ReplayViewer(game.ui, REPLAYS.read(path)))
    tally["loaded"] += 1
    press(game, rng, 25)


def teams(folder, rng):
    """As pasted text, and as a file."""
    game = Game(content := content_of("arena"), 1, folder)
    team, box = Team("Fuzz", random_members(content, Rng(rng.getrandbits(32)))[:2]), TeamBox(content, folder)
    if rng.random() < 0.5:
        box.put(team)
        mutate_file(box.path, rng)
        found = box.teams()
    else:
        (path := folder / "team.txt").write_text(f"=== Fuzz ===\n{team_text(content, team)}", "utf-8")
        mutate_file(path, rng)
        found = [box.put(each) for each in read_teams(content, path.read_text("utf-8"))[0]]
    tally["loaded"] += bool(found)
    for each in found[:1]:
        if not missing_ids(content, each):
            read_teams(content, team_text(content, each))
        if not breaches(content, each):
            battle(game.ui.rules, Setup((each.members, team.members), 1), rng, steps=4)
        show_teams(game.ui, Rng(1))
        game.ui.stack[-1].cursor.index = len(game.ui.stack[-1].rows()) - 1
        game.view()
        press(game, rng, 25)


TARGETS = {
    each.__name__: each
    for each in (effects, stories, formulas, patches, packs, tiled, art, zips, saves, settings, replays, teams)
}


class Hang(BaseException):
    """No `except Exception` on the way up may swallow it."""


def _interrupt(*_):
    raise Hang


def fuzz(target, seconds, first_seed):
    root, faults, end = Path(mkdtemp(prefix="fuzz-")), set(), time.monotonic() + seconds
    os.environ["TALLGRASS_HOME"] = str(root / "home")
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    signal.signal(signal.SIGPROF, _interrupt)
    for seed in count(first_seed):
        (folder := root / str(seed)).mkdir()
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            with suppress(UserError):
                target(folder, Random(seed))
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = next((each for each in reversed(frames) if "framework" in each.filename), frames[-1])
            if (kind := (type(error), last.filename, last.lineno)) not in faults:
                faults.add(kind)
                print(f"Seed {seed}, kept in {folder}:\n{traceback.format_exc(limit=-4)[-1500:]}", flush=True)
                folder = None
        signal.setitimer(signal.ITIMER_PROF, 0)
        if folder:
            shutil.rmtree(folder)
        if time.monotonic() > end:
            break
    print(f"Seeds {first_seed} to {seed}: {tally['inputs']} inputs, {tally['loaded']} loaded, {len(faults)} faults.")
    if not faults:
        shutil.rmtree(root)
    return bool(faults)


if __name__ == "__main__":
    name, seconds, *seed = sys.argv[1:]
    sys.exit(fuzz(TARGETS[name], float(seconds), int(seed[0]) if seed else 0))
