"""Which maps are places of the region map, and which count as part of another."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.regions import RegionPlace
from tallgrass.model.scripts import Script
from tallgrass.packs.content import Content

Vector = tuple[float, float]


class Link(NamedTuple):
    """A way between two maps."""

    offset: Vector
    """In tiles, from the first map's middle to the second's, if they were laid with their doors together."""
    walked: bool
    """False if only a script leads there."""


Links = Mapping[Id, Mapping[Id, Link]]


def _from_middle(board: Board, tile: Tile) -> Vector:
    return tile.x + 0.5 - board.width / 2, tile.y + 0.5 - board.height / 2


def _scripted_warps(content: Content, map_id: Id) -> Iterator[Id]:
    """The maps that a map's entities warp to, in their scripts or in those that these call."""
    scripts: list[Script] = [spec.script for spec in content.entities[map_id].values() if spec.script]
    called: set[Id] = set()
    for script in scripts:
        for step in script.walk():
            if step.op == "warp" and step.args.get("map") in content.maps:
                yield step["map"]
            elif isinstance(name := step.own("script"), str) and name in content.scripts and name not in called:
                called.add(name)
                scripts.append(content.scripts[name])


def links_of(content: Content) -> Links:
    """Each link is listed both ways. Of several between two maps, a join counts before a warp, and that a script."""
    links: dict[Id, dict[Id, Link]] = defaultdict(dict)

    def add(one: Id, other: Id, x: float, y: float, walked: bool = True) -> None:
        if one != other and other not in links[one]:
            links[one][other], links[other][one] = Link((x, y), walked), Link((-x, -y), walked)

    boards = content.boards
    for full, board in boards.items():
        for other, _, (left, top, right, bottom) in board.joins:
            add(full, other, (left + right - board.width) / 2, (top + bottom - board.height) / 2)
    for full, board in boards.items():
        for tile, (other, arrival) in board.warps.items():
            (x, y), (far_x, far_y) = _from_middle(board, tile), _from_middle(boards[other], arrival)
            add(full, other, x - far_x, y - far_y)
    for full in boards:
        for other in _scripted_warps(content, full):
            add(full, other, 0, 0, walked=False)
    return links


def reach(links: Links, starts: Iterable[Id], allows: Callable[[Id], bool], scripted: bool = True) -> dict[Id, Id]:
    """The maps that can be reached from `starts`, nearest first, each with the start that is nearest to it."""
    found = {each: each for each in starts}
    for walking in (True, False) if scripted else (True,):
        queue = list(found)
        for here in queue:
            for other, link in links[here].items():
                if other not in found and (link.walked or not walking) and allows(other):
                    found[other] = found[here]
                    queue.append(other)
    return found


def hosts_of(content: Content, links: Links, listed: Mapping[Id, RegionPlace]) -> dict[Id, Id]:
    """The place that each map counts as, in order of distance from the start. A map with no place is left out."""
    maps, boards = content.maps, content.boards
    order = list(reach(links, [content.start.map], lambda _: True) | dict.fromkeys(maps))
    stated = {each: full for full, place in listed.items() for each in place.includes if not boards[each].landing}
    hosts = {each: each for each in order if each in listed or boards[each].landing or boards[each].under_sky} | stated

    def is_cave(each: Id) -> bool:
        return each not in hosts and maps[each].style == "cave"

    for each in filter(is_cave, order):
        hosts |= reach(links, [each], is_cave, scripted=False)
    # Rooms that nobody walks into from a place, as in a game set indoors, are places where creatures live.
    walked = reach(links, hosts, lambda _: True, scripted=False)
    hosts |= {each: each for each in order if each not in walked and maps[each].encounters}
    if content.start.map not in reach(links, hosts, lambda _: True):
        hosts[content.start.map] = content.start.map
    nearest = reach(links, [each for each in order if each in hosts], lambda _: True)
    hidden = {full for full, place in listed.items() if place.hidden and not boards[full].landing}
    return {each: hosts[nearest[each]] for each in order if each in nearest and hosts[nearest[each]] not in hidden}
