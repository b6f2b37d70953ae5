"""The map. It drives the world, and opens a screen for each of the world's prompts."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Literal

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.problems import UserError
from tallgrass.ui.debug.menu import DebugMenu
from tallgrass.ui.debug.overlay import draw_overlay
from tallgrass.ui.menus.pause import PauseMenuState, PauseScreen
from tallgrass.ui.overworld import minimap
from tallgrass.ui.overworld.framing import corner_of
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.overworld.plate import draw_plate
from tallgrass.ui.overworld.pointer import Pointer
from tallgrass.ui.overworld.scenery import draw_scenery
from tallgrass.ui.overworld.terrain_view import TerrainView
from tallgrass.ui.toolkit import values
from tallgrass.ui.toolkit.buttons import WAYS, Button
from tallgrass.ui.toolkit.canvas import Canvas, Seam
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.world import World

BANNER_TICKS = 110
ELBOW_ROOM = 64


class OverworldScreen(Screen):
    right_click = Button.MENU

    def __init__(self, ui: Ui, world: World, slot: str | None) -> None:
        super().__init__(ui)
        self.world = world
        self.pointer = Pointer(ui, world)
        self._menu_state = PauseMenuState(slot)
        self._terrain = TerrainView(world.stage)
        self._prompting = False
        self._wanted = ""
        self._banner = 0
        self._ran_at = -1
        self._in_scene = False
        """Whether a script that has opened a screen is still running."""
        self._map = ""
        self._autosaved = self._milestone
        self._warned = False
        self.next_game: Callable[[], World] | None = None
        """Makes a game that takes this one's place, once this one is at rest and autosaved."""
        self._on_plate = [full for full, value in ui.content.values.items() if value.show_on == "map"]
        self._layers = [resolve_name(each) if isinstance(each, str) else each for each in ui.content.registry.layers]
        self._top_layers = [resolve_name(each) for each in ui.content.registry.top_layers]

    @property
    def _milestone(self) -> tuple[int, int]:
        return self.world.stage.visits, self.world.stage.battles

    def press(self, button: Button) -> None:
        if button not in (Button.QUICK, Button.CANCEL):
            self.pointer.stop()
        if button in WAYS:
            self.world.input.tapped = WAYS[button]
        elif button is Button.QUICK:
            self.ui.settings.minimap = not self.ui.settings.minimap
            self.ui.keep_settings()
        self.world.input.talking |= button is Button.CONFIRM
        if button is Button.MENU:
            self.ask_for("pause")

    def click(self, x: int, y: int, has_options: bool) -> None:
        self.pointer.click(x, y)

    def wheel(self, step: int) -> None:
        """The wheel does not walk."""

    def ask_for(self, menu: Literal["pause", "debug"]) -> None:
        """Opens a menu once the current step has ended. Ignored during a script or a battle."""
        self._wanted = "" if self.world.stage.activities else menu

    def pause(self) -> None:
        self.ui.open(
            PauseScreen(self.ui, self.world, self._menu_state), lambda has_quit: self.close() if has_quit else None
        )

    def successor(self, world: World) -> "OverworldScreen":
        """A screen for a reloaded world that keeps this one's menu state and map name."""
        screen = OverworldScreen(self.ui, world, self._menu_state.slot)
        screen._menu_state, screen._map = self._menu_state, self._map
        return screen

    def tick(self) -> None:
        ui, world = self.ui, self.world
        if any(screen.pauses for screen in ui.stack) and not world.stage.activities:
            return
        if self.next_game and world.at_rest:
            self._hand_over(self.next_game)
            return
        # Writing a save takes a moment, so after a join it waits until the player stops.
        strides_on = world.stage.map.crossing and (world.input.held or world.input.goal)
        if ui.autosaves and world.at_rest and self._autosaved != self._milestone and not strides_on:
            self._autosave()
        if self._wanted and not world.player.moving:
            wanted, self._wanted = self._wanted, ""
            if world.at_rest and ui.stack[-1] is self:
                ui.sound("confirm")
                self.pause() if wanted == "pause" else ui.open(DebugMenu(ui, world))
                return
        held = ui.held if ui.stack[-1] is self else []
        world.input.held = next((WAYS[button] for button in reversed(held) if button in WAYS), None)
        world.input.running = (Button.CANCEL in held) != ui.settings.always_run
        self.pointer.tick()
        self._run()
        # Fades, walk-ups and scripted walks go at the animation speed.
        for _ in range(ui.settings.battle_speed - 1):
            if world.stage.activities and ui.stack[-1] is self:
                self._run()
        self._banner -= 1
        if self._map != world.progress.location.map:
            self._map, self._banner = world.progress.location.map, BANNER_TICKS

    def _hand_over(self, begin: Callable[[], World]) -> None:
        ui, self.next_game, self._warned = self.ui, None, False
        if ui.autosaves and not self._autosave():
            return
        ui.saver.begin(None)
        ui.history.clear()
        ui.stack.clear()
        ui.open(OverworldScreen(ui, begin(), None), self.then)

    def _autosave(self) -> bool:
        """Returns whether it was written."""
        self._autosaved = self._milestone
        try:
            self.ui.saver.autosave(self.content, self.world.snapshot())
        except UserError as error:
            if not self._warned:
                tell(self.ui, self.content.message("autosave_failed", reason=self.ui.explain(error)))
            self._warned = True
            return False
        return True

    def _run(self) -> None:
        self.world.tick()
        self._terrain.watch()
        self._ran_at = self.ui.ticks
        self._in_scene = self._in_scene and bool(self.world.stage.activities)
        if (prompt := self.world.prompt) is not None and not self._prompting:
            self._prompting = self._in_scene = True
            self.ui.open(resolve_name(self.content.registry.screens[type(prompt)])(self.ui, prompt), self._answered)

    def _answered(self, answer: object) -> None:
        self._prompting = False
        self.world.answer(answer)
        # Tick at once, so that the text box does not blink between two lines.
        self._run()

    def draw(self, canvas: Canvas) -> None:
        now = self.world.progress.ticks - (canvas.lag if self._ran_at == self.ui.ticks else 0)
        stage, actors = self.world.stage, self.world.actors(now)
        player = next(actor for actor in actors if actor.is_player)
        camera = corner_of(canvas, stage, now, self.ui.settings.reduced_motion)
        view = MapView(self.ui, self.world, actors, *camera, now)
        self._draw_scenery(canvas, view)
        with self.world.entities:
            for layer in self._layers:
                layer(canvas, view)
        if self.ui.overlay:
            draw_overlay(canvas, view)
        is_following = stage.camera.goal is stage.camera.player
        is_playing = self.ui.stack[-1] is self and is_following and not self._in_scene
        if self.ui.settings.minimap and is_playing and self._plan_of(stage.map.id):
            self._draw_minimap(canvas, player.x * canvas.tile_size - view.left, player.y * canvas.tile_size - view.top)
        if not any(screen.pauses for screen in self.ui.stack):
            self._draw_labels(canvas)
        self.pointer.look(view)
        if self.ui.stack[-1] is self:
            self.pointer.draw(canvas, view, has_minimap=bool(self._plan_of(stage.map.id)))
        canvas.fill(canvas.theme.ink, stage.darkness)
        for layer in self._top_layers:
            layer(canvas, view)

    def _draw_labels(self, canvas: Canvas) -> None:
        """The map's name, while it shows, and under that the plate of values."""
        free = 6
        if self._banner > 0:
            name = self.content.maps[self._map].name
            width = min(canvas.width // 2, canvas.metrics.width(name) + 20)
            top = 6 - 3 * max(0, 10 - min(self._banner, BANNER_TICKS - self._banner))
            canvas.panel(6, top, width, 22)
            canvas.text(name, 16, top + 5, room=width - 20)
            free = max(free, top + 24)
        if self._on_plate and (shown := values.of_story(self.world.stage.about(), self._on_plate)):
            draw_plate(canvas, shown, 6, free)

    def _draw_scenery(self, canvas: Canvas, view: MapView) -> None:
        stage, actors, ground = self.world.stage, view.actors, self._terrain.ground
        if stage.board.joins:
            (left, top, _, _), near = stage.board.place, view.tiles(canvas).grown(ground.overhang)
            everyone = (*actors, *self.world.actors_beyond(near))
            actors = [each._replace(x=each.x + left, y=each.y + top) for each in everyone]
        place, side = stage.board.place, canvas.tile_size
        corner = view.left + place.left * side, view.top + place.top * side
        ripple = self._terrain.ripple(canvas, view.now, corner, self.ui.settings.reduced_motion)
        draw_scenery(canvas, self.content, ground, actors, self.ui.ticks, corner, ripple)
        canvas.items.append(Seam())

    def _plan_of(self, map_id: Id) -> Board | None:
        """The board of a map that the minimap may show."""
        neighbours = self.world.stage.neighbours
        record = neighbours.record(map_id)
        return None if record.style == "indoor" or minimap.is_too_dark(record) else neighbours.board(map_id)

    def _draw_minimap(self, canvas: Canvas, x: float, y: float) -> None:
        """`x` and `y` are where the player is on the screen."""
        board, tile = self.world.stage.board, self.world.stage.position.tile
        size = minimap.plan_size(canvas, board.area)
        left = canvas.width - size[0] - 5
        # The minimap moves down when the player walks into its corner.
        top = canvas.height - size[1] - 5 if x > left - ELBOW_ROOM and y < size[1] + ELBOW_ROOM else 5
        focus = Tile(tile.x + board.place.left, tile.y + board.place.top)
        minimap.draw_plan(canvas, board.area, self._plan_of, focus, left, top)
