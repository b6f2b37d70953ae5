"""Finds the tiles that must be open although the source's may be solid.

There a door works by being bumped into, and a transfer may put the player on any tile. Here both are stood on.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.rpg_maker.data import Command, Event

Cell = tuple[int, int]
_TRANSFER, _TOUCHES = 201, (1, 2)


def _cells_of(event: Event) -> Iterator[Cell]:
    size = re.search(r"size\(([0-9]{1,2}),([0-9]{1,2})\)", event.name, re.IGNORECASE)
    width, height = map(int, size.groups()) if size else (1, 1)
    return product(range(event.x, event.x + width), range(event.y - height + 1, event.y + 1))


def _destinations(commands: list[Command]) -> Iterator[tuple[int, Cell]]:
    for command in commands:
        match command.parameters if command.code == _TRANSFER else None:
            case [0, int(number), int(x), int(y), *_]:
                yield number, (x, y)


def doorways(job: Job) -> dict[int, set[Cell]]:
    """By the map's number."""
    data = job.data
    cells: dict[int, set[Cell]] = defaultdict(set)
    lists = [each.commands for each in data.common_events.values()]
    for number, source in data.maps.items():
        for event in source.events.values():
            lists += [page.commands for page in event.pages]
            touched = (each for page in event.pages if page.trigger in _TOUCHES for each in page.commands)
            if any(each.code == _TRANSFER for each in touched):
                cells[number].update(_cells_of(event))
    for number, cell in (each for commands in lists for each in _destinations(commands)):
        cells[number].add(cell)
    return cells
