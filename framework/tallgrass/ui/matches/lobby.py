"""Choosing the teams, the format and the opponent."""

from collections.abc import Callable, Sequence

from tallgrass.battle.ai import LEVELS
from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature
from tallgrass.state.teams.clauses import allowed_members
from tallgrass.state.teams.team import Team
from tallgrass.ui.battle.text.rule_notes import format_notes, show_notes
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.builder import BuilderScreen
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.matches.match import MatchScreen
from tallgrass.ui.matches.plan import Plan, must_pick, offered_formats, refusals
from tallgrass.ui.matches.result import ResultScreen
from tallgrass.ui.matches.saved_teams import SavedTeams
from tallgrass.ui.menus.team_pick import TeamPickScreen
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import refuse, tell
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Screen, Ui

_ROWS = ("lobby_own", "lobby_foe", "lobby_side", "lobby_format", "lobby_level", "lobby_start")
SIDE, FORMAT, LEVEL, START = 2, 3, 4, 5
"""The rows below the two teams'."""
NAME_WIDTH = 126


class LobbyScreen(Screen):
    def __init__(self, ui: Ui, plan: Plan, saved: SavedTeams) -> None:
        super().__init__(ui)
        self._plan = plan
        self._saved = saved
        self.labels = [ui.content.message(name) for name in _ROWS]
        self.cursor = Cursor(ui, len(_ROWS), index=START)
        for row in (0, 1):
            if row not in plan.drawn:
                self._draw_team(row)

    @property
    def format(self) -> BattleFormat:
        return self._plan.offer(self.content)[1]

    def _draw_team(self, row: int) -> None:
        self._plan.drawn[row] = Team(self.content.message("team_random"), self._plan.draw_members(self.content))

    def team(self, row: int) -> Team:
        return next((each for each in self._saved.teams if each.name == self._plan.saved[row]), self._plan.drawn[row])

    def _refusals(self, row: int) -> list[str]:
        return refusals(
            self.content, self.format, row ^ self._plan.side, self.team(row), bool(row and self._plan.opponent)
        )

    def press(self, button: Button) -> None:
        row, change = self.cursor.index, {Button.LEFT: -1, Button.RIGHT: 1}.get(button)
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button is Button.CONFIRM and row == START:
            self._start()
        elif button is Button.CONFIRM and row < SIDE:
            self.ui.sound("confirm")
            self.ui.open(ActionMenu(self.ui, self._actions(row)))
        elif button is Button.QUICK and row < SIDE:
            self._redraw(row)
        elif button is Button.QUICK and row == FORMAT:
            self._show_rules()
        elif row != START and (change or button is Button.CONFIRM):
            self.ui.sound("cursor")
            self._adjust(row, change or 1)
        else:
            self.cursor.move(button)

    @property
    def _has_rules(self) -> bool:
        return len(format_notes(self.content, self.format, self._plan.side)) > 1

    def _show_rules(self) -> None:
        show_notes(self.ui, format_notes(self.content, self.format, self._plan.side))

    def _adjust(self, row: int, change: int) -> None:
        plan, levels = self._plan, [*LEVELS, None]
        if row == FORMAT:
            plan.format = (plan.format + change) % len(offered_formats(self.content))
        elif row == SIDE:
            plan.side ^= 1
        elif row == LEVEL:
            plan.level = levels[(levels.index(plan.level) + change) % len(levels)]
        else:
            self._next_team(row, change)

    @property
    def _trainers(self) -> list[Id]:
        return [full for full, each in self.content.trainers.items() if each.team]

    def _next_team(self, row: int, change: int) -> None:
        """Goes through the random team, the saved ones and, for the opponent, the game's trainers."""
        plan, names = self._plan, [None, *(each.name for each in self._saved.teams)]
        trainers, faced = (self._trainers, plan.opponent) if row else ([], None)
        at = names.index(plan.saved[row]) if plan.saved[row] in names else 0
        at = len(names) + trainers.index(faced) if faced in trainers else at
        if (at := (at + change) % (len(names) + len(trainers))) >= len(names):
            plan.face(self.content, trainers[at - len(names)])
            return
        if faced:
            self._draw_team(row)
        plan.saved[row] = names[at]

    def _actions(self, row: int) -> dict[str, Callable[[], object]]:
        ui, plan, team = self.ui, self._plan, self.team(row)
        if team is not plan.drawn[row]:
            return {"team_edit": lambda: self._saved.edit(team), "team_redraw": lambda: self._redraw(row)}
        draft = Draft(self.content, team, lambda changed: plan.drawn.update({row: changed}))
        return {
            "team_edit": lambda: ui.open(BuilderScreen(ui, draft)),
            "team_redraw": lambda: self._redraw(row),
            "team_keep": lambda: self._keep(row),
        }

    def _redraw(self, row: int) -> None:
        self.ui.sound("send_out")
        self._plan.saved[row] = None
        self._draw_team(row)

    def _keep(self, row: int) -> None:
        if saved := self._saved.put(Team(self.content.message("team_name"), self.team(row).members)):
            self._plan.saved[row] = saved.name
            self.ui.sound("save")
            tell(self.ui, self.content.message("team_kept", team=saved.name))

    def _start(self) -> None:
        for row in (0, 1):
            if found := self._refusals(row):
                self.cursor.index = row
                refuse(self.ui, "team_refused", team=self.team(row).name, reason=found[0])
                return
        self._bring([])

    def _bring(self, brought: list[list[Creature]]) -> None:
        """Settles who the next team brings, asking if it is a player's, and plays once both are settled."""
        ui, plan, row = self.ui, self._plan, len(brought)
        if row == 2:
            setup = plan.setup(self.content, [brought[plan.side], brought[1 - plan.side]])
            match = MatchScreen(ui, setup, LEVELS[plan.level or "hard"])
            ui.open(match, lambda _: ui.open(ResultScreen(ui, match), self._after))
            return
        side, team = row ^ plan.side, self.team(row)

        def go_on(picked: Sequence[int] | None) -> None:
            if picked:
                self._bring([*brought, [team.members[index] for index in picked]])

        if must_pick(self.format, side, team) and not (row and plan.level):
            player = "" if plan.level else self.content.message("commander_player", number=side + 1)
            ui.open(TeamPickScreen(ui, team.members, self.format, side, player), go_on)
        else:
            go_on(allowed_members(self.content, self.format, side, team.members))

    def _after(self, again: object) -> None:
        if again:
            self._start()
        else:
            self.ui.music("title")

    def draw(self, canvas: Canvas) -> None:
        message, plan, row, width = self.content.message, self._plan, self.cursor.index, canvas.width - 12
        rules = message("mouse_rules") if self.ui.mouse and self._has_rules else ""
        widgets.page(canvas, message("match_battle"), rules, on_detail=self._show_rules)
        gap = canvas.spare // 16
        for index in (0, 1):
            self._draw_side(canvas, index, 21 + 4 * gap + (44 + gap) * index, width)
        slots = {"near": self.format.slots_of(plan.side), "far": self.format.slots_of(1 - plan.side)}
        values = {
            SIDE: message("lobby_second_side" if plan.side else "lobby_first_side", **slots),
            FORMAT: self.format.name,
            LEVEL: message(f"ai_{plan.level}" if plan.level else "lobby_player"),
        }
        for index, value in values.items():
            y = 109 + 7 * gap + (19 + gap) * (index - SIDE)
            widgets.choice_button(canvas, "", 6, y, width, 17, self._tint(canvas, index), row == index)
            canvas.text(self.labels[index], 18, y + 2, room=NAME_WIDTH - 16)
            self.cursor.spot(canvas, index, 6, y, width, 17, self.labels[index])
            widgets.adjuster(canvas, self.cursor, index, value, NAME_WIDTH + 40, y + 2, width - NAME_WIDTH - 70)
        tint = self._tint(canvas, START)
        widgets.option_button(
            canvas, self.cursor, START, self.labels[START], canvas.width // 2 - 55, 166 + 11 * gap, 110, 17, tint
        )
        top = canvas.height - 31
        canvas.rectangle(0, top, canvas.width, 31, canvas.theme.ink)
        canvas.paragraph(self._help(), 8, top + 3, canvas.width - 16, 2, canvas.theme.paper)

    def _tint(self, canvas: Canvas, row: int) -> tuple[int, int, int]:
        return canvas.theme.accent if row == self.cursor.index else WHITE

    def _draw_side(self, canvas: Canvas, row: int, y: int, width: int) -> None:
        team, plan = self.team(row), self._plan
        widgets.choice_button(canvas, "", 6, y, width, 42, self._tint(canvas, row), row == self.cursor.index)
        title = (
            self.labels[row] if plan.level else self.content.message("commander_player", number=(row ^ plan.side) + 1)
        )
        canvas.text(title, 18, y + 7, room=NAME_WIDTH - 30)
        self.cursor.spot(canvas, row, 6, y, width, 42, title)
        widgets.adjuster(canvas, self.cursor, row, team.name, 20, y + 22, NAME_WIDTH - 14)
        if self._refusals(row):
            widgets.chip(canvas, "×", NAME_WIDTH - 8, y + 7, cards.WARNING)
        cards.team_icons(canvas, self.content, team.members, NAME_WIDTH + 12, y + 33, width - NAME_WIDTH - 14, not row)

    def _help(self) -> str:
        message, plan, row, keys = self.content.message, self._plan, self.cursor.index, controls.key_names(self.ui)
        if row == FORMAT:
            return (
                f"{self.format.description} {message('help_format_rules', **keys) if self._has_rules else ''}".strip()
            )
        if row == LEVEL:
            return message(f"help_ai_{plan.level}" if plan.level else "help_lobby_player")
        if row >= SIDE:
            return message("help_side" if row == SIDE else "help_start")
        return " ".join(self._refusals(row)) or message(
            "help_lobby_trainers" if row and self._trainers else "help_lobby_team", **keys
        )


def show_lobby(ui: Ui, plan: Plan) -> None:
    saved = SavedTeams(ui)
    ui.open(LobbyScreen(ui, plan, saved))
    if saved.fault:
        tell(ui, saved.fault)
