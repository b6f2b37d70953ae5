"""A battle as it was played, in a form that can be stored."""

from tallgrass.battle.replay.stored import OtherContent, Replay

__all__ = ["OtherContent", "Replay"]
