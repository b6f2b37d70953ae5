"""Splits a model's text into statements: `keyword [name] flag key=value key=(value value)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tallgrass.model.problems import Place
from tallgrass.tools.art.words import ArtError, Word

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_PIECE = re.compile(r"(?P<key>[^\s=()]+)(?:=(?:\((?P<list>[^()=]*)(?P<close>\))?|(?P<value>[^\s()]*)))?|\S")
_ITEM = re.compile(r"\S+")
_STARTS_WITH_ARGUMENT = re.compile(r"\s*[^\s=()]+=")


@dataclass(slots=True)
class Statement:
    words: list[Word] = field(default_factory=list)
    """The words without `=`: the keyword, then the name if it takes one, then flags."""
    options: list[Word] = field(default_factory=list)
    error: ArtError | None = None
    """The first syntax error. The words before it are kept, so that the name they declare is still known."""


def split_statements(text: str, file: str) -> Iterator[Statement]:
    """A line that starts with `key=` continues the statement above it. Every word is put in lower case."""
    statement = None
    for number, whole_line in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        line = _COMMENT.sub("", whole_line).lower()
        if not line.strip():
            continue
        if statement is None or not _STARTS_WITH_ARGUMENT.match(line):
            if statement is not None:
                yield statement
            statement = Statement()
        try:
            _add_line(statement, line, Place(file, number))
        except ArtError as error:
            statement.error = statement.error or error
    if statement is not None:
        yield statement


def _add_line(statement: Statement, text: str, place: Place) -> None:
    line = Word(text, place)
    for piece in _PIECE.finditer(text):
        word = line.slice(*piece.span())
        if piece["key"] is None:
            raise word.error(f"{word} is out of place", "Write key=value or key=(one two), with no space around '='.")
        if "=" not in word.text:
            statement.words.append(word)
            continue
        key = line.slice(*piece.span("key"))
        if not statement.words:
            raise key.error(f"{key} belongs to no statement", "Start the line with a keyword, such as 'part'.")
        if piece["list"] is not None and not piece["close"]:
            raise word.slice(len(key.text) + 1).error("this list is not closed", "End it with ')' on the same line.")
        values = tuple(line.slice(*item.span()) for item in _ITEM.finditer(text, *piece.span("list")))
        if not (values or piece["value"]):
            raise key.error(f"{key} has no value", "Write the value straight after '=', with no space.")
        statement.options.append(word._replace(values=values))
