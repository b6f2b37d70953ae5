"""Writes a made-up pack the size of a whole game, or any multiple of that, on top of the base game."""

from itertools import cycle
from pathlib import Path
from random import Random

import yaml
from PIL import Image, ImageChops

from tests.games import ROOT

CREATURES, MOVES, MAPS, SCRIPT_WORDS, FLAGS = 100, 520, 14, 12_000, 60
WIDTH, HEIGHT = 48, 40
RECORDS_A_FILE = 25
TYPES = ("normal", "fire", "water", "grass", "electric", "ice", "rock", "earth", "wind", "bug", "venom", "metal")
STATS = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
LOOKS = ("ranger", "sailor", "keeper", "kid", "gardener", "elder", "merchant", "miner")
PROSE = (
    "The river was high that spring, so the ferry waited under an old willow while every lantern in the village "
    "burned late and nobody could say where the miller had gone with his cart of winter apples."
)
BLANKS = {
    "chance": [f"{percent}%" for percent in range(5, 100, 5)],
    "stat": ["Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed"],
    "stages": ["1 stage", "2 stages", "3 stages"],
    "verb": ["burn", "poison", "paralyze", "freeze", "confuse", "badly poison"],
    "adjective": ["burned", "poisoned", "paralyzed", "confused"],
    "share": ["1/2", "1/3", "1/4", "1/8", "1/16"],
    "weather": ["sun", "rain"],
    "turns": ["2", "3", "4", "5"],
    "power": [str(power) for power in range(20, 65, 5)],
}
SIDE_EFFECTS = (
    "{chance} chance to {verb} the target.",
    "{chance} chance to make the target flinch.",
    "{chance} chance to lower the target's {stat} by {stages}.",
    "{chance} chance to raise the user's {stat} by {stages}.",
    "Raises the user's {stat} and accuracy by {stages}.",
    "Lowers the target's {stat} by {stages} if the weather is {weather}.",
    "Starts {weather} for {turns} turns.",
    "Binds the target for {turns}-6 turns.",
    "The target can't use status moves for {turns} turns.",
    "At the end of each turn for {turns} turns, the user recovers {share} of its max HP.",
    "Two turns later, the target loses {share} of its max HP.",
    "If the weather is {weather}, heals the user by {share} of its max HP; otherwise heals it by 1/5 of its max HP.",
)
MAIN_EFFECTS = (
    "Hits {turns} times.",
    "Hits all foes.",
    "Has a high critical hit rate.",
    "Never misses in {weather}.",
    "Drains {share} of the damage dealt.",
    "The user takes {share} of the damage dealt as recoil.",
    "Power doubles if the target is {adjective}.",
    "Power is {power} * the user's Speed / the target's Speed, up to 150.",
    "Power is {power} + 20 * the user's raised stages.",
    "If this knocks out the target, raises the user's {stat} by {stages}.",
    "Charges for one turn unless the weather is {weather}.",
    "Fails if the target has already moved this turn.",
    "The user must recharge next turn.",
    "After dealing damage, the user switches out.",
    "If it misses, the user loses {share} of its max HP.",
)
SCRIPT = """script talk_{number}:
    if flag_{flag} and not has item tonic 3:
        say Keeper "{lines[0]}"
        end
    say Keeper "Well met, {{player}}. {lines[1]}"
    choose:
        "Tell me more":
            say Keeper "{lines[2]}"
            give item tonic 2
            set flag_{flag}
        "A match":
            battle trainer_{trainer} can_lose
            if won:
                say "{lines[3]}"
                warp map_{map} at west

"""

Records = dict[str, dict[str, object]]


def _prose(rng: Random, words: int) -> str:
    return " ".join(rng.choices(PROSE.split(), k=words)).capitalize().rstrip(".,") + "."


def _name(number: int) -> str:
    syllables = ("ba", "do", "fen", "gli", "ka", "lum", "mo", "pri", "sor", "tu")
    return "".join(syllables[int(digit)] for digit in f"{number:04}").title()


def _moves(rng: Random, count: int) -> Records:
    """No two have the same effect text. Most have two sentences, which is more than a real game's do."""
    texts: dict[str, bool] = {}
    while len(texts) < count:
        damaging = rng.random() < 0.75
        shapes = [*rng.sample(MAIN_EFFECTS, damaging and rng.random() < 0.7), rng.choice(SIDE_EFFECTS)]
        texts[" ".join(shapes).format(**{name: rng.choice(words) for name, words in BLANKS.items()})] = damaging
    return {
        f"move_{number}": {
            "name": f"{_name(number)} {rng.choice(('Waltz', 'Jab', 'Gale', 'Lash'))}",
            "type": rng.choice(TYPES),
            "category": rng.choice(("physical", "special")) if damaging else "status",
            **({"power": rng.randrange(30, 125, 5)} if damaging and "Power is" not in text else {}),
            "accuracy": rng.randrange(70, 105, 5),
            "pp": rng.randrange(5, 40, 5),
            "effect": text,
        }
        for number, (text, damaging) in enumerate(texts.items())
    }


def _creatures(rng: Random, count: int, moves: list[str]) -> Records:
    return {
        f"creature_{number}": {
            "name": _name(number),
            "description": _prose(rng, 16),
            "types": rng.sample(TYPES, rng.randint(1, 2)),
            "stats": {stat: rng.randint(30, 120) for stat in STATS},
            "ability": "banked_coals",
            "catch_rate": rng.randint(30, 250),
            "base_exp": rng.randint(50, 220),
            "learnset": {1 + 4 * index: [move] for index, move in enumerate(rng.sample(moves, 14))},
            "evolutions": {"grown": {"into": f"creature_{number + 1}", "level": 20}} if number % 2 == 0 else {},
            "sprite": f"art/creature_{number}.png",
            "back": f"art/creature_{number}_back.png",
            "icon": f"art/creature_{number}_icon.png",
        }
        for number in range(count)
    }


def _draw(rng: Random, folder: Path, creatures: Records) -> None:
    """Each is one of the base game's, in other colours."""
    for creature in creatures.values():
        tint = (*(rng.randrange(128, 256) for _ in "rgb"), 255)
        for part, suffix in (("sprite", ""), ("back", "_back"), ("icon", "_icon")):
            with Image.open(ROOT / f"base_game/art/creatures/cinderam{suffix}.png") as model:
                ImageChops.multiply(model, Image.new("RGBA", model.size, tint)).save(folder / str(creature[part]))


def _map(rng: Random, number: int, count: int, creatures: list[str], scripts: "cycle[str]") -> dict[str, object]:
    road = HEIGHT // 2
    rows = ["T" + "".join(rng.choices(".,T~", (12, 5, 2, 1), k=WIDTH - 2)) + "T" for _ in range(HEIGHT)]
    rows[0] = rows[-1] = "T" * WIDTH
    rows[road] = "=" * WIDTH
    free = [[x, y] for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "."]
    rng.shuffle(free)
    roles = [
        *({"trainer": f"trainer_{4 * number + index}", "dialogue": _prose(rng, 10)} for index in range(4)),
        *({"script": next(scripts)} for _ in range(8)),
        *({"moves": "wander", "dialogue": [_prose(rng, 12), _prose(rng, 8)]} for _ in range(4)),
    ]
    return {
        "name": f"{_name(number)} Way",
        "style": "wild",
        "legend": {".": "grass", ",": "tall_grass", "=": "path", "~": "water", "T": "tree"},
        "grid": "\n".join(rows) + "\n",
        "spots": {"west": [1, road], "east": [WIDTH - 2, road]},
        "warps": {
            "back": {"at": [0, road], "to": f"map_{(number - 1) % count}", "spot": "east"},
            "onward": {"at": [WIDTH - 1, road], "to": f"map_{(number + 1) % count}", "spot": "west"},
        },
        "encounters": {name: {"levels": [5, 9], "weight": rng.randint(1, 9)} for name in rng.sample(creatures, 7)},
        "npcs": {
            f"person_{number}_{index}": {"at": free.pop(), "look": rng.choice(LOOKS), **role}
            for index, role in enumerate(roles)
        },
        "pickups": {f"find_{index}": {"at": free.pop(), "item": "tonic"} for index in range(3)},
    }


def _trainers(rng: Random, count: int, creatures: list[str]) -> Records:
    return {
        f"trainer_{number}": {
            "name": _name(number),
            "look": rng.choice(LOOKS),
            "prize": 200,
            "team": {name: {"creature": name, "level": rng.randint(5, 50)} for name in rng.sample(creatures, 3)},
        }
        for number in range(count)
    }


def _scripts(rng: Random, times: int) -> list[str]:
    scripts: list[str] = []
    words = 0
    while words < SCRIPT_WORDS * times:
        number, maps = len(scripts), MAPS * times
        script = SCRIPT.format(
            number=number,
            flag=number % (FLAGS * times),
            trainer=rng.randrange(4 * maps),
            map=rng.randrange(maps),
            lines=[_prose(rng, 14) for _ in range(4)],
        )
        script += f"    if map is map_{number % maps}:\n        face person_{number % maps}_4 player\n"
        script += "    walk player to east\n\n"
        scripts.append(script)
        words += len(script.split())
    return scripts


class _Dumper(yaml.CSafeDumper):
    """Writes grids as blocks, as people do."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _write(folder: Path, kind: str, records: Records, a_file: int = RECORDS_A_FILE) -> None:
    items = list(records.items())
    for first in range(0, len(items), a_file):
        section = {kind: dict(items[first : first + a_file])}
        text = yaml.dump(section, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=120)
        (folder / f"{kind}_{first}.yaml").write_text(text, encoding="utf-8")


def write_large_pack(folder: Path, times: int) -> Path:
    rng = Random(1)
    (folder / "art").mkdir(parents=True)
    manifest = "id: large\nname: Large\nversion: 1.0.0\nrequires: {base_game: '*'}\n"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    moves = _moves(rng, MOVES * times)
    creatures = _creatures(rng, CREATURES * times, list(moves))
    scripts = _scripts(rng, times)
    talks, count = cycle(f"talk_{number}" for number in range(len(scripts))), MAPS * times
    maps = {f"map_{number}": _map(rng, number, count, list(creatures), talks) for number in range(count)}
    _draw(rng, folder, creatures)
    _write(folder, "moves", moves)
    _write(folder, "creatures", creatures)
    _write(folder, "trainers", _trainers(rng, 4 * count, list(creatures)))
    _write(folder, "maps", maps, a_file=1)
    for number in range(count):
        (folder / f"story_{number}.story").write_text("".join(scripts[number::count]), encoding="utf-8")
    return folder
