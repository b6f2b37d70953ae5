"""How the bot carries out its plans on a map that has a puzzle."""

from collections.abc import Iterator
from itertools import product

from tallgrass.model.ids import Id
from tallgrass.story.conditions import holds
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.walker import TRIES, Walker
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.layouts import Input, Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.room import Arrival, Move
from tallgrass.tools.story.puzzles.solving import Passage
from tallgrass.tools.story.puzzles.transitions import within_budget
from tallgrass.tools.story.states.game_state import GameState


class Pusher:
    def __init__(self, driver: InputDriver, walker: Walker, walking: Walking) -> None:
        self._walker, self._walking, self._puzzles = walker, walking, walking.puzzles
        self._world, self._stage = driver.world, driver.world.stage

    def _answer(self, game: GameState, question: Input) -> bool:
        map_id, (first, *rest) = game.here.map, question.arguments
        match question.method:
            case "holds":
                return holds(first, self._stage.about(entity=rest[0] and game.name_of(map_id, rest[0])))
            case "exists":
                return game.name_of(map_id, first) is not None
            case "placed":
                return bool(self._walking.people.station_number(game, map_id, first) == rest[0])
        return question.method == "has" and first in game.progress.bag

    def _state(self, map_id: Id) -> tuple[int, Layout]:
        game, inputs = GameState.of(self._world), self._puzzles.partition(map_id).room.layouts.inputs
        position, layout = self._puzzles.state_in(game, map_id)
        return position, layout | sum(self._answer(game, each) << number for number, each in enumerate(inputs))

    def _with_guesses(self, map_id: Id, layout: Layout) -> Iterator[Layout]:
        """The layout with each answer to the inputs that only say which posts will be empty."""
        inputs = self._puzzles.partition(map_id).room.layouts.inputs
        bits = [(0, 1 << number) for number, each in enumerate(inputs) if each.method == "gone"]
        return (layout | sum(each) for each in product(*bits))

    def _make(self, move: Move) -> bool:
        assert move.stance
        return self._walker.approach({move.stance[0]}) and self._walker.step(move.stance[1])

    def _follow(self, passage: Passage, moves: list[Move], layout: Layout) -> bool:
        """Makes silent moves. Stops as soon as the game does anything else than expected, as a battle may cause."""
        room, visit = self._puzzles.partition(passage.map).room, self._stage.visits
        for move in moves:
            if not self._make(move) or self._stage.visits != visit:
                return False
            layout = move.after(layout)
            if room.number(self._stage.position.tile) != move.target:
                return False
            if move.changes_layout and layout not in self._with_guesses(passage.map, self._state(passage.map)[1]):
                return False
        return True

    def carry_out(self, passage: Passage) -> bool:
        """Returns whether it could. It solves afresh after each interruption."""
        stage, visit, order = self._stage, self._stage.visits, passage.order
        solver = self._puzzles.solver(passage.map)
        for _ in range(TRIES):
            if stage.visits != visit:
                break
            position, layout = self._state(passage.map)
            try:
                with within_budget(passage.map):
                    layout = next(solver.fitting(passage, position, self._with_guesses(passage.map, layout)), layout)
                    moves = solver.solve(passage, position, layout)
            except PuzzleTooLarge:
                break
            if not moves:
                break
            if not self._follow(passage, moves[:-1], layout):
                continue
            if isinstance(passage.label, Arrival):
                if self._make(moves[-1]):
                    return True
            elif order.verb == "talk" and (stance := moves[-1].stance):
                return self._walker.talk(order.name, stance[0], exactly=passage.label != SOMEWHERE)
            else:
                return True
        return False
