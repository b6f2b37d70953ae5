"""One game's content, bound for battle."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tallgrass.battle.effects.benefits import benefit_of
from tallgrass.battle.effects.binding import Binder, Test
from tallgrass.battle.effects.covering import ignored_by
from tallgrass.battle.effects.features import features_of, with_added_effects
from tallgrass.battle.effects.history_needs import facts_always_read, facts_read
from tallgrass.battle.effects.sequencing import sequence_move, sequence_triggers
from tallgrass.battle.engine.changing.changes import facing_its_cause
from tallgrass.battle.engine.rule_tables import EFFECTS, TIMERS, RuleTables
from tallgrass.battle.state.bound import Aim, BoundMove, EffectSource, Price, Run, hooks_of
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, items_of
from tallgrass.model.phrases import INCOMING_MOVE, OWN_MOVE, Moment
from tallgrass.model.rules import RULES_COUNT_AS
from tallgrass.model.sources import EffectText
from tallgrass.packs.content import Content
from tallgrass.state.costs import fixed_amount, most_pp

_CALLS = frozenset(
    {
        "call_move",
        "copy_move",
        "random_move",
        "call_own_move",
        "call_remembered",
        "call_latest_move",
        "random_move_except",
        "call_teammates_move",
        "call_chosen_move",
        "call_own_move_except",
    }
)


class _Lazy(dict[Id, Any]):
    """Binds a record when it is first asked for, so that a large game starts at once."""

    def __init__(self, bind: Callable[[Id], Any]) -> None:
        self._bind = bind

    def __missing__(self, key: Id) -> Any:
        self[key] = self._bind(key)
        return self[key]


def _aim(sentences: Iterable[Node], damaging: bool) -> Aim:
    parts = [part for sentence in sentences for part in sentence.walk()]
    if stated := [part["aim"] for part in parts if part.op == "targets"]:
        aim: Aim = stated[0]
        return aim
    acted_on = {part.args.get("holder") or part.args.get("who") for part in parts if "at" in part.args}
    if any(part.op == "targets_anyone" for part in parts):
        return "foe"
    return "foe" if damaging or Who.OTHER in acted_on else "foes" if Who.FOES in acted_on else "none"


class Ruleset(RuleTables):
    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._phrases = content.registry.phrases
        self._binder = Binder(content.registry, self._source)
        self.moves = _Lazy(self._move)
        self.abilities = _Lazy(lambda full: self._bind(full, "ability", content.abilities[full].effect))
        self.items = _Lazy(lambda full: self._bind(full, "item", content.items[full].effect))
        self.item_benefits = _Lazy(self._item_benefit)
        self.statuses = _Lazy(self._status)
        self.fields = _Lazy(self._field)
        self.transformations = _Lazy(
            lambda full: self._bind(full, "transformation", content.transformations[full].effect)
        )
        self.traits = _Lazy(lambda full: self.test(content.traits[full].when.tree))
        self.includes = _Lazy(lambda full: frozenset({full, *content.statuses[full].counts_as}))

        self.transformed_move = lru_cache(maxsize=None)(self._transformed_move)
        self.rule = lru_cache(maxsize=None)(self._rule)
        self.condition = lru_cache(maxsize=None)(lambda written: self.test(written.tree))
        self.strike_of = lru_cache(maxsize=None)(self._strike_of)
        self.lingering = lru_cache(maxsize=None)(
            lambda full, moment, run: self._source(full, "lingering", {moment: run})
        )
        self.history_always_kept = facts_always_read(content)
        self.fallback = self.moves[self.rules.fallback_move]

    def test(self, tree: Node) -> Test:
        return self._binder.test(tree)

    def _strike_of(self, source: EffectSource, power: int) -> BoundMove | None:
        """The move that a `strike` action uses. From a move's effect, it inherits type, tags and category."""
        plain = self.plain_attack(power)
        if not plain or source.origin != "move":
            return plain
        move = self.moves[source.id]
        category = self.content.categories[move.category]
        if category.attack:
            plain = replace(plain, category=move.category, attack=category.attack, defense=category.defense)
        # If the move deals no damage itself, its hooks for power and aim apply to this strike.
        return replace(
            plain, id=move.id, type=move.type, tags=move.tags, hooks=plain.hooks if move.attack else move.hooks
        )

    def _source(self, full: Id, origin: str, runs: Mapping[int, Run]) -> EffectSource:
        end = self._step(EFFECTS, lambda step: step.names(origin, full), lambda step: origin in step.effects)
        return EffectSource(full, origin, runs, end, self._step(TIMERS, lambda step: origin in step.count_down))

    def _bind(self, full: Id, origin: str, effect: EffectText | None) -> EffectSource:
        sentences = effect.sentences if effect else ()
        source = self._source(
            full, origin, self._binder.effect(sequence_triggers(self._phrases, sentences), full, origin)
        )
        source.reads_history = facts_read(self.content, [effect])
        source.single_use = any(part.op == "consume" for each in sentences for part in each.walk())
        source.ignores = ignored_by(sentences)
        source.never_lost = any(each.op == "never_lost" for each in sentences)
        source.never_copied = any(each.op == "never_copied" for each in sentences)
        if any(each.op == "always_heeded" for each in sentences):
            source.labels = frozenset()
        elif origin == "item" and source.single_use and (kind := self.content.items[full].category):
            source.labels |= {kind}
        return source

    def _item_benefit(self, full: Id) -> Run | None:
        effect = self.content.items[full].effect
        benefit = benefit_of(self._phrases, effect.sentences if effect else ())
        return self._binder.effect([benefit], full, "item").get(Moment.USE) if benefit else None

    def _rule(self, full: Id, effect: EffectText) -> EffectSource:
        source = self._bind(full, RULES_COUNT_AS, effect)
        source.origin, source.labels = "rule", frozenset()
        return source

    def _field(self, full: Id) -> EffectSource:
        record = self.content.fields[full]
        source = self._bind(full, record.group, record.effect)
        source.counts_as = frozenset(record.counts_as)
        return source

    def _status(self, full: Id) -> EffectSource:
        record = self.content.statuses[full]
        source = self._bind(full, "status", record.effect)
        if record.effect and any(
            part.args.get("who") is Who.OTHER for each in record.effect.sentences for part in each.walk()
        ):
            with_move = OWN_MOVE | INCOMING_MOVE
            runs = {at: run if at in with_move else facing_its_cause(run) for at, run in source.runs.items()}
            source = replace(source, runs=runs)
        source.counts_moves = record.counts == "moves"
        return source

    def _move(self, full: Id) -> BoundMove:
        record = self.content.moves[full]
        category_id = record.category or next(iter(self.content.categories))
        category = self.content.categories[category_id]
        move = BoundMove(
            full, record.type, category_id, category.attack, category.defense, record.power, record.accuracy,
            most_pp(self.content, full) or -1, record.priority, frozenset(record.tags), "foe", [], False,
        )  # fmt: skip
        move = self._with_effect(move, record.effect)
        costs = self.content.costs.items()
        prices = [Price(each, cost.value, fixed_amount(self.content, record, each)) for each, cost in costs]
        prices = [each for each in prices if each.amount != 0 and (each.value or move.pp > 0)]
        if move.hooks[Moment.PRICE] or [(each.value, each.amount) for each in prices] != [(None, 1)]:
            move.prices = tuple(prices)
        return move

    def _with_effect(self, move: BoundMove, effect: EffectText | None) -> BoundMove:
        sentences = effect.sentences if effect else ()
        ops = {part.op for sentence in sentences for part in sentence.walk()}
        variable = not ops.isdisjoint(("set_power", "fixed_damage"))
        if "strike" in ops and not move.power and not variable:
            # The move's category describes its `strike` action, which is its only damage.
            move = replace(move, attack=None, defense=None)
        aim = _aim(sentences, move.attack is not None)
        if aim == "foes":
            # The move visits each foe in turn, and only those that it reaches are affected.
            sentences = tuple(each.map(lambda part: Who.OTHER if part is Who.FOES else part) for each in sentences)
        in_steps = sequence_move(self._phrases, sentences, move.attack is not None)
        in_steps = with_added_effects(in_steps) if move.attack else in_steps
        source = self._source(move.id, "move", self._binder.effect(in_steps, move.id))
        immediate = [part for each in sentences for part in each.walk("after")]
        costs = {part.op for each in sentences for part in items_of(each) if part.args.get("who") is Who.SELF}
        return replace(
            move, aim=aim, hooks=hooks_of(source), variable_power=variable, features=features_of(in_steps),
            protects=not ops.isdisjoint(("protect", "protect_from", "protect_side")),
            any_target="targets_anyone" in ops, pursues="pursue" in ops, pays_once="pays_once" in ops,
            delayed="after" in ops and not any(Moment.USE in part.args.get("at", ()) for part in immediate),
            indirect=not ops.isdisjoint((*_CALLS, "charge", "vanish")),
            reads_history=facts_read(self.content, [effect]),
            recharges="recharge" in costs, sacrifices="faint" in costs,
        )  # fmt: skip

    def _transformed_move(self, transformation: Id, move: BoundMove) -> BoundMove:
        record = self.content.transformations[transformation]
        if move.attack is None:
            return self.moves[record.status_move] if record.status_move else move
        table = next(
            (table.power for table in record.attacks.values() if not table.types or move.type in table.types), None
        )
        if table is None:
            return move
        power = table[max((least for least in table if least <= move.power), default=min(table))]
        through = record.through_protection.as_integer_ratio()
        changed = replace(move, power=power, accuracy=None, priority=0, tags=frozenset(), through_protection=through)
        return self._with_effect(changed, record.attack_effects.get(move.type or ""))
