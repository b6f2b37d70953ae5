"""What a pack's screen says now: its placeholders filled, and its rows' conditions and lists worked out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.screens import Illustrated, PackScreen, ScreenRow
from tallgrass.model.sources import Formula, Input
from tallgrass.state.creature import cover_of
from tallgrass.state.formulas import creature_input, story_input
from tallgrass.state.looks import CreatureLook, look_of
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import evaluate
from tallgrass.story.formulas import story_copy

Art = Picture | CreatureLook | None


class Entry(NamedTuple):
    key: Id
    row: ScreenRow
    name: str
    value: str
    share: float | None
    text: str
    art: Art

    @property
    def acts(self) -> bool:
        return bool(self.row.script or self.row.screen or self.row.close)


class Page(NamedTuple):
    layout: str
    title: str
    corner: str
    text: str
    art: Art
    entries: list[Entry]


def _art(context: ScriptContext, record: Illustrated) -> Art:
    species = CreatureLook(record.creature) if record.creature else None
    return record.picture or species or (context.content.items[record.item].icon if record.item else None)


def _share(context: ScriptContext, formula: Formula) -> float:
    content, story, creature = context.content, story_copy(context), context.creature

    def read(wanted: Input) -> int:
        if creature:
            return creature_input(content, story, creature, wanted)
        return story_input(content, story, wanted) if wanted.subject == "story" else 0

    return max(0, min(float(formula.exact(None, read)), 1))


def _entries(context: ScriptContext, key: Id, row: ScreenRow) -> Iterator[Entry]:
    numbers = evaluate(row.each.tree, context) if row.each else ()
    for about in [replace(context, subject=each, stranger=None) for each in numbers] if row.each else [context]:
        if not allows(row.when, about):
            continue
        art, name, member = _art(about, row), about.words(row.name), about.creature if row.each else None
        if member and (cover := cover_of(about.content, member)):
            yield Entry(key, row, cover.name, "", None, cover.description, look_of(about.content, member))
        else:
            art = art or (look_of(about.content, member) if member else None)
            share = _share(about, row.bar) if row.bar else None
            yield Entry(key, row, name, about.words(row.value), share, about.words(row.text), art)


def page_of(context: ScriptContext, screen: Id) -> Page:
    record: PackScreen = context.content.records["screens"][screen]
    entries = [entry for key, row in record.rows.items() for entry in _entries(context, key, row)]
    title, corner, text = map(context.words, (record.title, record.corner, record.text))
    return Page(record.layout, title, corner, text, _art(context, record), entries)
