"""Drives a game by its buttons. It reads the screens only to decide what to press."""

from tallgrass.battle.state.battle import Choice
from tallgrass.game.game import Game
from tallgrass.grid.paths import STEPS, ahead, route
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.problems import suggest
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.input import Input
from tallgrass.ui.battle.phases.move import ChooseMove
from tallgrass.ui.battle.phases.target import ChooseTarget
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.evolution import EvolutionScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.stack import Screen
from tallgrass.world.world import World

PATIENCE = 20_000
"""The most ticks or steps to try before raising `Stuck`."""
_COMMANDS = ("move", "switch", "item", "flee")


class Stuck(Exception):
    """The requested action is impossible in the game's current state."""


class InputDriver:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.read: list[str] = []
        """Every line that the game has said."""

    @property
    def screen(self) -> Screen:
        if not self.game.running:
            raise Stuck("the game has quit")
        return self.game.ui.stack[-1]

    @property
    def world(self) -> World:
        if not (overworld := self.game.overworld):
            raise Stuck("no game is under way")
        return overworld.world

    @property
    def battle(self) -> BattleScreen | None:
        return next((each for each in self.game.ui.stack if isinstance(each, BattleScreen)), None)

    def press(self, button: Button) -> None:
        self.game.press(button)
        self.game.release(button)
        self.game.advance()

    def settle(self) -> None:
        """Advances through text and animations until the player has control or a choice to make."""
        last: object = None
        for _ in range(PATIENCE):
            screen = self.screen
            if isinstance(screen, DialogueScreen):
                self.read += [screen.say.text] if screen is not last else []
                last = screen
                if screen.text.finished and screen.say.options:
                    return
            elif isinstance(screen, BattleScreen) and screen.machine.step not in (Step.INPUT, Step.MOVE, Step.TARGET):
                self.read += [line.text] if (line := screen.shared.line) and line is not last else []
                last = line
            elif isinstance(screen, EvolutionScreen) or (
                isinstance(screen, OverworldScreen) and not self.world.at_rest
            ):
                self.game.advance()
                continue
            else:
                return
            self.press(Button.CONFIRM)
        raise Stuck("the game never stops to let the player act")

    def point(self, cursor: Cursor, index: int) -> None:
        for _ in range(2 * cursor.count):
            if cursor.index != index:
                self.press(Button.RIGHT if cursor.index // cursor.columns == index // cursor.columns else Button.DOWN)
        self.press(Button.CONFIRM)

    def choose(self, label: str) -> None:
        screen = self.screen
        labels = list(getattr(screen, "labels", ()))
        if label not in labels:
            raise Stuck(f"there is no '{label}' to choose. {suggest(label, labels)}".strip())
        self.point(screen.cursor, labels.index(label))  # type: ignore[attr-defined]
        self.settle()

    def talk(self, name: Id) -> None:
        """Walks up to an NPC of this map, and fights any wild creature that gets in the way."""
        stage = self.world.stage
        for _ in range(PATIENCE // 100):
            present, taken = stage.population.present, self.world.taken_tiles()
            if not (found := stage.content.scope.candidates(name, present)):
                raise Stuck(f"'{name}' is not on this map now")
            goal, here = self.world.place_of(present[found[0]]), stage.position.tile

            def passable(tile: Tile, taken: set[Tile] = taken) -> bool:
                return (
                    stage.board.walkable(tile, stage.progress.bag)
                    and tile not in taken
                    and tile not in stage.board.warps
                )

            ways = route(here, goal, passable)
            if not ways:
                raise Stuck(f"there is no way to walk to '{name}'")
            beside = any(ahead(here, way) == goal for way in STEPS)
            self.press(Button(ways[0]))
            if beside:
                self.press(Button.CONFIRM)
            self.settle()
            if not beside and self.battle and self.battle.battle.state.setup.wild:
                self.fight()
            if beside or not isinstance(self.screen, OverworldScreen):
                return
        raise Stuck(f"'{name}' could not be reached")

    def _command(self, index: int) -> BattleScreen:
        screen = self.screen
        if not isinstance(screen, BattleScreen) or not isinstance(screen.machine.phase, Input):
            raise Stuck("no battle is waiting for a choice")
        self.point(screen.machine.phase.cursor, index)
        return screen

    def use_move(self, move: Id | None = None) -> None:
        """Uses a move in battle: by default, the most powerful one that is usable."""
        screen = self._command(_COMMANDS.index("move"))
        if isinstance(phase := screen.machine.phase, ChooseMove):
            moves = screen.shared.fighter.moves
            slots = [slot for slot in phase.usable if move in (None, moves[slot].id)]
            if not slots:
                raise Stuck(f"the creature in battle cannot use '{move}'")
            self.point(phase.cursor, max(slots, key=lambda slot: moves[slot].power))
        if screen.machine.step is Step.TARGET:
            self.press(Button.CONFIRM)
        self.settle()

    def use_item(self, item: Id) -> None:
        """Uses an item in battle, on the active creature."""
        self._command(_COMMANDS.index("item"))
        bag = self.screen
        assert isinstance(bag, BagScreen)
        self.take_out(bag, item)
        self.settle()
        if isinstance(self.screen, PartyScreen):
            self.press(Button.CONFIRM)
            self.settle()
        while bag in self.game.ui.stack:
            self.press(Button.CANCEL)
        self.settle()

    def is_asked(self, screen: BattleScreen) -> bool:
        """Whether the battle waits for the player."""
        return isinstance(screen.machine.phase, Input) or self.screen is not screen

    def enter(self, screen: BattleScreen, choice: Choice) -> None:
        """Enters a battle choice through the menus. Raises `Stuck` if they refuse it."""
        if screen.machine.step is Step.INPUT:
            self._command(_COMMANDS.index(choice.kind))
        if isinstance(phase := screen.machine.phase, ChooseMove):
            self.point(phase.cursor, choice.slot)
        if isinstance(phase := screen.machine.phase, ChooseTarget):
            self.point(phase.cursor, phase.targets.index(choice.target) if choice.target in phase.targets else 0)
        if isinstance(bag := self.screen, BagScreen) and choice.item:
            self.take_out(bag, choice.item)
        if isinstance(party := self.screen, PartyScreen):
            self.point(party.cursor, choice.slot)
        if self.screen is party is not screen:
            raise Stuck("the battle's menus refuse a choice that its rules allow")

    def take_out(self, bag: BagScreen, item: Id) -> None:
        for _ in bag.pockets:
            if item not in bag.items:
                self.press(Button.RIGHT)
        if item not in bag.items:
            raise Stuck(f"there is no '{bag.content.items[item].name}' in the bag")
        bag.current_rows()
        self.point(bag.cursor, bag.items.index(item))

    def fight(self) -> None:
        """Plays the battle to its end."""
        battle = self.battle
        if battle is None:
            raise Stuck("there is no battle")
        while self.battle is battle:
            if isinstance(self.screen, PartyScreen):
                self.press(Button.CONFIRM)
                self.settle()
            else:
                self.use_move()
