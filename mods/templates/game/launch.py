"""The game's own command. The game itself is data, and needs none of this."""

from pathlib import Path

import tallgrass


def main() -> None:
    # The name is also that of the save folder, so keep it once people have played.
    tallgrass.run_game(Path(__file__).parent, "template-game")
