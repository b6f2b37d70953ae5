"""Disambiguates wordings that have more than one meaning."""

import re
from collections.abc import Sequence
from typing import Any

from tallgrass.lang.effects.meaning.scopes import joined
from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.model.nodes import Node, Who, group_of, node
from tallgrass.model.problems import TextError

_TAKEN = {"scale_damage": "scale_damage_taken", "scale_power": "scale_power_taken"}
_OWNERS = ("its", "their", "user", "holder", "this")
_AMOUNTS = {
    "raise_stats": "stages", "lower_stats": "stages", "heal": "amount", "hurt": "amount", "drain": "share",
    "recoil": "share", "chance": "odds",
}  # fmt: skip
_MULTIPLE_OF_DAMAGE = re.compile(r"\b(doubl|twic|tripl|quadrupl|x|half) damag( to \w+)?$")
_FIELD = "To cover every creature, make it the effect of a field, and start that."


class _Senses:
    """Each public method resolves nodes of the operation that it is named after."""

    def __init__(self, reading: Reading, clauses: Sequence[Node]) -> None:
        self._reading = reading
        self._parts = [part for clause in clauses for part in clause.walk()]
        self._lasting = {(part.op, part.offset) for each in self._parts if each.op == "lasting" for part in each.walk()}

    def _doubt(self, part: Node, question: str) -> bool:
        return self._reading.doubts.other_way(part.offset, question)

    def hit_by(self, part: Node) -> Node:
        """Verb endings are dropped, so "when it hits" arrives here along with "when it is hit"."""
        written, landed = self._reading.of(part), node("landed", part.offset, **part.args)
        if any(word.text.lower() in ("hits", "hitting") for word in written.words[:4]) and not written.has("is", "by"):
            return landed
        if written.words[0].stem in ("on", "upon") and not written.has("is", "by"):
            if written.has("hit") and self._reading.kind == "move":
                return landed
            if written.has("hit") or self._reading.kind == "move":
                return landed if self._doubt(part, "whether this means hitting or being hit") else part
        return part

    def is_type(self, part: Node) -> Node:
        """Reads "Fire and Water type" as requiring both types."""
        name, written = "types" if part.op == "is_type" else "statuses", self._reading.of(part)
        if part["negated"] or not written.has("and") or written.has("or") or len(part[name]) < 2:
            return part
        return node("all", part.offset, tests=tuple(part.but(**{name: (each,)}) for each in part[name]))

    has_status = is_type

    def has_any_type(self, part: Node) -> Node:
        """Articles are dropped, so "has the type" arrives here along with "has a type"."""
        if any(word.article == "the" for word in self._reading.of(part).words[-1:]):
            raise TextError("it is unclear which type this is", part.offset, "Name it, as in 'is Fire type'.")
        return part

    def cure_any(self, part: Node) -> Node:
        """Reads "cures it" as curing the status that the sentence tests for."""
        asked = [
            each for each in self._parts if each.op in ("has_status", "afflicted") and not each.args.get("negated")
        ]
        if not asked or [word.stem for word in self._reading.of(part).words] not in (["cur", "it"], ["cur", "itself"]):
            return part
        statuses = self._reading.vocabulary.in_order("statuses", sum((each["statuses"] for each in asked), ()))
        cure = node("cure", part.offset, who=part["who"], statuses=statuses)
        or_any = any(each.op in ("has_any_status", "any_affliction") for each in self._parts)
        return group_of([part, cure]) if or_any else cure

    def heal(self, part: Node) -> Node:
        """In "the holder restores 1/4 of its ally's max HP", it is the ally that is healed."""
        owners = {each.args.get("who") for each in part["amount"].walk()} if "amount" in part.args else set()
        written = self._reading.of(part)
        gives = Who.ALLY in owners and written.subject == "who" and written.has("restor")
        return part.but(who=Who.ALLY) if gives else part

    def immune_to_moves(self, part: Node) -> Node:
        written = self._reading.of(part)
        stems = [word.stem for word in written.words]
        last_word = self._reading.vocabulary.lexicon.matches(stems, len(stems) - 1)
        status = next((each.value for each in last_word if each.terminal == "STATUS"), None)
        if not isinstance(status, str) or len(part["moves"]) != 1 or len(part["moves"][0]) != 1:
            return part
        as_common_noun = written.words[-1].text.islower()
        if as_common_noun or self._doubt(part, "whether this means the moves or the status"):
            return node("immune_to_statuses", part.offset, who=part["who"], statuses=(status,))
        return part

    def fail(self, part: Node) -> Node:
        if self._reading.kind != "move" and self._reading.of(part).has("noth"):
            hint = "Write 'No additional effect.', or say what it does and when, with 'if' or 'unless'."
            raise TextError("'does nothing' can only be said of a move", part.offset, hint)
        return part

    def set_accuracy(self, part: Node) -> Node:
        if self._reading.kind != "move" and not self._reading.of(part).has("set", "becom"):
            hint = "Write 'accuracy is set to …', or 'accuracy is multiplied by …'."
            raise TextError("it is unclear whether this sets the accuracy or multiplies it", part.offset, hint)
        return part

    def takes_scaled_damage(self, part: Node) -> Node:
        """In "heals 1/16 each turn; otherwise takes 1/8 damage", the share is of its HP and not a multiplier."""
        for fork in self._parts:
            other = fork.args.get("otherwise")
            if other and (other.op, other.offset) == (part.op, part.offset) and fork["body"].op == "on":
                raise TextError(
                    "this would multiply the damage it takes", part.offset, "Write 'loses … of its max HP'."
                )
        return part

    def extend_field(self, part: Node) -> Node:
        """In "8 turns instead of 5", the 5 has to be true."""
        for full, field in self._reading.vocabulary.records["fields"].items() if "usual" in part.args else ():
            meant = full == part.args.get("field") or field.group == part.args.get("group")
            if meant and field.turns != part["usual"]:
                hint = "Say how much longer, as in 'lasts 3 more turns'."
                raise TextError(f"{field.name} does not last {part['usual']} turns", part.offset, hint)
        return part

    extend_group = extend_field

    def reverse_order(self, part: Node) -> Node:
        if self._reading.kind != "field":
            raise TextError("this would cover one creature alone", part.offset, _FIELD)
        return part

    def revive(self, part: Node) -> Node:
        for value in part["amount"].walk() if "amount" in part.args and self._reading.kind == "move" else ():
            written = self._reading.of(value)
            if value.op.endswith("hp") and written.names_someone and not written.has("creatur"):
                hint = "Write 'with half of its max HP'."
                raise TextError("this can only be a share of the revived creature's HP", value.offset, hint)
        return part

    def use_stat(self, part: Node) -> Node:
        vocabulary, replaced = self._reading.vocabulary, part.args.get("replaced", part["stat"])
        if replaced not in vocabulary.attack_stats | vocabulary.defense_stats:
            raise TextError("damage does not depend on the stat that this replaces", part.offset)
        # A defence stat with no stated owner is the target's.
        return part if "owner" in part.args or replaced in vocabulary.attack_stats else part.but(owner=Who.OTHER)

    def raise_critical(self, part: Node) -> Node:
        """Treats a move that "raises the user's" value as ambiguous, since that usually means a lasting change."""
        reading, written = self._reading, self._reading.of(part)
        raises = written.has("rais", "boost", "increas") and written.words[0].stem not in ("user", "its")
        if reading.kind != "move" or (part.op, part.offset) in self._lasting or not (raises and written.has("user")):
            return part
        if self._doubt(part, "whether this is for the move alone, or lasts"):
            return node("lasting", part.offset, turns=None, holder=Who.SELF, body=part)
        return part

    def raise_priority(self, part: Node) -> Node:
        """A creature's "chance to move first" overrules Speed, and does not make its move a priority move."""
        chances = (each for each in self._parts if each.op == "chance")
        by_chance = any((each.op, each.offset) == (part.op, part.offset) for fork in chances for each in fork.walk())
        written = self._reading.of(part)
        if self._reading.kind == "move" or not by_chance or not written.has("first", "last"):
            return part
        return node("go_first" if part.op == "raise_priority" else "go_last", part.offset)

    lower_priority = raise_priority

    def scale_stat(self, part: Node) -> Node:
        """Verb endings are dropped, so "its attacks" arrives here along with "its Attack"."""
        written = self._reading.of(part)
        noun = next((word for word in written.words if word.stem in ("attack", "special", "sp")), None)
        alone = len(part["stats"]) == 1 and part["who"] is Who.SELF and not written.has("of")
        if not (noun and alone and noun.text.lower() == "attacks"):
            return self.raise_critical(part)
        self._reading.written["scale_power", part.offset] = written
        return self.scale_damage(node("scale_power", part.offset, factor=part["factor"]))

    def hurt(self, part: Node) -> Node:
        """Whoever "deals 1/8 of the foe's HP as damage" deals it to the foe."""
        written = self._reading.of(part)
        is_multiple = _MULTIPLE_OF_DAMAGE.search(" ".join(word.stem for word in written.words))
        if is_multiple and self._reading.kind == "move" and part["who"] is Who.OTHER:
            # "Deals double damage to the target" is about the move's own damage, and rewording will find that.
            raise TextError("it is unclear what this is a multiple of", part.offset, "Write 'Deals double damage.'")
        theirs = "amount" in part.args and any(each.args.get("who") is Who.OTHER for each in part["amount"].walk())
        dealt = written.words[:1] and written.words[0].stem == "deal" and not written.has("to")
        return part.but(who=Who.OTHER) if dealt and theirs and self._reading.kind in ("ability", "item") else part

    def scale_damage(self, part: Node) -> Node:
        reading, written, factor = self._reading, self._reading.of(part), part["factor"]
        if written.has(*_OWNERS, "dealt", "inflict", "don") or (
            part.op == "scale_power" and not written.has("mov", "attack", "hit")
        ):
            return part
        if reading.kind == "move" and (part.op, part.offset) in self._lasting and written.has("mov", "attack"):
            hint = f"For the user's alone, write \"the user's\" before them. {_FIELD}"
            raise TextError("it is unclear whose moves these are", part.offset, hint)
        lessens = factor.op in ("number", "share") and factor["value"] < 1
        own_verb = written.words[:1] and written.words[0].stem in ("deal", "do", "has", "it")
        doubtful = reading.kind in ("ability", "item") and lessens and not own_verb
        if doubtful and self._doubt(part, "whether this weakens the holder's moves, or those that hit it"):
            return node(_TAKEN[part.op], part.offset, **part.args)
        return part

    scale_power = scale_damage

    def group(self, part: Node) -> Node:
        """Actions after a rampage run at its end. Without "then", an action on the target is ambiguous."""
        first, *rest = joined(part)
        on_target = any(each.args.get("who") is Who.OTHER for item in rest for each in item.walk())
        doubtful = first.op == "rampage" and on_target and rest[0].op != "apart"
        if doubtful and self._doubt(rest[0], "whether this happens on each turn of the rampage, or at its end"):
            return part.but(items=(*rest, first))
        return part


def with_senses(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Resolves ambiguous wordings in the clauses of one sentence. Raises `TextError`."""
    senses = _Senses(reading, clauses)

    def settle(part: Any) -> Any:
        look = getattr(senses, part.op, None) if isinstance(part, Node) else None
        return look(part) if look else part

    return [clause.map(settle) for clause in clauses]


def _is_another_amount(usual: Node, special: Node) -> bool:
    if usual.op != special.op or usual == special or usual.op not in _AMOUNTS:
        return False
    name = _AMOUNTS[usual.op]
    return usual == special.but(**{name: usual[name]})


def with_overrides(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """In "Heals 1/2. In sun, heals 2/3.", the second may take the place of the first, or be added to it."""
    done: list[Node] = []
    for clause in clauses:
        plain_if = clause.op == "if" and not clause["otherwise"]
        usual = next((each for each in done if plain_if and _is_another_amount(each, clause["body"])), None)
        if usual is None:
            done.append(clause)
        elif reading.doubts.other_way(
            clause.offset, "whether this takes the place of the earlier amount, or adds to it"
        ):
            done[done.index(usual)] = clause.but(body=group_of([usual, clause["body"]]), otherwise=usual)
        else:
            done[done.index(usual)] = clause.but(otherwise=usual)
    return done
