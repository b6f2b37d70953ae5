"""Joins the parts of an effect that would repeat themselves. The result is only for wording, and cannot be run."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from tallgrass.lang.effects.meaning.held import triggers_of
from tallgrass.lang.effects.players.rules import PAIR
from tallgrass.model.nodes import Node, Who, group_of, items_of, node
from tallgrass.model.phrases import Moment, Phrase
from tallgrass.model.sources import EffectKind

EITHER = "either_trigger"
_IMMUNITIES = ("immune_to_statuses", "immune_to_any_status", "immune_to_moves", "no_critical", "block_added_effects")


def _untimed(part: Any) -> Any:
    if not isinstance(part, Node):
        return part
    return Node(part.op, {name: value for name, value in part.args.items() if name != "at"})


def _is_plain_if(clause: Node) -> bool:
    return clause.op == "if" and not clause["otherwise"]


def _fold(parts: Sequence[Node], join: Callable[[Node, Node], Node | None]) -> list[Node]:
    """Replaces neighbours with what `join` makes of them, if anything."""
    folded: list[Node] = []
    for part in parts:
        if folded and (both := join(folded[-1], part)):
            folded[-1] = both
        else:
            folded.append(part)
    return folded


class Words(Protocol):
    """What merging asks about the wording of a clause."""

    def has_rule(self, tree: Node) -> bool: ...
    def is_single(self, clause: Node) -> bool: ...
    def is_verb(self, item: Node) -> bool: ...


class Merger:
    def __init__(self, phrases: Mapping[str, Phrase], words: Words) -> None:
        """A merge that needs words of its own is made only if a rule has some."""
        self._phrases = phrases
        self._words = words

    def sentences(self, sentences: Sequence[Node], kind: EffectKind) -> list[Node]:
        if kind == "status":
            sentences = sorted(sentences, key=lambda each: each.op == "types_immune")
        if kind != "move":
            sentences = [each.map(self._sort_innermost) for each in sentences]
        merged = self.neighbours(_fold(self._shared_bodies(sentences), self._shared_condition))
        return _fold(merged, self._shared_creature)

    def neighbours(self, parts: Sequence[Node]) -> list[Node]:
        return _fold(_fold(parts, self._immunities), lambda *two: self._worded(node(PAIR, first=two[0], second=two[1])))

    def _worded(self, merged: Node) -> Node | None:
        return merged if self._words.has_rule(merged) else None

    def _sort_innermost(self, clause: Any) -> Any:
        """Moves a test of the sort of move next to what it governs, if a rule then words the two together."""
        if not (isinstance(clause, Node) and _is_plain_if(clause) and (test := clause["test"]).op == "all"):
            return clause
        for index, part in enumerate(test["tests"]):
            if part.op == "move_is" and self._words.is_single(inner := clause.but(test=part)):
                rest = (*test["tests"][:index], *test["tests"][index + 1 :])
                return clause.but(test=test.but(tests=rest) if rest[1:] else rest[0], body=inner)
        return clause

    def _shared_creature(self, first: Node, second: Node) -> Node | None:
        """Two plain actions on one creature make one sentence, so that it is named once."""
        both = first, second
        if not all(each.args.get("at") == (Moment.USE,) and each.op in self._phrases for each in both):
            return None
        if first.op == "clear_side":  # "Its" would then be the side's.
            return None
        named = {value for each in both for part in each.walk() for value in part.args.values() if type(value) is Who}
        about_one = len(named) == 1 and all("who" in each.args for each in both) and named <= {Who.SELF, Who.OTHER}
        plain = all(self._words.is_verb(each) and self._words.is_single(each) for each in both)
        return group_of(both) if about_one and plain and not second.args.get("turns") else None

    def _shared_bodies(self, sentences: Sequence[Node]) -> list[Node]:
        """Sentences that do the same at several triggers become one. A limit is counted for each, so those do not."""
        groups: list[tuple[Node | None, list[Node]]] = []
        for sentence in sentences:
            shares = sentence.op == "on" and not any(part.op == "once" for part in sentence.walk())
            body = sentence["body"].map(_untimed) if shares else None
            same = next((group for key, group in groups if body and key == body), None)
            if same and all(each["trigger"].op != sentence["trigger"].op for each in same):
                same.append(sentence)
            else:
                groups.append((body, [sentence]))
        return [self._at_any(group) if group[1:] else group[0] for _, group in groups]

    def _at_any(self, sentences: Sequence[Node]) -> Node:
        triggers, body = [each["trigger"] for each in sentences], sentences[0]["body"]
        if _is_plain_if(body) and (needed := triggers_of(body["test"])):
            needed.append(node("entry"))
            same = all(each in needed for each in triggers) and all(each in triggers for each in needed)
            if same and (merged := self._worded(node("as_soon_as", test=body["test"], body=body["body"]))):
                return merged
        # The other bodies are kept for their moments, which decide what the other creature is called.
        others = tuple(each["body"] for each in sentences[1:])
        return sentences[0].but(trigger=node(EITHER, triggers=tuple(triggers), bodies=others))

    def _shared_condition(self, first: Node, second: Node) -> Node | None:
        """The first sentence must not be able to change what the second tests."""
        if not (_is_plain_if(first) and _is_plain_if(second) and first["test"] == second["test"]):
            return None
        items, more = items_of(first["body"]), items_of(second["body"])
        if all(map(self._changes_nothing, items)) and all(map(self._words.is_single, (*items, *more))):
            return first.but(body=group_of([*items, *more]))
        return None

    def _changes_nothing(self, action: Node) -> bool:
        action = action["body"] if _is_plain_if(action) else action
        phrase = self._phrases.get(action.op)
        return action.op in _IMMUNITIES or bool(phrase and phrase.role == "quantity")

    def _immunities(self, first: Node, second: Node) -> Node | None:
        if second.op not in _IMMUNITIES or first.op not in (*_IMMUNITIES, "immunities"):
            return None
        who: Who = first["who"]
        if second["who"] is not who:
            return None
        known = first["threats"] if first.op == "immunities" else (_threat(first),)
        threats = [*known, *([] if _threat(second) in known else [_threat(second)])]
        if not all(map(self._words.has_rule, threats)):
            return None
        return self._worded(node("immunities", who=who, threats=tuple(threats)))


def _threat(immunity: Node) -> Node:
    arguments = {name: value for name, value in immunity.args.items() if name not in ("at", "who")}
    return node("threat", of=Node(immunity.op, arguments))
