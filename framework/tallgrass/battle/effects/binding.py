"""Turns compiled effects into functions, one for each moment at which they act."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from tallgrass.battle.effects.amounts import combined, scaled
from tallgrass.battle.effects.attackers import against_attacker
from tallgrass.battle.effects.covering import bind_cover, ignored_by
from tallgrass.battle.effects.delays import scheduled
from tallgrass.battle.effects.features import roll_added
from tallgrass.battle.effects.finders import FINDERS, members
from tallgrass.battle.effects.fusing import joined, of_context
from tallgrass.battle.effects.limits import limited
from tallgrass.battle.effects.lingering import for_next_move, for_the_side
from tallgrass.battle.effects.move_filters import bind_move_filter
from tallgrass.battle.engine.changing import changes, decoys
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource, Run, given
from tallgrass.model.nodes import GROUPS, Node, Who, items_of
from tallgrass.model.phrases import INCOMING_MOVE, OWN_MOVE, Moment, moments_of
from tallgrass.model.registry import Registry

_MOVE_STEPS = (Moment.STRIKE, Moment.USE, Moment.AFTERMATH, Moment.LANDED, Moment.MISSED, Moment.WIND_UP)
"""The moments that fire once for each target of a move."""
_FILTER_TESTS = {"move_is": "sorts", "hit_by": "moves", "targeted": "moves", "landed": "moves"}
"""The tests that only ask a move filter, by the argument that holds it. They are bound to it directly."""
Test = Callable[[Context], object]


@cache
def _parameters(behaviour: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(behaviour).parameters)[1:]


def _in_turn(runs: Sequence[Run]) -> Run | None:
    return joined("context", ", ", runs) if runs else None


def _sparing(behaviour: Callable[..., Any], types: frozenset[str]) -> Callable[..., Any]:
    return lambda context, who: (
        (types.isdisjoint(who.types) or who.notes.get("unspared") is context.source) and behaviour(context, who)
    )


def _once_a_hit(test: Test, clause: Node) -> Test:
    """Caches `test` per hit, so that one roll, or one test of the unaltered move, governs all of a clause's moments."""

    def recall(context: Context) -> object:
        if not (hit := context.hit):
            return test(context)
        hit.rolls = hit.rolls or {}
        if id(clause) not in hit.rolls:
            hit.rolls[id(clause)] = bool(test(context))
        return hit.rolls[id(clause)]

    return recall


def _once_a_move(run: Run) -> Run:
    """Makes `run` happen once for a move with several targets. It then sees the total damage dealt to all of them."""

    def once(context: Context) -> None:
        hit = context.move
        assert hit.shared
        if id(run) not in hit.shared.done:
            hit.shared.done.add(id(run))
            own, hit.dealt = hit.dealt, sum(each.dealt for each in hit.shared.hits)
            run(context)
            hit.dealt, hit.shared.amount = own, context.amount
        else:
            context.amount = hit.shared.amount

    return of_context("once(context) if context.hit and context.hit.shared else run(context)", once=once, run=run)


def _is_decided_once(fork: Node) -> bool:
    return fork.op == "chance" or any(each.op == "set_move_type" for each in fork.walk())


def _can_pay(context: Context, status: str) -> bool:
    turn = context.turn
    return turn.rules.content.statuses[status].volatile or changes.can_take(turn, context.me, status)


def _on_first_strike(run: Run) -> Run:
    return lambda context: context.move.number == 1 and run(context)


def _never(context: Context, fighter: Fighter) -> bool:
    return False


def _from_drops(context: Context, fighter: Fighter) -> bool:
    """A decoy also keeps off the drops that a foe's entry causes."""
    on_entry = context.moment == Moment.ENTRY and fighter.seat.side != context.me.seat.side
    return decoys.decoy_hp(fighter) > 0 if on_entry else decoys.shelters(context, fighter)


def _at_use(part: Any) -> Any:
    return part.but(at=(Moment.USE,)) if isinstance(part, Node) and part.args.get("at") == (Moment.STRIKE,) else part


def _swap_roles(part: Any) -> Any:
    return Who.OTHER if part is Who.SELF else Who.SELF if part is Who.OTHER else part


class Binder:
    def __init__(self, registry: Registry, make_source: Callable[[str, str, Mapping[int, Run]], EffectSource]) -> None:
        self._registry = registry
        self._make_source = make_source
        self._spared: frozenset[str] = frozenset()
        self._spares_others = True
        """False for a status, whose immune types are those that cannot have it."""

    def effect(self, sentences: Sequence[Node], name: str, origin: str = "move") -> dict[int, Run]:
        """Binds an effect to one function per moment. `name` is the id of the record that has the effect."""
        spared = [each for each in sentences if each.op == "types_immune" and Moment.RESIST in each["at"]]
        self._spares_others = origin != "status"
        self._spared = frozenset(full for each in spared for full in each["types"])
        return self._runs(sentences, name)

    def _runs(self, sentences: Sequence[Node], name: str) -> dict[int, Run]:
        moments = sorted({moment for sentence in sentences for moment in moments_of(sentence)} - {Moment.SHAPE})
        runs = {
            moment: _in_turn([run for sentence in sentences if (run := self._clause(sentence, moment, name))])
            for moment in moments
        }
        return {moment: run for moment, run in runs.items() if run}

    def test(self, tree: Node) -> Test:
        if tree.op in ("all", "any"):
            return joined("context", " and " if tree.op == "all" else " or ", [*map(self.test, tree["tests"])])
        if tree.op in _FILTER_TESTS:
            holds = of_context("matches(context.move)", matches=bind_move_filter(tree[_FILTER_TESTS[tree.op]]))
        else:
            holds = self._call(tree, False)
        return of_context("not holds(context)", holds=holds) if tree.args.get("negated") else holds

    def _amount(self, tree: Node) -> Amount:
        if tree.op == "number":
            return of_context("ratio", ratio=tree["value"].as_integer_ratio())
        if tree.op != "arithmetic":
            return self._call(tree, (0, 1))
        if tree["sign"] == "*" and tree["left"].op == "number":
            return scaled(self._amount(tree["right"]), *tree["left"]["value"].as_integer_ratio())
        return combined(tree["sign"], self._amount(tree["left"]), self._amount(tree["right"]))

    def _argument(self, name: str, value: Any) -> Any:
        if name in ("moves", "sorts"):
            return bind_move_filter(value)
        return self._amount(value) if isinstance(value, Node) else value

    def _behaviour(self, tree: Node) -> tuple[Callable[..., Any], bool]:
        """The phrase's behaviour with its arguments bound, and whether it takes a creature after the context."""
        behaviour = self._registry.behaviours[tree.op]
        names = _parameters(behaviour)
        return given(
            behaviour, [self._argument(name, tree.args.get(name)) for name in names if name != "who"]
        ), "who" in names

    def _call(self, tree: Node, absent: Any) -> Callable[[Context], Any]:
        """Binds a phrase to a function of the context. It returns `absent` if the phrase's creature is not there."""
        behaviour, about_someone = self._behaviour(tree)
        if not about_someone:
            return behaviour
        if tree["who"] is Who.SELF:
            return of_context("do(context, context.me)", do=behaviour)
        if tree["who"] is Who.OTHER:
            return of_context("do(context, context.other) if context.other else absent", do=behaviour, absent=absent)
        find = FINDERS[tree["who"]]
        return lambda context: behaviour(context, who) if (who := find(context)) else absent

    def _clause(self, clause: Node, moment: Moment, name: str) -> Run | None:
        if moment not in moments_of(clause):
            return None
        if clause.op == "group":
            return _in_turn([run for item in clause["items"] if (run := self._clause(item, moment, name))])
        # A clause that happens once per move is wrapped whole, so that its chance is rolled once too.
        once = moment in _MOVE_STEPS and clause.op not in ("on", "if") and self._is_once(clause)
        run = self._single(clause, moment, name)
        if run and moment is Moment.STRIKE and "at" in clause.args and not self._is_each_strike(clause):
            run = _on_first_strike(run)
        return _once_a_move(run) if run and once else run

    def _single(self, clause: Node, moment: Moment, name: str) -> Run | None:
        match clause.op:
            case "on" | "if" | "chance":
                return self._fork(clause, moment, name)
            case "priced":
                status, body = clause["status"], self._clause(clause["body"], moment, name)
                return body and (lambda context: _can_pay(context, status) and body(context))
            case "once":
                return self._limited(clause, moment, name)
            case "covering":
                return self._covering(clause, name)
            case "settle":
                return lambda context: None
            case "lasting":
                return self._lasting(clause, name)
            case "after":
                return scheduled(clause, self._runs([clause["body"]], name)[Moment.USE])
        return self._action(clause)

    def _limited(self, clause: Node, moment: Moment, name: str) -> Run | None:
        body = clause["body"]
        if body.op == "chance" and not body["otherwise"]:
            # A roll that fails does not use the effect up.
            return self._fork(body.but(body=clause.but(body=body["body"])), moment, name)
        run, key = self._clause(body, moment, name), f"once {name} {max(part.offset for part in body.walk())}"
        return run and limited(run, key, clause["period"])

    def _covering(self, clause: Node, name: str) -> Run:
        body = clause["body"]
        watches = body.op == "on" and "watched" in body["trigger"].args
        runs = self._runs([body if watches else body.map(_swap_roles)], name)
        return bind_cover(clause["whom"], runs, watches, ignored_by(items_of(body)))

    def _is_each_strike(self, action: Node) -> bool:
        return action.op in self._registry.phrases and self._registry.phrases[action.op].step == "each_strike"

    def _is_once(self, clause: Node) -> bool:
        """Whether the clause runs once per move, because it involves neither the target nor each strike."""
        for part in clause.walk():
            phrase = self._registry.phrases.get(part.op)
            if phrase and phrase.role != "value" and (part.args.get("who") is Who.OTHER or self._is_each_strike(part)):
                return False
        return True

    def _fork(self, clause: Node, moment: Moment, name: str) -> Run | None:
        if clause.op == "on" and clause["trigger"].op == "each_hit":
            # Other actions at that moment happen on the first strike alone, and their rolls are made once.
            return self._clause(clause["body"].map(_at_use), Moment.USE, name)
        yes = self._clause(clause["body"], moment, name)
        no = clause.args.get("otherwise") and self._clause(clause["otherwise"], moment, name)
        if yes and clause.op == "on" and "by_attacker" in clause["trigger"].args:
            yes = against_attacker(yes)
        if clause.op == "on" and clause["trigger"].op not in self._registry.behaviours:
            return yes
        test = self._roll(clause) if clause.op == "chance" else self.test(clause.args.get("test") or clause["trigger"])
        moments = moments_of(clause)
        in_steps = len(moments) > 1 and not moments.isdisjoint((Moment.STRIKE, Moment.AFTERMATH))
        if moment is Moment.STRIKE or in_steps or (len(moments) > 1 and _is_decided_once(clause)):
            test = _once_a_hit(test, clause)
        if yes and no:
            return of_context("yes(context) if test(context) else no(context)", test=test, yes=yes, no=no)
        if yes:
            return of_context("test(context) and yes(context)", test=test, yes=yes)
        return of_context("test(context) or no(context)", test=test, no=no) if no else None

    def _roll(self, clause: Node) -> Test:
        if "added" in clause.args:
            return roll_added(clause["odds"], clause["added"])
        top, bottom = clause["odds"].as_integer_ratio()
        return of_context("context.turn.rng.odds(top, bottom, 'chance')", top=top, bottom=bottom)

    def _action(self, action: Node) -> Run:
        behaviour, about_someone = self._behaviour(action)
        if not about_someone or self._registry.phrases[action.op].moment is not None:
            return self._call(action, None)
        who: Who = action["who"]
        if who is not Who.SELF and not self._registry.phrases[action.op].passes_decoy:
            sheltered = _from_drops if action.op == "lower_stats" else decoys.shelters
        else:
            sheltered = _never
        if self._spared and (who is Who.SELF or self._spares_others):
            behaviour = _sparing(behaviour, self._spared)
        if who not in GROUPS and self._registry.phrases[action.op].on_fainted:
            reach = FINDERS[who]
            return lambda context: (fighter := reach(context)) and behaviour(context, fighter)
        if who is Who.SELF:
            return of_context("context.me.hp and do(context, context.me)", do=behaviour)
        # An item can be taken even from a creature that the hit has knocked out.
        find, from_fallen = FINDERS[who], self._registry.phrases[action.op].step == "first_strike"

        on_one = of_context(
            "(who := find(context)) and (who.hp or from_fallen) and who.position >= 0"
            " and not (who.marks and sheltered(context, who)) and do(context, who)",
            find=find, from_fallen=from_fallen, sheltered=sheltered, do=behaviour,
        )  # fmt: skip

        def on_each(context: Context) -> None:
            for context.each in members(context, who):  # noqa: B020
                if context.each.hp and not (context.each.marks and sheltered(context, context.each)):
                    behaviour(context, context.each)

        return on_each if who in GROUPS else on_one

    def _lasting(self, clause: Node, name: str) -> Run:
        holder, turns = clause["holder"], clause["turns"]
        body = clause["body"].map(_swap_roles) if holder is Who.OTHER else clause["body"]
        runs = {
            moment: run if moment in OWN_MOVE | INCOMING_MOVE else changes.facing_its_cause(run)
            for moment, run in self._runs([body], name).items()
        }
        if "next_move" in clause.args:
            runs = for_next_move(runs, bind_move_filter(clause["next_move"]))
        source, find = self._make_source(name, "lingering", runs), FINDERS[holder]
        source.self_imposed = holder is Who.SELF
        if "shared" in clause.args:
            return for_the_side(source, turns)

        def attach(context: Context) -> None:
            if (fighter := find(context)) and fighter.hp and fighter.position >= 0:
                if fighter.marks and decoys.shelters(context, fighter):
                    return
                cause = context.me if holder is Who.OTHER else context.other or context.me
                changes.attach(context.turn, fighter, source, turns, cause)

        return attach
