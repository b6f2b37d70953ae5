"""A team that is being edited."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.team import Team


class Draft:
    def __init__(self, content: Content, team: Team, keep: Callable[[Team], object]) -> None:
        """`keep` is given the team after each change."""
        self._content = content
        self._keep = keep
        self.team = team

    def arrange(self, members: Sequence[Creature]) -> None:
        if tuple(members) != self.team.members:
            self.team = replace(self.team, members=tuple(members))
            self._keep(self.team)

    def _with(self, index: int, member: Creature) -> tuple[Creature, ...]:
        return (*self.team.members[:index], member, *self.team.members[index + 1 :])

    def put(self, index: int, member: Creature) -> None:
        """Replaces the member at `index`, or appends one if `index` is past the end."""
        self.arrange(self._with(index, member))

    def others(self, index: int) -> list[Creature]:
        return [each for at, each in enumerate(self.team.members) if at != index]

    def problems(self, index: int, member: Creature) -> list[str]:
        """The rules that `member` would break if it were put at `index`."""
        # Put it last, since a clash between two members is blamed on the later one.
        members = (*self.others(index), member)
        return [each.text for each in breaches(self._content, Team("", members)) if each.member == len(members) - 1]
