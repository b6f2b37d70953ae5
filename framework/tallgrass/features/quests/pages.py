"""What the notebook says."""

from typing import NamedTuple

from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.story.notes import read_notes


class Page(NamedTuple):
    name: str
    entries: list[str]
    """Newest first."""
    done: bool


def notebook(context: ScriptContext) -> list[Page]:
    """Open quests, then finished ones, then what scripts have noted."""
    pages = []
    for quest in context.content.records["quests"].values():
        if entries := [context.words(each.text) for each in quest.entries.values() if allows(each.when, context)]:
            pages.append(Page(quest.name, entries[::-1], quest.done is not None and allows(quest.done, context)))
    notes = read_notes(context)
    noted = [Page(context.content.message("notes"), notes[::-1], False)] if notes else []
    return sorted(pages, key=lambda page: page.done) + noted
