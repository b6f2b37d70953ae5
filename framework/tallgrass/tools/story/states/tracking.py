"""Chooses which facts the model tracks (the `tracked` ones), and up to what value."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Expression, Instruction, Local, Script, Variable
from tallgrass.packs.content import Content
from tallgrass.tools.story.maps.stations import stations_on
from tallgrass.tools.story.puzzles.pieces import MOST_CLASSES, puzzle_on, strictness
from tallgrass.tools.story.states.creature_steps import CreatureSteps
from tallgrass.tools.story.states.domains import Domain, Domains
from tallgrass.tools.story.states.facts import (
    DETAIL,
    LUCK,
    MONEY,
    PARTY,
    Fact,
    added_by,
    changed_by,
    comparisons_in,
    fact_of,
    facts_in,
    takes_all,
    value_set_by,
)
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.supply import Supply
from tallgrass.tools.story.static.battle_lines import one_foe_each
from tallgrass.tools.story.static.cast import Actor, cast_of, steps_from
from tallgrass.tools.story.static.contexts import game_contexts
from tallgrass.tools.story.static.operands import Target, evaluated_by, parts, targets_of
from tallgrass.tools.story.static.usage import Usage, is_opaque, stated_changes, written_by

LARGEST_COUNT = 63
"""A counter that goes higher is tracked exactly only when the ending depends on it."""
SPARE_COUNT = 15
"""Until then, such a counter is tracked this far. One that also decreases is tracked at least this far."""
FEW_VALUES, MANY_VALUES, MOST_VALUES = 24, 64, 512
"""How many values of a general variable are told apart: at first, when the ending depends on it, and in `DETAIL`."""
SAVES_TRIED = 32
"""For luck that is fixed for a whole playthrough."""
MOST_COUNTED_TILES = 1500
"""In a larger world, a `step` hook that matters is not run for each step, and diversions are left out."""
MOST_TILES_BY_VALUES = 10_000
"""A counter that a `step` hook changes is followed while the world's tiles times its values are no more than this."""
_TEACHING = ("unless", "jump", "end", "say", "sound", "teach", "learn", "forget", "take item")
_HUB = 8
"""A fact used together with more than this many others belongs to the main story rather than to one quest."""


class Tracking(Usage):
    def __init__(self, content: Content, exact: frozenset[Fact] = frozenset(), saved: GameState | None = None) -> None:
        """`exact` names facts to track exactly that are usually left out, because they cost much and seldom matter."""
        super().__init__(content)
        self.exact = exact
        self.cast = cast = cast_of(content, saved.spawned if saved else ())
        trees = [tree for tree, _ in self.conditions]
        every = (puzzle_on(content, cast, full, trees, saved, strictness(full) in exact) for full in content.maps)
        found = list(filter(None, every))
        self.skipped_puzzles = [each for each in found if Fact("skipped", map=each.map) in exact]
        """Those that are too large to search. Their loads block nothing, and their counters may be anything."""
        self.puzzles = {each.map: each for each in found if each not in self.skipped_puzzles}
        self._follow_counters()
        self.passing = {full: self._passing(full, saved) for full in content.maps}
        """The entities of each map that may be spawned or removed, other than loads."""
        self.most_cases = MOST_VALUES if DETAIL in exact else MANY_VALUES
        self._values = values = Domains(self, self._most_values, self.most_cases, saved)
        self.general = set(map(fact_of, values.general))
        """The variables that are more than plain counters."""
        self.domains: dict[Fact, Domain] = {fact_of(each): domain for each, domain in values.domains.items()}
        self.contexts = game_contexts(content)
        plain = {id(step): values.plain_steps(step) for step in self.all_steps}
        self.forms = forms = CreatureSteps(self, self.contexts, lambda step: plain[id(step)]).forms
        self._plain = {
            id(step): one_foe_each(content, (one for each in plain[id(step)] for one in forms(step, each) if one))
            for step in self.all_steps
        }
        self.supply = Supply(content, [each for step in self.all_steps for each in self._plain[id(step)]], saved)
        self.supply.stated.update(each for step in self.all_steps for each in stated_changes(content, step) or ())
        self.supply.unknown |= {MONEY} if "money" in self.supply.stated else set()
        self.supply.unknown |= set(map(fact_of, self.opaque))
        self.deferred = self._deferred() - exact
        """The variables that are left undecided until the ending turns out to depend on them."""
        self.limits: dict[Fact, int] = {}
        """The highest value of each tracked fact. For a counter, that stands for all higher ones too."""
        self.coarse: set[Fact] = set()
        """The counters that are not tracked over their whole range."""
        self._choose_facts()
        staging: dict[Id, list[tuple[Instruction, list[Actor]]]] = defaultdict(list)
        for step in (step for step in self.steps if step.op in ("walk", "face", "move")):
            for map_id in {each.map for each in self.contexts.of(step)}:
                staging[map_id] += [(each, cast.targets(map_id, step)) for each in self.plain_steps(step)]
        self.stations = {full: stations_on(content, full, cast, staging[full], exact, saved) for full in content.maps}
        self._neighbours: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        self._note_neighbours()

    def _follow_counters(self) -> None:
        """Treats each value that a puzzle counts as if scripts set it."""
        unknown = {each.variable for puzzle in self.skipped_puzzles for each in puzzle.counters}
        unknown |= {each for step in self.steps if is_opaque(step) for each in written_by(step)}
        for puzzle in self.puzzles.values():
            for counter in (each for each in puzzle.counters if each.variable not in unknown):
                values = dict.fromkeys(map(counter.typical, range(len(self.cast.people[puzzle.map]) + 2)))
                steps = [Instruction("set", {"flag": counter.variable, "value": each}, puzzle.place) for each in values]
                self.opaque.discard(counter.variable)
                self.all_steps += steps
                self.scripts.append(Script(tuple(steps)))

    def _passing(self, map_id: Id, saved: GameState | None) -> frozenset[Id]:
        people = (each for each in self.cast.people[map_id].values() if not (each.is_load or each.is_inert))
        return frozenset(
            each.name
            for each in people
            if self.cast.is_removable(map_id, each) or (saved and not saved.name_of(map_id, each))
        )

    def _most_values(self, variable: Variable) -> int:
        return self.most_cases if fact_of(variable) in self.exact else FEW_VALUES

    def _deferred(self) -> set[Fact]:
        """Tracking these costs most: they have many values or owners, or a hook, timer or option changes them."""
        content = self.content
        hooks = (
            hook for hook in content.hooks.values() if hook.on in content.registry.events and hook.on != "new_game"
        )
        actors = [each for people in self.cast.people.values() for each in people.values()]
        timed = (script for each in (*actors, self.cast.player) for script in self.cast.own_scripts(each, "timer"))
        scripts = {id(each): each for each in (*(content.scripts[hook.script] for hook in hooks), *timed)}
        steps = (step for script in scripts.values() for step in self.reachable_steps(script)[0])
        found = {fact_of(each) for step in steps for each in written_by(step) if each.scope != "creature"}
        found |= {fact_of(step["into"]) for steps in self.shop_steps.values() for step in steps.values()}
        if any(fact.kind == "entity flag" for fact in self.domains):
            own = (steps_from(content, self.cast.own_scripts(each)) for each in actors)
            holders = Counter(
                fact for lines in own for fact in {fact_of(one) for step in lines for one in written_by(step)}
            )
            found |= {fact for fact, count in holders.items() if fact.kind == "entity flag" and count > _HUB}
        return found | {fact for fact, each in self.domains.items() if fact.kind == "setting" or not each.is_exact}

    @property
    def answers(self) -> list[str]:
        return self._values.answers

    def choices(self, setting: Variable) -> Sequence[Any]:
        return self._values.choices(setting)

    def plain_steps(self, step: Instruction) -> list[Instruction]:
        """The commands, with plain arguments, that a step may turn out to be."""
        return self._plain.get(id(step), [step])

    def inputs_of(self, expressions: Iterable[Expression]) -> list[Expression]:
        """The expressions, and those from which the variables and locals in them get their values, and so on."""
        found, seen = list(expressions), set[object]()
        for part in (part for each in found for part in parts(each) if isinstance(part, Variable | Local)):
            if (key := part.name if isinstance(part, Local) else part) not in seen:
                seen.add(key)
                found += self._values.sources.get(key, ())
        return found

    def may_change(self, steps: Iterable[Instruction], read: Sequence[Expression], but: Target) -> bool:
        """Whether the steps, or scripts that they start, may change a variable or local that is read."""
        own = list(steps)
        written = [each for step in self.reachable_steps(Script(tuple(own)))[0] for each in targets_of(step)]
        changed = {changed_by(each) for step in own for each in self.plain_steps(step)}
        return any(part in written and part != but for each in read for part in parts(each)) or any(
            fact in changed and fact.kind in ("item", "badge", "beat") for each in read for fact in facts_in(each)
        )

    def may_come_and_go(self, map_id: Id, thing: Id) -> bool:
        """Whether the map's own board cannot say where a terrain or a prefab is."""
        return thing in self.content.prefabs or bool(getattr(self.content.boards[map_id], "changes", ()))

    @cached_property
    def _step_lines(self) -> list[Instruction]:
        scripts = (self.content.scripts[hook.script] for hook in self.content.hooks_on.get("step", ()))
        return [step for script in scripts for step in self.reachable_steps(script)[0]]

    @cached_property
    def _tiles(self) -> int:
        return sum(each.width * each.height for each in self.content.boards.values())

    @property
    def is_large(self) -> bool:
        return self._tiles > MOST_COUNTED_TILES

    @cached_property
    def lessons(self) -> frozenset[Id]:
        """In a large world, the items that only change a creature's moves, and may be used up by that."""
        users = defaultdict[Id, set[Id]](set)
        for full, item in self.content.items.items():
            if item.script and self.is_large:
                users[item.script].add(full)

        def only_teaches(script: Id) -> bool:
            steps = self.content.scripts[script].instructions
            taken = {each["item"] for step in steps if step.op == "take item" for each in self.plain_steps(step)}
            teaches = any(step.op in ("teach", "learn") for step in steps)
            return teaches and taken <= users[script] and all(step.op in _TEACHING for step in steps)

        return frozenset(full for script in filter(only_teaches, users) for full in users[script])

    @cached_property
    def changed_by_steps(self) -> frozenset[Fact]:
        """The variables that `step` hooks write."""
        return frozenset(fact_of(each) for step in self._step_lines for each in written_by(step))

    @cached_property
    def long_step_counters(self) -> frozenset[Fact]:
        """Those of them that cost too much to follow: a search goes over the world once for each of their values."""
        counted = {changed_by(step) for step in self._step_lines if added_by(step) or step.op == "assign"}
        sizes = {
            fact: MOST_VALUES if fact in self.domains and not self.domains[fact].is_exact else self.limits[fact]
            for fact in self.changed_by_steps & counted & self.limits.keys()
        }
        most = max(FEW_VALUES, MOST_TILES_BY_VALUES // self._tiles)
        return frozenset(fact for fact, size in sizes.items() if size > most)

    @cached_property
    def counts_steps(self) -> bool:
        """Whether each tile is a zone of its own, so that `step` hooks run exactly as often as in the game."""
        matter = any(changed_by(step) in self.limits or step.op in ("warp", "credits") for step in self._step_lines)
        return matter and not self.puzzles and not self.is_large and not self.long_step_counters

    def _asked(self) -> dict[Fact, int]:
        """For each fact, the lowest value above which no condition tells values apart."""
        content = self.content
        wanted = [Fact("item", each.needs) for each in content.terrains.values() if each.needs]
        wanted += [
            Fact("item", full) for full, each in content.items.items() if each.script and full not in self.lessons
        ]
        wanted += [Fact("badge", full) for full in content.badges]
        talks = [
            talk for people in self.cast.people.values() for each in people.values() for talk in each.variants("talk")
        ]
        wanted += [Fact("beat", each.trainer) for each in talks if each.trainer and (each.then or each.script)]
        asked = dict.fromkeys([*wanted, PARTY, *sorted(self.exact)], 1)
        for test in (test for tree, _ in self.conditions for test in comparisons_in(tree)):
            inclusive = test.sign in (">=", "<")
            enough = max(test.numbers) + (not inclusive) if test.numbers else SPARE_COUNT
            asked |= {fact: max(asked.get(fact, 1), enough) for fact in test.facts}
        return {fact: 1 for each in self.expressions for fact in facts_in(each) if fact in self.domains} | asked

    def _choose_facts(self) -> None:
        content, supply, most, asked = self.content, self.supply, self.limits, self._asked()
        in_party = max((count for fact, count in asked.items() if fact.kind in ("creature", "type")), default=1)
        for fact, count in asked.items():
            if fact in supply.unknown or fact in self.deferred or fact == DETAIL:
                continue
            if fact in self.domains or fact == LUCK:
                most[fact] = max(1, SAVES_TRIED - 1 if fact == LUCK else len(self.domains[fact].cells) - 1)
            elif fact in self.general:
                continue
            elif fact.kind in ("flag", "map flag") or (fact.kind == "item" and supply.is_key(fact.name)):
                most[fact] = self._counter_limit(fact, count)
            elif fact == PARTY:
                most[fact] = content.rules.party_size + 1 if fact in self.exact else 1
            elif fact.kind in ("badge", "beat"):
                most[fact] = 1
            elif fact in self.exact and fact.kind in ("item", "money"):
                most[fact] = self._stock_limit(fact, count)
            elif fact in self.exact and fact.kind not in ("moved", "order", "skipped"):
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
        amounts = (abs(added_by(step)) for step in supply.changes[fact] if not takes_all(step))
        limit = asked + SPARE_COUNT + supply.in_save(fact) + sum(amounts)
        if fact == MONEY:
            limit += content.opening.money + sum(
                content.trainers[one["trainer"]].prize for one in supply.steps["battle"]
            )
            limit += sum(supply.resale(step["item"]) * step["count"] for step in supply.steps["give item"])
            limit += sum(
                shop.buying_price(content, item) for shop in supply.shops if not shop.currency for item in shop.stock
            )
        return limit

    def sources_of(self, facts: Iterable[Fact]) -> list[Fact]:
        """The facts of the pick-ups and trainers that give any of `facts` once only, and so need tracking too."""
        content, wanted, found = self.content, set(facts), list[Fact | None]()
        for script in self.cast.scripts.values():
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
        if fact.kind == "layout":
            return MOST_CLASSES
        if fact.kind == "moved":
            return len(self.stations[fact.map][fact.name])
        return self.limits.get(fact._replace(map=""))

    def tracked(self, fact: Fact | None, map_id: Id = "") -> Fact | None:
        """The fact, bound to `map_id` if a map or an entity has it; None if it is not tracked."""
        if fact is None or fact not in self.limits:
            return None
        return fact._replace(map=map_id) if fact.kind in ("map flag", "entity flag") else fact

    def _note_neighbours(self) -> None:
        content = self.content
        groups = [(script, None) for script in content.scripts.values()] + [
            (script, self.cast.people[map_id][name].spec.when) for (map_id, name), script in self.cast.scripts.items()
        ]
        for script, when in groups:
            steps = self.reachable_steps(script)[0] if when else script.instructions
            facts = [*(facts_in(when.tree) if when else ()), *filter(None, map(changed_by, steps))]
            facts += [fact for step in steps for each in evaluated_by(step) for fact in facts_in(each)]
            tracked = dict.fromkeys(fact for fact in facts if fact in self.limits and fact.kind != "entity flag")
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
