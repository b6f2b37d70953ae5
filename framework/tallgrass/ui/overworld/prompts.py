"""Which screen answers each of the world's prompts."""

from collections.abc import Callable

from tallgrass.ui.battle.scene import show_battle
from tallgrass.ui.menus.credits import CreditsScreen
from tallgrass.ui.menus.evolution import EvolutionScreen
from tallgrass.ui.menus.forgetting import ForgetScreen
from tallgrass.ui.menus.naming import ask_nickname
from tallgrass.ui.menus.party import make_room, pick_creature
from tallgrass.ui.menus.relearning import RelearnScreen
from tallgrass.ui.menus.shop import ShopScreen
from tallgrass.ui.menus.starter import StarterScreen
from tallgrass.ui.menus.storage import StorageScreen
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.stack import Screen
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
