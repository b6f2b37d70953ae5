"""The name screen of a game that follows another."""

from functools import partial

from tallgrass.features.new_game import OfferNewGame
from tallgrass.ui.menus.new_player import NewPlayerScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.world import World


class NextGameScreen(NewPlayerScreen):
    def __init__(self, ui: Ui, prompt: OfferNewGame) -> None:
        super().__init__(ui, prompt.progress.settings, prompt.progress.name, prompt.progress.look)
        self._prompt = prompt

    def begin(self, name: str) -> World:
        world, values = super().begin(name), self.content.values
        old, new = self._prompt.progress, world.progress
        new.flags |= {full: each for full, each in old.flags.items() if full in values and values[full].carries_over}
        if self._prompt.keep_index:
            new.seen, new.caught = set(old.seen), set(old.caught)
        return world

    def close(self, result: object = None) -> None:
        if isinstance(result, str) and isinstance(overworld := self.ui.stack[0], OverworldScreen):
            overworld.next_game = partial(self.begin, result)
        super().close()
