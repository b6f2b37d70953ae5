"""The commands of story scripts. A handler takes the stage and the command's arguments, and may be an activity."""

from tallgrass.model.registry import Registry
from tallgrass.world.commands import gifts, scenes


def build(registry: Registry) -> None:
    for command, handler in (*scenes.COMMANDS, *gifts.COMMANDS):
        registry.add_command(command, handler)
