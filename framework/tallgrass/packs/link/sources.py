"""Compiles the text inside records, and the story files."""

import re
from collections.abc import Sequence

from tallgrass.lang.formula import parse_step
from tallgrass.lang.story import StoryFile
from tallgrass.lang.story_conditions import read_condition
from tallgrass.lang.story_lines import parse_line
from tallgrass.model.problems import Problem, TextError
from tallgrass.model.sources import (
    BattleCondition,
    EffectOf,
    EffectText,
    Formula,
    SourceText,
    Step,
    StoryCondition,
    StoryVariable,
    Uses,
)
from tallgrass.model.values import Scoped, ValueLiteral
from tallgrass.packs.checks.effects import sound_categories
from tallgrass.packs.content import Content
from tallgrass.packs.link.formulas import link_formula
from tallgrass.packs.link.names import PackNames, note_written
from tallgrass.packs.link.values import link_literal
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import Report

_CODES = {EffectText: "bad-effect", BattleCondition: "bad-effect", Formula: "bad-formula", Step: "bad-formula"}


def _problem(source: SourceText, error: TextError, content: Content) -> Problem:
    word = re.match(r"\w*", source.text[error.offset :])
    excused = (
        isinstance(source, EffectText | BattleCondition)
        and word
        and (content.scope.excused(word[0]) or not sound_categories(content))
    )
    code = "excused" if excused else error.code or _CODES.get(type(source), "bad-script")
    return Problem(code, source.locate(error.offset), error.message, error.hint)


def _compile(source: SourceText, shape: Shape, content: Content) -> None:
    if isinstance(source, EffectText) and (effect := shape.mark(EffectOf)):
        source.sentences = content.compiler(source.pack).effect(source.text, effect.kind)
    elif isinstance(source, BattleCondition):
        source.tree = content.compiler(source.pack).condition(source.text)
    elif isinstance(source, StoryCondition):
        source.tree = read_condition(parse_line(source.text, "lone_condition"), PackNames(source.pack, content))
    elif isinstance(source, StoryVariable):
        source.variable = PackNames(source.pack, content).variable(source.text.strip(), 0)
        content.written_by_records.append(source)
    elif isinstance(source, ValueLiteral):
        link_literal(content, source, shape.mark(Scoped))
    elif isinstance(source, Step):
        source.name, source.tree = parse_step(source.text)
    elif isinstance(source, Formula) and (uses := shape.mark(Uses)):
        link_formula(content, source, uses)


def note_writes(
    content: Content, sources: Sequence[tuple[SourceText, Shape]], stories: Sequence[tuple[str, StoryFile]]
) -> None:
    """Finds the flags that packs change, before any name is resolved."""
    for source, _ in sources:
        if isinstance(source, StoryVariable):
            note_written(content, source.pack, source.text.strip())
    for pack, story in stories:
        for word in story.written(content.registry.commands):
            note_written(content, pack, word)


def link_sources(content: Content, sources: Sequence[tuple[SourceText, Shape]], report: Report) -> None:
    for source, shape in sources:
        try:
            _compile(source, shape, content)
        except TextError as error:
            report(_problem(source, error, content))


def link_stories(content: Content, stories: Sequence[tuple[str, StoryFile]]) -> None:
    for pack, story in stories:
        scripts = story.compile(content.registry.commands, PackNames(pack, content))
        content.scripts |= {content.scope.qualify(pack, name): script for name, script in scripts.items()}
