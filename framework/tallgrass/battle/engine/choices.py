"""The legal choices for a position. There is always at least one."""

from functools import partial
from itertools import compress

from tallgrass.battle.engine.acting.costs import unaffordable
from tallgrass.battle.engine.acting.damage import certain_priority
from tallgrass.battle.engine.bag import is_thrown, would_work
from tallgrass.battle.engine.changing.transformations import available_transformations
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.scripting.cues import has_entry
from tallgrass.battle.engine.turn import Hit, Turn, new_context
from tallgrass.battle.state.battle import FALLBACK, NOTHING, BattleState, Choice, Fighter, Made
from tallgrass.battle.state.bound import BoundMove, EffectSource
from tallgrass.battle.state.moments import RESTRICT, TRAP, USE
from tallgrass.model.formats import MOST_SLOTS
from tallgrass.model.ids import Id
from tallgrass.model.rng import LUCKY
from tallgrass.model.sources import BattleCondition

WAIT = Choice("wait")
FLEE = Choice("flee")
ONLY_UNCHOSEN, STOPS, FORCES_ANOTHER = 1, 2, 4
"""Flags for what a ban does to a move chosen before the ban began: nothing, stops it, or forces another move."""
# Building a choice costs more than finding that it is legal, so the plain ones are made once.
_SLOTS = range(8)
MOVES = [*(Choice("move", slot) for slot in _SLOTS), Choice("move", FALLBACK)]
SWITCHES = [Choice("switch", member) for member in range(24 * MOST_SLOTS)]


def dry_turn(rules: RuleTables, state: BattleState) -> Turn:
    """A read-only `Turn` for queries. It does not use the battle's RNG."""
    return Turn(rules, state, LUCKY, True)


def forbids(turn: Turn, fighter: Fighter, move: BoundMove) -> int:
    """The flags of the bans on `move`, or 0 if it may be chosen."""
    hit = Hit(fighter, fighter, move)
    hit.priority = certain_priority(turn, fighter, move)
    return new_context(turn, RESTRICT, fighter, turn.state.facing(fighter), hit).run(fighter.hooks[RESTRICT])


def can_use(rules: RuleTables, state: BattleState, fighter: Fighter, slot: int) -> bool:
    """Whether the fighter may choose the move in `slot`, which may be `FALLBACK`."""
    if rules.has_prices:
        return slot in usable_moves(rules, state, fighter)
    if slot != FALLBACK:
        return fighter.pp[slot] != 0 and not (
            fighter.hooks[RESTRICT] and forbids(dry_turn(rules, state), fighter, fighter.moves[slot])
        )
    if not fighter.hooks[RESTRICT]:
        return not any(fighter.pp)
    turn = dry_turn(rules, state)
    for move in compress(fighter.moves, fighter.pp):  # noqa: SIM110 - A generator would slow every call.
        if not forbids(turn, fighter, move):
            return False
    return True


def usable_moves(rules: RuleTables, state: BattleState, fighter: Fighter) -> list[int]:
    """The usable move slots, or `[FALLBACK]` if there are none."""
    slots = list(compress(_SLOTS, fighter.pp))
    if fighter.hooks[RESTRICT]:
        turn = dry_turn(rules, state)
        for slot in slots.copy():
            if forbids(turn, fighter, fighter.moves[slot]):
                slots.remove(slot)
    if rules.has_prices:
        for slot in slots.copy():
            if fighter.moves[slot].prices and unaffordable(dry_turn(rules, state), fighter, fighter.moves[slot]):
                slots.remove(slot)
    return slots or [FALLBACK]


def is_trapped(rules: RuleTables, state: BattleState, fighter: Fighter) -> bool:
    return bool(fighter.hooks[TRAP] and dry_turn(rules, state).ask(TRAP, fighter))


def can_switch(rules: RuleTables, state: BattleState, leaving: Fighter | None, arriving: Fighter) -> bool:
    """Whether `arriving` may switch in. `leaving` is None for a replacement, which trapping cannot prevent."""
    if not arriving.hp or arriving.position >= 0:
        return False
    return not (leaving and leaving.hooks[TRAP] and is_trapped(rules, state, leaving))


def move_targets(state: BattleState, fighter: Fighter, slot: int) -> list[int]:
    """The positions to choose between; none where there is no choice to make."""
    move = fighter.moves[slot] if slot != FALLBACK else None
    if len(state.active) == 2 or (move and move.aim not in ("foe", "ally")):
        return []
    targets = [] if move and move.aim == "ally" else state.foes(fighter.seat.side)
    if move and (move.any_target or move.aim == "ally"):
        targets += state.allies(fighter)
    return [each.position for each in targets] if len(targets) > 1 else []


def moves_and_switches(rules: RuleTables, state: BattleState, position: int, made: Made = NOTHING) -> list[Choice]:
    """The legal moves and switches. `made` is what others have already chosen in this step."""
    fighter = state.active[position] if state.request.kind == "act" else None
    choices: list[Choice] = []
    if fighter:
        if fighter.lock:
            return [WAIT]
        for slot in usable_moves(rules, state, fighter):
            if len(state.active) > 2 and (targets := move_targets(state, fighter, slot)):
                choices += map(partial(Choice, "move", slot), targets)
            else:
                choices.append(MOVES[slot])
        if fighter.hooks[TRAP] and is_trapped(rules, state, fighter):
            return choices
    party = state.layout.owners[position]
    for other in state.teams[position & 1]:
        if other.hp and other.position < 0 and other.party == party:
            choices.append(SWITCHES[other.seat[1]])
    if made:
        taken = [each.slot for each in made_by(state, party, made) if each.kind == "switch"]
        return [each for each in choices if each.kind != "switch" or each.slot not in taken]
    return choices


def legal_choices(rules: RuleTables, state: BattleState, position: int, made: Made = NOTHING) -> list[Choice]:
    """Moves, switches, moves with a transformation, items, the entries that packs add, and fleeing."""
    choices = moves_and_switches(rules, state, position, made)
    fighter, side = state.active[position], position & 1
    if not fighter or state.request.kind == "replace" or fighter.lock:
        return choices
    others = [
        move._replace(transform=full)
        for full in available_transformations(rules, state, fighter)
        for move in choices
        if move.kind == "move"
    ]
    for item in state.bags[fighter.party]:
        members = [fighter.seat.member] if is_thrown(rules, item) else range(len(state.teams[side]))
        others += [Choice("item", member, item=item) for member in members]
    others += [Choice("entry", item=full) for full in state.layout.entries]
    return choices + [each for each in (*others, FLEE) if is_legal(rules, state, position, each, made)]


def is_legal(rules: RuleTables, state: BattleState, position: int, choice: Choice, made: Made = NOTHING) -> bool:
    kind, slot = choice.kind, choice.slot
    acting = state.active[position] if state.request.kind == "act" else None
    if acting and acting.lock:
        return kind == "wait"
    if choice.transform and not (acting and _may_transform(rules, state, acting, choice, made)):
        return False
    party, team = state.layout.owners[position], state.teams[position & 1]
    is_member = 0 <= slot < len(team) and team[slot].party == party
    if kind == "switch":
        taken = made and any(each.kind == "switch" and each.slot == slot for each in made_by(state, party, made))
        return is_member and not taken and can_switch(rules, state, acting, team[slot])
    if not acting:
        return False
    if kind == "move":
        if choice.target is not None and not (0 <= choice.target < len(state.active) and choice.target != position):
            return False
        return FALLBACK <= slot < len(acting.pp) and can_use(rules, state, acting, slot)
    if kind == "item" and choice.item:
        promised = sum(each.item == choice.item for each in made_by(state, party, made))
        has_one = state.bags[party].get(choice.item, 0) > promised
        return has_one and is_member and would_work(rules, state, position & 1, choice.item, slot)
    if kind == "entry":
        return choice.item in state.layout.entries and _may_use_entry(rules, state, acting, choice.item or "", made)
    may_flee = state.setup.wild and not state.setup.parties[party].wild and rules.rules.flee is not None
    return kind == "flee" and may_flee and not is_trapped(rules, state, acting)


def is_free_entry(rules: RuleTables, choice: Choice) -> bool:
    entry = rules.content.battle_entries.get(choice.item or "") if choice.kind == "entry" else None
    return entry is not None and not entry.takes_turn


def uses_left(rules: RuleTables, state: BattleState, party: int, entry: Id, made: Made = NOTHING) -> int | None:
    """How often the party can still choose a menu entry. None if there is no limit."""
    if (uses := rules.content.battle_entries[entry].uses) is None:
        return None
    promised = sum(each.kind == "entry" and each.item == entry for each in made_by(state, party, made))
    return uses - promised - (state.watch.counts.get((party, entry), 0) if state.watch else 0)


def _may_use_entry(rules: RuleTables, state: BattleState, fighter: Fighter, entry: Id, made: Made) -> bool:
    party, usable = fighter.party, rules.content.battle_entries[entry].usable
    if not has_entry(rules.content, state.setup, party, entry) or uses_left(rules, state, party, entry, made) == 0:
        return False
    return not usable or _holds(rules, state, fighter, entry, usable)


def advised_entries(rules: RuleTables, state: BattleState, position: int, made: Made = NOTHING) -> list[Choice]:
    """The legal entries whose `advised` condition holds."""
    fighter, found = state.active[position], []
    for full in state.layout.entries:
        record, choice = rules.content.battle_entries[full], Choice("entry", item=full)
        if not (fighter and record.advised and is_legal(rules, state, position, choice, made)):
            continue
        if _holds(rules, state, fighter, full, record.advised):
            found.append(choice)
    return found


def _holds(rules: RuleTables, state: BattleState, fighter: Fighter, entry: Id, condition: BattleCondition) -> bool:
    context = new_context(dry_turn(rules, state), USE, fighter, state.facing(fighter), None)
    context.source = EffectSource(entry, "rule", {})
    return bool(rules.condition(condition)(context))


def _may_transform(rules: RuleTables, state: BattleState, fighter: Fighter, choice: Choice, made: Made) -> bool:
    return (
        choice.kind == "move"
        and choice.slot >= 0
        and all(each.transform != choice.transform for each in made_by(state, fighter.party, made))
        and choice.transform in available_transformations(rules, state, fighter)
    )


def made_by(state: BattleState, party: int, made: Made) -> list[Choice]:
    """The party's own choices among those made."""
    return [choice for position, choice in made.items() if state.layout.owners[position] == party]


def allied(made: Made, position: int) -> Made:
    """The choices that a position may know of: those of the rest of its side."""
    return {at: choice for at, choice in made.items() if at != position and (at ^ position) & 1 == 0}
