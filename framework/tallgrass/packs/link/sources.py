"""Compiles the text inside records, and the story files."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from tallgrass.lang.arithmetic import Program, compile_formula
from tallgrass.lang.formula import parse_formula, parse_step
from tallgrass.lang.story import StoryFile
from tallgrass.lang.story_conditions import read_condition
from tallgrass.lang.story_lines import parse_line
from tallgrass.model.ids import ONLY, bare
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.rules import RATIO_INPUTS, WHOLE_INPUTS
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
        numeric = [bare(full) for full in content.numeric_attributes]
        source.variables = variables = (*uses.variables, *(numeric if uses.attributes else ()))
        source.function = compile_formula(parse_formula(source.text), variables, "growth" if uses.rolls else None)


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


def _reads(step: Step) -> set[str]:
    return {part["name"] for part in step.tree.walk() if part.op == "variable"}


def _fits_as_written(steps: Sequence[Step], modifiers: Collection[str]) -> bool:
    """Whether the chain is valid when read case-sensitively, so that steps such as `A` and `a` may be distinct."""
    known = {*WHOLE_INPUTS, *RATIO_INPUTS}
    for step in steps:
        if any(name not in known and name.lower() not in modifiers for name in _reads(step)):
            return False
        known.add(step.name)
    return not _unread_step(steps)


def _unread_step(steps: Sequence[Step]) -> Step | None:
    read = {"damage"}
    for step in reversed(steps):
        if step.name not in read:
            return step
        read |= _reads(step)
    return None


def link_damage_chain(content: Content, report: Report) -> None:
    """Compiles the damage chain to a function of the RNG, the integer inputs, and each ratio and modifier as a pair."""
    rules = content.rules
    program = Program("variance")
    for name in WHOLE_INPUTS:
        program.take(name, ratio=False)
    for name in (*RATIO_INPUTS, *map(bare, rules.modifiers)):
        program.take(name, ratio=True)
    if not all(hasattr(step, "tree") for step in rules.damage.values()):
        return
    if not _fits_as_written(list(rules.damage.values()), set(map(bare, rules.modifiers))):
        for step in rules.damage.values():
            # A name such as `If` lower-cases to a keyword and fails to parse, so that step keeps its first parse.
            with suppress(TextError):
                step.name, step.tree = parse_step(step.text.lower())
    if unread := _unread_step(list(rules.damage.values())):
        hint = suggest(unread.name, ["damage", *WHOLE_INPUTS])
        report(Problem("bad-formula", unread.locate(0), f"no later step reads '{unread.name}'", hint))
        return
    for step in rules.damage.values():
        try:
            program.assign(step.name, step.tree)
        except TextError as error:
            report(_problem(step, error, content))
    if program.defines("damage"):
        content.damage_chain = program.finish("damage")
    else:
        place = content.entries["rules"][ONLY].value["damage"].key_place
        report(Problem("bad-formula", place, "no step of this chain sets 'damage'", "End with: damage = …"))


def link_stories(content: Content, stories: Sequence[tuple[str, StoryFile]]) -> None:
    for pack, story in stories:
        scripts = story.compile(content.registry.commands, PackNames(pack, content))
        content.scripts |= {content.scope.qualify(pack, name): script for name, script in scripts.items()}
