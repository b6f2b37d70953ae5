"""The values that a fact can have in each state.

Flags, badges and key items have one exact value. For what the player can spend, store or grow at will, the model keeps
only an upper bound. Untracked facts are bounded by the game's rules and its `Supply`.
"""

from collections.abc import Callable, Iterable
from functools import cache

from tallgrass.model.creatures import Evolution
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import BATTLE_RESULTS
from tallgrass.state import clock
from tallgrass.state.progress import MOST_MONEY, MOST_OF_AN_ITEM, Progress
from tallgrass.state.values import read_number
from tallgrass.tools.story.states.context import NOBODY, EvalContext
from tallgrass.tools.story.states.facts import MONEY, PARTY, Fact, added_by, value_set_by
from tallgrass.tools.story.states.logic import Logic, States
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.states.values import Span

HOUR, LAST_BATTLE = Fact("reading", "hour"), Fact("reading", "last battle")
"""`LAST_BATTLE` is an index into `BATTLE_RESULTS`, or one past its end before any battle."""
MOST_TRACKED = 16
"""The most species, levels, pick-ups or trainers to track for the sake of one fact."""


class Ranges:
    def __init__(self, tracking: Tracking, logic: Logic, may_have_held: Callable[[Node], States]) -> None:
        self._tracking, self._logic, self._may_have_held = tracking, logic, may_have_held
        self._content, self._supply = tracking.content, tracking.supply
        self._becoming = cache(self._becoming_one_of)
        self._badges = cache(
            lambda: self._sums([logic.at_least(Fact("badge", one), 1)] for one in self._content.badges)
        )
        self._index = cache(self._index_of)
        start = self._content.start
        times = (Progress("", start, None, clock=each * clock.HOUR) for each in range(24))
        self._hours = {int(clock.hour(self._content, each)) for each in times}
        self._any_species, self._any_level = self._supply.may_change("species"), self._supply.may_change("level")
        self._parts_with = self._supply.may_change("places", "species") or any(
            self._supply.steps[op] for op in ("take creature", "trade")
        )

    def _if(self, holds: object) -> States:
        return self._logic.all if holds else self._logic.none

    def _reaches(self, fact: Fact, value: int, otherwise: object = True) -> States:
        """The states in which the fact may be at least `value`. If it is untracked, all or none, by `otherwise`."""
        if self._tracking.limit_of(fact) is None:
            return self._if(otherwise or value <= 0)
        return self._logic.at_least(fact, min(value, self._logic.most(fact)))

    def _exceeds(self, fact: Fact, value: float) -> States:
        """The states in which the fact is certainly above `value`."""
        limit = self._tracking.limit_of(fact)
        return self._logic.at_least(fact, int(value) + 1) if limit and value < limit else self._logic.none

    def _sums(self, numbers: Iterable[list[States]]) -> list[States]:
        """Adds numbers in unary: each lists the states where it is at least 1, 2 and so on. The sum starts at 0."""
        logic, sums = self._logic, [self._logic.all]
        for number in numbers:
            number = [logic.all, *filter(States.satisfiable, number)]
            sums = [
                logic.any(
                    states & sums[total - part] for part, states in enumerate(number) if 0 <= total - part < len(sums)
                )
                for total in range(len(sums) + len(number) - 1)
            ]
        return sums

    def _from(self, sums: list[States], value: float) -> States:
        return sums[int(value)] if value < len(sums) else self._logic.none

    def is_spendable(self, fact: Fact) -> bool:
        """Whether the player can reduce the fact at will, as by spending money or using an item."""
        supply = self._supply
        return bool(supply.shops) if fact == MONEY else fact.kind == "item" and not supply.is_key(fact.name)

    def between(self, fact: Fact, span: Span, context: EvalContext, unspent: bool = False) -> States:
        """The states in which the fact may be in `span`. `unspent` assumes that the player has spent nothing."""
        low, high = span
        match fact.kind:
            case "flag" | "map flag" | "item" | "money" | "badge" | "beat":
                return self._stock(fact, span, context, unspent)
            case "creature" | "type":
                return self._members(fact, span, unspent)
            case "map":
                return self._if(low <= (fact.name == context.map) <= high if context.map else low <= 1)
            case "subject" if context.subject == NOBODY or (
                context.subject and Fact("creature", fact.name) in self._tracking.limits and not self._any_species
            ):
                return self._if(low <= (fact.name == context.subject) <= high)
            case "subject":
                return self._if(low <= 0) | self._if(low <= 1) & (
                    self._if(context.wild or context.unowned) | self._may_own(fact.name)
                )
            case "creature flag":
                return self._if(low <= 0) | self._if(context.subject != NOBODY) & self._creature_flag(fact, span)
        return self._reading(fact.name, span, context, unspent)

    def _highest(self, fact: Fact) -> int:
        """An upper bound on the fact's value in any state."""
        return max(self._highest_given(fact), self._supply.in_save(fact))

    def _highest_given(self, fact: Fact) -> int:
        supply, content = self._supply, self._content
        if fact == MONEY:
            earned = any(content.trainers[step["trainer"]].prize for step in supply.steps["battle"])
            earned = (
                earned
                or fact in supply.unknown
                or bool(supply.steps["give money"])
                or any(map(supply.resale, supply.items))
            )
            return max(MOST_MONEY * earned, content.opening.money)
        if fact.kind == "item":
            return MOST_OF_AN_ITEM * (fact.name in supply.items)
        if fact.kind in ("badge", "beat"):
            return int(bool(supply.changes[fact]))
        if fact in supply.unknown or any(added_by(step) > 0 for step in supply.changes[fact]):
            return MOST_COUNT
        return min(MOST_COUNT, max(map(value_set_by, supply.changes[fact]), default=0))

    def _stock(self, fact: Fact, span: Span, context: EvalContext, unspent: bool) -> States:
        if span.low > (highest := self._highest(fact)):
            return self._logic.none
        if not highest or (fact.kind == "map flag" and not context.map):
            return self._logic.all
        if not (tracked := self._tracking.tracked(fact, context.map)):
            return self._logic.all
        states = self._reaches(tracked, span.low)
        is_exact = (unspent or not self.is_spendable(fact)) and span.high < highest
        return states & ~self._exceeds(tracked, span.high) if is_exact else states

    def _creature_flag(self, fact: Fact, span: Span) -> States:
        steps = self._supply.changes[fact]
        if fact in self._supply.unknown:
            return self._logic.all
        saved = self._supply.saved.creatures if self._supply.saved else ()
        values = [*map(value_set_by, steps), *(read_number(self._content, each.flags, fact.name) for each in saved)]
        possible = any(map(added_by, steps)) or any(span.low <= value <= span.high for value in values)
        return self._if(possible and span.low <= self._highest(fact)) & self._reaches(fact, 1)

    def _level(self, level: int) -> States:
        if self._any_level:
            return self._if(level <= self._content.rules.max_level)
        return self._logic.any(
            self._reaches(Fact("level", str(each)), 1) for each in self._supply.levels if each >= level
        )

    def _evolving(self, way: Evolution) -> States:
        """The states in which this evolution may already have happened."""
        states = self._if(self._supply.may_evolve(way)) & self._level(way.level or 0)
        states &= self._reaches(Fact("had", way.item), 1) if way.item else states
        return states & self._may_have_held(way.when.tree) if way.when else states

    def _becoming_one_of(self, species: tuple[Id, ...]) -> dict[Id, States]:
        """For each species, the states in which it may have evolved into one of `species`."""
        found, pending = dict.fromkeys(species, self._logic.all), list(species)
        for later in pending:
            for earlier, way in self._supply.origins[later]:
                old = found.get(earlier, self._logic.none)
                if (new := old | found[later] & self._evolving(way)) != old:
                    found[earlier] = new
                    pending.append(earlier)
        return found

    def _gained(self, species: Id, count: int) -> States:
        if self._any_species:
            return self._logic.all
        return self._if(species in self._supply.creatures) & self._reaches(Fact("creature", species), count)

    def _may_own(self, species: Id) -> States:
        return self._logic.any(self._gained(each, 1) & able for each, able in self._becoming((species,)).items())

    def _species_of(self, fact: Fact) -> tuple[Id, ...]:
        creatures = self._content.creatures
        return (
            tuple(one for one in creatures if fact.name in creatures[one].types)
            if fact.kind == "type"
            else (fact.name,)
        )

    def _members(self, fact: Fact, span: Span, unspent: bool) -> States:
        if span.low > self._content.rules.party_size:
            return self._logic.none
        species, counts = self._species_of(fact), range(1, span.low + 1)
        numbers = ([self._gained(one, n) & able for n in counts] for one, able in self._becoming(species).items())
        states = self._from(self._sums(numbers), span.low) & self._reaches(PARTY, span.low)
        if unspent and not self._parts_with and span.high < self._content.rules.party_size:
            kept = ([self._exceeds(Fact("creature", one), n) for n in range(int(span.high) + 1)] for one in species)
            states &= ~self._from(self._sums(kept), span.high + 1)
        return states

    def _index_of(self, name: str) -> tuple[list[States], list[States]]:
        """For an index count: the states in which it may be at least each number, and those in which it must be."""
        supply, species = self._supply, self._content.creatures
        met = supply.foes | supply.offered if name == "index.seen" else set()
        known = getattr(supply.saved.progress, name.removeprefix("index.")) if supply.saved else ()
        most = (self._may_own(one) | self._if(one in met) & self._reaches(Fact("seen", one), 1) for one in species)
        least = (self._exceeds(Fact("creature", one), 0) for one in species)

        def counted(sets: Iterable[States]) -> list[States]:
            return self._sums([each | self._if(one in known)] for one, each in zip(species, sets, strict=True))

        return counted(most), counted(least)

    def _reading(self, name: str, span: Span, context: EvalContext, unspent: bool) -> States:
        (low, high), rules, supply = span, self._content.rules, self._supply
        some = self._logic.at_least(PARTY, 1)
        # With a creature, the party's numbers are 1 or more, and with none they are 0.
        by_party = self._if(low <= 0) & ~some | self._if(high >= 1) & some
        match name:
            case "hour":
                return self._if(any(low <= each <= high for each in self._hours))
            case "last battle" if context.last_battle:
                return self._if(low <= BATTLE_RESULTS.index(context.last_battle) <= high)
            case "last battle" if low == high == BATTLE_RESULTS.index("caught"):
                return self._reaches(PARTY, 2) & self._if(any(supply.can_catch(each, 1) for each in supply.wild))
            case "last battle":
                return some if low == high == BATTLE_RESULTS.index("won") else self._logic.all
            case "badges":
                return self._from(self._badges(), low) & ~self._from(self._badges(), high + 1)
            case "party.size" | "party.able":
                states = by_party & self._if(low <= rules.party_size) & self._reaches(PARTY, low)
                stays = name == "party.size" and not self._parts_with and (unspent or not supply.steps["storage"])
                return states & ~self._exceeds(PARTY, high) if stays and high < rules.party_size else states
            case "party.level":
                return by_party & (self._level(low) | self._if(low <= 0))
            case "index.seen" | "index.caught":
                most, least = self._index(name)
                return (
                    (by_party | self._if(name == "index.seen") & ~some)
                    & self._from(most, low)
                    & ~self._from(least, high + 1)
                )
            case "trade.done":
                return self._if(low <= context.traded <= high)
            case "battle.wild" if context.last_battle == "caught":
                return self._if(low <= 1 <= high)
            case "battle.wild":
                return self._if(low <= bool(supply.wild))
            case _ if context.subject == NOBODY:
                return self._if(low <= 0)
            case "creature.level":
                return (
                    self._if(low <= supply.wild_level)
                    if context.wild and not self._any_level
                    else self._if(low <= 0 or context.unowned) | self._level(low)
                )
        return self._if(low <= 0) | self._if(low <= 1) & (some | self._if(context.wild))

    def worth_tracking(self, fact: Fact) -> set[Fact]:
        """The facts to track in order to decide `fact` more exactly; empty if there would be too many."""
        supply, tracking = self._supply, self._tracking
        match fact.kind, fact.name:
            case "flag" | "map flag" | "item" | "money" | "creature flag", _:
                affordable = fact not in supply.unknown and len(tracking.sources_of([fact])) <= MOST_TRACKED
                return {fact} if affordable else set()
            case "creature" | "type" | "subject", _:
                return self._creature_facts(supply.lineage(self._species_of(fact)))
            case "reading", "index.caught" | "index.seen":
                found = self._creature_facts(list(self._content.creatures))
                return found | {Fact("seen", one) for one in self._content.creatures if found and "seen" in fact.name}
            case "reading", "party.size" | "party.able" | "caught":
                return {PARTY}
            case "reading", "party.level" | "creature.level" if (
                len(supply.levels) <= MOST_TRACKED and not self._any_level
            ):
                return {Fact("level", str(level)) for level in supply.levels}
        return set()

    def _creature_facts(self, species: list[Id]) -> set[Fact]:
        if len(species) > MOST_TRACKED or self._any_species:
            return set()
        found = {PARTY, *(Fact("creature", one) for one in species)}
        for _, way in (origin for one in species for origin in self._supply.origins[one]):
            found |= self.worth_tracking(Fact("reading", "party.level")) if way.level else set()
            if way.item and (item := self.worth_tracking(Fact("item", way.item))):
                found |= item | {Fact("had", way.item)}
        return found
