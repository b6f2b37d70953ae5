"""Writes one phrase of an effect in its canonical wording, with its names, numbers and amounts."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, Protocol

from tallgrass.lang.effects.meaning.declared import label_of
from tallgrass.lang.effects.sentences import CONTEXT, COUNTED, JOINTS, SLOT, SPECIAL_CASES, realise, verb_wording
from tallgrass.lang.effects.tokens.keywords import KEYWORDS
from tallgrass.lang.effects.tokens.names import NAME_SLOTS, shown_name
from tallgrass.lang.effects.tokens.numbers import LARGEST
from tallgrass.lang.effects.tokens.terms import SORTS
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Phrase
from tallgrass.model.values import Stored

_KINDS = {
    "stat": "stats", "type": "types", "status": "statuses", "field": "fields", "ability": "abilities", "item": "items",
    "move": "moves", "trait": "traits",
}  # fmt: skip
_COMMON_NOUNS = ("statuses", "categories", "tags", "traits")
_PRECEDENCE = {"min": 0, "max": 0, "+": 1, "-": 1, "*": 2, "/": 2}
ATOM = 3


class Translator(Protocol):
    def find(self, context: str, text: str, count: int = 1) -> str | None: ...


def decimal(value: Fraction) -> str:
    is_decimal = 100 % value.denominator == 0 or (value.denominator > 100 and 10_000 % value.denominator == 0)
    return f"{float(value):.10g}" if is_decimal else str(value)


def _fill(template: str, values: Mapping[str, object]) -> str:
    return SLOT.sub(lambda slot: str(values[slot[1]]), template)


def mend_english(text: str) -> str:
    return re.sub(r"\ba (?=[AEIOUaeiou])", "an ", text).replace(" 1 turns", " 1 turn").replace(" 1 times", " 1 time")


class PhraseWriter:
    def __init__(
        self, phrases: Mapping[str, Phrase], records: Mapping[str, Mapping[Id, Any]], translator: Translator
    ) -> None:
        """`records` must be untranslated."""
        self._phrases = phrases
        self._records = records
        self._translator = translator
        self._names: dict[Who, str] = {}
        self._mentioned: Who | None = None
        self._covered = False

    def _words(self, text: str, context: str = CONTEXT) -> str:
        return self._translator.find(context, text) or text

    def _say(self, joint: str, **values: object) -> str:
        return _fill(self._words(JOINTS[joint]), values)

    def _listed(self, words: Sequence[str], last: str, between: str = "comma") -> str:
        def join(joint: str, first: str, second: str) -> str:
            return self._say(joint, first=first, second=second)

        return join(last, reduce(lambda *two: join(between, *two), words[:-1]), words[-1]) if words[1:] else words[0]

    def _percent(self, share: Fraction) -> str:
        return self._say("percent", number=decimal(share * 100)) if 1000 % share.denominator == 0 else str(share)

    def _span(self, span: tuple[int, int], unit: str = "") -> str:
        count = str(span[0]) if span[0] == span[1] else self._say("range", least=span[0], most=span[1])
        if not unit:
            return count
        english = COUNTED[unit][span[1] != 1]
        return _fill(self._translator.find(CONTEXT, COUNTED[unit][0], span[1]) or english, {"count": count})

    def _length(self, part: Node) -> tuple[int, int] | None:
        usual = self._records["fields"][part["field"]].turns if part.op == "start_field" else None
        return part.args.get("turns") or ((usual, usual) if usual else None)

    def _wording(self, part: Node) -> str:
        usual = self._phrases[part.op].says
        if part.op == "inflict" and (verb := self._records["statuses"][part["status"]].verb):
            return verb_wording(verb)
        if "as_verb" in part.args:
            return SPECIAL_CASES["trap"]
        if part.op == "hurt" and any(isinstance(each.args.get("value"), str) for each in part["amount"].walk()):
            return SPECIAL_CASES["hurt_by_value"]
        if part.op == "catch" and part["bonus"].args.get("value") == LARGEST:
            return SPECIAL_CASES["sure_catch"]
        if part.op == "start_field":
            return SPECIAL_CASES.get(self._records["fields"][part["field"]].group, usual)
        exact = part.op == "fixed_damage" and part["amount"].op == "number" and part["amount"]["value"].denominator == 1
        return SPECIAL_CASES["exact"] if exact else usual

    def _phrase(self, part: Node, infinitive: bool = False) -> str:
        wording = self._wording(part)
        forms = {name: form or name for name, form in SLOT.findall(wording)}
        english = realise(wording, bool(part.args.get("negated")), infinitive)
        translated = self._translator.find(CONTEXT, english, part.args.get("count", 1))

        def slot(mark: re.Match[str]) -> str:
            if isinstance(value := part[mark[1]], Who):
                return self._who(value, mark[2] == "whose", pronoun=not translated)
            if mark[1] in ("option", "options"):
                chosen = value if mark[1] == "options" else (value,)
                return self._listed([self._option(part["value"], each) for each in chosen], "or")
            return self._slot(forms[mark[1]], value)

        names = self._names
        if part.op == "revive":
            # A revive's amount is a share of the revived creature's health.
            self._names, self._mentioned = names | {Who.SELF: self._say("creature")}, Who.SELF
        text, self._names = SLOT.sub(slot, translated or english), names
        if part.op in ("inflict", "start_field") and (turns := self._length(part)):
            text = self._say("for_turns", action=text, turns=self._span(turns, "turns"))
        if part.op != "rounded" and "rounding" in part.args:
            text = self._say("rounded", amount=text, rounding=self._slot("rounding", part["rounding"]))
        if self._phrases[part.op].role == "quantity":
            verb, factor = "are" if len(part.args.get("stats", ())) > 1 else "is", part["factor"]
            if (joint := f"{verb}_{factor.args.get('value')}") in JOINTS:
                text = self._say(joint, quantity=text, quantities=text)
            else:
                text = self._say(
                    f"{verb}_scaled", quantity=text, quantities=text, factor=self._value(factor, factor=True)
                )
        return text if translated else mend_english(text)

    def _who(self, who: Who, whose: bool, pronoun: bool) -> str:
        again, self._mentioned = self._mentioned == who, who
        if not whose:
            return "it" if again and pronoun and self._covered and who is Who.OTHER else self._names[who]
        return "its" if again and pronoun else self._say("whose", who=self._names[who])

    def _name(self, kind: str, full: Id) -> str:
        name: str = self._records[kind][full].name
        return self._translator.find(kind, name) or (name.lower() if kind in _COMMON_NOUNS else name)

    def _value_name(self, full: Id) -> str:
        label = label_of(full, self._records["values"][full])
        like_a_stat = any(label.lower() == stat.name.lower() for stat in self._records["stats"].values())
        return self._say("value", name=self._words(label, "values")) if like_a_stat else self._words(label, "values")

    def _option(self, full: Id, stored: Stored) -> str:
        value = self._records["values"][full]
        if value.options:
            return self._words(value.options[stored].name, "values")
        if isinstance(stored, int):
            return self._say("flag_on" if stored else "flag_off")
        if not stored:
            return self._say("no_record")
        return self._words(getattr(self._records[value.holds][stored], "name", None) or bare(stored), value.holds)

    def _sorts(self, sorts: Sequence[Sequence[str]]) -> str:
        def word(sort: str) -> str:
            facet, _, name = sort.partition("/")
            return self._words(SORTS[name]) if facet == "is" else self._name(facet, name)

        return " ".join(self._listed([word(sort) for sort in either], "or") for either in sorts)

    def _affliction(self, status: Id) -> str:
        adjective = self._records["statuses"][status].adjective
        return self._words(adjective, "statuses") if adjective else self._name("statuses", status)

    def _slot(self, form: str, value: Any) -> str:
        if form in KEYWORDS:
            return self._say(f"{form}_{value}")
        if form in NAME_SLOTS:
            names = [shown_name(self._records, form, each) for each in (value if form == "species" else (value,))]
            return self._listed([self._words(name, kind) for kind, name in names], "or")
        match form:
            case "stats" | "statuses":
                return self._listed([self._name(form, full) for full in value], "and")
            case "types" | "all_types":
                return self._listed([self._name("types", full) for full in value], "or" if form == "types" else "and")
            case "aim" | "group" | "compared":
                return self._say(value)
            case "rounding":
                return self._say(f"rounded_{value}")
            case "health":
                return self._say("health", amount=self._value(value)) if value.op == "number" else self._value(value)
            case "afflictions":
                return self._listed([self._affliction(full) for full in value], "or")
            case "transformation":
                record = self._records["transformations"][value]
                return self._words(record.words[0] if record.words else record.name, "transformations")
            case "moves" | "a_move":
                return self._say(form, sorts=self._sorts(value)) if value else self._say(f"any_{form}")
            case "sorts":
                return self._sorts(value)
            case "stages":
                return self._span((value, value), "stages")
            case "span" | "turns":
                return self._span(value)
            case "percent":
                return self._percent(value)
            case "share":
                return str(value) if value < 1 and value.denominator <= 16 else self._percent(value)
            case "amount" | "sum" | "atom":
                return self._value(value, {"amount": 0, "sum": 1, "atom": ATOM}[form])
            case "value":
                return self._value_name(value)
            case "declared":
                return self._phrase(value)
            case "times":
                return self._say("times", number=decimal(value["value"]))
        return self._name(_KINDS[form], value) if form in _KINDS else str(value)

    def _value(self, value: Node, context: int = 0, factor: bool = False) -> str:
        if value.op == "number":
            return decimal(value["value"]) if factor or value["value"] >= 1 else str(value["value"])
        if value.op == "rounded" and context:
            return f"({self._phrase(value)})"
        if value.op != "arithmetic":
            return self._phrase(value)
        sign, left, right = value["sign"], value["left"], value["right"]
        if sign == "*" and left.op == "number" and 0 < left["value"] < 1:
            return self._say("share", share=left["value"], amount=self._value(right, ATOM))
        if sign == "^":
            return f"{decimal(left['value'])} ^ {self._value(right, ATOM)}"
        level = _PRECEDENCE[sign]
        first, second = self._value(left, max(level, 1)), self._value(right, level + 1)
        text = f"{first} {sign.replace('*', '×')} {second}" if level else self._say(sign, amount=first, limit=second)
        return f"({text})" if level < context else text
