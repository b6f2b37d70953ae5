"""Reads maps saved by the Tiled editor.

Uses the standard library's parsers, because pytiled-parser opens files by itself and keeps no line numbers.
"""

from tallgrass.packs.tiled.entities import KnownPrefab
from tallgrass.packs.tiled.reader import TiledMap, read_tiled
from tallgrass.packs.tiled.sources import Shared

__all__ = ["KnownPrefab", "Shared", "TiledMap", "read_tiled"]
