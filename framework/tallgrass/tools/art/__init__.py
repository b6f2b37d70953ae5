"""Bakes a pack's text sources of art into PNG files. `docs/art.md` describes the formats."""

from tallgrass.tools.art.baker import Baked, bake
from tallgrass.tools.art.contact import contact_sheet

__all__ = ["Baked", "bake", "contact_sheet"]
