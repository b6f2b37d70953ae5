"""An AI is a function from a decision to one of its choices."""

import tallgrass


def greedy(decision: tallgrass.Decision) -> tallgrass.Choice:
    """Whatever leaves its side furthest ahead after one step."""

    def lead(choice: tallgrass.Choice) -> float:
        after = decision.imagine(choice)
        health = [sum(each.hp / each.max_hp for each in after.team(side)) for side in (0, 1)]
        return health[decision.side] - health[1 - decision.side]

    return max(decision.choices, key=lead)


content = tallgrass.load("arena")
teams = [content.random_team(3, seed=seed) for seed in range(20)]
ended = [tallgrass.Battle(content, team, team).finish(greedy, tallgrass.ai("easy")) for team in teams]
print(f"greedy beats easy in {sum(battle.winner == 0 for battle in ended)} of {len(ended)} battles.")
