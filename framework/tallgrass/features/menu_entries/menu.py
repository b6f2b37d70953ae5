"""Offers packs' entries in the pause menu."""

from functools import partial

from tallgrass.story.conditions import allows
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.world.scripting import run_script


def entries(host: MenuHost) -> list[MenuEntry]:
    stage = host.world.stage
    return [
        host.performing(each.name, partial(run_script, stage, stage.content.scripts[each.script]), full)
        for full, each in host.ui.content.records["menu_entries"].items()
        if allows(each.when, stage.about())
    ]
