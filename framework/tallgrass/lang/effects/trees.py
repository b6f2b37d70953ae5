"""Turns a parse tree into nodes, as written: tidying comes after."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from lark import Token, Tree

from tallgrass.lang.effects.grammar import Grammar, Reading
from tallgrass.lang.effects.terms import BEARER, NEGATING, VICTIM
from tallgrass.lang.effects.vocabulary import Vocabulary
from tallgrass.lang.effects.words import Word
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.problems import TextError

MAX_STAGES = 3
MAX_COUNT = 100
_LISTS = ("stats", "types", "statuses")


def number(value: Fraction | int, offset: int = 0) -> Node:
    return node("number", offset, value=Fraction(value))


def negate(condition: Node) -> Node:
    if condition.op in ("all", "any"):
        opposite = "any" if condition.op == "all" else "all"
        return node(opposite, condition.offset, tests=tuple(negate(test) for test in condition["tests"]))
    return condition.but(negated=not condition["negated"])


def _wrap(op: str, offset: int, **args: Any) -> Node:
    return node(op, offset, body=None, **args)


def _joined(clause: Node) -> tuple[Node, ...]:
    return tuple(part for item in clause["items"] for part in _joined(item)) if clause.op == "group" else (clause,)


def _only_for(moves: tuple[tuple[str, ...], ...], action: Node, subject: bool = False) -> Node:
    """`subject` is whether the sentence is about those moves, as in "Fire moves have …"."""
    if not moves:
        return action
    test = node("move_is", action.offset, sorts=moves, negated=False)
    # The bracket keeps a later "otherwise" from attaching to this unwritten "if".
    return node("bracket", body=node("if", action.offset, test=test, body=action, otherwise=None), subject=subject)


class TreeBuilder:
    """Each public method is named after a rule or an alias of `effect.lark`."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, values: Sequence[Any], words: Sequence[Word]) -> None:
        self._readings = grammar.readings
        self._quantities = grammar.quantities
        self._vocabulary = vocabulary
        self._values = values
        self._words = words
        self._at = words[0]

    def build(self, tree: Tree[Token] | Token) -> Any:
        if isinstance(tree, Token):
            return self._values[int(tree)]
        first = next(tree.scan_values(lambda token: True))
        children = [
            self.build(child) for child in tree.children if not (isinstance(child, Token) and child.type[0] == "_")
        ]
        self._at = self._words[int(first)]
        if tree.data in self._readings:
            return self._phrase(self._readings[tree.data], children)
        if tree.data in _LISTS:
            return self._vocabulary.in_order(tree.data, (children[0], *(children[1] if children[1:] else ())))
        if tree.data in ("stages", "span", "chance", "after", "sometimes", "own_chance"):
            counts = [child for child in tree.children if isinstance(child, Token) and child.type in ("COUNT", "SHARE")]
            self._at = self._words[int(counts[0])] if counts else self._at
        return getattr(self, tree.data)(*children)

    def _fault(self, message: str, hint: str = "") -> TextError:
        return TextError(message, self._at.offset, hint)

    def _phrase(self, reading: Reading, children: list[Any]) -> Node:
        phrase, given = reading.phrase, iter(children)
        args = {"negated": False, **phrase.defaults} if phrase.role == "condition" else dict(phrase.defaults)
        for slot in reading.slots:
            value = self._fixed(slot.name, slot.fixed) if slot.fixed else next(given)
            if slot.form in NEGATING or slot.name == "negated":
                args["negated"] = args["negated"] != value
            elif value is not None:
                args[slot.name] = value
        moves = args.pop("for_moves", ())
        return _only_for(moves, Node(phrase.op, args, self._at.offset), reading.subject == "for_moves")

    def _fixed(self, name: str, text: str) -> Any:
        if name == "stats":
            stats = self._vocabulary.records["stats"].items()
            return tuple(full for full, stat in stats if stat.formula and stat.role != "health")
        if name in ("span", "turns"):
            return int(text), int(text)
        if name == "who":
            return text if text == BEARER else Who(text)
        return int(text) if text.isdigit() else True if text == "yes" else text

    def first(self, child: Any) -> Any:
        return child

    def only(self, sentence: Node) -> tuple[Node, ...]:
        return (sentence,)

    def more(self, sentence: Node, rest: tuple[Node, ...]) -> tuple[Node, ...]:
        return (sentence, *rest)

    def only_used_up(self, sentence: Node) -> tuple[Node, ...]:
        return (self._used_up(sentence),)

    def more_used_up(self, sentence: Node, rest: tuple[Node, ...]) -> tuple[Node, ...]:
        return (self._used_up(sentence), *rest)

    def _used_up(self, clause: Node) -> Node:
        if "body" not in clause.args:
            return self.together(clause, node("consume", clause.offset))
        other = clause.args.get("otherwise")
        return clause.but(body=self._used_up(clause["body"]), **({"otherwise": self._used_up(other)} if other else {}))

    def otherwise(self, clause: Node, other: Node) -> Node:
        spine = [clause]
        while "body" in spine[-1].args and spine[-1].op != "bracket":
            spine.append(spine[-1]["body"])
        forks = [step for step in spine if step.op == "if"] or [step for step in spine if step.op == "chance"]
        if not forks:
            raise TextError("'otherwise' needs an 'if' or a chance before it", other.offset)
        depth = max(index for index, step in enumerate(spine) if step is forks[-1])
        built = spine[depth].but(otherwise=other)
        for step in reversed(spine[:depth]):
            built = step.but(body=built)
        return built

    def framed(self, frame: Node, body: Node) -> Node:
        return frame.but(body=body)

    def suffixed(self, body: Node, frame: Node) -> Node:
        if body.op == "works_only" and frame.op == "if":
            return frame.but(test=negate(frame["test"]), body=node("fail", body.offset))
        return frame.but(body=body)

    def suffixed_and(self, body: Node, frame: Node, rest: Node) -> Node:
        return self.together(self.suffixed(body, frame), rest)

    def if_(self, test: Node) -> Node:
        return _wrap("if", self._at.offset, test=test, otherwise=None)

    def unless(self, test: Node) -> Node:
        return self.if_(negate(test))

    def during(self, field: str) -> Node:
        return self.if_(node("field_is", self._at.offset, field=field, negated=False))

    def for_moves(self, sorts: tuple[tuple[str, ...], ...]) -> Node:
        if not sorts:
            raise self._fault("say which moves this is for", "For example: for physical moves.")
        return self.if_(node("move_is", self._at.offset, sorts=sorts, negated=False))

    def against(self, types: tuple[str, ...]) -> Node:
        return self.if_(node("is_type", self._at.offset, who=Who.OTHER, types=types, negated=False))

    def against_status(self, statuses: tuple[str, ...]) -> Node:
        return self.if_(node("has_status", self._at.offset, who=Who.OTHER, statuses=statuses, negated=False))

    def raised(self, base: Fraction, exponent: Node) -> Node:
        return self.arithmetic(self.constant(base), "^", exponent)

    def on(self, trigger: Node) -> Node:
        return _wrap("on", self._at.offset, trigger=trigger)

    def lasting(self, turns: tuple[int, int] | None = None) -> Node:
        return _wrap("lasting", self._at.offset, turns=turns, holder=Who.SELF)

    def after(self, turns: int = 1) -> Node:
        return _wrap("after", self._at.offset, turns=self.span(turns)[0])

    def joined(self, item: Node, apart: bool, rest: Node) -> Node:
        return self.together(item, node("apart", rest.offset, body=rest) if apart else rest)

    def joined_framed(self, item: Node, apart: bool, frame: Node, body: Node) -> Node:
        return self.joined(item, apart, self.bracketed(self.framed(frame, body)))

    def except_during(self, field: str) -> Node:
        return self.unless(self.during(field)["test"])

    def together(self, item: Node, rest: Node) -> Node:
        if item.args.get("subject") and not any(each.op == "bracket" for each in _joined(rest)):
            fork = item["body"]
            return item.but(body=fork.but(body=self.together(fork["body"], rest)))
        return node("group", item.offset, items=(item, rest))

    def chance(self, odds: Fraction, body: Node) -> Node:
        if not 0 < odds <= 1:
            raise self._fault(f"'{self._at.text}' is not a chance", "A chance is above 0% and at most 100%.")
        # In "10% chance to A and 20% chance to B", the second chance is a roll of its own.
        items = _joined(body)
        own = next((index for index, item in enumerate(items) if index and item.op in ("chance", "apart")), len(items))
        fork = node(
            "chance", self._at.offset, odds=odds, body=node("group", body.offset, items=items[:own]), otherwise=None
        )
        return node("group", fork.offset, items=(fork, *items[own:])) if items[own:] else fork

    def status_chance(self, odds: Fraction, status: str) -> Node:
        return self.chance(odds, node("inflict", self._at.offset, status=status, who=VICTIM, turns=None))

    def sometimes(self, body: Node, odds: Fraction) -> Node:
        return self.chance(odds, body)

    def own_chance(self, who: Who, odds: Fraction, body: Node) -> Node:
        """In "the target has a 10% chance of being burned", the subject is the one that it happens to."""
        first, *rest = _joined(body)
        if self._starts_with_subject(first):
            first = first.but(who=who)
        return self.chance(odds, node("group", body.offset, items=(first, *rest)))

    def _starts_with_subject(self, action: Node) -> bool:
        return (
            action.op == "stop_move"
            or (action.op == "inflict" and action["who"] == VICTIM)
            or action.args.get("who", 0) is None
        )

    def bracketed(self, body: Node) -> Node:
        return node("bracket", body=body)

    def scale(self, *parts: Any) -> Node:
        moves = next((part for part in parts if isinstance(part, tuple)), ())
        quantity, factor = (part for part in parts if not isinstance(part, tuple))
        if isinstance(quantity, Fraction):
            quantity, factor = factor, number(quantity)
        elif quantity.op == "number":
            quantity, factor = factor, quantity
        scaled = quantity.map(lambda part: part.but(factor=factor) if self._is_quantity(part) else part)
        return _only_for(moves, scaled, subject=isinstance(parts[0], tuple))

    def _is_quantity(self, part: Any) -> bool:
        return isinstance(part, Node) and part.op in self._quantities

    def scale_by_share(self, direction: int, quantity: Node, share: Fraction) -> Node:
        return self.scale(quantity, self.change(direction, share))

    def scale_moves(self, direction: int, moves: tuple[tuple[str, ...], ...], share: Fraction) -> Node:
        return self.scale(node("scale_power", self._at.offset), self.change(direction, share), moves)

    def change(self, first: Fraction | int, second: Fraction | int) -> Node:
        if first * second < -1:
            raise self._fault("nothing can be reduced by more than 100%")
        return number(1 + first * second, self._at.offset)

    def constant(self, value: Fraction) -> Node:
        return number(value, self._at.offset)

    def share(self, value: Fraction) -> Node:
        return node("share", self._at.offset, value=value)

    def any_of(self, left: Node, right: Node) -> Node:
        return node("any", left.offset, tests=(left, right))

    def all_of(self, left: Node, right: Node) -> Node:
        return node("all", left.offset, tests=(left, right))

    def arithmetic(self, left: Node, sign: str, right: Node) -> Node:
        return node("arithmetic", right.offset, sign=sign, left=left, right=right)

    def at_most(self, left: Node, right: Node) -> Node:
        return self.arithmetic(left, "min", right)

    def at_least(self, left: Node, right: Node) -> Node:
        return self.arithmetic(left, "max", right)

    def multiple(self, value: Fraction, of: Node) -> Node:
        return self.arithmetic(self.constant(value), "*", of)

    def moves(self, sorts: tuple[tuple[str, ...], ...] = ()) -> tuple[tuple[str, ...], ...]:
        return sorts

    def sorts(self, either: tuple[str, ...], rest: tuple[tuple[str, ...], ...] = ()) -> tuple[tuple[str, ...], ...]:
        return tuple(sorted({either, *rest}))

    def any_sort(self, sort: str, rest: tuple[str, ...] = ()) -> tuple[str, ...]:
        return tuple(sorted({sort, *rest}))

    def stages(self, count: int | None = None) -> int | None:
        if count is not None and not 1 <= count <= MAX_STAGES:
            raise self._fault(
                f"'{self._at.text}' stages is out of range", f"One effect moves 1 to {MAX_STAGES} stages."
            )
        return count

    def span(self, low: int, high: int | None = None) -> tuple[int, int]:
        high = low if high is None else high
        if low > high:
            raise self._fault(f"'{low} to {high}' runs backwards", f"Write '{high} to {low}'.")
        if low < 1 or high > MAX_COUNT:
            raise self._fault(f"'{low if low < 1 else high}' is out of range", f"Use 1 to {MAX_COUNT}.")
        return low, high
