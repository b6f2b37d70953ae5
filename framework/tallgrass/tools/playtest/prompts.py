"""How the bot answers every screen that the world opens."""

import re
from collections import Counter, deque
from collections.abc import Mapping, Sequence

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.features.creatures.screens.forgetting import ForgetScreen
from tallgrass.features.creatures.screens.relearning import RelearnScreen
from tallgrass.features.creatures.screens.starter import StarterScreen
from tallgrass.features.credits.screen import CreditsScreen
from tallgrass.features.menu_entries.screen import DataScreen
from tallgrass.features.new_game.screen import NextGameScreen
from tallgrass.features.shops.screen import QuantityScreen, ShopScreen
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.model.screens import script_of
from tallgrass.model.scripts import PLACEHOLDER, Instruction
from tallgrass.packs.content import Content
from tallgrass.tools.input_driver import InputDriver, Stuck
from tallgrass.tools.playtest.battles import BattlePlayer
from tallgrass.tools.playtest.equipment import Equipment
from tallgrass.tools.playtest.lessons import best_gain, gain_from, least_useful
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.story.graph.points import Act
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.menus.team_pick import TeamPickScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.world import prompts

PATIENCE = 100_000
STOCK = 6
"""How many catching items, and how many healing items, the bot tries to carry."""


def heals(content: Content, item: Id) -> bool:
    effect = content.items[item].effect
    return bool(effect and len(effect.sentences) == 1 and effect.sentences[0].op == "heal")


class PromptHandler:
    def __init__(self, driver: InputDriver, log: Log, rng: Rng, keys: Mapping[Id, int], answers: Sequence[str]) -> None:
        """`keys` are how many of each item the story asks for, and `answers` the texts that it may."""
        self._keys, self._answers = keys, answers
        self._driver, self._log = driver, log
        self._content = driver.game.content
        self.battles = BattlePlayer(driver, log, rng)
        self.planned: deque[Act] = deque()
        """The options to choose and the texts to type next."""
        self.lessons: Sequence[Instruction] = ()
        """The steps that teach moves in the script that is about to run."""
        self.keeps_party = False
        """Whether that script would put a creature in a stash, as a day care does, with nothing to gain by it."""
        self.equipment = Equipment(driver.game.ui.rules, keys)
        self._asked: Counter[tuple[str, ...]] = Counter()

    def settle(self) -> None:
        """Answers screens until the player has control on the map. Raises `Stuck` if that never happens."""
        driver = self._driver
        for _ in range(PATIENCE):
            screen, world = driver.screen, driver.world
            if isinstance(screen, OverworldScreen) and world.at_rest:
                return
            if isinstance(screen, OverworldScreen | EvolutionScreen):
                driver.game.advance()
            elif isinstance(screen, DialogueScreen):
                self._read(screen, screen.say is world.prompt)
            elif isinstance(screen, BattleScreen):
                self.battles.fight(screen)
            else:
                self._log.decisions += 1
                self._answer(screen, world.prompt)
        raise Stuck("a script never sets the player free")

    def _read(self, screen: DialogueScreen, scripted: bool) -> None:
        self._log.words += len(screen.say.text.split())
        while not screen.text.finished:
            self._driver.press(Button.CONFIRM)
        options, index = screen.say.options, 0
        if options and scripted:
            self._log.decisions += 1
            self._asked[options] += 1
            if (planned := self._planned_option(options)) is not None:
                index = planned
            else:
                # With no plan, cycle through the options, so that no menu traps the bot.
                index = (self._asked[options] - 1) % len(options)
        self._driver.point(screen.cursor, index)

    def _planned_option(self, options: tuple[str, ...]) -> int | None:
        """Takes the next planned choice, if it is among the options. Conditions may have hidden some before it."""
        if not self.planned or self.planned[0].verb != "choose":
            return None
        index, label = self.planned[0].what
        pattern = ".*".join(map(re.escape, PLACEHOLDER.split(label)[::2])) if label else ".*"
        if not (matching := [place for place, each in enumerate(options) if re.fullmatch(pattern, each, re.DOTALL)]):
            return None
        self.planned.popleft()
        if not label:
            return (self._asked[options] - 1) % max(1, len(options) - 1)
        return min(matching, key=lambda place: abs(place - index))

    def _type(self, question: str) -> None:
        self._asked[question,] += 1
        if self.planned and self.planned[0].verb == "type":
            self._driver.game.type(self.planned.popleft().what)
        else:
            self._driver.game.type(self._answers[-self._asked[question,] % len(self._answers)])

    def _answer(self, screen: object, prompt: object) -> None:
        driver = self._driver
        if isinstance(screen, StarterScreen) and isinstance(prompt, prompts.PickStarter):
            # Consecutive seeds pick different starters.
            index = driver.game.ui.seed % len(prompt.creatures)
            self._log.starter = self._log.starter or prompt.creatures[index].species
            driver.point(screen.cursor, index)
        elif isinstance(screen, ForgetScreen) and isinstance(prompt, prompts.ForgetMove):
            driver.point(screen.cursor, least_useful(self._content, prompt.creature, prompt.move))
        elif isinstance(screen, TeamPickScreen):
            team = screen.creatures
            driver.point(screen.cursor, max(screen.open_choices, key=lambda index: team[index].level))
        elif isinstance(screen, PartyScreen) and isinstance(prompt, prompts.MakeRoom | prompts.PickCreature):
            if isinstance(prompt, prompts.PickCreature) and (pupil := self._best_pupil(prompt)) is not None:
                driver.point(screen.cursor, pupil)
            else:
                self._give_up_one(screen, prompt)
        elif (
            isinstance(screen, RelearnScreen)
            and isinstance(prompt, prompts.PickMove)
            and prompt.title != prompts.PickMove.title
        ):
            self._pick_move(screen, prompt)
        elif isinstance(screen, DataScreen) and isinstance(prompt, prompts.ShowScreen):
            self._use_screen(screen, prompt)
        elif isinstance(screen, ShopScreen):
            self._shop(screen)
        elif isinstance(screen, CreditsScreen):
            self._log.finished_minutes = self._log.finished_minutes if self._log.finished else self._log.minutes
            driver.press(Button.MENU)
        elif isinstance(screen, NextGameScreen):
            driver.press(Button.MENU)
        elif isinstance(screen, NameScreen):
            if isinstance(prompt, prompts.AskText):
                self._type(prompt.question)
            driver.press(Button.CONFIRM)
        else:
            # A plugin's screen may close on cancel or on confirm.
            driver.press(Button.CANCEL)
            if driver.screen is screen:
                driver.press(Button.CONFIRM)

    def _best_pupil(self, prompt: prompts.PickCreature) -> int | None:
        """The creature that would gain most from the running script's lessons, if any would."""
        context, team = self._driver.world.stage.context, prompt.creatures
        gains = {
            each: best_gain(self.lessons, context, team[each]) * team[each].level for each in sorted(prompt.allowed)
        }
        return max(filter(gains.get, gains), key=gains.__getitem__, default=None)

    def _pick_move(self, screen: RelearnScreen, prompt: prompts.PickMove) -> None:
        """Takes the best new move. With none, it tries each in turn, since the story may want one."""
        gains = [gain_from(self._content, prompt.creature, each) for each in prompt.moves]
        self._asked[prompt.moves] += 1
        screen.current_rows()
        index = gains.index(max(gains)) if any(gains) else (self._asked[prompt.moves] - 1) % len(gains)
        self._driver.point(screen.cursor, index)

    def _use_screen(self, screen: DataScreen, prompt: prompts.ShowScreen) -> None:
        """Chooses the row that is planned, or else leaves. The plan passes over a screen that changes nothing."""
        driver, row = self._driver, None
        choice = self._content.scripts[script_of(prompt.screen)].instructions[0]
        rows = {(index, label): choice["rows"].get(target) for index, (label, target) in enumerate(choice["options"])}
        if self.planned and self.planned[0].verb == "choose" and self.planned[0].what in rows:
            row = rows[self.planned.popleft().what]
        while driver.screen is screen:
            if row and row in prompt.rows and (route := screen.route_to(row)):
                for entry in route:
                    driver.point(screen.cursor, entry)
                return
            driver.press(Button.CANCEL)

    def _give_up_one(self, screen: PartyScreen, prompt: prompts.MakeRoom | prompts.PickCreature) -> None:
        team = prompt.creatures
        able = [index for index, each in enumerate(team) if each.able]
        allowed = (
            prompt.allowed
            if isinstance(prompt, prompts.PickCreature)
            else set(range(len(team))) - set(able[:1] * (len(able) == 1))
        )
        if allowed and not (self.keeps_party and isinstance(prompt, prompts.PickCreature)):
            self._driver.point(screen.cursor, min(allowed, key=lambda index: (team[index].level, -index)))
        else:
            self._driver.press(Button.CANCEL)

    def _upgrade_to_buy(self, prices: Mapping[Id, int], money: int) -> list[Id]:
        """At most one item that would strengthen the party, and that leaves most of the money for supplies."""
        stage = self._driver.world.stage
        affordable = [each for each in prices if 4 * prices[each] <= money and each not in stage.progress.bag]
        return [each.item for each in self.equipment.upgrades(stage, affordable)[:1]]

    def _shop(self, screen: ShopScreen) -> None:
        driver, items, progress, rules = self._driver, self._content.items, self._driver.world.progress, screen.ui.rules
        kinds = [
            {each for each in items if is_thrown(rules, each)},
            {each for each in items if heals(self._content, each)},
        ]
        prices, purse = screen.stock, screen.purse
        wanted = [(each, count - progress.bag.get(each, 0)) for each, count in self._keys.items() if each in prices]
        wanted.sort(key=lambda each: list(prices).index(each[0]))
        # Another currency may be scarce, so it is kept for what the story asks for.
        for kind in () if screen.shop.currency else kinds:
            affordable = [each for each in prices if each in kind and 4 * prices[each] <= purse.spendable]
            if best := max(affordable, key=prices.__getitem__, default=None):
                wanted.append((best, STOCK - progress.bag.get(best, 0)))
        if not screen.shop.currency:
            wanted += [(item, 1) for item in self._upgrade_to_buy(prices, purse.spendable)]
        for item, count in wanted:
            if count > 0 and item in screen.stock and purse.spendable >= prices[item]:
                screen.current_rows()
                driver.point(screen.cursor, list(screen.stock).index(item))
                if not isinstance(driver.screen, QuantityScreen):
                    break
                budget = purse.spendable if item in self._keys and self._keys[item] > 1 else purse.spendable // 2
                for _ in range(min(count, budget // max(1, prices[item])) - 1):
                    driver.press(Button.UP)
                driver.press(Button.CONFIRM)
        if driver.screen is screen:
            driver.press(Button.CANCEL)
