"""Battles for tests: give the teams and the turns, and read what the player would see.

Creatures play by Arena's rules at level 50, with 160 HP and 105 in every other stat. Unless a test pins a roll, moves
hit, nothing is critical, damage is at its highest, chances fail, and side 0 wins ties.
"""

import itertools
import re
from dataclasses import dataclass, field
from functools import cache

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Struck
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.game.loading import load
from tallgrass.model.creatures import Species
from tallgrass.model.formats import BattleFormat, FormatSide
from tallgrass.model.mechanics import Ability, Item, Move
from tallgrass.model.rng import SPAN, Rng
from tallgrass.model.sources import EffectText
from tallgrass.state.creature import Creature
from tallgrass.ui.battle.text.narration import Narrator

LOW, HIGH = 0, SPAN - 1
MAX_HP = 160
PLAIN_HIT = 24
"""What `hit()` does between two plain creatures."""
_USUAL = {"accuracy": LOW, "tie": LOW, "duration": HIGH}
_NUMBERS = itertools.count()


@cache
def lab_rules():
    """Arena, loaded apart from the other tests, since records are added to it."""
    return Ruleset(load("arena"))


def _add(kind, record):
    full = f"arena:lab_{next(_NUMBERS)}"
    lab_rules().content.records[kind][full] = record
    return full


def _effect(text, kind):
    effect = EffectText(text, "arena", None)
    effect.sentences = lab_rules().content.compiler().effect(text or "No additional effect.", kind)
    return effect


def _arena(name):
    return name and (name if ":" in name else f"arena:{name}")


def hit(effect="", name="Hit", power=50, type=None, category="physical", tags=(), **fields):
    tags = [_arena(tag) for tag in tags]
    move = Move(
        name=name,
        power=power,
        type=_arena(type),
        category=_arena(category),
        tags=tags,
        effect=_effect(effect, "move"),
        **fields,
    )
    return _add("moves", move)


def trick(effect, name="Trick", **fields):
    return hit(effect, name, 0, category="status", **fields)


def wait():
    return trick("", "Wait")


def ability(effect, name="Knack"):
    return _add("abilities", Ability(name=name, effect=_effect(effect, "ability")))


def item(effect, name="Charm", category=None):
    return _add("items", Item(name=name, category=_arena(category), effect=_effect(effect, "item")))


def battle_format(rule="", first_side=(), second_side=(), fields=(), **rest):
    def side(rule="", fields=(), **rest):
        return FormatSide(rule=_effect(rule, "field") if rule else None, fields=[*map(_arena, fields)], **rest)

    sides = {"first_side": side(**dict(first_side)), "second_side": side(**dict(second_side))}
    common = side(rule, fields)
    return _add("formats", BattleFormat(name="Bout", rule=common.rule, fields=common.fields, **sides, **rest))


def mon(
    name, *moves, types=("normal",), speed=100, hp=MAX_HP, ability=None, item=None, status=None, attune=None, forms=()
):
    stats = dict.fromkeys(lab_rules().content.stat_formulas, 100) | {"arena:speed": speed}
    species = Species(name=name, types=[_arena(each) for each in types], stats=stats, learnset={}, forms=dict(forms))
    return Creature(
        _add("creatures", species), 50, tuple(map(_arena, moves)) or (wait(),), damage=MAX_HP - hp, fainted=not hp,
        ability=_arena(ability), item=_arena(item), status=_arena(status),
        attributes={"arena:attune_type": _arena(attune)} if attune else {},
    )  # fmt: skip


def switch(member):
    return Choice("switch", member)


def move(slot=0, target=None, transform=None):
    return Choice("move", slot, target, transform=_arena(transform))


@dataclass
class Dice(Rng):
    pinned: dict = field(default_factory=dict)
    state: int = 0

    def draw(self, purpose=""):
        return self.pinned[purpose].pop(0) if self.pinned.get(purpose) else _USUAL.get(purpose, HIGH)


def setup_of(teams, seed=0, slots=1, wild=False, room=True, experience=False, bags=({}, {}), **rest):
    """The player against one opponent, unless `parties` are given."""
    own = Party(0, slots, player=True, may_catch=wild and room, experience=experience, bag=bags[0])
    return Setup(teams, seed, **{"parties": (own, Party(1, slots, wild=wild, bag=bags[1]))} | rest)


class Battle:
    def __init__(self, own, foes, rules=None, **setup):
        self.rules = rules or lab_rules()
        teams = tuple(tuple(team) if isinstance(team, list) else (team,) for team in (own, foes))
        self.state, self.events = start(self.rules, setup_of(teams, **setup), lambda _: Dice())
        self._narrator = Narrator(self.rules.content, Setup(teams, 0))

    def turn(self, *choices, **rolls):
        """Choices left out are the first legal ones. A pinned roll that is never drawn fails the test."""
        positions = self.state.request.positions
        choices = [move(each) if isinstance(each, int) else each for each in choices]
        choices += [self.choices(position)[0] for position in positions[len(choices) :]]
        dice = Dice({purpose: list(each) if isinstance(each, list) else [each] for purpose, each in rolls.items()})
        self.state, self.events = step(self.rules, self.state, choices, lambda _: dice)
        assert not any(dice.pinned.values()), f"unused rolls: {dice.pinned}"
        return self.log

    @property
    def log(self):
        """Without the lines of those who only wait."""
        told = "\n".join(line for event in self.events for line in self._narrator.lines(event))
        lines = filter(None, re.sub(r".* uses Wait!(\nNothing comes of it\.)?", "", told).split("\n"))
        return [re.sub("[Tt]he foe's ", "", re.sub("^The foe ", "Rival ", line)) for line in lines]

    @property
    def damage(self):
        return [event.amount for event in self.events if isinstance(event, Struck)]

    def choices(self, position=0):
        return legal_choices(self.rules, self.state, position)

    @property
    def own(self):
        return self.state.active[0]

    @property
    def foe(self):
        return self.state.active[1]

    @property
    def fields(self):
        return [each.source.id.removeprefix("arena:") for each in self.state.fields]


def stages(fighter):
    return {stat.removeprefix("arena:"): stage for stat, stage in fighter.stages.items() if stage}


def status(fighter):
    return fighter.status and fighter.status.source.id.removeprefix("arena:")
