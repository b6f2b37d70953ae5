"""Buying and selling."""

from dataclasses import dataclass

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.state.progress import Progress
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass(frozen=True)
class OpenShop:
    progress: Progress
    items: tuple[Id, ...]


@syntax("shop tea rope lantern", Parameter("items", "ids", "items"))
def shop(stage: Stage, items: tuple[Id, ...]) -> Activity:
    yield OpenShop(stage.progress, items)


def build(plugin: Plugin) -> None:
    plugin.command("shop", shop)
    plugin.screen(OpenShop, "tallgrass.features.shops.screen:ShopScreen")
