"""Where each place lies on the region map. Those that no pack has placed are laid out from their warps and joins."""

import cmath
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, product
from statistics import median
from typing import NamedTuple, cast

from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.regions import PlaceKind, Region, RegionPlace
from tallgrass.packs.content import Content
from tallgrass.packs.derived import per_content
from tallgrass.ui.atlas.places import Link, Links, hosts_of, links_of, reach

Point = tuple[int, int]
STEP = 40
"""Pixels between two neighbouring places of the usual size."""
GAP = 22
"""The least distance from a place that is laid out to any other."""
EDGE = 8
_TURNS = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)
"""Twelfths of a circle to try, away from the true direction."""


class Place(NamedTuple):
    region: Id
    """Empty in a game that writes no region."""
    at: Point
    kind: PlaceKind
    maps: tuple[Id, ...]
    """Its own map, and those that count as it."""


@dataclass(frozen=True, eq=False)
class Atlas:
    places: Mapping[Id, Place]
    """By the id of each one's own map, region by region, and in order of distance from the start."""
    hosts: Mapping[Id, Id]
    """The place that each map counts as."""
    roads: tuple[tuple[Id, Id], ...]
    """The pairs of places of one region that the player can walk between."""


class _Sheet:
    """The points taken in one region."""

    def __init__(self, picture: Picture | None) -> None:
        self._image = picture and picture.image
        self._size = size = picture and picture.size
        self._cells: dict[Point, list[complex]] = defaultdict(list)
        self.last = complex(*size) / 2 if size else 0j

    def add(self, point: complex) -> None:
        self._cells[int(point.real // GAP), int(point.imag // GAP)].append(point)
        self.last = point

    def _is_inside(self, point: complex) -> bool:
        size = self._size
        return not size or (EDGE <= point.real < size[0] - EDGE and EDGE <= point.imag < size[1] - EDGE)

    def _is_sea(self, point: complex) -> bool:
        assert self._image
        red, green, blue, _ = cast("tuple[int, ...]", self._image.getpixel((int(point.real), int(point.imag))))
        return blue > green and blue > red + 40

    def _is_clear(self, point: complex, gap: int) -> bool:
        column, row = int(point.real // GAP), int(point.imag // GAP)
        cells = product(range(column - 1, column + 2), range(row - 1, row + 2))
        return all(abs(point - other) >= gap for cell in cells for other in self._cells.get(cell, ()))

    def free_point(self, origin: complex, way: complex) -> complex:
        """`origin + way`, or the nearest thing to it that has room. A crowded picture gets smaller gaps."""

        def around(rings: Iterable[int]) -> Iterator[complex]:
            for ring in rings:
                for turn in _TURNS:
                    point = origin + cmath.rect(abs(way) + ring * GAP / 2, cmath.phase(way) + turn * cmath.pi / 6)
                    yield complex(round(point.real), round(point.imag))

        if not self._size:
            return next(each for each in around(count()) if self._is_clear(each, GAP))
        inside = list(filter(self._is_inside, around(range(-2, 2 * max(self._size) // GAP))))
        inside.sort(key=lambda each: abs(each - origin - way) + STEP * self._is_sea(each))
        return next((each for gap in (GAP, GAP // 2, 1) for each in inside if self._is_clear(each, gap)), origin)


def _links_between(links: Links, hosts: Mapping[Id, Id]) -> Links:
    """The links between places. One through interiors points from the place's own map to the door that it takes."""
    between: dict[Id, dict[Id, Link]] = defaultdict(dict)
    offsets = {each: 0j for each, host in hosts.items() if each == host}
    queue = list(offsets)
    for here in queue:
        for other, link in links[here].items():
            if other not in offsets and hosts.get(other) == hosts[here]:
                offsets[other] = offsets[here] + complex(*link.offset)
                queue.append(other)
    for here, host in hosts.items():
        for other, link in links[here].items():
            if (far := hosts.get(other, host)) != host and not between[host].get(far, Link((0, 0), False)).walked:
                way = offsets.get(here, 0j) + complex(*link.offset) - offsets.get(other, 0j)
                between[host][far] = Link((way.real, way.imag), link.walked)
    return between


def _kind(content: Content, full: Id, buildings: int) -> PlaceKind:
    record = content.maps[full]
    if record.style == "cave":
        return "cave"
    if buildings > 1 and record.landing:
        return "town"
    return "landmark" if record.style == "indoor" else "town" if buildings > 1 or not record.encounters else "wild"


def _points(content: Content, links: Links, regions: Mapping[Id, Id], given: Mapping[Id, Point]) -> dict[Id, complex]:
    records: Mapping[Id, Region] = content.records["regions"]
    pictures = {full: each.picture for full, each in records.items() if each.picture}
    sheets = {full: _Sheet(pictures.get(full)) for full in regions.values()}
    points = {full: complex(*at) for full, at in given.items() if full in regions}
    for full, point in points.items():
        sheets[regions[full]].add(point)
    sides = [(content.boards[each].width + content.boards[each].height) / 2 for each in regions]
    scale = STEP / median(sides or [1])

    def put(full: Id, origin: complex, way: complex) -> None:
        points[full] = sheets[regions[full]].free_point(origin, way)
        sheets[regions[full]].add(points[full])

    def spread_from(starts: list[Id]) -> None:
        """A script may leap across the world, so its warps count only for a place that no other way leads to."""
        ways = deque((here, other) for here in starts for other in links[here])
        leaps: deque[tuple[Id, Id]] = deque()
        while ways or leaps:
            is_leap = not ways
            here, other = (ways or leaps).popleft()
            if other in points or regions[other] != regions[here]:
                continue
            if is_leap or links[here][other].walked:
                way = complex(*links[here][other].offset) * scale or STEP
                put(other, points[here], way / abs(way) * min(max(abs(way), 0.7 * STEP), 2 * STEP))
                ways += ((other, each) for each in links[other])
            else:
                leaps.append((here, other))

    spread_from(list(points))
    for full, region in regions.items():
        if full not in points:
            put(full, sheets[region].last, 2 * STEP if region not in pictures else STEP)
            spread_from([full])
    return points


@per_content
def _lay_out(content: Content) -> Atlas:
    records: Mapping[Id, Region] = content.records["regions"]
    listed: dict[Id, RegionPlace] = {full: each for region in records.values() for full, each in region.places.items()}
    map_links = links_of(content)
    hosts = hosts_of(content, map_links, listed)
    links = _links_between(map_links, hosts)
    members: dict[Id, list[Id]] = {each: [each] for each, host in hosts.items() if each == host}
    for each, host in hosts.items():
        members[host] += [each] * (each != host)
    stated = {each: full for full, region in records.items() for each in region.places if each in members}
    nearest = reach(links, stated, lambda _: True)
    regions = {each: stated[nearest[each]] if each in nearest else next(iter(records), "") for each in members}
    points = _points(content, links, regions, {full: each.at for full, each in listed.items() if each.at})
    buildings = Counter(host for each, host in hosts.items() if each != host and each in map_links[host])
    places = {
        full: Place(
            regions[full],
            (round(points[full].real), round(points[full].imag)),
            listed.get(full, RegionPlace()).kind or _kind(content, full, buildings[full]),
            tuple(members[full]),
        )
        for full in sorted(members, key=lambda each: list(records or [""]).index(regions[each]))
    }
    walked = ((one, other) for one in places for other, link in links[one].items() if link.walked)
    return Atlas(places, hosts, tuple((a, b) for a, b in walked if a < b and regions[a] == regions[b]))


def atlas_of(content: Content) -> Atlas:
    """It holds no text, so one serves every language."""
    return _lay_out(content.original)
