"""The pause menu's entry for the region map."""

from tallgrass.model.ids import Id
from tallgrass.ui.atlas.knowledge import has_region_map, landings_of
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.world.travel import warp_to


def menu_entry(host: MenuHost) -> MenuEntry | None:
    ui, stage = host.ui, host.world.stage
    if not has_region_map(stage.context):
        return None
    landings = landings_of(stage.context)

    def travel(full: Id | None) -> None:
        if full:
            host.leave()
            stage.activities.add(warp_to, full, landings[full])

    label = ui.content.message("travel" if landings else "region_map")
    return MenuEntry(label, lambda: ui.open(RegionScreen(ui, stage.context, travels=True), travel))
