"""Drives a game by its buttons. It reads the screens only to decide what to press."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tallgrass.battle.state.battle import Choice
from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.features.movement.surroundings import LiveSurroundings
from tallgrass.game.game import Game
from tallgrass.grid.paths import ahead
from tallgrass.grid.routes import find_route
from tallgrass.grid.traversal import take_step
from tallgrass.model.entities import area
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.problems import suggest
from tallgrass.ui.battle.commands import KINDS, Command
from tallgrass.ui.battle.machine import MENU_STEPS, Step
from tallgrass.ui.battle.phases.input import Input
from tallgrass.ui.battle.phases.move import ChooseMove
from tallgrass.ui.battle.phases.target import ChooseTarget
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Screen
from tallgrass.world.world import World

PATIENCE = 20_000
"""The most ticks or steps to try before raising `Stuck`."""
MOST_STEPS = 1000
"""How far the player walks toward a goal before giving up."""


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
        self.game.tap(button)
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
            elif isinstance(screen, BattleScreen) and screen.machine.step not in MENU_STEPS:
                self.read += [line.text] if (line := screen.shared.line) and line is not last else []
                last = line
            elif isinstance(screen, EvolutionScreen) or (
                isinstance(screen, OverworldScreen) and (not self.world.at_rest or self.world.input.goal)
            ):
                self.game.advance()
                continue
            elif screen.passed_over:
                self.press(screen.passed_over)
                continue
            else:
                return
            self.press(Button.CONFIRM)
        raise Stuck("the game never stops to let the player act")

    def point(self, cursor: Cursor, index: int) -> None:
        for _ in range(2 * cursor.count):
            if cursor.index != index:
                self.press(cursor.toward(index))
        self.press(Button.CONFIRM)

    def choose(self, label: str) -> None:
        """Clicks the spot with that label, or picks a row that is scrolled out of view or in a battle's submenu."""
        while isinstance(asking := self.screen, DialogueScreen) and label in asking.labels and not asking.text.finished:
            self.press(Button.CONFIRM)
        self._open_submenu(lambda entry: entry.label == label)
        labels: Sequence[str] = getattr(self.screen.menu, "labels", ())
        # An option comes before a link or a button of the same name.
        spots = sorted((each for each in self.game.view().spots if each.label), key=lambda each: not each.hover)
        spot = next((each for each in spots if each.label == label), None)
        if label in labels and not (spot and spot.hover):
            self.screen.menu.cursor.point_at(labels.index(label))
            self.game.tap(Button.CONFIRM)
        elif spot:
            self.game.mouse.use(spot)
        else:
            known = list(dict.fromkeys([*labels, *(each.label for each in spots)]))
            raise Stuck(
                f"there is no '{label}' to choose. {suggest(label, known) or 'Nothing on screen can be chosen.'}"
            )
        self.game.advance()
        if self.game.running:
            self.settle()

    @property
    def is_free(self) -> bool:
        """Whether the player stands on the map, with no menu, question or battle open."""
        return isinstance(self.screen, OverworldScreen) and self.world.at_rest

    def leave_menus(self) -> None:
        """Closes the player's own menus. A script's or a battle's stay open."""
        for _ in self.game.ui.stack[:]:
            if self.world.at_rest and not isinstance(self.screen, OverworldScreen | DialogueScreen):
                self.press(Button.CANCEL)

    def return_to_map(self, purpose: str) -> None:
        self.settle()
        self.leave_menus()
        if not self.is_free:
            raise Stuck(f"the player cannot {purpose} during {'a battle' if self.battle else 'a question or a menu'}")

    def walk(self, ways: Iterable[Facing]) -> None:
        """Tries each step, until a battle or a question stops the player."""
        self.return_to_map("walk")
        for way in ways:
            if self.is_free:
                self.press(Button(way))
                self.settle()

    def surroundings(self) -> LiveSurroundings:
        return LiveSurroundings(self.world.stage.about(), self.world.stage.neighbours)

    def face(self, way: Facing) -> None:
        """Turns the player. No button does only that, unless the way is blocked."""
        self.return_to_map("turn")
        self.world.stage.position.facing = way

    def _step_toward(self, arrived: Callable[[Tile], object], warp: Tile | None = None) -> bool:
        """Takes one step of a route, on plain ground if possible. False if there is none."""
        stage = self.world.stage
        with self.world.entities:
            around = self.surroundings()
            routes = (
                find_route(stage.board, stage.position.tile, arrived, around, plain, warp) for plain in (True, False)
            )
            ways = next(filter(None, routes), None)
        if ways:
            self.press(Button(ways[0]))
            self.settle()
        return bool(ways)

    def _fight_if_wild(self) -> None:
        if self.battle and self.battle.battle.state.setup.wild:
            self.fight()

    def walk_to(self, goal: Tile) -> None:
        """Walks to a tile of this map, and fights any wild creature on the way. A trainer or a question stops it."""
        self.return_to_map("walk")
        stage = self.world.stage
        visit = stage.visits
        for _ in range(MOST_STEPS):
            if stage.position.tile == goal or stage.visits != visit:
                return
            self._fight_if_wild()
            if not self.is_free:
                return
            if not self._step_toward(goal.__eq__, goal):
                raise Stuck(f"there is no way to walk from {list(stage.position.tile)} to {list(goal)}")
        raise Stuck(f"{list(goal)} was not reached in {MOST_STEPS:,} steps")

    def _use_ahead(self, way: Facing) -> None:
        stage = self.world.stage
        with self.world.entities:
            would_move = take_step(stage.board, stage.position.tile, way, self.surroundings())
            might_push = self.surroundings().pushable_at(ahead(stage.position.tile, way))
        if would_move or might_push:
            stage.position.facing = way
        else:
            self.press(Button(way))
        self.press(Button.CONFIRM)
        self.settle()

    def talk(self, name: Id) -> None:
        """Walks up to an entity of this map and uses it, and fights any wild creature that gets in the way."""
        stage = self.world.stage
        self._fight_if_wild()
        self.return_to_map("talk")
        for _ in range(MOST_STEPS):
            if not (found := stage.content.scope.candidates(name, stage.population.present)):
                raise Stuck(f"'{name}' is not on this map now")
            corner = self.world.place_of(stage.population.present[found[0]])
            goal = area(corner, stage.population.specs[found[0]].size)
            if way := stage.board.way_to_use(stage.position.tile, goal):
                self._use_ahead(way)
                return
            if not self._step_toward(partial(stage.board.way_to_use, goal=goal)):
                raise Stuck(f"there is no way to walk to '{name}'")
            self._fight_if_wild()
            if not isinstance(self.screen, OverworldScreen):
                return
        raise Stuck(f"'{name}' could not be reached")

    def use_from_bag(self, item: Id, member: int | None = None, picks: bool = True) -> None:
        """Uses an item outside battle. If the bag asks on whom, `picks` answers with the first of the party."""
        message = self.game.content.message
        self.return_to_map("open the bag")
        self.press(Button.MENU)
        self.choose(message("bag"))
        bag = self.screen
        assert isinstance(bag, BagScreen)
        self.take_out(bag, item)
        if isinstance(self.screen, ActionMenu):
            self.choose(message("use"))
        self.settle()
        if isinstance(party := self.screen, PartyScreen):
            if member is None and not (picks and bag in self.game.ui.stack):
                return
            self._pick_member(party, member or 0)
        self.leave_menus()

    def _pick_member(self, party: PartyScreen, member: int) -> None:
        if member >= party.cursor.count:
            raise Stuck(f"the party has no member {member + 1}: it has {party.cursor.count}")
        self.point(party.cursor, member)
        self.settle()

    def _open_submenu(self, is_wanted: Callable[[Command], bool]) -> None:
        """At the battle menu, opens the submenu that lists such an entry, unless the menu itself has one."""
        if isinstance(menu := self.screen.menu, Input) and not any(map(is_wanted, menu.commands)):
            holders = (at for at, each in enumerate(menu.commands) if any(map(is_wanted, each.entries)))
            if (index := next(holders, None)) is not None:
                self.point(menu.cursor, index)

    def _command(self, kind: str) -> BattleScreen:
        screen = self.screen
        if not isinstance(screen, BattleScreen) or not isinstance(screen.machine.phase, Input):
            raise Stuck("no battle is waiting for a choice")
        self._open_submenu(lambda entry: entry.name == kind)
        kinds = [KINDS.get(each.name, each.name) for each in screen.machine.phase.commands]
        if kind not in kinds:
            raise Stuck(f"the battle's menu has no '{kind}'")
        self.point(screen.machine.phase.cursor, kinds.index(kind))
        return screen

    def use_move(self, move: Id | None = None, target: int | None = None) -> None:
        """Uses a move in battle: by default, the most powerful one that is usable, at the first position offered."""
        screen = self._command("move")
        if isinstance(phase := screen.machine.phase, ChooseMove):
            moves = screen.shared.fighter.moves
            slots = [slot for slot in phase.usable if move in (None, moves[slot].id)]
            if not slots:
                raise Stuck(f"the creature in battle cannot use '{move}'")
            self.point(phase.cursor, max(slots, key=lambda slot: moves[slot].power))
        if isinstance(aim := screen.machine.phase, ChooseTarget):
            if target not in (None, *aim.targets):
                raise Stuck("the move cannot be aimed at that target")
            self.point(aim.cursor, 0 if target is None else aim.targets.index(target))
        self.settle()

    def use_item(self, item: Id, member: int | None = None) -> None:
        """Uses an item in battle, by default on the active creature."""
        self._command("item")
        if not isinstance(bag := self.screen, BagScreen):
            # A battle rule forbids the bag, and says so.
            self.settle()
            return
        self.take_out(bag, item)
        self.settle()
        if isinstance(party := self.screen, PartyScreen):
            self._pick_member(party, party.cursor.index if member is None else member)
        while bag in self.game.ui.stack:
            self.press(Button.CANCEL)
        self.settle()

    def is_asked(self, screen: BattleScreen) -> bool:
        """Whether the battle waits for the player's choice."""
        return isinstance(screen.machine.phase, Input) or not (self.screen is screen or self.is_spoken_to(screen))

    def is_spoken_to(self, screen: BattleScreen) -> bool:
        """Whether a script's line or question is open over the battle."""
        return screen.machine.step is Step.STAGING and isinstance(self.screen, DialogueScreen)

    def enter(self, screen: BattleScreen, choice: Choice) -> None:
        """Enters a battle choice through the menus. Raises `Stuck` if they refuse it."""
        if screen.machine.step is Step.INPUT:
            self._command((choice.kind == "entry" and choice.item) or choice.kind)
        if isinstance(phase := screen.machine.phase, ChooseMove):
            self.point(phase.cursor, choice.slot)
        if isinstance(phase := screen.machine.phase, ChooseTarget):
            self.point(phase.cursor, phase.targets.index(choice.target) if choice.target in phase.targets else 0)
        if isinstance(bag := self.screen, BagScreen) and choice.item:
            self.take_out(bag, choice.item)
        if isinstance(party := self.screen, PartyScreen):
            self.point(party.cursor, screen.shared.members.index(choice.slot))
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
        """Plays the battle to its end. Where moves are forbidden, it flees or does whatever else is allowed."""
        battle = self.battle
        if battle is None:
            raise Stuck("there is no battle")
        while self.battle is battle:
            if isinstance(self.screen, PartyScreen) or self.is_spoken_to(battle):
                self.press(Button.CONFIRM)
                self.settle()
            elif battle.shared.refusal("move"):
                self.enter(battle, battle.shared.allowed()[-1])
                self.settle()
            else:
                self.use_move()
