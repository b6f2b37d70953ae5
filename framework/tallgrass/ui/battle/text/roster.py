"""What each creature of a battle goes by, as its events go on."""

from collections.abc import Iterable
from string import ascii_uppercase

from tallgrass.battle.state import events
from tallgrass.battle.state.events import Seat
from tallgrass.battle.state.setup import Setup
from tallgrass.model.places import MemberLines
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, health_of, name_of

Letters = dict[tuple[Seat, str], str]
"""By a creature and the name that it had when it got its letter, so that a disguise keeps a letter of its own."""
_GENERAL_LINES = MemberLines()


def seats(setup: Setup) -> dict[Seat, Creature]:
    return {Seat(side, member): each for side, team in enumerate(setup.teams) for member, each in enumerate(team)}


def member_lines(content: Content, setup: Setup) -> dict[Seat, MemberLines]:
    """The lines of trainers' creatures. A replay's team may no longer be its trainer's, so the species must agree."""
    return {
        Seat(party.side, member): written.lines
        for index, party in enumerate(setup.parties)
        if (trainer := content.trainers.get(party.trainer or ""))
        for member, written in zip(setup.members_of(index), trainer.team.values(), strict=False)
        if setup.teams[party.side][member].species == written.creature
    }


def lettered(content: Content, letters: Letters, seat: Seat, name: str) -> str:
    letter = letters.get((seat, name))
    return content.message("lettered_creature", creature=name, letter=letter) if letter else name


class Roster:
    """Creatures of one side and one name get letters once they are out together, so no letter tells of the bench."""

    def __init__(self, content: Content, setup: Setup, earlier: Iterable[events.Event] = ()) -> None:
        self._content = content
        self.creatures = seats(setup)
        self.parties = {seat: setup.party_of(*seat) for seat in self.creatures}
        self.disguises: dict[Seat, Seat] = {}
        self.letters: Letters = {}
        self._lines = member_lines(content, setup)
        self._out: dict[Seat, None] = {}
        self._max_hp: dict[Seat, int] = {}
        for event in earlier:
            self.follow(event)

    def follow(self, event: events.Event) -> None:
        match event:
            case events.Joined(who=who):
                self.creatures[who], self.parties[who] = event.creature, event.party
            case events.Disguised(who=who):
                self.disguises[who] = event.model
            case events.Entered(who=who):
                self._out[who] = None
                self._give_letters(who)
            case events.Unmasked(who=who):
                self.disguises.pop(who, None)
                self._give_letters(who)
            case events.Left(who=who) | events.Note(who=who, what="fainted" | "fled"):
                self.disguises.pop(who, None)
                self._out.pop(who, None)
            case events.Transformed(who=who, max_hp=most) | events.LevelReached(who=who, max_hp=most):
                self._max_hp[who] = most

    def _give_letters(self, seat: Seat) -> None:
        name = self.bare_name(seat)
        namesakes = [each for each in self._out if each.side == seat.side and self.bare_name(each) == name]
        for each in namesakes if namesakes[1:] else ():
            given = sum(other.side == seat.side and called == name for other, called in self.letters)
            self.letters.setdefault((each, name), ascii_uppercase[given : given + 1] or str(given + 1))

    def bare_name(self, seat: Seat) -> str:
        return name_of(self._content, self.creatures[self.disguises.get(seat, seat)])

    def name(self, seat: Seat) -> str:
        return lettered(self._content, self.letters, seat, self.bare_name(seat))

    def lines(self, seat: Seat) -> MemberLines:
        """In disguise, it has those of the one that it passes for."""
        return self._lines.get(self.disguises.get(seat, seat), _GENERAL_LINES)

    def max_hp(self, seat: Seat) -> int:
        return self._max_hp.get(seat) or health_of(self._content, self.creatures[seat])[1]
