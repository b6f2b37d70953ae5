"""Choosing the teams, the format and the opponent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.state.setup import Setup, one_a_side
from tallgrass.model.rng import Rng
from tallgrass.model.rules import AiLevel
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.team import Team
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.builder import BuilderScreen
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.matches.match import MatchScreen
from tallgrass.ui.matches.result import ResultScreen
from tallgrass.ui.matches.saved_teams import SavedTeams
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import refuse, tell
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Screen, Ui

_ROWS = ("lobby_own", "lobby_foe", "lobby_format", "lobby_level", "lobby_start")
FORMAT, LEVEL, START = 2, 3, 4
NAME_WIDTH = 126


@dataclass
class Plan:
    """The lobby's settings, kept between visits."""

    rng: Rng
    saved: list[str | None] = field(default_factory=lambda: [None, None])
    """The name of each side's saved team; None to use its random one."""
    drawn: dict[int, Team] = field(default_factory=dict)
    slots: Literal[1, 2] = 1
    level: AiLevel = "hard"


class LobbyScreen(Screen):
    def __init__(self, ui: Ui, plan: Plan, saved: SavedTeams) -> None:
        super().__init__(ui)
        self._plan = plan
        self._saved = saved
        self.labels = [ui.content.message(name) for name in _ROWS]
        self.cursor = Cursor(ui, len(_ROWS), index=START)
        for side in (0, 1):
            if side not in plan.drawn:
                self._draw_team(side)

    def _draw_team(self, side: int) -> None:
        self._plan.drawn[side] = Team(self.content.message("team_random"), random_members(self.content, self._plan.rng))

    def team(self, side: int) -> Team:
        return next((each for each in self._saved.teams if each.name == self._plan.saved[side]), self._plan.drawn[side])

    def press(self, button: Button) -> None:
        row, change = self.cursor.index, {Button.LEFT: -1, Button.RIGHT: 1}.get(button)
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button is Button.CONFIRM and row == START:
            self._start()
        elif button is Button.CONFIRM and row < FORMAT:
            self.ui.sound("confirm")
            self.ui.open(ActionMenu(self.ui, self._actions(row)))
        elif button is Button.QUICK and row < FORMAT:
            self._redraw(row)
        elif row != START and (change or button is Button.CONFIRM):
            self.ui.sound("cursor")
            self._adjust(row, change or 1)
        else:
            self.cursor.move(button)

    def _adjust(self, row: int, change: int) -> None:
        plan, levels = self._plan, list(LEVELS)
        if row == FORMAT:
            plan.slots = 2 if plan.slots == 1 else 1
        elif row == LEVEL:
            plan.level = levels[(levels.index(plan.level) + change) % len(levels)]
        else:
            names = [None, *(each.name for each in self._saved.teams)]
            at = names.index(plan.saved[row]) if plan.saved[row] in names else 0
            plan.saved[row] = names[(at + change) % len(names)]

    def _actions(self, side: int) -> dict[str, Callable[[], object]]:
        ui, plan, team = self.ui, self._plan, self.team(side)
        if team is not plan.drawn[side]:
            return {"team_edit": lambda: self._saved.edit(team), "team_redraw": lambda: self._redraw(side)}
        draft = Draft(self.content, team, lambda changed: plan.drawn.update({side: changed}))
        return {
            "team_edit": lambda: ui.open(BuilderScreen(ui, draft)),
            "team_redraw": lambda: self._redraw(side),
            "team_keep": lambda: self._keep(side),
        }

    def _redraw(self, side: int) -> None:
        self.ui.sound("send_out")
        self._plan.saved[side] = None
        self._draw_team(side)

    def _keep(self, side: int) -> None:
        if saved := self._saved.put(Team(self.content.message("team_name"), self.team(side).members)):
            self._plan.saved[side] = saved.name
            self.ui.sound("save")
            tell(self.ui, self.content.message("team_kept", team=saved.name))

    def _start(self) -> None:
        ui, plan = self.ui, self._plan
        for side in (0, 1):
            if found := breaches(self.content, self.team(side)):
                self.cursor.index = side
                refuse(ui, "team_refused", team=self.team(side).name, reason=found[0].text)
                return
        own, foe = (tuple(each.rested() for each in self.team(side).members) for side in (0, 1))
        match = MatchScreen(ui, Setup((own, foe), plan.rng.draw(), one_a_side(plan.slots)), LEVELS[plan.level])
        ui.open(match, lambda _: ui.open(ResultScreen(ui, match), self._after))

    def _after(self, again: object) -> None:
        if again:
            self._start()
        else:
            self.ui.music("title")

    def draw(self, canvas: Canvas) -> None:
        message, plan, row, width = self.content.message, self._plan, self.cursor.index, canvas.width - 12
        widgets.page(canvas, message("match_battle"))
        for side in (0, 1):
            self._draw_side(canvas, side, 23 + 48 * side, width)
        values = {FORMAT: message(f"format_{plan.slots}"), LEVEL: message(f"ai_{plan.level}")}
        for index, value in values.items():
            y = 119 + 21 * (index - FORMAT)
            widgets.choice_button(canvas, "", 6, y, width, 18, self._tint(canvas, index), row == index)
            canvas.text(self.labels[index], 18, y + 3, room=NAME_WIDTH - 16)
            self._draw_value(canvas, value, NAME_WIDTH + 70, y + 3, width - NAME_WIDTH - 130)
        tint = self._tint(canvas, START)
        widgets.choice_button(canvas, self.labels[START], canvas.width // 2 - 55, 162, 110, 19, tint, row == START)
        top = canvas.height - 31
        canvas.rectangle(0, top, canvas.width, 31, canvas.theme.ink)
        canvas.paragraph(self._help(), 8, top + 3, canvas.width - 16, 2, canvas.theme.paper)

    def _tint(self, canvas: Canvas, row: int) -> tuple[int, int, int]:
        return canvas.theme.accent if row == self.cursor.index else WHITE

    def _draw_value(self, canvas: Canvas, value: str, x: int, y: int, width: int) -> None:
        canvas.text("◀", x, y)
        canvas.text(value, x + width // 2, y, align=0.5, room=width - 18)
        canvas.text("▶", x + width, y, align=1)

    def _draw_side(self, canvas: Canvas, side: int, y: int, width: int) -> None:
        team = self.team(side)
        widgets.choice_button(canvas, "", 6, y, width, 45, self._tint(canvas, side), side == self.cursor.index)
        canvas.text(self.labels[side], 18, y + 8, room=NAME_WIDTH - 30)
        self._draw_value(canvas, team.name, 20, y + 24, NAME_WIDTH - 14)
        if breaches(self.content, team):
            widgets.chip(canvas, "×", NAME_WIDTH - 8, y + 8, cards.WARNING)
        cards.team_icons(canvas, self.content, team.members, NAME_WIDTH + 12, y + 35, width - NAME_WIDTH - 14, not side)

    def _help(self) -> str:
        message, plan, row = self.content.message, self._plan, self.cursor.index
        if row >= FORMAT:
            return message({FORMAT: f"help_format_{plan.slots}", LEVEL: f"help_ai_{plan.level}"}.get(row, "help_start"))
        problems = " ".join(each.text for each in breaches(self.content, self.team(row)))
        return problems or message("help_lobby_team", **controls.key_names(self.ui))


def show_lobby(ui: Ui, plan: Plan) -> None:
    saved = SavedTeams(ui)
    ui.open(LobbyScreen(ui, plan, saved))
    if saved.fault:
        tell(ui, saved.fault)
