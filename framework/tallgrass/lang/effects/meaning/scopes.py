"""Decides how much of a sentence a frame (a condition, trigger, duration or delay) or a chance governs."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.model.nodes import Node, group_of, node
from tallgrass.model.phrases import OWN_MOVE, Phrase
from tallgrass.model.problems import TextError

_FRAMES = {"if": "condition", "on": "trigger", "lasting": "length", "after": "delay", "once": "limit"}


class Stretch(NamedTuple):
    """Actions, and the frames that are written after them."""

    body: Node
    frames: list[Node]


def negate(condition: Node) -> Node:
    if condition.op in ("all", "any"):
        opposite = "any" if condition.op == "all" else "all"
        return node(opposite, condition.offset, tests=tuple(negate(test) for test in condition["tests"]))
    return condition.but(negated=not condition["negated"])


def joined(clause: Node) -> tuple[Node, ...]:
    return tuple(part for item in clause["items"] for part in joined(item)) if clause.op == "group" else (clause,)


def ends_a_chance(phrase: Phrase | None) -> bool:
    """Whether the phrase is outside a preceding chance, as "never misses" in "10% chance to burn and never misses"."""
    if not phrase or phrase.role != "action":
        return False
    return phrase.moment in OWN_MOVE or phrase.op in ("drain", "recoil")


def _wrapped(body: Node, frame: Node) -> Node:
    if body.op == "works_only" and frame.op == "if":
        return frame.but(test=negate(frame["test"]), body=node("fail", body.offset))
    return frame.but(body=body)


def _covers(reading: Reading, frame: Node, what: str) -> bool:
    return reading.doubts.other_way(frame.offset, f"whether this {_FRAMES[frame.op]} also covers what comes {what}")


def _governed(reading: Reading, items: Sequence[Node], frame: Node) -> int:
    """How many of the last `items` a trailing `frame` governs."""
    standing = [reading.is_standing(item) for item in items]
    if _only_fails(items[-1]):
        return 1
    if frame.op == "on" and reading.kind != "move":
        return len(items) - next((index for index, stands in enumerate(standing) if not stands), 0)
    if frame.op == "once" or (frame.op == "on" and frame["trigger"].op == "landed"):
        return len(items)
    apart = any(item.op in ("apart", "chance") for item in items[1:])
    multipliers = all(any(reading.role(part) == "quantity" for part in item.walk()) for item in items)
    alike = multipliers or len({item.op for item in items}) == 1
    if frame.op == "if" and not apart and (alike or not any(standing)):
        return len(items)
    if frame.op == "lasting" and all(standing):
        return len(items)
    if frame.op == "lasting" and "turns" in items[-1].args and all(item.op != items[-1].op for item in items[:-1]):
        # The duration belongs to the status or field beside it, and also to any standing rules.
        return len(items) if any(standing) else 1
    return len(items) if _covers(reading, frame, "earlier") else 1


def _ends_in_a_choice(item: Node) -> bool:
    if item.op in ("chance", "apart"):
        return _ends_in_a_choice(joined(item["body"])[-1])
    return "open_ended" in item.args


def _framed(reading: Reading, stretch: Stretch) -> Node:
    items = list(joined(stretch.body))
    if stretch.frames and _ends_in_a_choice(items[-1]):
        message = f"it is unclear whether this {_FRAMES[stretch.frames[0].op]} covers the last outcome, or them all"
        raise TextError(message, stretch.frames[0].offset, "Put it first, or bracket it with its outcome.")
    for frame in stretch.frames:
        start = len(items) - _governed(reading, items, frame) if items[1:] else 0
        items[start:] = [_wrapped(group_of(items[start:]), frame)]
    return group_of(items)


def with_trailing_frames(reading: Reading, stretches: Sequence[Stretch]) -> Node:
    """Applies trailing frames, as in "A if X and B when Y and C". Only the last stretch may lack a frame."""
    *earlier, last = stretches
    if not earlier:
        return _framed(reading, last)
    before = {frame.op for frame in earlier[-1].frames}
    outer: list[Node] = []
    if last.frames and last.frames[-1].op == "if" and "if" not in before:
        if _covers(reading, last.frames[-1], "earlier"):
            last, outer = Stretch(last.body, last.frames[:-1]), last.frames[-1:]
    elif "lasting" in before and [each.args.get("trigger") for each in last.frames] == [node("turn_end")]:
        length = next(each for each in earlier[-1].frames if each.op == "lasting")
        if reading.kind == "move" and _covers(reading, length, "after it"):
            last = Stretch(last.body, [*last.frames, length])
    elif not last.frames and not _only_fails(earlier[-1].body):
        last = Stretch(node("bracket", body=last.body), _carried(reading, earlier[-1].frames, last.body))
    whole = group_of([_framed(reading, each) for each in (*earlier, last)])
    return _wrapped(whole, outer[0]) if outer else whole


def _only_fails(body: Node) -> bool:
    """Whether the body just makes the move fail. Its condition then never carries over to later clauses."""
    return body.op in ("fail", "works_only")


def _carried(reading: Reading, frames: Sequence[Node], onto: Node) -> list[Node]:
    """The trailing frames of the previous clause that also govern the clause `onto`."""
    has_own = {part.op for part in _spine(onto)}
    return [
        frame
        for frame in frames
        if (frame.op == "if" and "if" not in has_own) or (frame.op == "on" and not reading.has_timing(onto))
        if _covers(reading, frame, "after it")
    ]


def _spine(clause: Node) -> list[Node]:
    """The frames that wrap a clause, outermost first."""
    return [clause, *_spine(clause["body"])] if clause.op in _FRAMES else []


def across_semicolons(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Carries a leading frame across semicolons, up to a clause that has its own."""
    clauses = list(clauses)
    for index in reversed(range(1, len(clauses))):
        # In "if A, …; if B, …; otherwise …", one of the three happens.
        forks = [each for each in _spine(clauses[index - 1]) if each.op == "if"]
        if forks and not forks[-1]["otherwise"] and clauses[index].op == "if" and clauses[index]["otherwise"]:
            clauses[index - 1 : index + 1] = [with_otherwise(clauses[index - 1], clauses[index])]
    done = [clauses[0]]
    for clause in clauses[1:]:
        frames = _spine(done[-1])
        if any(frame.args.get("otherwise") or _only_fails(frame["body"]) for frame in frames):
            frames = [frame for frame in frames if frame.op != "if"]
        own, timed = {frame.op for frame in _spine(clause)}, reading.has_timing(clause)
        for frame in reversed(frames):
            first = min(part.offset for part in frame["body"].walk() if part.op in reading.phrases)
            if frame.offset > first or (reading.kind == "move" and ends_a_chance(reading.phrases.get(clause.op))):
                carries = bool(_carried(reading, [frame], clause))
            elif frame.op in ("if", "once"):
                carries = frame.op not in own
            else:
                carries = frame.op not in own and timed == (frame.op == "lasting")
            clause = frame.but(body=clause) if carries else clause
        done.append(clause)
    return done


def with_leading_frame(reading: Reading, frame: Node, body: Node) -> Node:
    """Wraps `body` in `frame`. In "each turn, loses HP and its Attack is halved", the standing rule stays outside."""
    items = joined(body)
    each_turn = frame.op == "on" and frame["trigger"].op == "turn_end" and reading.kind != "move"
    rules = [item for item in items[1:] if each_turn and reading.is_standing(item)]
    rules = [item for item in rules if not any(part.op == "lasting" for part in item.walk())]
    if not rules:
        return frame.but(body=body)
    return group_of([frame.but(body=group_of([item for item in items if item not in rules])), *rules])


def with_chance(reading: Reading, fork: Node, body: Node) -> Node:
    """Wraps `body` in a chance. In "10% chance to A and 20% chance to B", the second is a separate roll."""
    items = joined(body)

    def ends(item: Node) -> bool:
        return item.op in ("chance", "apart") or (
            ends_a_chance(reading.phrases.get(item.op)) and not ends_a_chance(reading.phrases.get(items[0].op))
        )

    own = next((index for index, item in enumerate(items) if index and ends(item)), len(items))
    fork = fork.but(body=node("group", body.offset, items=items[:own]))
    return node("group", fork.offset, items=(fork, *items[own:])) if items[own:] else fork


def with_otherwise(clause: Node, other: Node) -> Node:
    spine = [clause]
    while "body" in spine[-1].args and spine[-1].op != "bracket":
        spine.append(spine[-1]["body"])
    forks = [step for step in spine if step.op == "if"] or [step for step in spine if step.op == "chance"]
    if not forks:
        raise TextError("'otherwise' needs an 'if' or a chance before it", other.offset)
    depth = max(index for index, step in enumerate(spine) if step is forks[-1])
    built = spine[depth].but(otherwise=other)
    for step in reversed(spine[:depth]):
        built = step.but(body=built)
    return built


def used_up(clause: Node) -> Node:
    """Adds a `consume` action where the item's effect begins, not where a lasting or delayed part of it acts."""
    if "body" not in clause.args or (clause.op in ("lasting", "after") and clause["body"].op != "on"):
        return node("group", clause.offset, items=(clause, node("consume", clause.offset)))
    if clause.op in ("lasting", "after"):
        # In "starts rain on entry for 3 turns", the duration belongs to the rain.
        return used_up(clause["body"].but(body=clause.but(body=clause["body"]["body"])))
    other = clause.args.get("otherwise")
    return clause.but(body=used_up(clause["body"]), **({"otherwise": used_up(other)} if other else {}))
