"""Checks each use of a declared value against its declaration, and settles whose value it is."""

import operator
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.lang.effects.tokens.vocabulary import option_key
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.values import Stored, Value

VALUE_CHANGES = ("raise_value", "lower_value", "set_value", "set_option")
_NAMED_BY = {
    "creature": "creature_value", "species": "creature_value", "fighter": "creature_value", "side": "side_value",
    "item": "held_value", "move": "move_value", "game": "story_value", "setting": "story_value", "map": "story_value",
}  # fmt: skip
"""The phrase that names a value of each scope."""
_REFERENCES = frozenset({*_NAMED_BY.values(), "item_value"})
_EXAMPLES = {
    "creature_value": "the user's {}", "side_value": "the user's side's {}", "held_value": "the user's item's {}",
    "move_value": "the move's {}", "story_value": "{}",
}  # fmt: skip
_OWNERS = {
    "game": "the game",
    "setting": "the game",
    "map": "the map",
    "item": "an item",
    "terrain": "a terrain",
}
_SIDES = {
    **dict.fromkeys((Who.SELF, Who.SIDE, Who.ALLIES, Who.TEAM), Who.SELF),
    **dict.fromkeys((Who.OTHER, Who.FOES), Who.OTHER),
}
_HEALTH_CHANGES = ("heal", "hurt")
_WITH_ANOTHER = ("hit_by", "landed", "targeted", "knockout", "entry")
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def label_of(full: Id, value: Value) -> str:
    return value.name or bare(full).replace("_", " ").capitalize()


class _Sentence:
    def __init__(self, reading: Reading, clauses: Sequence[Node]) -> None:
        self._reading = reading
        self._values = reading.vocabulary.records["values"]
        parts = [part for clause in clauses for part in clause.walk()]
        self._two_creatures = reading.kind == "move" or any(
            part.op in _WITH_ANOTHER or part.args.get("who") in (Who.OTHER, Who.FOES) for part in parts
        )
        self._raised = {
            part["what"].offset
            for part in parts
            if part.op == "raise_value" and "what" in part.args and not part["who"]
        }
        self._in_amounts = {
            part.offset: [each["value"] for each in part.walk() if each.op in (*_REFERENCES, "most_value")]
            for part in parts
            if part.op in _HEALTH_CHANGES
        }

    def _name(self, full: Id) -> str:
        return label_of(full, self._values[full])

    def _unsaid_owner(self, part: Node) -> Who:
        """A raise is the user's, as with stats. Anything else is in doubt where there are two creatures."""
        doubtful = self._two_creatures and part.offset not in self._raised
        question = f"whose {self._name(part['value'])} this is"
        return Who.OTHER if doubtful and self._reading.doubts.other_way(part.offset, question) else Who.SELF

    def reference(self, part: Node) -> Node:
        """Gives a mention of a value the operation that suits its scope."""
        full, who, kind = part["value"], part.args.get("who"), self._reading.kind
        scope, name = self._values[full].of, self._name(full)
        if form := self._values[full].form:
            raise TextError(f"{name} is a {form}, which only scripts and their conditions can read", part.offset)
        if scope not in _NAMED_BY:
            raise TextError(f"{name} is a value 'of: {scope}', which a battle cannot read", part.offset)
        op, bare_name = _NAMED_BY[scope], part.op == "story_value"
        if scope == "item" and (part.op == "item_value" or (bare_name and kind == "item")):
            return node("item_value", part.offset, value=full)
        of_a_side = {part.op, op} == {"creature_value", "side_value"}
        if part.op != op and not (of_a_side and scope == "side") and not (bare_name and scope != "item"):
            hint = f'Write "{_EXAMPLES[op].format(name)}".'
            raise TextError(f"{name} belongs to {_OWNERS.get(scope, f'a {scope}')}", part.offset, hint)
        if op in ("move_value", "story_value"):
            return node(op, part.offset, value=full)
        who = who or self._unsaid_owner(part)
        if scope == "side" and who not in _SIDES:
            raise TextError(f"say which side's {name} this is", part.offset, f'Write "{_EXAMPLES[op].format(name)}".')
        return node(op, part.offset, who=_SIDES[who] if scope == "side" else who, value=full)

    def _subject(self, part: Node) -> Node:
        """The value that a condition or an action is about."""
        if "what" not in part.args:
            who = part.args.get("who") or Who.SELF
            return self.reference(node("creature_value", part.offset, who=who, value=part["value"]))
        what: Node = part["what"]
        if what.op not in _REFERENCES:
            raise TextError("this is a number, and has no options", what.offset)
        return what

    def _share_of(self, full: Id, share: Fraction, offset: int) -> Node:
        value = self._values[full]
        if value.options or value.holds != "number" or value.most == MOST_COUNT:
            raise TextError(f"{self._name(full)} has no 'most' to take a share of", offset, "Write a number.")
        return number(value.least + share * (value.most - value.least), offset)

    def most_value(self, part: Node) -> Node:
        return self._share_of(part["value"], Fraction(1), part.offset)

    def compare(self, part: Node) -> Node:
        """A bare share is of the value's range, as it is of max HP."""
        left, right = part.args.get("left"), part["right"]
        if left and left.op in _REFERENCES and (key := self._number_as_option(left["value"], right)):
            return self.value_is(part.but(what=left, options=(key,)))
        if left and left.op in _REFERENCES and right.op == "share":
            return part.but(right=self._share_of(left["value"], right["value"], right.offset))
        return part

    def has_amount(self, part: Node) -> Node:
        left = self._subject(part)
        test = node("compare", part.offset, left=left, sign=part["sign"], right=part["right"], negated=part["negated"])
        self.check_numbers(test)
        return self.compare(test)

    def health(self, part: Node) -> Node:
        """Refuses "loses half of its Rage", which would otherwise be an amount of HP."""
        named = self._in_amounts[part.offset]
        if named and not self._reading.of(part).has("hp", "damag", "by"):
            name = self._name(named[0])
            hint = f"Write 'HP equal to …', or '{'raises' if part.op == 'heal' else 'lowers'} its {name} by …'."
            raise TextError(f"it is unclear whether this changes HP or {name}", part.offset, hint)
        return part

    def _number_as_option(self, full: Id, amount: Node | None) -> str | None:
        """The key of an option that is named like a number, such as "two", if the amount is that number."""
        key = option_key(str(amount["value"])) if amount and amount.op == "number" else None
        options = self._reading.vocabulary.options_of(self._values[full])
        return key if key and any(key in map(option_key, spellings) for spellings in options.values()) else None

    def _option(self, full: Id, key: str, offset: int) -> Stored:
        options = self._reading.vocabulary.options_of(self._values[full])
        found = [stored for stored, spellings in options.items() if key in map(option_key, spellings)]
        if len(found) == 1:
            return found[0]
        if found:
            raise TextError(f"this could mean {' or '.join(map(str, found))}", offset, "Write the id in full.")
        known = [bare(each) or "nothing" if isinstance(each, str) else ("off", "on")[each] for each in options]
        hint = suggest("", known) if known else "Compare it with a number."
        raise TextError(f"this is not something that {self._name(full)} can be", offset, hint)

    def value_is(self, part: Node) -> Node:
        what = self._subject(part)
        full, sign = what["value"], part.args.get("sign", "==")
        value = self._values[full]
        if "options" not in part.args and (value.holds != "flag" or value.options):
            raise TextError(f"{self._name(full)} is not a flag", part.offset, "Say what it must be, with 'is'.")
        chosen = {self._option(full, key, part.offset) for key in part.args.get("options", [option_key("on")])}
        if sign != "==":
            if not value.options or len(chosen) > 1:
                raise TextError("only one option can be above or below another", part.offset)
            limit = value.numbers[str(*chosen)]
            chosen = {name for name, size in value.numbers.items() if _SIGNS[sign](size, limit)}
        options = tuple(each for each in self._reading.vocabulary.options_of(value) if each in chosen)
        if not options:
            raise TextError(f"{self._name(full)} has no such option, so this never holds", part.offset)
        who, negated = what.args.get("who", Who.SELF), part["negated"]
        if value.holds == "flag" and options == (0,):
            options, negated = (1,), not negated
        return node(
            "value_is", part.offset, what=what, who=who, value=full, source=what.op, options=options, negated=negated
        )

    def change(self, part: Node) -> Node:
        full = part.args.get("value") or part["what"]["value"]
        value, name = self._values[full], self._name(full)
        if value.of not in ("creature", "fighter", "side"):
            hint = "A battle can change the values of a fighter, a side or a creature."
            raise TextError(f"{name} is a value 'of: {value.of}', which a battle can only read", part.offset, hint)
        what = self._subject(part)
        common = {"what": what, "who": what["who"], "value": full}
        is_number = value.holds == "number" and not value.options
        if part.op == "set_value" and (key := self._number_as_option(full, part.args.get("amount"))):
            part = node("set_option", part.offset, option=key)
        if part.op == "set_option":
            return node(part.op, part.offset, option=self._option(full, part["option"], part.offset), **common)
        resets = part.args.keys().isdisjoint(("amount", "negative", "times", "parts"))
        if resets and not is_number and self._reading.vocabulary.options_of(value):
            return node("set_option", part.offset, option=value.initial, **common)
        if not is_number:
            raise TextError(f"{name} is not a number", part.offset, "Write 'sets … to', and what it becomes.")
        return node(
            part.op, part.offset, amount=number(int(value.initial)) if resets else self._amount(part, what), **common
        )

    def _amount(self, part: Node, what: Node) -> Node:
        if "negative" in part.args:
            return number(-part["negative"], part.offset)
        if "amount" not in part.args:
            factor = number(Fraction(part.args.get("times", 1), part.args.get("parts", 1)))
            return node("arithmetic", part.offset, sign="*", left=factor, right=what)
        amount: Node = part["amount"]
        if amount.op == "share":
            name, share = self._name(what["value"]), amount["value"]
            hint = f'Write "{share} of its {name}" or "{share} of its max {name}".'
            raise TextError("it is unclear what this is a share of", amount.offset, hint)
        if amount.op == "number" and (
            amount["value"].denominator > 1 or not (amount["value"] or part.op == "set_value")
        ):
            raise TextError("a value changes by a whole number, from 1", amount.offset)
        return amount

    def scale_value(self, part: Node) -> Node:
        full, value = part["value"], self._values[part["value"]]
        if value.of != "species" or value.holds != "number" or value.options:
            hint = f"To change it, write 'sets its {self._name(full)} to …'."
            raise TextError("only a number that belongs to a species can be multiplied all the time", part.offset, hint)
        factor = part.args.get("factor") or number(Fraction(part.args.get("times", 1), part.args.get("parts", 1)))
        return node(part.op, part.offset, who=part["who"], value=full, factor=factor)

    def type_from_item(self, part: Node) -> Node:
        value = self._values[part["value"]]
        if (value.of, value.holds) != ("item", "types"):
            hint = "Declare it with 'of: item' and 'holds: types'."
            raise TextError(f"{self._name(part['value'])} is not a type that an item has", part.offset, hint)
        return part

    def check_numbers(self, part: Node) -> None:
        """Refuses a record or a text where a number is needed."""
        for name, child in part.args.items():
            if name != "what" and isinstance(child, Node) and child.op in _REFERENCES:
                value = self._values[child["value"]]
                if not value.options and value.holds not in ("number", "flag"):
                    raise TextError(f"{self._name(child['value'])} is not a number", child.offset)


def with_values(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Resolves the declared values in the clauses of one sentence. Raises `TextError`."""
    if not reading.vocabulary.records["values"]:
        return list(clauses)
    sentence = _Sentence(reading, clauses)
    resolvers = {
        **dict.fromkeys(_REFERENCES, sentence.reference),
        **dict.fromkeys(VALUE_CHANGES, sentence.change),
        "most_value": sentence.most_value,
        "compare": sentence.compare,
        "has_amount": sentence.has_amount,
        **dict.fromkeys(_HEALTH_CHANGES, sentence.health),
        "value_is": sentence.value_is,
        "scale_value": sentence.scale_value,
        "type_from_item": sentence.type_from_item,
    }

    def settle(part: Any) -> Any:
        if not isinstance(part, Node):
            return part
        sentence.check_numbers(part)
        return resolvers[part.op](part) if part.op in resolvers else part

    return [clause.map(settle) for clause in clauses]
