"""Restores what YAML strips from unquoted text where it was clearly text, and warns where that is unclear."""

import re
from itertools import pairwise

from tallgrass.model.fields import Asset
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import Entry, Report

_SPACED_COMMENT = re.compile(r"(?<!\s)\s{2,}#.*|\s#(?:\s.*)?$")
_NUMBER_SIGN = re.compile(r" #\d")
_COLOUR = re.compile(r"\s*(#[0-9a-f]{3,8})(?!\w)", re.IGNORECASE)
_FILE_NAME = re.compile(r" #[^\s#].*\.[a-z][a-z0-9]{1,3}", re.IGNORECASE)
_DOUBTFUL = re.compile(r"\s*#[^\s#]| # ?\d+\W*$")
_SENTENCE_GOES_ON = re.compile(r" # [a-z].*[.!?]$")
_QUOTE = "If it is part of the text, put the text in double quotes."


def _warn(place: Place, message: str, hint: str, report: Report) -> None:
    report(Problem("syntax", place, message, hint, "warning"))


def restore_text(entry: Entry, shape: Shape, report: Report) -> None:
    """Restores `entry.dropped` according to the field's type: `#2` is text in a name, but a comment after a price."""
    dropped, entry.dropped = entry.dropped, None
    if dropped is None:
        return
    shape = shape.single
    text, comment = entry.value or "", dropped.comment
    tail = _SPACED_COMMENT.sub("", comment).rstrip()
    if dropped.in_brackets:
        tail = "" if re.search(r"[,\]}].", tail) else tail.removesuffix(",")
    if shape.is_colour and not text and (colour := _COLOUR.match(comment)):
        entry.value = colour[1]
    elif shape.is_path or (shape.loaded and issubclass(shape.loaded, Asset)):
        if _FILE_NAME.fullmatch(tail) and not re.search(r"\.\w+$", text):
            entry.value = (text + tail).strip()
    elif shape.is_text:
        if dropped.prefix:
            entry.value = text = (dropped.prefix + text).strip()
        if dropped.joined_line:
            message = "this line is indented too far, so it is joined to the text above"
            _warn(dropped.joined_line, message, f"Line its dash up with the one above. {_QUOTE}", report)
        if _NUMBER_SIGN.match(tail):
            entry.value = (text + tail).strip()
        elif _DOUBTFUL.match(comment) or (_SENTENCE_GOES_ON.match(comment) and text[-1:].isalpha()):
            hint = f"{_QUOTE} If it is a comment, write two spaces before the # and one after."
            _warn(dropped.comment_place, "' #' starts a comment, so the text is cut short here", hint, report)


def check_commas(entry: Entry, report: Report) -> None:
    """Warns of unquoted text that a comma splits: `[Hello, friend]` is two items."""
    for first, second in pairwise(entry.value):
        if (
            first.line == second.line
            and isinstance(first.value, str)
            and isinstance(second.value, str)
            and first.value[-1:].isalpha()
            and second.value[:1].islower()
            and second.column - first.column == len(first.value) + len(", ")
        ):
            hint = "Put each piece of text in double quotes."
            _warn(second.place, "inside [ ], a comma ends the text, so this is a second one", hint, report)
