"""One step in progress, and the running of hooks within it."""

from typing import TYPE_CHECKING, Any

from tallgrass.battle.bound import BoundMove, Hook, Ratio, Source
from tallgrass.battle.events import Activated, Event
from tallgrass.battle.state import BattleState, Fighter
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.model.rng import Rng

if TYPE_CHECKING:
    from tallgrass.battle.ruleset import Ruleset

MAX_CHAIN_DEPTH = 6
"""Triggers that set each other off stop this deep."""
MAX_CHAINED = 200
"""They also stop once a step has run this many that another set off."""
_ANNOUNCED = ("ability", "item")


Factor = tuple[str, str, int, int]
"""What is multiplied, the origin of the effect, and the multiplier's numerator and denominator."""


class Hit:
    """One move on its way to one target. What effects rarely change has its default on the class."""

    critical = False
    critical_stage = 0
    always_critical = False
    never_critical = False
    never_misses = False
    fails = False
    blocked = False
    breaks_protection = False
    ignores_stages = False
    spread = False
    charge: str | None = None
    rampage: tuple[int, int] | None = None
    last_of_rampage = False
    count = (1, 1)
    number = 1
    """Which of several strikes this is."""
    fixed_damage: int | None = None
    attack_from: tuple[Fighter, Id] | None = None
    defense_from: Fighter | None = None
    effectiveness: Ratio = (1, 1)
    dealt = 0
    rolls: dict[int, bool] | None = None
    """The results of chances that govern several moments."""
    done: set[int] | None = None
    """Shared between a move's targets: the actions that happen once only, and have."""

    def __init__(self, user: Fighter, target: Fighter, move: BoundMove) -> None:
        self.user = user
        self.target = target
        self.move = move
        self.type = move.type
        self.power = move.power
        self.defense = move.defense


class Context:
    """What an effect can see. `me` is the user or the holder."""

    source: Source
    each: Fighter
    """The member of a group, such as "each foe", that an action is now about."""
    factors: list[Factor]
    subject: Any = None
    """What a trigger or a query is about, such as a status."""
    amount = 0
    """The health that the last action gave or took."""
    answer = 0
    """What standing rules reply to a query."""

    def __init__(self, turn: "Turn", moment: Moment, me: Fighter, other: Fighter | None, hit: Hit | None) -> None:
        self.turn = turn
        self.moment = moment
        self.me = me
        self.other = other
        self.hit = hit

    @property
    def move(self) -> Hit:
        """The compiler lets a phrase speak of the move only where there is one."""
        assert self.hit
        return self.hit

    def run(self, hooks: tuple[Hook, ...]) -> None:
        """Consults standing rules."""
        for run, self.source in hooks:
            run(self)


class Turn:
    __slots__ = ("_chained", "depth", "dry", "events", "fallen", "rng", "rules", "state")

    def __init__(self, rules: "Ruleset", state: BattleState, rng: Rng, dry: bool = False) -> None:
        self.rules = rules
        self.state = state
        self.rng = rng
        self.dry = dry
        """A dry turn only asks questions, of a state that it must not change."""
        self.events: list[Event] = []
        self.fallen: list[Fighter] = []
        """Those whose health has run out, in that order, until they are taken off the field."""
        self.depth = 0
        self._chained = 0

    def edit(self, fighter: Fighter) -> Fighter:
        """A benched creature is shared with earlier states, so it is copied before it changes."""
        if fighter.position < 0:
            side, member = fighter.seat
            fighter = self.state.teams[side][member] = self.state.teams[side][member].copy()
        return fighter

    def ask(
        self, moment: Moment, me: Fighter, subject: object = None, other: Fighter | None = None, hit: Hit | None = None
    ) -> int:
        """What the creature's standing rules reply; 0 if none does."""
        if not (hooks := me.hooks[moment]):
            return 0
        context = Context(self, moment, me, other or self.state.facing(me), hit)
        context.subject = subject
        context.run(hooks)
        return context.answer

    def fire(
        self,
        moment: Moment,
        hooks: tuple[Hook, ...],
        me: Fighter,
        other: Fighter | None = None,
        hit: Hit | None = None,
        subject: object = None,
    ) -> int:
        """Runs triggered effects, up to the first that replies."""
        if self.depth:
            self._chained += 1
            if self.depth >= MAX_CHAIN_DEPTH or self._chained > MAX_CHAINED:
                return 0
        context = Context(self, moment, me, other or self.state.facing(me), hit)
        if subject:
            context.subject = subject
        events = self.events
        self.depth += 1
        for run, source in hooks:
            before = len(events)
            context.source = source
            run(context)
            if moment and len(events) > before and source.origin in _ANNOUNCED:
                events.insert(before, Activated(me.seat, source.origin, source.id))
            if context.answer:
                break
        self.depth -= 1
        return context.answer
