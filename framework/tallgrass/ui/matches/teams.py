"""The list of saved teams."""

from collections.abc import Callable
from dataclasses import replace

from tallgrass.model.rng import Rng
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.team import MAX_NAME, Team, missing_ids
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.saved_teams import SavedTeams
from tallgrass.ui.matches.sharing import copy_team, read_pasted
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import confirm, tell
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class TeamsScreen(ListScreen):
    list_width = 150

    def __init__(self, ui: Ui, saved: SavedTeams, rng: Rng) -> None:
        super().__init__(ui, ui.content.message("teams"))
        self._saved = saved
        self._legal: dict[str, tuple[Team, bool]] = {}
        self._commands: dict[str, Callable[[], object]] = {
            "team_new": lambda: self._begin(Team("")),
            "team_new_random": lambda: self._begin(Team("", random_members(ui.content, rng))),
            "team_paste": lambda: self.paste(ui.clipboard.read()),
        }

    def _is_legal(self, team: Team) -> bool:
        """Cached, since it is called for every row in every frame."""
        if team.name not in self._legal or self._legal[team.name][0] is not team:
            self._legal[team.name] = team, not breaches(self.content, team)
        return self._legal[team.name][1]

    def rows(self) -> list[Row]:
        commands = [Row(self.content.message(name), "+") for name in self._commands]
        return commands + [Row(each.name, "✓" if self._is_legal(each) else "×") for each in self._saved.teams]

    def _add(self, team: Team, replacing: Team | None = None) -> Team | None:
        if saved := self._saved.put(replace(team, name=team.name or self.content.message("team_name")), replacing):
            self.cursor.index = len(self._commands) + [each.name for each in self._saved.teams].index(saved.name)
        return saved

    def _begin(self, team: Team) -> None:
        if saved := self._add(team):
            self._saved.edit(saved)

    def paste(self, text: str) -> None:
        read_pasted(self.ui, text, lambda teams: all(map(self._add, teams)))

    def pick(self, index: int) -> None:
        if index < len(self._commands):
            list(self._commands.values())[index]()
            return
        ui, team = self.ui, self._saved.teams[index - len(self._commands)]
        question = self.content.message("ask_delete_team", team=team.name)
        actions: dict[str, Callable[[], object]] = {
            "team_edit": lambda: self._saved.edit(team),
            "team_copy": lambda: copy_team(ui, team),
            "team_rename": lambda: self._rename(team),
            "team_duplicate": lambda: self._add(team),
            "delete": lambda: confirm(ui, question, lambda: self._saved.remove(team), safe=True),
        }
        if missing_ids(self.content, team) or not team.members:
            del actions["team_copy"]
        ui.open(ActionMenu(ui, actions))

    def _rename(self, team: Team) -> None:
        screen = NameScreen(self.ui, self.content.message("ask_team_name"), team.name, MAX_NAME)
        self.ui.open(screen, lambda name: name and self._add(replace(team, name=name), team))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        content = self.content
        canvas.panel(x, y, width, height)
        if index < len(self._commands):
            text = content.message(f"help_{list(self._commands)[index]}")
            cards.note(canvas, text, x + 10, y + 8, width - 20, y + height - 8)
            return
        team = self._saved.teams[index - len(self._commands)]
        problems = [each.text for each in breaches(content, team)]
        cards.team_picture(canvas, content, team.members, x + 6, y + 6, width - 12, height - 12)
        cards.problems_box(canvas, problems, x + 5, y + height - 5, width - 10)


def show_teams(ui: Ui, rng: Rng) -> None:
    saved = SavedTeams(ui)
    if saved.fault:
        tell(ui, saved.fault)
    else:
        ui.open(TeamsScreen(ui, saved, rng))
