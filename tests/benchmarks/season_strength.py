"""What ringing is worth in the `seasons` pack: mirrored teams of four, `hard` on both sides, and one side ringing.

python -m tests.benchmarks.season_strength [MATCH_UPS]
"""

import sys
from collections import Counter
from statistics import fmean

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import is_legal
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.tools.simulation import play_battle
from tallgrass.tools.teams import TeamDrawer

SEASONS = ("spring", "summer", "autumn", "winter")
SEEDS = 4


def ringing_only(season):
    """Rings when `hard` would, but always the one season."""

    def choose(rules, state, position, rng, made):
        choice = LEVELS["hard"](rules, state, position, rng, made)
        return Choice("entry", item=f"seasons:ring_{season}") if choice.kind == "entry" else choice

    return choose


def ringing_at_once(rules, state, position, rng, made):
    """Spends its rings on the first turns, one on top of the other."""
    choices = [Choice("entry", item=f"seasons:ring_{season}") for season in SEASONS]
    legal = [each for each in choices if is_legal(rules, state, position, each, made)]
    return rng.pick(legal) if legal else LEVELS["hard"](rules, state, position, rng, made)


def wins(rules, teams, player, seed):
    """Only a player's party has the entries, so with no `player` nobody rings."""
    setup = Setup(teams, seed, (Party(0, player=bool(player)), Party(1)))
    played = play_battle(rules, setup, (player or LEVELS["hard"], LEVELS["hard"]), Rng(seed))
    return played.state.outcome.winner == 0


def main(count=300):
    rules, rng = Ruleset(load("base_game", ["seasons"])), Rng(1)
    drawer = TeamDrawer(rules)
    match_ups = [(drawer.draw(4, rng),) * 2 for _ in range(count)]
    players = {"never": None, "at once": ringing_at_once, "as advised": LEVELS["hard"]}
    players |= {season: ringing_only(season) for season in SEASONS}
    results = {
        name: [[wins(rules, teams, player, SEEDS * n + k) for k in range(SEEDS)] for n, teams in enumerate(match_ups)]
        for name, player in players.items()
    }
    for name, each in results.items():
        print(f"{name}: {fmean(map(fmean, each)):.1%} of {SEEDS * len(each)} battles")
    # The season is picked on half of the seeds and judged on the others, so that luck cannot pass for a good pick.
    half, picks, won = SEEDS // 2, Counter(), []
    for n in range(len(match_ups)):
        tried = {season: sum(results[season][n][:half]) for season in SEASONS}
        best = [season for season in SEASONS if tried[season] == max(tried.values())]
        picks.update(best if len(best) == 1 else ())
        won.append(fmean(fmean(results[season][n][half:]) for season in best))
    print(f"the season that suits the match-up: {fmean(won):.1%}. Alone the best in: {dict(picks)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
