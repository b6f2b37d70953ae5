"""Reads the lines that species and their forms share."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.pbs import Line, Section, as_id
from tallgrass.tools.importing.essentials.versions import PBS_STATS
from tallgrass.tools.importing.notes import Broken, Loss

STATS = ("hp", "attack", "defense", "speed", "sp_attack", "sp_defense")
"""In the order of the PBS files."""
_USUAL_ORDER = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
_WILD_ITEMS = {"WildItemCommon": 50, "WildItemUncommon": 5, "WildItemRare": 1}
_TEXTS = {
    "Category": "category",
    "Color": "body_colour",
    "Shape": "body_shape",
    "Habitat": "home_ground",
    "Flags": "flags",
}
_NUMBERS = {"Generation": "generation", "Happiness": "base_friendship", "HatchSteps": "hatch_steps"}


def by_stat(numbers: list[int]) -> dict[str, int]:
    return {stat: numbers[STATS.index(stat)] for stat in _USUAL_ORDER}


def groups(line: Line, size: int, expected: str) -> Iterator[tuple[str, ...]]:
    """The line's parts, `size` at a time. The very last may be left out. Raises `Broken`."""
    parts = line.parts()
    if parts and not parts[-1] and len(parts) % size == 1:
        parts.pop()
    if len(parts) % size not in (0, 2):
        raise Broken(line.source, f"expected {expected}", f"{line.key} ends with '{parts[-1]}'")
    return zip(*[iter([*parts, ""])] * size, strict=False)


def levelled_moves(section: Section) -> list[tuple[int, str]]:
    """Raises `Broken`."""
    if not (line := section.get("Moves")):
        return []
    return [(line.whole(level), as_id(move)) for level, move in groups(line, 2, "pairs of a level and a move")]


def _tenths(line: Line) -> int:
    if not re.fullmatch(r"[0-9]{1,8}(\.[0-9]{0,8})?|\.[0-9]{1,8}", line.value):
        raise Broken(line.source, "expected a number", f"{line.key} has '{line.value}'")
    return int((Decimal(line.value) * 10).to_integral_value(ROUND_HALF_UP))


class Reader(NamedTuple):
    """Each method gives something empty if the section does not say, and raises `Broken` for a mistake."""

    job: Job
    section: Section
    record: DraftRecord

    def known(self, key: str, kind: str) -> list[str]:
        line = self.section.get(key)
        return list(self.job.known(kind, list(dict.fromkeys(line.ids())), line, self.record)) if line else []

    def stats(self) -> dict[str, int]:
        if not (line := self.section.get("BaseStats")):
            return {}
        if len(numbers := [line.whole(each) for each in line.parts()]) != len(STATS) or min(numbers) < 1:
            raise Broken(line.source, "expected six base stats of 1 or more", line.value)
        return by_stat(numbers)

    def abilities(self, inherited: dict[str, int]) -> dict[str, int]:
        """A hidden ability weighs 0. Either sort that the section leaves out is as in `inherited`."""
        weights: dict[str, int] = {}
        for key, weight in (("Abilities", 1), ("HiddenAbilities", 0)):
            kept = [name for name, each in inherited.items() if each == weight]
            for name in self.known(key, "abilities") or kept:
                weights.setdefault(name, weight)
        return weights

    def learnset(self) -> dict[int, list[str]]:
        """Moves of level 0 are learnt on evolving, and like those of level 1 are known by a creature of any level."""
        learnset: dict[int, list[str]] = defaultdict(list)
        for level, name in sorted(levelled_moves(self.section), key=lambda each: each[0]):
            line = self.section.need("Moves")
            for move in self.job.known("moves", [name], line, self.record):
                if level < 0:
                    cause = "a move that is only relearnt is among those of level 1"
                    self.job.draft.note(Loss.APPROXIMATED, line.source, cause, move, self.record)
                if move in (moves := learnset[max(level, 1)]):
                    moves.remove(move)
                moves.append(move)
        return dict(learnset)

    def teachable(self) -> dict[str, list[str]]:
        lists = {"manuals": self.known("TutorMoves", "moves"), "egg_moves": self.known("EggMoves", "moves")}
        return {name: moves for name, moves in lists.items() if moves}

    def wild_items(self) -> dict[str, str]:
        lists = [self.known(key, "items") for key in _WILD_ITEMS]
        # The same items on all three lines are always held.
        percents = (100, 0, 0) if lists[0] == lists[1] == lists[2] else _WILD_ITEMS.values()
        chances: dict[str, Fraction] = defaultdict(Fraction)
        for items, percent in zip(lists, percents, strict=True):
            for item in items:
                chances[item] += Fraction(percent, len(items))
        return {item: f"{each}%" if each.denominator == 1 else str(each / 100) for item, each in chances.items()}

    def effort(self) -> dict[str, int]:
        if not (line := self.section.get("EVs")):
            return {}
        effort = {}
        for stat, number in groups(line, 2, "pairs of a stat and a number"):
            if stat.upper() not in PBS_STATS:
                raise Broken(line.source, f"expected one of {', '.join(PBS_STATS)}", f"{line.key} has '{stat}'")
            effort[STATS[PBS_STATS.index(stat.upper())]] = line.whole(number)
        return effort

    def values(self) -> dict[str, Any]:
        """Those that values.yaml declares."""
        get = self.section.get
        values: dict[str, Any] = {key.lower(): _tenths(line) for key in ("Weight", "Height") if (line := get(key))}
        values |= {name: line.text() for key, name in _TEXTS.items() if (line := get(key))}
        values |= {name: line.whole() for key, name in _NUMBERS.items() if (line := get(key))}
        if line := get("EggGroups"):
            if len(names := line.ids()) > 2:
                cause = "a species has two egg groups at most"
                self.job.draft.note(Loss.DROPPED, line.source, cause, ", ".join(names[2:]), self.record)
            own = dict(zip(("egg_group", "second_egg_group"), names, strict=False))
            values |= {"breeds": False} if "undiscovered" in names else own
        return values
