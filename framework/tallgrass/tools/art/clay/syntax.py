"""Splits a model's text into statements: `keyword [name] flag key=value key=(value value)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_PIECE = re.compile(r"(?P<key>[^\s=()]+)(?:=(?:\((?P<list>[^()=]*)(?P<close>\))?|(?P<value>[^\s()]*)))?|\S")
_STARTS_WITH_ARGUMENT = re.compile(r"\s*[^\s=()]+=")
_LONGEST_QUOTE = 40


class Mistake(Exception):
    """Something wrong at a place in a model."""

    def __init__(self, message: str, hint: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.line = line
        self.column = column


class Word(NamedTuple):
    """A piece of text and where it starts. It formats itself in quotes, for messages."""

    text: str
    line: int
    column: int

    def __str__(self) -> str:
        return repr(self.text if len(self.text) <= _LONGEST_QUOTE else self.text[:_LONGEST_QUOTE] + "…")

    def mistake(self, message: str, hint: str) -> Mistake:
        return Mistake(message, hint, self.line, self.column)

    def split(self, separator: str) -> list["Word"]:
        pieces, column = [], self.column
        for text in self.text.split(separator):
            pieces.append(Word(text, self.line, column))
            column += len(text) + len(separator)
        return pieces


@dataclass(slots=True)
class Statement:
    words: list[Word] = field(default_factory=list)
    """Those with no `=`: the keyword, then the name if it takes one, then flags."""
    arguments: list[tuple[Word, list[Word]]] = field(default_factory=list)
    mistake: Mistake | None = None
    """The first slip of syntax. What stands before it is kept, so that a name that it declares is still known."""


def split_statements(text: str) -> Iterator[Statement]:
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
            _add_line(statement, line, number)
        except Mistake as mistake:
            statement.mistake = statement.mistake or mistake
    if statement is not None:
        yield statement


def _add_line(statement: Statement, line: str, number: int) -> None:
    for piece in _PIECE.finditer(line):
        key = Word(piece["key"] or piece[0], number, piece.start() + 1)
        if piece["key"] is None:
            raise key.mistake(f"{key} is out of place.", "Write key=value or key=(one two), with no space around '='.")
        if piece["list"] is None and piece["value"] is None:
            statement.words.append(key)
        elif not statement.words:
            raise key.mistake(f"{key} belongs to no statement.", "Start the line with a keyword, such as 'part'.")
        else:
            statement.arguments.append((key, _values(piece, key)))


def _values(piece: re.Match[str], key: Word) -> list[Word]:
    group = "value" if piece["list"] is None else "list"
    start = piece.start(group)
    if group == "list" and not piece["close"]:
        raise Mistake("This list is not closed.", "End it with ')' on the same line.", key.line, start)
    values = [Word(found[0], key.line, start + found.start() + 1) for found in re.finditer(r"\S+", piece[group])]
    if not values:
        raise key.mistake(f"{key} has no value.", "Write the value straight after '=', with no space.")
    return values
