"""Win rates of the AI levels over mirrored 6-against-6 Arena teams, and how long `search` thinks.

python -m tests.benchmarks.ai_strength
"""

import time

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.setup import Setup
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.tools.simulation import Plan, play_battle, simulate
from tallgrass.tools.teams import TeamDrawer


def thinking_times(rules, battles):
    times, rng, drawer = [], Rng(1), TeamDrawer(rules)

    def timed(*arguments):
        began = time.process_time()
        choice = LEVELS["search"](*arguments)
        times.append(time.process_time() - began)
        return choice

    for seed in range(battles):
        play_battle(rules, Setup((drawer.draw(6, rng),) * 2, seed), (timed, LEVELS["hard"]), rng)
    return sorted(times)


def main():
    rules = Ruleset(load("arena"))
    for levels, battles in ((("hard", "easy"), 2000), (("lookahead", "easy"), 1000), (("search", "hard"), 200)):
        tally = simulate(rules, Plan("arena", (), 1, 6, levels, mirror=True), battles, jobs=2)
        print(f"{levels[0]} beats {levels[1]} in {tally.wins[0] / battles:.1%} of {battles} battles")
    times = thinking_times(rules, 20)
    print(
        f"search thinks {sum(times) / len(times):.3f} s on average, and "
        f"{times[-1]:.3f} s at most, over {len(times)} choices"
    )


if __name__ == "__main__":
    main()
