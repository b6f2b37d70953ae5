"""How the bot heals, fills, equips and trains its party."""

from collections import Counter
from statistics import median_low

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.model.ids import Id
from tallgrass.state.costs import most_pp
from tallgrass.state.creature import Creature, health_of
from tallgrass.tools.playtest.equipment import Upgrade
from tallgrass.tools.playtest.navigator import MOST_TRIES, Navigator, does, foe_of
from tallgrass.tools.playtest.planner import Planner, Test
from tallgrass.tools.playtest.prompts import PromptHandler, heals
from tallgrass.tools.playtest.styles import Style
from tallgrass.tools.story.graph.graph import Edge
from tallgrass.tools.story.graph.points import Mark
from tallgrass.tools.story.states.facts import RESPAWN
from tallgrass.world.world import World

MOST_ROUNDS = 40
"""The most rounds of training before one trainer."""
TRAINING_BATTLES = 4
MOST_UPGRADES = 12
"""The most items to use or give at one stop."""
SAFE_LEAD = 7
"""The level lead that a `cautious` bot wants over a trainer. It is added again for each loss to them."""


class PartyCare:
    def __init__(self, world: World, navigator: Navigator, planner: Planner, prompt_handler: PromptHandler) -> None:
        self._world, self._navigator, self._planner, self._prompts = world, navigator, planner, prompt_handler
        self._cautious = prompt_handler.battles.cautious
        self.log, self._graph, self._content = navigator.log, planner.graph, planner.graph.content
        self.losses: Counter[Id] = Counter()
        steps = planner.graph.tracking.steps
        self.shops = {Mark("line", what=id(step)) for step in steps if step.op in ("shop", "open shop")}
        self._prepared: set[tuple[Id, int]] = set()
        """The leaders that it has run its errands for, each with its losses to them by then."""
        self._refused: set[tuple[Id, Id, tuple[Id, ...]]] = set()
        """Items that changed nothing, each with the species and the moves of the creature."""
        self._equipped_at: object = None

    @property
    def _fighters(self) -> list[Creature]:
        return [each for each in self._world.progress.party if not each.dormant]

    def _fitness(self) -> float:
        party, moves = self._fighters, self._content.moves
        spent = [
            all(
                each.spent.get(move, 0) >= (most_pp(self._content, move) or 10**9)
                for move in each.moves
                if moves[move].power
            )
            and bool(each.spent)
            for each in party
        ]
        health = [health_of(self._content, each) for each in party]
        return (
            sum(0 if out else hp for (hp, _), out in zip(health, spent, strict=True)) / sum(most for _, most in health)
            if party
            else 1
        )

    def _heal(self) -> bool:
        return self._navigator.run(lambda edge: RESPAWN in edge.transition.sets)

    def prepare_for(self, path: list[Edge]) -> bool:
        """Runs errands and heals before a leader; if wary, trains and heals before any trainer.

        Returns whether the player moved.
        """
        foes = {each: self._content.trainers[each] for each in filter(None, map(foe_of, path))}
        leaders = [each for each, foe in foes.items() if foe.rank == "leader"]
        levels = [
            member.level + SAFE_LEAD * (1 + self.losses[each])
            for each, foe in foes.items()
            for member in foe.team.values()
            if self._cautious and (self.log.style is Style.THOROUGH or self.losses[each])
        ]
        wanted = min(max(levels, default=0), self._content.rules.max_level)
        steps = self.log.steps
        for _ in range(MOST_ROUNDS):
            # Use the median level for a leader, so that losing one strong creature does not lose the battle.
            if (self._middle_level if leaders else self._top_level) < wanted:
                self.train()
        if leaders and (attempt := (leaders[0], self.losses[leaders[0]])) not in self._prepared:
            self._prepared.add(attempt)
            self._run_errands()
        if (leaders or (foes and self._cautious)) and self._fitness() < 0.85:
            self._heal()
        return self.log.steps != steps

    def _run_errands(self) -> None:
        """Shops, and takes lessons for as long as they teach something."""
        self._go_shopping()
        party = self._world.progress.party
        for _ in range(len(party) * self._content.rules.move_slots):
            known = [each.moves for each in party]
            if not self._navigator.run_errand(self._navigator.lessons) or known == [each.moves for each in party]:
                break

    def _go_shopping(self) -> None:
        """Visits the nearest shop, and the next ones for as long as it has nothing to throw or to heal with."""
        shops, bag = set(self.shops), self._world.progress.bag
        for _ in range(MOST_TRIES):
            shops -= self._navigator.run_errand(shops)
            if self._can_catch and any(heals(self._content, each) for each in bag):
                break
        self._equip()

    @property
    def _can_catch(self) -> bool:
        return any(is_thrown(self.log.game.ui.rules, each) for each in self._world.progress.bag)

    def _equip(self) -> None:
        """Uses the bag's evolution items and move-teaching items, and hands out items to hold."""
        stage, equipment = self._world.stage, self._prompts.equipment
        progress = stage.progress

        def situation() -> object:
            return [(each.species, each.level, each.moves, each.item) for each in progress.party], dict(progress.bag)

        def case(upgrade: Upgrade) -> tuple[Id, Id, tuple[Id, ...]]:
            return upgrade.item, progress.party[upgrade.member].species, progress.party[upgrade.member].moves

        for _ in range(MOST_UPGRADES):
            if self._equipped_at == (before := situation()):
                break
            upgrades = equipment.upgrades(stage, equipment.spare(progress.bag))
            if not (best := next((each for each in upgrades if case(each) not in self._refused), None)):
                self._equipped_at = before
                break
            tried, self._prompts.lessons = case(best), equipment.lessons.get(best.item, ())
            self._navigator.walker.use(best.item, best.member, best.action)
            self._prompts.lessons = ()
            if situation() == before:
                self._refused.add(tried)

    @property
    def _top_level(self) -> int:
        return max((each.level for each in self._fighters), default=0)

    @property
    def _middle_level(self) -> int:
        return median_low([each.level for each in self._fighters] or [0])

    @property
    def _is_tired(self) -> bool:
        return self._fitness() < (0.75 if self._cautious else 0.5)

    def look_after_party(self) -> None:
        progress = self._world.progress
        if self._is_tired:
            self._heal()
        short = 0 < len(progress.party) < self._prompts.battles.party_wanted
        here = self._graph.points[self._planner.current_point(self._world)]
        if short and self._can_catch and self._graph.walking.is_wild(here):
            self._navigator.walker.hunt()
        self._equip()
        self._choose_lead()

    def _choose_lead(self) -> None:
        """Leads with a creature that is a little behind, to level the party evenly; if wary, with the strongest."""
        progress, top = self._world.progress, self._top_level
        fit = [
            (each.level, index)
            for index, each in enumerate(progress.party)
            if each.level >= (1 if self._cautious else 0.8) * top and each.able
        ]
        is_right = bool(fit) and not (self._cautious or fit[0][1]) and fit[0][0] <= min(fit)[0] + 1
        if fit and min(fit)[1] and not is_right:
            self._navigator.walker.lead_with(min(fit)[1])

    def train(self) -> None:
        """Fights wild battles on the highest-level visited maps that the party is ready for."""
        began, progress, maps = self.log.minutes, self._world.progress, self._content.maps
        top = self._top_level
        levels = {
            full: min(each.levels[0] for each in maps[full].encounters.values())
            for full in sorted(progress.visited)
            if maps[full].encounters
        }
        best = max((level for level in levels.values() if level <= top), default=0)

        empty = set[int]()

        def is_grass(least: float) -> Test:
            return lambda edge: (
                does(edge, "meet")
                and edge.source not in empty
                and levels.get(self._graph.points[edge.source].map, 0) >= least
            )

        for _ in range(TRAINING_BATTLES):
            if self._is_tired:
                self._heal()
            self._choose_lead()
            for least in (0.8 * best, 0.8 * best, 0):
                if self._navigator.run(is_grass(least), nearby=True):
                    zone = self._planner.current_point(self._world)
                    self._prompts.battles.seeking = True
                    met = self._navigator.walker.hunt()
                    self._prompts.battles.seeking = False
                    if met:
                        break
                    empty.add(zone)
        self._heal()
        self.log.training_minutes += self.log.minutes - began
