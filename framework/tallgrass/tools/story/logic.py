"""Sets of story states, as binary decision diagrams. In those, quests that don't touch add in size, not multiply."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple

from oxidd.bdd import BDDFunction, BDDManager

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import BATTLE_RESULTS, Variable
from tallgrass.story.conditions import SIGNS
from tallgrass.tools.story.survey import Fact, Survey, fact_of

States = BDDFunction
State = int
"""One of them, with a bit for each variable."""
MOST_NODES = 1 << 23
MOST_HAVENS = 255
_CACHE = 1 << 20


class Verdict(NamedTuple):
    """The states in which a condition may hold, and those in which it may fail. One that is not followed has both."""

    yes: States
    no: States


class Change(NamedTuple):
    bits: States
    """The variables that it sets."""
    values: States
    mask: State
    value: State
    """The same two, for one state."""


class Logic:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._manager = BDDManager(MOST_NODES, _CACHE, 1)
        self.all, self.none = self._manager.true(), self._manager.false()
        self.bits: dict[Fact, list[States]] = {}
        self._nodes: dict[States, tuple[State, States, States]] = {}
        self.tester = cache(self._tester_of)
        self._either = Verdict(self.all, self.all)

    def most(self, fact: Fact) -> int:
        return self._survey.most.get(fact._replace(map=""), MOST_HAVENS if fact.kind == "haven" else 1)

    def followed(self, fact: Fact | None, map_id: Id) -> Fact | None:
        """The fact as it stands on that map, if it is followed."""
        if fact not in self._survey.most:
            return None
        return fact._replace(map=map_id) if fact.kind == "map flag" else fact

    def _bits(self, fact: Fact) -> list[States]:
        # A diagram stays small when the facts of one quest are next to each other in its order of variables.
        if fact not in self.bits:
            for each in self._survey.family(fact._replace(map="") if fact.kind == "map flag" else fact):
                each = each._replace(map=fact.map) if each.kind == "map flag" else each
                if each not in self.bits and (each.map or each.kind != "map flag"):
                    numbers = self._manager.add_vars(self.most(each).bit_length())
                    self.bits[each] = [self._manager.var(number) for number in numbers]
        return self.bits[fact]

    def equals(self, fact: Fact, value: int) -> States:
        return reduce(and_, (bit if value >> index & 1 else ~bit for index, bit in enumerate(self._bits(fact))))

    def change(self, values: Mapping[Fact, int]) -> Change:
        bits = reduce(and_, (bit for fact in values for bit in self._bits(fact)), self.all)
        exactly = reduce(and_, (self.equals(*each) for each in values.items()), self.all)
        return Change(bits, exactly, self.state(dict.fromkeys(values, -1)), self.state(values))

    def state(self, values: Mapping[Fact, int]) -> State:
        bits = (bit for fact, value in values.items() for i, bit in enumerate(self._bits(fact)) if value >> i & 1)
        return sum(self._node(bit)[0] for bit in bits)

    def _node(self, states: States) -> tuple[State, States, States]:
        """The bit that it tests, and what is left when that is on and when it is off. A leaf tests none."""
        if not (node := self._nodes.get(states)):
            variable, sides = states.node_var(), states.cofactors() or (states, states)
            node = self._nodes[states] = 0 if variable is None else 1 << variable, *sides
        return node

    def holds(self, states: States, state: State) -> bool:
        while (node := self._nodes.get(states) or self._node(states))[0]:
            states = node[1] if state & node[0] else node[2]
        return states.valid()

    def named_in(self, sets: Iterable[States]) -> State:
        """The variables that any of them depends on."""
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

    def only(self, state: State) -> States:
        numbers = reversed(range(self._manager.num_vars()))
        return reduce(and_, ((self._manager.var if state >> n & 1 else self._manager.not_var)(n) for n in numbers))

    def _tester_of(self, states: States) -> Callable[[State], bool]:
        """A quicker `holds`, for a set that names few facts."""
        mask = self.named_in([states])
        known = cache(lambda state: self.holds(states, state))
        return lambda state: known(state & mask)

    def any(self, sets: Iterable[States]) -> States:
        return reduce(or_, sets, self.none)

    def _values(self, fact: Fact | None, map_id: Id) -> dict[int, States] | None:
        if not (fact := self.followed(fact, map_id)):
            return None
        return {value: self.equals(fact, value) for value in range(self.most(fact) + 1)}

    def _operand(self, operand: int | str | Variable, map_id: Id, last_battle: str) -> dict[int, States] | None:
        """The states in which it has each value."""
        if isinstance(operand, Variable):
            return self._values(fact_of(operand), map_id)
        if isinstance(operand, int):
            return {operand: self.all}
        if operand in BATTLE_RESULTS and last_battle:
            return {int(operand == last_battle): self.all}
        if operand != "badges":
            return None
        counts = [self.all]
        for badge in self._survey.content.badges:
            held = self.equals(Fact("badge", badge), 1)
            counts = [held.ite(*pair) for pair in zip([self.none, *counts], [*counts, self.none], strict=True)]
        return dict(enumerate(counts))

    def _compare(self, left: dict[int, States] | None, sign: str, right: dict[int, States] | None) -> Verdict:
        if left is None or right is None:
            return self._either
        yes = self.any(left[one] & right[other] for one in left for other in right if SIGNS[sign](one, other))
        return Verdict(yes, ~yes)

    def has(self, item: Id) -> Verdict:
        return self._compare(self._values(Fact("item", item), ""), ">=", {1: self.all})

    def test(self, tree: Node | None, map_id: Id, last_battle: str = "") -> Verdict:
        if tree is None:
            return Verdict(self.all, self.none)
        match tree.op:
            case "compare":
                left, right = (self._operand(tree[side], map_id, last_battle) for side in ("left", "right"))
                return self._compare(left, tree["sign"], right)
            case "beat":
                return self._compare(self._values(Fact("beat", tree["trainer"]), map_id), ">=", {1: self.all})
            case "has" if tree["what"] in ("item", "badge"):
                held = self._values(Fact(tree["what"], tree["id"]), map_id)
                return self._compare(held, ">=", {tree["count"]: self.all})
            case "is" if tree["what"] == "map":
                return Verdict(self.all, self.none) if tree["id"] == map_id else Verdict(self.none, self.all)
            case "has" | "is":
                return self._either
        yes, no = zip(*(self.test(each, map_id, last_battle) for each in tree["tests"]), strict=True)
        if tree.op == "not":
            return Verdict(no[0], yes[0])
        return (
            Verdict(reduce(and_, yes), self.any(no)) if tree.op == "all" else Verdict(self.any(yes), reduce(and_, no))
        )
