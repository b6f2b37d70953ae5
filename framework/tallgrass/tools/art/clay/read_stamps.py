"""The arguments of a model's own eye, mouth or mark."""

from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.stamps import CLEAR, INKS, OWN_INKS, Stamp
from tallgrass.tools.art.clay.values import ModelArguments

_LETTERS = (*INKS, *OWN_INKS, CLEAR)


def read_stamp(arguments: ModelArguments) -> Stamp:
    arguments.allow("rows", "narrow", "icon", flags=["flips"])
    rows = read_rows(arguments, "rows")
    narrow = read_rows(arguments, "narrow") if "narrow" in arguments else rows
    icon = read_rows(arguments, "icon") if "icon" in arguments else ()
    return Stamp(rows, narrow, icon, arguments.flag("flips"))


def read_rows(arguments: ModelArguments, key: str) -> tuple[str, ...]:
    rows = arguments.values(key, 1, limits.STAMP_SIDE)
    width = len(rows[0].text)
    if width > limits.STAMP_SIDE:
        raise rows[0].error("this row is too long", f"Use at most {limits.STAMP_SIDE} letters.")
    for row in rows:
        if len(row.text) != width:
            raise row.error(f"this row is not {width} long, as the first is", f"Pad rows with '{CLEAR}'.")
        for offset, text in enumerate(row.text):
            if text not in _LETTERS:
                letter = row.slice(offset, offset + 1)
                raise letter.error(f"there is no ink {letter}", f"Choose from: {' '.join(_LETTERS)}")
    return tuple(row.text for row in rows)
