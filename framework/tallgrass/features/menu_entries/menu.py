"""Offers packs' entries in the pause menu."""

from functools import partial

from tallgrass.features.menu_entries.screen import DataScreen
from tallgrass.model.ids import Id
from tallgrass.packs.link.screens import menu_scripts
from tallgrass.story.conditions import allows
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.world.prompts import ShowScreen
from tallgrass.world.scripting import run_script


def entries(host: MenuHost) -> list[MenuEntry]:
    stage, scripts = host.world.stage, menu_scripts(host.ui.content)

    def look_at(screen: Id) -> None:
        host.ui.open(DataScreen(host.ui, ShowScreen(screen, stage.about(), (None,), [])))

    return [
        host.performing(each.name, partial(run_script, stage, stage.content.scripts[scripts[full]]), full)
        if full in scripts
        else MenuEntry(each.name, partial(look_at, each.screen), full)
        for full, each in host.ui.content.records["menu_entries"].items()
        if allows(each.when, stage.about())
    ]
