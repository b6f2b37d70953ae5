"""Replay files."""

from tallgrass.battle.replay import Replay
from tallgrass.storage.files import Format

REPLAYS = Format("replay", Replay)
