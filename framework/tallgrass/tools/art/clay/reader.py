"""Builds a `Model` from statements, going on after a mistake so that one run reports them all."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from tallgrass.model.problems import Place, suggest
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.model import Feature, Model, Paint, Part, Placing, Pose, Shape
from tallgrass.tools.art.clay.palette import FINISHES, Colour, make_colour
from tallgrass.tools.art.clay.read_patterns import PATTERNS
from tallgrass.tools.art.clay.read_solids import SOLIDS, read_trim
from tallgrass.tools.art.clay.read_stamps import read_stamp
from tallgrass.tools.art.clay.stamps import STOCK, Stamp
from tallgrass.tools.art.clay.syntax import Statement, split_statements
from tallgrass.tools.art.clay.values import ANGLES, ModelArguments
from tallgrass.tools.art.clay.views import VIEWS, View
from tallgrass.tools.art.words import ArtError, UnknownName, Word

_NAME = re.compile(r"[a-z][a-z0-9_]*")
_MOST = {
    "colours": limits.COLOURS,
    "parts": limits.PARTS,
    "shapes": limits.SHAPES,
    "paints": limits.PAINTS,
    "features": limits.FEATURES,
}


class StopReading(ArtError):
    """An error that stops reading, since later ones would only follow from it."""


def read_model(text: str, file: str) -> tuple[Model | None, list[ArtError]]:
    """The model, or else its mistakes."""
    if len(text) > limits.CHARACTERS:
        hint = f"Keep it within {limits.CHARACTERS:,} characters."
        return None, [ArtError(Place(file), "this model is too long", hint)]
    reader = Reader(VIEWS)
    mistakes: list[ArtError] = []
    failed_names: set[str] = set()
    for statement in split_statements(text, file):
        try:
            reader.read(statement)
        except ArtError as mistake:
            if not (isinstance(mistake, UnknownName) and mistake.name in failed_names):
                mistakes.append(mistake)
            if isinstance(mistake, StopReading) or len(mistakes) >= limits.MISTAKES:
                break
            failed_names.update(reader.recover(statement))
    mistakes = mistakes or reader.omissions(file)
    return (None, mistakes) if mistakes else (reader.model(), [])


class Reader:
    """Reads statements one at a time. `people.assembly` extends it with joints and pieces."""

    def __init__(self, views: Mapping[str, View]) -> None:
        self._colours: list[Colour] = []
        self._colour_indexes: dict[str, int] = {}
        self._stamps: dict[str, Stamp] = {}
        self._views = dict(views)
        self._views_set: set[str] = set()
        self._parts: dict[str, Part] = {}
        self._part_names: list[Word] = []
        self._open_part: Part | None = None
        self._counts: Counter[str] = Counter()
        self._named: dict[str, Callable[[Word, ModelArguments], None]] = {
            "format": check_format,
            "colour": self._colour,
            "stamp": self._stamp,
            "view": self._view,
            "part": self._part,
            "paint": self._paint,
            "carve": self._carve,
            **dict.fromkeys(STOCK, self._feature),
        }
        self._unnamed: dict[str, Callable[[ModelArguments], None]] = {
            "pose": self._pose,
            **dict.fromkeys(SOLIDS, self._shape),
        }

    def read(self, statement: Statement) -> None:
        if statement.error:
            raise statement.error
        keyword, *rest = statement.words
        if keyword.text in self._unnamed:
            self._unnamed[keyword.text](self._arguments(keyword, [*statement.options, *rest]))
        elif keyword.text not in self._named:
            hint = suggest(keyword.text, [*self._named, *self._unnamed], most=20)
            if keyword.text in PATTERNS:
                hint = f"Write 'paint {keyword.text}'."
            raise keyword.error(f"there is no statement {keyword}", hint)
        elif not rest:
            raise keyword.error(f"{keyword} is incomplete", f"Say which one: '{keyword.text} NAME'.")
        else:
            self._named[keyword.text](rest[0], self._arguments(keyword, [*statement.options, *rest[1:]]))

    def _arguments(self, keyword: Word, words: Sequence[Word]) -> ModelArguments:
        return ModelArguments(keyword, words)

    def recover(self, statement: Statement) -> list[str]:
        """Prevents follow-on errors after a failed statement. Returns the name that it may have meant to declare."""
        words = [word.text for word in statement.words]
        if not words or words[0] in ("format", "view", "paint", "carve", *STOCK):
            return []
        if words[0] == "part" or self._open_part is None:
            self._open_part = Part(None, frozenset(self._views), mirror=False)
        return words[1:2]

    def omissions(self, file: str) -> list[ArtError]:
        if not self._parts:
            hint = "Write 'part body', and a shape such as 'ball' below it."
            return [ArtError(Place(file), "this model has no parts", hint)]
        empty = [name for name in self._part_names if not self._parts[name.text].shapes]
        hint = "Add a shape, such as 'ball', below it."
        return [name.error(f"the part {name} has no shapes", hint) for name in empty[: limits.MISTAKES]]

    def model(self) -> Model:
        views = dict(self._views)
        if "icon" not in self._views_set:
            views["icon"] = replace(views["icon"], yaw=views["front"].yaw)
        return Model(self._colours, list(self._parts.values()), list(views.values()))

    def _colour(self, name: Word, arguments: ModelArguments) -> None:
        check_name(name, self._colour_indexes)
        arguments.allow("hex", "finish", "shade", "light")
        base, finish = arguments.rgb("hex"), arguments.choice("finish", FINISHES, "matte")
        shade, light = (arguments.rgb(key) if key in arguments else None for key in ("shade", "light"))
        self._count("colours", 1, arguments)
        self._colour_indexes[name.text] = len(self._colours)
        self._colours.append(make_colour(base, finish, shade, light))

    def _stamp(self, name: Word, arguments: ModelArguments) -> None:
        check_name(name, self._stamps)
        self._stamps[name.text] = read_stamp(arguments)

    def _view(self, name: Word, arguments: ModelArguments) -> None:
        view = VIEWS[name.one_of("view", VIEWS)]
        check_name(name, self._views_set)
        arguments.allow("yaw", "pitch", "zoom")
        self._views_set.add(view.name)
        self._views[view.name] = replace(
            view,
            yaw=arguments.number("yaw", -360, 360, self._views["front"].yaw if view.name == "icon" else view.yaw),
            pitch=arguments.number("pitch", -60, 60, view.pitch),
            zoom=arguments.number("zoom", 0.25, 4, 1) * view.zoom,
        )

    def _part(self, name: Word, arguments: ModelArguments) -> None:
        check_name(name, self._parts)
        arguments.allow("on", "in", flags=["mirror"])
        parent = self._parts[arguments.value("on").one_of("part", self._parts)] if "on" in arguments else None
        part = Part(parent, self._shown_in(arguments), arguments.flag("mirror"))
        if part.depth > limits.DEPTH:
            raise arguments.value("on").error("this chain of parts is too long", f"Chain at most {limits.DEPTH}.")
        self._count("parts", part.copies, arguments)
        self._parts[name.text] = self._open_part = part
        self._part_names.append(name)

    def _pose(self, arguments: ModelArguments) -> None:
        part = self._part_for(arguments)
        arguments.allow(*ANGLES, "scale", "stretch", "move", "pivot", "in")
        move = arguments.point("move") if "move" in arguments else np.zeros(3)
        pivot = arguments.point("pivot") if "pivot" in arguments else None
        stretch = arguments.triple("stretch", 0.5, 2) if "stretch" in arguments else np.ones(3)
        pose = Pose(arguments.rotation(), arguments.number("scale", 0.25, 4, 1), move, pivot, stretch)
        part.poses.update(dict.fromkeys(self._shown_in(arguments), pose))

    def _shape(self, arguments: ModelArguments) -> None:
        part, kind = self._part_for(arguments), SOLIDS[arguments.keyword.text]
        arguments.allow("colour", *kind.keys, *kind.trim_keys, "blend", "in", flags=["mirror", *kind.flags])
        colour, solid = arguments.colour("colour", self._colour_indexes), kind.read(arguments)
        trim = read_trim(solid, arguments, self._colour_indexes)
        shape = Shape(solid, colour, arguments.number("blend", 0, 8, kind.blend), trim)
        part.shapes += [(shape, placing) for placing in self._placings("shapes", part, arguments)]

    def _carve(self, name: Word, arguments: ModelArguments) -> None:
        part, kind = self._part_for(arguments), SOLIDS[name.one_of("shape", SOLIDS)]
        arguments.allow(*kind.keys, "in", flags=["mirror", *kind.flags])
        solid = kind.read(arguments)
        part.carvings += [(solid, placing) for placing in self._placings("shapes", part, arguments)]

    def _paint(self, name: Word, arguments: ModelArguments) -> None:
        part = self._part_for(arguments)
        name.one_of("shape or pattern", [*SOLIDS, *PATTERNS])
        kind = SOLIDS.get(name.text) or PATTERNS[name.text]
        arguments.allow("colour", *kind.keys, "over", "in", flags=["mirror", *kind.flags])
        colour = arguments.colour("colour", self._colour_indexes)
        over = arguments.colour("over", self._colour_indexes) if "over" in arguments else None
        paint = Paint(kind.read(arguments), colour, over)
        part.paints += [(paint, placing) for placing in self._placings("paints", part, arguments)]

    def _feature(self, style: Word, arguments: ModelArguments) -> None:
        part, kind = self._part_for(arguments), arguments.keyword.text
        stamps = STOCK[kind] | self._stamps  # The model's own win, so that new stock ones never change it.
        stamp = stamps[style.one_of(kind, stamps)]
        arguments.allow("at", "colour", "in", flags=["mirror"])
        colour = arguments.colour("colour", self._colour_indexes) if "colour" in arguments else None
        feature = Feature(stamp, arguments.point("at"), colour, is_eye=kind == "eye")
        part.features += [(feature, placing) for placing in self._placings("features", part, arguments)]

    def _part_for(self, arguments: ModelArguments) -> Part:
        if self._open_part is None:
            keyword = arguments.keyword
            raise keyword.error(f"{keyword} is outside any part", "Write a line such as 'part body' above it.")
        return self._open_part

    def _placings(self, kind: str, part: Part, arguments: ModelArguments) -> list[Placing]:
        sides = (False, True) if arguments.flag("mirror") else (False,)
        views = self._shown_in(arguments)
        self._count(kind, len(sides) * part.copies, arguments)
        return [Placing(views, mirrored) for mirrored in sides]

    def _count(self, kind: str, added: int, arguments: ModelArguments) -> None:
        self._counts[kind] += added
        if self._counts[kind] > _MOST[kind]:
            hint = f"Use at most {_MOST[kind]}. Anything mirrored counts twice."
            raise StopReading(arguments.keyword.place, f"this model has too many {kind}", hint)

    def _shown_in(self, arguments: ModelArguments) -> frozenset[str]:
        if "in" not in arguments:
            return frozenset(self._views)
        return frozenset(word.one_of("view", self._views) for word in arguments.values("in", 1, len(self._views)))


def check_format(version: Word, arguments: ModelArguments) -> None:
    if version.text != str(limits.FORMAT):
        hint = f"Write 'format {limits.FORMAT}', or upgrade Tallgrass if the model needs a later one."
        raise StopReading(version.place, f"there is no model format {version}", hint)
    arguments.allow()


def check_name(name: Word, taken: Collection[str] = ()) -> None:
    if not _NAME.fullmatch(name.text):
        raise name.error(f"{name} is not a name", "Use letters, digits and '_', starting with a letter.")
    if name.text in taken:
        raise name.error(f"{name} is declared twice", "Rename or remove one of them.")
