"""Reads pieces into one model: the statements of a `.model` file, with joints, sides and replaceable colours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.model import Part
from tallgrass.tools.art.clay.palette import BASE, FINISHES, Colour, Rgb, make_colour
from tallgrass.tools.art.clay.read_stamps import read_rows
from tallgrass.tools.art.clay.reader import Reader, StopReading, check_name
from tallgrass.tools.art.clay.space import ACROSS, Floats
from tallgrass.tools.art.clay.stamps import Stamp
from tallgrass.tools.art.clay.syntax import Statement
from tallgrass.tools.art.clay.values import ANGLES, ModelArguments, read_rgb
from tallgrass.tools.art.clay.views import View
from tallgrass.tools.art.people.description import SIDES
from tallgrass.tools.art.people.rig import VIEWS, WALKER, Joint
from tallgrass.tools.art.people.wardrobe import COMMON, Wardrobe, keyword_of
from tallgrass.tools.art.words import Word

_Found = TypeVar("_Found")
_STAMP_KEYS = ("rows", "far", "small", "small_far", "tiny")


class _Arguments(ModelArguments):
    """A point may be the name of a joint."""

    def __init__(self, keyword: Word, words: Sequence[Word], joint_at: Callable[[Word], Floats]) -> None:
        super().__init__(keyword, words)
        self._joint_at = joint_at

    def _point(self, word: Word) -> Floats:
        return self._joint_at(word) if word.text[:1].isalpha() else super()._point(word)


def _stamp_keys(view: View) -> tuple[str, str]:
    """The drawings of a stamp that suit the view's scale: on the picture's right, and on its left."""
    if view.calm:
        return "tiny", ""
    near, far = ("small", "small_far") if view.zoom < 1.25 else ("rows", "far")
    return near, "" if view.name == WALKER.name else far


def _runs(statements: Sequence[Statement]) -> Iterator[list[Statement]]:
    """Splits the statements where a part is opened or a piece is included."""
    run: list[Statement] = []
    for statement in statements:
        if run and keyword_of(statement) in ("part", "extend", "include"):
            yield run
            run = []
        run.append(statement)
    if run:
        yield run


class PieceReader(Reader):
    """A name that is declared again means the later thing from then on, so pieces cannot clash."""

    def __init__(self, wardrobe: Wardrobe, view: View) -> None:
        super().__init__(VIEWS)
        self._wardrobe, self._view_drawn = wardrobe, view
        self._every_part: list[Part] = []
        self._joints: dict[str, Joint] = {}
        self._far_stamps: dict[str, Stamp] = {}
        self._replaced: Mapping[str, Word] = {}
        self._side = ""
        self._depth = self._statements = 0
        del self._named["view"], self._named["format"]
        self._named |= {"extend": self._extend, "joint": self._joint, "include": self._include}

    def _read_all(self, statements: Sequence[Statement]) -> None:
        side = self._side
        for run in _runs(statements):
            both = keyword_of(run[0]) in ("part", "extend") and any(word.text == "both" for word in run[0].words[2:])
            for self._side in SIDES if both else (side,):
                for statement in run:
                    self._statements += 1
                    if self._statements > limits.STATEMENTS:
                        hint = f"Use at most {limits.STATEMENTS:,}, with those of their pieces."
                        raise StopReading(statement.words[0].place, "this person has too many statements", hint)
                    self.read(statement)
        self._side = side

    def _arguments(self, keyword: Word, words: Sequence[Word]) -> ModelArguments:
        return _Arguments(keyword, words, lambda word: self._find("joint", word, self._joints).point)

    def _on_this_side(self, name: Word) -> str:
        return f"{self._side}_{name.text}" if self._side else name.text

    def _find(self, kind: str, name: Word, known: Mapping[str, _Found]) -> _Found:
        sided = self._on_this_side(name)
        return known[sided if sided in known else name.one_of(kind, known)]

    def _parent(self, arguments: ModelArguments) -> Part | None:
        if "on" not in arguments:
            return None
        parent = self._find("part", arguments.value("on"), self._parts)
        if parent.depth >= limits.DEPTH:
            raise arguments.value("on").error("this chain of parts is too long", f"Chain at most {limits.DEPTH}.")
        return parent

    def _add_part(self, name: Word, part: Part) -> None:
        check_name(name)
        self._every_part.append(part)
        self._parts[self._on_this_side(name)] = part

    def _part(self, name: Word, arguments: ModelArguments) -> None:
        arguments.allow("on", "in", flags=["mirror", "both"])
        self._open_part = part = Part(self._parent(arguments), self._shown_in(arguments), arguments.flag("mirror"))
        self._count("parts", part.copies, arguments)
        self._add_part(name, part)

    def _extend(self, name: Word, arguments: ModelArguments) -> None:
        arguments.allow(flags=["both"])
        self._open_part = self._find("part", name, self._parts)

    def _joint(self, name: Word, arguments: ModelArguments) -> None:
        arguments.allow("on", "at", *ANGLES)
        across = ACROSS if self._side == "right" else np.ones(3)
        # Declaring a joint again moves it, with all that it carries.
        earlier = self._joints.get(self._on_this_side(name))
        frame = earlier.frame if earlier else Part(None, frozenset(VIEWS), mirror=False)
        joint = Joint(frame, self._parent(arguments), arguments.point("at") * across, arguments.rotation() * across)
        if not earlier:
            self._add_part(name, frame)
        self._joints[self._on_this_side(name)] = joint

    def _include(self, name: Word, arguments: ModelArguments) -> None:
        arguments.allow()
        if self._depth >= limits.INCLUDES:
            raise name.error("this chain of included pieces is too long", f"Chain at most {limits.INCLUDES}.")
        self._depth += 1
        self._read_all(self._wardrobe.find(COMMON, name).statements)
        self._depth -= 1

    def _rgb(self, word: Word) -> Rgb:
        known = self._colour_indexes
        return self._colours[known[word.text]].ramp[BASE] if word.text in known else read_rgb(word)

    def _declare_colour(self, name: str, colour: Colour) -> None:
        if colour not in self._colours:
            self._colours.append(colour)
        self._colour_indexes[name] = self._colours.index(colour)

    def _colour(self, name: Word, arguments: ModelArguments) -> None:
        check_name(name)
        arguments.allow("hex", "finish", "shade", "light")
        base, finish = (
            self._replaced.get(name.text, arguments.value("hex")),
            arguments.choice("finish", FINISHES, "matte"),
        )
        own_tones = name.text not in self._replaced
        shade, light = (arguments.rgb(key) if own_tones and key in arguments else None for key in ("shade", "light"))
        if base.text in self._colour_indexes and not (shade or light or "finish" in arguments):
            self._colour_indexes[name.text] = self._colour_indexes[base.text]
        else:
            self._declare_colour(name.text, make_colour(self._rgb(base), finish, shade, light))
        if len(self._colours) > limits.PERSON_COLOURS:
            hint = f"Use at most {limits.PERSON_COLOURS}, with those of their pieces."
            raise StopReading(name.place, "this person has too many colours", hint)

    def _stamp(self, name: Word, arguments: ModelArguments) -> None:
        check_name(name)
        arguments.allow(*_STAMP_KEYS)
        drawn = {key: read_rows(arguments, key) for key in _STAMP_KEYS if key == "rows" or key in arguments}
        near, far = _stamp_keys(self._view_drawn)
        rows = drawn.get(near, ())
        self._stamps[name.text] = stamp = Stamp(rows, rows, rows, flips=True)
        far_stamp = replace(stamp, rows=drawn[far], narrow=drawn[far], flips=False) if far in drawn else stamp
        self._far_stamps[name.text] = far_stamp
