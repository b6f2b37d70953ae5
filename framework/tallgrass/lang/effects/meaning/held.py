"""Treats an item's text that mentions its holder as a held effect, adding triggers where it names none."""

from collections.abc import Iterable, Sequence

from tallgrass.lang.effects.meaning.scopes import joined
from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.lang.effects.tokens.words import Word
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.problems import TextError

HOLDERS = ("holder", "wielder", "wearer", "bearer")
_HEALTH = ("hp", "current_hp", "missing_hp")


def holder_notes(tokens: Iterable[Sequence[Word]]) -> list[tuple[int, str]]:
    """The notes of `Reading` for a text as written: a sentence is about the holder from where it names one."""
    return [
        (words[0].offset, "" if words[0].stem == "." else "holder")
        for words in tokens
        if words and (words[0].stem == "." or any(word.stem in HOLDERS for word in words))
    ]


def triggers_of(test: Node) -> list[Node] | None:
    """The triggers at which `test` can become true. None if some part of it has no trigger."""
    ops, about = {part.op for part in test.walk()}, {part.args.get("who") for part in test.walk()}
    if test.op in ("all", "any"):
        found = [triggers_of(part) for part in test["tests"]]
        return None if None in found else [each for part in found for each in part or ()]
    if not about <= {Who.SELF, None}:
        return None
    match test.op, test["negated"]:
        case "has_status", False:
            return [node("afflicted", test.offset, statuses=test["statuses"])]
        case "has_any_status", False:
            return [node("any_affliction", test.offset)]
        case "field_is", False:
            return [node("field_starts", test.offset, field=test["field"])]
        case "any_field", False:
            return [node("group_changes", test.offset, group=test["group"])]
        case "unhurt", True:
            return [node("loses_hp", test.offset)]
        case "compare", _ if "stage" in ops:
            return [node("stat_changed", test.offset)]
        case "compare", False if test["sign"] in ("<", "<=") and ("who" in test.args or not ops.isdisjoint(_HEALTH)):
            return [node("loses_hp", test.offset)]
    return None


def _with_condition(clause: Node) -> Node:
    """Wraps a cure in a test that the holder has the status to be cured."""
    first = joined(clause)[0]
    if first.op not in ("cure", "cure_any"):
        return clause
    which = {"statuses": first["statuses"]} if first.op == "cure" else {}
    test = node("has_status" if which else "has_any_status", first.offset, who=Who.SELF, negated=False, **which)
    return node("if", first.offset, test=test, body=clause, otherwise=None)


def _is_plain(reading: Reading, clause: Node) -> bool:
    """Whether the clause would run on use from the bag: it has no trigger, catch or standing rule."""
    outer = clause.walk("lasting", "after")
    return not any(part.op in ("on", "catch") or (reading.role(part) and reading.is_standing(part)) for part in outer)


def as_held(reading: Reading, clause: Node) -> list[Node]:
    """Gives triggers to an item's clause that speaks of its holder and has none."""
    if reading.kind != "item":
        return [clause]
    note, plain = reading.note_on(clause), _is_plain(reading, clause)
    if note == "used" and not plain and not any(part.op == "catch" for part in clause.walk()):
        raise TextError("this would work while the item is held", clause.offset, "Say for how many turns it lasts.")
    if note == "used" or not plain:
        return [clause]
    consumed = any(part.op == "consume" for part in clause.walk())
    waits = (
        consumed
        and clause.op == "if"
        and (reading.of(clause).has("when", "whenever", "whil") or clause["test"].op == "field_is")
    )
    if not waits and not note and not any(reading.of(part).has(*HOLDERS) for part in clause.walk()):
        return [clause]
    held = _with_condition(clause)
    triggers = triggers_of(held["test"]) if held.op == "if" and not held["otherwise"] else None
    certain = triggers and (consumed or note == "held")
    if note == "held" and not certain:
        raise TextError(
            "this does not say when it happens", clause.offset, "Start with a trigger, such as 'On entry,'."
        )
    if not certain and not reading.doubts.other_way(clause.offset, "whether this is used from the bag, or held"):
        return [clause]
    moments = [node("entry"), *triggers] if triggers else [node("turn_end" if held.op == "if" else "entry")]
    distinct = [each for index, each in enumerate(moments) if each not in moments[:index]]
    return [node("on", clause.offset, trigger=trigger, body=held) for trigger in distinct]
