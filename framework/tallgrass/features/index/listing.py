"""The list of the creatures that the player has seen and caught."""

from collections.abc import Callable

from tallgrass.features.index import facts, plate
from tallgrass.features.index.entry import EntryScreen
from tallgrass.model.ids import Id
from tallgrass.state.looks import CreatureLook
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas import knowledge
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.ui.menus.type_chart import TypeChartScreen
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

LEAP = 10
FOOT = 18


class IndexScreen(ListScreen):
    list_width = 140

    def __init__(self, ui: Ui, story: ScriptContext) -> None:
        super().__init__(ui, ui.content.message("index"))
        self._story, caught = story, story.progress.caught
        self._rows = {
            full: Row(f"{number:03}  {facts.name_of(story, full)}", "★" * (full in caught))
            for number, full in enumerate(ui.content.creatures, 1)
        }
        self._local = sorted(facts.local_species(story), key=lambda each: (each in caught, self._rows[each].label))
        self._left = sum(each not in caught for each in self._local)
        self._is_local = False
        self.species = list(self._rows)

    def rows(self) -> list[Row]:
        return [self._rows[each] for each in self.species]

    def adjust(self, index: int, change: int) -> None:
        self.cursor.point_at(index + LEAP * change)

    def corner(self) -> str:
        return facts.counts(self._story)

    def pick(self, index: int) -> None:
        seen = [each for each in self.species if each in self._story.progress.seen]
        if self.species[index] in seen:
            self.ui.open(EntryScreen(self.ui, self._story, seen, self.species[index]), self._return_to)

    def _return_to(self, species: Id) -> None:
        self.cursor.index = self.species.index(species)

    def _toggle_local(self) -> None:
        self._is_local = not self._is_local
        self.species, self.cursor.index = self._local if self._is_local else list(self._rows), 0
        self.title = self.content.message("index_local" if self._is_local else "index")

    def _actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {}
        if self._local:
            actions["index_all" if self._is_local else "index_local"] = self._toggle_local
        if self.content.types:
            actions["type_chart"] = lambda: self.ui.open(TypeChartScreen(self.ui))
        return actions

    def press(self, button: Button) -> None:
        if button is Button.QUICK and (actions := self._actions()):
            self.ui.sound("confirm")
            self.ui.open(ActionMenu(self.ui, actions))
        else:
            super().press(button)

    def _notes(self, species: Id) -> list[tuple[str, bool]]:
        """The card's paragraphs, each with whether it matters less."""
        content, progress = self.content, self._story.progress
        homes = facts.known_habitats(self._story, species)
        if self._is_local:
            home = next((each for each in homes if each.map == progress.location.map), homes[0] if homes else None)
            where = knowledge.habitat_label(content, home) if home else ""
        else:
            names = ", ".join(dict.fromkeys(content.maps[each.map].name for each in homes))
            where = content.message("index_homes", maps=names) if homes and species in progress.seen else ""
        if species in progress.caught:
            return [(content.creatures[species].description, False), (where, True)]
        return [(where, False), (content.message("index_uncaught") * (species in progress.seen), True)]

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        species, line = self.species[index], canvas.metrics.line_height
        if self._actions():
            height -= FOOT + 2
            self._draw_foot(canvas, x, y + height + 2, width)
        canvas.panel(x, y, width, height)
        zoom = plate.zoom_for(canvas.width, canvas.height)
        used = plate.draw_plate(canvas, self._story, CreatureLook(species), x, y, width, zoom)
        top, notes = y + used + 2, [each for each in self._notes(species) if each[0]]
        for place, (text, is_minor) in enumerate(notes, 1):
            lines = max(1, (y + height - top - 5) // line - (len(notes) - place))
            top += canvas.paragraph(text, x + 9, top, width - 18, lines, canvas.theme.muted if is_minor else None)

    def _draw_foot(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        content, theme = self.content, canvas.theme
        canvas.dark(x, y, width, FOOT)
        hint = content.message("index_more", **controls.key_names(self.ui))
        used = widgets.link(canvas, hint, x + width - 8, y + 3, Button.QUICK, theme.accent, align=1, room=width // 3)
        if self._local:
            left = content.message("index_left" if self._left else "index_none_left", count=self._left)
            widgets.link(canvas, left, x + 8, y + 3, self._toggle_local, theme.paper, room=width - 26 - used)


def menu_entry(host: MenuHost) -> MenuEntry | None:
    ui, story = host.ui, host.world.stage.context
    return (
        MenuEntry(ui.content.message("index"), lambda: ui.open(IndexScreen(ui, story))) if story.progress.seen else None
    )
