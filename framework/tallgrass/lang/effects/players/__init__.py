"""The wording that players read: shorter than the canonical text, and never compiled."""

from tallgrass.lang.effects.players.describer import PlayerDescriber
from tallgrass.lang.effects.players.rules import templates

__all__ = ["PlayerDescriber", "templates"]
