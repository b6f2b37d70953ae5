"""What the bot sets out to do next."""

from collections import Counter
from collections.abc import Container
from copy import deepcopy
from itertools import pairwise

from tallgrass.battle.bag import is_thrown
from tallgrass.model.ids import Id
from tallgrass.model.rng import stream
from tallgrass.screens.buttons import Button
from tallgrass.state.creature import health_of
from tallgrass.state.snapshot import Snapshot
from tallgrass.tools.hands import PATIENCE, Hands, Stuck
from tallgrass.tools.playtest.answering import Answering
from tallgrass.tools.playtest.log import Log
from tallgrass.tools.playtest.planner import Planner, Test
from tallgrass.tools.playtest.walker import Walker
from tallgrass.tools.story.graph import Edge, Graph
from tallgrass.tools.story.moments import Mark
from tallgrass.tools.story.survey import FINISHED, HAVEN, Fact, facts_in

MOST_FAILURES = 40
"""Wipes and fruitless tries at the ending, with nothing gained between them."""
MOST_TRIES = 3
"""At one thing off the main road."""
TRAINING_BATTLES = 4
_WORTH_SEEING = (
    "set",
    "add",
    "give item",
    "give money",
    "give badge",
    "give creature",
    "battle",
    "battle wild",
    "shop",
)


def _does(edge: Edge, *verbs: str) -> bool:
    return edge.move.act is not None and edge.move.act.verb in verbs


def _foe(edge: Edge) -> Id:
    """The trainer that it is a win against, if any."""
    return edge.move.act.what or "" if edge.move.act and edge.move.act.verb == "won" else ""


def _unplanned(edge: Edge) -> bool:
    return _does(edge, "lost", "fled", "caught", "meet")


class Bot:
    def __init__(self, log: Log, seed: int, graph: Graph) -> None:
        self.log, self._content, self._rng = log, log.game.content, stream(seed, "playtest")
        self._hands = Hands(log.game)
        self._planner = Planner(graph)
        self._graph = graph
        asked = (fact for tree, _ in graph.survey.conditions for fact in facts_in(tree))
        keys = {fact.name for fact in asked if fact.kind == "item"}
        keys |= {each.needs for each in self._content.terrains.values() if each.needs}
        self._answering = Answering(self._hands, log, self._rng, keys)
        lines = {Mark("line", what=id(step)) for step in graph.survey.steps if step.op in _WORTH_SEEING}
        marks = (mark for edges in graph.edges for edge in edges for mark in edge.move.marks)
        self._unseen = {mark for mark in marks if mark.kind in ("map", "npc") or mark in lines}
        self._shops = {Mark("line", what=id(step)) for step in graph.survey.steps if step.op == "shop"}
        self._tries: Counter[Edge] = Counter()
        self._gained: set[tuple[Fact, int]] = set()
        self._too_strong: set[Id] = set()
        self._failures = 0
        self._obstacle = ""
        self.last_rest: Snapshot | None = None

    @property
    def _finished(self) -> bool:
        return self.log.finished_minutes is not None

    def begin(self) -> None:
        """From the title until the player is first free."""
        for _ in range(PATIENCE):
            if self.log.game.overworld:
                break
            self._hands.press(Button.CONFIRM)
        self._world = self._hands.world
        self._walker = Walker(self._hands, self._answering, self.log, self._graph.walking)
        self._answering.settle()

    def play(self) -> None:
        """Raises `Stuck`."""
        self.begin()
        while not self._finished:
            self._take_stock()
            if not self._explore():
                self._make_for_the_end()
        self._unseen = {mark for mark in self._unseen if mark.kind == "map"}
        while self._failures <= MOST_FAILURES and self._explore():
            pass

    def _plan(self, wanted: Test, avoided: Test = _unplanned, afar: Test | None = None) -> list[Edge]:
        return self._planner.plan(self._world, self._finished, wanted, avoided, afar or wanted)

    def _errand(self, wanted: Test, shunned: Container[Id] = (), afar: Test | None = None) -> list[Edge]:
        """It leaves the ending for last."""

        def avoided(edge: Edge) -> bool:
            return not wanted(edge) if _unplanned(edge) else FINISHED in edge.move.sets or _foe(edge) in shunned

        return self._plan(wanted, avoided, afar)

    def _take_stock(self) -> None:
        self.last_rest = deepcopy(self._world.snapshot())
        facts = set(self._planner.facts(self._world, False).items())
        if not facts <= self._gained:
            self._gained |= facts
            self._failures = 0
            self._planner.banned.clear()
        if self._failures > MOST_FAILURES:
            raise Stuck(self._obstacle)

    def follow(self, way: list[Edge]) -> list[Edge]:
        """Returns the leg at which the game went another way; none if it never did."""
        graph, wipes = self._graph, self.log.wipes
        starts = [index for index, edge in enumerate(way) if not graph.moments[edge.source].todo]
        for leg in (way[first:last] for first, last in pairwise([*starts, len(way)])):
            acts = [edge.move.act for edge in leg if edge.move.act]
            self._answering.planned.clear()
            self._answering.planned += [act.what for act in acts if act.verb == "choose"]
            self._answering.battling.collecting |= any(act.verb == "caught" for act in acts)
            verb, what, tile = acts[0]
            done = (
                self._walker.cross(what) if verb == "step"
                else self._walker.talk(what, tile, graph.moments[leg[0].target].tile == tile) if verb == "talk" and tile
                else self._walker.travel(what) if verb == "travel"
                else self._walker.use(what) if verb == "use"
                else True
            )  # fmt: skip
            self._answering.planned.clear()
            end = leg[-1].target
            if not done or self.log.wipes != wipes:
                return leg
            self._unseen.difference_update(mark for edge in leg for mark in edge.move.marks)
            if not graph.moments[end].todo and self._planner.whereabouts(self._world) != end:
                return leg
            facts = self._planner.facts(self._world, self._finished)
            changes = {fact: value for edge in leg for fact, value in edge.move.sets.items()}
            if any(
                facts.get(fact, value) != value
                for fact, value in changes.items()
                if fact.kind not in ("moved", "seen by")
            ):
                return leg
        return []

    def _attempt(self, way: list[Edge]) -> bool:
        """Returns whether it was beaten."""
        wipes = self.log.wipes
        leg = self.follow(way)
        if self.log.wipes != wipes:
            self._failures += 1
            self._too_strong.update(filter(None, map(_foe, leg)))
            if not any(map(_foe, leg)):
                self._train()
            foes = [edge.move.told for edge in leg if _does(edge, "won")]
            self._obstacle = f"it cannot {foes[0] if foes else 'win the battles on its way'}, however much it trains"
        elif leg:
            doubts = list(filter(self._planner.is_doubtful, leg)) or leg[:1]
            self._planner.banned.add(doubt := self._rng.pick(doubts))
            told = next((edge.move.told for edge in leg if edge.move.told), "go on")
            self._obstacle = (
                f"it needs to {told}, but the condition at {doubt.move.place} never lets it"
                if doubt.move.place
                else f"it cannot {told}"
            )
        return self.log.wipes != wipes

    def _explore(self) -> bool:
        """Returns whether there was anything left to see."""

        def is_new(edge: Edge) -> bool:
            return not (self._unseen.isdisjoint(edge.move.marks) or _unplanned(edge) or self._tries[edge] >= MOST_TRIES)

        def is_new_map(edge: Edge) -> bool:
            return is_new(edge) and any(mark.kind == "map" and mark in self._unseen for mark in edge.move.marks)

        def errand() -> list[Edge]:
            return self._errand(is_new, self._too_strong, is_new_map)

        self._look_after_party()
        if (way := errand()) and self._prepare_for(way):
            way = errand()
        if not way:
            # Those who beat it are left until there is nothing else to do, and then it trains.
            if waiting := bool(self._too_strong):
                self._too_strong.clear()
                self._train()
            return waiting
        goal = next(filter(is_new, way))
        beaten = self._attempt(way)
        self._tries[goal] += not beaten or self._failures > MOST_FAILURES // 2
        return True

    def _make_for_the_end(self) -> None:
        def ends(edge: Edge) -> bool:
            return FINISHED in edge.move.sets

        if way := self._plan(ends) or self._plan(ends, lambda _: False):
            if self._prepare_for(way):
                way = self._plan(ends) or way
            if self._attempt(way):
                self._train()
            self._failures += 1
        elif self._planner.banned:
            # What stops it may be a catch, a level, money or the hour, all of which come with time in the grass.
            self._planner.banned.clear()
            self._answering.battling.collecting = True
            self._failures += 1
            self._run_errand(lambda edge: not self._shops.isdisjoint(edge.move.marks))
            self._train()
        else:
            raise Stuck("no way leads from here to the credits. 'tallgrass check --story' says why")

    def _run_errand(self, wanted: Test) -> bool:
        for _ in range(MOST_TRIES):
            if not (way := self._errand(wanted)):
                break
            if not (leg := self.follow(way)):
                return True
            self._planner.banned.update(list(filter(self._planner.is_doubtful, leg))[:1])
        return False

    def _fitness(self) -> float:
        party, moves = self._world.progress.party, self._content.moves
        spent = [
            all(each.spent.get(move, 0) >= (moves[move].pp or 10**9) for move in each.moves if moves[move].power)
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
        return self._run_errand(lambda edge: HAVEN in edge.move.sets)

    def _prepare_for(self, way: list[Edge]) -> bool:
        """It meets a leader rested. Returns whether it has moved."""
        foes = filter(None, map(_foe, way))
        if needed := any(self._content.trainers[each].rank == "leader" for each in foes) and self._fitness() < 0.85:
            self._heal()
        return needed

    def _look_after_party(self) -> None:
        progress, rules = self._world.progress, self.log.game.ui.rules
        if self._fitness() < 0.5:
            self._heal()
        short = 0 < len(progress.party) < min(rules.rules.party_size, 2 + len(progress.badges))
        here = self._graph.moments[self._planner.whereabouts(self._world)]
        if short and any(is_thrown(rules, each) for each in progress.bag) and self._graph.walking.is_wild(here):
            self._walker.hunt()
        # Whoever has fallen a little behind goes first, so that the party grows together.
        top = max((each.level for each in progress.party), default=0)
        fit = [
            (each.level, index)
            for index, each in enumerate(progress.party)
            if each.level >= 0.8 * top and not each.fainted
        ]
        if fit and min(fit)[1] and (progress.party[0].level, 0) > (min(fit)[0] + 1, 0):
            self._walker.lead_with(min(fit)[1])

    def _train(self) -> None:
        """In the hardest grass that it knows and is ready for."""
        began, progress, maps = self.log.minutes, self._world.progress, self._content.maps
        top = max((each.level for each in progress.party), default=0)
        levels = {
            full: min(each.levels[0] for each in maps[full].encounters.values())
            for full in sorted(progress.visited)
            if maps[full].encounters
        }
        best = max((level for level in levels.values() if level <= top), default=0)

        def is_grass(least: float) -> Test:
            return lambda edge: _does(edge, "meet") and levels.get(self._graph.moments[edge.source].map, 0) >= least

        for _ in range(TRAINING_BATTLES):
            if self._fitness() < 0.5:
                self._heal()
            if self._run_errand(is_grass(0.8 * best)) or self._run_errand(is_grass(0)):
                self._walker.hunt()
        self._heal()
        self.log.training_minutes += self.log.minutes - began
