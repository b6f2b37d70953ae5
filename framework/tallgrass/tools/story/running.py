"""What a script may do next. The game's own machine keeps its position."""

from collections.abc import Iterator

from tallgrass.grid.paths import ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER, Instruction, Script
from tallgrass.story.machine import COUNTING, MAX_CALL_DEPTH, MAX_STEPS, Frame, Machine, counted
from tallgrass.tools.story.moments import Act, Mark, Moment, Move, Task
from tallgrass.tools.story.survey import FINISHED, HAVEN, ITEM_COMMANDS, Fact, changed_by
from tallgrass.tools.story.walking import Walking

Position = tuple[tuple[int, int, bool], ...]
WAKE = Task("wake")
_MOST_WAITING = 24
"""More tasks than this wait only when scripts set each other off for ever, which the game stops too."""


class Running:
    def __init__(self, walking: Walking) -> None:
        self._walking, self._logic, self._content = walking, walking.logic, walking.content
        self.havens: dict[tuple[Id, Tile], int] = {(self._content.start.map, self._content.start.tile): 0}

    def _resumed(self, at: Moment, machine: Machine, jump: int | None = None) -> Moment:
        self._walking.scripts |= {id(frame.script): frame.script for frame in machine.frames}
        position = [(id(frame.script), frame.next, frame.held) for frame in machine.frames]
        if jump is not None:
            position[-1] = (position[-1][0], jump, position[-1][2])
        return at.first(Task("run", tuple(position)))

    def run(self, at: Moment, position: Position) -> Iterator[Move]:
        """Up to and through the next instruction that matters."""
        machine = Machine(self._content.scripts, Script(()))
        machine.frames = [Frame(self._walking.scripts[script], index, held) for script, index, held in position]
        marks: dict[Mark, None] = {}
        for _ in range(MAX_STEPS if len(at.todo) < _MOST_WAITING else 0):
            if not (step := machine.fetch()) or len(machine.frames) > MAX_CALL_DEPTH:
                break
            marks[Mark("line", what=id(step))] = None
            if step.op in ("walk", "face"):
                actors = self._content.scope.candidates(step["who"], self._content.people[at.map])
                marks |= dict.fromkeys(Mark("actor", at.map, name) for name in actors)
            if not machine.steer(step) and (moves := list(self._outcomes(at, machine, step))):
                for move in moves:
                    move.marks, move.place = (*marks, *move.marks), step.place
                yield from moves
                return
        yield Move(at, marks=tuple(marks))

    def _outcomes(self, at: Moment, machine: Machine, step: Instruction) -> Iterator[Move]:
        """None if it changes nothing that is followed."""
        walking, after = self._walking, self._resumed(at, machine)
        match step.op:
            case "unless":
                yes, no = self._logic.test(step["condition"], at.map, at.last_battle)
                yield from (Move(after, yes), Move(self._resumed(at, machine, step["target"]), no))
            case "choose":
                for index, (label, target) in enumerate(step["options"]):
                    yield Move(
                        self._resumed(at, machine, target), act=Act("choose", (index, label)), told=f'choose "{label}"'
                    )
            case "battle" | "battle wild":
                fight = (step.args.get("trainer"), step["can_lose"], not step.args.get("no_catch", True))
                yield from self.battle(after, fight, scripted=True)
            case "warp":
                yield walking.arrive(after, step["map"], step["spot"])
            case "heal" if at.tile:
                haven = self.havens.setdefault((at.map, walking.zones(at.map).of(at.tile)), len(self.havens))
                yield Move(after, sets={HAVEN: haven})
            case "credits":
                yield Move(after, sets={FINISHED: 1})
            case "walk":
                yield from self._walk_player(after, step) if step["who"] == PLAYER else self._walk_npc(after, step)
            case _ if fact := self._logic.followed(changed_by(step), at.map):
                yield from self._count(after, step, fact)

    def _count(self, after: Moment, step: Instruction, fact: Fact) -> Iterator[Move]:
        most = self._logic.most(fact)
        if step.op in ITEM_COMMANDS:
            step = Instruction("add" if step.op == "give item" else "subtract", {"amount": step["count"]}, step.place)
        results: dict[int, list[int]] = {}
        for old in range(most + 1):
            new = counted(step, old) if step.op in COUNTING else int(step.op == "give badge")
            # The highest value stands for any number, so taking from it may leave any that is as high as `new`.
            for each in range(new, most + 1) if old == most and step.op == "subtract" else (min(new, most),):
                results.setdefault(each, []).append(old)
        for new, olds in results.items():
            yield Move(after, self._logic.any(self._logic.equals(fact, old) for old in olds), {fact: new})

    def _spot(self, at: Moment, step: Instruction) -> Tile | None:
        spots = self._content.boards[at.map].spots
        return next((spots[name] for name in self._content.scope.candidates(step["spot"], spots)), None)

    def _walk_player(self, after: Moment, step: Instruction) -> Iterator[Move]:
        walking = self._walking
        if step["direction"]:
            yield Move(after.first(Task("nudge", (step["direction"], step["steps"]))))
        elif (goal := self._spot(after, step)) and self._content.boards[after.map].walkable(goal, self._content.items):
            joined = walking.joined(after, goal)
            yield from (Move(after._replace(tile=goal), joined, walking.left_behind(after, goal)), Move(after, ~joined))

    def nudge(self, at: Moment, walk: tuple[Facing, int]) -> Iterator[Move]:
        assert at.tile
        way, steps = walk
        if not steps or not (goal := self._walking.zones(at.map).step(at.tile, way)):
            yield Move(at)
            return
        yes, no = self._walking.open(at, goal)
        onward = at._replace(tile=goal).first(Task("nudge", (way, steps - 1)))
        yield from (Move(onward, yes, self._walking.left_behind(at, goal)), Move(at, no))

    def _walk_npc(self, after: Moment, step: Instruction) -> Iterator[Move]:
        board, walked = self._content.boards[after.map], dict(after.walked)
        for name in self._content.scope.candidates(step["who"], board.npcs)[:1]:
            tile = walked.get(name, board.npcs[name])
            for _ in range(step["steps"] if step["direction"] else 0):
                tile = tile if board.solid(goal := ahead(tile, step["direction"])) else goal
            walked[name] = tile = (step["spot"] and self._spot(after, step)) or tile
            sets = {Fact("moved", name, after.map): int(tile != board.npcs[name])}
            yield Move(after._replace(walked=tuple(walked.items())), sets=sets)

    def battle(self, at: Moment, fight: tuple[Id | None, bool, bool], scripted: bool = False) -> Iterator[Move]:
        (trainer, can_lose, can_catch), rules, walking = fight, self._content.rules, self._walking
        foe = self._content.trainers[trainer].name if trainer else "the wild creature"
        beaten = self._logic.followed(Fact("beat", trainer or ""), at.map)
        fainted, ended = walking.hooks("faint"), walking.hooks("battle_end")

        def then(result: str, *hooks: Task) -> Moment:
            return at._replace(last_battle=result).first(*fainted, *hooks, *ended)

        yield Move(then("won"), sets={beaten: 1} if beaten else {}, act=Act("won", trainer), told=f"beat {foe}")
        if not trainer and rules.flee:
            yield Move(then("fled"), act=Act("fled"), told=f"flee from {foe}")
        if can_catch and rules.capture:
            yield Move(then("caught", *walking.hooks("catch")), act=Act("caught"), told=f"catch {foe}")
        lost = Move(then("lost"), act=Act("lost", trainer), told=f"lose to {foe}")
        if not can_lose:
            left = tuple(task for task in at.todo[scripted:] if task.op in ("hook", "run"))
            lost.to = Moment("", None, (WAKE, *fainted, *ended, *left), "lost")
            lost.sets, lost.setback = walking.left_behind(at), True
        yield lost

    def wake(self, at: Moment, _: None) -> Iterator[Move]:
        for (map_id, tile), haven in list(self.havens.items()):
            move = self._walking.arrive(at, map_id, tile, greeted=False)
            move.guard = self._logic.equals(HAVEN, haven)
            yield move
