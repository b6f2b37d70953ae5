"""The stored shape of a replay. It holds what happened, so showing it needs no reducer."""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BENCH, Choice
from tallgrass.battle.state.events import Event, Seat
from tallgrass.battle.state.setup import NOBODY, Setup, Teams, owners_of
from tallgrass.model.ids import Id
from tallgrass.model.problems import UserError

LARGEST = 10**12
"""Above any number that a battle can reach."""
Amount = Annotated[int, Field(ge=0, le=LARGEST)]
LineKind = Literal["heading", "plain", "detail"]
_EVENTS = {
    name: kind
    for name, kind in vars(events).items()
    if isinstance(kind, type) and issubclass(kind, Event) and kind not in (Event, events.CreatureEvent)
}
_RANGES = {"effectiveness": (-1, 1), "side": (0, 1), "shakes": (0, 100), "max_hp": (1, LARGEST)}


class OtherContent(UserError):
    """The replay may be intact, but it needs other content than is loaded."""


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_EVENTS[name])


def _read_event(data: object) -> Event:
    if not isinstance(data, dict) or str(data.get("event")) not in _EVENTS:
        raise ValueError("this is not a kind of event")
    event = _adapter(data["event"]).validate_python(data)
    for name in (each.name for each in fields(event)):
        low, high = _RANGES.get(name, (-LARGEST, LARGEST))
        if isinstance(value := getattr(event, name), int) and not low <= value <= high:
            raise ValueError(f"'{name}' is out of range")
    return event


def _write_event(event: Event) -> dict[str, Any]:
    name = type(event).__name__
    return {"event": name, **_adapter(name).dump_python(event, mode="json")}


class StoredLine(NamedTuple):
    text: str
    kind: LineKind
    event: int | None = None
    """The index of the event that it narrates, if it does."""


@dataclass(frozen=True)
class StoredFighter:
    """What can be seen of a creature between two steps."""

    seat: Seat
    position: int
    hp: Amount
    max_hp: Annotated[Amount, Field(ge=1)]
    stats: dict[Id, Amount]
    stages: dict[Id, Annotated[int, Field(ge=-LARGEST, le=LARGEST)]]
    types: tuple[Id, ...]
    gained_type: Id | None
    ability: Id | None
    item: Id | None
    status: Id | None
    volatiles: tuple[Id, ...]
    transformation: Id | None
    form: Id | None = None
    """The form that an effect has given it."""
    copy_of: Seat | None = None
    disguise: Seat | None = None
    false_form: Id | None = None
    """The form that its model had when it was copied, or taken as a disguise."""
    decoy: Amount = 0


@dataclass(frozen=True)
class StoredField:
    field: Id
    side: Literal[0, 1] | None
    last_turn: Amount | None
    layers: Amount


@dataclass(frozen=True)
class StoredStep:
    """What happened in one step, and how it left the battle."""

    events: list[Annotated[Event, PlainValidator(_read_event), PlainSerializer(_write_event)]]
    lines: list[StoredLine]
    turn: Amount
    request: Literal["act", "replace", "cue"]
    fighters: list[StoredFighter]
    """Only the fighters that changed in this step."""
    fields: list[StoredField]


@dataclass(frozen=True)
class Replay:
    packs: dict[str, str]
    """The version of each pack in use."""
    setup: Setup
    choices: list[list[Choice]]
    forfeit: Literal[0, 1] | None = None
    """The side that gave up after the last choice."""
    language: str = ""
    """The language of the recorded lines."""
    steps: list[StoredStep] = field(default_factory=list)
    log: tuple[tuple[str, LineKind], ...] = ()
    """The lines after the last of `steps`. A format 1 file has no steps, so all of its lines are here."""
    course: str = ""
    """Only from format 1: see `course_of`."""
    format_name: str = ""
    """What the setup's format was called, in case its record goes."""

    def __post_init__(self) -> None:
        owners = owners_of(self.setup.parties)
        seats = {(side, member) for side, team in enumerate(self.teams) for member in range(len(team))}
        if any(each.first and each.first >= len(self.setup.teams[each.side]) for each in self.setup.parties):
            raise ValueError("a party begins after the end of its side's team")
        for number, step in enumerate(self.steps):
            named = [each.who for each in step.events if isinstance(each, events.CreatureEvent)]
            named += [each.model for each in step.events if isinstance(each, events.Copied | events.Disguised)]
            named += [seat for each in step.fighters for seat in (each.copy_of, each.disguise) if seat]
            places = [(each.who, each.position) for each in step.events if isinstance(each, events.Entered)]
            places += [(each.seat, each.position) for each in step.fighters if each.position != BENCH]
            if not seats.issuperset([*named, *(each.seat for each in step.fighters)]):
                raise ValueError(f"step {number} names a creature that is in neither team")
            if not all(0 <= each < len(owners) and owners[each] != NOBODY for _, each in places):
                raise ValueError(f"step {number} names a position that is not on the field")
            if any(seat.side != position & 1 for seat, position in places):
                raise ValueError(f"step {number} puts a creature on the other side of the field")
            if any(isinstance(each, events.Ended) and each.outcome.winner not in (0, 1, None) for each in step.events):
                raise ValueError(f"step {number} names a winner that is neither side")

    @property
    def teams(self) -> Teams:
        """The setup's, and then those that joined them. Raises `ValueError`."""
        teams, sides = [list(team) for team in self.setup.teams], [each.side for each in self.setup.parties]
        for event in (each for step in self.steps for each in step.events if isinstance(each, events.Joined)):
            side = sides[event.party] if 0 <= event.party < len(sides) else None
            if side is None or event.who != (side, len(teams[side])):
                raise ValueError("a creature joins a team in a place that is not its next")
            teams[side].append(event.creature)
        return tuple(teams[0]), tuple(teams[1])

    @property
    def lines(self) -> list[tuple[str, LineKind]]:
        """The whole log, as it was recorded."""
        return [*((line.text, line.kind) for step in self.steps for line in step.lines), *self.log]
