"""One hit: whether it can land, and how much it does. Battles, the AI and `calc` all come through here."""

from tallgrass.battle.engine.acting.ignoring import heeded_stage
from tallgrass.battle.engine.acting.matchups import effectiveness_of
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.turn import Hit, Turn, new_context
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove, Factor
from tallgrass.battle.state.moments import AIM, DEFENSE, DODGE, GUARD, OFFENSE, PREPARE, PRIORITY
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.rng import UNLUCKY

ABSORBED = -1
"""As `Hit.fixed_damage`: the present strike does nothing."""

EXACT_ACCURACY = "exact_accuracy"
"""In a hit's extras: a percentage that hits, whatever else would help or hinder."""
PLACE = "place"
"""In a hit's extras: `FIRST` or `LAST`, if the move goes before or after the others of its priority."""
FIRST, LAST = 0.25, -0.25


def priority_of(turn: Turn, user: Fighter, move: BoundMove) -> float:
    """The move's rank in the turn: its priority, give or take its `PLACE`. Rounding it gives the priority."""
    if not (hooks := move.hooks[PRIORITY] + user.hooks[PRIORITY]):
        return move.priority
    foe = turn.state.facing(user)
    hit = Hit(user, foe or user, move)
    priority: float = move.priority + new_context(turn, PRIORITY, user, foe, hit).run(hooks)
    return priority + hit.extra.get(PLACE, 0) if hit.extra else priority


def certain_priority(turn: Turn, user: Fighter, move: BoundMove) -> int:
    """The move's priority without chance effects. Draws no random numbers and consumes no items."""
    if not (move.hooks[PRIORITY] or user.hooks[PRIORITY]):
        return move.priority
    return round(priority_of(Turn(turn.rules, turn.state, UNLUCKY, dry=True), user, move))


def prepare(turn: Turn, user: Fighter, target: Fighter, move: BoundMove, priority: float | None = None) -> Hit:
    """Builds a `Hit` and runs the move's and user's `PREPARE` hooks. `priority` is from turn ordering, if any."""
    hit = Hit(user, target, move)
    if priority is None:
        if move.hooks[PRIORITY] or user.hooks[PRIORITY]:
            hit.priority = certain_priority(turn, user, move)
    elif priority != hit.priority:
        hit.priority = round(priority)
    if move.attack:
        hit.effectiveness = turn.rules.effectiveness(hit.type, target.types)
    if hooks := move.hooks[PREPARE] + user.hooks[PREPARE]:
        new_context(turn, PREPARE, user, target, hit).run(hooks)
        if hit.extra or hit.move is not move:
            hit.effectiveness = effectiveness_of(turn.rules, hit)
        elif move.attack and hit.type != move.type:
            hit.effectiveness = turn.rules.effectiveness(hit.type, target.types)
    return hit


def is_immune(turn: Turn, hit: Hit) -> bool:
    if hooks := hit.target.hooks[GUARD]:
        new_context(turn, GUARD, hit.target, hit.user, hit).run(hooks)
    return hit.blocked or not hit.effectiveness[0]


def gather_factors(turn: Turn, hit: Hit, own: int, incoming: int) -> list[Factor]:
    factors: list[Factor] = []
    if hooks := hit.move.hooks[own] + hit.user.hooks[own]:
        context = new_context(turn, own, hit.user, hit.target, hit)
        context.factors = factors
        context.run(hooks)
    if hooks := hit.target.hooks[incoming]:
        context = new_context(turn, incoming, hit.target, hit.user, hit)
        context.factors = factors
        context.run(hooks)
    return factors


def lands(turn: Turn, hit: Hit, purpose: str = "accuracy") -> bool:
    target, rules = hit.target, turn.rules
    if hit.extra and (exact := hit.extra.get(EXACT_ACCURACY)) is not None:
        return bool(exact >= 100 or turn.rng.odds(exact, 100, purpose))
    if hit.never_misses or hit.move.accuracy is None:
        return True
    top, bottom = hit.move.accuracy, 100
    if hit.user.stages or target.stages:
        aim, evasion = hit.user.stages.get(rules.accuracy or "", 0), target.stages.get(rules.evasion or "", 0)
        if hit.ignores_stages:
            aim = heeded_stage(hit, "attacker", rules.accuracy, aim)
            evasion = heeded_stage(hit, "target", rules.evasion, evasion)
        stage = aim - evasion
        if not -rules.stage_limit <= stage <= rules.stage_limit:
            stage = rules.stage_limit if stage > 0 else -rules.stage_limit
        stage_top, stage_bottom = rules.accuracy_stages[stage]
        top, bottom = top * stage_top, bottom * stage_bottom
    if hit.move.hooks[AIM] or hit.user.hooks[AIM] or target.hooks[DODGE]:
        for _, _, numerator, denominator in gather_factors(turn, hit, AIM, DODGE):
            top, bottom = top * numerator, bottom * denominator
    return top >= bottom or hit.never_misses or turn.rng.odds(top, bottom, purpose)


def roll_critical(turn: Turn, hit: Hit) -> bool:
    table = turn.rules.critical
    if hit.never_critical or hit.always_critical or not table:
        return hit.always_critical and not hit.never_critical
    top, bottom = table[hit.critical_stage] if hit.critical_stage < len(table) else table[-1]
    return turn.rng.odds(top, bottom, "crit")


def work_out(turn: Turn, hit: Hit) -> None:
    """Decides whether a strike is critical, and its `amount`."""
    hit.critical = roll_critical(turn, hit)
    hit.amount = damage_of(turn, hit)
    if hit.guarded:
        top, bottom = hit.move.through_protection
        hit.amount = max(1, hit.amount * top // bottom)


def damage_of(turn: Turn, hit: Hit) -> int:
    factors: tuple[Factor, ...] = ()
    if hit.user.hooks[OFFENSE] or hit.target.hooks[DEFENSE] or hit.move.hooks[OFFENSE]:
        factors = tuple(gather_factors(turn, hit, OFFENSE, DEFENSE))
    if hit.fixed_damage is not None:
        hit.critical = False
        if hit.fixed_damage == ABSORBED:
            hit.fixed_damage = None
            return 0
        return hit.fixed_damage
    return chain_damage(turn, hit, factors)


def chain_damage(turn: Turn, hit: Hit, factors: tuple[Factor, ...]) -> int:
    """Runs the game's damage chain."""
    user, target, move, rules = hit.user, hit.defense_from or hit.target, hit.move, turn.rules
    attacker, attack = hit.attack_from or (user, move.attack or "")
    defense, kind, stages = hit.defense or "", hit.type, rules.stat_stages
    attack_top, attack_bottom = stages[attacker.stages.get(attack, 0)]
    defense_top, defense_bottom = stages[target.stages.get(defense, 0)]
    if hit.ignores_stages:
        attack_top, attack_bottom = stages[heeded_stage(hit, "attacker", attack, attacker.stages.get(attack, 0))]
        defense_top, defense_bottom = stages[heeded_stage(hit, "target", defense, target.stages.get(defense, 0))]
    usual = not (hit.critical or hit.spread or user.gained_type)
    if rules.content.chain_inputs:
        inputs = map(battle_reader(turn, user, hit.target, move=move.id), rules.content.chain_inputs)
        chain = rules.chain_with(factors, usual, tuple(inputs))
    else:
        chain = rules.chain_with(factors, usual) if factors or not usual else rules.plain_chain
    # The arguments follow WHOLE_INPUTS and RATIO_INPUTS.
    top, bottom = chain(
        turn.rng, user.creature.level, hit.power, attacker.stats.get(attack, 1), target.stats.get(defense, 1),
        hit.priority, hit.critical, hit.spread, hit.count[1] > 1, move.variable_power,
        kind in user.types, kind in (user.own_types if user.gained_type else user.types),
        kind is not None and kind == user.gained_type,
        attack_top, attack_bottom, defense_top, defense_bottom, hit.effectiveness[0], hit.effectiveness[1],
    )  # fmt: skip
    amount: int = top // bottom if top > bottom else 1
    return amount if amount < MOST_COUNT else MOST_COUNT
