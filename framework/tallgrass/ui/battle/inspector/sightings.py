"""What a battle's events have given away about each creature."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tallgrass.battle.state import events
from tallgrass.battle.state.events import Seat
from tallgrass.model.ids import Id


@dataclass(slots=True)
class Sighting:
    first: int
    """The index of the event in which it first came out."""
    played_by: Seat
    """Who last came out as this creature, which is another if that one was in disguise."""
    moves: dict[Id, None] = field(default_factory=dict)
    """In the order that they were seen."""
    abilities: set[Id | None] = field(default_factory=set)
    """None, once it has been seen to have none."""
    items: set[Id | None] = field(default_factory=set)

    def note(self, event: events.Event) -> None:
        match event:
            case events.MoveUsed(move=move) | events.MoveBorrowed(move=move):
                self.moves[move] = None
            case events.Activated(origin="ability", source=full) | events.AbilityChanged(ability=full):
                self.abilities.add(full)
            case events.Activated(origin="item", source=full) | events.ItemChanged(how="gained", item=full):
                self.items.add(full)
            case events.ItemChanged(item=item):
                self.items |= {item, None}
            case events.Revealed():
                self.moves |= dict.fromkeys(event.moves)
                self.abilities |= {event.ability} - {None}
                self.items |= {event.item} - {None}

    def take_in(self, other: "Sighting") -> None:
        self.played_by = other.played_by
        self.moves |= other.moves
        self.abilities |= other.abilities
        self.items |= other.items


def sightings(happened: Iterable[events.Event]) -> dict[Seat, Sighting]:
    """For each creature that seems to have come out. What is done in disguise goes to the model, until an unmasking."""
    found: dict[Seat, Sighting] = {}
    disguised: dict[Seat, tuple[Seat, Sighting]] = {}

    def credit(seat: Seat, seen: Sighting) -> None:
        found.setdefault(seat, seen).take_in(seen)

    for index, event in enumerate(happened):
        match event:
            case events.Disguised(who=who, model=model):
                disguised[who] = model, Sighting(index, who)
            case events.Entered(who=who) if who not in disguised:
                credit(who, Sighting(index, who))
            case events.Left(who=who) if who in disguised:
                credit(*disguised.pop(who))
            case events.Unmasked(who=who) | events.Note(who=who, what="fainted") if who in disguised:
                credit(who, disguised.pop(who)[1])
                for seat, each in found.items():
                    each.played_by = seat if each.played_by == who else each.played_by
            case events.CreatureEvent(who=who) if who in disguised or who in found:
                (disguised[who][1] if who in disguised else found[who]).note(event)
    for model, seen in disguised.values():
        credit(model, seen)
    return found
