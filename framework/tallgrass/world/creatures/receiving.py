"""Gifts and prizes. A script cannot wait, so what does not fit is kept for the player until it does."""

from tallgrass.model.ids import Id
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


def tell_owed_item(stage: Stage, item: Id, count: int) -> Activity:
    if count:
        yield stage.tell("item_owed", item=stage.content.items[item].name, count=count)


def tell_owed_money(stage: Stage, amount: int) -> Activity:
    if amount:
        yield stage.tell("money_owed", money=stage.content.message("money", amount=amount))


def receive_item(stage: Stage, item: Id, count: int) -> Activity:
    owed = stage.progress.add_item(item, count)
    if got := count - owed:
        stage.sounds.append("item")
        yield stage.tell("got_item" if got == 1 else "got_items", item=stage.content.items[item].name, count=got)
    yield from tell_owed_item(stage, item, owed)


def receive_money(stage: Stage, amount: int) -> Activity:
    owed = stage.progress.add_money(amount)
    if got := amount - owed:
        stage.sounds.append("item")
        yield stage.tell("got_money", money=stage.content.message("money", amount=got))
    yield from tell_owed_money(stage, owed)
