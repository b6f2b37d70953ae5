"""The pages of an index entry."""

from typing import NamedTuple

from tallgrass.features.index import facts
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas import knowledge
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.menus.type_chart import TypeChartScreen
from tallgrass.ui.toolkit import cards, controls, matchups, stat_bars, values, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.reader import Line, Scroll
from tallgrass.ui.toolkit.stack import Ui

MOVE_CARD = 52


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Page:
    name = ""
    """The message that labels its tab."""
    needs_catch = True

    def __init__(self, ui: Ui, story: ScriptContext, species: Id, box: Box) -> None:
        self.ui, self.story, self.species, self.box = ui, story, species, box
        self.content, self.record = ui.content, ui.content.creatures[species]
        self.prepare()

    def prepare(self) -> None:
        """Works out what the page shows."""

    def press(self, button: Button) -> None:
        """Up, down or confirm."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_action(self, canvas: Canvas, message: str) -> None:
        """Says what confirm does, at the foot of the page."""
        x, y, width, height = self.box
        hint = self.content.message(message, **controls.key_names(self.ui))
        wide = min(width, canvas.metrics.width(hint) + 8)
        widgets.chip(canvas, hint, x + width - wide, y + height - 11, canvas.theme.accent, wide)
        canvas.spot(x + width - wide, y + height - 12, wide, 13, Button.CONFIRM, hint)


class AboutPage(Page):
    name = "index_about"

    def prepare(self) -> None:
        content, record = self.content, self.record
        lines = [Line(record.description)] if record.description else []
        if shown := values.of_record(content, self.story, "species", record.values):
            lines.append(Line(values.as_line(content, shown), "detail"))
        if family := facts.family_of(self.story, self.species):
            lines += [Line(content.message("index_growth"), "heading"), *(Line(hint) for _, hint in family)]
        if record.ability_slots:
            lines.append(Line(content.message("index_abilities", count=len(record.ability_slots)), "heading"))
        for ability in (content.abilities[each] for each in record.ability_slots):
            lines += [Line(ability.name), Line(" ".join(content.describe(ability.effect, "ability")), "detail")]
        self._scroll = Scroll(self.ui, lines, self.box.width + 4, self.box.height // self.ui.metrics.line_height)

    def press(self, button: Button) -> None:
        self._scroll.move({Button.UP: -1, Button.DOWN: 1}.get(button, 0))

    def draw(self, canvas: Canvas) -> None:
        self._scroll.draw(canvas, self.box.x - 2, self.box.y)


class StatsPage(Page):
    """Up and down pick a member of the party to compare with."""

    name = "index_stats"

    def prepare(self) -> None:
        progress = self.story.progress
        own = (each.species for each in progress.party if each.species in progress.caught and not each.dormant)
        self._others = [None, *dict.fromkeys(each for each in own if each != self.species)]
        self._cursor = Cursor(self.ui, len(self._others))

    def press(self, button: Button) -> None:
        self._cursor.move(Button.DOWN if button is Button.CONFIRM else button)

    def draw(self, canvas: Canvas) -> None:
        (x, y, width, height), content, other = self.box, self.content, self._others[self._cursor.index]
        bars = stat_bars.of_species(content, self.species, other)
        top = y + stat_bars.draw(canvas, bars, x, y, width, (height - 44) // stat_bars.ROW) + 3
        canvas.rectangle(x, top, width, 1, canvas.theme.muted, 0.5)
        total = sum(each.value for each in bars)
        canvas.text(content.message("index_total", total=total), x, top + 3, room=width - 30)
        if other:
            stat_bars.draw_change(canvas, total - sum(each.other or 0 for each in bars), x + width, top + 3)
            against = content.message("index_against", creature=content.creatures[other].name)
            canvas.text(against, x, top + 15, canvas.theme.muted, room=width)
        if len(self._others) > 1:
            self.draw_action(canvas, "index_compare")


class MovesPage(Page):
    name = "index_moves"

    def prepare(self) -> None:
        self._moves = [(level, move) for level, moves in sorted(self.record.learnset.items()) for move in moves]
        self._cursor = Cursor(self.ui, len(self._moves), rows_shown=(self.box.height - MOVE_CARD - 6) // widgets.ROW)

    def press(self, button: Button) -> None:
        self._cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        (x, y, width, height), content = self.box, self.content
        names = [content.moves[move].name for _, move in self._moves]
        levels = [content.message("level", level=level) for level, _ in self._moves]
        widgets.rows(canvas, self._cursor, names, x - 2, y + 4, width + 4, levels)
        if self._moves:
            move = self._moves[self._cursor.index][1]
            cards.move_card(canvas, content, move, x - 3, y + height - MOVE_CARD + 2, width + 6, MOVE_CARD)


class MatchupsPage(Page):
    name = "index_matchups"
    needs_catch = False

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            self.ui.open(TypeChartScreen(self.ui, defence=self.record.types))

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        matchups.draw_defence(canvas, self.content, self.record.types, x, y + 2, width, height - 16)
        self.draw_action(canvas, "index_to_chart")


class HabitatsPage(Page):
    name = "index_habitats"
    needs_catch = False

    def prepare(self) -> None:
        self._homes = facts.known_habitats(self.story, self.species)
        self._cursor = Cursor(self.ui, len(self._homes), rows_shown=(self.box.height - 46) // widgets.ROW)
        self._has_map = bool(self._homes) and knowledge.has_region_map(self.story)
        everywhere = knowledge.habitats_of(self.content, self.species)
        self._note = "index_elsewhere" if self._homes else "index_unreached" if everywhere else "index_not_wild"
        if everywhere and len(everywhere) == len(self._homes):
            self._note = ""
        elif not everywhere and knowledge.is_in_a_table(self.content, self.species):
            self._note = "index_unplaced"

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM and self._has_map:
            self.ui.sound("confirm")
            self.ui.open(
                RegionScreen(self.ui, self.story, at=self._homes[self._cursor.index].map, species=self.species)
            )
        else:
            self._cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        (x, y, width, _), content = self.box, self.content
        names = [content.maps[each.map].name for each in self._homes]
        labels = [knowledge.habitat_label(content, each) for each in self._homes]
        widgets.rows(canvas, self._cursor, names, x - 2, y + 4, width + 4, labels)
        if self._note:
            top = y + 4 + len(self._cursor.shown) * widgets.ROW + 6 * bool(names)
            canvas.paragraph(content.message(self._note), x, top, width, 2, canvas.theme.muted)
        if self._has_map:
            self.draw_action(canvas, "index_to_map")


def pages_of(content: Content) -> list[type[Page]]:
    return [AboutPage, StatsPage, MovesPage, *([MatchupsPage] if content.types else []), HabitatsPage]
