"""The ways in which the bot can play."""

from enum import StrEnum


class Style(StrEnum):
    THOROUGH = "thorough"
    """Sees everything that it can before the ending."""
    HURRIED = "hurried"
    """Makes straight for the ending, flees wild creatures, keeps a small party and trains only after a loss."""


HURRIED_PARTY = 4
"""The most creatures that a hurried bot catches for its party."""
