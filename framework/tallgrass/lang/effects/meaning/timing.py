"""Decides when each action of a sentence happens, and refuses those that never could.

Every action leaves here with an `at` argument: the moments at which the reducer runs it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from tallgrass.lang.effects.meaning.replacement import awaiting_replacement
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.model.nodes import Node, Who, group_of, node
from tallgrass.model.phrases import OWN_MOVE, WITH_MOVE, Moment, Phrase, moments_of
from tallgrass.model.problems import TextError
from tallgrass.model.sources import EffectKind

_NAMES = {"move": "a move", "ability": "an ability", "item": "an item", "status": "a status", "field": "a field"}
_IMPERSONAL = ("turn_end", "before_move", "ended", "field_starts", "group_changes")
"""The triggers that could be about either creature."""
_CONSTANT = {Moment.SPEED, Moment.ORDER, Moment.RESTRICT, Moment.TRAP, Moment.PRESENCE}
_OUT_OF_TURN = {"disguise": -1, "always_heeded": len(Moment)}
"""Sentences that read best first or last, and whose place does not matter."""
_WHEN = "Start with a trigger, such as 'On entry,', 'At the end of each turn,' or 'When hit by a contact move,'."


def _scales_a_stat(action: Node) -> bool:
    return "stats" in action.args or "rank" in action.args


@dataclass(frozen=True)
class _Setting:
    """The timing context of a clause."""

    moment: Moment | None
    """When plain actions here happen, if they can."""
    has_move: bool
    attached: bool
    """Whether standing rules and triggers here already have a holder, and so need no `lasting` wrapper."""
    holder: Who = Who.SELF
    lingering: bool = False


class Timing:
    def __init__(self, phrases: Mapping[str, Phrase], vocabulary: Vocabulary, kind: EffectKind) -> None:
        self._phrases = phrases
        self._vocabulary = vocabulary
        self._kind = kind

    def place(self, sentence: Node) -> Node:
        """Gives each action of the sentence its moments. Raises `TextError`."""
        sentence = awaiting_replacement(sentence)
        if self._kind != "move" and sentence.op == "lasting" and sentence["body"].args.get("trigger") == node("entry"):
            # "For 5 turns after entry"
            sentence = sentence["body"].but(body=sentence.but(body=sentence["body"]["body"]))
        if self._kind in ("ability", "field") and sentence.op in ("lasting", "after"):
            sentence = node("on", sentence.offset, trigger=node("entry"), body=sentence)
        if sentence.op == "types_immune":
            return sentence.but(at=(Moment.PREPARE if self._kind == "move" else Moment.RESIST,))
        if self._kind == "move" and sentence.args.get("trigger") == node("landed", moves=()):
            # A move's plain actions already wait until it has landed.
            body = self.place(sentence["body"])
            # A cost is paid even on a miss, so it keeps its explicit trigger.
            costs = any(part.op in ("hurt", "faint") and part["who"] is Who.SELF for part in body.walk())
            return sentence.but(body=body) if costs else body
        plain = None if self._kind in ("ability", "field") else Moment.USE
        placed = self._clause(sentence, _Setting(plain, self._kind == "move", self._kind != "move"))
        varies = placed.op not in self._phrases
        by_cover = placed.op not in ("covering", "group") and any(
            part.op in ("covering", "suppress_fields") for part in placed.walk()
        )
        if varies and (by_cover or Moment.SHAPE in moments_of(placed)):
            raise TextError("this always holds, so it cannot depend on anything", sentence.offset)
        return placed

    def _clause(self, clause: Node, setting: _Setting) -> Node:
        match clause.op:
            case "group":
                return self._group(clause, setting)
            case "if" | "chance":
                return self._fork(clause, setting)
            case "on" if "watched" in clause["trigger"].args:
                return self._covering(clause, clause["trigger"]["watched"], setting)
            case "on":
                return self._triggered(clause, setting)
            case "covering":
                return self._covering(clause["body"], clause["whom"], setting)
            case "once":
                return self._limited(clause, setting)
            case "lasting":
                holder = Who.OTHER if "on_target" in clause.args else self._holder(clause["body"])
                body = self._clause(self._trigger_inside(clause["body"]), _Setting(None, False, True, holder, True))
                return clause.but(body=body, holder=holder, at=(self._plain_moment(clause, setting),))
            case "after":
                body = self._clause(clause["body"], _Setting(Moment.USE, False, False))
                return clause.but(body=body, at=(self._plain_moment(clause, setting),))
        return self._action(clause, setting)

    def _covering(self, body: Node, whom: str, setting: _Setting) -> Node:
        if self._kind not in ("ability", "item", "status") or setting.lingering or not setting.attached:
            raise TextError(
                "this can only be said directly in the effect of an ability, an item or a status", body.offset
            )
        if body.op == "on":
            placed = self._triggered(body, setting)
        else:
            placed = self._clause(body, _Setting(None, False, True, Who.OTHER))
        moments = moments_of(placed)
        if Moment.PRESENCE in moments:
            raise TextError("this can only be said of the creature that has the effect", body.offset)
        if Moment.SHAPE in moments and placed.op not in self._phrases:
            raise TextError("this always holds, so it cannot depend on anything", body.offset)
        return node("covering", body.offset, whom=whom, body=placed, at=(Moment.PRESENCE,))

    def _limited(self, clause: Node, setting: _Setting) -> Node:
        body = self._clause(clause["body"], setting)
        if moments_of(body) & _CONSTANT:
            hint = "Give it a trigger and a length."
            raise TextError("this holds all the time, so it cannot happen only once", clause.offset, hint)
        if body.op == "on":
            return body.but(body=clause.but(body=body["body"]))
        return clause.but(body=body)

    def _trigger_inside(self, body: Node) -> Node:
        """Turns "if X, on T, A" into "on T, if X, A", so that the test is made when the trigger fires."""
        if body.op == "if" and body["otherwise"] is None and body["body"].op == "on":
            return body["body"].but(body=body.but(body=body["body"]["body"]))  # type: ignore[no-any-return]
        return body

    def _group(self, clause: Node, setting: _Setting) -> Node:
        placed: list[Node] = []
        for item in clause["items"]:
            if item.op == "consume" and placed and self._kind == "item":
                moments = moments_of(placed[-1])
                # An item used from the bag is consumed anyway.
                placed += [] if moments == {Moment.USE} else [item.but(at=tuple(sorted(moments)))]
            else:
                placed.append(self._clause(item, setting))
        return group_of(placed)

    def _fork(self, clause: Node, setting: _Setting) -> Node:
        if setting.attached and (swapped := self._trigger_inside(clause)) is not clause:
            return self._clause(swapped, setting)
        unsaid = clause if clause["body"].op == "stop_move" else None
        other = clause["otherwise"] and self._clause(clause["otherwise"], setting)
        clause = clause.but(body=self._clause(clause["body"], setting), otherwise=other)
        if not other and clause["body"].op == "on" and clause["body"]["trigger"].op == "before_move" and unsaid:
            # "25% chance that the holder cannot move" is rolled before each move.
            return self._clause(clause["body"].but(body=unsaid), setting)
        if clause.op == "if":
            self._check_uses(clause["test"], moments_of(clause), setting)
        elif shaky := moments_of(clause) & {Moment.RESTRICT, Moment.TRAP, Moment.SPEED, Moment.ORDER}:
            what = "what a creature may choose" if shaky <= {Moment.RESTRICT, Moment.TRAP} else "speed"
            raise TextError(f"{what} cannot be left to chance", clause.offset, "Give it a trigger and a length.")
        return clause

    def _triggered(self, clause: Node, setting: _Setting) -> Node:
        moment = self._phrases[clause["trigger"].op].moment
        assert moment is not None
        body: Node = clause["body"]
        repeats = moment is Moment.TURN_END or self._kind == "move"
        if repeats and body.op == "lasting" and body["turns"] and not self._has_own_timing(body["body"]):
            return self._clause(body.but(body=clause.but(body=body["body"])), setting)
        if not setting.attached and not (setting.has_move and setting.moment == Moment.USE and moment in OWN_MOVE):
            # What answers a blocked move lasts as long as protection does.
            turns = (1, 1) if clause["trigger"].op == "blocks" else None
            return self._clause(node("lasting", clause.offset, turns=turns, holder=Who.SELF, body=clause), setting)
        self._check_uses(clause["trigger"], {moment}, setting)
        inner = _Setting(moment, moment in WITH_MOVE, False, setting.holder, setting.lingering)
        return clause.but(body=self._clause(body, inner))

    def _has_own_timing(self, clause: Node) -> bool:
        return any(part.op in self._phrases and self._phrases[part.op].moment for part in clause.walk())

    def _holder(self, body: Node) -> Who:
        """Who holds a lingering effect: the creature that fires its trigger, or else its first action's subject."""
        if any(part.op == "on" and part["trigger"].op not in _IMPERSONAL for part in body.walk()):
            return Who.SELF
        for part in body.walk():
            phrase = self._phrases.get(part.op)
            if phrase and phrase.role in ("action", "quantity") and "who" in part.args:
                return Who.OTHER if part["who"] == Who.OTHER else Who.SELF
        return Who.SELF

    def _plain_moment(self, action: Node, setting: _Setting) -> Moment:
        if setting.moment is None:
            raise TextError("this does not say when it happens", action.offset, _WHEN)
        return setting.moment

    def _action(self, action: Node, setting: _Setting) -> Node:
        phrase = self._phrases[action.op]
        if action.op == "types_immune":
            raise TextError("this covers the whole effect, so it needs a sentence of its own", action.offset)
        if phrase.moment is None:
            if action.op == "stop_move" and setting.moment != Moment.BEFORE_MOVE:
                if not setting.attached:
                    hint = "Start with 'Before moving,' or 'For 2 turns,'."
                    raise TextError("this does not say which moves it stops", action.offset, hint)
                return self._clause(node("on", action.offset, trigger=node("before_move"), body=action), setting)
            moments = {self._plain_moment(action, setting)}
        else:
            moments = self._standing_moments(action, phrase.moment, setting.holder)
            of_this_move = setting.has_move and setting.moment == Moment.USE and moments <= OWN_MOVE
            about_holder = _scales_a_stat(action) or action.args.get("who", setting.holder) == setting.holder
            if not setting.attached and not (of_this_move and about_holder):
                if "who" not in action.args:
                    raise TextError(
                        "this must hold all the time, so it takes no trigger", action.offset, "Use 'if' or 'while'."
                    )
                return self._clause(node("lasting", action.offset, turns=None, holder=Who.SELF, body=action), setting)
            if not about_holder or not moments:
                hint = "Give it a trigger, as in 'On entry, the foe cannot escape.'"
                raise TextError("this can only be said of the creature that has the effect", action.offset, hint)
        self._check_uses(action, moments, setting)
        return action.but(at=tuple(sorted(moments)))

    def _standing_moments(self, action: Node, moment: Moment, holder: Who) -> set[Moment]:
        if "factor" not in action.args or not _scales_a_stat(action):
            return {moment}
        own = action["who"] == holder
        if "rank" in action.args:
            return {Moment.OFFENSE, Moment.DEFENSE, Moment.SPEED} if own else set()
        moments: set[Moment] = set()
        for stat in action["stats"]:
            role = self._vocabulary.records["stats"][stat].role
            found = {Moment.SPEED} if role == "speed" and own else set()
            if role in ("accuracy", "evasion"):
                found.add(Moment.AIM if own == (role == "accuracy") else Moment.DODGE)
            if stat in self._vocabulary.attack_stats:
                found.add(Moment.OFFENSE if own else Moment.DEFENSE)
            if stat in self._vocabulary.defense_stats:
                found.add(Moment.DEFENSE if own else Moment.OFFENSE)
            if not found:
                return set()
            moments |= found
        return moments

    def _check_uses(self, tree: Node, moments: set[Moment], setting: _Setting) -> None:
        has_move = all(moment in WITH_MOVE or (moment == Moment.USE and setting.has_move) for moment in moments)
        for part in tree.walk():
            if not (phrase := self._phrases.get(part.op)):
                continue
            kinds = {"lingering"} if setting.lingering else {self._kind}
            if phrase.kinds and not kinds & set(phrase.kinds):
                allowed = " or ".join(_NAMES[kind] for kind in phrase.kinds if kind in _NAMES)
                raise TextError(f"this can only be said directly in the effect of {allowed}", part.offset)
            if phrase.needs_move and not has_move:
                raise TextError("there is no move at that moment for this to speak of", part.offset)

    def check_condition(self, test: Node) -> None:
        self._check_uses(test, {Moment.TURN_END}, _Setting(None, False, True))

    def order(self, sentence: Node) -> tuple[float, str]:
        """A sort key by moment. Sentences that act together keep their order, unless it cannot matter."""
        first = min(moments_of(sentence))
        if sentence.op in _OUT_OF_TURN:
            return _OUT_OF_TURN[sentence.op], ""
        standing = sentence.op in self._phrases and self._phrases[sentence.op].moment is not None
        late = first == Moment.USE and self._kind == "move"
        return (Moment.ENDURE + 0.5 if late else first), sentence.op if standing else "~"
