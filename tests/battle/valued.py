"""The tiny game with a value of every scope, for the tests of effect text and formulas."""

from functools import cache

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.battle import Choice
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tests.battle.lab import Battle
from tests.games import DATA

PACK = DATA / "valued"


@cache
def rules():
    return Ruleset(load("tiny_game", [PACK]))


def own(name):
    return f"valued:{name}"


def creature(species, *moves, level=10, **details):
    content = rules().content
    found = {
        key: content.find(kind, details[key])
        for key, kind in (("item", "items"), ("ability", "abilities"))
        if key in details
    }
    known = [content.find("moves", each) for each in moves or ["harden"]]
    return new_creature(content, content.find("creatures", species), level, Rng(0), moves=known, **found)


def battle(team, foes=None, **setup):
    return Battle(team, foes or creature("flurry"), rules(), **setup)


def use(item, member=0):
    return Choice("item", member, item=rules().content.find("items", item))
