"""Which items would make which of the party stronger."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.setup import Setup
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.model.rng import Rng
from tallgrass.state.creature import Creature
from tallgrass.tools.playtest.lessons import best_gain, is_lesson
from tallgrass.tools.simulation import play_battle
from tallgrass.tools.story.static.usage import Usage
from tallgrass.world.creatures.growing import evolution_due
from tallgrass.world.item_use import suits
from tallgrass.world.stage import Stage

DUELS = 4
"""How many battles against its own double a creature tries a held item in."""


class Upgrade(NamedTuple):
    action: Literal["use", "give"]
    item: Id
    member: int


class Equipment:
    def __init__(self, rules: Ruleset, keys: Mapping[Id, int]) -> None:
        """`keys` are how many of each item the story asks for. Those are never spent."""
        self._rules, self._content, self._keys = rules, rules.content, keys
        content, usage = rules.content, Usage(rules.content)
        self.lessons = {
            full: steps
            for full, item in content.items.items()
            if item.script
            and (steps := list(filter(is_lesson, usage.reachable_steps(content.scripts[item.script])[0])))
        }
        """The teaching steps of each item that has any."""
        self._held = {each for each in content.items if rules.items[each].runs.keys() - {Moment.USE}}
        self._margins: dict[tuple[Id, tuple[Id, ...], Id | None], float] = {}

    def spare(self, bag: Mapping[Id, int]) -> list[Id]:
        return [item for item, count in bag.items() if count > self._keys.get(item, 0)]

    def upgrades(self, stage: Stage, items: Iterable[Id]) -> list[Upgrade]:
        """Every good use of these items, best first: evolutions, then moves, then something to hold for empty hands."""
        party = [(member, each) for member, each in enumerate(stage.progress.party) if not each.dormant]
        rated: dict[Upgrade, tuple[float, ...]] = {}
        for item in items:
            for member, each in party:
                if not self._content.items[item].script and evolution_due(stage, each, item):
                    rated[Upgrade("use", item, member)] = (2, each.level)
                elif item in self.lessons and suits(stage, item, each):
                    if gain := best_gain(self.lessons[item], stage.about(subject=each.number, item=item), each):
                        rated[Upgrade("use", item, member)] = (1, gain * each.level)
                elif item in self._held and not each.item and self._margin(each, item) > self._margin(each, None):
                    rated[Upgrade("give", item, member)] = (0, each.level, self._margin(each, item))
        return sorted(rated, key=rated.__getitem__, reverse=True)

    def _margin(self, creature: Creature, item: Id | None) -> float:
        """How far ahead in health the creature ends, holding the item, against its double with none."""
        if (key := (creature.species, creature.moves, item)) not in self._margins:
            double, margin = creature.rested(), 0.0
            for seed in range(DUELS):
                setup = Setup(((replace(double, item=item),), (double,)), seed)
                (own,), (foe,) = play_battle(self._rules, setup, [LEVELS["hard"]] * 2, Rng(seed)).state.teams
                margin += own.hp / own.max_hp - foe.hp / foe.max_hp
            self._margins[key] = margin
        return self._margins[key]
