"""Puts a person's pieces and one mood's face together as a model."""

from collections.abc import Sequence

import numpy as np

from tallgrass.model.problems import Place
from tallgrass.tools.art.clay.model import Feature, Model, Placing
from tallgrass.tools.art.clay.palette import Rgb, make_colour, mix
from tallgrass.tools.art.clay.reader import StopReading
from tallgrass.tools.art.clay.syntax import Statement
from tallgrass.tools.art.clay.views import View
from tallgrass.tools.art.people.description import Choice, Mood, Person
from tallgrass.tools.art.people.pieces import PieceReader
from tallgrass.tools.art.people.rig import FIGURE, VIEWS, Posed
from tallgrass.tools.art.people.wardrobe import COMMON, STOCK_FOLDER, stock_wardrobe
from tallgrass.tools.art.words import ArtError

_SHARED_COLOURS = {"hair": "hair", "eyes": "iris"}
"""The one colour of each of these kinds of piece that later pieces can use."""
_FACE = {"brows": ("brow", "hair"), "eyes": ("eye", "iris"), "mouth": ("lips", "skin")}
"""The joint and the colour of each stamp of a mood."""
_FLUSH: Rgb = (240, 80, 96)
_SKIN_SHADOW: Rgb = (150, 60, 80)


def _is_stock(place: Place) -> bool:
    return place.file.startswith(str(STOCK_FOLDER))


class _Assembler(PieceReader):
    def __init__(self, person: Person, view: View) -> None:
        super().__init__(person.wardrobe, view)
        self.mistakes: list[ArtError] = []
        skin = person.skin
        # Skin has a warm shadow and almost no highlight, which would read as a blotch.
        light = mix(skin, (255, 240, 215), 0.1)
        self._declare_colour("skin", make_colour(skin, "matte", mix(skin, _SKIN_SHADOW, 0.24), light))
        self._declare_colour("cheek", make_colour(mix(skin, _FLUSH, 0.36), "matte"))

    def add(self, statements: Sequence[Statement], choice: Choice | None = None) -> None:
        """Reads up to the first mistake. One in a stock piece is reported at the line that chose the piece."""
        self._open_part, self._depth = None, 0
        self._replaced, self._side = (choice.colours, choice.side) if choice else ({}, "")
        try:
            self._read_all(statements)
        except ArtError as mistake:
            moved = mistake
            if choice and _is_stock(mistake.problem.place):
                message = f"'{choice.kind} {choice.style.text}' cannot be used here: {mistake.problem.message}"
                stopped = isinstance(mistake, StopReading)
                moved = choice.style.error(message, mistake.problem.hint if stopped else "Choose another piece.")
            self.mistakes.append(moved)
            if isinstance(mistake, StopReading):
                raise

    def put_on(self, choice: Choice) -> None:
        outside = dict(self._colour_indexes)
        self.add(choice.piece.statements, choice)
        shared = _SHARED_COLOURS.get(choice.kind)
        self._colour_indexes = outside | {name: i for name, i in self._colour_indexes.items() if name == shared}

    def add_face(self, mood: Mood) -> None:
        for key, (joint, colour) in _FACE.items():
            known = [name.removeprefix(f"{key}_") for name in self._stamps if name.startswith(f"{key}_")]
            styles = mood.stamps[key]
            for style, far in ((styles[-1], False), (styles[0], True))[: 1 if key == "mouth" else 2]:
                stamp = (self._far_stamps if far else self._stamps)[f"{key}_{style.one_of(key, known)}"]
                feature = Feature(stamp, self._joints[joint].point, self._colour_indexes.get(colour), key == "eyes")
                self._parts["head"].features.append((feature, Placing(frozenset(VIEWS), far)))

    def posed(self, mood: Mood) -> Posed:
        view, head = self._view_drawn, np.zeros(3)
        for joint in self._every_joint:
            if joint is self._joints["neck"]:
                head = joint.place_as_head(view, mood.nod, mood.tilt)
            else:
                joint.place(view)
        return Posed(Model(self._colours, self._every_part, [view]), head)


def assemble(person: Person, view: View, mood: Mood, mistakes: list[ArtError]) -> Posed:
    """Adds to `mistakes`. The result can be drawn only if there are none."""
    assembler, choices = _Assembler(person, view), person.choices
    if view is not FIGURE:
        choices = [*person.resting_arms, *(each for each in choices if each.kind not in ("arm", "hold"))]
    try:
        assembler.add(person.colours)
        assembler.add(stock_wardrobe().pieces[COMMON]["rig"].statements)
        for choice in (*choices, *mood.extras):
            assembler.put_on(choice)
        assembler.add(person.stamps)
        assembler.add(person.parts)
        assembler.add_face(mood)
    except StopReading:
        pass
    except ArtError as mistake:
        assembler.mistakes.append(mistake)
    mistakes += assembler.mistakes
    return assembler.posed(mood) if not assembler.mistakes else Posed(Model([], [], []), np.zeros(3))
