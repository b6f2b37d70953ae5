"""Games on the maps of `tests/data/seasons`, which is loaded once."""

from tallgrass.model.media.sound import PlayTrack
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.buttons import Button
from tests.games import DATA, content_of
from tests.world.tiny import TinyPlayer


class Visitor(TinyPlayer):
    def set(self, **flags):
        """Sets flags as a script would, and lets the player come to rest."""
        self.progress.flags |= {f"trial:{name}": int(value) for name, value in flags.items()}
        with self.world.entities:
            self.world.stage.refresh()
        self.listen()
        return self

    def ground(self, *tile):
        return self.world.stage.board.terrain_ids(type(self.tile)(*tile))[0].partition(":")[2]

    def hold(self, way, ticks):
        """Yields after each tick for which a direction is held."""
        self.game.press(Button(way))
        for _ in range(ticks):
            self.wait()
            yield
        self.game.release(Button(way))

    @property
    def track(self):
        self.wait()
        return [cue.track for cue in self.cues if isinstance(cue, PlayTrack)][-1].partition(":")[2]

    def picture(self):
        return paint(self.game.view())


def visit(home, map_name, tile, **flags):
    player = Visitor(content_of("tiny_game", DATA / "seasons"), home).begin("Mo")
    player.progress.flags |= {f"trial:{name}": int(value) for name, value in flags.items()}
    return player.put(map_name, tile)
