"""The commands and readings of scripts that run in a battle. `world/battles/scripts.py` carries the commands out."""

from dataclasses import replace

from tallgrass.features.battle_scripts.checks import check_battle_scripts
from tallgrass.features.battle_scripts.readings import READINGS
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import CREATURE, LEVEL, SPEC, switch, syntax
from tallgrass.world.stage import Stage

_ANY = replace(CREATURE, optional=True)
_COMMANDS = {
    "apply": ('apply "Heals the holder by 1/2 of its max HP."', Parameter("effect", "effect")),
    "summon": ("summon padling level 9 instead", SPEC, LEVEL, switch("instead")),
    "send": ("send padling instead", _ANY, switch("instead")),
    "backdrop": ("backdrop cave", Parameter("backdrop", "id", "backdrops")),
    "finish": ("finish won", Parameter("won", "switch", optional=True), switch("lost")),
    "order move": (
        "order move splash at battle.foe",
        Parameter("move", "id", "moves"),
        Parameter("target", "creature", after="at", optional=True),
        Parameter("transformation", "id", "transformations", after="with", optional=True),
    ),
    "order switch": ("order switch padling", _ANY),
    "order item": ("order item tonic", Parameter("item", "id", "items")),
    "order entry": ("order entry bait", Parameter("entry", "id", "battle_entries")),
    "order flee": ("order flee",),
}


def build(plugin: Plugin) -> None:
    for words, (example, *parameters) in _COMMANDS.items():

        def on_the_map(stage: Stage, **arguments: object) -> None:
            """Does nothing outside a battle, where `check` reports it."""

        plugin.command(words, syntax(example, *parameters, yields=True)(on_the_map))  # type: ignore[arg-type]
    for reading in READINGS:
        plugin.reading(reading)
    plugin.validator(check_battle_scripts)
