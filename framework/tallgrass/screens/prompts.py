"""Which screen answers each of the world's prompts."""

from tallgrass.model.registry import Registry
from tallgrass.screens.battle.scene import BattleScreen
from tallgrass.screens.dialogue import DialogueScreen
from tallgrass.screens.evolution import EvolutionScreen
from tallgrass.screens.forgetting import ForgetScreen
from tallgrass.screens.party import make_room
from tallgrass.screens.starter import StarterScreen
from tallgrass.world import prompts


def build(registry: Registry) -> None:
    registry.add_screen(prompts.Say, DialogueScreen)
    registry.add_screen(prompts.PickStarter, StarterScreen)
    registry.add_screen(prompts.ShowBattle, BattleScreen)
    registry.add_screen(prompts.ForgetMove, ForgetScreen)
    registry.add_screen(prompts.Evolve, EvolutionScreen)
    registry.add_screen(prompts.MakeRoom, make_room)
