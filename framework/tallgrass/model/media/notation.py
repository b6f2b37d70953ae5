"""Tunes written out as degrees of the key, one mark to a step."""

import re
from functools import cached_property
from typing import NamedTuple

from tallgrass.model.problems import TextError
from tallgrass.model.sources import SourceText

OCTAVE = 7
MOST_BARS = 16
_MOST_IN_A_STEP = 4
_MOST_OCTAVES = 2
_TOKEN = re.compile(r"(?P<accidental>[_^]?)(?P<degree>[1-7])(?P<octaves>'+|,+|)|\S")
_ACCIDENTALS = {"": 0, "^": 1, "_": -1}
_MARKS = "A note is 1 to 7, with ^ or _ before it to sharpen or flatten it, and ' or , after it to change octave. "
_HINT = _MARKS + "A - holds it, a . rests, and | ends the bar."


class WrittenNote(NamedTuple):
    step: float
    steps: float
    degree: int
    """The scale degree, where 0 is the key note."""
    accidental: int = 0


class Bar(NamedTuple):
    offset: int
    """The bar's offset in the text."""
    steps: int


class _Reader:
    def __init__(self, text: str) -> None:
        self.notes: list[WrittenNote] = []
        self.bars: list[Bar] = []
        self._step = 0
        self._sounding: bool | None = None
        for bar in re.finditer(r"[^|\s][^|\n]*", text):
            if len(self.bars) == MOST_BARS:
                raise TextError(f"a tune has {MOST_BARS} bars at most", bar.start(), "Start another phrase here.")
            first = self._step
            self._read_bar(list(_TOKEN.finditer(text, *bar.span())))
            self.bars.append(Bar(bar.start(), self._step - first))
        if not self.notes:
            raise TextError("this tune has no notes", hint=_HINT)

    def _read_bar(self, tokens: list[re.Match[str]]) -> None:
        remaining = iter(tokens)
        for token in remaining:
            marks = [token]
            if token[0] == "(":
                marks = []
                while (mark := next(remaining, None)) and mark[0] != ")":
                    marks.append(mark)
                if not mark or not 1 <= len(marks) <= _MOST_IN_A_STEP:
                    raise TextError(f"expected 1 to {_MOST_IN_A_STEP} marks and then ')'", token.start())
            for index, mark in enumerate(marks):
                self._read_mark(mark, self._step + index / len(marks), 1 / len(marks))
            self._step += 1

    def _read_mark(self, mark: re.Match[str], step: float, steps: float) -> None:
        if mark["degree"]:
            if len(mark["octaves"]) > _MOST_OCTAVES:
                raise TextError(f"a note moves by {_MOST_OCTAVES} octaves at most", mark.start(), "Change the key.")
            degree = int(mark["degree"]) - 1 + OCTAVE * (mark["octaves"].count("'") - mark["octaves"].count(","))
            self.notes.append(WrittenNote(step, steps, degree, _ACCIDENTALS[mark["accidental"]]))
            self._sounding = True
        elif mark[0] == ".":
            self._sounding = False
        elif mark[0] != "-":
            raise TextError(f"'{mark[0]}' does not belong here", mark.start(), _HINT)
        elif self._sounding is None:
            raise TextError("there is no note before this to hold", mark.start(), "A rest is written '.'.")
        elif self._sounding:
            self.notes[-1] = self.notes[-1]._replace(steps=self.notes[-1].steps + steps)


class Tune(SourceText):
    """A written tune. `notes` and `bars` raise `TextError` on a mistake. A bar ends at a `|` or a line's end."""

    @cached_property
    def _read(self) -> _Reader:
        return _Reader(self.text)

    @property
    def notes(self) -> list[WrittenNote]:
        return self._read.notes

    @property
    def bars(self) -> list[Bar]:
        return self._read.bars

    # Compared by text, so that a reload can tell which tracks were edited.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tune) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)
