"""The pause menu's entry for the bag."""

from tallgrass.ui.menus.item_use import FieldBag
from tallgrass.ui.menus.pause import MenuEntry, MenuHost


def bag_entry(host: MenuHost) -> MenuEntry | None:
    content = host.ui.content
    return MenuEntry(content.message("bag"), FieldBag(host.ui, host.world, host.leave).open) if content.items else None
