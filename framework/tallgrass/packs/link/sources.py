"""Compiles the text inside records, and the story files."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import TypeVar

from tallgrass.lang.effects.compiler import EffectCompiler
from tallgrass.lang.effects.cues import compile_instant, compile_trigger
from tallgrass.lang.formula import parse_step
from tallgrass.lang.story import StoryFile
from tallgrass.lang.story.records import compile_condition, compile_listing, compile_placeholder, compile_variable
from tallgrass.lang.story.statements import compile_scripts, read_signature
from tallgrass.model.ids import bare, owner
from tallgrass.model.problems import Problem, TextError
from tallgrass.model.sources import (
    BattleCondition,
    BattleTrigger,
    EffectOf,
    EffectText,
    Formula,
    InstantEffect,
    MayRoll,
    SourceText,
    Step,
    StoryCondition,
    StoryListing,
    StoryPlaceholder,
    StoryVariable,
    Uses,
    at_place,
)
from tallgrass.model.values import Scoped, ValueLiteral
from tallgrass.packs.checks.effects import sound_categories
from tallgrass.packs.content import Content
from tallgrass.packs.link.formulas import link_formula
from tallgrass.packs.link.names import PackNames, note_written
from tallgrass.packs.link.values import link_literal
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import Report

T = TypeVar("T")
_CODES: dict[type, str] = dict.fromkeys((EffectText, BattleTrigger, InstantEffect, BattleCondition), "bad-effect")
_CODES |= dict.fromkeys((Formula, Step), "bad-formula")


def _problem(source: SourceText, error: TextError, content: Content) -> Problem:
    word = re.match(r"\w*", source.text[error.offset :])
    excused = (
        isinstance(source, EffectText | BattleCondition)
        and word
        and (content.scope.excused(word[0]) or not sound_categories(content))
    )
    code = "excused" if excused else error.code or _CODES.get(type(source), "bad-script")
    return Problem(code, source.locate(error.offset), error.message, error.hint)


def _in_own_words(source: SourceText, content: Content, read: Callable[[EffectCompiler], T]) -> T:
    """Reads effect text. If it fails for want of another pack's noun, the error says so."""
    try:
        return read(content.compiler(source.pack))
    except TextError as error:
        visible, everything = content.scope.visible[source.pack], content.compiler()
        nouns = everything.nouns(source.text)
        unseen = [(at, kind, full) for at, kind, full in nouns if at <= error.offset and owner(full) not in visible]
        if not unseen:
            raise
        try:
            read(everything)
        except TextError as other:
            if other.offset <= error.offset:
                raise error from None
        offset, kind, full = max(unseen, key=itemgetter(0))
        message = f"no {content.registry.kinds[kind].noun} '{bare(full)}' is visible to this pack"
        raise TextError(message, offset, f"{owner(full)} has one: add that pack to 'requires' in pack.yaml.") from None


def _compile(source: SourceText, shape: Shape, names: PackNames) -> None:
    content = names.content
    if isinstance(source, EffectText) and (effect := shape.mark(EffectOf)):
        source.sentences = _in_own_words(source, content, lambda compiler: compiler.effect(source.text, effect.kind))
    elif isinstance(source, BattleTrigger | InstantEffect):
        read = compile_trigger if isinstance(source, BattleTrigger) else compile_instant
        source.sentences = _in_own_words(source, content, lambda compiler: read(compiler, source.text))
    elif isinstance(source, BattleCondition):
        source.tree = _in_own_words(source, content, lambda compiler: compiler.condition(source.text))
    elif isinstance(source, StoryCondition):
        source.tree = compile_condition(source.text, names, MayRoll() in shape.marks)
    elif isinstance(source, StoryListing):
        source.tree = compile_listing(source.text, names)
    elif isinstance(source, StoryPlaceholder):
        compile_placeholder(source.text, names)
    elif isinstance(source, StoryVariable):
        source.variable = compile_variable(source.text, names)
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
        for command, word in story.written(content.registry.commands):
            if command != "change" or word.lower() not in content.readings:
                note_written(content, pack, word)


def link_sources(
    content: Content, sources: Sequence[tuple[SourceText, Shape]], report: Report, names: PackNames | None = None
) -> None:
    """By default each source has the names of the pack that wrote it."""
    for source, shape in sources:
        try:
            _compile(source, shape, names or PackNames(source.pack, content))
            if isinstance(source, EffectText | BattleCondition):
                content.battle_texts.append(source)
        except TextError as error:
            report(_problem(source, error, content))


def link_stories(content: Content, stories: Sequence[tuple[str, StoryFile]]) -> None:
    signatures = {}
    for pack, story in stories:
        for name, header in story.headers:
            # A faulty header is reported when its script is compiled.
            with suppress(TextError):
                signatures[content.scope.qualify(pack, name)] = read_signature(header, PackNames(pack, content))
    for pack, story in stories:
        scripts = compile_scripts(story, PackNames(pack, content, signatures))
        content.scripts |= {content.scope.qualify(pack, name): script for name, script in scripts.items()}
    for step in (step for script in content.scripts.values() for step in script.walk() if step.op == "apply"):
        if effect := content.script_effects.get(step.args.get("effect", "")):
            effect.locate = partial(at_place, step.place)
