"""One game's content, bound for battle."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import gcd, prod
from typing import Any

from tallgrass.battle.binding import Binder, Test, given
from tallgrass.battle.bound import Aim, BoundMove, Ratio, Run, Source, hooks_of
from tallgrass.battle.changes import facing_its_cause
from tallgrass.battle.sequencing import sequence_move, sequence_triggers
from tallgrass.battle.turn import Factor
from tallgrass.lang.effects.tidy import items_of
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import INCOMING_MOVE, OWN_MOVE
from tallgrass.model.sources import Effect, Formula
from tallgrass.packs.content import Content

EFFECTS, DELAYED, TIMERS = range(3)
"""The order within one step of a turn's end."""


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
    return "foe" if damaging or Who.OTHER in acted_on else "foes" if Who.FOES in acted_on else "none"


class Ruleset:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.rules = rules = content.rules
        roles = {stat.role: full for full, stat in content.stats.items()}
        self.speed, self.accuracy, self.evasion = roles.get("speed"), roles.get("accuracy"), roles.get("evasion")
        self.attack_stats = {category.attack for category in content.categories.values()}
        self.stage_limit = rules.stages.limit if rules.stages else 0
        self.stat_stages = self._stage_table(rules.stages.stat if rules.stages else None)
        self.accuracy_stages = self._stage_table((rules.stages.accuracy or rules.stages.stat) if rules.stages else None)
        self.critical = [chance.as_integer_ratio() for chance in rules.critical]
        self.turn_limit = rules.turn_limit
        self.delayed_step = self._step(DELAYED, lambda step: step.delayed)

        self._phrases = content.registry.phrases
        self._binder = Binder(content.registry, self._source)
        self.moves: Mapping[Id, BoundMove] = _Lazy(self._move)
        self.abilities: Mapping[Id, Source] = _Lazy(
            lambda full: self._bind(full, "ability", content.abilities[full].effect)
        )
        self.items: Mapping[Id, Source] = _Lazy(lambda full: self._bind(full, "item", content.items[full].effect))
        self.statuses: Mapping[Id, Source] = _Lazy(self._status)
        self.fields: Mapping[Id, Source] = _Lazy(
            lambda full: self._bind(full, content.fields[full].group, content.fields[full].effect)
        )
        self.transformations: Mapping[Id, Source] = _Lazy(
            lambda full: self._bind(full, "transformation", content.transformations[full].effect)
        )
        self.traits: Mapping[Id, Test] = _Lazy(lambda full: self.test(content.traits[full].when.tree))
        self.includes: Mapping[Id, frozenset[Id]] = _Lazy(
            lambda full: frozenset({full, *content.statuses[full].counts_as})
        )
        """For each status: itself, and those that it counts as."""

        self.effectiveness = lru_cache(maxsize=None)(self._effectiveness)
        self.chain_with = lru_cache(maxsize=1 << 12)(self._chain_with)
        self.plain_chain = self._chain_with(())
        self.transformed_move = lru_cache(maxsize=None)(self._transformed_move)
        self.strike_of = lru_cache(maxsize=None)(self._strike_of)
        self.fallback: BoundMove = self.moves[rules.fallback_move]

    def test(self, tree: Node) -> Test:
        return self._binder.test(tree)

    def plain_attack(self, power: int) -> BoundMove | None:
        """A move with no type and no effect, of the game's first damaging category."""
        for full, category in self.content.categories.items():
            if category.attack:
                return BoundMove(
                    "",
                    None,
                    full,
                    category.attack,
                    category.defense,
                    power,
                    None,
                    -1,
                    0,
                    frozenset(),
                    "foe",
                    hooks_of(()),
                    False,
                )
        return None

    def _strike_of(self, source: Source, power: int) -> BoundMove | None:
        """What an effect strikes with: the type, tags and category of its move, as far as it has them."""
        plain = self.plain_attack(power)
        if not plain or source.origin != "move":
            return plain
        move = self.moves[source.id]
        category = self.content.categories[move.category]
        if category.attack:
            plain = replace(plain, category=move.category, attack=category.attack, defense=category.defense)
        # What a move says of its power and aim is about this strike, if it has no other.
        return replace(
            plain, id=move.id, type=move.type, tags=move.tags, hooks=plain.hooks if move.attack else move.hooks
        )

    def _stage_table(self, formula: Formula | None) -> dict[int, Ratio]:
        stages = range(-self.stage_limit, self.stage_limit + 1)
        exact = {stage: max(formula.exact(stage=stage), Fraction(0)) if formula else Fraction(1) for stage in stages}
        # The damage chain's cost is bounded only for inputs of few digits.
        return {stage: ratio.limit_denominator(MOST_COUNT).as_integer_ratio() for stage, ratio in exact.items()}

    def _step(self, part: int, *tests: Callable[[Any], object]) -> int:
        """A place in the order of a turn's end: that of the step which the earliest test accepts."""
        steps = list(self.rules.end_of_turn.values())
        found = (index for test in tests for index, step in enumerate(steps) if test(step))
        return 3 * next(found, len(steps)) + part

    def _source(self, full: Id, origin: str, runs: Mapping[int, Run]) -> Source:
        named = origin == "status"
        end = self._step(EFFECTS, lambda step: named and full in step.statuses, lambda step: origin in step.effects)
        return Source(full, origin, runs, end, self._step(TIMERS, lambda step: origin in step.count_down))

    def _bind(self, full: Id, origin: str, effect: Effect | None) -> Source:
        sentences = effect.sentences if effect else ()
        source = self._source(full, origin, self._binder.effect(sequence_triggers(self._phrases, sentences), full))
        source.single_use = any(part.op == "consume" for each in sentences for part in each.walk())
        source.ignores = frozenset(each["group"] for each in sentences if each.op == "ignores_fields")
        return source

    def _status(self, full: Id) -> Source:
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
            record.pp or -1, record.priority, frozenset(record.tags), "foe", [], False,
        )  # fmt: skip
        return self._with_effect(move, record.effect)

    def _with_effect(self, move: BoundMove, effect: Effect | None) -> BoundMove:
        sentences = effect.sentences if effect else ()
        ops = {part.op for sentence in sentences for part in sentence.walk()}
        variable = not ops.isdisjoint(("set_power", "fixed_damage"))
        if "strike" in ops and not move.power and not variable:
            # Its category is that of its strike, which is all the damage that it does.
            move = replace(move, attack=None, defense=None)
        aim = _aim(sentences, move.attack is not None)
        if aim == "foes":
            # The move visits each foe in turn, and only those that it reaches are affected.
            sentences = tuple(each.map(lambda part: Who.OTHER if part is Who.FOES else part) for each in sentences)
        in_steps = sequence_move(self._phrases, sentences, move.attack is not None)
        source = self._source(move.id, "move", self._binder.effect(in_steps, move.id))
        costs = {part.op for each in sentences for part in items_of(each) if part.args.get("who") is Who.SELF}
        return replace(
            move, aim=aim, hooks=hooks_of((source,)), variable_power=variable, protects="protect" in ops,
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

    def _effectiveness(self, attacking: Id | None, defending: tuple[Id, ...]) -> Ratio:
        against = self.content.types[attacking].against if attacking else {}
        return prod((against.get(each, 1) for each in defending), start=Fraction(1)).as_integer_ratio()

    def _chain_with(self, factors: tuple[Factor, ...]) -> Callable[..., Ratio]:
        """The damage chain, with the numerator and denominator of each of the game's modifiers filled in."""
        ratios: dict[tuple[str, str], list[Ratio]] = {}
        for quantity, origin, numerator, denominator in factors:
            ratios.setdefault((quantity, origin), []).append((numerator, denominator))
        parts: list[int] = []
        for modifier in self.rules.modifiers.values():
            unit, quantity = modifier.precision, modifier.of
            top = bottom = unit or 1
            for origin in modifier.origins:
                for numerator, denominator in ratios.get((quantity, origin), ()):
                    if unit:
                        rounded = (2 * numerator * unit + denominator) // (2 * denominator)
                        top = (top * rounded + unit // 2) // unit
                    else:
                        top, bottom = top * numerator, bottom * denominator
            # In lowest terms, a modifier that does nothing has a denominator of 1, so the chain skips its rounding.
            common = gcd(top, bottom)
            parts += (top // common, bottom // common)
        return given(self.content.damage_chain, parts)
