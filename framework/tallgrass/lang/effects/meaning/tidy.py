"""Normalises trees, so that equivalent texts compile to the same one."""

import operator
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from tallgrass.lang.effects.parsing.trees import number
from tallgrass.lang.effects.tokens.numbers import LARGEST
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.model.mechanics import SIDE_GROUPS
from tallgrass.model.nodes import GROUPS, Node, Who, group_of, items_of, node
from tallgrass.model.phrases import Phrase
from tallgrass.model.problems import TextError

_FOLD = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "min": min, "max": max}


def _tests_of(test: Node, op: str) -> tuple[Node, ...]:
    return test["tests"] if test.op == op else (test,)


def _join_tests(op: str, tests: Sequence[Node]) -> Node:
    flat = [part for test in tests for part in _tests_of(test, op)]
    # A move filter goes last, where it prints as "for Fire moves".
    ordered = sorted(flat, key=lambda test: (test.op == "move_is", test.op, repr(sorted(test.args.items()))))
    return node(op, flat[0].offset, tests=tuple(ordered))


class Tidier:
    def __init__(self, phrases: Mapping[str, Phrase], vocabulary: Vocabulary) -> None:
        self._phrases = phrases
        self._vocabulary = vocabulary

    def tidy(self, tree: Node) -> Node:
        """Normalises a tree. Raises `TextError`."""
        # Actions go first: they may read a bare "50%" or "HP" in their own way.
        return tree.map(self._tidy_phrase).map(self._tidy_value).map(self._tidy_structure)

    def _tidy_phrase(self, part: Any) -> Any:
        phrase = self._phrases.get(part.op) if isinstance(part, Node) else None
        if phrase is None or phrase.role == "value":
            return part
        subject = part.args.get("who") or Who.SELF
        if subject in GROUPS and (phrase.role != "action" or phrase.moment is not None):
            raise TextError("this can be said of one creature only", part.offset)

        def settle(value: Any) -> Any:
            if not isinstance(value, Node) or value.op not in self._phrases or self._phrases[value.op].role != "value":
                return value
            if value.args.get("who") in GROUPS and value["who"] != subject:
                raise TextError("this number belongs to one creature only", value.offset)
            return value.but(who=subject) if value.args.get("who", subject) is None else value

        part = part.map(settle)
        return phrase.tidy(part) if phrase.tidy else part

    def _tidy_value(self, part: Any) -> Any:
        if not isinstance(part, Node):
            return part
        if part.op == "share":
            return number(part["value"], part.offset)
        phrase = self._phrases.get(part.op)
        if phrase and phrase.role == "value" and phrase.tidy:
            part = phrase.tidy(part)
        return self._fold(part) if part.op == "arithmetic" else part

    def _fold(self, part: Node) -> Node:
        sign, left, right = part["sign"], part["left"], part["right"]
        if sign == "/" and right.op == "number":
            if not right["value"]:
                raise TextError("this divides by zero", right.offset)
            sign, right = "*", number(1 / right["value"])
        if right.op == "number" and sign in "*+":
            left, right = right, left
        if left.op == right.op == "number" and sign in _FOLD:
            value: Fraction = _FOLD[sign](left["value"], right["value"])  # type: ignore[operator]
            if value >= 0 and max(value.as_integer_ratio()) <= LARGEST:
                return number(value, part.offset)
            raise TextError("this works out to a negative or very large number", part.offset)
        if sign == "*" and left == number(1):
            return right  # type: ignore[no-any-return]
        return part.but(sign=sign, left=left, right=right)

    def _tidy_structure(self, part: Any) -> Any:
        if not isinstance(part, Node):
            return part
        if "body" in part.args and not items_of(part["body"]):
            raise TextError("nothing depends on this", part.offset, "Say what happens then.")
        match part.op:
            case "nothing":
                return group_of(())
            case "bracket" | "apart":
                return part["body"]
            case "all" | "any":
                return _join_tests(part.op, part["tests"])
            case "group":
                return self._flatten([inner for item in part["items"] for inner in items_of(item)])
            case "chance" | "if":
                return self._fork(part)
            case "lasting":
                return self._lasting(part)
            case "once":
                return self._once(part)
        return part

    def _once(self, part: Node) -> Node:
        """Moves the limit inside triggers and conditions, since only what happens counts toward it."""
        body: Node = part["body"]
        if body.op == "on" or (body.op == "if" and body["otherwise"] is None):
            return body.but(body=self._once(part.but(body=body["body"])))
        return part

    def _flatten(self, items: list[Node]) -> Node:
        merged: list[Node] = []
        for index, item in enumerate(items):
            last = merged[-1] if merged else None
            if last and last.op == "rampage":
                ends = node("rampage_ends", item.offset, negated=False)
                merged.append(node("if", item.offset, test=ends, body=self._flatten(items[index:]), otherwise=None))
                break
            merged.append(item)
        return group_of(self.merge_stats(merged))

    def merge_stats(self, items: Sequence[Node]) -> list[Node]:
        """Merges adjacent actions that differ only in their stats."""
        merged: list[Node] = []
        for item in items:
            last = merged[-1] if merged else None
            alike = last and "stats" in item.args and "stats" in last.args and last == item.but(stats=last["stats"])
            if last and alike and not set(last["stats"]) & set(item["stats"]):
                merged[-1] = last.but(stats=self._vocabulary.in_order("stats", last["stats"] + item["stats"]))
            else:
                merged.append(item)
        return merged

    def _fork(self, part: Node) -> Node:
        body: Node = part["body"]
        if "among" in part.args and not items_of(part["otherwise"]):
            raise TextError("an outcome must do something", part.offset, "Put a chance before the choice.")
        if part["otherwise"] is not None:
            return part if items_of(part["otherwise"]) else self._fork(part.but(otherwise=None))
        if part.op == "chance":
            return body if part["odds"] == 1 else part
        if body.op == "if" and body["otherwise"] is None:
            return body.but(test=_join_tests("all", (part["test"], body["test"])))
        return part

    def _lasting(self, part: Node) -> Node:
        """Moves "for 5 turns" into the actions that take a duration of their own."""
        body: Node = part["body"]
        if part["turns"] and body.op in ("if", "chance") and body["otherwise"] is None:
            inner = self._lasting(part.but(body=body["body"]))
            return part if inner.op == "lasting" else body.but(body=inner)
        items = items_of(body)
        if not part["turns"] or "turns" not in items[-1].args or items[-1].op not in self._phrases:
            return part
        return group_of(
            [
                item.but(turns=part["turns"])
                if "turns" in item.args
                else part.but(body=item)
                if item.op in self._phrases and self._phrases[item.op].moment
                else item
                for item in items
            ]
        )

    def _drop_side(self, part: Node) -> Node:
        group = self._vocabulary.records["fields"][part["field"]].group
        usual = (Who.OTHER if group == "hazard" else Who.SELF) if group in SIDE_GROUPS else None
        if part["side"] is not usual:
            where = {Who.OTHER: "the foe's side", Who.SELF: "the user's side", None: "both sides"}[usual]
            raise TextError(f"a {group} always covers {where}", part.offset)
        return Node(part.op, {name: value for name, value in part.args.items() if name != "side"}, part.offset)

    def drop_defaults(self, part: Any) -> Any:
        """Drops a side or a duration that equals the field's or status's default. A wrong side raises `TextError`."""
        if isinstance(part, Node) and "side" in part.args:
            part = self._drop_side(part)
        if not isinstance(part, Node) or not part.args.get("turns"):
            return part
        if "field" in part.args:
            usual = (self._vocabulary.records["fields"][part["field"]].turns,) * 2
        elif "status" in part.args:
            usual = self._vocabulary.records["statuses"][part["status"]].turns
        else:
            return part
        return part.but(turns=None) if part["turns"] == usual else part
