"""Times `import essentials` and `check` on its result, and compares the pack with a plain reading of the PBS files.

python -m tests.benchmarks.importing [PROJECT…]

With no project, it generates one of 1,000 invented species. The reading shares no code with the importer.
"""

import csv
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from tallgrass.game.loading import load
from tallgrass.model.ids import bare
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.state.creature import ability_of
from tallgrass.state.specs import make_creature

SPECIES, MOVES, ABILITIES, TYPES = 1000, 750, 270, 18
STATS = ("hp", "attack", "defense", "speed", "sp_attack", "sp_defense")
FEMALE_EIGHTHS = {
    "AlwaysMale": 0, "FemaleOneEighth": 1, "Female25Percent": 2, "Female50Percent": 4, "Female75Percent": 6,
    "FemaleSevenEighths": 7, "AlwaysFemale": 8, "Genderless": 0,
}  # fmt: skip
Pairs = list[tuple[str, str]]
Comparison = tuple[str, Any, Any]
"""What is compared, what the project has, and what the pack has."""


def generate(folder: Path) -> Path:
    """As large as the stock data in every list."""
    rng = Random(1)

    def some(stem: str, among: int, count: int) -> str:
        return ",".join(f"{stem}{each}" for each in rng.sample(range(among), count))

    def species(n: int) -> dict[str, object]:
        levels = sorted(rng.choices(range(1, 70), k=16))
        return {
            "Types": some("ELEMENT", TYPES, 2), "BaseStats": ",".join(str(rng.randint(20, 150)) for _ in STATS),
            "GenderRatio": rng.choice(list(FEMALE_EIGHTHS)), "GrowthRate": rng.choice(("Fast", "Slow", "Erratic")),
            "BaseExp": rng.randint(40, 300), "EVs": "SPEED,2", "CatchRate": rng.randint(3, 255), "Happiness": 50,
            "Abilities": some("KNACK", ABILITIES - 1, 2), "HiddenAbilities": f"KNACK{ABILITIES - 1}",
            "Moves": ",".join(f"{level},{some('TRICK', MOVES, 1)}" for level in levels),
            "TutorMoves": some("TRICK", MOVES, 65), "EggMoves": some("TRICK", MOVES, 5), "EggGroups": "Field,Mineral",
            "HatchSteps": 5120, "Height": 1.1, "Weight": rng.randint(1, 999) / 10, "Color": "Red", "Shape": "Head",
            "Category": "Invented", "Pokedex": f"The invented species number {n}. " * 4, "Generation": 1,
            "Evolutions": f"BEAST{n + 1},Level,30" if n % 2 == 0 else "",
        }  # fmt: skip

    def move(n: int) -> dict[str, object]:
        code = rng.choice(("None", "BurnTarget", "FlinchTarget", "LowerTargetSpeed1"))
        return {
            "Type": some("ELEMENT", TYPES, 1), "Category": "Physical", "Power": 20 + n % 100, "Accuracy": 100,
            "TotalPP": 10, "Target": "NearOther", "FunctionCode": code, "EffectChance": 10, "Flags": "CanProtect",
        }  # fmt: skip

    files: dict[str, tuple[str, int, Any]] = {
        "types": ("ELEMENT", TYPES, lambda _: {"Weaknesses": some("ELEMENT", TYPES, 3)}),
        "abilities": ("KNACK", ABILITIES, lambda _: {}),
        "moves": ("TRICK", MOVES, move),
        "pokemon": ("BEAST", SPECIES, species),
    }
    (folder / "PBS").mkdir(parents=True)
    for name, (stem, count, make) in files.items():
        with (folder / "PBS" / f"{name}.txt").open("w", encoding="utf-8") as file:
            for n in range(count):
                word = "".join("bdfgklmnpr"[int(digit)] + "a" for digit in str(n))
                lines = {"Name": f"{stem.title()}{word}", **make(n)}
                file.write(f"[{stem}{n}]\n" + "".join(f"{key} = {value}\n" for key, value in lines.items()))
    return folder


def text_of(project: Path, name: str) -> str:
    paths = (project / "PBS" / f"{each}.txt" for each in (name, name.replace("_", "")))
    return next((re.sub("#.*", "", each.read_text(encoding="utf-8-sig")) for each in paths if each.exists()), "")


def blocks(project: Path, name: str) -> Iterator[tuple[str, Pairs]]:
    parts = re.split(r"^\[(.*)\] *$", text_of(project, name), flags=re.MULTILINE)
    for heading, body in zip(parts[1::2], parts[2::2], strict=True):
        pairs = re.findall(r"^ *(\w+) *= *(.*?) *$", body, flags=re.MULTILINE)
        yield str(dict(pairs).get("InternalName", heading)).lower(), pairs


def words(lines: dict[str, str], *keys: str) -> list[str]:
    return [each for key in keys for each in lines.get(key, "").lower().split(",") if each]


def by_stat(numbers: Any) -> list[int]:
    return [{bare(stat): each for stat, each in numbers.items()}.get(stat, 0) for stat in STATS]


def types(project: Path, content: Content) -> Iterator[Comparison]:
    chart = {name: dict(pairs) for name, pairs in blocks(project, "types")}
    for defender, lines in chart.items():
        for attacker in chart:
            factors = (("Immunities", 0), ("Resistances", 0.5), ("Weaknesses", 2))
            wanted = next((factor for key, factor in factors if attacker in words(lines, key)), 1)
            yield (
                f"{attacker} on {defender}",
                wanted,
                content.types[f"own:{attacker}"].against.get(f"own:{defender}", 1),
            )


def shared(name: str, lines: dict[str, str], record: Any, form: str | None) -> Iterator[Comparison]:
    """What both a species and a form have."""
    own = record.forms[form] if form else None
    values = {bare(full): each.stored for full, each in record.values_in(own).items()}
    moves = words(lines, "Moves")
    stats = record.stats | (own.stats if own else {})
    kinds = own.types if own and own.types else record.types
    teachable = {
        bare(full): set(map(bare, each)) for full, each in (record.teachable | (own or record).teachable).items()
    }
    yield f"{name} stats", list(map(int, words(lines, "BaseStats"))), by_stat(stats)
    yield f"{name} types", list(dict.fromkeys(words(lines, "Types", "Type1", "Type2"))), list(map(bare, kinds))
    yield (
        f"{name} size",
        [round(float(lines[key]) * 10) for key in ("Weight", "Height")],
        [values["weight"], values["height"]],
    )
    yield (
        f"{name} learnset",
        {(max(1, int(level)), move) for level, move in zip(moves[::2], moves[1::2], strict=True)},
        {(level, bare(move)) for level, learnt in record.learnset_in(form).items() for move in learnt},
    )
    for key, taught in (("TutorMoves", "manuals"), ("EggMoves", "egg_moves")):
        yield f"{name} {key}", set(words(lines, key)), teachable.get(taught, set())
    usual, hidden = words(lines, "Abilities"), words(lines, "HiddenAbilities", "HiddenAbility")
    if own and own.ability:
        yield f"{name} ability", usual[0], bare(own.ability)
    elif not (own and (own.item or own.battle_only)):
        weights = {bare(full): weight for full, weight in record.abilities_in(form).items()}
        yield f"{name} abilities", dict.fromkeys(hidden, 0) | dict.fromkeys(usual, 1), weights


def species(project: Path, content: Content) -> Iterator[Comparison]:
    plain = {name: dict(pairs) for name, pairs in blocks(project, "pokemon")}
    yield "species", set(plain), set(map(bare, content.creatures))
    for name, lines in plain.items():
        record = content.creatures[f"own:{name}"]
        yield from shared(name, lines, record, None)
        numbers = words(lines, "BaseExp", "BaseEXP", "CatchRate", "Rareness", "Happiness", "HatchSteps", "StepsToHatch")
        values = {bare(full): each.stored for full, each in record.values.items()}
        found = [record.base_exp, record.catch_rate, values["base_friendship"], values["hatch_steps"]]
        yield f"{name} numbers", list(map(int, numbers)), found
        yield f"{name} growth", lines["GrowthRate"].lower(), bare(record.growth or "")
        effort = words(lines, "EVs")
        named = {stat.replace("special", "sp"): int(n) for stat, n in zip(effort[::2], effort[1::2], strict=True)}
        wanted = list(map(int, words(lines, "EffortPoints"))) or by_stat(named)
        yield f"{name} effort", wanted, by_stat(record.yields.get("own:effort", {}))
        odds = record.odds.get("genders:gender", {"male": 1, "female": 1})
        ratio = lines.get("GenderRatio") or lines["GenderRate"]
        eighths = Fraction(8 * odds.get("female", 0), sum(odds.values()))
        yield f"{name} genders", (FEMALE_EIGHTHS[ratio], ratio == "Genderless"), (eighths, "none" in odds)
        held = set(words(lines, "WildItemCommon", "WildItemUncommon", "WildItemRare"))
        yield f"{name} wild items", held, set(map(bare, record.wild_items))
        steps = lines.get("Evolutions", "").lower().split(",")
        made = [(bare(each.into), each.level, bare(each.item or "")) for each in record.evolutions.values()]
        for into, method, parameter in zip(steps[::3], steps[1::3], steps[2::3], strict=False):
            if method.startswith(("level", "item")):
                step = (into, int(parameter), "") if method.startswith("level") else (into, None, parameter)
                yield f"{name} into {into}", True, step in made
            elif method not in ("none", "shedinja"):
                yield f"{name} into {into}", True, into in [each[0] for each in made]
    for heading, pairs in blocks(project, "pokemon_forms"):
        name, number = heading.split(",")
        lines = {key: each for key, each in plain[name].items() if key != "Type2" or "Type1" not in dict(pairs)}
        record = content.creatures[f"own:{name}"]
        yield from shared(heading, lines | dict(pairs), record, f"own:form_{number}")
        yield (
            f"{heading} stone",
            dict(pairs).get("MegaStone", "").lower(),
            bare(record.forms[f"own:form_{number}"].item or ""),
        )


def trainers(project: Path, content: Content) -> Iterator[Comparison]:
    money = {name: int(dict(pairs).get("BaseMoney", 30)) for name, pairs in blocks(project, "trainer_types")}
    rows = csv.reader([] if money else text_of(project, "trainer_types").split("\n"))
    money |= {row[1].lower(): int(row[3]) for row in rows if row}
    plain = {name: dict(pairs) for name, pairs in blocks(project, "pokemon")}
    for heading, pairs in blocks(project, "trainers"):
        record = content.trainers["own:" + re.sub(r"\W+", "_", heading)]
        starts = [index for index, pair in enumerate(pairs) if pair[0] == "Pokemon"]
        team = [dict(pairs[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]
        levels = [int(words(each, "Pokemon")[1]) for each in team]
        yield f"{heading} prize", max(levels) * money[heading.split(",")[0]], record.prize
        bag = sorted(bare(item) for item, count in record.items.items() for _ in range(count))
        yield f"{heading} bag", sorted(words(dict(pairs), "Items")), bag
        yield f"{heading} size", len(team), len(record.team)
        for lines, level, member in zip(team, levels, record.team.values(), strict=False):
            made, name = make_creature(content, member, Rng(1)), words(lines, "Pokemon")[0]
            learnt = words(plain[name], "Moves")
            due = [move for at, move in zip(learnt[::2], learnt[1::2], strict=True) if int(at) <= level]
            last = [move for index, move in enumerate(due) if move not in due[index + 1 :]][-4:]
            usual, slot = words(plain[name], "Abilities"), int(lines.get("AbilityIndex", 0))
            slots = [usual[0], usual[-1], *words(plain[name], "HiddenAbilities", "HiddenAbility")]
            wanted = (
                name, level, words(lines, "Moves") or last, lines.get("Item", "").lower(), slots[slot],
                list(map(int, words(lines, "IV"))) or [min(31, level // 2)] * 6,
                list(map(int, words(lines, "EV"))) or [min(85, level * 3 // 2)] * 6,
            )  # fmt: skip
            found = (
                bare(made.species), made.level, list(map(bare, made.moves)), bare(made.item or ""),
                bare(ability_of(content, made) or ""),
                by_stat(made.attributes["own:individual"]), by_stat(made.attributes["own:effort"]),
            )  # fmt: skip
            yield f"{heading} {name}", wanted, found


def curves(project: Path, content: Content) -> Iterator[Comparison]:
    """The tables of experience, where the project has its scripts as files."""
    for path in project.glob("Data/Scripts/**/*GrowthRate.rb"):
        for name, table in re.findall(r":id +=> :(\w+).*?\[-1,(.*?)\]", path.read_text(encoding="utf-8"), re.DOTALL):
            costs = (content.growth_curves[f"own:{name.lower()}"].next_level.whole(level=n) for n in range(1, 100))
            yield f"{name} growth", list(map(int, table.split(","))), [0, *accumulate(costs)]


def timed(home: Path, *arguments: object) -> str:
    started = time.perf_counter()
    command = [sys.executable, "-m", "tallgrass", *map(str, arguments)]
    # Bytecode is kept between runs, as in an installation.
    caches = dict.fromkeys(("TALLGRASS_HOME", "XDG_CACHE_HOME", "PYTHONPYCACHEPREFIX"), str(home))
    caches["PYTHONDONTWRITEBYTECODE"] = ""
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=os.environ | caches
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    seconds, used = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} s, {used:.1f} s of CPU, {usage.ru_maxrss >> 10} MB"


def main() -> None:
    differences = 0
    with TemporaryDirectory() as scratch:
        projects = [Path(each) for each in sys.argv[1:]] or [generate(Path(scratch, "invented"))]
        packs = [Path(scratch, str(number), "own") for number in range(len(projects))]
        timed(Path(scratch, "home"), "check", "--game", "tiny_game")
        # All are timed first: a child's peak memory counts from that of this process, which loading raises.
        for project, pack in zip(projects, packs, strict=True):
            print(project.name, "import:", timed(Path(scratch, "home"), "import", "essentials", project, "--out", pack))
            print(project.name, "check:", timed(Path(scratch, "home"), "check", "--game", pack), flush=True)
        for project, pack in zip(projects, packs, strict=True):
            content = load(pack)
            for compare in (types, species, trainers, curves):
                compared = list(compare(project, content))
                wrong = [each for each in compared if each[1] != each[2]]
                print(f"{project.name} {compare.__name__}: {len(wrong)} of {len(compared):,} comparisons differ")
                for what, wanted, found in wrong[:5]:
                    print(f"  {what}: the project has {wanted}, the pack {found}")
                differences += len(wrong)
    sys.exit(bool(differences))


if __name__ == "__main__":
    main()
