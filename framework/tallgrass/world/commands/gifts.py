"""Commands that give and take."""

from collections.abc import Callable
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Command, Parameter
from tallgrass.state.creature import new_creature
from tallgrass.world.growing import welcome
from tallgrass.world.prompts import Activity, PickStarter
from tallgrass.world.stage import Stage


def give_item(stage: Stage, item: Id, count: int) -> Activity:
    stage.progress.add_item(item, count)
    stage.sounds.append("item")
    message = "got_item" if count == 1 else "got_items"
    yield stage.tell(message, player=stage.progress.name, item=stage.content.items[item].name, count=count)


def take_item(stage: Stage, item: Id, count: int) -> None:
    stage.progress.add_item(item, -count)


def give_money(stage: Stage, amount: int) -> Activity:
    stage.progress.money += amount
    stage.sounds.append("item")
    yield stage.tell("got_money", player=stage.progress.name, money=stage.content.message("money", amount=amount))


def give_creature(stage: Stage, creature: Id, level: int) -> Activity:
    stage.sounds.append("caught")
    yield stage.tell("got_creature", player=stage.progress.name, creature=stage.content.creatures[creature].name)
    yield from welcome(stage, new_creature(stage.content, creature, level, stage.rng))


def starter(stage: Stage, level: int, creatures: tuple[Id, ...]) -> Activity:
    offered = tuple(new_creature(stage.content, species, level, stage.rng) for species in creatures)
    chosen = offered[(yield PickStarter(offered))]
    stage.sounds.append("caught")
    yield from welcome(stage, chosen)
    yield stage.tell("got_creature", player=stage.progress.name, creature=stage.content.creatures[chosen.species].name)


_ITEM = (Parameter("item", "id", "items"), Parameter("count", "number", optional=True, default=1))
COMMANDS: tuple[tuple[Command, Callable[..., Any]], ...] = (
    (Command("give item", _ITEM, "give item tea 2", ("bag",)), give_item),
    (Command("take item", _ITEM, "take item tea 2", ("bag",)), take_item),
    (Command("give money", (Parameter("amount", "number"),), "give money 200", ("money",)), give_money),
    (
        Command(
            "give creature",
            (Parameter("creature", "id", "creatures"), Parameter("level", "number", after="level")),
            "give creature padling level 5",
            ("party",),
        ),
        give_creature,
    ),
    (
        Command(
            "starter",
            (Parameter("level", "number", after="level"), Parameter("creatures", "ids", "creatures", after="from")),
            "starter level 5 from first second third",
            ("party",),
        ),
        starter,
    ),
)
