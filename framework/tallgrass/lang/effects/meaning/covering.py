"""Finds the sentences that are about other creatures: a standing rule for a group, or a trigger that watches one.

In both, `Who.SELF` stays the holder, and `Who.OTHER` becomes the covered or watched creature. No third can be named.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from tallgrass.lang.effects.meaning.scopes import joined
from tallgrass.lang.effects.meaning.written import PRONOUNS, Reading
from tallgrass.lang.effects.tokens.lexicon import Lexicon
from tallgrass.lang.effects.tokens.words import Word
from tallgrass.model.nodes import GROUPS, Node, Who, group_of, node
from tallgrass.model.problems import TextError

_WHOM = {Who.FOES: "foes", Who.ALLY: "allies", Who.ALLIES: "allies", Who.SIDE: "side", Who.ALL: "all"}
_FOE = {"foe", "opponent", "enemy", "oppos"}
_HOLDER = ("holder", "user", "wielder", "wearer", "bearer", "this")
_ONLY_TWO = "only the holder and the creature that this is about can be named here"


def watched_by(clause: Node) -> str | None:
    """Whom a clause's trigger watches."""
    return next((str(part["watched"]) for part in clause.walk() if "watched" in part.args), None)


def _is_rule(reading: Reading, part: Node) -> bool:
    return reading.role(part) in ("action", "quantity") and reading.phrases[part.op].moment is not None


def _aimed(reading: Reading, clause: Node, whom: str, group: Who | None, standing: bool) -> Node:
    """Makes the covered creature `Who.OTHER`. `group` is what the sentence calls it, if it has no frame."""
    named = group or (Who.ALLY if whom == "allies" else Who.OTHER)
    words = {*PRONOUNS, "other", *(_FOE if whom == "foes" else ())}

    def settle(part: Any) -> Any:
        if not isinstance(part, Node) or part.op not in reading.phrases:
            return part
        who, written = part.args.get("who"), reading.of(part)
        if "order" in part.args or Who.OTHER in (part.args.get("owner"), part.args.get("than")):
            raise TextError(_ONLY_TWO, part.offset)
        if who is Who.OTHER:
            unsaid = not written.creatures and whom == "foes" and reading.role(part) == "action"
            if named is not who or not (unsaid or (written.creatures and written.creatures[0].stem in words)):
                raise TextError(_ONLY_TWO, part.offset, "Call that creature 'it'.")
        if standing and _is_rule(reading, part) and who is not named:
            if group or written.names_someone or written.has(*_HOLDER):
                raise TextError("this is about someone else, so it needs a sentence of its own", part.offset)
            return part.but(who=Who.OTHER) if who else part
        if standing and who in (*GROUPS, Who.ALLY) and who is not named:
            raise TextError(_ONLY_TWO, part.offset)
        return part.but(who=Who.OTHER) if who is named else part

    aimed = clause.map(settle)
    if standing and any(part.op in ("on", "lasting", "after", "consume") for part in aimed.walk()):
        hint = "Write a trigger as in 'When a foe enters,'."
        raise TextError("only what holds all the time can be said of each creature", clause.offset, hint)
    return aimed


def _of_a_group(reading: Reading, clause: Node) -> Node:
    """Reads "each foe cannot escape" as "for each foe, it cannot escape"."""
    rules = [part for part in clause.walk("on", "lasting", "after") if _is_rule(reading, part)]
    first = next((part for part in rules if part.args.get("who") in _WHOM), None)
    if first is None:
        return clause
    whom = _WHOM[first["who"]]
    if whom == "side" and not reading.of(first).has("side", "and"):
        whom = "allies"
    return node("covering", clause.offset, whom=whom, body=_aimed(reading, clause, whom, first["who"], True))


def _covering(reading: Reading, clause: Node) -> Node:
    if clause.op == "covering":
        return clause.but(body=_aimed(reading, clause["body"], clause["whom"], None, True))
    if any(part.op == "covering" for part in clause.walk()):
        raise TextError("this must start its sentence", clause.offset)
    if clause.op == "group":
        return group_of([_covering(reading, item) for item in joined(clause)])
    if whom := watched_by(clause):
        return _aimed(reading, clause, whom, None, False)
    return _of_a_group(reading, clause) if reading.kind in ("ability", "item") else clause


def with_covers(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Settles who is who in the clauses of one sentence. Raises `TextError`."""
    for clause, following in pairwise(clauses):
        if clause.op == "covering":
            raise TextError(
                "it is unclear whom this is about", following.offset, "Join it with 'and', or end the sentence."
            )
    parts = (part for clause in clauses for part in clause.walk())
    if not any(part.op == "covering" or "watched" in part.args or part.args.get("who") in _WHOM for part in parts):
        return list(clauses)
    return [_covering(reading, clause) for clause in clauses]


def check_frame(words: Sequence[Word]) -> None:
    """`words` follow "for each foe," and name no creature. A "holder" among them would be dropped as saying nothing."""
    if holder := next((word for word in words if word.stem in _HOLDER[:-1]), None):
        raise TextError("this is about someone else, so it needs a sentence of its own", holder.offset)


def frames_a_holder(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """Whether the text has both a frame such as "for each foe," and "the holder", which rewording takes for granted."""
    stems = [word.stem for word in words]
    starts = (at for at in range(len(stems)) if not at or stems[at - 1] in ".;!")
    framed = any(each.terminal == "COVERED" for at in starts for each in lexicon.matches(stems, at))
    return framed and not set(stems).isdisjoint(_HOLDER)
