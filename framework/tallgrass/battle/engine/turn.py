"""One step in progress, and the running of hooks within it."""

from collections.abc import Callable
from typing import Any

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.state import shared_events
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.bound import BoundMove, EffectSource, Factor, Hook, Ratio
from tallgrass.battle.state.events import Event
from tallgrass.battle.state.moments import FAINTED, HIT
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng

MAX_CHAIN_DEPTH = 6
"""Triggers that set each other off stop this deep."""
MAX_CHAINED = 200
"""They also stop after this many chained triggers in one step."""
_OUTLAST_THE_HOLDER = (HIT, FAINTED)
"""The moments whose hooks keep running after their holder faints or is forced out."""


class Spread:
    """What the hits of a move with several targets share."""

    def __init__(self, hits: "list[Hit]") -> None:
        self.hits = hits
        self.done: set[int] = set()
        """The ids of the once-per-move actions that have already run."""
        self.amount = 0
        """The HP that the last of those actions gave or took."""


class Hit:
    """One move on its way to one target."""

    # Setting every slot costs less than reading defaults from the class, which Python 3.11 does the slow way.
    __slots__ = (
        "always_critical", "amount", "attack_from", "blocked", "breaks_protection", "charge", "count", "critical",
        "critical_stage", "dealt", "defense", "defense_from", "effectiveness", "extra", "fails", "fixed_damage",
        "guarded",
        "ignores_stages", "last_of_rampage", "move", "never_critical", "never_misses", "number", "power", "priority",
        "rampage", "rolls", "shared", "spread", "target", "type", "unanswered", "user", "uses_up",
    )  # fmt: skip

    def __init__(self, user: Fighter, target: Fighter, move: BoundMove) -> None:
        self.user = user
        self.target = target
        self.move = move
        self.type = move.type
        self.power = move.power
        self.defense = move.defense
        self.critical = self.always_critical = self.never_critical = False
        self.critical_stage = 0
        self.never_misses = self.fails = self.blocked = False
        self.breaks_protection = self.spread = False
        self.ignores_stages: tuple[tuple[str, str | None, tuple[Id, ...] | None], ...] = ()
        """Whose stages ("attacker" or "target"), whether only the raised or the lowered ones, and of which stats."""
        self.charge: str | None = None
        self.rampage: tuple[int, int] | None = None
        self.last_of_rampage = False
        self.count = (1, 1)
        self.number = 1
        """Which of several strikes this is."""
        self.fixed_damage: int | None = None
        self.attack_from: tuple[Fighter, Id] | None = None
        self.defense_from: Fighter | None = None
        self.effectiveness: Ratio = (1, 1)
        self.dealt = 0
        self.rolls: dict[int, bool] | None = None
        """The results of chances that govern several moments."""
        self.shared: Spread | None = None
        self.priority = move.priority
        """The move's priority, including changes from effects."""
        self.guarded = False
        """Whether protection lets only a share of the damage through."""
        self.amount = 0
        """The damage of the present strike."""
        self.unanswered: tuple[int, int] | None = None
        """The target's health before and after a strike that it has yet to react to."""
        self.uses_up: EffectSource | None = None
        """The user's item, if boosting this move consumes it."""
        self.extra: dict[str, Any] | None = None
        """What rarely used mechanisms have set, if any has."""

    def get(self, key: str) -> Any:
        """One of the extras, or None."""
        return self.extra.get(key) if self.extra else None

    def set(self, key: str, value: object) -> None:
        self.extra = {**(self.extra or {}), key: value}


class Context:
    """What an effect can see. `new_context` makes one."""

    __slots__ = (
        "amount", "answer", "each", "factors", "hit", "me", "moment", "move", "other", "source", "subject", "turn",
    )  # fmt: skip
    turn: "Turn"
    moment: int
    """Equal to a `Moment`."""
    me: Fighter
    """The user or the holder."""
    other: Fighter | None
    hit: Hit | None
    move: Hit
    """The same as `hit`, but unset if that is None. The compiler lets phrases use it only where there is a move."""
    source: EffectSource
    each: Fighter
    """The member of a group, such as "each foe", that an action is now about."""
    factors: list[Factor]
    subject: Any
    """What a trigger or a query is about, such as a status."""
    amount: int
    """The health that the last action gave or took."""
    answer: int
    """The result that standing rules give to a query."""

    def run(self, hooks: tuple[Hook, ...]) -> int:
        """Runs standing rules, and returns their `answer`."""
        for run, self.source in hooks:
            run(self)
        return self.answer


Amount = Callable[[Context], Ratio]


def new_context(
    turn: "Turn", moment: int, me: Fighter, other: Fighter | None, hit: Hit | None, subject: object = None
) -> Context:
    # Python calls a function much quicker than an `__init__`, and a turn makes four of these.
    context = Context()
    context.turn = turn
    context.moment = moment
    context.me = me
    context.other = other
    context.hit = hit
    if hit is not None:
        context.move = hit
    context.subject = subject
    context.amount = context.answer = 0
    return context


class Turn:
    __slots__ = (
        "chained",
        "depth",
        "dry",
        "ending",
        "events",
        "fallen",
        "fleeing",
        "heard",
        "owns_bench",
        "rng",
        "rules",
        "state",
    )

    def __init__(self, rules: RuleTables, state: BattleState, rng: Rng, dry: bool = False) -> None:
        self.rules = rules.in_story(state.setup.story) if rules.stage_inputs else rules
        self.state = state
        self.rng = rng
        self.dry = dry
        """Whether the turn is only for queries, and must not change the state."""
        self.owns_bench = False
        """Whether no other state shares the benched creatures, which then need no copying."""
        self.events: list[Event] = []
        self.fallen: list[Fighter] = []
        """The fighters at 0 HP, in the order that they got there, until they are taken off the field."""
        self.fleeing: Fighter | None = None
        """Whom an effect has made flee. The battle ends once the present move or effect is over."""
        self.ending = False
        """Whether end-of-turn effects are running, so that a duration that starts now counts from the next turn."""
        self.heard = 0
        """How many of the events plugins have been told of."""
        self.depth = 0
        self.chained = 0
        """How many triggers have been fired by other triggers in this step."""

    def edit(self, fighter: Fighter) -> Fighter:
        """Returns a fighter that is safe to change. A benched one is shared with earlier states, so it is copied."""
        if fighter.position < 0:
            side, member = fighter.seat
            fighter = self.state.teams[side][member] = self.state.teams[side][member].copy()
        return fighter

    def ask(
        self, moment: int, me: Fighter, subject: object = None, other: Fighter | None = None, hit: Hit | None = None
    ) -> int:
        """Runs the creature's standing rules for `moment`, and returns their `answer`; 0 if there are none."""
        if not (hooks := me.hooks[moment]):
            return 0
        return new_context(self, moment, me, other or self.state.facing(me), hit, subject).run(hooks)

    def fire(
        self,
        moment: int,
        hooks: tuple[Hook, ...],
        me: Fighter,
        other: Fighter | None = None,
        hit: Hit | None = None,
        subject: object = None,
    ) -> int:
        """Runs triggered effects until one sets `answer`, and returns that."""
        if self.depth:
            self.chained += 1
            if self.depth >= MAX_CHAIN_DEPTH or self.chained > MAX_CHAINED:
                return 0
        if other is None:
            # The common case of `facing`, inlined.
            other = (self.state.active[me.position ^ 1] if me.position >= 0 else None) or self.state.facing(me)
        context = new_context(self, moment, me, other, hit, subject)
        events = self.events
        self.depth += 1
        for run, source in hooks:
            context.source = source
            if moment and source.announced:
                # The item or ability may have been lost since `hooks` was read.
                if source is not me.item and source is not me.ability:
                    continue
                before = len(events)
                run(context)
                if len(events) > before:
                    events.insert(before, shared_events.activated(me.seat, source.origin, source.id))
            else:
                run(context)
            if context.answer or ((not me.hp or me.position < 0) and moment not in _OUTLAST_THE_HOLDER):
                break
        self.depth -= 1
        return context.answer
