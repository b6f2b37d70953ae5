"""The saved teams, for screens: a file error is shown to the player, never raised."""

from contextlib import suppress
from dataclasses import replace

from tallgrass.model.problems import UserError
from tallgrass.state.teams.team import Team, missing_ids, salvaged
from tallgrass.storage.teams import TeamBox
from tallgrass.ui.matches.builder import BuilderScreen
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.toolkit.dialogue import confirm, tell
from tallgrass.ui.toolkit.stack import Ui


class SavedTeams:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._box = TeamBox(ui.content, ui.home)
        self.teams: list[Team] = []
        self.fault = ""
        """Why the file could not be read, if it could not."""
        try:
            self.teams = self._box.teams()
        except UserError as error:
            self.fault = ui.explain(error)

    def _tell(self, error: UserError) -> None:
        self._ui.sound("refuse")
        tell(self._ui, self._ui.content.message("teams_unsaved", reason=self._ui.explain(error)))

    def put(self, team: Team, replacing: Team | None = None) -> Team | None:
        """Saves a team. Returns it as saved, or None on failure."""
        try:
            team = self._box.put(team, replacing)
            self.teams = self._box.teams()
        except UserError as error:
            self._tell(error)
            return None
        return team

    def remove(self, team: Team) -> None:
        try:
            self._box.remove(team)
        except UserError as error:
            self._tell(error)
        with suppress(UserError):
            self.teams = self._box.teams()

    def edit(self, team: Team) -> None:
        """Opens the team builder. A team that needs a missing pack is left as it is, and a copy is offered."""
        ui = self._ui

        def keep(changed: Team) -> None:
            nonlocal team
            team = self.put(replace(changed, name=team.name), team) or team

        def edit_copy() -> None:
            if copy := self.put(salvaged(ui.content, team)):
                self.edit(copy)

        if missing_ids(ui.content, team):
            confirm(ui, ui.content.message("ask_salvage"), edit_copy)
        else:
            ui.open(BuilderScreen(ui, Draft(ui.content, team, keep)))
