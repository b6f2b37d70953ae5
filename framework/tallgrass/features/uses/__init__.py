"""Entities on which an item or a creature can be used. The component compiles to a script, so it needs no system."""

from tallgrass.features.uses.records import Use, check_use
from tallgrass.features.uses.scripts import item_script, use_script
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.stage import Stage


@syntax("select item rope", Parameter("chosen", "id", "items"), yields=True)
def select_item(stage: Stage, chosen: Id) -> None:
    """Makes it the script's item."""
    stage.context.item = chosen


def build(plugin: Plugin) -> None:
    plugin.component("use", Use, check=check_use, interaction=use_script, with_item=item_script, story="modelled")
    plugin.command("select item", select_item)
