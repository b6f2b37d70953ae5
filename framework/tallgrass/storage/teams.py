"""A player's teams for one game. Those that need a missing pack are kept as they are."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from tallgrass.packs.content import Content
from tallgrass.state.teams.team import Team, after_renames, free_name
from tallgrass.storage.files import Format


@dataclass(frozen=True)
class SavedTeams:
    teams: list[Team]


TEAMS = Format("list of teams", SavedTeams)


class TeamBox:
    """Every call reads the file afresh and raises `UserError`, so one that cannot be read is never written over."""

    def __init__(self, content: Content, home: Path) -> None:
        self._content = content
        self.path = home / "teams" / f"{content.game}.json"

    def teams(self) -> list[Team]:
        stored = TEAMS.read(self.path).teams if os.path.exists(self.path) else []  # noqa: PTH110 (Path.exists may raise)
        return [after_renames(self._content, team) for team in stored]

    def put(self, team: Team, replacing: str | None = None) -> Team:
        """Returns it under the name that it was given, which no other team has."""
        teams = self.teams()
        at = next((index for index, each in enumerate(teams) if each.name == replacing), len(teams))
        before, after = teams[:at], teams[at + 1 :]
        team = replace(team, name=free_name(team.name, (each.name for each in before + after)))
        TEAMS.write(self.path, SavedTeams([*before, team, *after]))
        return team

    def remove(self, name: str) -> None:
        TEAMS.write(self.path, SavedTeams([each for each in self.teams() if each.name != name]))
