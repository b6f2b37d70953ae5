"""Compiles the parts of records that are written in the story language. Each function raises `TextError`."""

from lark import Token

from tallgrass.lang.story.arguments import read_flag
from tallgrass.lang.story.expressions import Expressions
from tallgrass.lang.story.names import Names, Vocabulary
from tallgrass.lang.story.parsing import parse_expression
from tallgrass.lang.story.texts import read_placeholder
from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError
from tallgrass.model.scripts import Variable


def compile_condition(text: str, names: Names, rolls: bool = False) -> Node:
    return Expressions(Vocabulary(names), text, rolls).condition(parse_expression(text))


def compile_variable(text: str, names: Names) -> Variable:
    tree = parse_expression(text)
    if tree.data != "word" or not isinstance(word := tree.children[0], Token):
        raise TextError("expected the name of a flag", 0, "For example: map.door_open")
    return read_flag(word, Expressions(Vocabulary(names), text))


def compile_placeholder(written: str, names: Names) -> None:
    names.placeholder(written, read_placeholder(written, 0, Vocabulary(names)), local=False)
