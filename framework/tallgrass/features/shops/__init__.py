"""Buying and selling."""

from dataclasses import dataclass

from tallgrass.features.shops.records import Shop, check_shops, plain_shop
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.story.context import ScriptContext
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass(frozen=True)
class OpenShop:
    story: ScriptContext
    shop: Shop


@syntax("shop tea rope lantern", Parameter("items", "ids", "items"))
def shop(stage: Stage, items: tuple[Id, ...]) -> Activity:
    yield OpenShop(stage.context, plain_shop(items))


@syntax("open shop prize_counter", Parameter("shop", "id", "shops"), yields=True)
def open_shop(stage: Stage, shop: Id) -> Activity:
    yield OpenShop(stage.context, stage.content.records["shops"][shop])


def build(plugin: Plugin) -> None:
    plugin.kind("shops", Shop)
    plugin.validator(check_shops)
    plugin.command("shop", shop)
    plugin.command("open shop", open_shop)
    plugin.screen(OpenShop, "tallgrass.features.shops.screen:ShopScreen")
