"""What the engine reads of a game's rules. `Ruleset` adds the records, with their effects bound."""

from collections.abc import Callable, Mapping
from copy import copy
from fractions import Fraction
from functools import lru_cache, partial
from math import gcd, prod
from typing import Any, Self

from tallgrass.battle.state.battle import Layout
from tallgrass.battle.state.bound import BoundMove, EffectSource, Factor, Ratio, Run, given, hooks_of
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.rules import RULES_COUNT_AS
from tallgrass.model.sources import BattleCondition, EffectText, Formula
from tallgrass.packs.content import Content
from tallgrass.state.formulas import NO_STORY, Story, story_input

EFFECTS, DELAYED, TIMERS = range(3)
"""The order of the parts within one end-of-turn step."""
_MOST_STORIES = 64


class RuleTables:
    moves: Mapping[Id, BoundMove]
    abilities: Mapping[Id, EffectSource]
    items: Mapping[Id, EffectSource]
    item_benefits: Mapping[Id, Run | None]
    """What each item does for a creature that eats it at once."""
    statuses: Mapping[Id, EffectSource]
    fields: Mapping[Id, EffectSource]
    transformations: Mapping[Id, EffectSource]
    traits: Mapping[Id, Run]
    includes: Mapping[Id, frozenset[Id]]
    """For each status: itself, and those that it counts as."""
    fallback: BoundMove
    history_always_kept: frozenset[str]
    """The kinds of fact that records other than moves ask about. A battle adds those that its moves do."""
    lingering: Callable[[Id, int, Run], EffectSource]
    """A lingering effect of that record, with one function at one moment."""
    rule: Callable[[Id, EffectText], EffectSource]
    """Binds the rule of a format, a trainer or a battle rule."""
    condition: Callable[[BattleCondition], Run]
    transformed_move: Callable[[Id, BoundMove], BoundMove]
    strike_of: Callable[[EffectSource, int], BoundMove | None]

    def __init__(self, content: Content) -> None:
        self.content = content
        self.rules = rules = content.rules
        roles = {stat.role: full for full, stat in content.stats.items()}
        self.speed, self.accuracy, self.evasion = roles.get("speed"), roles.get("accuracy"), roles.get("evasion")
        self.attack_stats = {category.attack for category in content.categories.values()}
        self.stage_limit = rules.stages.limit if rules.stages else 0
        formulas = (rules.stages.stat, rules.stages.accuracy) if rules.stages else ()
        self.stage_inputs = tuple(each for formula in formulas if formula for each in formula.inputs)
        """What the stages' formulas read of the story. If anything, a turn takes its tables from `in_story`."""
        self._by_story: dict[tuple[int, ...], Self] = {}
        self._tabulate_stages(NO_STORY)
        self.critical = [chance.as_integer_ratio() for chance in rules.critical]
        self.reorders = rules.reorder
        self.listeners = content.registry.battle_listeners
        self.has_prices = any(cost.value for cost in content.costs.values())
        """Whether a move can cost anything but PP."""
        self.turn_limit = rules.turn_limit
        self.plain_layout: Layout | None = None
        """That of a battle with the default parties and no format, once one has been started."""
        self.delayed_step = self._step(DELAYED, lambda step: step.delayed)
        self.effectiveness = lru_cache(maxsize=None)(self._effectiveness)
        self.chain_with = lru_cache(maxsize=1 << 12)(self._chain_with)
        self.plain_chain: Callable[..., Ratio] = content.plain_chain

    def in_story(self, story: Story) -> Self:
        """These rules, with the stage tables of that story."""
        key = tuple(story_input(self.content, story, each) for each in self.stage_inputs)
        if key not in self._by_story:
            if len(self._by_story) >= _MOST_STORIES:
                self._by_story.clear()
            self._by_story[key] = copy(self)
            self._by_story[key]._tabulate_stages(story)
        return self._by_story[key]

    def plain_attack(self, power: int) -> BoundMove | None:
        """A move with no type and no effect, of the game's first damaging category."""
        for full, each in self.content.categories.items():
            if each.attack:
                return BoundMove(
                    "", None, full, each.attack, each.defense, power, None, -1, 0, frozenset(), "foe", hooks_of(),
                    variable_power=False,
                )  # fmt: skip
        return None

    def _tabulate_stages(self, story: Story) -> None:
        stages = self.rules.stages
        self.stat_stages = self._stage_table(stages.stat if stages else None, story)
        self.accuracy_stages = self._stage_table((stages.accuracy or stages.stat) if stages else None, story)

    def _stage_table(self, formula: Formula | None, story: Story) -> dict[int, Ratio]:
        stages, read = range(-self.stage_limit, self.stage_limit + 1), partial(story_input, self.content, story)
        exact = {
            stage: max(formula.exact(None, read, stage=stage), Fraction(0)) if formula else Fraction(1)
            for stage in stages
        }
        # The damage chain's cost is bounded only for inputs of few digits.
        return {stage: ratio.limit_denominator(MOST_COUNT).as_integer_ratio() for stage, ratio in exact.items()}

    def _step(self, part: int, *tests: Callable[[Any], object]) -> int:
        """An end-of-turn sort key: `part` of the first step that matches, trying `tests` in order, or else last."""
        steps = list(self.rules.end_of_turn.values())
        found = (index for test in tests for index, step in enumerate(steps) if test(step))
        return 3 * next(found, len(steps)) + part

    def _effectiveness(self, attacking: Id | None, defending: tuple[Id, ...]) -> Ratio:
        against = self.content.types[attacking].against if attacking else {}
        return prod((against.get(each, 1) for each in defending), start=Fraction(1)).as_integer_ratio()

    def _chain_with(
        self, factors: tuple[Factor, ...], usual: bool, inputs: tuple[int, ...] = ()
    ) -> Callable[..., Ratio]:
        """The damage chain, with the game's modifiers and `content.chain_inputs` filled in."""
        if usual and not factors:
            return given(self.content.plain_chain, inputs)
        ratios: dict[tuple[str, str], list[Ratio]] = {}
        for quantity, origin, numerator, denominator in factors:
            ratios.setdefault((quantity, RULES_COUNT_AS if origin == "rule" else origin), []).append(
                (numerator, denominator)
            )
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
        return given(self.content.usual_chain if usual else self.content.damage_chain, (*parts, *inputs))
