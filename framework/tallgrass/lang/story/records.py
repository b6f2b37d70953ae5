"""Compiles the parts of records that are written in the story language. Each function raises `TextError`."""

from lark import Token

from tallgrass.lang.story.arguments import read_flag
from tallgrass.lang.story.expressions import Expressions
from tallgrass.lang.story.names import Names, Vocabulary
from tallgrass.lang.story.parsing import grouped, parse_expression, parse_line
from tallgrass.lang.story.texts import read_placeholder
from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError
from tallgrass.model.scripts import Expression, Variable
from tallgrass.model.values import CREATURE


def compile_condition(text: str, names: Names, rolls: bool = False) -> Node:
    return Expressions(Vocabulary(names), text, rolls).condition(parse_expression(text))


def compile_variable(text: str, names: Names) -> Variable:
    tree = parse_expression(text)
    if tree.data != "word" or not isinstance(word := tree.children[0], Token):
        raise TextError("expected the name of a flag", 0, "For example: map.door_open")
    return read_flag(word, Expressions(Vocabulary(names), text))


def compile_listing(text: str, names: Names) -> Expression:
    tree, hint = parse_line(text), "For example: party, storage or stash nursery"
    words = [each for each in tree.children if isinstance(each, Token)]
    if tree.data != "command" or not words:
        raise TextError("expected a list of creatures", 0, hint)
    found = Expressions(Vocabulary(names), text).listing(grouped(text, words))
    if found.type != CREATURE:
        raise TextError(f"'{text}' is not a list of the player's creatures", 0, hint)
    return found.expression


def compile_placeholder(written: str, names: Names) -> None:
    names.placeholder(written, read_placeholder(written, 0, Vocabulary(names)), local=False)
