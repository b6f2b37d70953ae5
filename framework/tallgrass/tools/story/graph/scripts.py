"""A script's next transitions. The game's own script machine keeps track of its position."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import and_

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER, Instruction, Script
from tallgrass.story.machine import COUNTING, MAX_CALL_DEPTH, MAX_STEPS, Frame, Machine
from tallgrass.tools.story.graph.battles import Battles
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.points import Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.stations import spot_named
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.states.facts import FINISHED, RESPAWN, changed_by
from tallgrass.tools.story.states.ranges import NOBODY, EvalContext
from tallgrass.tools.story.static.cast import cast_of

Position = tuple[tuple[int, int, bool], ...]
_MOST_WAITING = 24
"""Only scripts that trigger each other endlessly queue this many tasks, and the game aborts those too."""


class ScriptRunner:
    def __init__(self, walking: Walking, changes: FactChanges, battles: Battles) -> None:
        self._changes, self._battles = changes, battles
        self._walking, self._logic, self._content = walking, walking.logic, walking.content
        self.respawns: dict[tuple[Id, Tile], int] = {(self._content.start.map, self._content.start.tile): 0}

    def respawn_number(self, map_id: Id, tile: Tile) -> int:
        """The value of `RESPAWN` for a player who last healed there."""
        return self.respawns.setdefault((map_id, self._walking.zones(map_id).of(tile)), len(self.respawns))

    def _resumed(self, at: Point, machine: Machine, jump: int | None = None) -> Point:
        self._walking.scripts |= {id(frame.script): frame.script for frame in machine.frames}
        position = [(id(frame.script), frame.next, frame.held) for frame in machine.frames]
        if jump is not None:
            position[-1] = (position[-1][0], jump, position[-1][2])
        return at.first(Task("run", tuple(position)))

    def run(self, at: Point, position: Position) -> Iterator[Transition]:
        """Runs a script up to and including the next instruction that affects the model."""
        machine = Machine(self._content.scripts, Script(()))
        machine.frames = [Frame(self._walking.scripts[script], index, held) for script, index, held in position]
        marks: dict[Mark, None] = {}
        handovers, place = set[Point](), None
        for _ in range(MAX_STEPS):
            if not (step := machine.fetch()):
                yield Transition(at, marks=tuple(marks))
                return
            if len(machine.frames) > MAX_CALL_DEPTH or len(at.todo) >= _MOST_WAITING:
                place = place or step.place
                break
            marks[Mark("line", what=id(step))] = None
            if step.op in ("walk", "face"):
                actors = self._content.scope.candidates(step["who"], cast_of(self._content).people[at.map])
                marks |= dict.fromkeys(Mark("actor", at.map, name) for name in actors)
            if not machine.steer(step) and (transitions := list(self._outcomes(at, machine, step))):
                for transition in transitions:
                    transition.marks, transition.place = (*marks, *transition.marks), step.place
                yield from transitions
                return
            place = step.place if step.op in ("then", "call") else place
            if step.op == "then":
                if (again := self._resumed(at, machine)) in handovers:
                    yield Transition(again, marks=tuple(marks), place=place)
                    return
                handovers.add(again)
        yield Transition(at, marks=tuple(marks), place=place, overflows=True)

    def _outcomes(self, at: Point, machine: Machine, step: Instruction) -> Iterator[Transition]:
        """The step's transitions. Yields none if it changes nothing that is tracked."""
        if step.op in ("say", "wait", "sound"):
            return
        walking, after = self._walking, self._resumed(at, machine)
        match step.op:
            case "unless":
                has_creature = any(each.creature != "none" for each in walking.tracking.contexts.of(step))
                context = EvalContext(at.map, at.last_battle, at.subject if has_creature else NOBODY, at.traded)
                for holds, guard, spends, left in walking.conditions.branches(step["condition"], context):
                    to = after if holds else self._resumed(at, machine, step["target"])
                    yield Transition(to, guard, left, spends=spends)
            case "choose":
                for index, (label, target) in enumerate(step["options"]):
                    yield Transition(
                        self._resumed(at, machine, target),
                        act=Act("choose", (index, label)),
                        description=f'choose "{label}"',
                    )
            case "battle" | "battle wild":
                yield from self._battles.scripted(after, step)
            case "warp":
                yield walking.arrive(after, step["map"], step["spot"])
            case "heal" if at.tile:
                yield Transition(after, sets={RESPAWN: self.respawn_number(at.map, at.tile)})
            case "credits":
                yield Transition(after, sets={FINISHED: 1})
            case "walk" if step["who"] == PLAYER:
                yield from self._walk_player(after, step)
            case "walk" | "face":
                yield from self._stage(after, step)
            case _:
                yield from self._changes.outcomes(after.first(*self._dismissals(at.map, machine, step)), step)

    def _stage(self, after: Point, step: Instruction) -> Iterator[Transition]:
        people, everywhere = self._walking.people, self._logic.all
        transitions, cast = list(people.direct(after, step)), people.cast_of(after.map, step)
        if not cast:
            yield from transitions
            return
        there = reduce(and_, (people.present(after, name).yes for name in cast))
        for transition in transitions or [Transition(after)]:
            guard = everywhere if transition.guard is None else transition.guard
            yield replace(transition, guard=guard & there, marks=(Mark("cue", what=id(step)),))
            yield replace(transition, guard=guard & ~there)

    def _dismissals(self, map_id: Id, machine: Machine, step: Instruction) -> list[Task]:
        """The step's `dismiss` tasks. NPCs update before the next command, so not between consecutive flag changes."""
        people, frame = self._walking.people, machine.frames[-1]
        tasks = people.dismissals(map_id, changed_by(step))
        for following in frame.script.instructions[frame.next : frame.next + 1] if tasks else ():
            if following.op in COUNTING:
                return [task for task in tasks if task not in people.dismissals(map_id, changed_by(following))]
        return tasks

    def _walk_player(self, after: Point, step: Instruction) -> Iterator[Transition]:
        walking = self._walking
        if step["direction"]:
            yield Transition(after.first(Task("force steps", (step["direction"], step["steps"]))))
        elif (goal := spot_named(self._content, after.map, step["spot"])) and self._content.boards[after.map].walkable(
            goal, self._content.items
        ):
            joined = walking.joined(after, goal)
            yield from (Transition(walking.carried(after, goal), joined), Transition(after, ~joined))

    def force_steps(self, at: Point, walk: tuple[Facing, int]) -> Iterator[Transition]:
        assert at.tile
        way, steps = walk
        if not steps or not (goal := self._walking.zones(at.map).step(at.tile, way)):
            yield Transition(at)
            return
        yes, no = self._walking.open(at, goal)
        onward = self._walking.carried(at, goal).first(Task("force steps", (way, steps - 1)))
        yield from (Transition(onward, yes), Transition(at, no))

    def respawn(self, at: Point, _: None) -> Iterator[Transition]:
        for (map_id, tile), respawn in list(self.respawns.items()):
            transition = self._walking.arrive(at, map_id, tile, enters=False)
            transition.guard = self._logic.equals(RESPAWN, respawn)
            yield transition
