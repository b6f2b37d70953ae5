"""Puts one event on its map, as a warp, a pick-up, an NPC or an entity with a state for each page."""

import re
from collections.abc import Sequence
from typing import Any

from tallgrass.grid.paths import STEPS
from tallgrass.tools.importing.essentials.events import expressions, shapes
from tallgrass.tools.importing.essentials.events.blocks import Code, walk
from tallgrass.tools.importing.essentials.events.flow import add_scripts, may_run_unasked
from tallgrass.tools.importing.essentials.events.guessing import is_blocking
from tallgrass.tools.importing.essentials.events.pictures import is_solid, picture_of
from tallgrass.tools.importing.essentials.events.routes import wandering
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.shapes import AUTORUN, EVENT_TOUCH, PARALLEL, PLAYER_TOUCH
from tallgrass.tools.importing.essentials.events.short_forms import as_door, as_pickup, as_trainer
from tallgrass.tools.importing.essentials.events.site import Live, Site
from tallgrass.tools.importing.essentials.events.writer import Writer, all_of, any_of, negated
from tallgrass.tools.importing.essentials.maps import is_passable
from tallgrass.tools.importing.essentials.rpg_maker.data import DIRECTIONS, Page
from tallgrass.tools.importing.notes import Loss

MAX_PAGES, MAX_TILES = 32, 64
_ENDINGS = {Code.SWITCHES, Code.VARIABLES, Code.SELF_SWITCH, Code.ERASE, Code.TRANSFER}
_STARTING_OVER = 1
"""The switch that Essentials turns on when the player wakes after a loss."""
_BLANK: dict[str, Any] = {"dialogue": []}
Components = dict[str, Any]


def _state(components: Components, earlier: Sequence[Components]) -> Components:
    """Names what any earlier page has otherwise, as those may hold too. It changes the first page field by field."""
    state = {}
    for name in dict.fromkeys(name for each in (*earlier, components) for name in each):
        if all(each.get(name) == components.get(name) for each in earlier):
            continue
        state[name] = own = components.get(name, False)
        if isinstance(own, dict) and isinstance(first := earlier[0].get(name), dict):
            state[name] = own | {key: _BLANK.get(key) for key in first if key not in own and key != "range"}
            state[name] |= {"route": []} if "route" in first and "route" not in own else {}
    return state


def _condition(site: Site, writer: Writer, page: Page) -> str:
    story, given, tests = site.story, page.condition, []
    switches = [given.switch1_id] * given.switch1_valid + [given.switch2_id] * given.switch2_valid
    if page.trigger == AUTORUN and switches == [_STARTING_OVER] and "over" in story.switch_title(1).lower():
        site.lose_page(writer, "the game itself wakes and heals the player after a loss")
        return "false"
    try:
        tests += [expressions.switch(writer, each) for each in switches]
        if given.variable_valid:
            tests.append(f"{story.variable(given.variable_id)} >= {expressions.number(given.variable_value)}")
    except Unknown as error:
        site.lose_page(writer, "a page's condition is unknown, so it never holds", str(error))
        site.may_stick |= not is_blocking(page)
        return "false"
    if given.self_switch_valid:
        tests.append(writer.test(story.own_flag(site.event, given.self_switch_ch)))
    if (test := all_of(tests)) == "false":
        story.lose(Loss.DROPPED, *walk(writer.steps))
    return test


def _script(site: Site, writer: Writer) -> str | None:
    name = add_scripts(writer)
    site.may_stick |= bool(writer.pending.get("may_step_aside"))
    return name


def _unasked(site: Site, writer: Writer, page: Page, index: int, when: str) -> None:
    """An autorun page starts on arrival, and when its condition comes to hold."""
    if when == "false" or not (script := _script(site, writer)):
        return
    name, codes = f"{site.event.name}_page_{index + 1}", {each.code for each in writer.steps}
    if page.trigger == PARALLEL:
        writer.approximate("a parallel page runs only while the player is free")
    if page.trigger == PARALLEL and not codes & {Code.ERASE, Code.SELF_SWITCH}:
        if may_run_unasked(writer):
            site.put("entities", name, {"at": site.at, "timer": {"seconds": 0.25, "script": script}}, when)
        else:
            site.lose_page(writer, "a parallel page might keep the player waiting, so its script is not started")
        return
    stops = codes & _ENDINGS or any("Switch" in each.ruby for each in writer.steps)
    is_sure = stops and all(each.loss == Loss.APPROXIMATED for each in writer.notes)
    if when != "true":
        if not is_sure:
            writer.approximate("an autorun page that might not end itself runs once a visit")
            flag = site.story.own_flag(site.event, f"ran {index + 1}", for_visit=True)
            writer.scripts[0].lines.insert(0, f"set {flag}")
            when = all_of([when, negated(flag)])
        timer = {"seconds": 0.1, "script": script, "repeats": False}
        site.put("entities", name, {"at": site.at, "timer": timer}, when)
    site.put("triggers", name, {"script": script}, when)


def _watch(site: Site, writer: Writer, page: Page, script: str, when: str, parts: Components) -> None:
    """A name such as `Trainer(3)` or `Counter(3)` makes it notice the player that far ahead."""
    event, found = site.event, re.search(r"(?i)(trainer|sight|counter)\(([1-9]\d?)\)", site.event.title)
    if not found or page.trigger != EVENT_TOUCH:
        return
    reach, (across, down) = min(int(found[2]), 64), STEPS[DIRECTIONS[page.graphic.direction]]
    if found[1].lower() != "counter" and any("pbNoticePlayer" in each.ruby for each in walk(writer.steps)):
        parts["sight"] = reach
        return
    line = [(event.x + across * each, event.y + down * each) for each in range(1, reach + 1)]
    if line := sorted(each for each in line if site.story.contains(event.map, *each)):
        writer.approximate("someone who notices the player without walking up always watches the same tiles")
        size = [line[-1][0] - line[0][0] + 1, line[-1][1] - line[0][1] + 1]
        site.put(
            "triggers",
            writer.name.removeprefix(f"{site.record.id}_"),
            {"at": list(line[0]), "size": size, "script": script},
            when,
        )


def _behave(site: Site, writer: Writer, page: Page, when: str, parts: Components) -> None:
    is_touched = page.trigger in (PLAYER_TOUCH, EVENT_TOUCH)
    if shapes.is_boulder(writer.steps) and "body" in parts and site.size == [1, 1]:
        needs = "strength" in site.story.draft.records["moves"] and any("Boulder" in each.ruby for each in writer.steps)
        writer.approximate("a boulder needs no badge, and no move is chosen to push it")
        parts["pushable"] = {"when": "has creature where creature knows strength"} if needs else True
    elif not is_touched and (lines := shapes.dialogue_of(writer, writer.steps)) is not None:
        parts |= {"talk": {"dialogue": lines}} if lines else {}
    elif script := _script(site, writer):
        is_person = (
            "look" in parts.get("picture", ()) and not shapes.door_of(page, writer.steps) and not site.is_on_solid
        )
        if is_touched and site.is_door and not is_person:
            parts.pop("body", None)
        if is_touched and "body" not in parts and (site.is_door or not site.is_on_solid):
            parts["sensor"] = {"script": script} | ({} if site.size == [1, 1] else {"size": site.size})
        else:
            parts["talk"] = {"script": script}
            _watch(site, writer, page, script, when, parts)
            if is_touched and "sight" not in parts:
                writer.approximate("what acts when it is bumped into answers the confirm button instead")


def _components(site: Site, writer: Writer, page: Page, index: int, when: str) -> Components:
    event, parts = site.event, Components()
    if picture := picture_of(writer, page, event.map, may_walk=site.is_open):
        parts["picture"] = picture
    # The tile of a door has been opened, so a page that does not lead through must close it.
    if site.is_open and ((picture and is_solid(writer, page, event.map)) or site.is_on_solid):
        parts["body"] = True
    if "look" in (picture or ()) and (wander := wandering(writer, event, page)):
        parts["wander"] = wander
    if page.trigger in (AUTORUN, PARALLEL):
        _unasked(site, writer, page, index, when)
    else:
        _behave(site, writer, page, when, parts)
    return parts


def _live_pages(site: Site) -> list[Live]:
    """Those that can be the last that holds, each with its condition."""
    live: list[Live] = []
    for index, (page, steps) in enumerate(site.event.pages):
        writer = site.writer(index)
        if shapes.exit_steps(site.story, page, steps) is not None:
            site.story.lose(Loss.APPROXIMATED, site.event, *walk(steps))
            writer.approximate("a door or a stairway is passed with a plain fade")
        elif len(live) > MAX_PAGES:
            site.lose_page(writer, f"an event has over {MAX_PAGES} pages")
        elif (test := _condition(site, writer, page)) != "false":
            live = [*(live if test != "true" else ()), (writer, page, test)]
    return live


def _as_entity(site: Site, live: list[Live]) -> None:
    story, event = site.story, site.event
    pages = [index for each in live for index, (page, _) in enumerate(event.pages) if page is each[1]]
    erases = any(
        each.code == Code.ERASE or re.search("(Erase|Smash)ThisEvent", each.ruby) for each in story.reached_from(event)
    )
    there = [negated(live[0][0].test(story.own_flag(event, "erased", for_visit=True)))] if erases else []
    made = []
    for place, (writer, page, test) in enumerate(live):
        when = all_of([test, *(negated(each[2]) for each in live[place + 1 :]), *there])
        made.append(_components(site, writer, page, pages[place], when))
    if site.may_stick and any("body" in each for each in made):
        live[0][0].approximate("an event that might never step aside can be walked through")
        made = [{name: part for name, part in each.items() if name not in ("body", "pushable")} for each in made]
    _assemble(site, site.event.name, site.at, live, made, there, pages)
    # One of several tiles is an entity on each, with the picture on the first.
    for count, tile in enumerate(site.tiles[1:MAX_TILES], 2):
        is_open = site.is_door or is_passable(story.job, event.map, *tile)
        shared = [{name: each[name] for name in ("talk", "body")[: 1 + is_open] if name in each} for each in made]
        _assemble(site, f"{event.name}_tile_{count}", list(tile), live, shared, there, pages)
    if site.tiles[1:] and any("picture" in each for each in made):
        live[0][0].approximate("an event of several tiles is drawn on its first")


def _assemble(
    site: Site, name: str, at: list[int], live: list[Live], made: list[Components], there: list[str], pages: list[int]
) -> None:
    tests, made, there = [each[2] for each in live], list(made), list(there)
    while made and not made[-1]:
        there.append(negated(tests.pop()))
        made.pop()
    if not made:
        return
    first = next(index for index, each in enumerate(made) if each)
    there.append(any_of(tests[first:]))
    people = [live[index] for index, each in enumerate(made) if "look" in each.get("picture", ()) or "sight" in each]
    if len({page.graphic.direction for _, page, _ in people}) > 1:
        people[0][0].approximate("an event faces the same way on all of its pages")
    fields = {"at": at, **(site.facing(people[0][1]) if people else {}), **made[first]}
    later = {index: _state(made[index], made[first:index]) for index in range(first + 1, len(made))}
    if states := {f"page_{pages[index] + 1}": {"when": tests[index], **each} for index, each in later.items() if each}:
        fields["states"] = states
    if not states and (npc := _as_npc(fields)):
        site.put("npcs", name, npc, all_of(there))
    else:
        site.put("entities", name, fields, all_of(there))


def place(site: Site) -> None:
    is_placed = as_pickup(site) or as_trainer(site)
    if not is_placed and (live := _live_pages(site)) and not as_door(site, live):
        _as_entity(site, live)
    # What has no script is marked on the map.
    marked = {line.strip() for each in site.writers for script in each.scripts for line in script.lines}
    site.record.notes += [note for each in site.writers for note in each.notes if note.mark not in marked]


def _as_npc(fields: dict[str, Any]) -> dict[str, Any] | None:
    """A person or a sign, in the short form."""
    picture, wander = fields.get("picture", {}), fields.get("wander", {})
    if fields.keys() - {"at", "facing", "picture", "body", "talk", "wander"} or fields.get("body") != (
        True if picture else None
    ):
        return None
    npc: dict[str, Any] = {key: fields[key] for key in ("at", "facing") if key in fields}
    npc |= {"prop" if key == "terrain" else key: each for key, each in picture.items()}
    if wander:
        npc |= (
            {"moves": "turn"}
            if wander.get("range") == 0
            else {"moves": "patrol" if "route" in wander else "wander", **wander}
        )
    return npc | dict(fields["talk"]) if "talk" in fields else None
