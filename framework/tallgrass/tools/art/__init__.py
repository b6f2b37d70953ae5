"""Bakes a pack's text sources of art into PNG files. `docs/art.md` describes the formats."""

from tallgrass.tools.art.baker import Baked, bake

__all__ = ["Baked", "bake"]
