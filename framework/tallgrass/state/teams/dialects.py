"""Normalises the variants of team text that simulators and forums write."""

import re
from collections.abc import Iterator

LABELS = {"trait": "Ability", "lv": "Level", "lvl": "Level", "helditem": "Item"}
"""Aliases of the standard line labels."""
TYPE_LABELS = ("teratype", "tera")
"""Aliases of the label for a game's `type` attribute."""
IGNORED = (
    "shiny", "happiness", "friendship", "gender", "pokeball", "ball", "dynamaxlevel", "gigantamax", "hiddenpower",
    *TYPE_LABELS,
)  # fmt: skip
"""Labels to skip, unless the game has an attribute of that name."""
STATS = {"satk": "spa", "spatk": "spa", "spc": "spa", "sdef": "spd", "spdef": "spd"}
OLD_SPEED = "Spd"
"""In exactly this letter case it means speed, as it did before `SpD` and `Spe`."""

_MARKUP = re.compile(r"(?:> ?)*(?:(\*\*|__)(?=.*\1))?")
_ABILITY_AND_ITEM = re.compile(r"(?:\[([^]]*)\] ?)?(?:@(.*))?")
_NUMBERED_MOVE = re.compile(r"(?:move ?\d ?:|\d[.)] )(.*)", re.IGNORECASE)
_MOVES = re.compile(r"(?:moves|moveset) ?:(.*)", re.IGNORECASE)
_LEVEL = re.compile(r"(?:level|lvl?)\.? ?(\d+)", re.IGNORECASE)
_SIGNS = re.compile(r" ?\(\+[^()]*\)$")


def without_markup(line: str) -> str:
    """Strips forum markup: `>` quoting, and bold around a line or its start."""
    found = _MARKUP.match(line)
    assert found
    return line[found.end() :].replace(found[1], "").strip() if found[1] else line[found.end() :]


def usual_lines(line: str) -> Iterator[str]:
    """Rewrites a detail line (not a creature's first line) as lines in the standard layout."""
    if found := _ABILITY_AND_ITEM.fullmatch(line):
        yield from (f"{label}: {value}" for label, value in (("Ability", found[1]), ("Item", found[2])) if value)
    elif found := _NUMBERED_MOVE.fullmatch(line):
        yield f"- {found[1]}"
    elif found := _MOVES.fullmatch(line):
        yield from (f"- {move}" for move in re.split("[,/]", found[1]))
    elif found := _LEVEL.fullmatch(line):
        yield f"Level: {found[1]}"
    else:
        yield _SIGNS.sub("", line)
