"""What the notebook says."""

from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.notes import read_notes


class Page(NamedTuple):
    name: str
    entries: list[str]
    """Newest first."""
    done: bool
    main: bool = False
    place: Id | None = None
    """The map that it leads to now."""


def notebook(context: ScriptContext) -> list[Page]:
    """Open quests, then finished ones, with the main ones first in each; then what scripts have noted."""
    pages = []
    for quest in context.content.records["quests"].values():
        if entries := [each for each in quest.entries.values() if allows(each.when, context)]:
            done = quest.done is not None and allows(quest.done, context)
            texts = [context.words(each.text) for each in reversed(entries)]
            pages.append(Page(quest.name, texts, done, quest.main, None if done else entries[-1].place))
    notes = read_notes(context)
    noted = [Page(context.content.message("notes"), notes[::-1], False)] if notes else []
    return sorted(pages, key=lambda page: (page.done, not page.main)) + noted
