"""Finds the nearest sentence that would work, for a refusal to offer."""

from tallgrass.lang.effects.nearest.suggester import Suggester

__all__ = ["Suggester"]
