"""Writes compiled effects in their canonical wording, which compiles back to the same effect."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from tallgrass.lang.effects.terms import SORTS
from tallgrass.lang.effects.tidy import items_of
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import INCOMING_MOVE, OWN_MOVE, Moment, Phrase
from tallgrass.model.sources import EffectKind

_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SENSES = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_KINDS = {
    "stat": "stats", "type": "types", "status": "statuses", "field": "fields", "ability": "abilities", "item": "items",
    "move": "moves", "trait": "traits",
}  # fmt: skip
_GROUP_NAMES = {Who.ALLY: "an ally", Who.FOES: "each foe", Who.ALL: "every creature"}
_FIELD_GROUPS = {"weather": "weather", "terrain": "terrain"}
_FIELD_VERBS = {"hazard": "lay", "screen": "set up", "room": "set up"}
_AIMS = {"foes": "each foe", "others": "every other creature", "ally": "an ally"}
_COMPARISONS = {"<": "below", "<=": "at most", ">": "above", ">=": "at least", "==": "exactly"}
_SCALED = {Fraction(2): "doubled", Fraction(3): "tripled", Fraction(1, 2): "halved"}
_PRECEDENCE = {"min": 0, "max": 0, "+": 1, "-": 1, "*": 2, "/": 2}
_ATOM = 3


def _listed(words: Sequence[str], last: str) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def _decimal(value: Fraction) -> str:
    return f"{float(value):.10g}" if 100 % value.denominator == 0 else str(value)


def _percent(share: Fraction) -> str:
    return f"{_decimal(share * 100)}%" if 1000 % share.denominator == 0 else str(share)


def _span(span: tuple[int, int], unit: str) -> str:
    count = str(span[0]) if span[0] == span[1] else f"{span[0]} to {span[1]}"
    return f"{count} {unit}{'' if span[1] == 1 else 's'}" if unit else count


def _third_person(template: str) -> str:
    def inflect(match: re.Match[str]) -> str:
        verb = re.sub(r"(?<=[^aeiou])y$", "ie", match[2])
        return match[1] + verb + ("es" if re.search(r"(s|sh|ch|x|z|o)$", verb) else "s")

    return re.sub(r"^((?:(?:\w{3,}ly|never|always) (?=[^{]))*)(\w+)", inflect, template)


def _spine(clause: Node) -> list[Node]:
    return [clause, *_spine(clause["body"])] if "body" in clause.args else [clause]


class Describer:
    def __init__(self, phrases: Mapping[str, Phrase], records: Mapping[str, Mapping[Id, Any]]) -> None:
        self._phrases = phrases
        self._records = records
        self._names: dict[Who, str] = {}
        self._mentioned: Who | None = None
        self._kind = ""

    def describe(self, sentences: Sequence[Node], kind: EffectKind) -> list[str]:
        lines = []
        self._kind = kind
        for sentence in sentences:
            self._mentioned = None
            self._names = self._cast(sentence, kind)
            text = self._clause(sentence)
            lines.append(f"{text[0].upper()}{text[1:]}.")
        return lines or ["No additional effect."]

    def _cast(self, sentence: Node, kind: EffectKind) -> dict[Who, str]:
        moments = {moment for part in sentence.walk() for moment in part.args.get("at", ())}
        own = (
            "the user"
            if kind == "move"
            else "the creature"
            if kind == "item" and Moment.USE in moments
            else "the holder"
        )
        other = "the target" if kind == "move" or moments <= OWN_MOVE else "the foe"
        if (
            moments <= INCOMING_MOVE | {Moment.USE}
            and moments & INCOMING_MOVE
            and self._phrases_of(sentence, "trigger")
        ):
            other = "the attacker"
        return {Who.SELF: own, Who.OTHER: other, Who.SIDE: f"{own}'s side", Who.TEAM: f"{own}'s team"} | _GROUP_NAMES

    def _phrases_of(self, tree: Node, role: str) -> list[Node]:
        return [part for part in tree.walk() if part.op in self._phrases and self._phrases[part.op].role == role]

    def _clause(self, clause: Node) -> str:
        match clause.op:
            case "on":
                return f"{self._phrase(clause['trigger'])}, {self._clause(clause['body'])}"
            case "lasting":
                length = f"for {_span(clause['turns'], 'turn')}" if clause["turns"] else "from now on"
                return f"{length}, {self._clause(clause['body'])}"
            case "after":
                return f"after {_span((clause['turns'],) * 2, 'turn')}, {self._clause(clause['body'])}"
            case "if":
                return self._if(clause) + self._otherwise(clause)
            case "chance":
                items = items_of(clause["body"])
                verbs = items[0].op in self._phrases and self._template(items[0]).startswith("*")
                body = f"to {self._group(items, infinitive=True)}" if verbs else f"that {self._group(items)}"
                return f"{_percent(clause['odds'])} chance {body}{self._otherwise(clause)}"
        return self._group(items_of(clause))

    def _otherwise(self, fork: Node) -> str:
        return f"; otherwise {self._clause(fork['otherwise'])}" if fork["otherwise"] else ""

    def _if(self, clause: Node) -> str:
        body, test = clause["body"], clause["test"]
        tests = test["tests"] if test.op == "all" else (test,)
        if body.op == "fail" and not clause["otherwise"] and test.args.get("negated"):
            return f"fails unless {self._test(test.but(negated=False))}"
        standing = body.op in self._phrases and (
            self._phrases[body.op].role == "quantity" or body.op.endswith("_priority")
        )
        if (
            standing
            and self._kind != "move"
            and not clause["otherwise"]
            and tests[-1].op == "move_is"
            and not tests[-1]["negated"]
        ):
            rest = tests[:-1]
            prefix = f"if {self._test(test.but(tests=rest) if len(rest) > 1 else rest[0])}, " if rest else ""
            return f"{prefix}{self._phrase(body)} for {self._sorts(tests[-1]['sorts'])} moves"
        prefix = f"if {self._test(test)}, "
        # Brackets where an "otherwise" would attach to the wrong fork.
        inner = _spine(body)
        stolen = any(step.op == "chance" and step["otherwise"] for step in inner)
        stolen |= bool(clause["otherwise"]) and any(step.op == "if" for step in inner)
        return prefix + (f"({self._clause(body)})" if stolen else self._clause(body))

    def _group(self, items: Sequence[Node], infinitive: bool = False) -> str:
        timed = len(items) > 1
        parts = [
            self._phrase(item, infinitive)
            if item.op in self._phrases and not (timed and self._length(item) and item.op != "rampage")
            else f"({self._clause(item)})"
            for item in items
        ]
        return " and ".join(parts)

    def _test(self, test: Node, nested: bool = False) -> str:
        if test.op == "all":
            return " and ".join(self._test(part, nested=True) for part in test["tests"])
        if test.op == "any":
            text = " or ".join(self._test(part) for part in test["tests"])
            return f"({text})" if nested else text
        return self._phrase(test)

    def _length(self, part: Node) -> tuple[int, int] | None:
        usual = self._records["fields"][part["field"]].turns if part.op == "start_field" else None
        return part.args.get("turns") or ((usual, usual) if usual else None)

    def _template(self, part: Node) -> str:
        template = self._phrases[part.op].says
        if part.op == "inflict" and (verb := self._records["statuses"][part["status"]].verb):
            template = "*" + verb.replace("{target}", "{who}")
        if part.op == "start_field" and (verb := _FIELD_VERBS.get(self._records["fields"][part["field"]].group)):
            template = f"*{verb} {{field}}"
        if part.op == "fixed_damage" and part["amount"].op == "number" and part["amount"]["value"].denominator == 1:
            template = "*deal exactly {amount} damage"
        if part.op in ("inflict", "start_field") and (turns := self._length(part)):
            template += f" for {_span(turns, 'turn')}"
        return template

    def _phrase(self, part: Node, infinitive: bool = False) -> str:
        template = _SENSES.sub(r"\2" if part.args.get("negated") else r"\1", self._template(part))
        if template.startswith("*"):
            template = template[1:] if infinitive else _third_person(template[1:])
        text = _SLOT.sub(lambda slot: self._slot(slot[2] or slot[1], part[slot[1]]), template)
        if self._phrases[part.op].role == "quantity":
            verb = "are" if len(part.args.get("stats", ())) > 1 else "is"
            scaled = (
                _SCALED.get(part["factor"].args.get("value", 0))
                or f"multiplied by {self._value(part['factor'], factor=True)}"
            )
            text = f"{text} {verb} {scaled}"
        return (
            re.sub(r"\ba (?=[AEIOUaeiou])", "an ", text).replace(" 1 turns", " 1 turn").replace(" 1 times", " 1 time")
        )

    def _name(self, kind: str, full: Id) -> str:
        name: str = self._records[kind][full].name
        return name.lower() if kind in ("statuses", "categories", "tags", "traits") else name

    def _sorts(self, sorts: Sequence[Sequence[str]]) -> str:
        def word(sort: str) -> str:
            facet, _, name = sort.partition("/")
            return SORTS[name] if facet == "is" else self._name(facet, name)

        return " ".join(_listed([word(sort) for sort in either], "or") for either in sorts)

    def _slot(self, form: str, value: Any) -> str:
        match form:
            case "who" | "whose":
                again, self._mentioned = self._mentioned == value, value
                if form == "whose":
                    return "its" if again else f"{self._names[value]}'s"
                return self._names[value]
            case "stats" | "statuses":
                return _listed([self._name(form, full) for full in value], "and")
            case "types" | "all_types":
                return _listed([self._name("types", full) for full in value], "or" if form == "types" else "and")
            case "aim":
                return _AIMS[value]
            case "health":
                return self._value(value) + (" HP" if value.op == "number" else "")
            case "afflictions":
                statuses = self._records["statuses"]
                return _listed([statuses[full].adjective or self._name("statuses", full) for full in value], "or")
            case "transformation":
                record = self._records["transformations"][value]
                return str(record.words[0] if record.words else record.name)
            case "moves" | "a_move" | "sorts":
                words = [
                    "a" * (form == "a_move"),
                    self._sorts(value),
                    {"moves": "moves", "a_move": "move"}.get(form, ""),
                ]
                return " ".join(filter(None, words))
            case "stages":
                return f"by {_span((value, value), 'stage')}"
            case "span" | "turns":
                return _span(value, "")
            case "share":
                return str(value) if value < 1 and value.denominator <= 16 else _percent(value)
            case "amount" | "sum" | "atom":
                return self._value(value, {"amount": 0, "sum": 1, "atom": _ATOM}[form])
            case "times":
                return f"{_decimal(value['value'])}x"
            case "group":
                return _FIELD_GROUPS.get(value, f"{value}s")
            case "compared":
                return _COMPARISONS[value]
        return self._name(_KINDS[form], value) if form in _KINDS else str(value)

    def _value(self, value: Node, context: int = 0, factor: bool = False) -> str:
        if value.op == "number":
            return _decimal(value["value"]) if factor or value["value"] >= 1 else str(value["value"])
        if value.op != "arithmetic":
            return self._phrase(value)
        sign, left, right = value["sign"], value["left"], value["right"]
        if sign == "*" and left.op == "number" and 0 < left["value"] < 1:
            return f"{left['value']} of {self._value(right, _ATOM)}"
        if sign == "^":
            return f"{_decimal(left['value'])} ^ {self._value(right, _ATOM)}"
        level = _PRECEDENCE[sign]
        joint = {"min": ", up to", "max": ", but at least"}.get(sign, f" {sign}")
        text = f"{self._value(left, max(level, 1))}{joint} {self._value(right, level + 1)}"
        return f"({text})" if level < context else text
