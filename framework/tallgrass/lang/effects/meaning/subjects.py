"""Infers which creature an action applies to, where its sentence names none."""

from collections.abc import Sequence
from typing import Any

from tallgrass.lang.effects.meaning.declared import VALUE_CHANGES
from tallgrass.lang.effects.meaning.written import PRONOUNS, Reading
from tallgrass.model.nodes import Node, Who

_STAGES = ("raise_stats", "lower_stats")
_CHANGES = (*_STAGES, *VALUE_CHANGES)
_DROPS = ("lower_stats", "lower_value", "set_value", "set_option")
_KINDNESSES = ("raise_stats", "heal", "cure", "cure_any")
_USUALLY_OWN = ("raise_stats", "heal", "switch_out", "recharge", "faint")
_SHARES_OF_DAMAGE = ("drain", "recoil")
_QUESTION = "which creature this happens to"


def _about(action: Node) -> Who:
    """The creature that an action applies to. If it names none, the owner of the HP that it mentions, or the user."""
    owners = (part.args.get("who") for part in action.walk() if part.op.endswith("hp"))
    who: Who = action["who"] or next(filter(None, owners), Who.SELF)
    return who


def _retargeted(action: Node, who: Who) -> Node:
    old = _about(action)
    return action.map(lambda part: who if part is old else part).but(who=who)


class _Sentence:
    def __init__(self, reading: Reading, clauses: Sequence[Node]) -> None:
        self._reading = reading
        parts = [part for clause in clauses for part in clause.walk()]
        self._ops = {part.op for part in parts}
        self._trigger_names_foe = any(part.op == "landed" and reading.of(part).has("target", "foe") for part in parts)
        self._strikes_at_foe = reading.kind == "move" and any(
            part.op in ("nothing", "hits") and reading.of(part).has("target") for part in parts
        )
        self._asked = [part for part in parts if part.op in ("has_status", "has_any_status") and not part["negated"]]
        self._by_chance = {(part.op, part.offset) for each in parts if each.op == "chance" for part in each.walk()}
        actions = {part.offset: part for part in parts if reading.role(part) == "action" and "who" in part.args}
        self._actions = [actions[offset] for offset in sorted(actions)]

    def settled(self) -> dict[tuple[str, int], Node]:
        reading, changed = self._reading, {}
        last: Node | None = None
        is_subject = False
        for action in self._actions:
            written = reading.of(action)
            if written.names_someone:
                last, is_subject = action, written.subject == "who" and action.op not in _STAGES
                continue
            meant = (self._pronoun if written.creatures else self._unsaid)(action, last, is_subject)
            if meant is not _about(action):
                changed[action.op, action.offset] = _retargeted(action, meant)
            elif written.creatures and not is_subject:
                last = action
        return changed

    def _either(self, action: Node, other: Who) -> Who:
        return other if self._reading.doubts.other_way(action.offset, _QUESTION) else _about(action)

    def _pronoun(self, action: Node, last: Node | None, is_subject: bool) -> Who:
        about, written = _about(action), self._reading.of(action)
        if action.op in _SHARES_OF_DAMAGE and not is_subject:
            return Who.SELF
        if action["who"] is None and about is Who.OTHER and not (last and is_subject and _about(last) is about):
            # In "burns the target and loses 1/4 of its HP", nothing says that the target is the one who loses.
            return self._either(action, Who.SELF)
        as_object = written.words[0].stem not in PRONOUNS and written.creatures[0].stem == "it"
        harms = about is Who.SELF and (action.op in _DROPS or (as_object and action.op in ("inflict", "hurt")))
        if about is Who.OTHER and not last and self._strikes_at_foe and action.op in _USUALLY_OWN:
            return self._either(action, Who.SELF)
        if harms and not last and self._trigger_names_foe:
            return Who.OTHER if as_object else self._either(action, Who.OTHER)
        if harms and as_object and not self._ops.isdisjoint(("hit_by", "landed")):
            return self._either(action, Who.OTHER)
        return about

    def _sufferer(self, cure: Node) -> Who | None:
        """In "if the target is burned, cures the burn", the one creature that was asked about the status."""
        cured = set(cure.args.get("statuses", ()))
        asked = {
            each["who"] for each in self._asked if not cured or not cured.isdisjoint(each.args.get("statuses", ()))
        }
        return asked.pop() if len(asked) == 1 else None

    def _unsaid(self, action: Node, last: Node | None, is_subject: bool) -> Who:
        reading, usual = self._reading, _about(action)
        if reading.kind in ("ability", "item") and action.op == "hurt" and reading.of(action).starts_with("deal"):
            return self._either(action, Who.OTHER)
        if action.op in ("cure", "cure_any") and (sufferer := self._sufferer(action)):
            return sufferer
        if last is None and reading.kind in ("ability", "item") and reading.of(action).starts_with("is"):
            # "Has a 30% chance of being burned"
            return self._either(action, Who.SELF) if "hit_by" in self._ops else Who.SELF
        if last is None:
            raises = any(each.op == "raise_stats" and _about(each) is Who.SELF for each in self._actions)
            from_bag = reading.kind == "item" and "on" not in self._ops and action.op in ("inflict", "lower_stats")
            if raises and action.op == "lower_stats" and reading.of(action).has("-"):
                # "+2 Attack, -1 Defense" lists the changes to one creature.
                return Who.SELF
            helps = any(each.op in _KINDNESSES and _about(each) is Who.SELF for each in self._actions)
            if from_bag and helps and action.op == "lower_stats":
                # The price of a medicine is paid by whoever takes it.
                return Who.SELF
            doubtful = from_bag or (action.op == "lower_stats" and raises)
            return self._either(action, Who.SELF) if doubtful and usual is Who.OTHER else usual
        stated = _about(last)
        if stated is usual or action.op in _SHARES_OF_DAMAGE or action.op == "catch":
            return usual
        if last.op in _KINDNESSES and action.op in _KINDNESSES:
            return stated
        if last.op in _CHANGES and action.op in _CHANGES and not is_subject:
            return stated if usual is Who.OTHER else self._either(action, stated)
        if is_subject and (last.op, action.op) == ("hurt", "heal"):
            return self._either(action, stated)
        if usual is Who.SELF:
            return stated if is_subject else usual
        if action.op not in ("inflict", "lower_stats") or (action.op, action.offset) in self._by_chance:
            return usual
        return self._either(action, stated)


def with_subjects(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Carries a stated subject on through one sentence's clauses. Uncertain cases are recorded as ambiguities."""
    changed = _Sentence(reading, clauses).settled()

    def settle(part: Any) -> Any:
        return changed.get((part.op, part.offset), part) if isinstance(part, Node) else part

    return [clause.map(settle) for clause in clauses] if changed else list(clauses)
