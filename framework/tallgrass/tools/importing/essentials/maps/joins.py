"""map_connections.txt as joined maps."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.grid.joins import Rect
from tallgrass.grid.paths import STEPS
from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps.doors import Cell
from tallgrass.tools.importing.essentials.pbs import Line
from tallgrass.tools.importing.notes import Broken, Loss, Source

_EDGES = {"n": "north", "s": "south", "e": "east", "w": "west"}


def _point(line: Line, size: Rect, first: str, second: str) -> tuple[int, int]:
    """An edge and a distance along it, or an x and a y."""
    along, edge = line.whole(second), _EDGES.get(first.lower(), first.lower())
    points = {"north": (along, 0), "south": (along, size.bottom), "west": (0, along), "east": (size.right, along)}
    return points.get(edge) or (line.whole(first), along)


def _edge(own: Rect, other: Rect) -> tuple[str, int] | None:
    """The edge of `own` that `other` lies against, and its offset."""
    for name, (dx, dy) in STEPS.items():
        if own.shared(other.moved(-dx, -dy)) and not own.shared(other):
            return name, other.left if dy else other.top
    return None


class _Planes:
    """The source shows only a map's own neighbours, so its maps need not fit together as ours must."""

    def __init__(self, sizes: dict[int, Rect]) -> None:
        self._planes = {number: {number: size} for number, size in sizes.items()}

    def agree(self, one: int, two: int, there: Rect) -> bool:
        """Whether other joins have already put the second map there."""
        own = self._planes[one]
        return own.get(two) == there.moved(own[one].left, own[one].top)

    def join(self, one: int, two: int, there: Rect) -> bool:
        own, theirs = self._planes[one], self._planes[two]
        dx, dy = own[one].left + there.left - theirs[two].left, own[one].top + there.top - theirs[two].top
        if own is theirs:
            return self.agree(one, two, there)
        added = {number: each.moved(dx, dy) for number, each in theirs.items()}
        if any(old.shared(new) for old in own.values() for new in added.values()):
            return False
        own |= added
        self._planes |= dict.fromkeys(added, own)
        return True


class _Connection(NamedTuple):
    one: int
    two: int
    there: Rect
    """Where the second map lies, from the first."""
    source: Source


def _connections(job: Job, sizes: dict[int, Rect]) -> Iterator[_Connection]:
    for line in (each for section in job.sections("map_connections") for each in section.lines):
        try:
            if len(parts := line.parts()) != 6:
                raise Broken(line.source, "a connection needs two maps, each with an edge and an offset", line.value)
            one, two = line.whole(parts[0]), line.whole(parts[3])
            if not {one, two} <= sizes.keys():
                raise Broken(line.source, "a connection names a map that is missing", line.value)
            (x, y), (far_x, far_y) = _point(line, sizes[one], *parts[1:3]), _point(line, sizes[two], *parts[4:])
            yield _Connection(one, two, sizes[two].moved(x - far_x, y - far_y), line.source)
        except Broken as error:
            job.draft.notes.append(error.note)


def add_joins(job: Job, records: dict[int, DraftRecord], rims: dict[int, set[Cell]]) -> None:
    """`rims` has the cells along each map's edges that can be entered."""

    def is_scenery(connection: _Connection) -> bool:
        one, two, there, _ = connection
        far = {(x + there.left, y + there.top) for x, y in rims[two]}
        return all((x + dx, y + dy) not in far for x, y in rims[one] for dx, dy in STEPS.values())

    sizes = {number: Rect(0, 0, job.data.maps[number].width, job.data.maps[number].height) for number in records}
    planes = _Planes(sizes)
    for connection in sorted(_connections(job, sizes), key=is_scenery):
        one, two, there, source = connection
        record, other = records[one], records[two].id
        if is_scenery(connection) and planes.agree(one, two, there):
            # All maps of a plane are seen, joined or not.
            continue
        if not (edge := _edge(sizes[one], there)):
            job.draft.note(Loss.DROPPED, source, "connected maps do not share an edge", other, record)
        elif not planes.join(one, two, there):
            cause = "a connection does not fit on one plane with those before it"
            job.draft.note(Loss.DROPPED, source, cause, other, record)
        else:
            record.fields.setdefault("joins", {})[other] = {"to": other, "edge": edge[0], "offset": edge[1]}
