"""Turns the text of an `.art` file into pictures."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from math import prod

import numpy as np
from PIL import Image

from tallgrass.model.problems import Place, Problem
from tallgrass.tools.art.budget import CHARACTERS, MISTAKES, OverBudget
from tallgrass.tools.art.canvas import Pixels, size_of
from tallgrass.tools.art.colours import CLEAR
from tallgrass.tools.art.edges import draw_edges
from tallgrass.tools.art.fonts import draw_font
from tallgrass.tools.art.grids import draw_grid
from tallgrass.tools.art.pictures import draw_picture
from tallgrass.tools.art.source import Block, Line, read_blocks
from tallgrass.tools.art.values import AlreadyReported, ArtArguments, Workspace
from tallgrass.tools.art.walkers import draw_walker
from tallgrass.tools.art.words import CODE, ArtError, Word

NAME = re.compile(r"[A-Za-z0-9_]{1,80}")
DRAWERS: dict[str, Callable[[ArtArguments, list[Line]], Pixels]] = {
    "grid": draw_grid,
    "picture": draw_picture,
    "edges": draw_edges,
    "walker": draw_walker,
    "font": draw_font,
}


def _name_colour(word: Word, workspace: Workspace) -> None:
    name, equals, _ = word.text.partition("=")
    if not equals or not name or name == ".":
        raise word.error(f"expected a name and its colour, such as g=7cc864, not {word}")
    try:
        workspace.palette.named[name] = workspace.palette.colour(word.slice(len(name) + 1))
    finally:
        # After a mistake the name still exists, so that its uses are not reported as well.
        workspace.palette.named.setdefault(name, CLEAR)


def _draw(block: Block, workspace: Workspace) -> None:
    head = ArtArguments(block.head, workspace)
    try:
        kind, name = head.keyword.one_of("kind of block", ["colours", *DRAWERS]), head.take("a name")
        if not NAME.fullmatch(name.text):
            raise name.error("a picture's name has only letters, digits and underscores, 80 at most")
        if name.text in workspace.pictures:
            raise name.error(f"there is already a picture {name}")
        workspace.pictures[name.text] = pixels = DRAWERS[kind](head, block.body)
        workspace.budget.keep(head.keyword.place, prod(size_of(pixels)))
        head.finish()
    finally:
        for word in block.head[1:2]:
            workspace.pictures.setdefault(word.text, None)


def _mistakes(text: str, file: str, workspace: Workspace) -> Iterator[Problem]:
    """Draws each block into the workspace, and yields the problems found."""
    if len(text) > CHARACTERS:
        yield Problem(CODE, Place(file), f"this file has more than {CHARACTERS:,} characters", "Split it.")
        return
    for block in read_blocks(text, file):
        if block.head[0].text.lower() == "colours":
            for word in (word for line in (block.head[1:], *block.body) for word in line):
                try:
                    _name_colour(word, workspace)
                except ArtError as error:
                    yield error.problem
            continue
        try:
            _draw(block, workspace)
        except ArtError as error:
            yield error.problem
            if isinstance(error, OverBudget):
                return
        except AlreadyReported:
            continue


def render_file(
    text: str, file: str, borrowed: Mapping[str, Image.Image] | None = None
) -> tuple[dict[str, Image.Image], list[Problem]]:
    """The file's pictures by name, or none if it has problems. Its steps may also stamp the `borrowed` ones."""
    borrowed = borrowed or {}
    workspace = Workspace(pictures={name: np.array(image.convert("RGBA")) for name, image in borrowed.items()})
    problems = list(islice(_mistakes(text, file, workspace), MISTAKES))
    if problems:
        return {}, problems
    return {
        name: Image.fromarray(pixels)
        for name, pixels in workspace.pictures.items()
        if pixels is not None and name not in borrowed and not name.startswith("_")
    }, []
