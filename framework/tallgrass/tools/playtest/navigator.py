"""Plans a path to a goal in the story graph, and follows it."""

from collections.abc import Collection, Container
from itertools import dropwhile, pairwise

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.dialling import Dialler
from tallgrass.tools.playtest.field_actions import FieldActions
from tallgrass.tools.playtest.lessons import is_lesson
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.playtest.planner import Planner, Test
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.playtest.pushing import Pusher
from tallgrass.tools.playtest.walker import Walker
from tallgrass.tools.story.graph.graph import Edge
from tallgrass.tools.story.graph.points import Act, Mark
from tallgrass.tools.story.states.facts import FINISHED, WHEREABOUTS, Fact

MOST_TRIES = 3
"""The most attempts at one optional goal."""
ERRAND_MAPS = 4
"""The most maps that the way to a shop or a tutor may cross, with the first and the last."""


def does(edge: Edge, *verbs: str) -> bool:
    return edge.transition.act is not None and edge.transition.act.verb in verbs


def foe_of(edge: Edge) -> Id:
    """The trainer whom this edge defeats, or an empty id."""
    return edge.transition.act.what or "" if edge.transition.act and edge.transition.act.verb == "won" else ""


def is_unplanned(edge: Edge) -> bool:
    return does(edge, "lost", "fled", "caught", "meet")


def is_lucky(leg: list[Edge]) -> bool:
    return any(edge.transition.lucky for edge in leg)


def _changes(leg: list[Edge]) -> dict[Fact, int]:
    sets = (each for edge in leg for each in edge.transition.sets.items())
    return {fact: value for fact, value in sets if fact.kind not in WHEREABOUTS}


class Navigator:
    def __init__(self, driver: InputDriver, prompt_handler: PromptHandler, log: Log, planner: Planner) -> None:
        self._prompts, self.log, self._planner, self._graph = prompt_handler, log, planner, planner.graph
        self._world = driver.world
        self.walker = Walker(driver, prompt_handler, log, planner.graph.walking)
        self._field = FieldActions(driver, prompt_handler, self.walker)
        self._dialler = Dialler(driver.world, planner, prompt_handler, self._field)
        self._pusher = Pusher(driver, self.walker, planner.graph.walking)
        self.seen: set[Mark] = set()
        self._renewable: list[Edge] = []
        """The last leg that set something from the bag or the menu, while the plan counts on it."""
        self.lessons = {Mark("line", what=id(step)): step for step in self._graph.tracking.steps if is_lesson(step)}
        """The steps that teach moves, by their marks."""
        steps = self._graph.tracking.steps
        self._stashing = {Mark("line", what=id(step)) for step in steps if step.op == "stash creature"}

    def plan(self, wanted: Test, avoided: Test = is_unplanned, distant: Test | None = None) -> list[Edge]:
        if self._has_lapsed(self._renewable):
            self._renewable = []
        return self._planner.plan(self._world, self.log.finished, wanted, avoided, distant or wanted)

    def plan_side_trip(
        self, wanted: Test, avoided_trainers: Container[Id] = (), distant: Test | None = None
    ) -> list[Edge]:
        """Plans a path to a wanted edge that avoids the ending and the `avoided_trainers` trainers."""

        def avoided(edge: Edge) -> bool:
            return (
                not wanted(edge)
                if is_unplanned(edge)
                else FINISHED in edge.transition.sets
                or edge in self._planner.gambles
                or foe_of(edge) in avoided_trainers
            )

        return self.plan(wanted, avoided, distant)

    def _do(self, act: Act, stood: Tile | None) -> bool:
        """Returns whether the player could do it. `stood` is the tile that the plan has them on."""
        walker, (verb, what, tile, facing) = self.walker, act
        if verb == "pace":
            return self._field.pace(tile, facing)
        if tile and facing and not self._field.stand(tile, facing):
            return False
        return (
            walker.cross(what) if verb == "step"
            else walker.talk(what, tile, stood == tile) if verb == "talk" and tile
            else walker.travel(what) if verb == "travel"
            else walker.use(what) if verb == "use"
            else self._field.choose_entry(what) if verb == "menu"
            else self._pusher.carry_out(what) if verb == "solve"
            else self._field.await_timer(what) if verb == "timer"
            else walker.touch(what) if verb == "touch"
            else self._field.examine() if verb == "examine"
            else self._field.wait(what) if verb == "wait"
            else self._field.set_option(*what) if verb == "set"
            else True
        )  # fmt: skip

    def legs(self, path: list[Edge]) -> list[list[Edge]]:
        """Splits a path wherever the player has control."""
        starts = [index for index, edge in enumerate(path) if not self._graph.points[edge.source].todo]
        return [path[first:last] for first, last in pairwise([*starts, len(path)])]

    def _has_lapsed(self, leg: list[Edge]) -> bool:
        """Whether something that the leg sets is not so in the game."""
        changes = _changes(leg)
        facts = self._planner.facts(self._world, self.log.finished) if changes else {}
        return any(facts.get(fact, value) != value for fact, value in changes.items())

    def _act_out(self, leg: list[Edge]) -> bool:
        """Does what begins a leg, and answers as it plans. Returns whether the player could."""
        marks = [mark for edge in leg for mark in edge.transition.marks]
        acts = [edge.transition.act for edge in leg if edge.transition.act]
        self._prompts.planned.clear()
        self._prompts.planned += [act for act in acts if act.verb in ("choose", "type")]
        self._prompts.battles.collecting |= any(act.verb == "caught" for act in acts)
        self._prompts.battles.seeking = any(act.verb == "won" for act in acts)
        self._prompts.lessons = [self.lessons[mark] for mark in marks if mark in self.lessons]
        rest = list(dropwhile(lambda edge: self._stashing.isdisjoint(edge.transition.marks), leg))
        self._prompts.keeps_party = bool(rest) and not any(edge.transition.changes_story for edge in rest)
        done = self._do(acts[0], self._graph.points[leg[0].target].tile)
        self._prompts.battles.seeking, self._prompts.lessons = False, ()
        self._prompts.keeps_party = False
        self._prompts.planned.clear()
        return done

    def _take(self, leg: list[Edge]) -> bool:
        """Returns whether the leg went as planned, with no roll."""
        wipes, end = self.log.wipes, leg[-1].target
        if not self._act_out(leg) or self.log.wipes != wipes:
            return False
        self.seen.update(mark for edge in leg for mark in edge.transition.marks)
        if is_lucky(leg) or (not self._graph.points[end].todo and self._planner.current_point(self._world) != end):
            return False
        return not self._has_lapsed(leg)

    def _take_dialled(self, leg: list[Edge]) -> bool:
        """Takes a leg with the dials set for it. One that wears off on the way is set again from there."""
        wipes = self.log.wipes
        self._dialler.turn_for(leg)
        for _ in range(MOST_TRIES):
            if self._take(leg):
                return True
            is_there = self.log.wipes == wipes and self._planner.current_point(self._world) == leg[0].source
            if not (is_there and self._dialler.turn_for(leg)):
                break
        return False

    def follow(self, path: list[Edge]) -> list[Edge]:
        """Follows a path. Returns the edges of the leg where the game left it, or rolled, or [] on success."""
        wipes = self.log.wipes
        for leg in self.legs(path):
            if not self._take_dialled(leg):
                # The graph does not count steps, so what was set far back may have worn off. Set it again from here.
                wore_off = self.log.wipes == wipes and not is_lucky(leg) and self._has_lapsed(self._renewable)
                may_renew = wore_off and self._planner.current_point(self._world) == leg[0].source
                if not (may_renew and self._act_out(self._renewable) and self._take(leg)):
                    return leg
            act, changes = leg[0].transition.act, _changes(leg)
            if act and act.verb in ("use", "menu") and not act.tile and changes:
                self._renewable = leg
            elif changes.keys() & _changes(self._renewable).keys():
                self._renewable = []
        return []

    def run_errand(self, marks: Collection[Mark]) -> set[Mark]:
        """Goes to the nearest of these marks, if it is close by and past no trainer. Returns those that it reached."""

        def wanted(edge: Edge) -> bool:
            return any(mark in marks for mark in edge.transition.marks)

        path = self.plan_side_trip(wanted, self._graph.content.trainers, lambda _: False) if marks else []
        is_close = len({self._graph.points[edge.source].map for edge in path}) <= ERRAND_MAPS
        # Only the way there must go as planned, not how the visit ends.
        if not is_close or self.follow(path)[-1:] not in ([], path[-1:]):
            return set()
        return {mark for edge in path for mark in edge.transition.marks if mark in marks}

    def run(self, wanted: Test, nearby: bool = False) -> bool:
        """Plans and follows a path to a wanted edge; returns whether it got there. `nearby` skips the full search."""
        for _ in range(MOST_TRIES):
            if not (path := self.plan_side_trip(wanted, distant=(lambda _: False) if nearby else None)):
                break
            if not (leg := self.follow(path)):
                return True
            self._planner.banned.update(() if is_lucky(leg) else list(filter(self._planner.is_uncertain, leg))[:1])
        return False
