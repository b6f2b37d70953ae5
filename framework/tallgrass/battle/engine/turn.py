"""One step in progress, and the running of hooks within it."""

from collections.abc import Callable
from typing import Any

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.bound import BoundMove, EffectSource, Factor, Hook, Ratio
from tallgrass.battle.state.events import Activated, Event
from tallgrass.battle.state.moments import FAINTED, HIT
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng

MAX_CHAIN_DEPTH = 6
"""Triggers that set each other off stop this deep."""
MAX_CHAINED = 200
"""They also stop once a step has run this many that another set off."""
_OUTLAST_THE_HOLDER = (HIT, FAINTED)
"""At other moments, a creature that one trigger fells or forces out does nothing more."""


class Spread:
    """What the hits of a move with several targets share."""

    def __init__(self, hits: "list[Hit]") -> None:
        self.hits = hits
        self.done: set[int] = set()
        """The actions that happen once only, and have."""
        self.amount = 0
        """The health that the last of those gave or took."""


class Hit:
    """One move on its way to one target."""

    # Setting every slot costs less than reading defaults from the class, which Python 3.11 does the slow way.
    __slots__ = (
        "always_critical", "amount", "attack_from", "blocked", "breaks_protection", "charge", "count", "critical",
        "critical_stage", "dealt", "defense", "defense_from", "effectiveness", "fails", "fixed_damage", "guarded",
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
        self.breaks_protection = self.ignores_stages = self.spread = False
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
        """With what effects have added."""
        self.guarded = False
        """Whether only a share of it gets through protection."""
        self.amount = 0
        """The damage of the present strike."""
        self.unanswered: tuple[int, int] | None = None
        """The target's health before and after a strike that it has yet to react to."""
        self.uses_up: EffectSource | None = None
        """The user's item, if helping this move uses it up."""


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
    """`hit`, and unset where that is None: the compiler lets a phrase speak of the move only where there is one."""
    source: EffectSource
    each: Fighter
    """The member of a group, such as "each foe", that an action is now about."""
    factors: list[Factor]
    subject: Any
    """What a trigger or a query is about, such as a status."""
    amount: int
    """The health that the last action gave or took."""
    answer: int
    """What standing rules reply to a query."""

    def run(self, hooks: tuple[Hook, ...]) -> int:
        """Consults standing rules, and returns their reply."""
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
    __slots__ = ("chained", "depth", "dry", "ending", "events", "fallen", "owns_bench", "rng", "rules", "state")

    def __init__(self, rules: RuleTables, state: BattleState, rng: Rng, dry: bool = False) -> None:
        self.rules = rules
        self.state = state
        self.rng = rng
        self.dry = dry
        """A dry turn only asks questions, of a state that it must not change."""
        self.owns_bench = False
        """Whether no other state shares the benched creatures, which then need no copying."""
        self.events: list[Event] = []
        self.fallen: list[Fighter] = []
        """Those whose health has run out, in that order, until they are taken off the field."""
        self.ending = False
        """Whether the turn is at its end, so that what starts now has its first turn next."""
        self.depth = 0
        self.chained = 0
        """How many triggers others have set off in this step."""

    def edit(self, fighter: Fighter) -> Fighter:
        """A benched creature is shared with earlier states, so it is copied before it changes."""
        if fighter.position < 0:
            side, member = fighter.seat
            fighter = self.state.teams[side][member] = self.state.teams[side][member].copy()
        return fighter

    def ask(
        self, moment: int, me: Fighter, subject: object = None, other: Fighter | None = None, hit: Hit | None = None
    ) -> int:
        """What the creature's standing rules reply; 0 if none does."""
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
        """Runs triggered effects, up to the first that replies."""
        if self.depth:
            self.chained += 1
            if self.depth >= MAX_CHAIN_DEPTH or self.chained > MAX_CHAINED:
                return 0
        if other is None:
            # The usual answer of `facing`, without the call.
            other = (self.state.active[me.position ^ 1] if me.position >= 0 else None) or self.state.facing(me)
        context = new_context(self, moment, me, other, hit, subject)
        events = self.events
        self.depth += 1
        for run, source in hooks:
            context.source = source
            if moment and source.announced:
                # It may have been taken since `hooks` was read.
                if source is not me.item and source is not me.ability:
                    continue
                before = len(events)
                run(context)
                if len(events) > before:
                    events.insert(before, Activated(me.seat, source.origin, source.id))
            else:
                run(context)
            if context.answer or ((not me.hp or me.position < 0) and moment not in _OUTLAST_THE_HOLDER):
                break
        self.depth -= 1
        return context.answer
