"""Any setup on the real battle screen, with no lobby or story before it."""

from dataclasses import replace

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.state.setup import Setup
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.world.battles.match import Match
from tallgrass.world.components import Music
from tests.player import Player


class _Staged(BattleScreen):
    def __init__(self, ui, match):
        self._match = match
        super().__init__(ui, match.battle, Music(None))

    def tick(self):
        self._match.tick()
        super().tick()


def staged(content, home, parties, sizes=(4, 4), levels=(30, 30), format=None, change=None):
    """A player at the first choice. The teams are the game's species in order; `change` may alter each creature."""
    species, player = list(content.creatures), Player(content, home)
    teams = tuple(
        tuple(
            new_creature(content, species[(side * sizes[0] + member) % len(species)], levels[side], Rng(member))
            for member in range(sizes[side])
        )
        for side in (0, 1)
    )
    teams = tuple(tuple(change(side, each) for each in team) for side, team in enumerate(teams)) if change else teams
    ui = player.game.ui
    ui.settings = replace(ui.settings, battle_speed=3, text_speed=3)
    setup = Setup(teams, 1, tuple(parties), format and content.find("formats", format))
    ui.open(_Staged(ui, Match(ui.rules, setup, [None if each.player else LEVELS["hard"] for each in parties])))
    player.listen()
    return player
