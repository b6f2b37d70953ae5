"""Words an effect by the rules of `wordings.txt`. Whatever no rule fits keeps its canonical wording."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple

from tallgrass.lang.effects.describe import Describer, picks_first
from tallgrass.lang.effects.phrasing import ATOM, Translator, decimal, mend_english
from tallgrass.lang.effects.players.merging import EITHER, Merger
from tallgrass.lang.effects.players.pronouns import Pronouns
from tallgrass.lang.effects.players.rules import Rule, constant, rules
from tallgrass.lang.effects.sentences import CONTEXT, JOINTS, SLOT, realise
from tallgrass.model.casing import capitalised
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, group_of, node
from tallgrass.model.phrases import Moment, Phrase
from tallgrass.model.sources import EffectKind

_VOICES = {"move": "move", "ability": "own", "status": "own", "item": "held", "field": "field"}
_NAMES_THE_OTHER = re.compile(r"\b(the target|the attacker|wild creature)\b")
_LARGEST_DENOMINATOR = 20
_OPEN_ENDED = {"single", "plain", "clause", "test", "affirmed"}
_UNITLESS = ("arithmetic", "number", "level", "stat_value", "turn_number", "shortfall")
_PARTIES = (Who.SIDE, Who.TEAM)
_FRAMES = ("if", "chance", "on", "once", "lasting", "after", "covering", "group")


class Found(NamedTuple):
    rule: Rule
    values: dict[str, Any]


class PlayerDescriber(Describer):
    def __init__(
        self,
        phrases: Mapping[str, Phrase],
        records: Mapping[str, Mapping[Id, Any]],
        translator: Translator,
        translated_only: bool = False,
    ) -> None:
        """With `translated_only`, a rule that has no translation gives way to the canonical wording, which may."""
        super().__init__(phrases, records, translator)
        self._translated_only = translated_only
        self._merger = Merger(phrases, self)
        self._pronouns = Pronouns()
        self._voice = ""
        self._holder = Who.SELF
        """The creature that a phrase with no subject is about."""

    def describe(self, sentences: Sequence[Node], kind: EffectKind) -> list[str]:
        self._kind, self._voice, self._pronouns = kind, self._voice_of(sentences, kind), Pronouns()
        lines = []
        for sentence in self._merger.sentences(picks_first(sentences), kind):
            self._names, self._voice = self._cast(sentence, kind), self._voice_of([sentence], kind)
            self._pronouns.begin(self._voice)
            text = self._pronouns.trimmed(self._clause(sentence))
            lines.append(self._say("sentence", clause=capitalised(text)))
        return lines or [self._say("nothing")]

    def _voice_of(self, sentences: Sequence[Node], kind: EffectKind) -> str:
        used = any(Moment.USE in part.args.get("at", ()) for each in sentences for part in each.walk())
        return "used" if kind == "item" and used else _VOICES[kind]

    @contextmanager
    def _about(self, holder: Who, voice: str) -> Iterator[None]:
        outer = self._holder, self._voice
        self._holder, self._voice = holder, voice
        yield
        self._holder, self._voice = outer

    def _find(self, tree: Node) -> Found | None:
        for rule in rules().get(tree.op, ()):
            if (rule.voices and self._voice not in rule.voices) or (values := rule.match(tree)) is None:
                continue
            values.setdefault("holder", self._holder)
            if all(name in values and self._suits(form, values[name]) for name, form in rule.forms.items()):
                forms = (realise(rule.wording, bool(tree.args.get("negated")), each) for each in (False, True))
                if not self._translated_only or all(self._translator.find(CONTEXT, each) for each in forms):
                    return Found(rule, values)
        return None

    def _suits(self, form: str, value: Any) -> bool:
        """Whether a slot of that form can say the value."""
        number = constant(value)
        match form:
            case "more":
                return number is not None and number > 1
            case "less" | "part":
                return number is not None and 0 < number < 1
            case "number":
                return number is not None
            case "count":
                return number is not None and number.denominator == 1
            case "whose" | "one":
                return value not in _PARTIES
            case "several":
                return value in _PARTIES
            case "weather":
                return bool(self._records["fields"][value].group == "weather")
            case "each":
                return bool(self._find(node("each", of=value)))
            case "single":
                return self.is_single(value)
            case "plain":
                return not any(part.args.get("otherwise") for part in value.walk())
            case "attacking":
                return any(each.attack == value for each in self._records["categories"].values())
            case "unitless":
                return number is None and all(part.op in _UNITLESS for part in value.walk())
            case "affirmed":
                return not value.args.get("negated")
        return True

    def has_rule(self, tree: Node) -> bool:
        return self._find(tree) is not None

    def is_single(self, clause: Node) -> bool:
        """Whether words that follow the clause can only be about the whole of it."""
        if any("rounding" in part.args or part.args.get("sign") in ("min", "max") for part in clause.walk()):
            return False
        if found := self._find(clause):
            return ", " not in found.rule.wording and _OPEN_ENDED.isdisjoint(found.rule.forms.values())
        return clause.op in self._phrases and clause.op != "fail"

    def is_verb(self, item: Node) -> bool:
        found = self._find(item)
        return found.rule.wording.startswith("*") if found else super()._are_verbs([item])

    def _by_rule(self, tree: Node, infinitive: bool = False) -> str | None:
        if not (found := self._find(tree)):
            return None
        english = realise(found.rule.wording, bool(tree.args.get("negated")), infinitive)
        count = constant(found.values.get("count"))
        translated = self._translator.find(CONTEXT, english, 1 if count is None else int(count))
        self._note_names(english)

        def slot(mark: re.Match[str]) -> str:
            value = found.values[mark[1]]
            if isinstance(value, Who):
                return self._who(value, mark[2] == "whose", pronoun=not translated)
            return self._slot(found.rule.forms[mark[1]], value)

        text = SLOT.sub(slot, translated or english)
        return text if translated else mend_english(text)

    def _note_names(self, wording: str) -> None:
        if _NAMES_THE_OTHER.search(wording):
            self._pronouns.note(Who.OTHER)

    def _clause(self, clause: Node) -> str:
        if clause.op == "lasting":
            with self._about(clause["holder"], "move" if "next_move" in clause.args else "other"):
                return self._by_rule(clause) or super()._clause(clause)
        return self._by_rule(clause) or super()._clause(clause)

    def _covering(self, clause: Node) -> str:
        body, whom = clause["body"], clause["whom"]
        if body.op == "on" and "watched" in body["trigger"].args:
            self._pronouns.note(Who.OTHER)
            return super()._covering(clause)
        with self._about(Who.OTHER, "other"):
            name = self._by_rule(node("covered_side")) if whom == "side" else self._say(whom)
            if name and self._names_holder_first(body):
                self._names[Who.OTHER] = name
                return self._clause(body)
            if not (whom == "foes" and body.op in self._phrases and body.args.get("who") is Who.OTHER):
                self._pronouns.note(Who.OTHER)
            return super()._covering(clause)

    def _names_holder_first(self, clause: Node) -> bool:
        """Whether "each ally" can stand in the clause itself. It must be named once, and after that be "it"."""
        if any(value is Who.SELF for part in clause.walk() for value in part.args.values()):
            return False
        found = self._find(clause)
        if clause.op == "if" and found and found.rule.wording.startswith("{body:single}"):
            english = not self._translated_only and not self._translator.find(CONTEXT, JOINTS["foe"])
            return english and self._names_holder_first(clause["body"])
        named = clause.args.get("who") is Who.OTHER or bool(found and "holder" in found.rule.forms)
        return named and self.is_single(clause)

    def _are_verbs(self, items: Sequence[Node]) -> bool:
        return all(self.is_verb(item) for item in self._merger.neighbours(items))

    def _has_subject(self, item: Node) -> bool:
        found = self._find(item)
        return not self.is_verb(item) and not (found and found.rule.voices == ("move",))

    def _chance_that(self, odds: str, items: Sequence[Node]) -> str:
        if all(map(self._has_subject, items)) or not self.has_rule(node("odds_of", odds=odds, clause="")):
            return super()._chance_that(odds, items)
        return self._by_rule(node("odds_of", odds=odds, clause=self._group(items))) or ""

    def _group(self, items: Sequence[Node], infinitive: bool = False) -> str:
        used_up = items[1:] and items[-1].op == "consume" and not infinitive
        if used_up and (text := self._by_rule(node("single_use", body=group_of(items[:-1])))):
            return text
        merged, parts = self._merger.neighbours(items), []
        for index, item in enumerate(merged):
            if item.op in _FRAMES and not self.is_single(item):
                parts.append(f"({self._clause(item)})")
                continue
            listed = self._by_rule(node("listed", of=item), infinitive) if merged[1:] else None
            text = listed or self._phrase(item, infinitive)
            subjects = [each.args.get("who") for each in merged[:index] if self._has_subject(each)]
            if subjects and subjects[-1] not in (Who.SELF, None) and self.is_verb(item):
                text = self._by_rule(node("after_subject", action=text)) or text
            # In "A and B for 3 turns" the length would seem to be that of both.
            parts.append(f"({text})" if index and self._length(item) else text)
        return self._listed(parts, "and")

    def _phrase(self, part: Node, infinitive: bool = False) -> str:
        if part.op == EITHER:
            return self._listed([self._phrase(each) for each in part["triggers"]], "or")
        if text := self._by_rule(part, infinitive):
            return text
        self._note_names(wording := self._phrases[part.op].says)
        text = super()._phrase(part, infinitive)
        if self._voice == "move" and ":whose} side" in wording:
            self._pronouns.note(Who.SIDE)
        return text

    def _test(self, test: Node, nested: bool = False) -> str:
        return self._by_rule(test) or super()._test(test, nested)

    def _who(self, who: Who, whose: bool, pronoun: bool) -> str:
        if not pronoun or self._translated_only:
            return super()._who(who, whose, pronoun=False)
        return self._pronouns.word(who, whose, self._names[who])

    def _value(self, value: Node, context: int = 0, factor: bool = False) -> str:
        text = self._by_rule(value) if value.op == "arithmetic" and context < ATOM else None
        return text or super()._value(value, context, factor)

    def _slot(self, form: str, value: Any) -> str:
        number = constant(value) or Fraction(0)
        match form:
            case "more" | "less":
                return self._change(abs(number - 1))
            case "part":
                return str(number) if number.denominator <= _LARGEST_DENOMINATOR else self._percent(number)
            case "number" | "count":
                return decimal(number)
            case "weather":
                return self._name("fields", value)
            case "attacking":
                return self._name("stats", value)
            case "length":
                return self._span(value, "turns")
            case "unitless":
                return self._value(value)
            case "product":
                return self._value(value, ATOM - 1)
            case "each":
                return self._phrase(node("each", of=value))
            case "threats":
                return self._listed([self._phrase(each) for each in self._spread(value)], "and")
            case "single" | "plain" | "clause":
                return self._clause(value)
            case "test" | "affirmed":
                return self._test(value)
        return super()._slot(form, value)

    @staticmethod
    def _spread(threats: Sequence[Node]) -> Iterator[Node]:
        """Gives each status a place of its own in the list."""
        for threat in threats:
            if statuses := threat["of"].args.get("statuses"):
                yield from (threat.but(of=threat["of"].but(statuses=(each,))) for each in statuses)
            else:
                yield threat

    def _change(self, share: Fraction) -> str:
        """A share as a percentage, or as a fraction if that is simpler."""
        if 10_000 % share.denominator == 0:
            return self._say("percent", number=decimal(share * 100))
        three_figures = Fraction(f"{float(share * 100):.3g}")
        rounded = node("roughly", percent=self._say("percent", number=decimal(three_figures)))
        return (share.denominator > _LARGEST_DENOMINATOR and self._by_rule(rounded)) or str(share)
