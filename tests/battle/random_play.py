"""Battles in which everyone picks among all that is legal, in every shape and format."""

from functools import cache

from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.engine.seating import match_setup
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.rng import Rng
from tallgrass.tools.teams import TeamDrawer
from tallgrass.world.battles.scripts import play_to_end
from tests.games import BOSSES, rules_of

GAMES = {
    "base": ("base_game",),
    "arena": ("arena",),
    "roll_first": ("arena", "roll_first"),
    "dungeon": ("dungeon",),
    "stamina": ("arena", "stamina"),
}
GAMES["bosses"] = "tiny_game", BOSSES


def anything(rules, state, position, rng, made):
    return rng.pick(legal_choices(rules, state, position, made))


drawer_of = cache(TeamDrawer)


def seated_setup(rules, full, rng):
    """As a match seats the format, with its own slots, partners and levels."""
    format = rules.content.formats[full]
    sides = [[drawer_of(rules).draw(rng.between(1, 6), rng) for _ in format.shares_of(side)] for side in (0, 1)]
    return match_setup(format, full, sides, rng.draw())


def random_setup(rules, rng):
    """One time in three a format is played as written, and otherwise its rules meet any shape of sides."""
    drawer, format = drawer_of(rules), rng.pick([None, *rules.content.formats])
    if format and rng.odds(1, 3):
        return seated_setup(rules, format, rng)
    # The slots of each side's parties: one commander, or two or three.
    shapes = [(1,), (1,), (2,), (2,), (3,), (1, 1), (2, 1), (1, 1, 1)]
    own = rng.pick(shapes)
    human, wild, experience = rng.below(2), rng.odds(1, 8), rng.odds(1, 2)
    teams, leaders, partners = ([], []), [], []
    for side, shape in enumerate((own, own if rng.odds(1, 2) else rng.pick(shapes))):
        for index, slots in enumerate(shape):
            is_player, is_wild = side == human and not index, wild and side != human
            bag = dict.fromkeys(rng.sample(list(rules.content.items), 2), 2)
            party = Party(side, slots, len(teams[side]), is_player, is_wild, is_player, is_player and experience, bag)
            (partners if index else leaders).append(party)
            teams[side].extend(drawer.draw(rng.between(1, 6 // len(shape)), rng))
    return Setup((tuple(teams[0]), tuple(teams[1])), rng.draw(), (*leaders, *partners), format)


def random_battle(game, seed):
    """Each state, with the events that led to it and the choices behind those. `game` is a name, or packs."""
    rules, rng = rules_of(*GAMES.get(game, game)), Rng(seed)
    first, events = start(rules, random_setup(rules, rng))
    steps = play_to_end(rules, first, [anything] * len(first.bags), rng)
    return [(first, events, None), *((state, happened, choices) for choices, state, happened in steps)]
