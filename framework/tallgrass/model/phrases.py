"""What a phrase of effect text declares: its wordings, and when it acts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, Literal

from tallgrass.model.nodes import Node


class Moment(IntEnum):
    """When the reducer runs an effect."""

    USE = 0  # A move has connected, an item is used, or a status starts.
    SHAPE = auto()  # Read once at load.
    PRIORITY = auto()
    PREPARE = auto()
    GUARD = auto()
    AIM = auto()
    DODGE = auto()
    OFFENSE = auto()
    DEFENSE = auto()
    ENDURE = auto()
    SPEED = auto()
    ORDER = auto()
    RESTRICT = auto()
    PRICE = auto()
    TRAP = auto()
    RESIST = auto()
    INTERCEPT = auto()  # Apart from RESIST, which most statuses have, since every heal and stage change asks it.
    EXTEND = auto()
    ENTRY = auto()
    EXIT = auto()
    TURN_END = auto()
    BEFORE_MOVE = auto()
    TARGETED = auto()
    HIT = auto()
    LANDED = auto()
    MISSED = auto()
    KNOCKOUT = auto()
    FAINTED = auto()
    HURT = auto()
    STAGE = auto()
    AFFLICTED = auto()
    FIELD = auto()
    ENDED = auto()
    EVENT = auto()  # An action is over, and its events are told; or a turn starts, or the battle starts or ends.
    USED = auto()  # The holder's move is over, and did not fail.
    ITEM = auto()  # The holder's item has gone.
    PRESENCE = auto()  # Asked as the holder takes the field, and whenever what covers others may have changed.
    REDIRECT = auto()  # Another creature has aimed a move.
    BLOCKED = auto()  # The holder's protection or decoy has stopped a move.
    WIND_UP = auto()  # A move is about to deal its damage, or to charge.
    REACTED = auto()  # The target of the holder's strike has reacted to being hit, but not yet to its loss of health.
    # Steps of a move. Effect text cannot name these: `battle/effects/sequencing.py` assigns actions to them.
    STRIKE = auto()
    AFTERMATH = auto()
    COST = auto()  # The move hit no target.


OWN_MOVE = frozenset(
    {
        Moment.SHAPE, Moment.PRIORITY, Moment.PREPARE, Moment.AIM, Moment.OFFENSE,
        Moment.LANDED, Moment.MISSED, Moment.KNOCKOUT, Moment.STRIKE, Moment.WIND_UP, Moment.REACTED,
    }
)  # fmt: skip
"""Moments of the holder's own move."""
INCOMING_MOVE = frozenset(
    {
        Moment.GUARD,
        Moment.DODGE,
        Moment.DEFENSE,
        Moment.ENDURE,
        Moment.TARGETED,
        Moment.HIT,
        Moment.REDIRECT,
        Moment.BLOCKED,
    }
)
WITH_MOVE = OWN_MOVE | INCOMING_MOVE | {Moment.USED, Moment.BEFORE_MOVE, Moment.RESTRICT, Moment.PRICE}
"""Moments at which a move is in context, so that text can refer to "the move"."""


def moments_of(clause: Node) -> set[Moment]:
    """When the actions of a compiled clause happen."""
    if "at" in clause.args:
        return set(clause["at"])
    parts = clause["items"] if clause.op == "group" else (clause["body"], clause.args.get("otherwise"))
    return {moment for part in parts if part for moment in moments_of(part)}


@dataclass(frozen=True, eq=False)
class Phrase:
    """One operation of the effect language.

    A wording mixes words, `(this|that)`, `[optional words]`, slots such as `{who}` or `{name:slot}`, optional
    creatures as in `{who?}`, and fixed arguments as in `{stages=2}`. Articles and verb endings never matter.
    """

    op: str
    role: Literal["action", "condition", "value", "trigger", "quantity"]
    """A quantity is what a multiplier acts on; it becomes an action with a `factor`."""
    says: str
    """The canonical wording.

    A leading `*` marks a verb, which takes an s outside "chance to". A condition has `<is|is not>` for its plain and
    negated forms.
    """
    also: tuple[str, ...] = ()
    """Alternative wordings."""
    defaults: Mapping[str, Any] = field(default_factory=dict)
    moment: Moment | None = None
    """For a trigger, when it fires. For an action, this makes it a standing rule that is consulted then."""
    kinds: tuple[str, ...] = ()
    """The kinds of effect that may use the phrase. Empty means all."""
    needs_move: bool = False
    step: Literal["each_strike", "first_strike", "effects", "aftermath"] = "effects"
    """The step of an attack at which the action runs."""
    on_fainted: bool = False
    """Whether the action also applies to a creature that has fainted or left the field."""
    passes_decoy: bool = False
    """Whether the action happens even though its creature's decoy took the move."""
    reads_history: str = ""
    """The kind of fact that a battle must keep about its creatures for the phrase to work."""
    rule: str = ""
    """The grammar rule that its wordings belong to, if not that of its role."""
    tidy: Callable[[Node], Node] | None = None
    """Normalises the node, so that equivalent wordings compile alike. May raise `TextError`."""
