"""The creatures that the player has seen and caught."""

from tallgrass.state.progress import Progress
from tallgrass.ui.toolkit import values, widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

LEAP = 10


class IndexScreen(ListScreen):
    list_width = 150

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui, ui.content.message("index"))
        self._progress = progress
        self._species = list(ui.content.creatures)
        unknown = ui.content.message("unknown")
        self._rows = [
            Row(f"{number:03}  {record.name if full in progress.seen else unknown}", "★" * (full in progress.caught))
            for number, (full, record) in enumerate(ui.content.creatures.items(), 1)
        ]

    def rows(self) -> list[Row]:
        return self._rows

    def adjust(self, index: int, change: int) -> None:
        self.cursor.index = max(0, min(index + LEAP * change, len(self._rows) - 1))

    def corner(self) -> str:
        seen, caught = (len(each.intersection(self._species)) for each in (self._progress.seen, self._progress.caught))
        return self.content.message("index_counts", seen=seen, caught=caught)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        content, full, middle = self.content, self._species[index], x + width // 2
        record, seen = content.creatures[full], full in self._progress.seen
        canvas.panel(x, y, width, height)
        widgets.shadow(canvas, middle, y + 70, 44)
        widgets.portrait(canvas, content, full, middle, y + 72, silhouette=None if seen else canvas.theme.muted)
        canvas.text(record.name if seen else content.message("unknown"), middle, y + 80, align=0.5, room=width - 16)
        if not seen:
            return
        widgets.type_chips(canvas, content, record.types, middle, y + 94, width - 16, align=0.5)
        caught, top = full in self._progress.caught, y + 111
        lines = 4
        if shown := values.of_record(content, canvas.story, "species", record.values) if caught else []:
            top += values.draw_values(canvas, shown, x + 10, top - 2, width - 20, 2, columns=2)
            lines -= values.height_of(shown, 2, columns=2) // values.ROW
        entry = record.description if caught else content.message("index_uncaught")
        top += canvas.paragraph(entry, x + 10, top, width - 20, lines, None if caught else canvas.theme.muted) + 4
        homes = [
            each.name
            for place, each in content.maps.items()
            if full in each.encounters and place in self._progress.visited
        ]
        if homes:
            canvas.paragraph(
                content.message("index_homes", maps=", ".join(homes)), x + 10, top, width - 20, 2, canvas.theme.muted
            )
