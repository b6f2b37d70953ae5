"""Turns a parse tree into nodes, which `tidy.py` then normalises."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple, cast

from lark import Token, Tree

from tallgrass.lang.effects.meaning import scopes
from tallgrass.lang.effects.meaning.covering import check_frame
from tallgrass.lang.effects.meaning.outcomes import Outcome, one_of
from tallgrass.lang.effects.meaning.written import Reading, Written
from tallgrass.lang.effects.parsing.grammar import Grammar, Production
from tallgrass.lang.effects.tokens.terms import BEARER, NEGATING, VICTIM
from tallgrass.lang.effects.tokens.words import Word
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.problems import TextError

MAX_STAGES = 3
MAX_COUNT = 100
_LISTS = ("stats", "types", "statuses", "creatures")
_TRAILING = ("suffixed", "suffixed_and")
_NOTED = ("if_", "scale", "scale_by_share", "scale_moves")
"""The rules whose source words are recorded, in addition to phrases."""
Sentences = tuple[tuple[Node, ...], ...]
"""Each sentence is a tuple of its semicolon-separated clauses."""


def number(value: Fraction | int, offset: int = 0) -> Node:
    return node("number", offset, value=Fraction(value))


def _wrap(op: str, offset: int, **args: Any) -> Node:
    return node(op, offset, body=None, **args)


def _only_for(moves: tuple[tuple[str, ...], ...], action: Node, subject: bool = False) -> Node:
    """Limits `action` to `moves`. `subject` is whether they are the sentence's subject, as in "Fire moves have …"."""
    if not moves:
        return action
    test = node("move_is", action.offset, sorts=moves, negated=False)
    # The bracket keeps a later "otherwise" from attaching to this unwritten "if".
    return node("bracket", body=node("if", action.offset, test=test, body=action, otherwise=None), subject=subject)


class Tokens(NamedTuple):
    """The terminals of a text, by their index."""

    values: Sequence[Any]
    starts: Sequence[Word]
    words: Sequence[Sequence[Word]]


class TreeBuilder:
    """Each public method is named after a rule or an alias of `effect.lark`."""

    def __init__(self, grammar: Grammar, reading: Reading, tokens: Tokens) -> None:
        self._productions = grammar.productions
        self._quantities = grammar.quantities
        self._reading = reading
        self._vocabulary = reading.vocabulary
        self._tokens = tokens
        self._at = tokens.starts[0]

    def build(self, tree: Tree[Token] | Token) -> Any:
        if isinstance(tree, Token):
            return self._tokens.values[int(tree)]
        if tree.data in _TRAILING:
            return scopes.with_trailing_frames(self._reading, self._stretches(tree))
        tokens = list(tree.scan_values(lambda token: True))
        children = self._children(tree)
        self._at = self._tokens.starts[int(tokens[0])]
        if tree.data in _LISTS:
            return self._vocabulary.in_order(tree.data, (children[0], *(children[1] if children[1:] else ())))
        if tree.data == "covering":
            plain = (token for token in tokens[1:] if not token.type.endswith("WHO"))
            check_frame([word for token in plain for word in self._tokens.words[int(token)]])
        if tree.data == "more":
            children.append(self._tokens.starts[int(cast(Token, tree.children[-2]))].stem == ";")
        if tree.data in ("stages", "span", "chance", "after", "sometimes", "own_chance"):
            counts = [child for child in tree.children if isinstance(child, Token) and child.type in ("COUNT", "SHARE")]
            self._at = self._tokens.starts[int(counts[0])] if counts else self._at
        production = self._productions.get(tree.data)
        built = self._phrase(production, children) if production else getattr(self, tree.data)(*children)
        if production or tree.data in _NOTED:
            self._note(built, tokens, production.subject if production else "")
        return built

    def _children(self, tree: Tree[Token]) -> list[Any]:
        return [self.build(each) for each in tree.children if not (isinstance(each, Token) and each.type[0] == "_")]

    def _stretches(self, tree: Tree[Token] | Token) -> list[scopes.Stretch]:
        if isinstance(tree, Token) or tree.data not in _TRAILING:
            return [scopes.Stretch(self.build(tree), [])]
        first, frame, *rest = (each for each in tree.children if isinstance(each, Tree))
        stretches = self._stretches(first)
        stretches[-1].frames.append(self.build(frame))
        return stretches + [scopes.Stretch(self.build(each), []) for each in rest]

    def _note(self, built: Node, tokens: Sequence[Token], subject: str) -> None:
        words = [self._tokens.words[int(token)] for token in tokens]
        creatures = [each[0] for token, each in zip(tokens, words, strict=True) if each and token.type.endswith("WHO")]
        while built.args.get("body"):
            built = built["body"]
        written = Written(tuple(chain(*words)), tuple(creatures), subject if words[0] else "")
        self._reading.written[built.op, built.offset] = written

    def _fault(self, message: str, hint: str = "") -> TextError:
        return TextError(message, self._at.offset, hint)

    def _phrase(self, production: Production, children: list[Any]) -> Node:
        phrase, given = production.phrase, iter(children)
        args = {"negated": False, **phrase.defaults} if phrase.role == "condition" else dict(phrase.defaults)
        for slot in production.slots:
            value = self._fixed(slot.name, slot.fixed) if slot.fixed else next(given)
            if slot.form in NEGATING or slot.name == "negated":
                args["negated"] = args["negated"] != value
            elif value is not None:
                args[slot.name] = value
        moves = args.pop("for_moves", ())
        return _only_for(moves, Node(phrase.op, args, self._at.offset), production.subject == "for_moves")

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

    def only(self, clause: Node) -> Sentences:
        return ((clause,),)

    def more(self, clause: Node, rest: Sentences, goes_on: bool) -> Sentences:
        """`goes_on` is whether a semicolon joins `clause` to the next."""
        return ((clause, *rest[0]), *rest[1:]) if goes_on else ((clause,), *rest)

    def only_used_up(self, clause: Node) -> Sentences:
        return self.only(scopes.used_up(clause))

    def more_used_up(self, clause: Node, rest: Sentences) -> Sentences:
        return self.more(scopes.used_up(clause), rest, False)

    def otherwise(self, clause: Node, other: Node) -> Node:
        return scopes.with_otherwise(clause, other)

    def framed(self, frame: Node, body: Node) -> Node:
        return scopes.with_leading_frame(self._reading, frame, body)

    def if_(self, test: Node) -> Node:
        return _wrap("if", self._at.offset, test=test, otherwise=None)

    def unless(self, test: Node) -> Node:
        return self.if_(scopes.negate(test))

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

    def once(self, period: str) -> Node:
        return _wrap("once", self._at.offset, period=period, otherwise=None)

    def covering(self, whom: str, body: Node) -> Node:
        return node("covering", self._at.offset, whom=whom, body=body)

    def lasting(self, turns: tuple[int, int] | None = None) -> Node:
        return _wrap("lasting", self._at.offset, turns=turns, holder=Who.SELF)

    def lasting_on_side(self, turns: tuple[int, int]) -> Node:
        return self.lasting(turns).but(shared=True)

    def lasting_on_target(self, turns: tuple[int, int]) -> Node:
        return self.lasting(turns).but(on_target=True)

    def for_next_move(self, sorts: tuple[tuple[str, ...], ...] = ()) -> Node:
        return self.lasting().but(next_move=sorts)

    def after(self, turns: int = 1) -> Node:
        return _wrap("after", self._at.offset, turns=self.span(turns)[0])

    def joined(self, item: Node, apart: bool, rest: Node) -> Node:
        return self.together(item, node("apart", rest.offset, body=rest) if apart else rest)

    def joined_framed(self, item: Node, apart: bool, frame: Node, body: Node) -> Node:
        return self.joined(item, apart, self.bracketed(self.framed(frame, body)))

    def except_during(self, field: str) -> Node:
        return self.unless(self.during(field)["test"])

    def together(self, item: Node, rest: Node) -> Node:
        if item.args.get("subject") and not any(each.op == "bracket" for each in scopes.joined(rest)):
            fork = item["body"]
            return item.but(body=fork.but(body=self.together(fork["body"], rest)))
        return node("group", item.offset, items=(item, rest))

    def chance(self, odds: Fraction, body: Node) -> Node:
        if not 0 < odds <= 1:
            raise self._fault(f"'{self._at.text}' is not a chance", "A chance is above 0% and at most 100%.")
        return scopes.with_chance(self._reading, _wrap("chance", self._at.offset, odds=odds, otherwise=None), body)

    def outcome(self, body: Node, share: Fraction | None = None) -> Outcome:
        return body, share

    def outcomes(self, first: Outcome, rest: tuple[Outcome, ...] = ()) -> tuple[Outcome, ...]:
        return first, *rest

    def either(self, first: Outcome, rest: tuple[Outcome, ...]) -> Node:
        return self.bracketed(one_of((first, *rest), self._at.offset)).but(open_ended=True)

    def status_chance(self, odds: Fraction, status: str) -> Node:
        return self.chance(odds, node("inflict", self._at.offset, status=status, who=VICTIM, turns=None))

    def sometimes(self, body: Node, odds: Fraction) -> Node:
        return self.chance(odds, body)

    def own_chance(self, who: Who, odds: Fraction, body: Node) -> Node:
        """In "the target has a 10% chance of being burned", the action applies to the sentence's subject."""
        first, *rest = scopes.joined(body)
        if self._starts_with_subject(first):
            first = first.but(who=who)
            self._reading.written[first.op, first.offset] = Written((self._at,), (self._at,), "who")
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

    def options(self, option: str, rest: tuple[str, ...] = ()) -> tuple[str, ...]:
        return option, *rest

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
