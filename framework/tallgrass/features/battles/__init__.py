"""Battles that start on the map."""

from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import LEVEL, SPEC, switch, syntax
from tallgrass.state import party
from tallgrass.state.creature import name_of
from tallgrass.state.specs import spec_named
from tallgrass.world.battles.battle_steps import step_battles
from tallgrass.world.battles.battling import meet, meet_subject, trainer_battle
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.prompts import Activity, ShowBattle
from tallgrass.world.stage import Stage


@syntax("battle warden can_lose", Parameter("trainer", "id", "trainers"), switch("can_lose"), switch("double"))
def battle(stage: Stage, trainer: Id, can_lose: bool, double: bool) -> Activity:
    yield from trainer_battle(stage, trainer, can_lose, double)


@syntax(
    "battle wild padling level 9 no_catch", replace(SPEC, optional=True), LEVEL, switch("can_lose"), switch("no_catch")
)
def battle_wild(stage: Stage, creature: Id | None, level: int | None, can_lose: bool, no_catch: bool) -> Activity:
    """With no name, the foe is the script's creature, if that is nobody's or is in a stash, and stays so afterwards."""
    context = stage.context
    if creature:
        yield from meet(stage, wild_creature(stage, spec_named(stage.content, creature), level), can_lose, no_catch)
    elif (foe := context.creature) and party.place_of(stage.progress, foe) not in (party.PARTY, party.STORAGE):
        context.number_stranger()
        wild = stage.about(subject=context.subject, numbered=context.numbered)
        yield from meet_subject(stage, wild, can_lose, no_catch)
        context.subject, context.stranger = wild.subject, wild.stranger
    else:
        stage.progress.last_battle = ""
        if foe:
            yield stage.tell("foe_is_own", creature=name_of(stage.content, foe))


def build(plugin: Plugin) -> None:
    plugin.system(step_battles, "battle")
    plugin.screen(ShowBattle, "tallgrass.ui.battle.scene:show_battle")
    plugin.command("battle", battle)
    plugin.command("battle wild", battle_wild)
    plugin.event("creature_met", "a wild battle is about to start against this creature", ("creature",))
    plugin.event("battle_start", "a battle is about to start")
    plugin.event("battled", "one of the player's creatures took part in the battle that is just over", ("creature",))
    plugin.event("faint", "one of the player's creatures fainted in the battle that is just over", ("creature",))
    plugin.event("catch", "the player has caught a creature", ("creature",))
    plugin.event(
        "battle_end", "a battle is over, and its other events have run; the creature is a wild foe", ("creature",)
    )
