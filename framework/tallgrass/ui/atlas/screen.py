"""The region map, for looking around, travelling, following quests and finding creatures."""

from collections.abc import Collection
from functools import partial
from itertools import product

from tallgrass.model.ids import Id
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas import knowledge
from tallgrass.ui.atlas.chart import Chart, chart_of
from tallgrass.ui.atlas.cursor import PlaceCursor
from tallgrass.ui.atlas.layout import Point, atlas_of
from tallgrass.ui.atlas.markers import marker
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.stack import Screen, Ui

HEAD, FOOT = 18, 38
MARGIN = 40
"""How near the edge the cursor may come before a large picture scrolls."""
REACH = 9
"""Half the side of the square in which the mouse finds a place."""
BEAT = 25


class RegionScreen(Screen):
    """Closes with the map to travel to, or None."""

    def __init__(
        self, ui: Ui, story: ScriptContext, *, travels: bool = False, at: Id | None = None, goal: str = "",
        species: Id | None = None,
    ) -> None:  # fmt: skip
        """The cursor starts on the map `at`, or the player's. The `goal` of that name is shown rather than others at
        its place. With a `species`, its habitats are shown rather than any goal."""
        super().__init__(ui)
        content, progress = ui.content, story.progress
        self._atlas = atlas = atlas_of(content)
        self._progress, self._species = progress, species
        self._known = frozenset(knowledge.known_places(story))
        self._here = atlas.hosts.get(progress.location.map)
        self._landings = knowledge.landings_of(story) if travels else {}
        self._can_leave = content.maps[progress.location.map].fast_travel
        goals = [] if species else sorted(knowledge.goals_of(story), key=lambda each: each.name != goal)
        self._goals = {atlas.hosts[each.map]: each for each in reversed(goals)}
        habitats = knowledge.habitats_of(content, species) if species else []
        self._habitats = {
            atlas.hosts.get(each.map): each for each in reversed(habitats) if each.map in progress.visited
        }
        self.maps = [full for full in atlas.places if full in self._known or full in self._goals]
        self.labels = [
            content.maps[each].name if each in self._known else content.message("unknown") for each in self.maps
        ]
        first = atlas.hosts.get(at or "", self._here)
        places = [(atlas.places[each].region, atlas.places[each].at) for each in self.maps]
        self.cursor = PlaceCursor(ui, places, self.maps.index(first) if first in self.maps else 0)
        self._regions = [region for region, _ in places]
        self._view = ui.width, ui.height - HEAD - FOOT
        self._palettes = {
            full: palette
            for full, region in content.records["regions"].items()
            for palette, when in region.palettes.items()
            if allows(when, story)
        }
        self._corners: dict[Id, Point] = {}

    @property
    def _place(self) -> Id:
        return self.maps[self.cursor.index]

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif button is not Button.CONFIRM:
            self.cursor.move(button)
        elif self._place not in self._landings:
            self.ui.sound("refuse")
        elif self._can_leave:
            self.ui.sound("confirm")
            self.close(self._place)
        else:
            refuse(self.ui, "no_travel")

    def wheel(self, step: int) -> None:
        self._step(step)

    def _step(self, step: int) -> None:
        self.cursor.point_at((self.cursor.index + step) % self.cursor.count)

    def _turn_region(self, step: int) -> None:
        regions = list(dict.fromkeys(self._regions))
        region = regions[(regions.index(self._regions[self.cursor.index]) + step) % len(regions)]
        self.cursor.point_at(self._regions.index(region))

    def _corner(self, region: Id, chart: Chart) -> Point:
        """Where the picture's top left is in the view. It stays put under the mouse, unless the cursor leaves it."""
        at, view = chart.points[self._place], self._view
        old = self._corners.get(region) or (view[0] // 2 - at[0], view[1] // 2 - at[1])
        margin = 0 if self.ui.mouse and all(0 <= old[axis] + at[axis] < view[axis] for axis in (0, 1)) else MARGIN

        def along(axis: int) -> int:
            if (spare := view[axis] - chart.size[axis]) >= 0:
                return spare // 2
            wanted = min(max(old[axis], margin - at[axis]), view[axis] - margin - at[axis])
            return min(0, max(spare, wanted))

        self._corners[region] = along(0), along(1)
        return self._corners[region]

    def draw(self, canvas: Canvas) -> None:
        region = self._regions[self.cursor.index]
        chart = chart_of(self.content, region, self._view, self._palettes.get(region))
        (left, top), (width, height) = self._corner(region, chart), chart.size
        top += HEAD
        canvas.fill(canvas.theme.background)
        canvas.rectangle(left - 3, top - 3, width + 6, height + 6, canvas.theme.ink)
        canvas.rectangle(left - 2, top - 2, width + 4, height + 4, canvas.theme.paper)
        canvas.picture(chart.picture(self._known), left + width // 2, top + height)
        points = {full: (left + x, top + y) for full, (x, y) in chart.points.items()}
        shown = {
            index: at
            for index, full in enumerate(self.maps)
            if (at := points.get(full)) and 0 <= at[0] <= canvas.width and HEAD <= at[1] <= canvas.height - FOOT
        }
        for index, (x, y) in shown.items():
            self._draw_place(canvas, self.maps[index], x, y)
            self.cursor.spot(canvas, index, x - REACH, y - REACH, 2 * REACH, 2 * REACH, self.labels[index])
        self._draw_cursor(canvas, *points[self._place])
        for index, (x, y) in shown.items():
            self._draw_signs(canvas, self.maps[index], x, y)
        self._draw_name(canvas, *points[self._place], shown.values())
        self._draw_head(canvas, region)
        self._draw_foot(canvas)

    @property
    def _beat(self) -> int:
        return 0 if self.ui.settings.reduced_motion else self.ui.ticks // BEAT % 2

    def _draw_place(self, canvas: Canvas, full: Id, x: int, y: int) -> None:
        if full in self._habitats:
            for side, colour in ((21, canvas.theme.ink), (19, canvas.theme.accent)):
                for wide, tall in ((side, side - 10), (side - 4, side - 4), (side - 10, side)):
                    canvas.rectangle(x - wide // 2, y - tall // 2, wide, tall, colour)
        is_known = full in self._known
        own = knowledge.as_written(self.content, full).icon if is_known else None
        picture = own or marker(self._atlas.places[full].kind if is_known else "unknown")
        canvas.picture(picture, x, y + picture.size[1] - picture.size[1] // 2)

    def _draw_signs(self, canvas: Canvas, full: Id, x: int, y: int) -> None:
        if goal := self._goals.get(full):
            canvas.picture(marker("main" if goal.main else "side"), x + 9, y - 2 - self._beat)
        if full == self._here:
            canvas.picture(marker("player"), x - 7 * (full in self._goals), y - 5 - self._beat)

    def _draw_cursor(self, canvas: Canvas, x: int, y: int) -> None:
        """Four corners around the place."""
        theme, far = canvas.theme, REACH + self._beat
        for (edge, colour), dx, dy in product(((1, theme.ink), (0, theme.paper)), (-1, 1), (-1, 1)):
            for wide, tall in ((5, 2), (2, 5)):
                left, top = x + dx * far - (wide - 1) * (dx > 0), y + dy * far - (tall - 1) * (dy > 0)
                canvas.rectangle(left - edge, top - edge, wide + 2 * edge, tall + 2 * edge, colour)

    def _draw_name(self, canvas: Canvas, x: int, y: int, others: Collection[Point]) -> None:
        """On the side of the place where it covers the fewest others."""
        theme, label = canvas.theme, self.labels[self.cursor.index]
        width = min(canvas.width // 2, canvas.metrics.width(label) + 8)
        middle = max(1, min(x - width // 2, canvas.width - width - 1))

        def cost(corner: Point) -> int:
            left, top = corner
            fits = 0 <= left <= canvas.width - width and HEAD <= top <= canvas.height - FOOT - 13
            return sum(-8 < far_x - left < width + 8 and -6 < far_y - top < 26 for far_x, far_y in others) + 99 * (
                not fits
            )

        left, top = min(((middle, y + 13), (x + 16, y - 5), (x - 13 - width, y - 5), (middle, y - 29)), key=cost)
        widgets.lozenge(canvas, left, top, width, theme.ink, 13)
        canvas.text(label, left + 4, top + 1, theme.paper, room=width - 8)

    def _draw_head(self, canvas: Canvas, region: Id) -> None:
        content, theme = self.content, canvas.theme
        canvas.rectangle(0, 0, canvas.width, HEAD, theme.ink)
        left, right = widgets.back_arrow(canvas, Button.CANCEL), canvas.width - 8
        if self.cursor.count > 1:
            hint = content.message("next_place", **controls.key_names(self.ui))
            right -= (
                widgets.link(canvas, hint, right, 3, Button.QUICK, theme.accent, align=1, room=canvas.width // 3) + 12
            )
        record = content.records["regions"].get(region)
        title = record.name if record else content.message("region_map")
        if self._landings and self._can_leave:
            title = f"{title}  ·  {content.message('choose_destination')}"
        elif self._species:
            title = content.message("habitat_title", creature=content.creatures[self._species].name, region=title)
        if len(set(self._regions)) == 1:
            canvas.text(title, left, 3, theme.paper, room=right - left)
            return
        widgets.link(canvas, "◀", left, 3, partial(self._turn_region, -1), theme.accent)
        used = canvas.text(title, left + 12, 3, theme.paper, room=right - left - 24)
        widgets.link(canvas, "▶", left + 18 + used, 3, partial(self._turn_region, 1), theme.accent)

    def _note(self) -> str:
        """What there is to say about the place under the cursor."""
        content, place = self.content, self._place
        if self._species:
            habitat = self._habitats.get(place)
            return knowledge.habitat_label(content, habitat) if habitat else content.message("habitat_none")
        if goal := self._goals.get(place):
            return content.message("goal_note", quest=goal.name, step=goal.text)
        return knowledge.as_written(content, place).description

    def _draw_foot(self, canvas: Canvas) -> None:
        content, theme, place, top = self.content, canvas.theme, self._place, canvas.height - FOOT
        canvas.rectangle(0, top, canvas.width, FOOT, theme.ink)
        canvas.panel(0, top, canvas.width, FOOT)
        right, third = canvas.width - 8, canvas.width // 3
        if self._species:
            widgets.icon(canvas, content, self._species, right - widgets.ICON // 2, canvas.height - 7)
            right -= widgets.ICON + 4
        room = right - 8
        if place in self._landings and self._can_leave:
            hint = content.message("travel_here", **controls.key_names(self.ui))
            width = widgets.chip(
                canvas, hint, right - min(third, canvas.metrics.width(hint) + 8), top + 6, theme.accent, third
            )
            canvas.spot(right - width, top + 5, width, 13, Button.CONFIRM, hint)
            right -= width + 8
        elif place in self._landings or place == self._here:
            state = content.message("you_are_here" if place == self._here else "no_travel")
            right -= canvas.text(state, right, top + 6, theme.muted, align=1, room=third) + 8
        left = 16 + canvas.text(self.labels[self.cursor.index], 8, top + 6, room=third)
        visited = [each for each in self._atlas.places[place].maps if each in self._progress.visited]
        if (residents := knowledge.residents(content, visited)) and not self._species:
            caught = len(self._progress.caught.intersection(residents))
            tally = content.message("place_caught", caught=caught, most=len(residents))
            canvas.text(tally, left, top + 6, theme.muted, room=right - left)
        canvas.paragraph(self._note(), 8, top + 19, room, 1, None if place in self._goals else theme.muted)
