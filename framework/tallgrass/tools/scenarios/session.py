"""The game that one scenario plays."""

from pathlib import Path

from tallgrass.game.game import Game
from tallgrass.model.problems import UserError
from tallgrass.model.rng import stream
from tallgrass.storage.saves import SLOTS, SaveSlot
from tallgrass.tools.input_driver import InputDriver, Stuck
from tallgrass.tools.scenarios.given import starting_progress
from tallgrass.tools.scenarios.pack_set import PackSet
from tallgrass.tools.scenarios.records import Given, PackChanges
from tallgrass.tools.scenarios.rigging import Rig
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.world.world import World


class Session(InputDriver):
    """An input driver that rigs battles, and can save, quit and continue. Its methods raise `Stuck`."""

    def __init__(self, packs: PackSet, given: Given, home: Path) -> None:
        super().__init__(Game(packs.content, given.seed, home))
        self.packs = packs
        self.rig = Rig()
        ui, rng = self.game.ui, stream(given.seed, "world")
        world = World(ui.rules, starting_progress(packs.content, given, rng), rng, ui.cues)
        ui.stack[:] = [OverworldScreen(ui, world, None)]

    def press(self, button: Button) -> None:
        # A battle takes a turn only after a press, so this is early enough however the battle began.
        if screen := self.battle:
            self.rig.attach(screen.battle)
        super().press(button)

    def reload(self, changes: PackChanges) -> None:
        """Writes a real save, and continues from the title of a new game."""
        self.return_to_map("save")
        ui = self.game.ui
        try:
            SaveSlot(ui.content, ui.home, SLOTS[0]).write(self.world.snapshot())
        except UserError as error:
            raise Stuck(str(error)) from None
        self.packs.change(changes)
        self.game = Game(self.packs.content, ui.seed, ui.home)
        self.choose(self.game.content.message("continue"))
        if not self.game.overworld:
            raise Stuck("the save does not open")
