"""The commands of story scripts."""

from tallgrass.model.registry import Registry
from tallgrass.world.commands import creatures, gifts, scenes, staging


def build(registry: Registry) -> None:
    for module in (scenes, staging, gifts, creatures):
        for command, handler in module.commands.entries:
            registry.add_command(command, handler)
