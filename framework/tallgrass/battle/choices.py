"""What a position may choose. There is always something."""

from collections.abc import Sequence

from tallgrass.battle.bag import is_thrown, would_work
from tallgrass.battle.bound import BoundMove
from tallgrass.battle.ruleset import Ruleset
from tallgrass.battle.state import FALLBACK, BattleState, Choice, Fighter
from tallgrass.battle.transformations import available_transformations
from tallgrass.battle.turn import Hit, Turn
from tallgrass.model.phrases import Moment
from tallgrass.model.rng import Rng

WAIT = Choice("wait")
FLEE = Choice("flee")
# Building a choice costs more than finding that it is legal, so the plain ones are made once.
_MOVES = [*(Choice("move", slot) for slot in range(8)), Choice("move", FALLBACK)]
_SWITCHES = [Choice("switch", member) for member in range(24)]
_RESTRICT, _TRAP = Moment.RESTRICT, Moment.TRAP


def dry_turn(rules: Ruleset, state: BattleState) -> Turn:
    """For questions. Its rolls are not the battle's."""
    return Turn(rules, state, Rng(0), dry=True)


def forbids(turn: Turn, fighter: Fighter, move: BoundMove) -> bool:
    return bool(turn.ask(_RESTRICT, fighter, None, None, Hit(fighter, fighter, move)))


def usable_moves(rules: Ruleset, state: BattleState, fighter: Fighter) -> list[int]:
    """Move slots, or the fallback move alone."""
    slots = [slot for slot, left in enumerate(fighter.pp) if left]
    if fighter.hooks[_RESTRICT]:
        turn = dry_turn(rules, state)
        slots = [slot for slot in slots if not forbids(turn, fighter, fighter.moves[slot])]
    return slots or [FALLBACK]


def is_trapped(rules: Ruleset, state: BattleState, fighter: Fighter) -> bool:
    return bool(fighter.hooks[_TRAP] and dry_turn(rules, state).ask(_TRAP, fighter))


def move_targets(state: BattleState, fighter: Fighter, slot: int) -> list[int]:
    """The positions to choose between; none where there is no choice to make."""
    if len(state.active) == 2 or (slot != FALLBACK and fighter.moves[slot].aim != "foe"):
        return []
    foes = [foe.position for foe in state.foes(fighter.seat.side)]
    return foes if len(foes) > 1 else []


def moves_and_switches(rules: Ruleset, state: BattleState, position: int, ally: Choice | None = None) -> list[Choice]:
    """`ally` is what the same side has already chosen in this step."""
    fighter = state.active[position]
    switches = [_SWITCHES[member] for member in state.bench(position & 1)]
    if ally in switches:
        switches.remove(ally)
    if not fighter or state.request.kind == "replace":
        return switches
    if fighter.lock:
        return [WAIT]
    slots = usable_moves(rules, state, fighter)
    if len(state.active) == 2:
        moves = [_MOVES[slot] for slot in slots]
    else:
        aims = {slot: move_targets(state, fighter, slot) for slot in slots}
        moves = [Choice("move", slot, at) for slot, targets in aims.items() for at in targets]
        moves += [_MOVES[slot] for slot, targets in aims.items() if not targets]
    return moves if fighter.hooks[_TRAP] and is_trapped(rules, state, fighter) else moves + switches


def legal_choices(rules: Ruleset, state: BattleState, position: int, ally: Choice | None = None) -> list[Choice]:
    """Moves, switches, moves with a transformation, items and fleeing."""
    choices = moves_and_switches(rules, state, position, ally)
    fighter, side = state.active[position], position & 1
    if not fighter or state.request.kind == "replace" or fighter.lock:
        return choices
    others = [
        move._replace(transform=full)
        for full in available_transformations(rules, state, fighter)
        for move in choices
        if move.kind == "move"
    ]
    for item in state.bags[side]:
        members = [fighter.seat.member] if is_thrown(rules, item) else range(len(state.teams[side]))
        others += [Choice("item", member, item=item) for member in members]
    return choices + [each for each in (*others, FLEE) if is_legal(rules, state, position, each, ally)]


def is_legal(rules: Ruleset, state: BattleState, position: int, choice: Choice, ally: Choice | None = None) -> bool:
    kind, slot, target, item, transform = choice
    fighter, side = state.active[position], position & 1
    acting = fighter if state.request.kind == "act" else None
    if acting and acting.lock:
        return kind == "wait"
    if kind == "switch":
        team = state.teams[side]
        ready = 0 <= slot < len(team) and team[slot].hp > 0 and team[slot].position < 0
        taken = ally is not None and ally.kind == "switch" and ally.slot == slot
        return ready and not taken and not transform and not (acting and is_trapped(rules, state, acting))
    if not acting or (transform and kind != "move"):
        return False
    if kind == "move":
        if transform and (
            transform not in available_transformations(rules, state, acting) or (ally and ally.transform == transform)
        ):
            return False
        if target is not None and not (0 <= target < len(state.active) and target != position):
            return False
        if 0 <= slot < len(acting.pp):
            restricted = acting.hooks[_RESTRICT] and forbids(dry_turn(rules, state), acting, acting.moves[slot])
            return acting.pp[slot] != 0 and not restricted
        return slot in usable_moves(rules, state, acting)
    if kind == "item" and item:
        left = state.bags[side].get(item, 0) - (ally is not None and ally.item == item)
        return left > 0 and 0 <= slot < len(state.teams[side]) and would_work(rules, state, side, item, slot)
    return (
        kind == "flee"
        and side == 0
        and state.setup.wild
        and bool(rules.rules.flee)
        and not is_trapped(rules, state, acting)
    )


def ally_choice(positions: Sequence[int], choices: Sequence[Choice], position: int) -> Choice | None:
    """What the ally chose, among the choices made so far."""
    return next((choice for at, choice in zip(positions, choices, strict=False) if at == position ^ 2), None)
