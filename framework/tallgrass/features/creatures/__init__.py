"""The player's creatures: gifts, trades, moves, evolution, and their screens."""

from tallgrass.features.creatures import commands
from tallgrass.plugins.plugin import Plugin
from tallgrass.world import prompts


def build(plugin: Plugin) -> None:
    plugin.command("give creature", commands.give_creature)
    plugin.command("take creature", commands.take_creature)
    plugin.command("starter", commands.starter)
    plugin.command("pick creature", commands.pick_creature)
    plugin.command("trade", commands.trade)
    plugin.command("relearn", commands.relearn)
    plugin.command("nickname", commands.nickname)
    plugin.command("evolve", commands.evolve)
    plugin.command("heal", commands.heal)
    plugin.screen(prompts.PickStarter, "tallgrass.ui.menus.starter:StarterScreen")
    plugin.screen(prompts.ForgetMove, "tallgrass.ui.menus.forgetting:ForgetScreen")
    plugin.screen(prompts.Evolve, "tallgrass.ui.menus.evolution:EvolutionScreen")
    plugin.screen(prompts.MakeRoom, "tallgrass.ui.menus.party:make_room")
    plugin.screen(prompts.PickCreature, "tallgrass.ui.menus.party:pick_creature")
    plugin.screen(prompts.PickMove, "tallgrass.ui.menus.relearning:RelearnScreen")
    plugin.screen(prompts.AskName, "tallgrass.ui.menus.naming:ask_nickname")
    plugin.menu("party", "tallgrass.features.creatures.menu:party_entry")
    plugin.menu("index", "tallgrass.features.creatures.menu:index_entry")
