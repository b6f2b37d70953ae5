"""A script's next transitions. The game's own script machine keeps track of its position."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER, Instruction, Script
from tallgrass.story.expressions import is_computed
from tallgrass.story.machine import COUNTING, MAX_CALL_DEPTH, MAX_STEPS, Frame, Machine
from tallgrass.tools.story.graph.battles import Battles
from tallgrass.tools.story.graph.budget import AN_EDGE
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.flow import Flow, Outcome
from tallgrass.tools.story.graph.points import LOOK, Mark, Point, Run, Task, Transition
from tallgrass.tools.story.graph.shops import Shops
from tallgrass.tools.story.graph.skipped_calls import skipped_steps
from tallgrass.tools.story.maps.directing import Directing
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.states.context import NOBODY, SOME_ENTITY, Entity, EvalContext
from tallgrass.tools.story.states.facts import FINISHED, RESPAWN, changed_by
from tallgrass.tools.story.static.cast import DIRECTING
from tallgrass.tools.story.static.operands import evaluated_by, event_raised, has_luck
from tallgrass.tools.story.static.usage import is_built_in

_MOVING = ("walk", "face", "warp", "move", "battle", "battle wild")
"""Commands after which the player may stand otherwise."""
_MOST_WAITING = 24
"""Only scripts that trigger each other endlessly queue this many tasks, and the game aborts those too."""


def _effect(transition: Transition) -> object:
    return transition.to, transition.guard, tuple(transition.sets.items()), tuple(transition.adds.items())


def _without_middle_calls(frames: list[Frame]) -> list[Frame]:
    """A menu that calls itself from several options has a stack for every order of choices, which is exponential.

    So of three or more such calls with the same arguments, only the outermost and the newest are kept to return to.
    """
    last = frames[-2] if len(frames) > 3 else None
    same = [
        at for at, each in enumerate(frames[:-1]) if last and each.script is last.script and each.locals == last.locals
    ]
    if len(same) < 3 or len({frames[at].next for at in same}) == 1:
        return frames
    return frames[: same[1]] + frames[-2:]


class ScriptRunner:
    def __init__(
        self,
        walking: Walking,
        changes: FactChanges,
        battles: Battles,
        directing: Directing,
        spend: Callable[[int], None],
    ) -> None:
        self._changes, self._battles, self._directing = changes, battles, directing
        self._walking, self._logic, self._content = walking, walking.logic, walking.content
        self._hooks, self._spend = walking.hooks, spend
        self._known_forms: dict[int, list[Instruction | None]] = {}
        self._known_skips: dict[int, list[Instruction] | None] = {}
        self._flow = Flow(walking.tracking, walking.logic, walking.conditions, self._hooks.scripts)
        self.shops = Shops(walking.tracking, walking.logic, walking.conditions, changes, self._flow)
        self.respawns: dict[tuple[Id, Tile], int] = {(self._content.start.map, self._content.start.tile): 0}

    def respawn_number(self, map_id: Id, tile: Tile) -> int:
        """The value of `RESPAWN` for a player who last healed there."""
        return self.respawns.setdefault((map_id, self._walking.zones(map_id).of(tile)), len(self.respawns))

    def _machine(self, run: Run) -> Machine:
        machine, scripts = Machine(self._content.scripts, Script(())), self._hooks.scripts
        machine.frames = [
            Frame(scripts[script], index, held, dict(locals_)) for script, index, held, locals_ in run.frames
        ]
        return machine

    def _stopped(self, run: Run, machine: Machine) -> Run:
        self._hooks.scripts.update({id(frame.script): frame.script for frame in machine.frames})
        kept = _without_middle_calls(machine.frames)
        frames = ((id(each.script), each.next, each.held, tuple(sorted(each.locals.items()))) for each in kept)
        return run._replace(frames=tuple(frames))

    def _resumed(self, at: Point, run: Run, machine: Machine) -> Point:
        return at.first(Task("run", self._stopped(run, machine)))

    def run(self, at: Point, run: Run) -> Iterator[Transition]:
        """Runs a script up to and including the next instruction that affects the model."""
        machine = self._machine(run)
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
                actors = self._directing.meant(at.map, run, step["who"])
                marks |= dict.fromkeys(Mark("actor", at.map, each.name) for each in actors if each.name != PLAYER)
            if run.stance and step.op in _MOVING:
                run = run._replace(stance=None)
            if step.op == "call" and (skipped := self._skipped(step)):
                marks |= dict.fromkeys(Mark("line", what=id(each)) for each in skipped)
                at = at._replace(subject="")
                continue
            if is_built_in(self._content, step, "spawn"):
                transitions = list(self._spawn(at, run, machine, step))
            elif self._flow.handles(step):
                script = machine.frames[-1].script
                outcomes = list(self._flow.outcomes(step, script, self._context(at, run, machine, step)))
                if certain := self._certain(step, script, outcomes):
                    machine.frames[-1].next = machine.frames[-1].next if certain.jump is None else certain.jump
                    continue
                transitions = list(self._flow_transitions(at, run, machine, step, outcomes))
            else:
                transitions = [] if machine.steer(step) else list(self._command(at, run, machine, step))
            if transitions:
                for transition in transitions:
                    transition.marks, transition.place = (*marks, *transition.marks), step.place
                yield from transitions
                return
            place = step.place if step.op in ("then", "call") else place
            if step.op == "then":
                if (again := self._resumed(at, run, machine)) in handovers:
                    yield Transition(again, marks=tuple(marks), place=place)
                    return
                handovers.add(again)
        yield Transition(at, marks=tuple(marks), place=place, overflows=True)

    def _skipped(self, call: Instruction) -> list[Instruction] | None:
        if id(call) not in self._known_skips:
            called = call["script"] if isinstance(call["script"], Script) else self._content.scripts[call["script"]]
            self._known_skips[id(call)] = skipped_steps(self._walking.tracking, self._changes, called)
        return self._known_skips[id(call)]

    def _context(self, at: Point, run: Run, machine: Machine, step: Instruction) -> EvalContext:
        subjects = {each.creature for each in self._walking.tracking.contexts.of(step)}
        subject, bound = at.subject if subjects - {"none"} else NOBODY, tuple(sorted(machine.frames[-1].locals.items()))
        return EvalContext(
            at.map, at.last_battle, subject, at.traded, False, run.entity, run.item, run.stance, bound,
            unowned="unowned" in subjects,
        )  # fmt: skip

    def _certain(self, step: Instruction, script: Script, outcomes: list[Outcome]) -> Outcome | None:
        """The only outcome of a test that needs no point. A loop's tests keep theirs, by which it is found endless."""
        possible = [each for each in outcomes if each.guard != self._logic.none]
        if step.op != "unless" or len(possible) != 1 or possible[0] != Outcome(self._logic.all, possible[0].jump):
            return None
        jumps = ((index, each["target"]) for index, each in enumerate(script.instructions) if each.op == "jump")
        return None if any(target <= index for index, target in jumps) else possible[0]

    def _flow_transitions(
        self, at: Point, run: Run, machine: Machine, step: Instruction, outcomes: list[Outcome]
    ) -> Iterator[Transition]:
        stopped, dismissals = self._stopped(run, machine), self._dismissals(at.map, machine, step)
        for each in outcomes:
            onward = self._machine(stopped)
            if step.op in ("call", "then"):
                onward.steer(step)
            frame: Any = onward.frames[-1]
            frame.next = frame.next if each.jump is None else each.jump
            frame.locals |= each.locals
            to = self._resumed(at._replace(subject="") if each.new_subject else at, run, onward).first(*dismissals)
            yield Transition(
                to, each.guard, each.sets, each.act, each.description, spends=each.spends, lucky=each.lucky
            )

    def _forms(self, step: Instruction, commands: Iterable[Instruction | None]) -> list[Instruction | None]:
        """What a step's commands may do. Battles with any of a game's species mostly come to the same one."""
        forms = (form for each in commands for form in self._walking.tracking.forms(step, each))
        distinct = {
            self._battles.fight_of(each) if each and each.op == "battle wild" else id(each): each for each in forms
        }
        return list(distinct.values())

    def _own_forms(self, step: Instruction) -> list[Instruction | None]:
        if id(step) not in self._known_forms:
            self._known_forms[id(step)] = self._forms(step, [step])
        return self._known_forms[id(step)]

    def _command(self, at: Point, run: Run, machine: Machine, step: Instruction) -> Iterator[Transition]:
        """A command's transitions. Yields none if it changes nothing that is tracked."""
        if step.op in ("say", "wait", "sound"):
            return
        after, conditions = self._resumed(at, run, machine), self._walking.conditions
        context = self._context(at, run, machine, step)
        lucky = any(map(has_luck, evaluated_by(step)))
        is_plain = not any(map(is_computed, step.args.values()))
        for commands, states in [([step], self._logic.all)] if is_plain else conditions.reader.commands(step, context):
            plain = self._own_forms(step) if is_plain else self._forms(step, commands)
            self._spend(AN_EDGE * len(plain[1:]))
            found = [list(self._outcomes(after, run, machine, each)) if each else [] for each in plain]
            found = list({tuple(map(_effect, each)): each for each in found}.values())
            if is_plain and not found[1:]:
                yield from found[0]
                return
            guess = conditions.guess(step) if found[1:] else self._logic.either
            for index, transitions in enumerate(found):
                for each in transitions or [Transition(after)]:
                    guard = states & (guess.yes if index else guess.no)
                    yield replace(each, guard=guard if each.guard is None else guard & each.guard, lucky=lucky)

    def _spawn(self, at: Point, run: Run, machine: Machine, step: Instruction) -> Iterator[Transition]:
        """What is spawned becomes the script's entity."""
        for actor, transition in self._directing.spawn(at, step):
            unknown = None if isinstance(step["prefab"], str) else SOME_ENTITY
            onward = Task(
                "run", self._stopped(run._replace(entity=Entity(at.map, actor.name) if actor else unknown), machine)
            )
            added = transition.to.todo[: len(transition.to.todo) - len(at.todo)]
            yield replace(transition, to=at.first(*added, onward))

    def _raise(self, after: Point, run: Run, event: Id) -> Iterator[Transition]:
        """An event raised inside a hook waits for all else that is under way."""
        if tasks := self._hooks.tasks(event, after.subject, run.entity, run.item, run.stance):
            place = len(after.todo) - (after.todo[-1] == LOOK) if run.in_hook else 0
            yield Transition(after._replace(todo=(*after.todo[:place], *tasks, *after.todo[place:])))

    def _outcomes(self, after: Point, run: Run, machine: Machine, step: Instruction) -> Iterator[Transition]:
        walking = self._walking
        match step.op:
            case "raise" if event := event_raised(step):
                yield from self._raise(after, run, event)
            case "shop" | "open shop" if shop := walking.tracking.supply.shop_of(step):
                yield from self.shops.enter(after, step, shop)
            case "select item" if is_built_in(self._content, step, step.op):
                yield Transition(
                    self._resumed(after._replace(todo=after.todo[1:]), run._replace(item=step["chosen"]), machine)
                )
            case "select ahead" if is_built_in(self._content, step, step.op):
                yield Transition(
                    self._resumed(after._replace(todo=after.todo[1:]), run._replace(entity=SOME_ENTITY), machine)
                )
            case "give creature" | "starter" | "trade":
                for each in self._changes.outcomes(after, step):
                    joins = step.op != "trade" or each.to.traded
                    yield replace(each, to=each.to.first(*self._hooks.tasks("creature_joined") * joins))
            case "battle" | "battle wild":
                yield from self._battles.scripted(after, step)
            case "warp":
                # No choice of the player's shows where a hook has taken them.
                told = f"be sent to {self._content.maps[step['map']].name}" if run.in_hook else ""
                yield replace(walking.arrive(after, step["map"], step["spot"]), description=told)
            case "heal" if after.tile and after.tile != SOMEWHERE:
                yield Transition(after, sets={RESPAWN: self.respawn_number(after.map, after.tile)})
            case "credits":
                yield Transition(after, sets={FINISHED: 1})
            case _ if step.op in ("walk", "face") or is_built_in(self._content, step, *DIRECTING):
                yield from self._directing.command(after, run, step)
            case _:
                yield from self._changes.outcomes(after.first(*self._dismissals(after.map, machine, step)), step)

    def _dismissals(self, map_id: Id, machine: Machine, step: Instruction) -> list[Task]:
        """The step's `dismiss` tasks. NPCs update before the next command, so not between consecutive flag changes."""
        people, frame = self._walking.people, machine.frames[-1]
        tasks = people.dismissals(map_id, changed) if (changed := changed_by(step)) else []
        for following in frame.script.instructions[frame.next : frame.next + 1] if tasks else ():
            if following.op in COUNTING:
                return [task for task in tasks if task not in people.dismissals(map_id, changed_by(following))]
        return tasks

    def respawn(self, at: Point, _: None) -> Iterator[Transition]:
        for (map_id, tile), respawn in list(self.respawns.items()):
            transition = self._walking.arrive(at, map_id, tile, enters=False)
            transition.guard = self._logic.equals(RESPAWN, respawn)
            yield transition
