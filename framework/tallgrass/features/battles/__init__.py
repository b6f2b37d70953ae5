"""Battles that start on the map."""

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import CREATURE, LEVEL, switch, syntax
from tallgrass.world.battle_steps import step_battles
from tallgrass.world.battling import trainer_battle, wild_battle
from tallgrass.world.prompts import Activity, ShowBattle
from tallgrass.world.stage import Stage


@syntax("battle warden can_lose", Parameter("trainer", "id", "trainers"), switch("can_lose"), switch("double"))
def battle(stage: Stage, trainer: Id, can_lose: bool, double: bool) -> Activity:
    yield from trainer_battle(stage, trainer, can_lose, double)


@syntax("battle wild padling level 9 no_catch", CREATURE, LEVEL, switch("can_lose"), switch("no_catch"))
def battle_wild(stage: Stage, creature: Id, level: int, can_lose: bool, no_catch: bool) -> Activity:
    yield from wild_battle(stage, creature, level, can_lose, no_catch)


def build(plugin: Plugin) -> None:
    plugin.system(step_battles, "battle")
    plugin.screen(ShowBattle, "tallgrass.ui.battle.scene:show_battle")
    plugin.command("battle", battle)
    plugin.command("battle wild", battle_wild)
    plugin.event("faint", "one of the player's creatures fainted in the battle that is just over", ("creature",))
    plugin.event("catch", "the player has caught a creature", ("creature",))
    plugin.event("battle_end", "a battle is over, and its other events have run")
