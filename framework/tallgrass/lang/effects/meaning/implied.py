"""Supplies what the text of an ability, an item or a field leaves unsaid, where there is only one thing it can be."""

from collections.abc import Sequence
from typing import Any

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.lang.effects.parsing.trees import number
from tallgrass.model.nodes import Node, Who, items_of, node
from tallgrass.model.problems import TextError

_DAMAGING = ("is/damaging",)
_STAGES = ("raise_stats", "lower_stats")
_COVERED = (Who.ALL, Who.SIDE, Who.ALLIES)
_CROSSINGS = {"<=": "hp_falls_to", "<": "hp_falls_below"}


def for_each_covered(reading: Reading, clause: Node) -> Node:
    """A field's effect runs for each creature that it covers, so there "every creature" is the holder."""
    if reading.kind != "field" or any(part.op == "on" and part["trigger"].op != "turn_end" for part in clause.walk()):
        return clause
    return clause.map(lambda part: Who.SELF if any(part is each for each in _COVERED) else part)


def _crossing(test: Node) -> Node | None:
    """The trigger at which a test of the holder's status, or of a share of its HP, becomes true."""
    if any(part.args.get("who", Who.SELF) is not Who.SELF for part in test.walk()) or test.args.get("negated"):
        return None
    if test.op == "has_status":
        return node("afflicted", test.offset, statuses=test["statuses"])
    if test.op == "has_any_status":
        return node("any_affliction", test.offset)
    if test.op != "compare" or test["sign"] not in _CROSSINGS or test["left"].op != "current_hp":
        return None
    limit = test["right"]
    if limit.args.get("sign") == "*" and (limit["left"].op, limit["right"].op) == ("number", "max_hp"):
        return node(_CROSSINGS[test["sign"]], test.offset, share=limit["left"]["value"])
    return None


def _happens_once(reading: Reading, fork: Node) -> bool:
    """Whether a condition marks a moment. "Boosts Attack when poisoned" more likely means a standing boost."""
    written, actions = reading.of(fork), items_of(fork["body"])
    stages = [reading.of(each) for each in actions if each.op in _STAGES]
    counted = all(each.has("1", "2", "3", "stag", "sharply", "harshly", "drastically") for each in stages)
    if written.has("whil", "long") or not counted:
        return False
    return written.has("when", "whenever") or len(stages) == len(actions)


def _with_trigger(reading: Reading, clause: Node) -> Node:
    if reading.has_timing(clause) and not (clause.op == "if" and clause["body"].op == "lasting"):
        return clause
    actions = [part for part in clause.walk() if reading.role(part) == "action"]
    if actions and all(
        each.op == "drain" or (each.op == "recoil" and reading.of(each).has("recoil")) for each in actions
    ):
        return node("on", clause.offset, trigger=node("landed", clause.offset, moves=()), body=clause)
    plain_if = reading.kind == "ability" and clause.op == "if" and not clause["otherwise"]
    trigger = _crossing(clause["test"]) if plain_if and _happens_once(reading, clause) else None
    return node("on", clause.offset, trigger=trigger, body=clause["body"]) if trigger else clause


def _absorbing(clauses: Sequence[Node]) -> list[Node]:
    """A move that the holder is immune to never hits it, so beside an immunity "when hit by" is "when targeted by"."""
    immunities = [each["moves"] for each in clauses if each.op == "immune_to_moves"]

    def aimed(part: Any) -> Any:
        for moves in immunities if isinstance(part, Node) and part.op == "hit_by" else ():
            if set(moves) - {_DAMAGING} <= set(part["moves"]):
                return node("targeted", part.offset, moves=tuple(sorted({*moves, *part["moves"]})))
        return part

    return [clause.map(aimed) for clause in clauses]


def _one_throw(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """A catch rate is that of the item's one throw, which is made even where the rate does not apply."""
    done: list[Node] = []
    for clause in clauses:
        throw = clause["body"] if clause.op == "if" and not clause["otherwise"] else clause
        if throw.op != "catch" or [word.stem for word in reading.of(throw).words[1:2]] not in (["rat"], ["bonu"]):
            done.append(clause)
            continue
        earlier = next((each for each in done if any(part.op == "catch" for part in each.walk())), None)
        done = [each for each in done if each is not earlier]
        done.append(clause if throw is clause else clause.but(otherwise=earlier or throw.but(bonus=number(1))))
    return done


def _check_immunity(reading: Reading, part: Node) -> None:
    """The grammar takes "immune to poison damage" for damaging Poison moves. Refusing that lets it be reworded."""
    words = reading.of(part).words
    if part.op == "immune_to_moves" and words[1:] and words[-1].text == "damage" and words[-2].text.islower():
        named = reading.vocabulary.lexicon.matches([words[-2].stem], 0)
        if words[-2].stem == "statu" or any(each.terminal == "STATUS" for each in named):
            raise TextError("this would be about moves", part.offset, "Write 'takes no damage from' the status.")


def _as_gain(reading: Reading, part: Any) -> Any:
    """What "gains 20% power" has a fifth more, and is not left with a fifth."""
    factor = part.args.get("factor") if isinstance(part, Node) else None
    if not (factor and factor.op == "number" and factor["value"] < 1):
        return part
    written = reading.of(part)
    is_gain = written.has("gain", "get") and written.has("%") and not written.has("less", "lower", "reduc", "by", "-")
    return part.but(factor=number(1 + factor["value"], factor.offset)) if is_gain else part


def with_implied(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Takes all the tidied clauses of a text."""
    if reading.kind in ("ability", "item"):
        for part in (part for clause in clauses for part in clause.walk()):
            _check_immunity(reading, part)
        clauses = [_with_trigger(reading, clause) for clause in clauses]
    clauses = [clause.map(lambda part: _as_gain(reading, part)) for clause in clauses]
    return _one_throw(reading, _absorbing(clauses))
