"""A framework for turn-based creature games.

The names here, the command line and the pack format are public. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallgrass.api.battles import Battle, Choice, Decision, Player, ai
    from tallgrass.api.content import Content, Creature, Problem, check, load
    from tallgrass.api.games import Game, Progress
    from tallgrass.battle.views import Fighter
    from tallgrass.cli.dispatch import run_game
    from tallgrass.model.entities import Component
    from tallgrass.model.fields import Picture, Prose, Record, Ref
    from tallgrass.model.problems import UserError
    from tallgrass.model.setup import FRAMEWORK_VERSION as __version__
    from tallgrass.plugins.effects import BattleEvent, Effect
    from tallgrass.plugins.handles import Entity, Member
    from tallgrass.plugins.plugin import Plugin
    from tallgrass.plugins.scenes import Flag, Item, Passage, Scene
    from tallgrass.plugins.screens import Canvas, Screen
    from tallgrass.ui.toolkit.buttons import Button

__all__ = [
    "Battle", "BattleEvent", "Button", "Canvas", "Choice", "Component", "Content", "Creature", "Decision", "Effect",
    "Entity", "Fighter", "Flag", "Game", "Item", "Member", "Passage", "Picture", "Player", "Plugin", "Problem",
    "Progress", "Prose", "Record", "Ref", "Scene", "Screen", "UserError", "__version__", "ai", "check", "load",
    "run_game",
]  # fmt: skip

_HOMES = {
    "api.battles": "Battle Choice Decision Player ai",
    "api.content": "Content Creature Problem check load",
    "api.games": "Game Progress",
    "battle.views": "Fighter",
    "cli.dispatch": "run_game",
    "plugins.effects": "BattleEvent Effect",
    "plugins.plugin": "Plugin",
    "plugins.scenes": "Flag Item Passage Scene",
    "plugins.handles": "Entity Member",
    "model.entities": "Component",
    "plugins.screens": "Canvas Screen",
    "model.fields": "Picture Prose Record Ref",
    "model.problems": "UserError",
    "ui.toolkit.buttons": "Button",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is imported on first use, so that a command pays only for what it needs."""
        if name == "__version__":
            return import_module("tallgrass.model.setup").FRAMEWORK_VERSION
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"tallgrass.{module}"), name)
        raise AttributeError(f"module 'tallgrass' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
