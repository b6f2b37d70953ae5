"""Refuses wordings that the grammar reads in one way, and that a writer nearly always means in another."""

from collections.abc import Sequence

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.lang.effects.tokens.words import stem
from tallgrass.model.nodes import Node, Who
from tallgrass.model.problems import TextError

_IGNORES_TARGET = ("ignore_some_stages", "ignore_way_of_some_stages")


def _check_hit(reading: Reading, trigger: Node) -> None:
    words = [word.text.lower() for word in reading.of(trigger).words]
    if reading.kind == "move" and words == ["after", "hit"]:
        hint = "Write 'when hit', or leave it out: a move's actions happen once it has hit."
        raise TextError("it is unclear who is hit", trigger.offset, hint)
    if words[:1] in (["on"], ["upon"]) and words[-1] == "types":
        raise TextError("this would mean being hit by such a move", trigger.offset, "Write 'against' for 'on'.")


def _check_later_test(reading: Reading, test: Node) -> None:
    """As in "Only works in rain, but it goes first"."""
    written = reading.of(test)
    if reading.kind == "move" and test.op == "has_moved" and written.has("first", "last") and not written.names_someone:
        hint = "Give the move's priority a sentence of its own, or name the creature that moves first."
        raise TextError("this would be part of the condition", test.offset, hint)


def check_misreadings(reading: Reading, clauses: Sequence[Node]) -> None:
    only_attacking = reading.vocabulary.attack_stats - reading.vocabulary.defense_stats
    for part in (each for clause in clauses for each in clause.walk()):
        if part.op == "hit_by":
            _check_hit(reading, part)
        elif part.op == "before_move" and reading.kind == "move" and reading.of(part).has("attack"):
            hint = "Write 'just before the damage', or 'before moving' for every later move."
            raise TextError("it is unclear which attack this is", part.offset, hint)
        elif part.op in ("all", "any"):
            for test in part["tests"][1:]:
                _check_later_test(reading, test)
        elif part.op == "nothing" and reading.kind != "move" and reading.of(part).has("secondary", stem("added")):
            hint = "Write 'the move loses its added effects', or 'the holder is immune to added effects'."
            raise TextError("it is unclear whose added effects these are", part.offset, hint)
        elif part.op in _IGNORES_TARGET and reading.kind != "move" and only_attacking.issuperset(part["stats"]):
            raise TextError("a target does not defend with this stat", part.offset, "Write 'the attacker's'.")


def check_rampage(clauses: Sequence[Node]) -> None:
    """Refuses a sentence beside a rampage that is about its end, as in "Rampages for 3 turns. Confuses the user"."""
    if not any(clause.op == "rampage" for clause in clauses):
        return
    for clause in clauses:
        at_once = clause.op == "inflict" and clause["who"] is Who.SELF
        if at_once or (clause.op == "lasting" and any(part.op == "ended" for part in clause.walk())):
            hint = "Start the sentence with 'If the rampage ends,'."
            raise TextError("it is unclear whether this waits for the rampage to end", clause.offset, hint)
