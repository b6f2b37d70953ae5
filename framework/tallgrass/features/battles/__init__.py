"""Battles that start on the map."""

from tallgrass.features.battles.commands import battle, battle_wild
from tallgrass.plugins.plugin import Plugin
from tallgrass.world.battles.battle_steps import step_battles
from tallgrass.world.prompts import PickTeam, ShowBattle


def build(plugin: Plugin) -> None:
    plugin.system(step_battles, "battle")
    plugin.screen(ShowBattle, "tallgrass.ui.battle.scene:show_battle")
    plugin.screen(PickTeam, "tallgrass.ui.menus.team_pick:pick_team")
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
