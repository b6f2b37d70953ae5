"""Where the game's picture lies in the window, and the shader that enlarges it."""

from typing import NamedTuple

VERTEX_SHADER = """
#version 330
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;
void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    uv = in_uv;
}
"""
SHARP_SHADER = """
#version 330
uniform sampler2D picture;
uniform float scale;
in vec2 uv;
out vec4 colour;
void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 texel = uv * size;
    vec2 edge = floor(texel + 0.5);
    colour = texture(picture, (edge + clamp((texel - edge) * scale, -0.5, 0.5)) / size);
}
"""
"""With a linear filter, this blends only the one screen pixel that the edge between two of the game's runs through."""


class Frame(NamedTuple):
    """In the window's pixels, from its bottom left."""

    left: int
    bottom: int
    width: int
    height: int
    scale: float

    def game_pixel(self, x: float, y: float) -> tuple[int, int]:
        """The game's pixel, from its top left, that a pixel of the window shows. It may lie outside the picture."""
        return int((x + 0.5 - self.left) // self.scale), int((self.bottom + self.height - y - 0.5) // self.scale)


def frame_in(window: tuple[int, int], picture: tuple[int, int], fit: bool) -> Frame:
    """Centred, at the largest whole scale or, with `fit`, at the largest of any."""
    most = max(1, min(window[0] / picture[0], window[1] / picture[1]))
    scale = most if fit else int(most)
    width, height = round(picture[0] * scale), round(picture[1] * scale)
    return Frame((window[0] - width) // 2, (window[1] - height) // 2, width, height, scale)
