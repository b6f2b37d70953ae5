"""Battles in which both sides pick among everything that is legal."""

from tallgrass.battle.ai import decide
from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state.battle import Setup
from tallgrass.model.rng import Rng
from tallgrass.tools.teams import TeamDrawer
from tests.games import rules_of

GAMES = {"base": ("base_game",), "arena": ("arena",), "roll_first": ("arena", "roll_first"), "dungeon": ("dungeon",)}


def anything(rules, state, position, rng, ally):
    return rng.pick(legal_choices(rules, state, position, ally))


def random_setup(rules, rng):
    drawer = TeamDrawer(rules)
    bags = tuple(dict.fromkeys(rng.sample(list(rules.content.items), 2), 2) for _ in range(2))
    teams = tuple(drawer.draw(rng.between(1, 6), rng) for _ in range(2))
    return Setup(teams, rng.draw(), rng.between(1, 2), wild=rng.odds(1, 8), experience=rng.odds(1, 2), bags=bags)


def random_battle(game, seed):
    """Each state, with the events that led to it and the choices behind those."""
    rules, rng = rules_of(*GAMES[game]), Rng(seed)
    history = [(*start(rules, random_setup(rules, rng)), None)]
    while not (state := history[-1][0]).outcome:
        choices = decide(rules, state, (anything, anything), rng)
        history.append((*step(rules, state, choices), choices))
    return history
