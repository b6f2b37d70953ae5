"""Teams to and from the clipboard."""

from collections.abc import Callable

from tallgrass.state.teams.reading import read_teams
from tallgrass.state.teams.team import Team
from tallgrass.state.teams.writing import team_text
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.reader import Line, ReaderScreen
from tallgrass.ui.toolkit.stack import Ui


def copy_team(ui: Ui, team: Team) -> None:
    text = team_text(ui.content, team)
    ui.clipboard.write(text)
    ui.open(ReaderScreen(ui, ui.content.message("team_copied"), [Line(line) for line in text.splitlines()]))


def read_pasted(ui: Ui, text: str, take: Callable[[list[Team]], object]) -> None:
    """Parses pasted text, passes the teams that it could read to `take`, and shows the player the mistakes."""
    teams, mistakes = read_teams(ui.content, text)
    if teams:
        ui.sound("item")
        take(teams)
    if mistakes:
        lines = [Line(ui.content.message("paste_mistake", line=each.line, mistake=each.text)) for each in mistakes]
        ui.open(ReaderScreen(ui, ui.content.message("paste_partly" if teams else "paste_failed"), lines))
    elif not teams:
        refuse(ui, "paste_empty")
