"""Compiles each screen that is shown to a script, so that whatever follows scripts follows those of its rows too.

The script is a loop around one `choose`, with an option for every row that runs a script, on the screen or on one that
it leads to. Moving between screens changes nothing, so it is left to the interface.
"""

from collections import deque
from collections.abc import Mapping
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Problem
from tallgrass.model.screens import PackScreen, RowId, script_of
from tallgrass.model.scripts import Instruction, Script
from tallgrass.model.sources import StoryCondition
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Report

MOST_ROUTES = 32
"""To one screen, counting those that need different conditions."""
Route = tuple[StoryCondition, ...]
"""The conditions of the rows that lead to a screen."""


class _TooManyRoutes(Exception):
    pass


def _routes(screens: Mapping[Id, PackScreen], first: Id) -> dict[Id, list[Route]]:
    """Leaves out a route that needs all that another does, as one that goes round in a circle must."""
    found: dict[Id, list[Route]] = {}
    pending: deque[tuple[Id, Route]] = deque([(first, ())])
    while pending:
        full, route = pending.popleft()
        known = found.get(full, [])
        if full not in screens or any(set(each) <= set(route) for each in known):
            continue
        found[full] = [*(each for each in known if not set(route) <= set(each)), route]
        if len(found[full]) > MOST_ROUTES:
            raise _TooManyRoutes(full)
        pending += [
            (row.screen, (*route, row.when) if row.when else route) for row in screens[full].rows.values() if row.screen
        ]
    return found


def _joined(op: str, tests: list[Node]) -> Node:
    return node(op, tests=tuple(tests)) if tests[1:] else tests[0]


def _condition(routes: list[Route], own: StoryCondition | None) -> Node | None:
    ways = [[each.tree for each in (*route, own) if each and hasattr(each, "tree")] for route in routes]
    return _joined("any", [_joined("all", each) for each in ways]) if all(ways) else None


def _compile(content: Content, first: Id) -> Script:
    screens, place = content.records["screens"], place_of(content, "screens", first)
    options: list[tuple[str, int]] = []
    conditions: list[Node | None] = []
    rows: dict[int, RowId] = {}
    choice: dict[str, Any] = {"speaker": "", "text": "", "options": options, "conditions": conditions}
    code = [Instruction("choose", choice, place)]
    for full, routes in _routes(screens, first).items():
        for key, row in screens[full].rows.items():
            if row.script:
                at = place_of(content, "screens", full, "rows", key, "script")
                rows[len(code)] = full, key
                options.append((row.name, len(code)))
                conditions.append(_condition(routes, row.when))
                code.append(Instruction("call", {"script": row.script}, at))
                code.append(Instruction("end", {}, at) if row.close else Instruction("jump", {"target": 0}, at))
    options.append(("", len(code)))
    conditions.append(None)
    choice |= {"screen": first, "rows": rows, "target": len(code)}
    return Script(tuple(code), place=place)


def _reopening(content: Content, screen: Id) -> Instruction | None:
    """A line that shows the screen again while one of its rows' scripts is still running."""
    reached = [script_of(screen)]
    for step in (step for name in reached for step in content.scripts[name].instructions if step.op == "call"):
        if (called := step.own("script")) == script_of(screen):
            return step
        if isinstance(called, str) and called in content.scripts and called not in reached:
            reached.append(called)
    return None


def link_screens(content: Content, report: Report) -> None:
    """A screen that only the pause menu opens, and that runs no script, needs none itself."""
    if not content.records["screens"]:
        return
    called = {step.own("script") for script in content.scripts.values() for step in script.walk() if step.op == "call"}
    in_menu = {each.screen for each in content.records["menu_entries"].values()}
    for full in content.records["screens"]:
        if script_of(full) not in called and full not in in_menu:
            continue
        try:
            script = _compile(content, full)
        except _TooManyRoutes as error:
            message = f"more than {MOST_ROUTES} different sets of conditions lead to this screen"
            hint = "Take the 'when' off some of the rows that open screens."
            report(Problem("limit", place_of(content, "screens", error.args[0]), message, hint))
            continue
        if script_of(full) in called or script.instructions[1:]:
            content.scripts[script_of(full)] = script
    for full in content.records["screens"]:
        if script_of(full) in content.scripts and (step := _reopening(content, full)):
            message = (
                f"this shows the screen '{content.short(full)}' from one of its own rows, so screens would pile up"
            )
            hint = "A screen comes back by itself after a row's script. To go to another, give the row 'screen:'."
            report(Problem("bad-script", step.place, message, hint))


def menu_scripts(content: Content) -> dict[Id, Id]:
    """The script of each entry of the pause menu that can change anything."""
    found = {}
    for full, entry in content.records["menu_entries"].items():
        if entry.script:
            found[full] = entry.script
        elif (script := content.scripts.get(script_of(entry.screen))) and script.instructions[1:]:
            found[full] = script_of(entry.screen)
    return found
