"""Pieces: named runs of model statements, such as a hat, from the stock, a pack's wardrobes or a person's file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tallgrass.model.problems import Place
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.reader import check_format, check_name
from tallgrass.tools.art.clay.syntax import Statement, split_statements
from tallgrass.tools.art.clay.values import ModelArguments
from tallgrass.tools.art.words import ArtError, Word

STOCK_FOLDER = Path(__file__).with_name("stock")
KINDS = ("arm", "age", "build", "stance", "body", "head", "eyes", "hair", "beard", "hat", "wear", "extra", "hold")
"""In the order in which they are put on."""
DESCRIBING = (*KINDS, "skin", "mood", "walker")
"""The statements that describe a person, which no piece has."""
COMMON = "common"
"""The kind of piece that only `include` names."""


@dataclass(slots=True)
class Piece:
    statements: list[Statement] = field(default_factory=list)

    @property
    def colours(self) -> list[str]:
        return [each.words[1].text for each in self.statements if keyword_of(each) == "colour" and each.words[1:]]


@dataclass(slots=True)
class Wardrobe:
    pieces: dict[str, dict[str, Piece]] = field(default_factory=lambda: {kind: {} for kind in (*KINDS, COMMON)})

    def find(self, kind: str, style: Word) -> Piece:
        return self.pieces[kind][style.one_of(f"'{kind}' piece", self.pieces[kind])]

    def under(self, other: "Wardrobe") -> "Wardrobe":
        """The other's pieces replace those of the same name, so that a new stock piece never changes a person."""
        return Wardrobe({kind: pieces | other.pieces[kind] for kind, pieces in self.pieces.items()})

    def read(self, statements: Iterable[Statement], mistakes: list[ArtError]) -> list[Statement]:
        """Adds the pieces among the statements, and returns the statements above the first."""
        above = open_run = list[Statement]()
        for statement in statements:
            try:
                if keyword_of(statement) == "piece":
                    piece = Piece()
                    open_run = piece.statements
                    self._add(statement, piece)
                elif statement.error:
                    raise statement.error
                elif keyword_of(statement) == "format":
                    check_format(*name_and_arguments(statement))
                elif open_run is not above and keyword_of(statement) in DESCRIBING:
                    hint = "Describe the person above their first 'piece' line."
                    raise statement.words[0].error(f"a piece cannot have {statement.words[0]}", hint)
                else:
                    open_run.append(statement)
            except ArtError as mistake:
                mistakes.append(mistake)
        return above

    def _add(self, statement: Statement, piece: Piece) -> None:
        if statement.error:
            raise statement.error
        keyword, *words = statement.words
        if len(words) != 2 or statement.options:
            raise keyword.error("a piece has a kind and a name", "Write them as in 'piece hat kettle'.")
        pieces = self.pieces[words[0].one_of("kind of piece", self.pieces)]
        check_name(words[1], pieces)
        pieces[words[1].text] = piece


_SKIN_HINT = "Write it like 'skin c88c60'. A '#' after a space starts a comment."


def keyword_of(statement: Statement) -> str:
    return statement.words[0].text if statement.words else ""


def name_and_arguments(statement: Statement) -> tuple[Word, ModelArguments]:
    keyword, *rest = statement.words
    if not rest:
        hint = _SKIN_HINT if keyword.text == "skin" else f"Say which one: '{keyword.text} NAME'."
        raise keyword.error(f"{keyword} is incomplete", hint)
    return rest[0], ModelArguments(keyword, [*statement.options, *rest[1:]])


def read_wardrobes(texts: Mapping[str, str], mistakes: list[ArtError]) -> Wardrobe:
    wardrobe, characters = Wardrobe(), 0
    for file, text in texts.items():
        if (characters := characters + len(text)) > limits.WARDROBE_CHARACTERS:
            hint = f"Keep them within {limits.WARDROBE_CHARACTERS:,} characters in all."
            mistakes.append(ArtError(Place(file), "this pack's wardrobes are too long", hint))
            break
        for stray in wardrobe.read(split_statements(text, file), mistakes)[:1]:
            hint = "Write a line such as 'piece hat kettle' above it."
            mistakes.append(stray.words[0].error(f"{stray.words[0]} is outside any piece", hint))
    return wardrobe


@cache
def stock_wardrobe() -> Wardrobe:
    texts = {str(path): path.read_text(encoding="utf-8") for path in sorted(STOCK_FOLDER.glob("*.wardrobe"))}
    mistakes: list[ArtError] = []
    wardrobe = read_wardrobes(texts, mistakes)
    if mistakes:
        raise mistakes[0]
    return wardrobe
