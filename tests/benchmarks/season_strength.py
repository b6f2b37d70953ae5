"""What ringing is worth in the campaign, on teams of its trainers' creatures. Only one side may ring.

python -m tests.benchmarks.season_strength [MATCH_UPS [LEVEL...]]

With no AI level, it compares the seasons under `hard`. With some, it compares each with and without ringing.
"""

import sys
from collections import Counter
from statistics import fmean

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.state.events import EntryUsed
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.rng import Rng
from tallgrass.state.specs import make_creature
from tallgrass.tools.simulation import play_battle
from tests.games import CAMPAIGN, rules_of

SEASONS = ("spring", "summer", "autumn", "winter")
STAGES = {"early": (range(11, 22), 18), "middle": (range(22, 38), 32), "late": (range(38, 57), 48)}
"""The written levels of the creatures that are drawn, and the level at which they all play."""
SIZE, SEEDS = 4, 4


def match_ups(content, stage, count):
    """Each pair of teams comes twice, once each way round."""
    (written, level), rng = STAGES[stage], Rng(1)
    pool = [spec for each in content.trainers.values() for spec in each.team.values() if spec.level in written]
    for _ in range(count // 2):
        one, other = (
            tuple(make_creature(content, spec, rng, level=level) for spec in rng.sample(pool, SIZE)) for _ in range(2)
        )
        yield from ((one, other), (other, one))


def play(rules, teams, seasons, seed, level="hard"):
    """Whether the first side won, its lead in health, and what it rang."""
    entries = tuple(f"seasons:ring_{each}" for each in seasons)
    setup = Setup(teams, seed, (Party(0, player=True), Party(1)), entries=entries)
    state, events, _ = play_battle(rules, setup, (LEVELS[level], LEVELS["hard"]), Rng(seed))
    own, other = (sum(each.hp / each.max_hp for each in team) for team in state.teams)
    rung = [each.entry.rpartition("_")[2] for each in events if isinstance(each, EntryUsed)]
    return state.outcome.winner == 0, own - other, rung


def compare_seasons(rules, pairs):
    offers = {"never": (), **{each: (each,) for each in SEASONS}}
    played = [
        {name: [play(rules, teams, offer, SEEDS * n + k) for k in range(SEEDS)] for name, offer in offers.items()}
        for n, teams in enumerate(pairs)
    ]

    def best(results, seeds):
        return max(offers, key=lambda name: sum(lead for _, lead, _ in results[name][seeds]))

    firsts = Counter(best(each, slice(None)) for each in played)
    for name in offers:
        wins = fmean(won for each in played for won, _, _ in each[name])
        print(f"  {name}: wins {wins:.0%}, best in {firsts[name] / len(played):.0%}")
    # The season is picked on half of the seeds and judged on the others, so that luck cannot pass for a good pick.
    half = SEEDS // 2
    wins = fmean(won for each in played for won, _, _ in each[best(each, slice(half))][half:])
    print(f"  the best for the match-up: wins {wins:.0%}")


def compare_level(rules, pairs, level):
    without, ringing = ([play(rules, each, offer, n, level) for n, each in enumerate(pairs)] for offer in ((), SEASONS))
    rung = Counter(season for _, _, seasons in ringing for season in seasons)
    before, after = (fmean(won for won, _, _ in each) for each in (without, ringing))
    print(f"  {level}: wins {before:.0%} without ringing and {after:.0%} with. Rang {dict(sorted(rung.items()))}")


def main(count="100", *levels):
    rules = rules_of(CAMPAIGN)
    for stage in STAGES:
        print(stage)
        pairs = list(match_ups(rules.content, stage, int(count)))
        for level in levels:
            compare_level(rules, pairs, level)
        if not levels:
            compare_seasons(rules, pairs)


if __name__ == "__main__":
    main(*sys.argv[1:])
