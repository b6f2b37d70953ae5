"""Editing a team: who is in it, and in what order."""

from collections.abc import Callable
from functools import partial

from tallgrass.state.creature import ability_of, name_of
from tallgrass.state.looks import look_of
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.team import Team, team_size, value_name
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.matches.member import MemberScreen
from tallgrass.ui.matches.options import OptionScreen
from tallgrass.ui.matches.sharing import copy_team, read_pasted
from tallgrass.ui.matches.traits import species_options
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cards import creature_name
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Screen, Ui

ROW = 32
LIST_WIDTH = 166


class BuilderScreen(Screen):
    def __init__(self, ui: Ui, draft: Draft) -> None:
        super().__init__(ui)
        self._draft = draft
        self._cursor = Cursor(ui, 0, rows_shown=(ui.height - 22) // ROW)

    @property
    def labels(self) -> list[str]:
        names = [name_of(self.content, each) for each in self._draft.team.members]
        return names + [self.content.message("member_add")] * (len(names) < team_size(self.content))

    @property
    def cursor(self) -> Cursor:
        self._cursor.count = len(self.labels)
        self._cursor.index = min(self._cursor.index, self._cursor.count - 1)
        return self._cursor

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button is Button.CONFIRM:
            self.ui.sound("confirm")
            self._pick(self.cursor.index)
        else:
            self.cursor.move(button)

    def paste(self, text: str) -> None:
        members = self._draft.team.members
        read_pasted(self.ui, text, lambda teams: self._draft.arrange(sum((each.members for each in teams), members)))

    def _pick(self, index: int) -> None:
        ui, draft = self.ui, self._draft
        if index == len(draft.team.members):
            options = species_options(self.content, None, draft.team.members)
            screen = OptionScreen(ui, self.content.message("trait_species"), options, draft, index)
            ui.open(screen, lambda added: self._edit(index) if added else None)
            return
        member = draft.team.members[index]
        question = self.content.message("ask_remove_member", creature=name_of(self.content, member))
        actions: dict[str, Callable[[], object]] = {"team_edit": partial(self._edit, index)}
        if index:
            actions["member_lead"] = partial(self._lead, index)
        actions["team_copy"] = lambda: copy_team(ui, Team("", (member,)))
        actions["member_remove"] = lambda: confirm(ui, question, lambda: draft.arrange(draft.others(index)), safe=True)
        ui.open(ActionMenu(ui, actions))

    def _edit(self, index: int) -> None:
        self.ui.open(MemberScreen(self.ui, self._draft, index))

    def _lead(self, index: int) -> None:
        self._draft.arrange([self._draft.team.members[index], *self._draft.others(index)])
        self.cursor.index = 0

    def draw(self, canvas: Canvas) -> None:
        content, team, cursor = self.content, self._draft.team, self.cursor
        found = breaches(content, team)
        widgets.page(canvas, team.name, content.message("team_illegal" if found else "team_legal"))
        for row, index in enumerate(cursor.shown):
            self._draw_row(canvas, index, 21 + row * ROW, any(each.member == index for each in found))
        widgets.more_arrows(canvas, cursor, LIST_WIDTH // 2, 13, canvas.height - 9, canvas.theme.paper)
        box = x, y, width, height = LIST_WIDTH + 12, 21, canvas.width - LIST_WIDTH - 16, canvas.height - 25
        if cursor.index < len(team.members):
            member = team.members[cursor.index]
            top = cards.member_card(canvas, content, member, box)
            top, text = cards.move_buttons(canvas, content, member.moves, x + 6, top, width - 12), self._summary()
        else:
            canvas.panel(*box)
            top, text = y + 6, content.message("help_member_add")
            if self.ui.mouse:
                paste = {content.message("mouse_paste"): lambda: self.paste(self.ui.clipboard.read())}
                widgets.mouse_buttons(canvas, paste, x + 8, top)
                top += widgets.BUTTON + 2
        problems = [each.text for each in found if each.member in (None, cursor.index)]
        bottom = cards.problems_box(canvas, problems, x + 5, y + height - 5, width - 10)
        cards.note(canvas, text, x + 8, top + 2, width - 16, bottom)

    def _summary(self) -> str:
        content, member = self.content, self._draft.team.members[self.cursor.index]
        ability = content.abilities.get(ability_of(content, member) or "")
        values = [(content.message("trait_ability"), ability.name)] if ability else []
        values += [
            (record.name, value_name(content, member, full))
            for full, record in content.attributes.items()
            if record.kind != "per_stat"
        ]
        return "\n".join(content.message("trait_line", trait=trait, value=value) for trait, value in values)

    def _draw_row(self, canvas: Canvas, index: int, y: int, faulty: bool) -> None:
        content, members, chosen = self.content, self._draft.team.members, index == self.cursor.index
        x = 8 if chosen else 4
        right = x + LIST_WIDTH - 7
        canvas.button(x, y, LIST_WIDTH, ROW - 1, canvas.theme.accent if chosen else WHITE)
        self.cursor.spot(canvas, index, 4, y, LIST_WIDTH + 4, ROW, self.labels[index])
        if index == len(members):
            canvas.text(self.labels[index], x + LIST_WIDTH // 2, y + 9, align=0.5, room=LIST_WIDTH - 16)
            return
        member = members[index]
        widgets.icon(canvas, content, look_of(content, member), x + 18, y + 27 - (chosen and self.ui.ticks // 12 % 2))
        used = canvas.text(content.message("level", level=member.level), right, y + 3, align=1)
        creature_name(canvas, content, member, x + 38, y + 3, right - x - 42 - used)
        if member.item:
            ink = None if chosen else canvas.theme.muted
            canvas.text(content.items[member.item].name, x + 38, y + 15, ink, room=right - x - 54)
        if faulty:
            widgets.chip(canvas, "×", right - 12, y + 15, cards.WARNING)
