"""The pause menu's entry for the party."""

from tallgrass.features.creatures.screens.party_menu import PartyMenu
from tallgrass.ui.menus.pause import MenuEntry, MenuHost


def party_entry(host: MenuHost) -> MenuEntry | None:
    ui, progress = host.ui, host.world.progress
    return MenuEntry(ui.content.message("party"), lambda: ui.open(PartyMenu(ui, progress))) if progress.party else None
