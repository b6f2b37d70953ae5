"""Finds the few tiles and facings in a zone that a script can tell apart."""

from collections.abc import Iterator, Sequence

from tallgrass.grid.paths import STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Location, Tile
from tallgrass.model.scripts import Constant, Expression
from tallgrass.packs.content import Content
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import evaluate, is_computed
from tallgrass.tools.story.states.context import Stance
from tallgrass.tools.story.static.operands import POSITION_READINGS, TILE_TESTS, parts

MOST_STANCES = 32
"""If a script can tell more apart in one zone, it is run once, with the stance unknown."""


def _questions(expression: Expression) -> Iterator[Expression]:
    """What an expression asks of the player's position. A comparison with a literal asks only for its result."""
    compared = list[Expression]()
    for part in parts(expression):
        if isinstance(part, Node) and part.op == "test" and part["name"] in TILE_TESTS:
            yield from () if is_computed(part["arguments"]["thing"]) else [node("truth", test=part)]
        elif isinstance(part, Node) and part.op == "compare" and isinstance(part["right"], int | Constant):
            if part["left"] in POSITION_READINGS:
                compared.append(part["left"])
                yield node("truth", test=part)
        elif isinstance(part, Node) and part.op in ("field", "record_value") and part["of"] in POSITION_READINGS:
            compared.append(part["of"])
            yield part
        elif part in compared:
            compared.remove(part)
        elif part in POSITION_READINGS:
            yield part


class Stances:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._context = ScriptContext(content, Progress("", content.start, None))

    def distinct(self, map_id: Id, tiles: Sequence[Tile], read: Sequence[Expression]) -> list[Stance | None]:
        if not (questions := [each for expression in read for each in _questions(expression)]):
            return [None]
        stances = [(tile, way) for tile in tiles for way in STEPS]
        if not any(isinstance(part, str) and part.startswith("player.") for each in questions for part in parts(each)):
            ids = self._content.boards[map_id].terrain_ids
            stances = list({(*ids(tile), "", *ids(ahead(tile, way))): (tile, way) for tile, way in stances}.values())
        found: dict[object, Stance | None] = {}
        for stance in stances:
            self._context.progress.location = Location(map_id, *stance)
            found.setdefault(tuple(evaluate(each, self._context) for each in questions), stance)
            if len(found) > MOST_STANCES:
                return [None]
        return list(found.values())
