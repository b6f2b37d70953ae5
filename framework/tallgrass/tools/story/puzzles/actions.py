"""Where each outcome of a puzzle's orders leads in the story graph."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.orders import CARRY, Order
from tallgrass.tools.story.puzzles.room import Arrival
from tallgrass.tools.story.puzzles.transitions import layout_fact
from tallgrass.tools.story.states.facts import Fact

if TYPE_CHECKING:
    from tallgrass.tools.story.maps.walking import Walking


class PuzzleActions:
    def __init__(self, walking: "Walking") -> None:
        self._walking, self._puzzles, self._tracking = walking, walking.puzzles, walking.tracking

    def counts(self, at: Point) -> list[Task]:
        """The tasks that bring the counters which the story reads up to date."""
        if not (puzzle := self._tracking.puzzles.get(at.map)) or not at.tile:
            return []
        indexes = (each for each in range(len(puzzle.counters)) if self._puzzles.count_fact(at.map, each))
        return [Task("order", Order("count", at.tile, number=each)) for each in indexes]

    def tasks(self, at: Point, orders: Sequence[Order]) -> list[Task]:
        return [*(Task("order", each) for each in orders), *(self.counts(at) if orders else ())]

    def _arrived(self, at: Point, arrival: Arrival, transition: Transition) -> None:
        """`at` has what is to be done afterwards."""
        walking, tile = self._walking, arrival.tile
        at, zones = at._replace(tile=tile), walking.zones(at.map)
        sensed = walking.sensors.tasks(at.map, tile if arrival.stepped else None, arrival.load)
        tasks = walking.moves.on_arrival(at.map, tile, arrival.way, sensed) if arrival.stepped else sensed
        tasks += [Task("order", CARRY)] * arrival.goes_on + [Task("cross", arrival.crossing)] * bool(arrival.crossing)
        has_left = arrival.stepped and tile in zones.board.warps and not sensed
        transition.to = at.first(*(() if has_left else self.counts(at)), *tasks)
        sets = {
            Fact("seen by", name, at.map): 0 for name in zones.watchers.get(tile, ()) if name not in arrival.seen_by
        }
        for index, value in arrival.counts:
            sets |= self._puzzles.counted(at.map, index, value)
        transition.sets = {**transition.sets, **sets}

    def chosen(self, at: Point) -> Iterator[Transition]:
        """What a player who has control can do, after any steps and pushes."""
        walking, begun = self._walking, Point(at.map, SOMEWHERE, (LOOK,))
        people, fact = walking.zones(at.map).people, layout_fact(at.map)
        for order in self._puzzles.partition(at.map).orders.chosen:
            for label, transition in self._puzzles.outcomes(at, order):
                transition.act, transition.place = (
                    Act("solve", transition.passage),
                    self._tracking.puzzles[at.map].place,
                )
                if order.verb == "step":
                    self._arrived(begun, label, transition)
                elif order.verb == "rest":
                    transition.to = begun.first(*self.counts(begun))
                elif order.verb == "reach":
                    transition.to, transition.sets = Point(at.map, None), {}
                    transition.marks = (Mark("count", at.map, f"{order.number} {label}"),)
                else:
                    actor, there = people[order.name], Point(at.map, label)
                    stance = walking.stance_toward(at, actor, order.number, label)
                    assert transition.guard is not None
                    transition.guard &= walking.within_reach(there, actor, order.number)
                    talk = Task("talk", (order.name, order.number, stance))
                    if walking.talking(there, actor, stance, label).tile:
                        transition.to = there.first(*self.counts(there), talk)
                    else:
                        # It changes nothing, so it is not worth a push.
                        transition.guard &= walking.logic.equals(fact, transition.sets[fact])
                        transition.to, transition.sets = Point(at.map, None, (*self.counts(there), talk)), {}
                yield transition

    def order(self, at: Point, order: Order) -> Iterator[Transition]:
        """An order that a script or the game gives."""
        for label, transition in self._puzzles.outcomes(at, order):
            if isinstance(label, Arrival):
                self._arrived(at, label, transition)
            elif order.verb == "count":
                transition.sets = {**transition.sets, **self._puzzles.counted(at.map, order.number, label)}
            elif label:
                moved = (
                    at._replace(tile=label)
                    if order.verb in ("enter", "cross")
                    else self._walking.moves.carried(at, label)
                )
                transition.to = moved.first(*self.counts(moved))
            yield transition
