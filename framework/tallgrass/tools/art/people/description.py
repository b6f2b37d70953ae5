"""Reads a `.person` file: the pieces that it chooses, their colours, and its moods."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from tallgrass.model.problems import Place, suggest
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.palette import Colour, Rgb, make_colour, mix
from tallgrass.tools.art.clay.reader import check_name
from tallgrass.tools.art.clay.syntax import Statement, split_statements
from tallgrass.tools.art.clay.values import ModelArguments, read_rgb
from tallgrass.tools.art.people.wardrobe import (
    DESCRIBING,
    KINDS,
    STOCK_FOLDER,
    Piece,
    Wardrobe,
    keyword_of,
    name_and_arguments,
    read_wardrobes,
    stock_wardrobe,
)
from tallgrass.tools.art.words import ArtError, Word

SIDES = ("left", "right")
_MANY = ("wear", "extra", "hold")
"""A person has any number of these kinds, and one of each other."""
_SIDED = {"arm": SIDES, "hold": ("right",)}
"""The kinds that take a side, and the sides that they have by default."""
_DECLARATIONS = ("colour", "stamp")
_MOST_EXTRAS = 4
_SKIN_SHADOW: Rgb = (150, 60, 80)
_SKIN_LIGHT: Rgb = (255, 240, 215)


@dataclass(frozen=True, slots=True)
class Choice:
    kind: str
    style: Word
    piece: Piece
    colours: Mapping[str, Word] = field(default_factory=dict)
    """What replaces the piece's own colours."""
    side: str = ""


@dataclass(frozen=True, slots=True)
class Mood:
    stamps: Mapping[str, tuple[Word, ...]] = field(default_factory=dict)
    """The styles of the `eyes`, `brows` and `mouth`. Of two, the first is on the picture's left."""
    extras: tuple[Choice, ...] = ()
    nod: float = 0
    tilt: float = 0


@dataclass(slots=True)
class Person:
    place: Place
    wardrobe: Wardrobe
    skin: Colour = field(init=False)
    choices: list[Choice] = field(default_factory=list)
    resting_arms: list[Choice] = field(default_factory=list)
    """The default ones, which a portrait has."""
    colours: list[Statement] = field(default_factory=list)
    stamps: list[Statement] = field(default_factory=list)
    parts: list[Statement] = field(default_factory=list)
    """The file's own model statements, which are read after every piece."""
    moods: dict[str, Mood] = field(default_factory=dict)
    battle_mood: Mood = field(default_factory=Mood)
    tile: int | None = None
    """The size of tile for which to draw their walker, if they ask for one."""


def _skin(base: Rgb, arguments: ModelArguments) -> Colour:
    """It has a warm shadow, and almost no highlight, which would read as a blotch."""
    arguments.allow("shade")
    shade = arguments.rgb("shade") if "shade" in arguments else mix(base, _SKIN_SHADOW, 0.24)
    return make_colour(base, "matte", shade, mix(base, _SKIN_LIGHT, 0.1))


class _Describer:
    def __init__(self, place: Place, wardrobe: Wardrobe) -> None:
        self.person = Person(place, wardrobe)
        self._said: set[str] = set()
        self._battle: ModelArguments | None = None
        for statement in _defaults():
            self.read(statement)
        self.person.resting_arms = [each for each in self.person.choices if each.kind == "arm"]
        self._said.clear()

    def read(self, statement: Statement) -> None:
        keyword, person = keyword_of(statement), self.person
        if keyword in KINDS:
            self._choose(keyword, *name_and_arguments(statement))
        elif keyword == "mood":
            self._mood(*name_and_arguments(statement))
        elif keyword == "skin":
            colour, arguments = name_and_arguments(statement)
            self._once("skin", arguments.keyword)
            person.skin = _skin(read_rgb(colour), arguments)
        elif keyword == "walker":
            arguments = ModelArguments(statement.words[0], [*statement.words[1:], *statement.options])
            arguments.allow("tile")
            person.tile = arguments.integer("tile", 16, 48, 16)
        elif keyword in _DECLARATIONS:
            (person.colours if keyword == "colour" else person.stamps).append(statement)
        elif keyword in ("part", "extend", "joint") or person.parts:
            person.parts.append(statement)
        else:
            known = [*DESCRIBING, *_DECLARATIONS, "part", "extend", "piece"]
            raise statement.words[0].error(
                f"there is no statement {statement.words[0]}", suggest(keyword, known, most=20)
            )

    def finish(self) -> None:
        usual = next(iter(self.person.moods.values()))
        self.person.battle_mood = self._changed(usual, self._battle) if self._battle else usual
        self.person.choices.sort(key=lambda each: KINDS.index(each.kind))

    def _once(self, what: str, word: Word) -> None:
        if what in self._said:
            raise word.error(f"this person has '{what}' twice", "Remove one of the lines.")
        self._said.add(what)

    def _choose(self, kind: str, style: Word, arguments: ModelArguments) -> None:
        piece, choices = self.person.wardrobe.find(kind, style), self.person.choices
        # `colour` is short for the piece's first colour.
        keys = {name if index else "colour": name for index, name in enumerate(piece.colours)}
        arguments.allow(*keys, flags=SIDES if kind in _SIDED else ())
        colours = {name: arguments.value(key) for key, name in keys.items() if key in arguments}
        for side in [each for each in SIDES if arguments.flag(each)] or _SIDED.get(kind, ("",)):
            if kind not in _MANY:
                self._once(f"{side} {kind}".strip(), arguments.keyword)
                choices[:] = [each for each in choices if (each.kind, each.side) != (kind, side)]
            if len(choices) >= limits.PIECES:
                raise arguments.keyword.error("this person has too many pieces", f"Use at most {limits.PIECES}.")
            choices.append(Choice(kind, style, piece, colours, side))

    def _mood(self, name: Word, arguments: ModelArguments) -> None:
        moods = self.person.moods
        check_name(name)
        self._once(f"mood {name.text}", name)
        if name.text != "battle" and name.text not in moods and len(moods) >= limits.MOODS:
            raise name.error("this person has too many moods", f"Use at most {limits.MOODS}, with the stock ones.")
        mood = self._changed(moods.get(name.text) or next(iter(moods.values()), Mood()), arguments)
        if name.text == "battle":
            self._battle = arguments
        else:
            moods[name.text] = mood

    def _changed(self, mood: Mood, arguments: ModelArguments) -> Mood:
        arguments.allow("eyes", "brows", "mouth", "extras", "nod", "tilt")
        most = {"eyes": 2, "brows": 2, "mouth": 1}
        stamps = {key: tuple(arguments.values(key, 1, count)) for key, count in most.items() if key in arguments}
        if "extras" in arguments:
            styles = arguments.values("extras", 1, _MOST_EXTRAS)
            extras = (Choice("extra", style, self.person.wardrobe.find("extra", style)) for style in styles)
            mood = replace(mood, extras=tuple(extras))
        nod, tilt = arguments.number("nod", -30, 30, mood.nod), arguments.number("tilt", -30, 30, mood.tilt)
        return replace(mood, stamps={**mood.stamps, **stamps}, nod=nod, tilt=tilt)


@cache
def _defaults() -> list[Statement]:
    path = STOCK_FOLDER / "defaults.txt"
    return list(split_statements(path.read_text(encoding="utf-8"), str(path)))


def read_person(text: str, file: str, wardrobes: Mapping[str, str]) -> tuple[Person, list[ArtError]]:
    """The person, who can be drawn only if there are no mistakes."""
    mistakes: list[ArtError] = []
    shared, own = stock_wardrobe().under(read_wardrobes(wardrobes, mistakes)), Wardrobe()
    if len(text) > limits.CHARACTERS:
        hint = f"Keep it within {limits.CHARACTERS:,} characters."
        return Person(Place(file), shared), [ArtError(Place(file), "this file is too long", hint)]
    statements = own.read(split_statements(text, file), mistakes)
    describer = _Describer(Place(file), shared.under(own))
    for statement in statements:
        try:
            describer.read(statement)
        except ArtError as mistake:
            mistakes.append(mistake)
        if len(mistakes) >= limits.MISTAKES:
            break
    describer.finish()
    return describer.person, mistakes
