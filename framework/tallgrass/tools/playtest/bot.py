"""The playtest bot's main loop, which chooses its next goal."""

import pickle
from collections import Counter

from tallgrass.model.ids import Id
from tallgrass.model.rng import stream
from tallgrass.state.progress import Progress
from tallgrass.state.snapshot import Snapshot
from tallgrass.tools.input_driver import PATIENCE, InputDriver, Stuck
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.playtest.navigator import MOST_TRIES, Navigator, does, foe_of, is_lucky, is_unplanned
from tallgrass.tools.playtest.party_care import PartyCare
from tallgrass.tools.playtest.planner import Planner
from tallgrass.tools.playtest.prompts import PromptHandler
from tallgrass.tools.playtest.styles import Style
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.graph.points import Mark
from tallgrass.tools.story.states.facts import FINISHED, Fact, comparisons_in
from tallgrass.ui.toolkit.buttons import Button

MOST_FAILURES = 40
"""The most party wipes and failed attempts at the ending, with no progress between them, before giving up."""
MOST_ROLLS = 2000
"""The most times to try its luck with no progress."""
_WORTH_RUNNING = (
    "assign",
    "set",
    "add",
    "give item",
    "give money",
    "give badge",
    "give creature",
    "battle",
    "battle wild",
    "shop",
    "open shop",
    "teach",
)


class Bot:
    def __init__(self, log: Log, seed: int, graph: Graph) -> None:
        self.log, self._content, self._rng = log, log.game.content, stream(seed, "playtest")
        self._driver = InputDriver(log.game)
        self._planner = Planner(graph)
        keys = {each.needs: 1 for each in self._content.terrains.values() if each.needs}
        for test in (test for tree, _ in graph.tracking.conditions for test in comparisons_in(tree)):
            keys |= {
                fact.name: max(keys.get(fact.name, 1), *test.numbers) for fact in test.facts if fact.kind == "item"
            }
        self._prompts = PromptHandler(self._driver, log, self._rng, keys, graph.tracking.answers)
        lines = {Mark("line", what=id(step)) for step in graph.tracking.steps if step.op in _WORTH_RUNNING}
        marks = (mark for edges in graph.edges for edge in edges for mark in edge.transition.marks)
        self._unseen = {mark for mark in marks if mark.kind in ("map", "npc") or mark in lines}
        giving = (step for step in graph.tracking.steps if step.op in ("give item", "give money", "give creature"))
        self._gifts = {Mark("line", what=id(step)) for step in giving}
        if graph.saved:
            self._unseen = {mark for mark in self._unseen if not self._is_behind(graph.saved.progress, mark)}
        self._tries: Counter[Edge] = Counter()
        self._detours: Counter[tuple[int, int]] = Counter()
        self._gained: set[tuple[Fact, int]] = set()
        self._too_strong: set[Id] = set()
        self._failures = self._rolls = 0
        self._obstacle = ""
        self.last_rest: Snapshot | None = None

    def _is_behind(self, saved: Progress, mark: Mark) -> bool:
        """Whether a save's player has presumably seen this: a visited map, or anyone on it but an unbeaten trainer."""
        trainer = (
            self._planner.graph.tracking.cast.people[mark.map][str(mark.what)].trainer if mark.kind == "npc" else None
        )
        return mark.map in saved.visited and (not trainer or trainer in saved.beaten)

    def begin(self) -> None:
        """Plays from the title screen until the player has control. It continues a save if there is one."""
        for _ in range(PATIENCE):
            if self.log.game.overworld:
                break
            self._driver.press(Button.CONFIRM)
        self._world = self._driver.world
        self.navigator = Navigator(self._driver, self._prompts, self.log, self._planner)
        self._care = PartyCare(self._world, self.navigator, self._planner, self._prompts)
        self._prompts.settle()

    def play(self) -> None:
        """Raises `Stuck`."""
        self.begin()
        # Staying in the game's esper world saves switching to it at every tick.
        thorough = self.log.style is Style.THOROUGH
        with self._world.entities:
            while not self.log.finished:
                self._note_progress()
                if not (thorough and self._explore()):
                    self._go_to_ending()
            self._unseen = {mark for mark in self._unseen if mark.kind == "map"}
            while thorough and self._failures <= MOST_FAILURES and self._explore():
                pass

    def _note_progress(self) -> None:
        self.last_rest = pickle.loads(pickle.dumps(self._world.snapshot()))  # A deep copy, but quicker.
        facts = set(self._planner.facts(self._world, False).items())
        if not facts <= self._gained:
            self._gained |= facts
            self._failures = self._rolls = 0
            self._planner.banned.clear()
        if self._failures > MOST_FAILURES:
            raise Stuck(self._obstacle)

    def _attempt(self, path: list[Edge]) -> bool:
        """Follows a path, and records why if that fails. Returns whether it reached the end."""
        wipes = self.log.wipes
        leg = self.navigator.follow(path)
        if self.log.wipes != wipes:
            self._failures += 1
            self._too_strong.update(filter(None, map(foe_of, leg)))
            self._care.losses.update(filter(None, map(foe_of, leg)))
            if not any(map(foe_of, leg)):
                self._care.train()
            foes = [edge.transition.description for edge in leg if does(edge, "won")]
            self._obstacle = f"it cannot {foes[0] if foes else 'win the battles on its way'}, however much it trains"
        elif is_lucky(leg) and self._rolls < MOST_ROLLS:
            self._rolls += 1
        elif leg:
            uncertain = list(filter(self._planner.is_uncertain, leg)) or leg[:1]
            self._planner.banned.add(blamed := self._rng.pick(uncertain))
            description = next((edge.transition.description for edge in leg if edge.transition.description), "go on")
            self._obstacle = (
                f"it needs to {description}, but the condition at {blamed.transition.place} never lets it"
                if blamed.transition.place
                else f"it cannot {description}"
            )
        return not leg

    def _explore(self) -> bool:
        """Heads for the nearest unseen content. Returns False if there is none left."""

        def is_new(edge: Edge) -> bool:
            if not (marks := edge.transition.marks) or self._unseen.isdisjoint(marks):
                return False
            return not is_unplanned(edge) and self._tries[edge] < MOST_TRIES

        def is_new_map(edge: Edge) -> bool:
            return is_new(edge) and any(mark.kind == "map" and mark in self._unseen for mark in edge.transition.marks)

        def plan_side_trip() -> list[Edge]:
            return self.navigator.plan_side_trip(is_new, self._too_strong, is_new_map)

        self._care.look_after_party()
        self._unseen -= self.navigator.seen
        path = plan_side_trip()
        # Preparing moves the bot, so plan again: another goal may now be nearer.
        for _ in range(MOST_TRIES):
            if path and self._care.prepare_for(path):
                path = plan_side_trip()
        if not path:
            # Trainers who beat the bot are avoided until nothing else is left; then it trains and retries them.
            if waiting := bool(self._too_strong):
                self._too_strong.clear()
                self._care.train()
            return waiting
        goal = next(filter(is_new, path))
        wipes = self.log.wipes
        self._attempt(path)
        self._tries[goal] += self.log.wipes == wipes or self._failures > MOST_FAILURES // 2
        return True

    def _repeat_a_gift(self) -> None:
        """Asks again for the nearest gift that can be had more than once."""
        self.navigator.run(lambda edge: not self._gifts.isdisjoint(edge.transition.marks), nearby=True)

    def _hurry_along(self, path: list[Edge]) -> None:
        """Follows a path and sees to the party on the way, until a loss, a surprise or a detour needs a new plan."""
        for leg in self.navigator.legs(path):
            # Detours are counted, since the way back from a healer may tire the party again.
            stop = (leg[0].source, self.log.wipes)
            if self._detours[stop] < MOST_TRIES:
                self._care.look_after_party()
                if self._planner.current_point(self._world) == leg[0].source:
                    self._care.prepare_for(leg)
                if self._planner.current_point(self._world) != leg[0].source or self.log.wipes != stop[1]:
                    self._detours[stop] += 1
                    return
            if not self._press_on(leg):
                return

    def _press_on(self, path: list[Edge]) -> bool:
        """Follows a path toward the ending, and trains after a loss. Returns whether it went as planned."""
        rolls, wipes = self._rolls, self.log.wipes
        arrived = self._attempt(path)
        # Where there was no trainer, the attempt has trained already.
        if self.log.wipes != wipes and any(map(foe_of, path)):
            self._care.train()
        self._failures += not arrived and self._rolls == rolls
        return arrived

    def _go_to_ending(self) -> None:
        def ends(edge: Edge) -> bool:
            return FINISHED in edge.transition.sets

        def is_risky(edge: Edge) -> bool:
            return is_unplanned(edge) or edge in self._planner.gambles

        if path := self.navigator.plan(ends, is_risky) or self.navigator.plan(ends, lambda _: False):
            if self.log.style is Style.HURRIED:
                self._hurry_along(path)
                return
            if self._care.prepare_for(path):
                path = self.navigator.plan(ends, is_risky) or path
            self._press_on(path)
        elif self._planner.banned:
            # The obstacle may be a catch, a level, money or the hour. Training in the grass advances all of these.
            self._repeat_a_gift()
            self._planner.banned.clear()
            self._prompts.battles.collecting = True
            self._failures += 1
            self.navigator.run(lambda edge: not self._care.shops.isdisjoint(edge.transition.marks))
            self._care.train()
        else:
            raise Stuck("no way leads from here to the credits. 'tallgrass check --story' says why")
