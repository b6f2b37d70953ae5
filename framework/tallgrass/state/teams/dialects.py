"""The other layouts of team text that simulators and forums write, put into the usual one."""

import re
from collections.abc import Iterator

LABELS = {"trait": "Ability", "lv": "Level", "lvl": "Level", "helditem": "Item"}
"""Other names of the layout's own lines."""
TYPE_LABELS = ("teratype", "tera")
"""Other names of the line that gives a game's `type` attribute."""
IGNORED = (
    "shiny", "happiness", "friendship", "gender", "pokeball", "ball", "dynamaxlevel", "gigantamax", "hiddenpower",
    *TYPE_LABELS,
)  # fmt: skip
"""Lines that mean nothing to a game with no attribute of that name."""
STATS = {"satk": "spa", "spatk": "spa", "spc": "spa", "sdef": "spd", "spdef": "spd"}
OLD_SPEED = "Spd"
"""In exactly this case it is speed, as it was before `SpD` and `Spe`."""

_MARKUP = re.compile(r"(?:> ?)*(?:(\*\*|__)(?=.*\1))?")
_ABILITY_AND_ITEM = re.compile(r"(?:\[([^]]*)\] ?)?(?:@(.*))?")
_NUMBERED_MOVE = re.compile(r"(?:move ?\d ?:|\d[.)] )(.*)", re.IGNORECASE)
_MOVES = re.compile(r"(?:moves|moveset) ?:(.*)", re.IGNORECASE)
_LEVEL = re.compile(r"(?:level|lvl?)\.? ?(\d+)", re.IGNORECASE)
_SIGNS = re.compile(r" ?\(\+[^()]*\)$")


def without_markup(line: str) -> str:
    """Forums quote with `>`, and make a line or its start bold."""
    found = _MARKUP.match(line)
    assert found
    return line[found.end() :].replace(found[1], "").strip() if found[1] else line[found.end() :]


def usual_lines(line: str) -> Iterator[str]:
    """For a line that does not name a creature."""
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
