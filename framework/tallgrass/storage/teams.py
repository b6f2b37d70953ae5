"""A player's teams for one game. Those that need a missing pack are kept as they are."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from tallgrass.packs.content import Content
from tallgrass.state.teams.team import Team, after_renames, free_name
from tallgrass.storage.disk import locked
from tallgrass.storage.faults import FileFault
from tallgrass.storage.files import Format


@dataclass(frozen=True)
class SavedTeams:
    teams: list[Team]


# Format 2 only adds fields with defaults, such as a member's form, which a reader of format 1 would drop.
TEAMS = Format("list of teams", SavedTeams, [lambda data: data])


class TeamBox:
    """Every call rereads the teams file and may raise `UserError`, so an unreadable file is never overwritten."""

    def __init__(self, content: Content, home: Path) -> None:
        self._content = content
        self._home = home
        self.path = home / "teams" / f"{content.game}.json"

    def teams(self) -> list[Team]:
        stored = TEAMS.read(self.path).teams if os.path.exists(self.path) else []  # noqa: PTH110 (Path.exists may raise)
        return [after_renames(self._content, team) for team in stored]

    def put(self, team: Team, replacing: Team | None = None) -> Team:
        """Stores and returns the team, uniquely named. If another copy has changed `replacing`, both are kept."""
        with locked(self._home):
            teams = self.teams()
            at = teams.index(replacing) if replacing in teams else len(teams)
            before, after = teams[:at], teams[at + 1 :]
            team = replace(team, name=free_name(team.name, (each.name for each in before + after)))
            TEAMS.write(self.path, SavedTeams([*before, team, *after]))
            # Return the team as it reads back, so that it can later be passed as `replacing`.
            return self.teams()[at]

    def remove(self, team: Team) -> None:
        """Deletes the team. Raises `UserError` if another running copy has changed it."""
        with locked(self._home):
            others = [each for each in self.teams() if each != team]
            if any(each.name == team.name for each in others):
                raise FileFault("team_changed", team=team.name)
            TEAMS.write(self.path, SavedTeams(others))
