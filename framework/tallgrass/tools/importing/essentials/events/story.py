"""What the events of one project share: their pages, the names of switches and variables, and the tally."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tallgrass.model.scripts import READINGS
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.events import ruby
from tallgrass.tools.importing.essentials.events.blocks import Code, Step, walk
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import map_id, map_source
from tallgrass.tools.importing.essentials.maps.names import slug
from tallgrass.tools.importing.essentials.rpg_maker.data import Page
from tallgrass.tools.importing.essentials.rpg_maker.files import SYSTEM
from tallgrass.tools.importing.essentials.rpg_maker.marshal import scripts_in
from tallgrass.tools.importing.essentials.rules import SETTINGS
from tallgrass.tools.importing.notes import Broken, Loss, Source

SCRIPTS = "Data/Scripts.rxdata"
RECORDS = "story/records.yaml"
MOST = 99_999_999
"""How far from 0 a variable goes."""
_SUFFIXES = {"text": "text", "items": "item", "creatures": "species"}


@dataclass(eq=False)
class MapEvent:
    map: int
    number: int
    title: str
    x: int
    y: int
    pages: list[tuple[Page, list[Step]]] = field(default_factory=list)

    @cached_property
    def name(self) -> str:
        title = re.sub(r"(?i)size\(.*?\)|\(\d+\)|^EV\d+", "", self.title)
        return f"{slug(title, 'event')}_{abs(self.number)}"

    def source(self, page: int | None = None) -> Source:
        return map_source(self.map, f"event {self.number}" + ("" if page is None else f", page {page + 1}"))

    def size(self) -> tuple[int, int]:
        """Its own tile is the bottom left one."""
        found = re.search(r"(?i)size\(([1-9]\d?),([1-9]\d?)\)", self.title)
        return (int(found[1]), int(found[2])) if found else (1, 1)


class Story:
    def __init__(self, job: Job) -> None:
        self.job, self.draft = job, job.draft
        self.events: dict[int, dict[int, MapEvent]] = {}
        self.common: dict[int, list[Step]] = {}
        self.losses: dict[object, Loss] = {}
        """The worst that has befallen each step and event."""
        self.flags_read: dict[str, None] = {}
        self.visit_flags: dict[int, dict[str, None]] = {}
        """By map, the flags that last for one visit."""
        self.moved: dict[MapEvent, None] = {}
        """The events that a script names."""
        self.kinds_given: dict[int, set[str]] = {}
        """By variable, what scripts put in it."""
        self._names: dict[object, str] = {}
        self._taken = {*READINGS, *job.draft.records["values"]}

    def all_steps(self) -> Iterator[Step]:
        pages = (steps for table in self.events.values() for event in table.values() for _, steps in event.pages)
        return (each for steps in (*pages, *self.common.values()) for each in walk(steps))

    def reached_from(self, event: MapEvent) -> list[Step]:
        """Its steps, and those of the common events that it calls."""
        return self.with_called([each for _, steps in event.pages for each in steps])

    def with_called(self, steps: list[Step]) -> list[Step]:
        found, called = list(walk(steps)), set()
        for step in found:
            match step.code, *step.parameters:
                case Code.COMMON_EVENT, int(number) if number not in called:
                    called.add(number)
                    found += walk(self.common.get(number, ()))
        return found

    @cached_property
    def numbers_named(self) -> set[tuple[int, int]]:
        """By map and number, the events whose self switches Ruby may reach. Map 0 stands for any."""
        code = r"pbSetSelfSwitch\(\s*([0-9]{1,5})[^)]*?(,\s*[0-9]+\s*)?\)|get_(?:event|character)\(([0-9]{1,5})"
        places = [
            (each.map, steps) for table in self.events.values() for each in table.values() for _, steps in each.pages
        ]
        return {
            (0 if found[2] else place, int(found[1] or found[3]))
            for place, steps in (*places, *((0, each) for each in self.common.values()))
            for step in walk(steps)
            for found in re.finditer(code, step.ruby)
        }

    @cached_property
    def times_fought(self) -> Counter[tuple[str, str]]:
        """By a trainer's type and name."""
        pairs = (re.findall(r""":(\w+)\s*,\s*["'](.*?)["']""", each.ruby) for each in self.all_steps())
        return Counter(pair for found in pairs for pair in found)

    def map_record(self, number: int) -> DraftRecord | None:
        return self.draft.records["maps"].get(map_id(self.job, number))

    def lose(self, loss: Loss, *parts: object) -> None:
        for part in parts:
            if self.losses.get(part, Loss.APPROXIMATED) == Loss.APPROXIMATED:
                self.losses[part] = loss

    def define(self, kind: str, name: str, fields: dict[str, Any], source: Source | None = None) -> str:
        if name not in self.draft.records[kind]:
            self.draft.add(kind, name, RECORDS, source or Source(SYSTEM), fields)
        return name

    def name_for(self, key: object, wanted: str, number: int = 2) -> str:
        """A flag's or value's name. A lone word gets its number, as the story language may have a use for it."""
        if key not in self._names:
            while wanted in self._taken or "_" not in wanted:
                wanted += f"_{abs(number)}"
            self._names[key] = wanted
            self._taken.add(wanted)
        return self._names[key]

    def switch_title(self, number: int) -> str:
        return "".join(filter(None, self.job.data.system.switches[max(number, 0) : number + 1]))

    def switch(self, number: int) -> str:
        return self.name_for(("switch", number), slug(self.switch_title(number), "switch"), number)

    def own_flag(self, event: MapEvent, what: str, for_visit: bool = False) -> str:
        """Such as a self switch. Other events and maps may set it, so it is the game's and not the entity's."""
        wanted = f"{map_id(self.job, event.map)}_{event.name}_{slug(what, 'flag')}"
        name = self.name_for((event, what), wanted)
        if for_visit:
            self.visit_flags.setdefault(event.map, {})[name] = None
        return name

    def variable(self, number: int, holds: str = "number") -> str:
        """RPG Maker's holds anything, so there is a value for each kind of thing that it is given."""
        title = "".join(filter(None, self.job.data.system.variables[max(number, 0) : number + 1]))
        name = self.name_for(("variable", number), slug(title, "variable"), number)
        if holds == "number":
            return self.define("values", name, {"least": -MOST, "most": MOST})
        return self.define("values", self.name_for((holds, number), f"{name}_{_SUFFIXES[holds]}"), {"holds": holds})

    def spot(self, number: int, x: int, y: int) -> tuple[str, str]:
        """A map's id and a spot on it. Raises `Unknown`."""
        if not (record := self.map_record(number)) or not self.contains(number, x, y):
            raise ruby.Unknown(f"map {number} is missing or has no tile [{x}, {y}]")
        record.fields.setdefault("spots", {})[f"at_{x}_{y}"] = [x, y]
        return record.id, f"at_{x}_{y}"

    def contains(self, number: int, x: int, y: int) -> bool:
        found = self.job.data.maps[number]
        return 0 <= x < found.width and 0 <= y < found.height

    @cached_property
    def constants(self) -> dict[str, list[str]]:
        """By name, each statement of the project's scripts that sets a constant."""
        found: dict[str, list[str]] = {}
        texts = []
        # What needed a constant gets the note.
        with suppress(Broken):
            texts.append(self.job.project.read(SETTINGS).decode("utf-8", "replace"))
        with suppress(Broken):
            texts += scripts_in(SCRIPTS, self.job.project.read(SCRIPTS))
        for text in texts:
            for each in re.finditer(r"(?m)^[ \t]*([A-Z][A-Z_\d]*)[ \t]*=", text):
                found.setdefault(each[1], []).append(text[each.start() : each.start() + ruby.MAX_LENGTH])
        return found
