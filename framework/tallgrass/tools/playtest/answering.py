"""How the bot answers every screen that the world opens."""

from collections import Counter, deque

from tallgrass.battle.bag import is_thrown
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.screens.battle.scene import BattleScreen
from tallgrass.screens.buttons import Button
from tallgrass.screens.credits import CreditsScreen
from tallgrass.screens.dialogue import DialogueScreen
from tallgrass.screens.evolution import EvolutionScreen
from tallgrass.screens.forgetting import ForgetScreen
from tallgrass.screens.naming import NameScreen
from tallgrass.screens.overworld import OverworldScreen
from tallgrass.screens.party import PartyScreen
from tallgrass.screens.shop import QuantityScreen, ShopScreen
from tallgrass.screens.starter import StarterScreen
from tallgrass.tools.hands import Hands, Stuck
from tallgrass.tools.playtest.battling import Battling
from tallgrass.tools.playtest.log import Log
from tallgrass.world import prompts

PATIENCE = 100_000
STOCK = 6
"""How many things to throw, and how many to heal with, it likes to carry."""
_STATUS_WORTH = 30


def heals(content: Content, item: Id) -> bool:
    effect = content.items[item].effect
    return bool(effect and len(effect.sentences) == 1 and effect.sentences[0].op == "heal")


def _least_useful(content: Content, prompt: prompts.ForgetMove) -> int:
    moves = [content.moves[each] for each in (*prompt.creature.moves, prompt.move)]
    own = content.creatures[prompt.creature.species].types
    worth = [
        (move.power or _STATUS_WORTH) * (move.accuracy or 100) * (1.5 if move.type in own and move.power else 1)
        for move in moves
    ]

    def kept_for(slot: int) -> float:
        outdone = any(
            other.type == moves[slot].type and worth[index] > worth[slot] for index, other in enumerate(moves)
        )
        return worth[slot] / (2 if outdone else 1)

    return min(reversed(range(len(moves))), key=kept_for)


class Answering:
    def __init__(self, hands: Hands, log: Log, rng: Rng, keys: set[Id]) -> None:
        """`keys` are the items that the story asks for."""
        self._keys = keys
        self._hands, self._log = hands, log
        self._content = hands.game.content
        self.battling = Battling(hands, log, rng)
        self.planned: deque[tuple[int, str]] = deque()
        """The options to choose, each with its index and its label as written."""
        self._asked: Counter[tuple[str, ...]] = Counter()

    def settle(self) -> None:
        """Until the player is free."""
        hands = self._hands
        for _ in range(PATIENCE):
            screen, world = hands.screen, hands.world
            if isinstance(screen, OverworldScreen) and world.at_rest:
                return
            if isinstance(screen, OverworldScreen | EvolutionScreen):
                hands.game.advance()
            elif isinstance(screen, DialogueScreen):
                self._read(screen, screen.say is world.prompt)
            elif isinstance(screen, BattleScreen):
                self.battling.fight(screen)
            else:
                self._log.decisions += 1
                self._answer(screen, world.prompt)
        raise Stuck("a script never sets the player free")

    def _read(self, screen: DialogueScreen, scripted: bool) -> None:
        self._log.words += len(screen.say.text.split())
        while not screen.text.finished:
            self._hands.press(Button.CONFIRM)
        options, index = screen.say.options, 0
        if options and scripted:
            self._log.decisions += 1
            self._asked[options] += 1
            index, label = self.planned[0] if self.planned else (0, "")
            if label in options[index : index + 1] or ("{" in label and index < len(options)):
                self.planned.popleft()
            else:
                # With no plan it tries each in turn, so that no menu holds it for ever.
                index = (self._asked[options] - 1) % len(options)
        self._hands.point(screen.cursor, index)

    def _answer(self, screen: object, prompt: object) -> None:
        hands = self._hands
        if isinstance(screen, StarterScreen) and isinstance(prompt, prompts.PickStarter):
            # Seeds in a row try each in turn.
            index = hands.game.ui.seed % len(prompt.creatures)
            self._log.starter = self._log.starter or prompt.creatures[index].species
            hands.point(screen.cursor, index)
        elif isinstance(screen, ForgetScreen) and isinstance(prompt, prompts.ForgetMove):
            hands.point(screen.cursor, _least_useful(self._content, prompt))
        elif isinstance(screen, PartyScreen) and isinstance(prompt, prompts.MakeRoom | prompts.PickCreature):
            self._give_up_one(screen, prompt)
        elif isinstance(screen, ShopScreen):
            self._shop(screen)
        elif isinstance(screen, CreditsScreen):
            self._log.finished_minutes = self._log.finished_minutes or self._log.minutes
            hands.press(Button.MENU)
        elif isinstance(screen, NameScreen):
            hands.press(Button.CONFIRM)
        else:
            # A plugin's screen may close on either.
            hands.press(Button.CANCEL)
            if hands.screen is screen:
                hands.press(Button.CONFIRM)

    def _give_up_one(self, screen: PartyScreen, prompt: prompts.MakeRoom | prompts.PickCreature) -> None:
        team = prompt.creatures
        able = [index for index, each in enumerate(team) if not each.fainted]
        allowed = (
            prompt.allowed
            if isinstance(prompt, prompts.PickCreature)
            else set(range(len(team))) - set(able[:1] * (len(able) == 1))
        )
        if allowed:
            self._hands.point(screen.cursor, min(allowed, key=lambda index: (team[index].level, -index)))
        else:
            self._hands.press(Button.CANCEL)

    def _shop(self, screen: ShopScreen) -> None:
        hands, items, progress, rules = self._hands, self._content.items, self._hands.world.progress, screen.ui.rules
        kinds = [
            {each for each in items if is_thrown(rules, each)},
            {each for each in items if heals(self._content, each)},
        ]
        wanted = [(each, 1) for each in screen.stock if each in self._keys and each not in progress.bag]
        for kind in kinds:
            affordable = [each for each in screen.stock if each in kind and 4 * items[each].price <= progress.money]
            if best := max(affordable, key=lambda each: items[each].price, default=None):
                wanted.append((best, STOCK - progress.bag.get(best, 0)))
        for item, count in wanted:
            if count > 0 and progress.money >= items[item].price:
                screen.current_rows()
                hands.point(screen.cursor, list(dict.fromkeys(screen.stock)).index(item))
                if not isinstance(hands.screen, QuantityScreen):
                    return
                for _ in range(min(count, progress.money // 2 // max(1, items[item].price)) - 1):
                    hands.press(Button.UP)
                hands.press(Button.CONFIRM)
        hands.press(Button.CANCEL)
