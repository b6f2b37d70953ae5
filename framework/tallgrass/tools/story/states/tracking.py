"""Chooses which facts the model tracks (the `tracked` ones), and up to what value."""

from collections import defaultdict
from collections.abc import Iterable

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.tools.story.maps.stations import stations_on
from tallgrass.tools.story.states.facts import (
    MONEY,
    PARTY,
    Fact,
    added_by,
    changed_by,
    comparisons_in,
    facts_in,
    value_set_by,
)
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.supply import Supply
from tallgrass.tools.story.static.cast import cast_of
from tallgrass.tools.story.static.contexts import Contexts, game_entries
from tallgrass.tools.story.static.usage import Usage

LARGEST_COUNT = 63
"""A counter that goes higher is tracked exactly only when the ending depends on it."""
SPARE_COUNT = 15
"""Until then, such a counter is tracked this far. One that also decreases is tracked at least this far."""
_HUB = 8
"""A fact used together with more than this many others belongs to the main story rather than to one quest."""


class Tracking(Usage):
    def __init__(self, content: Content, exact: frozenset[Fact] = frozenset(), saved: GameState | None = None) -> None:
        """`exact` names facts to track exactly that are usually left out, because they cost much and seldom matter."""
        super().__init__(content)
        self.exact = exact
        npc_steps = (step for script in cast_of(content).scripts.values() for step in script.walk())
        self.supply = Supply(content, [*self.steps, *npc_steps], saved)
        self.contexts = Contexts(content, game_entries(content))
        self.limits: dict[Fact, int] = {}
        """The highest value of each tracked fact. For a counter, that stands for all higher ones too."""
        self.coarse: set[Fact] = set()
        """The counters that are not tracked over their whole range."""
        self._choose_facts()
        staging = defaultdict(list)
        for step in (step for step in self.steps if step.op in ("walk", "face")):
            for map_id in {each.map for each in self.contexts.of(step)}:
                staging[map_id].append(step)
        self.stations = {full: stations_on(content, full, staging[full], exact, saved) for full in content.maps}
        self._neighbours: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        self._note_neighbours()

    def _asked(self) -> dict[Fact, int]:
        """For each fact, the lowest value above which no condition tells values apart."""
        content = self.content
        wanted = [Fact("item", each.needs) for each in content.terrains.values() if each.needs]
        wanted += [Fact("item", full) for full, each in content.items.items() if each.script]
        wanted += [Fact("badge", full) for full in content.badges]
        people = [npc for each in cast_of(content).people.values() for npc in each.values()]
        wanted += [Fact("beat", npc.trainer) for npc in people if npc.trainer and (npc.then or npc.script)]
        asked = dict.fromkeys([*wanted, PARTY, *sorted(self.exact)], 1)
        for test in (test for tree, _ in self.conditions for test in comparisons_in(tree)):
            inclusive = test.sign in (">=", "<")
            enough = max(test.numbers) + (not inclusive) if test.numbers else SPARE_COUNT
            asked |= {fact: max(asked.get(fact, 1), enough) for fact in test.facts}
        return asked

    def _choose_facts(self) -> None:
        content, supply, most, asked = self.content, self.supply, self.limits, self._asked()
        in_party = max((count for fact, count in asked.items() if fact.kind in ("creature", "type")), default=1)
        for fact, count in asked.items():
            if fact in supply.unknown:
                continue
            if fact.kind in ("flag", "map flag") or (fact.kind == "item" and supply.is_key(fact.name)):
                most[fact] = self._counter_limit(fact, count)
            elif fact == PARTY:
                most[fact] = content.rules.party_size + 1 if fact in self.exact else 1
            elif fact.kind in ("badge", "beat"):
                most[fact] = 1
            elif fact in self.exact and fact.kind in ("item", "money"):
                most[fact] = self._stock_limit(fact, count)
            elif fact in self.exact and fact.kind != "moved":
                most[fact] = min(in_party, content.rules.party_size) if fact.kind == "creature" else 1
        most |= dict.fromkeys(self.sources_of(list(most)), 1)

    def _counter_limit(self, fact: Fact, asked: int) -> int:
        steps = self.supply.changes[fact]
        amounts, highest = list(map(added_by, steps)), max([self.supply.in_save(fact), *map(value_set_by, steps)])
        limit = asked
        if fact in self.exact or any(amount < 0 for amount in amounts):
            limit = max(asked, SPARE_COUNT + 1, highest + sum(amount for amount in amounts if amount > 0) + 1)
        if limit > LARGEST_COUNT and any(amounts) and fact not in self.exact:
            self.coarse.add(fact)
            return asked if SPARE_COUNT < asked <= LARGEST_COUNT else SPARE_COUNT + 1
        return min(limit, MOST_COUNT + 1)

    def _stock_limit(self, fact: Fact, asked: int) -> int:
        """A cap for money or an item, so high that only a repeatable source reaches it."""
        content, supply = self.content, self.supply
        limit = asked + SPARE_COUNT + supply.in_save(fact) + sum(abs(added_by(step)) for step in supply.changes[fact])
        if fact == MONEY:
            limit += content.opening.money + sum(
                content.trainers[one["trainer"]].prize for one in supply.steps["battle"]
            )
            limit += sum(supply.resale(step["item"]) * step["count"] for step in supply.steps["give item"])
            limit += sum(content.items[item].price for item in supply.sold)
        return limit

    def sources_of(self, facts: Iterable[Fact]) -> list[Fact]:
        """The facts of the pick-ups and trainers that give any of `facts` once only, and so need tracking too."""
        content, wanted, found = self.content, set(facts), list[Fact | None]()
        for script in cast_of(content).scripts.values():
            if [step.op for step in script.instructions] == ["set", "give item"]:
                taking, gift = script.instructions
                if changed_by(gift) in wanted or (MONEY in wanted and self.supply.resale(gift["item"])):
                    found.append(changed_by(taking))
        if MONEY in wanted:
            found += [
                changed_by(step) for step in self.supply.steps["battle"] if content.trainers[step["trainer"]].prize
            ]
        return list(dict.fromkeys(filter(None, found)))

    def limit_of(self, fact: Fact) -> int | None:
        """The fact's highest value in the model; None if it is neither in `limits` nor an NPC's station."""
        if fact.kind == "moved":
            return len(self.stations[fact.map][fact.name])
        return self.limits.get(fact._replace(map=""))

    def tracked(self, fact: Fact | None, map_id: Id = "") -> Fact | None:
        """The fact, bound to `map_id` if it is a map flag; None if it is not tracked."""
        if fact is None or fact not in self.limits:
            return None
        return fact._replace(map=map_id) if fact.kind == "map flag" else fact

    def _note_neighbours(self) -> None:
        content = self.content
        groups = [(script, None) for script in content.scripts.values()] + [
            (cast_of(content).scripts[map_id, name], npc.when)
            for map_id, people in cast_of(content).people.items()
            for name, npc in people.items()
        ]
        for script, when in groups:
            steps = self.reachable_steps(script)[0] if when else script.instructions
            facts = [*(facts_in(when.tree) if when else ()), *filter(None, map(changed_by, steps))]
            facts += [fact for step in steps if step.op == "unless" for fact in facts_in(step["condition"])]
            tracked = dict.fromkeys(fact for fact in facts if fact in self.limits)
            # A script that sums up the whole game, as an epilogue does, says nothing of what belongs together.
            for fact in tracked if len(tracked) <= _HUB else ():
                self._neighbours[fact] |= tracked

    def family(self, fact: Fact) -> list[Fact]:
        """The fact, and the facts that scripts use together with it, directly or not."""
        family = [fact]
        for each in family:
            if len(self._neighbours[each]) <= _HUB:
                family += [other for other in self._neighbours[each] if other not in family]
        return family
