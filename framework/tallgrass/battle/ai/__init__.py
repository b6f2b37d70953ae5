"""Computer players. Each sees the state and an RNG of its own, never the battle's next rolls."""

from tallgrass.battle.ai.lookahead import lookahead
from tallgrass.battle.ai.players import Player, decide, fooled_by_disguises
from tallgrass.battle.ai.search import search
from tallgrass.battle.ai.simple import boss, easy, hard, medium, random
from tallgrass.battle.ai.tactics import in_team_order, with_tactics
from tallgrass.model.rules import AiLevel

LEVELS: dict[AiLevel, Player] = {
    "random": random,
    "easy": easy,
    "medium": fooled_by_disguises(medium),
    "hard": fooled_by_disguises(hard),
    "boss": fooled_by_disguises(boss),
    "lookahead": fooled_by_disguises(lookahead),
    "search": fooled_by_disguises(search),
}

__all__ = ["LEVELS", "Player", "decide", "in_team_order", "with_tactics"]
