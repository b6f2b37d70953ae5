"""Refuses sentences that could never have an effect. Runs after each action has been given its moments."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from tallgrass.lang.effects.parsing.trees import number
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.model.nodes import Node, Who, items_of
from tallgrass.model.phrases import Moment, Phrase, moments_of
from tallgrass.model.problems import TextError
from tallgrass.model.sources import EffectKind

_DAMAGE_KNOWN = {Moment.USE, Moment.HIT, Moment.LANDED, Moment.KNOCKOUT}
_CRITICAL_KNOWN = _DAMAGE_KNOWN | {Moment.OFFENSE, Moment.DEFENSE, Moment.ENDURE}
_TARGET_UNKNOWN = {Moment.PRIORITY, Moment.RESTRICT, Moment.BEFORE_MOVE}
_NEVER_SPENT = {Moment.SPEED, Moment.ORDER, Moment.RESTRICT, Moment.TRAP}
_BETWEEN_TWO = (
    "swap_items", "steal_item", "swap_abilities", "copy_ability", "copy_types", "swap_stages", "copy_stages", "catch",
    "swap_some_stages", "share_health",
)  # fmt: skip
_ON_THE_FIELD_ONLY = (
    "raise_stats", "lower_stats", "reset_stages", "protect", "recharge", "set_type", "add_type", "remove_type",
    "set_ability", "remove_ability", "switch_out", "lasting",
)  # fmt: skip
_POWER = (
    "scale_power",
    "set_power",
    "step_up_power",
    "scale_damage",
    "high_critical",
    "raise_critical",
    "always_critical",
)
_TAKES_ITEMS = ("remove_item", "steal_item", "swap_items")
_ONE = number(1)
Finding = tuple[Node, str] | tuple[Node, str, str]
"""The part at fault, why it has no effect, and perhaps a hint."""


def _actions(clause: Node) -> Iterator[Node]:
    return (part for part in clause.walk() if "at" in part.args)


def _acts_on(action: Node) -> Who | None:
    who: Who | None = action.args.get("holder") or action.args.get("who")
    return who


class DeadEffectFinder:
    def __init__(self, phrases: Mapping[str, Phrase], vocabulary: Vocabulary, kind: EffectKind) -> None:
        self._phrases = phrases
        self._records = vocabulary.records
        self._kind = kind

    def check(self, sentences: Sequence[Node]) -> None:
        """Raises `TextError` at the first part that can have no effect."""
        parts = (found for sentence in sentences for part in sentence.walk() for found in self._part(part))
        for part, why, *hint in (*parts, *self._whole(sentences)):
            raise TextError(f"this can have no effect: {why}", part.offset, *hint)

    def _part(self, part: Node) -> Iterator[Finding]:
        if part.op == "if":
            yield from self._condition(part["test"], moments_of(part))
        elif part.op == "on":
            yield from self._trigger(part["trigger"], part["body"])
        elif part.op == "lasting" and part["body"].op == "on" and part["body"]["trigger"].op == "entry":
            yield part["body"], "it ends when its creature leaves, and so before any entry"
        elif "at" in part.args and part.op in self._phrases:
            yield from self._action(part, set(part["at"]))
        for first, second in combinations(part.args.get("sorts") or part.args.get("moves") or (), 2):
            facets = {sort.partition("/")[0] for sort in (*first, *second)}
            if facets in ({"types"}, {"categories"}) and set(first).isdisjoint(second):
                yield part, "no move is of both these sorts", "Join them with 'or'."

    def _action(self, action: Node, moments: set[Moment]) -> Iterator[Finding]:
        amount = action.args.get("amount")
        if 0 in (action.args.get("count"), action.args.get("share"), action.args.get("power")) or (
            action.op in ("heal", "hurt", "revive") and amount and amount.op == "number" and not amount["value"]
        ):
            yield action, "its amount is 0"
        if action.op in _BETWEEN_TWO and action["who"] is Who.SELF:
            yield action, "it needs another creature"
        reads_damage = action.op in ("drain", "recoil") or any(part.op == "damage_dealt" for part in action.walk())
        if reads_damage and moments <= {Moment.MISSED, Moment.TARGETED, Moment.BEFORE_MOVE}:
            yield action, "no damage has been dealt at that moment", "Use a share of max HP."
        if action.op == "consume" and moments & _NEVER_SPENT:
            yield action, "this holds all the time, so nothing uses the item up", "Give it a trigger and a length."
        if action.op == "copy_stage_change" and moments != {Moment.STAGE}:
            yield action, "no stat change comes before it", "Start with 'When a foe's stats rise,'."
        if action.op == "protect" and moments == {Moment.TURN_END}:
            yield action, "protection ends with the turn"

    def _condition(self, test: Node, moments: set[Moment]) -> Iterator[Finding]:
        for part in test.walk():
            if part.op == "is_critical" and moments.isdisjoint(_CRITICAL_KNOWN):
                yield part, "whether the hit is critical is not known until later"
            if part.op == "cannot_leave" and Moment.TRAP in moments:
                yield part, "trapping cannot depend on who is trapped"
            sorts = {sort for either in part.args.get("sorts", ()) for sort in either}
            if sorts & {"is/super_effective", "is/resisted"} and moments <= _TARGET_UNKNOWN:
                yield part, "how effective the move is, is not known until later"
            harmless = part.op == "move_is" and not part["negated"] and self._deals_no_damage(part["sorts"])
            if harmless and part is test and moments <= {Moment.OFFENSE, Moment.DEFENSE}:
                yield part, "such moves deal no damage"
            for first, second in combinations(part["tests"] if part.op == "all" else (), 2):
                if self._exclude_each_other(first, second):
                    yield second, "these conditions never hold together", "Join them with 'or'."

    def _exclude_each_other(self, first: Node, second: Node) -> bool:
        if first.op != second.op or "negated" not in first.args:
            return False
        if first == second.but(negated=not second["negated"]):
            return True
        if first == second or first["negated"] or second["negated"]:
            return False
        if first.op == "field_is":
            fields, both = self._records["fields"], {first["field"], second["field"]}
            overlap = any(both <= {full, *record.counts_as} for full, record in fields.items())
            return not overlap and {fields[each].group for each in both} in ({"weather"}, {"terrain"})
        if first.op != "has_status" or first["who"] is not second["who"]:
            return False
        together = (
            record.volatile or all({full, *record.counts_as} & set(each["statuses"]) for each in (first, second))
            for full, record in self._records["statuses"].items()
            if {full, *record.counts_as} & {*first["statuses"], *second["statuses"]}
        )
        return not any(together)

    def _deals_no_damage(self, sorts: Sequence[Sequence[str]]) -> bool:
        harmless = {f"categories/{full}" for full, each in self._records["categories"].items() if not each.attack}
        return any(harmless.issuperset(either) for either in sorts)

    def _trigger(self, trigger: Node, body: Node) -> Iterator[Finding]:
        if trigger.op in ("hit_by", "landed") and self._deals_no_damage(trigger["moves"]):
            yield trigger, "only a move that deals damage hits", "Write 'When targeted by' or 'Before moving'."
        actions = [each for each in _actions(body) if self._phrases[trigger.op].moment in each["at"]]
        if any(each.op == "revive" for each in actions):
            return
        for action in actions:
            if action.op in self._phrases and self._phrases[action.op].on_fainted:
                continue
            who = _acts_on(action)
            if trigger.op == "fainted" and who is Who.SELF and action.op != "clear_side":
                yield action, "its creature has fainted by then"
            if trigger.op == "watch_fainted" and who is Who.OTHER and action.op not in (*_TAKES_ITEMS, *_BETWEEN_TWO):
                yield action, "that creature has fainted by then", "Write 'the holder' where that is meant."
            if trigger.op == "knockout" and who is Who.OTHER and action.op not in _TAKES_ITEMS:
                yield action, "the target has fainted by then"
            if trigger.op == "exit" and who is Who.SELF and action.op in _ON_THE_FIELD_ONLY:
                yield action, "that is lost on leaving the field"

    def _outlasts(self, action: Node) -> bool:
        """Whether the action still does something once its creature has fainted."""
        return action.op == "clear_side" or (action.op in self._phrases and self._phrases[action.op].on_fainted)

    def _whole(self, sentences: Sequence[Node]) -> Iterator[Finding]:
        certain = [item for sentence in sentences for item in items_of(sentence) if item.op in self._phrases]
        ops = {each.op: each for each in certain}
        triggers = [part["trigger"] for sentence in sentences for part in sentence.walk() if part.op == "on"]
        actions = [part for sentence in sentences for part in sentence.walk("lasting") if "at" in part.args]
        for immunity in (each for each in certain if each.op == "immune_to_moves"):
            for trigger in triggers:
                if trigger.op == "hit_by" and set(immunity["moves"]) <= set(trigger["moves"]):
                    yield trigger, "a move that it is immune to never hits", "Write 'When targeted by'."
        for sentence in sentences:
            if not any(part.args.get("otherwise") for part in sentence.walk()):
                yield from (
                    (each, "it multiplies by 1") for each in _actions(sentence) if each.args.get("factor") == _ONE
                )
        if "fixed_damage" in ops:
            yield from ((each, "the damage is fixed") for each in actions if each.op in _POWER)
        if "fail" in ops and self._kind != "move":
            yield ops["fail"], "every move would fail", "Say when, with 'if' or 'unless'."
        if self._kind == "move":
            if not any(each.op.startswith("protect") for each in actions):
                hint = "Add 'Protects the user.', or write 'For 1 turn, when hit by …'."
                yield from ((each, "nothing here blocks a move", hint) for each in triggers if each.op == "blocks")
            gone = next((each for each in certain if each.op == "faint" and each["who"] is Who.SELF), None)
            for each in sentences[sentences.index(gone) + 1 :] if gone in sentences else ():
                if each.args.get("at") == (Moment.USE,) and _acts_on(each) is Who.SELF and not self._outlasts(each):
                    yield each, "the user has fainted by then"
        elif self._kind != "status" and "types_immune" in ops:
            others = [each for each in actions if each.op in self._phrases and each.op != "types_immune"]
            # A sentence that tests types already says which creatures it covers.
            typed = {
                id(part)
                for each in sentences
                if any(part.op == "is_type" for part in each.walk())
                for part in each.walk()
            }
            if not others or any(self._phrases[each.op].moment and id(each) not in typed for each in others):
                hint = "Write 'unless the holder is … type' where it applies."
                yield ops["types_immune"], "here it spares those types only from actions, not from standing rules", hint
