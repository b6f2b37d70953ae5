"""Draws a canvas into a small framebuffer, and that onto the window."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import cast

import arcade
from arcade.camera import Projector
from arcade.camera.static import static_from_matrices
from arcade.gl import geometry
from PIL import Image
from pyglet.math import Mat4

from tallgrass.app.chunks import GroundDrawer
from tallgrass.app.scaling import SHARP_SHADER, VERTEX_SHADER, Frame, frame_in
from tallgrass.app.textures import MOST_PIXELS, shed_textures, texture
from tallgrass.ui.toolkit.canvas import Canvas, GroundView, Quad, Veil

_VEIL_SHADER = """#version 330
uniform sampler2D picture;
uniform vec4 wash;
in vec2 uv;
out vec4 colour;
void main() {
    colour = wash + (1.0 - wash.a) * texture(picture, uv);
}
"""


class _Pool:
    def __init__(self) -> None:
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._shown: list[Quad | None] = []

    def draw(self, quads: list[Quad]) -> None:
        """Only the sprites that differ from the last frame are touched."""
        sprites, shown = self._sprites, self._shown
        while len(shown) < len(quads):
            sprites.append(arcade.BasicSprite(texture(None, None)))
            shown.append(None)
        for index, quad in enumerate(quads):
            old, shown[index] = shown[index], quad
            if quad == old:
                continue
            sprite = sprites[index]
            sprite.position = quad.x + quad.width / 2, -quad.y - quad.height / 2
            # When the camera moves, most sprites change only their position.
            if not old or quad[:2] != old[:2] or quad[4:6] != old[4:6] or quad[8:] != old[8:]:
                sprite.texture = texture(quad.picture, quad.region, quad.mirrored, quad.silhouette)
                sprite.size = quad.width, quad.height
            if not old or quad[6:8] != old[6:8]:
                sprite.color = (*quad.tint, quad.alpha)
        for index in range(len(quads), len(shown)):
            if shown[index]:
                sprites[index].size, shown[index] = (0, 0), None
        sprites.draw(pixelated=True)


class Renderer:
    def __init__(self, window: arcade.Window, width: int, height: int) -> None:
        self._window = window
        self._size = width, height
        context = window.ctx
        self._picture = context.texture(self._size, components=3)
        self._picture.wrap_x = self._picture.wrap_y = context.CLAMP_TO_EDGE
        self._sharp = context.program(vertex_shader=VERTEX_SHADER, fragment_shader=SHARP_SHADER)
        self._veiling = context.program(vertex_shader=VERTEX_SHADER, fragment_shader=_VEIL_SHADER)
        self._framebuffer = context.framebuffer(color_attachments=[self._picture])
        self._screen_quad = geometry.quad_2d_fs()
        self._veil = context.texture(self._size, filter=(context.NEAREST, context.NEAREST))
        self._veil_image: Image.Image | None = None
        self._ground = GroundDrawer()
        self._pools: dict[int, _Pool] = defaultdict(_Pool)

    def render(self, canvas: Canvas) -> None:
        width, height = self._size
        shed_textures(MOST_PIXELS)
        self._framebuffer.clear(color=(*canvas.theme.ink, 255))
        with self._framebuffer.activate():
            for run, (kind, items) in enumerate(groupby(canvas.items, type)):
                if kind is Quad:
                    self._look_from(0, 0)
                    self._pools[run].draw(cast("list[Quad]", list(items)))
                for view in cast("Iterator[GroundView]", items) if kind is GroundView else ():
                    self._look_from(view.left, view.top)
                    self._ground.draw(view, width, height)
                for veil in cast("Iterator[Veil]", items) if kind is Veil else ():
                    self._draw_veil(veil)

    def _draw_veil(self, veil: Veil) -> None:
        context, image, (colour, alpha) = self._window.ctx, veil.image, veil.wash
        self._veiling["wash"] = tuple(part * alpha / 255 for part in (*colour, 255))
        if image is not self._veil_image:
            self._veil_image = image
            self._veil.write(image.tobytes("raw", image.mode, 0, -1))
        self._veil.use(0)
        with context.enabled_only(context.BLEND):
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            self._screen_quad.render(self._veiling)
        context.blend_func = context.BLEND_DEFAULT

    def _look_from(self, left: int, top: int) -> None:
        """Sprites' y grows upward, so a canvas's rows are at negative y."""
        width, height = self._size
        projection = Mat4.orthogonal_projection(left, left + width, -top - height, -top, -1, 1)
        # While its default camera is in use, arcade 4 resets the projection whenever the atlas is made or grows.
        camera: Projector = static_from_matrices(Mat4(), projection, (0, 0, width, height), window=self._window)
        camera.use()

    def frame(self, fit: bool) -> Frame:
        return frame_in(self._window.get_framebuffer_size(), self._size, fit)

    def present(self, fit: bool = False) -> None:
        context, frame, full = self._window.ctx, self.frame(fit), self._window.get_framebuffer_size()
        context.screen.use()
        if (frame.width, frame.height) != full:
            self._window.clear()
        self._aim(*frame[:4])
        program, sampling = context.utility_textured_quad_program, context.NEAREST
        if frame.scale % 1:
            program, sampling = self._sharp, context.LINEAR
            program["scale"] = frame.scale
        self._picture.filter = sampling, sampling
        self._picture.use(0)
        with context.enabled_only():
            self._screen_quad.render(program)
        self._aim(0, 0, *full)

    def _aim(self, *pixels: int) -> None:
        """Sets the viewport in pixels, allowing for arcade multiplying it by the display's scale and rounding down."""
        ratio = self._window.get_pixel_ratio()
        self._window.ctx.screen.viewport = tuple((each + 0.5) / ratio for each in pixels)

    def screenshot(self) -> Image.Image:
        pixels = self._framebuffer.read(components=3)
        return Image.frombytes("RGB", self._size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
