"""Turns a person, described as a choice of pieces, into a battle figure and portraits. See `docs/people.md`.

`wardrobe` reads pieces, and `description` reads the choice. `assembly` makes a model of them for each picture,
and `drawing` frames what `clay` renders.
"""

from collections.abc import Mapping
from itertools import chain
from pathlib import PureWindowsPath

from PIL import Image

from tallgrass.model.problems import Place, Problem
from tallgrass.packs.read.look_pictures import BATTLE, MOODS, PORTRAIT
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.people.assembly import assemble
from tallgrass.tools.art.people.description import Mood, read_person
from tallgrass.tools.art.people.drawing import draw_figure, draw_portraits, draw_walker, work_of
from tallgrass.tools.art.people.rig import FIGURE, HEADSHOT, STEPS, walker_views
from tallgrass.tools.art.words import CODE, ArtError

__all__ = ["render_file"]


def _problems(mistakes: list[ArtError]) -> list[Problem]:
    """Each picture is assembled on its own, so most mistakes are met several times."""
    return list(dict.fromkeys(mistake.problem for mistake in mistakes))[: limits.MISTAKES]


def render_file(
    text: str, file: str, wardrobes: Mapping[str, str] | None = None
) -> tuple[dict[str, Image.Image], list[Problem]]:
    """Draws `NAME.person` as `NAME_battle`, each `NAME_portrait_MOOD` and, if it asks, the walker `NAME`.

    A file with mistakes gives no images. `wardrobes` holds the text of the pack's `.wardrobe` files, by path.
    """
    person, mistakes = read_person(text, file, wardrobes or {})
    if mistakes:
        return {}, _problems(mistakes)
    figure = assemble(person, FIGURE, person.battle_mood, mistakes)
    heads = {name: assemble(person, HEADSHOT, mood, mistakes) for name, mood in person.moods.items()}
    usual, ways = Mood(person.moods[MOODS[0]].stamps), walker_views(person.tile) if person.tile else []
    steps = [[assemble(person, view, usual, mistakes, step) for view in ways] for step in STEPS]
    if mistakes:
        return {}, _problems(mistakes)
    if sum(work_of(posed.model) for posed in chain([figure], heads.values(), *steps)) > limits.PERSON_WORK:
        hint = "Use fewer moods or fewer plates, or split a large part of many shapes into smaller parts."
        return {}, [Problem(CODE, Place(file), "this person would take too long to draw", hint)]
    battle, portraits = draw_figure(figure), draw_portraits(heads)
    if battle is None or portraits is None:
        message = f"the {'battle' if battle is None else 'portrait'} view is empty"
        return {}, [Problem(CODE, Place(file), message, "Give it a shape that is not hidden by 'in=' or carved away.")]
    name = PureWindowsPath(file).stem
    images = {name + BATTLE: battle} | {name + PORTRAIT + mood: image for mood, image in portraits.items()}
    return images | ({name: draw_walker(steps)} if ways else {}), []
