"""What the notebook says."""

from typing import NamedTuple

from tallgrass.story.conditions import allows
from tallgrass.story.notes import read_notes
from tallgrass.story.situation import Situation


class Page(NamedTuple):
    name: str
    entries: list[str]
    """Newest first."""
    done: bool


def notebook(situation: Situation) -> list[Page]:
    """Open quests, then finished ones, then what scripts have noted."""
    pages = []
    for quest in situation.content.quests.values():
        if entries := [situation.words(each.text) for each in quest.entries.values() if allows(each.when, situation)]:
            pages.append(Page(quest.name, entries[::-1], quest.done is not None and allows(quest.done, situation)))
    notes = read_notes(situation)
    noted = [Page(situation.content.message("notes"), notes[::-1], False)] if notes else []
    return sorted(pages, key=lambda page: page.done) + noted
