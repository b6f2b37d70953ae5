"""Plays a game by its buttons alone. It reads the screens' state only to decide what to press."""

from tallgrass.features.creatures.screens.starter import StarterScreen
from tallgrass.game.game import Game
from tallgrass.grid.paths import STEPS, ahead, distance, spread
from tallgrass.model.places import Tile
from tallgrass.ui.battle.machine import MENU_STEPS, Step
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.intro import IntroScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import DialogueScreen

PATIENCE = 5000


class Player:
    def __init__(self, content, home, seed=1, **options):
        self.game = content if isinstance(content, Game) else Game(content, seed, home, **options)
        self.read = []
        self.cues = []
        self.steps = set()

    @property
    def content(self):
        return self.game.content

    @property
    def screen(self):
        return self.game.ui.stack[-1]

    def find(self, kind):
        return next((screen for screen in self.game.ui.stack if isinstance(screen, kind)), None)

    @property
    def world(self):
        return self.find(OverworldScreen).world

    @property
    def progress(self):
        return self.world.progress

    @property
    def tile(self):
        return self.world.stage.position.tile

    @property
    def map(self):
        return self.content.short(self.progress.location.map)

    @property
    def battle(self):
        return self.find(BattleScreen)

    @property
    def free(self):
        return isinstance(self.screen, OverworldScreen) and self.world.at_rest

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.game.advance()
            self.cues += self.game.take_cues()
            if self.battle:
                self.steps.add(self.battle.machine.step)

    def press(self, *buttons):
        for button in buttons:
            self.game.press(Button(button))
            self.game.release(Button(button))
            self.wait()

    def until(self, done):
        for _ in range(PATIENCE):
            if done():
                return
            self.wait()
        raise AssertionError(f"stuck on {type(self.screen).__name__}: {self.game.view().texts}")

    def look(self):
        """Notes the words on the screen, and returns them."""
        shown = " ".join(self.game.view().texts)
        self.read.append(shown)
        return shown

    def has_read(self, words):
        return any(words in shown for shown in self.read)

    def move_cursor(self, cursor, index):
        for _ in range(2 * cursor.count):
            if cursor.index != index:
                self.press(cursor.toward(index))
        assert cursor.index == index

    def pick(self, label):
        """An entry of the title or pause menu, or an option of a question."""
        screen = self.screen
        labels = screen.say.options if isinstance(screen, DialogueScreen) else screen.labels
        self.move_cursor(screen.cursor, labels.index(label))
        self.press("confirm")

    def listen(self):
        """Reads on until the player is free, or has something to decide."""
        for _ in range(PATIENCE):
            screen = self.screen
            if isinstance(screen, DialogueScreen):
                if not screen.text.typing:
                    self.look()
                if screen.text.finished and screen.say.options:
                    return
                self.press("confirm")
            elif isinstance(screen, BattleScreen):
                if screen.machine.step in MENU_STEPS:
                    return
                line = screen.machine.phase.shared.line
                if line and not line.typing:
                    self.look()
                self.press("confirm")
            elif isinstance(screen, OverworldScreen) and not self.free:
                self.wait()
            elif screen.passed_over:
                self.look()
                self.press(screen.passed_over)
            else:
                return
        raise AssertionError(f"stuck: {self.game.view().texts}")

    def answer(self, label):
        self.listen()
        self.pick(label)
        self.listen()

    def begin(self, name="Ash Grey", starter=0):
        self.pick("New game")
        while isinstance(self.screen, IntroScreen):
            self.press("confirm")
        self.game.type(name)
        self.press("confirm")
        self.listen()
        if isinstance(self.screen, StarterScreen):
            self.move_cursor(self.screen.cursor, starter)
            self.press("confirm")
            self.answer("Yes")
        return self

    def people(self):
        return {
            Tile(round(each.x), round(each.y))
            for each in self.world.actors()
            if (each.appearance.look or each.appearance.prop) and not each.is_player
        }

    def roamers(self):
        return [Tile(round(each.x), round(each.y)) for each in self.world.actors() if each.appearance.creature]

    def step_toward(self, goals):
        board, people = self.world.stage.board, self.people()

        def passable(tile):
            return board.walkable(tile, self.progress.bag) and tile not in people and tile not in board.warps

        steps = dict(
            spread([goal for goal in goals if board.walkable(goal, self.progress.bag) and goal not in people], passable)
        )
        if not any(ahead(self.tile, way) in steps for way in STEPS):
            assert self.progress.ticks < 10 * PATIENCE, "there is no way there"
            self.wait(20)
            return
        way = min(
            (way for way in STEPS if ahead(self.tile, way) in steps), key=lambda way: steps[ahead(self.tile, way)]
        )
        self.press(way)
        self.until(lambda: not self.world.stage.motion.origin)

    def walk_to(self, *goals):
        """Fights whatever wild creature gets in the way. Stops early for anything else."""
        here = self.map
        while self.tile not in goals and self.map == here:
            self.step_toward([Tile(*goal) for goal in goals])
            if not self.free:
                self.listen()
                if self.battle and self.battle.battle.state.setup.wild:
                    self.fight()
                if not self.free:
                    return

    def go(self, map_name):
        board = self.world.stage.board
        self.walk_to(*[tile for tile, warp in board.warps.items() if self.content.short(warp.map) == map_name])
        self.listen()

    def talk_to(self, name):
        board = self.world.stage.board
        tile = next(at for full, at in board.posts.items() if full.endswith(f":{name}"))
        self.walk_to(*[ahead(tile, way) for way in STEPS])
        if self.free:
            self.press(next(way for way in STEPS if ahead(self.tile, way) == tile), "confirm")
        self.listen()

    def meet_roamer(self):
        while not self.battle:
            if self.free:
                self.step_toward([min(self.roamers(), key=lambda tile: distance(tile, self.tile))])
            self.listen()

    def command(self, index):
        self.move_cursor(self.battle.machine.phase.cursor, index)
        self.press("confirm")

    def attack(self, slot=None):
        fighter = self.battle.machine.phase.shared.fighter
        usable = [slot for slot, left in enumerate(fighter.pp) if left]
        self.command(0)
        if self.battle.machine.step is Step.MOVE:
            self.command(max(usable, key=lambda slot: fighter.moves[slot].power) if slot is None else slot)
        if self.battle.machine.step is Step.TARGET:
            self.press("confirm")
        self.listen()

    def pick_member(self, member):
        assert isinstance(self.screen, PartyScreen)
        self.move_cursor(self.screen.cursor, member)
        self.press("confirm")

    def pick_item(self, name):
        bag, item = self.screen, self.content.find("items", name)
        assert isinstance(bag, BagScreen)
        for _ in bag.pockets:
            if item not in bag.items:
                self.press("right")
        self.pick(self.content.items[item].name)

    def throw(self, name="sphere"):
        self.command(2)
        self.pick_item(name)
        self.listen()

    def fight(self, slot=None):
        for _ in range(200):
            if not self.battle:
                return
            if isinstance(self.screen, PartyScreen):
                self.press("confirm")
            elif self.battle.machine.step is Step.INPUT:
                self.attack(slot)
            self.listen()
        raise AssertionError(f"the battle does not end: {self.game.view().texts}")

    def save(self, slot="Slot 1"):
        self.press("menu")
        self.pick("Save")
        self.pick(slot)
        self.listen()
        self.back()

    def reloaded(self, content=None):
        """Another player, who has started the game afresh and pressed Continue."""
        other = Player(content or self.content, self.game.ui.home)
        other.pick("Continue")
        other.listen()
        return other

    def back(self):
        """Out of every menu."""
        for _ in range(20):
            if not self.free:
                self.press("cancel")
                self.listen()
