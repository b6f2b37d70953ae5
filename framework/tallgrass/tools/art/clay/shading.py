"""Gives each pixel a colour and one of a few flat tones, lit from the upper left."""

import numpy as np

from tallgrass.tools.art.clay.palette import BASE, DEEP, LIGHT, SHADE, SHINE, Colour
from tallgrass.tools.art.clay.scene import Body, sided
from tallgrass.tools.art.clay.solids import Fluff
from tallgrass.tools.art.clay.space import Floats, Ints, Mask, unit
from tallgrass.tools.art.clay.trace import NOTHING, Surface

_TO_LIGHT = unit(np.array([-0.48, 0.68, 0.55]))
_TO_GLEAM = unit(np.array([-0.4, 0.45, 0.8]))
_TUFT_UP = np.array([-0.35, 0.9, 0.0])
_SHADOW_REACH = (1.5, 3.0, 4.5)
"""Distances toward the light that are probed for shadow. They are short, since long shadows obscure the form."""


def shade(surface: Surface, bodies: list[Body], palette: list[Colour], *, calm: bool) -> tuple[Ints, Ints]:
    """The colour (or `NOTHING`) and the tone of each pixel."""
    colours = np.full(surface.body.shape, NOTHING)
    tones = np.zeros_like(colours)
    finishes = np.array([colour.finish for colour in palette])
    for index, body in enumerate(bodies):
        own = surface.body == index
        if not own.any():
            continue
        points = surface.point[own]
        normals = body.normal(points)
        colours[own] = body.colour_at(points)
        lit = _calm_tones(body, points, normals) if calm else _full_tones(body, points, normals, bodies)
        finish = finishes[colours[own]]
        lit[(finish == "gloss") & (normals @ _TO_GLEAM > 0.975)] = LIGHT if calm else SHINE
        tones[own] = np.where(finish == "glow", _glow_tones(normals), lit)
    return colours, tones


def _full_tones(body: Body, points: Floats, normals: Floats, bodies: list[Body]) -> Ints:
    brightness = normals @ _TO_LIGHT
    tones = DEEP + np.digitize(brightness, [-0.35, 0.3, 0.88])
    shadowed = _in_shadow(points + normals * 0.7, bodies)
    tones[shadowed] = np.minimum(tones[shadowed], SHADE)
    if any(feature.is_eye for feature, _ in body.features):
        face = (normals[:, 2] > 0.62) & (brightness > 0.05)
        tones[face] = np.maximum(tones[face], BASE)
    tufted, mass, offsets = _tufts(body, points)
    tones[tufted] = _tuft_tones(mass, offsets)[tufted]
    return tones


def _calm_tones(body: Body, points: Floats, normals: Floats) -> Ints:
    tufted, mass, _ = _tufts(body, points)
    smooth = np.where(tufted[:, None], unit(2 * mass + normals), normals)
    return np.where(smooth @ _TO_LIGHT > 0.08, BASE, SHADE)


def _glow_tones(normals: Floats) -> Ints:
    """A glowing colour is light where it faces the viewer, and is never shaded."""
    return np.where(normals[:, 2] > 0.84, LIGHT, BASE)


def _in_shadow(points: Floats, bodies: list[Body]) -> Mask:
    shadowed = np.zeros(len(points), bool)
    for reach in _SHADOW_REACH:
        probes = points + _TO_LIGHT * reach
        for body in bodies:
            near = body.is_near(probes) & ~shadowed
            if near.any():
                shadowed[near] = body.distance(probes[near]) < -0.1
    return shadowed


def _tufts(body: Body, points: Floats) -> tuple[Mask, Floats, Floats]:
    """The mask of points on fluff, and the directions from fluff centre to tuft and from tuft to point."""
    tufted, mass, offsets = np.zeros(len(points), bool), np.zeros_like(points), np.zeros_like(points)
    owners, local = body.shape_at(points), body.transform.undo(points)
    for index, (shape, mirrored) in enumerate(body.shapes):
        if isinstance(fluff := shape.solid, Fluff):
            own = owners == index
            on_fluff = sided(local[own], mirrored)
            tuft = fluff.tuft_at(on_fluff)
            tufted |= own
            mass[own] = sided(fluff.directions[tuft], mirrored)
            offsets[own] = sided(unit(on_fluff - fluff.centres[tuft]), mirrored)
    return tufted, mass @ body.transform.matrix, offsets @ body.transform.matrix


def _tuft_tones(mass: Floats, offsets: Floats) -> Ints:
    """A tuft's position in the fluff sets its tone. Its underside is then darkened and its top lightened."""
    brightness, height = mass @ _TO_LIGHT, (offsets - 0.75 * mass) @ _TUFT_UP
    tones = SHADE + np.digitize(brightness, [0.0, 0.66])
    tones -= height < np.where(tones == LIGHT, 0.05, -0.24)
    tones += (height > 0.3) & (brightness > -0.3)
    return np.clip(tones, DEEP, LIGHT)
