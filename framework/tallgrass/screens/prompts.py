"""Which screen answers each of the world's prompts."""

from collections.abc import Callable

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
from tallgrass.screens.ui import Screen
from tallgrass.world import prompts

SCREENS: dict[type, Callable[..., Screen]] = {
    prompts.Say: DialogueScreen,
    prompts.PickStarter: StarterScreen,
    prompts.ShowBattle: show_battle,
    prompts.ForgetMove: ForgetScreen,
    prompts.Evolve: EvolutionScreen,
    prompts.MakeRoom: make_room,
    prompts.PickCreature: pick_creature,
    prompts.PickMove: RelearnScreen,
    prompts.AskName: ask_nickname,
    prompts.OpenShop: ShopScreen,
    prompts.OpenStorage: StorageScreen,
    prompts.RollCredits: CreditsScreen,
}
