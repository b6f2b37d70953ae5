"""Warns of text about a creature on a screen that has none."""

import re
from collections.abc import Iterator

from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem
from tallgrass.model.screens import PackScreen
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

_OF_CREATURE = re.compile(r"(?<!\{)\{(?:@[^{}:]+:)?#?creature[.}]")


def _from_the_menu(content: Content) -> dict[Id, PackScreen]:
    """Only these are sure to have no creature: one that a script shows has the script's."""
    screens, found = content.records["screens"], dict[Id, PackScreen]()
    waiting = [each.screen for each in content.records["menu_entries"].values()]
    while waiting:
        if (full := waiting.pop()) in screens and full not in found:
            found[full] = screens[full]
            waiting += [row.screen for row in found[full].rows.values()]
    return found


def check_screens(content: Content) -> Iterator[Problem]:
    for full, screen in _from_the_menu(content).items():
        for key, row in screen.rows.items():
            if not (row.each or row.when) and _OF_CREATURE.search(f"{row.name} {row.value} {row.text}"):
                place, hint = place_of(content, "screens", full, "rows", key), "Add 'each: party' to the row."
                yield Problem(
                    "bad-text", place, "this row's text is about a creature, but it has none", hint, "warning"
                )
