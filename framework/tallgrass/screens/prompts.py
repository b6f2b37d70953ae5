"""Which screen answers each of the world's prompts."""

from tallgrass.model.registry import Registry
from tallgrass.screens.battle.scene import show_battle
from tallgrass.screens.credits import CreditsScreen
from tallgrass.screens.dialogue import DialogueScreen
from tallgrass.screens.evolution import EvolutionScreen
from tallgrass.screens.forgetting import ForgetScreen
from tallgrass.screens.naming import ask_nickname
from tallgrass.screens.party import make_room, pick_creature
from tallgrass.screens.relearning import RelearnScreen
from tallgrass.screens.shop import ShopScreen
from tallgrass.screens.starter import StarterScreen
from tallgrass.screens.storage import StorageScreen
from tallgrass.world import prompts


def build(registry: Registry) -> None:
    registry.add_screen(prompts.Say, DialogueScreen)
    registry.add_screen(prompts.PickStarter, StarterScreen)
    registry.add_screen(prompts.ShowBattle, show_battle)
    registry.add_screen(prompts.ForgetMove, ForgetScreen)
    registry.add_screen(prompts.Evolve, EvolutionScreen)
    registry.add_screen(prompts.MakeRoom, make_room)
    registry.add_screen(prompts.PickCreature, pick_creature)
    registry.add_screen(prompts.PickMove, RelearnScreen)
    registry.add_screen(prompts.AskName, ask_nickname)
    registry.add_screen(prompts.OpenShop, ShopScreen)
    registry.add_screen(prompts.OpenStorage, StorageScreen)
    registry.add_screen(prompts.RollCredits, CreditsScreen)
