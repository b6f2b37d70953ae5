"""Writes compiled effects in their canonical wording, which in English compiles back to the same effect."""

from collections.abc import Sequence

from tallgrass.lang.effects.meaning.outcomes import outcomes_of
from tallgrass.lang.effects.meaning.scopes import ends_a_chance
from tallgrass.lang.effects.phrasing import PhraseWriter
from tallgrass.model.casing import capitalised
from tallgrass.model.nodes import GROUPS, Node, Who, items_of
from tallgrass.model.phrases import INCOMING_MOVE, OWN_MOVE, Moment, moments_of
from tallgrass.model.sources import EffectKind

_PICKS = ("pick_stat", "pick_random_stat")


def _spine(clause: Node) -> list[Node]:
    return [clause, *_spine(clause["body"])] if "body" in clause.args else [clause]


def _items(clause: Node) -> list[Node]:
    """A clause's items. Trapping prints as a verb, so it needs no brackets, unlike other lasting effects."""

    def traps(item: Node) -> bool:
        lasts = item.op == "lasting" and not item["turns"] and item["holder"] is Who.OTHER
        return lasts and item["body"].op == "trapped"

    return [item["body"].but(as_verb=True) if traps(item) else item for item in items_of(clause)]


def picks_first(sentences: Sequence[Node]) -> Sequence[Node]:
    """Puts the picking of a stat before the rules that speak of it. Compiling sorts it back to its moment."""
    for index, sentence in enumerate(sentences):
        if sentence.op == "on" and any(part.op in _PICKS for part in sentence.walk()):
            if all(min(moments_of(each)) != min(moments_of(sentence)) for each in sentences[:index]):
                return [sentence, *sentences[:index], *sentences[index + 1 :]]
            break
    return sentences


class Describer(PhraseWriter):
    _kind = ""

    def describe(self, sentences: Sequence[Node], kind: EffectKind) -> list[str]:
        lines = []
        self._kind = kind
        for sentence in picks_first(sentences):
            self._mentioned = None
            self._names = self._cast(sentence, kind)
            text = self._clause(sentence)
            lines.append(self._say("sentence", clause=capitalised(text)))
        return lines or [self._say("nothing")]

    def _cast(self, sentence: Node, kind: EffectKind) -> dict[Who, str]:
        moments = {moment for part in sentence.walk() for moment in part.args.get("at", ())}
        used = kind == "item" and Moment.USE in moments
        own = self._say("user" if kind == "move" else "creature" if used else "holder")
        other = "target" if kind == "move" or moments <= OWN_MOVE else "foe"
        if moments <= INCOMING_MOVE | {Moment.USE} and moments & INCOMING_MOVE and self._has_trigger(sentence):
            other = "attacker"
        if any("by_attacker" in part.args for part in sentence.walk()):
            other = "attacker"
        groups = {who: self._say(who, who=own) for who in (*GROUPS, Who.ALLY)}
        return {Who.SELF: own, Who.OTHER: self._say(other)} | groups

    def _has_trigger(self, tree: Node) -> bool:
        return any(part.op in self._phrases and self._phrases[part.op].role == "trigger" for part in tree.walk())

    def _clause(self, clause: Node) -> str:
        match clause.op:
            case "on":
                return self._say("on", trigger=self._phrase(clause["trigger"]), clause=self._clause(clause["body"]))
            case "covering":
                return self._covering(clause)
            case "once":
                return self._say(
                    "framed", frame=self._say(f"period_{clause['period']}"), clause=self._clause(clause["body"])
                )
            case "lasting" if clause.args.keys() & {"shared", "next_move", "on_target"}:
                return self._lingering(clause)
            case "lasting" if not clause["turns"]:
                return self._say("for_ever", clause=self._clause(clause["body"]))
            case "after" if not clause["turns"]:
                names = self._names
                self._names, self._mentioned = names | {Who.SELF: self._say("replacement")}, None
                text, self._names, self._mentioned = self._clause(clause["body"]), names, None
                return text
            case "lasting" | "after":
                span = clause["turns"] if clause.op == "lasting" else (clause["turns"],) * 2
                return self._say(clause.op, turns=self._span(span, "turns"), clause=self._clause(clause["body"]))
            case "if":
                return self._otherwise(self._if(clause), clause)
            case "chance" if "among" in clause.args:
                return self._outcomes(clause)
            case "chance":
                items, odds = _items(clause["body"]), self._percent(clause["odds"])
                ends = [ends_a_chance(self._phrases.get(item.op)) for item in items]
                if len(items) == 1 and "among" in items[0].args:
                    text = self._outcomes(items[0], odds)
                elif any(ends) and not ends[0]:
                    text = self._say("chance_that", odds=odds, clause=f"({self._group(items)})")
                elif self._are_verbs(items):
                    text = self._say("chance_to", odds=odds, action=self._group(items, infinitive=True))
                else:
                    text = self._chance_that(odds, items)
                return self._otherwise(text, clause)
        return self._group(_items(clause))

    def _chance_that(self, odds: str, items: Sequence[Node]) -> str:
        return self._say("chance_that", odds=odds, clause=self._group(items))

    def _are_verbs(self, items: Sequence[Node]) -> bool:
        """Whether the items can follow "chance to"."""
        return items[0].op in self._phrases and self._wording(items[0]).startswith("*")

    def _outcomes(self, choice: Node, odds: str = "") -> str:
        """`odds` are those of a chance that the whole choice depends on."""
        outcomes = outcomes_of(choice)
        verbs = bool(odds) and all(self._are_verbs([each]) for body, _ in outcomes for each in _items(body))
        equal = len({share for _, share in outcomes}) == 1
        parts = []
        for body, share in outcomes:
            self._mentioned = None
            text = self._group(_items(body), infinitive=verbs)
            text = f"({text})" if body.op in self._phrases and self._length(body) else text
            parts.append(text if equal else self._say("weighted", clause=text, odds=self._percent(share)))
        text = self._say("either" if odds else "at_random", outcomes=self._listed(parts, "or_else", "or_else"))
        if not odds:
            return text
        return (
            self._say("chance_to", odds=odds, action=text)
            if verbs
            else self._say("chance_that", odds=odds, clause=text)
        )

    def _covering(self, clause: Node) -> str:
        body, whom = clause["body"], clause["whom"]
        name = {"foes": "foe", "allies": "the_ally"}.get(whom, "the_other")
        if whom == "foes" and body.op in self._phrases and body.args.get("who") is Who.OTHER:
            self._names[Who.OTHER] = self._say("foes")
            return self._clause(body)
        self._names[Who.OTHER], self._mentioned = self._say(name), Who.OTHER
        if body.op == "on" and "watched" in body["trigger"].args:
            return self._clause(body)
        self._covered = True
        text, self._covered = self._clause(body), False
        return self._say("framed", frame=self._say(f"covered_{whom}"), clause=text)

    def _lingering(self, clause: Node) -> str:
        names = self._names
        if "next_move" in clause.args:
            sorts, text = self._sorts(clause["next_move"]), self._clause(clause["body"])
            return self._say("next_sort" if sorts else "next_move", who=names[Who.SELF], sorts=sorts, clause=text)
        if "on_target" in clause.args:
            turns, text = self._span(clause["turns"], "turns"), self._clause(clause["body"])
            return self._say("on_target", turns=turns, who=names[Who.OTHER], clause=text)
        self._names, self._mentioned = names | {Who.SELF: self._say("each_member")}, None
        text, self._names, self._mentioned = self._clause(clause["body"]), names, None
        return self._say("on_side", turns=self._span(clause["turns"], "turns"), who=names[Who.SELF], clause=text)

    def _otherwise(self, text: str, fork: Node) -> str:
        other = fork["otherwise"]
        return self._say("otherwise", clause=text, alternative=self._clause(other)) if other else text

    def _if(self, clause: Node) -> str:
        body, test = clause["body"], clause["test"]
        *rest, last = test["tests"] if test.op == "all" else (test,)
        if body.op == "fail" and not clause["otherwise"] and test.args.get("negated"):
            return self._say("unless", condition=self._test(test.but(negated=False)))
        standing = body.op in self._phrases and (
            self._phrases[body.op].role == "quantity" or body.op.endswith("_priority")
        )
        if (
            standing
            and self._kind != "move"
            and not clause["otherwise"]
            and last.op == "move_is"
            and not last["negated"]
        ):
            condition = self._test(test.but(tests=tuple(rest)) if rest[1:] else rest[0]) if rest else ""
            text = self._say("for_moves", clause=self._phrase(body), sorts=self._sorts(last["sorts"]))
            return self._say("if", condition=condition, clause=text) if rest else text
        # Add brackets where an "otherwise" would attach to the wrong "if" or chance.
        inner = _spine(body)
        stolen = any(step.op == "chance" and step["otherwise"] for step in inner)
        stolen |= bool(clause["otherwise"]) and any(step.op == "if" for step in inner)
        condition, text = self._test(test), self._clause(body)
        return self._say("if", condition=condition, clause=f"({text})" if stolen else text)

    def _group(self, items: Sequence[Node], infinitive: bool = False) -> str:
        timed = len(items) > 1
        parts = [
            self._phrase(item, infinitive)
            if item.op in self._phrases and not (timed and self._length(item) and item.op != "rampage")
            else f"({self._clause(item)})"
            for item in items
        ]
        return self._listed(parts, "and", "and")

    def _test(self, test: Node, nested: bool = False) -> str:
        if test.op == "all":
            return self._listed([self._test(part, nested=True) for part in test["tests"]], "and", "and")
        if test.op == "any":
            text = self._listed([self._test(part) for part in test["tests"]], "or", "or")
            return f"({text})" if nested else text
        return self._phrase(test)
