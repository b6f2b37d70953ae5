"""The player's creatures: gifts, trades, moves, evolution, and their screens."""

from tallgrass.features.creatures import commands, conditions, readings, training
from tallgrass.features.creatures.pending import PendingGrowth, queue_growth
from tallgrass.plugins.plugin import Plugin
from tallgrass.world import prompts


def build(plugin: Plugin) -> None:
    plugin.command("make creature", commands.make_creature)
    plugin.command("give creature", commands.give_creature)
    plugin.command("take creature", commands.take_creature)
    plugin.command("starter", commands.starter)
    plugin.command("pick creature", commands.pick_creature)
    plugin.command("find creature", commands.find_creature)
    plugin.command("trade", commands.trade)
    plugin.command("relearn", commands.relearn)
    plugin.command("nickname", commands.nickname)
    plugin.command("evolve", commands.evolve)
    plugin.command("reveal creature", commands.reveal_creature)
    plugin.command("heal", commands.heal)
    plugin.command("teach", training.teach)
    plugin.command("learn", training.learn)
    plugin.command("forget", training.forget)
    plugin.command("reset moves", training.reset_moves)
    plugin.command("pick move", training.pick_move)
    plugin.command("give experience", training.give_experience)
    plugin.command("give level", training.give_level)
    plugin.command("reroll", training.reroll)
    plugin.command("inherit", training.inherit)
    for reading in readings.READINGS:
        plugin.reading(reading)
    plugin.readings_from(readings.record_readings)
    for test in conditions.TESTS:
        plugin.test(test)
    for listing in conditions.LISTINGS:
        plugin.listing(listing)
    plugin.event("creature_made", "a creature has been made, and is nobody's yet", ("creature",), instant=True)
    plugin.event("creature_joined", "a creature has become the player's, in any way", ("creature",))
    plugin.event("level_up", "a creature has gained one or more levels, and was offered what they bring", ("creature",))
    plugin.event("evolve", "a creature has evolved", ("creature",))
    plugin.resource(PendingGrowth)
    plugin.on("synced", queue_growth)
    plugin.screen(prompts.PickStarter, "tallgrass.features.creatures.screens.starter:StarterScreen")
    plugin.screen(prompts.ForgetMove, "tallgrass.features.creatures.screens.forgetting:ForgetScreen")
    plugin.screen(prompts.Evolve, "tallgrass.features.creatures.screens.evolution:EvolutionScreen")
    plugin.screen(prompts.MakeRoom, "tallgrass.ui.menus.party:make_room")
    plugin.screen(prompts.PickCreature, "tallgrass.ui.menus.party:pick_creature")
    plugin.screen(prompts.PickMove, "tallgrass.features.creatures.screens.relearning:RelearnScreen")
    plugin.screen(prompts.AskName, "tallgrass.ui.menus.naming:ask_nickname")
    plugin.screen(prompts.OfferNickname, "tallgrass.features.creatures.screens.nickname_offer:NicknameOffer")
    plugin.menu("party", "tallgrass.features.creatures.menu:party_entry")
