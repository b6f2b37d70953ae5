"""Commands that give and take things. Taking is silent, and stops at nothing left."""

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import syntax
from tallgrass.world.creatures.receiving import receive_item, receive_money
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

_ITEM = (Parameter("item", "id", "items"), Parameter("count", "number", optional=True, default=1))
_AMOUNT = Parameter("amount", "number")
_BADGE = Parameter("badge", "id", "badges")


@syntax("give item tea 2", *_ITEM)
def give_item(stage: Stage, item: Id, count: int) -> Activity:
    yield from receive_item(stage, item, count)


@syntax("take item tea 2", *_ITEM)
def take_item(stage: Stage, item: Id, count: int) -> None:
    stage.progress.add_item(item, -count)


@syntax("give money 200", _AMOUNT)
def give_money(stage: Stage, amount: int) -> Activity:
    yield from receive_money(stage, amount)


@syntax("take money 200", _AMOUNT)
def take_money(stage: Stage, amount: int) -> None:
    stage.progress.add_money(-amount)


@syntax("give badge reed", _BADGE)
def give_badge(stage: Stage, badge: Id) -> Activity:
    stage.progress.badges.add(badge)
    stage.sounds.append("badge")
    yield stage.tell("got_badge", badge=stage.content.badges[badge].name)


@syntax("take badge reed", _BADGE)
def take_badge(stage: Stage, badge: Id) -> None:
    stage.progress.badges.discard(badge)
