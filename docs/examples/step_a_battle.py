"""A battle is a value. Each step gives the next one."""

import tallgrass

content = tallgrass.load("base_game")
battle = tallgrass.Battle(content, [content.creature("sootlet", 12)], [content.creature("steepod", 8)], seed=1)
while not battle.over:
    battle = battle.step(tallgrass.ai("hard"), tallgrass.ai("easy"))
    print(*battle.lines, sep="\n")
print(f"Side {battle.winner} wins on turn {battle.turn}.")
