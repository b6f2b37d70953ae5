"""The place of one event on its map."""

from itertools import product
from typing import Any

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.events.blocks import Code, walk
from tallgrass.tools.importing.essentials.events.shapes import EVENT_TOUCH, PLAYER_TOUCH
from tallgrass.tools.importing.essentials.events.story import MapEvent, Story
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.maps import is_passable
from tallgrass.tools.importing.essentials.rpg_maker.data import DIRECTIONS, Page
from tallgrass.tools.importing.notes import Loss

Live = tuple[Writer, Page, str]
"""A page that can be the last that holds, with its condition."""


class Site:
    def __init__(self, story: Story, event: MapEvent, record: DraftRecord) -> None:
        self.story, self.event, self.record = story, event, record
        self.writers: list[Writer] = []
        width, height = event.size()
        room = story.job.data.maps[event.map].width - event.x
        self.size = [min(width, room), min(height, event.y + 1)]
        self.at = [event.x, event.y - self.size[1] + 1]
        self.tiles = list(product(*(range(at, at + size) for at, size in zip(self.at, self.size, strict=True))))
        self.is_door = any(
            each.code == Code.TRANSFER
            for page, steps in event.pages if page.trigger in (PLAYER_TOUCH, EVENT_TOUCH) for each in walk(steps)
        )  # fmt: skip
        self.is_on_solid = not any(is_passable(story.job, event.map, *each) for each in self.tiles)
        self.is_open = self.is_door or is_passable(story.job, event.map, *self.at)
        """Whether a body can stand on its first tile."""
        self.may_stick = False

    def writer(self, index: int) -> Writer:
        event, name = self.event, f"{self.record.id}_{self.event.name}" + f"_page_{index + 1}" * bool(index)
        file, steps = f"story/{self.record.id}.story", event.pages[index][1]
        self.writers.append(Writer(self.story, event.source(index), name, file, event, steps, event.map))
        return self.writers[-1]

    def put(self, key: str, name: str, fields: dict[str, Any], when: str = "true") -> None:
        if when != "false":
            self.record.fields.setdefault(key, {})[name] = fields | ({} if when == "true" else {"when": when})

    def lose_page(self, writer: Writer, cause: str, detail: str = "") -> None:
        writer.note(Loss.DROPPED, cause, detail)
        self.story.lose(Loss.DROPPED, *walk(writer.steps))

    def facing(self, page: Page) -> dict[str, str]:
        return {} if page.graphic.direction == 2 else {"facing": DIRECTIONS[page.graphic.direction]}
