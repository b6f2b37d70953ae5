"""Runs each legal choice one turn through the reducer."""

from tallgrass.battle.ai.budgeting import action_of
from tallgrass.battle.ai.scoring import health_per_point, matchup, threat
from tallgrass.battle.ai.search import best_played_out
from tallgrass.battle.ai.simple import hard
from tallgrass.battle.ai.trials import candidates, plan_for, try_step
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.acting.damage import gather_factors, prepare
from tallgrass.battle.engine.choices import advised_entries, dry_turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import FALLBACK, NOTHING, BattleState, Choice, Fighter, Made
from tallgrass.model.phrases import Moment
from tallgrass.model.rng import Rng

KNOCKOUT = 1000
DAMAGE_TAKEN = 0.8
SUPER_EFFECTIVE = 50
WEATHER = 60
"""What a weather is worth if it doubles the side's best move."""
TRIALS = 3
"""Runs per choice, so that one lucky or unlucky roll does not decide."""
ENTRY_BUDGET = 240
"""Reducer steps for weighing advised entries against the best other choice."""


def _weather_benefit(rules: Ruleset, state: BattleState, side: int) -> float:
    turn, benefit = dry_turn(rules, state), 0.0
    for fighter in state.active:
        if fighter and (foe := state.facing(fighter)):
            boosts = [
                top / bottom - 1
                for move in fighter.moves
                if move.attack
                for _, origin, top, bottom in gather_factors(
                    turn, prepare(turn, fighter, foe, move), Moment.OFFENSE, Moment.DEFENSE
                )
                if origin == "weather"
            ]
            benefit += sum(boosts) * (WEATHER if fighter.seat.side == side else -WEATHER)
    return benefit


def _score(rules: Ruleset, after: BattleState, happened: list[events.Event], side: int) -> float:
    score, strong = 0.0, False
    for event in happened:
        if isinstance(event, events.Struck | events.Hurt | events.Healed):
            lost = -event.amount if isinstance(event, events.Healed) else event.amount
            score += -DAMAGE_TAKEN * lost if event.who.side == side else lost
            strong |= isinstance(event, events.Struck) and event.who.side != side and event.effectiveness > 0
        elif isinstance(event, events.DecoyStruck):
            score += -DAMAGE_TAKEN * event.amount if event.who.side == side else event.amount
        elif isinstance(event, events.DecoyChanged):
            score += DAMAGE_TAKEN * event.hp if event.who.side == side else -event.hp
        elif isinstance(event, events.Note) and event.what == "fainted" and event.who.side != side:
            score += KNOCKOUT
        elif isinstance(event, events.Ended) and event.outcome.how != "knockout" and event.outcome.winner is not None:
            score += 2 * KNOCKOUT if event.outcome.winner == side else -2 * KNOCKOUT
    weather = any(field.source.origin == "weather" for field in after.fields)
    return score + SUPER_EFFECTIVE * strong + (_weather_benefit(rules, after, side) if weather else 0)


def _way_out(rules: Ruleset, state: BattleState, fighter: Fighter, switches: list[Choice]) -> Choice | None:
    """A switch, if this creature cannot harm its foe, or is badly outmatched and has half its HP or more."""
    turn, team, foe = dry_turn(rules, state), state.teams[fighter.seat.side], state.facing(fighter)
    if not foe or not switches:
        return None
    danger, harm = threat(turn, foe, fighter), threat(turn, fighter, foe)
    if not harm and (able := [each for each in switches if threat(turn, team[each.slot], foe)]):
        return max(able, key=lambda each: matchup(turn, team[each.slot]))
    if danger <= 2 * harm or 2 * fighter.hp < fighter.max_hp:
        return None
    safer = [each for each in switches if 2 * threat(turn, foe, team[each.slot]) <= danger]
    best = max(safer, key=lambda each: matchup(turn, team[each.slot]), default=None)
    return best if best and matchup(turn, team[best.slot]) > 0 else None


def lookahead(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    fighter = state.active[position]
    if state.request.kind == "replace" or not fighter or fighter.lock:
        return hard(rules, state, position, rng, made)
    seeds = [rng.draw() for _ in range(TRIALS)]

    def value(choice: Choice) -> float:
        total = 0.0
        for seed in seeds:
            dice = Rng(seed)
            after, happened = try_step(rules, state.copy(), position & 1, dice, {**made, position: choice})
            while after.turn == state.turn and not after.outcome:
                after, more = try_step(rules, after, position & 1, dice)
                happened += more
            total += _score(rules, after, happened, position & 1)
        return total / TRIALS

    later = plan_for(rules, state, position)
    choices = candidates(rules, state, position, made, later)
    # Skip protecting moves: they deal and take nothing, so they would beat every losing exchange.
    advised = advised_entries(rules, state, position, made)
    tried = [each for each in choices if each.kind != "switch" and each not in advised]
    values = {each: value(each) for each in tried if not _stalls(rules, fighter, each)}
    best = max(values, key=values.__getitem__, default=choices[0])
    if values.get(best, 0) >= KNOCKOUT / 2:
        return best
    if later and values and (foe := state.facing(fighter)):
        rate, idle = health_per_point(dry_turn(rules, state), fighter, foe), later[FALLBACK]
        best = max(values, key=lambda each: values[each] + rate * later.get(action_of(each), idle))
    best = _way_out(rules, state, fighter, [each for each in choices if each.kind == "switch"]) or best
    # What an advised entry is worth lies beyond the one turn that is tried.
    if advised:
        return best_played_out(rules, state, position, rng, made, [best, *advised], ENTRY_BUDGET)
    return best


def _stalls(rules: Ruleset, fighter: Fighter, choice: Choice) -> bool:
    if choice.kind != "move" or choice.slot < 0:
        return False
    move, changed = (
        fighter.moves[choice.slot],
        choice.transform or (fighter.transformation and fighter.transformation.source.id),
    )
    return (rules.transformed_move(changed, move) if changed else move).protects
