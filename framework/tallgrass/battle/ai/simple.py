"""The AI levels that choose without running the reducer."""

from tallgrass.battle.ai.budgeting import action_of, entry_choices, planned_scores
from tallgrass.battle.ai.scoring import choice_score, matchup
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.bag import apply_item
from tallgrass.battle.engine.choices import (
    MOVES,
    SWITCHES,
    advised_entries,
    can_use,
    dry_turn,
    is_trapped,
    legal_choices,
    moves_and_switches,
)
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import FALLBACK, NOTHING, SINGLES, BattleState, Choice, Made
from tallgrass.battle.state.moments import RESTRICT, TRAP
from tallgrass.model.rng import Rng


def random(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    """Picks uniformly among legal moves and switches, by rejection sampling, which is quicker than listing them."""
    fighter = state.active[position]
    if fighter and state.request is SINGLES and not fighter.lock:
        team, moves = state.teams[position], len(fighter.moves)
        limited = fighter.hooks[RESTRICT] or rules.has_prices
        # In order: its moves, the fallback move, and each team member.
        options = moves + 1 + len(team)
        while True:
            index = rng.below(options)
            if index < moves:
                if fighter.pp[index] and (not limited or can_use(rules, state, fighter, index)):
                    return MOVES[index]
            elif index > moves:
                other = team[index - moves - 1]
                is_reserve = other.hp and other.position < 0 and other.party == position
                if is_reserve and not (fighter.hooks[TRAP] and is_trapped(rules, state, fighter)):
                    return SWITCHES[index - moves - 1]
            elif can_use(rules, state, fighter, FALLBACK):
                return MOVES[FALLBACK]
    return rng.pick(moves_and_switches(rules, state, position, made))


def easy(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    choices = moves_and_switches(rules, state, position, made)
    if state.layout.entries and choices[0].kind == "move" and choices[0].slot == FALLBACK:
        # With no move that it can pay for, it knows enough to refill.
        return hard(rules, state, position, rng, made)
    return rng.pick([choice for choice in choices if choice.kind == "move"] or choices[:1])


def _scored(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made) -> list[Choice]:
    """The position's moves and refills, best first. Or its switches if a replacement is due."""
    choices, turn = moves_and_switches(rules, state, position, made), dry_turn(rules, state)
    fighter = state.active[position]
    if state.request.kind == "replace" or not fighter:
        team = state.teams[position & 1]
        return sorted(choices, key=lambda choice: -matchup(turn, team[choice.slot]))
    scored = [(-choice_score(turn, fighter, choice), rng.draw(), choice) for choice in choices if choice.kind == "move"]
    if rules.has_prices and len(scored) + len(entries := entry_choices(turn, fighter, made)) > 1:
        extra = planned_scores(turn, fighter)
        scored += [(0, rng.draw(), choice) for choice in entries if action_of(choice) in extra]
        scored = [(score - extra.get(action_of(choice), 0), roll, choice) for score, roll, choice in scored]
    return [choice for _, _, choice in sorted(scored, key=lambda entry: entry[:2])] or choices


def _ranked(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made) -> list[Choice]:
    """An advised entry comes before them all."""
    ranked = _scored(rules, state, position, rng, made)
    if state.layout.entries and (advised := advised_entries(rules, state, position, made)):
        return [rng.pick(advised), *ranked]
    return ranked


def unadvised(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    """Plays as `hard`, but takes no entry on advice."""
    return _scored(rules, state, position, rng, made)[0]


def medium(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    ranked = _ranked(rules, state, position, rng, made)
    return ranked[1] if len(ranked) > 1 and rng.odds(1, 5) else ranked[0]


def hard(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    return _ranked(rules, state, position, rng, made)[0]


def boss(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    """Plays as `hard`, but heals at low HP, uses other items at high HP, and transforms when it can."""
    best, fighter = hard(rules, state, position, rng, made), state.active[position]
    if best.kind not in ("move", "entry") or not fighter:
        return best
    legal = legal_choices(rules, state, position, made)
    side, member = fighter.seat

    def healing(choice: Choice) -> int:
        trial = Turn(rules, state.copy(), Rng(0))
        apply_item(trial, side, choice.item or "", member)
        return trial.state.teams[side][member].hp - fighter.hp

    items = {choice: healing(choice) for choice in legal if choice.kind == "item" and choice.slot == member}
    if 3 * fighter.hp <= fighter.max_hp and max(items.values(), default=0) > 0:
        return max(items, key=items.__getitem__)
    if 3 * fighter.hp > 2 * fighter.max_hp and (others := [choice for choice, gain in items.items() if not gain]):
        return others[0]
    return next((choice for choice in legal if choice.transform and choice._replace(transform=None) == best), best)
