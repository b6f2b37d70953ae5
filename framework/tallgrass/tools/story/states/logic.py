"""Sets of story states, as binary decision diagrams, in which independent quests' sizes add rather than multiply."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from heapq import heappop, heappush
from operator import and_, or_
from typing import TYPE_CHECKING, NamedTuple

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution

from tallgrass.tools.story.states.facts import Fact

if TYPE_CHECKING:
    from tallgrass.tools.story.states.tracking import Tracking

States = BDDFunction
State = int
"""A single state, with a bit for each variable."""
MOST_NODES = 1 << 23
MOST_RESPAWNS = 255
_CACHE, _CACHE_A_FACT = 1 << 20, 1 << 13
"""Clearing the largest cache takes longer than solving a small story."""


class Verdict(NamedTuple):
    """The states in which a condition may hold, and those in which it may fail. They overlap where it is undecided."""

    yes: States
    no: States


class Addition(NamedTuple):
    """A saturating addition to a fact. It clamps at 0, and sticks at `most`, which stands for any higher value."""

    fact: Fact
    amount: int
    most: int
    shift: int
    """The number of the fact's first variable."""

    def after(self, state: State) -> State:
        old = state >> self.shift & (1 << self.most.bit_length()) - 1
        new = old if old >= self.most else max(0, min(old + self.amount, self.most))
        return state ^ (old ^ new) << self.shift


class Change(NamedTuple):
    bits: States
    """The variables that the change sets."""
    values: States
    mask: State
    value: State
    """`mask` and `value` are `bits` and `values` in the form of a single state."""
    additions: tuple[Addition, ...] = ()
    sums: BDDSubstitution | None = None
    """Gives each variable that the additions change in terms of the old values."""


class Logic:
    def __init__(self, tracking: "Tracking") -> None:
        self._tracking = tracking
        self._manager = BDDManager(MOST_NODES, min(_CACHE, _CACHE_A_FACT << len(tracking.limits).bit_length()), 1)
        self.all, self.none = self._manager.true(), self._manager.false()
        self.bits: dict[Fact, list[States]] = {}
        self._nodes: dict[States, tuple[State, States, States]] = {}
        self.tester = cache(self._tester_of)
        self.support = cache(lambda states: self.named_in([states]))
        self.either = Verdict(self.all, self.all)
        self.equals = cache(self._equals)
        self.at_least = cache(self._at_least)
        self._changes = cache(self._change)
        self._given_at: dict[Fact, int] = {}
        """How many variables there were when each badge or item was first changed."""

    def most(self, fact: Fact) -> int:
        return self._tracking.limit_of(fact) or (MOST_RESPAWNS if fact.kind == "respawn" else 1)

    def new_variable(self) -> States:
        return self._manager.var(self._manager.add_vars(1)[0])

    def _bits(self, fact: Fact) -> list[States]:
        # A diagram stays small when the facts of one quest are next to each other in its order of variables.
        if fact not in self.bits:
            for each in self._tracking.family(fact._replace(map="") if fact.kind == "map flag" else fact):
                each = each._replace(map=fact.map) if each.kind == "map flag" else each
                if each not in self.bits and (each.map or each.kind != "map flag"):
                    numbers = self._manager.add_vars(self.most(each).bit_length())
                    self.bits[each] = [self._manager.var(number) for number in numbers]
        return self.bits[fact]

    def reorder(self) -> None:
        """Moves each badge and item next to the facts that earn it. Menus and people ask for them long before that."""
        late = {self._node(bit)[0]: at for fact, at in self._given_at.items() for bit in self.bits[fact]}
        numbers = range(self._manager.num_vars())
        self._manager.set_var_order(sorted(numbers, key=lambda number: max(number, late.get(1 << number, 0) - 0.5)))
        self._nodes.clear()

    def _equals(self, fact: Fact, value: int) -> States:
        return reduce(and_, (bit if value >> index & 1 else ~bit for index, bit in enumerate(self._bits(fact))))

    def _at_least(self, fact: Fact, value: int) -> States:
        bits = self._bits(fact)
        if not 0 < value < 1 << len(bits):
            return self.all if value <= 0 else self.none
        states = self.all
        for index, bit in enumerate(bits):
            states = bit & states if value >> index & 1 else bit | states
        return states

    def _sum(self, addition: Addition) -> list[tuple[int, States]]:
        fact, amount, most, shift = addition
        full = self.at_least(fact, most - max(0, amount))
        digits, carry = [], self.none
        for index, bit in enumerate(self._bits(fact)):
            one = self.all if amount >> index & 1 else self.none
            digit, carry = (bit ^ one ^ carry) & self.at_least(fact, -amount), bit.ite(one | carry, one & carry)
            digits.append((shift + index, digit | full if most >> index & 1 else digit & ~full))
        return digits

    def change(self, sets: Mapping[Fact, int], adds: Mapping[Fact, int]) -> Change | None:
        """The change that sets and adds these values; None if both are empty. No fact may be in both."""
        return self._changes(tuple(sets.items()), tuple(adds.items())) if sets or adds else None

    def _change(self, sets: tuple[tuple[Fact, int], ...], adds: tuple[tuple[Fact, int], ...]) -> Change:
        filled = {fact: self.most(fact) for fact, amount in adds if amount >= self.most(fact)}
        values = dict(sets) | filled
        for fact, _ in (*sets, *adds):
            if fact.kind in ("badge", "item"):
                self._given_at.setdefault(fact, self._manager.num_vars())
        bits = reduce(and_, (bit for fact in values for bit in self._bits(fact)), self.all)
        exactly = reduce(and_, (self.equals(*each) for each in values.items()), self.all)
        additions = tuple(
            Addition(fact, amount, self.most(fact), self.state({fact: 1}).bit_length() - 1)
            for fact, amount in adds
            if fact not in filled
        )
        sums = States.make_substitution([pair for each in additions for pair in self._sum(each)]) if additions else None
        return Change(bits, exactly, self.state(dict.fromkeys(values, -1)), self.state(values), additions, sums)

    def state(self, values: Mapping[Fact, int]) -> State:
        bits = (bit for fact, value in values.items() for i, bit in enumerate(self._bits(fact)) if value >> i & 1)
        return sum(self._node(bit)[0] for bit in bits)

    def value(self, state: State, fact: Fact) -> int:
        return sum(bool(state & self._node(bit)[0]) << index for index, bit in enumerate(self._bits(fact)))

    def nearest(self, states: States, state: State) -> State | None:
        """The member that differs from `state` in the fewest variables, by preference gains. None if there is none."""
        waiting, seen = [(0, 0, state, states)], set[States]()
        while waiting:
            cost, _, changed, rest = heappop(waiting)
            if rest.valid():
                return changed
            if rest not in seen and rest.satisfiable():
                seen.add(rest)
                bit, on, off = self._node(rest)
                kept, flipped = (on, off) if state & bit else (off, on)
                heappush(waiting, (cost, 2 * len(seen), changed, kept))
                heappush(waiting, (cost + (3 if state & bit else 2), 2 * len(seen) + 1, changed ^ bit, flipped))
        return None

    def _node(self, states: States) -> tuple[State, States, States]:
        """The root node's variable bit, and its subtrees for on and for off. A leaf's bit is 0."""
        if not (node := self._nodes.get(states)):
            variable, sides = states.node_var(), states.cofactors() or (states, states)
            node = self._nodes[states] = 0 if variable is None else 1 << variable, *sides
        return node

    def holds(self, states: States, state: State) -> bool:
        while (node := self._nodes.get(states) or self._node(states))[0]:
            states = node[1] if state & node[0] else node[2]
        return states.valid()

    def named_in(self, sets: Iterable[States]) -> State:
        """A mask of the variables that any of the sets depends on."""
        mask, seen = 0, set(sets)
        pending = list(seen)
        while pending:
            bit, *sides = self._node(pending.pop())
            mask |= bit
            pending += (fresh := set(sides) - seen)
            seen |= fresh
        return mask

    def variables(self, mask: State) -> States:
        numbers = (number for number in reversed(range(self._manager.num_vars())) if mask >> number & 1)
        return reduce(and_, map(self._manager.var, numbers), self.all)

    def only(self, state: State, mask: State = -1) -> States:
        """The states that agree with `state` on the variables of `mask`."""
        numbers = (number for number in reversed(range(self._manager.num_vars())) if mask >> number & 1)
        return reduce(
            and_, ((self._manager.var if state >> n & 1 else self._manager.not_var)(n) for n in numbers), self.all
        )

    def restricted(self, states: States, state: State, mask: State) -> States:
        """The set with the variables of `mask` fixed to their values in `state`, and then removed."""
        return (states & self.only(state, mask)).exists(self.variables(mask))

    def _tester_of(self, states: States) -> Callable[[State], bool]:
        """A quicker `holds`, for a set that names few facts."""
        mask = self.support(states)
        known = cache(lambda state: self.holds(states, state))
        return lambda state: known(state & mask)

    def any(self, sets: Iterable[States]) -> States:
        return reduce(or_, sets, self.none)
