"""Where the player wakes before anyone has healed them."""

import re
from collections.abc import Iterator

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.draft import DraftScript
from tallgrass.tools.importing.essentials.events.blocks import Code
from tallgrass.tools.importing.essentials.events.shapes import AUTORUN
from tallgrass.tools.importing.essentials.events.story import Story
from tallgrass.tools.importing.essentials.maps import is_passable
from tallgrass.tools.importing.notes import Loss


def _homes(story: Story) -> Iterator[tuple[int, int, int]]:
    """The project's own, and then wherever its opening leads."""
    for section in story.job.sections("metadata"):
        if found := re.match(r"([0-9]{1,4}) *, *([0-9]{1,4}) *, *([0-9]{1,4})", section.text("Home")):
            yield int(found[1]), int(found[2]), int(found[3])
    events = story.events.get(story.job.data.system.start_map_id, {}).values()
    for step in (each for event in events for page, steps in event.pages if page.trigger == AUTORUN for each in steps):
        match step.code, *step.parameters:
            case Code.TRANSFER, 0, int(place), int(x), int(y), *_:
                yield place, x, y


def start_at_home(story: Story) -> None:
    """A game's start is also where the player wakes, and the map of a project's opening has no way out."""
    game = story.draft.records["game"][ONLY]
    usable = (each for each in _homes(story) if story.map_record(each[0]) and is_passable(story.job, *each))
    if not (home := next(usable, None)):
        story.draft.note(Loss.APPROXIMATED, game.source, "with no Home, the player wakes at the start", on=game)
        return
    start = game.fields["start"]
    lines = ["# The game's start is where the player wakes after a loss.", f"warp {start['map']} at {start['spot']}"]
    start["script"] = story.draft.add_script(DraftScript("opening", "story/opening.story", game.source, lines)).name
    start["map"], start["spot"] = story.spot(*home)
