"""Puts a person's pieces and one mood's face together as a model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tallgrass.model.media.contrast import contrast
from tallgrass.model.problems import Place
from tallgrass.tools.art.clay.model import Feature, Model, Placing
from tallgrass.tools.art.clay.palette import BASE, DEEP, OUTLINE, Colour, Rgb, make_colour, mix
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
_FACE = {"brows": ("brow", "brows"), "eyes": ("eye", "iris"), "mouth": ("lips", "skin")}
"""The joint and the colour of each stamp of a mood."""
_BROW_CONTRAST = 2
_FLUSH: Rgb = (240, 80, 96)


def _is_stock(place: Place) -> bool:
    return place.file.startswith(str(STOCK_FOLDER))


def _brow_colour(hair: Colour, skin: Colour) -> Colour:
    """Brows are drawn in the hair's deep tone. Where that would vanish into the skin, another takes its place."""
    tones = (hair.ramp[tone] for tone in (DEEP, BASE, OUTLINE))
    ink = next((each for each in tones if contrast(each, skin.ramp[BASE]) >= _BROW_CONTRAST), hair.ramp[OUTLINE])
    return replace(hair, ramp=tuple(ink if tone == DEEP else rgb for tone, rgb in enumerate(hair.ramp)))


class _Assembler(PieceReader):
    def __init__(self, person: Person, view: View) -> None:
        super().__init__(person.wardrobe, view)
        self.mistakes: list[ArtError] = []
        self._file = person.place
        self._declare_colour("skin", person.skin)
        self._declare_colour("cheek", make_colour(mix(person.skin.ramp[BASE], _FLUSH, 0.36), "matte"))

    def add(self, statements: Sequence[Statement], choice: Choice | None = None) -> None:
        """Reads up to the first mistake. One in a stock piece is reported at the line that chose the piece."""
        self._open_part, self._depth = None, 0
        self._replaced, self._side = (choice.colours, choice.side) if choice else ({}, "")
        try:
            self._read_all(statements)
        except ArtError as mistake:
            stopped, problem = isinstance(mistake, StopReading), mistake.problem
            if not (choice and _is_stock(problem.place)):
                self.mistakes.append(mistake)
            elif not self.mistakes:  # Otherwise it follows from an earlier one.
                message = f"'{choice.kind} {choice.style.text}' cannot be used here: {problem.message}"
                where = self._file if _is_stock(choice.style.place) else choice.style.place
                self.mistakes.append(ArtError(where, message, problem.hint if stopped else "Choose another piece."))
            if stopped:
                raise

    def put_on(self, choice: Choice) -> None:
        outside = dict(self._colour_indexes)
        self.add(choice.piece.statements, choice)
        if choice.kind == "head" and "head" not in self._parts and not self.mistakes:
            raise choice.style.error("this head has no part 'head'", "Write 'part head on=neck' in it, for the face.")
        shared = _SHARED_COLOURS.get(choice.kind)
        self._colour_indexes = outside | {name: i for name, i in self._colour_indexes.items() if name == shared}

    def add_face(self, mood: Mood) -> None:
        if "hair" in self._colour_indexes:
            hair, skin = (self._colours[self._colour_indexes[name]] for name in ("hair", "skin"))
            self._declare_colour("brows", _brow_colour(hair, skin))
        for key, (joint, colour) in _FACE.items():
            known = [name.removeprefix(f"{key}_") for name in self._stamps if name.startswith(f"{key}_")]
            styles = mood.stamps[key]
            for style, far in ((styles[-1], False), (styles[0], True))[: 1 if key == "mouth" else 2]:
                stamp = (self._far_stamps if far else self._stamps)[f"{key}_{style.one_of(key, known)}"]
                feature = Feature(stamp, self._joints[joint].point, self._colour_indexes.get(colour), key == "eyes")
                self._parts["head"].features.append((feature, Placing(frozenset(VIEWS), far)))

    def posed(self, mood: Mood) -> Posed:
        view, head = self._view_drawn, np.zeros(3)
        for name, joint in self._joints.items():
            if name == "neck":
                head = joint.place_as_head(view, mood.nod, mood.tilt)
            else:
                joint.place(view)
        return Posed(Model(self._colours, self._every_part, [view]), head)


def assemble(person: Person, view: View, mood: Mood, mistakes: list[ArtError], step: str = "") -> Posed:
    """Adds to `mistakes`. The result can be drawn only if there are none.

    Only the battle figure holds things and poses its arms. A walker's `step` names the stock piece of its stance.
    """
    assembler, choices = _Assembler(person, view), person.choices
    if view is not FIGURE:
        choices = [*person.resting_arms, *(each for each in choices if each.kind not in ("arm", "hold"))]
    common = stock_wardrobe().pieces[COMMON]
    if step:
        choices = [replace(each, piece=common[step]) if each.kind == "stance" else each for each in choices]
    try:
        assembler.add(person.colours)
        assembler.add(common["rig"].statements)
        for choice in (*choices, *mood.extras):
            assembler.put_on(choice)
        assembler.add(person.stamps)
        assembler.add(person.parts)
        if not assembler.mistakes:
            assembler.add_face(mood)
    except StopReading:
        pass
    except ArtError as mistake:
        assembler.mistakes.append(mistake)
    mistakes += assembler.mistakes
    return assembler.posed(mood) if not assembler.mistakes else Posed(Model([], [], []), np.zeros(3))
