"""Ending a battle by a rule."""

from tallgrass.battle.engine.switching import end_battle
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.events import Outcome

phrases = Table()


@phrases.action("{who} wins the battle", "{who} wins [battle|match]", on_fainted=True)
def win(context: Context, who: Fighter) -> None:
    end_battle(context.turn, Outcome("rule", who.seat.side))


@phrases.action("{who} loses the battle", "{who} loses (battle|match)", on_fainted=True)
def lose(context: Context, who: Fighter) -> None:
    end_battle(context.turn, Outcome("rule", 1 - who.seat.side))


@phrases.action("the battle ends in a draw", "(battle|match) (ends in|is) draw", "end battle in draw")
def draw(context: Context) -> None:
    end_battle(context.turn, Outcome("rule"))


@phrases.condition("{who} <is|is not> on the player's side", "{who} {is} on player side")
def on_players_side(context: Context, who: Fighter) -> bool:
    return any(party.player for party in context.turn.state.setup.on_side(who.seat.side))
