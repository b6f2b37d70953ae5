"""Games on the tiny test game, each map of which is a pack's own."""

from pathlib import Path

from tallgrass.model.places import Location, Tile
from tallgrass.world.scripting import run_script
from tests.games import with_pack
from tests.player import Player

LEGEND = '{".": grass, "T": tree, "~": water, "v": ledge, "i": slick, ">": belt_right, "<": belt_left}'
TERRAINS = """
terrains:
  slick: {like: "pixel_kit:sand", carries: onward}
  belt_right: {like: "pixel_kit:sand", carries: right}
  belt_left: {like: "pixel_kit:sand", carries: left}
"""


def load_tiny(folder, records, story=""):
    """`LEGEND` in the records stands for the usual legend."""
    files = {"terrains.yaml": TERRAINS, "records.yaml": records.replace("LEGEND", LEGEND), "all.story": story}
    return with_pack(folder, files, "tiny_game")


class TinyPlayer(Player):
    @classmethod
    def on(cls, content, home, map_name, tile, facing="down"):
        return cls(content, Path(home)).begin("Mo").put(map_name, tile, facing)

    def put(self, map_name, tile, facing="down"):
        with self.world.entities:
            self.world.stage.enter(Location(self.content.find("maps", map_name), Tile(*tile), facing))
        return self

    def walk(self, *ways):
        for way in ways:
            self.press(way)
            self.listen()
        return self.tile

    def run(self, script):
        self.world.perform(run_script(self.world.stage, self.content.scripts[f"trial:{script}"]))
        self.listen()
        return self

    def at(self, name):
        """None if it is not on the map."""
        found = self.world.bystanders().get(f"trial:{name}")
        return found and found.tile

    def flag(self, name):
        return self.progress.flags.get(f"trial:{name}", 0)

    def again(self, content=None):
        """Saves, and continues in a new game."""
        self.save()
        other = TinyPlayer(content or self.content, self.game.ui.home)
        other.pick("Continue")
        other.listen()
        return other
