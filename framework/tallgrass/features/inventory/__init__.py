"""Items, money and badges."""

from tallgrass.features.inventory import commands
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.command("give item", commands.give_item)
    plugin.command("take item", commands.take_item)
    plugin.command("give money", commands.give_money)
    plugin.command("take money", commands.take_money)
    plugin.command("give badge", commands.give_badge)
    plugin.command("take badge", commands.take_badge)
    plugin.event("item_used", "an item was used from the bag; for a battle, once that is over", ("item", "creature"))
    plugin.menu("bag", "tallgrass.features.inventory.menu:bag_entry")
