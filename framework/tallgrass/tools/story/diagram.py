"""The maps, the ways between them and the flags that they set and read, as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.tools.story.states.facts import Fact, changed_by, facts_in
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.usage import conditions_in


def _label(text: str) -> str:
    """Escapes a label. Mermaid reads markup and Markdown there, but accepts any character as a numeric code."""
    return '"' + re.sub(r"[^\w .,'-]|_", lambda found: f"#{ord(found[0])};", text) + '"'


def _steps_on(tracking: Tracking, map_id: Id) -> list[Instruction]:
    content = tracking.content
    cast = tracking.cast
    scripts = [script for actor in cast.people[map_id].values() for script in cast.own_scripts(actor)]
    scripts += [content.scripts[each.script] for each in cast.entry_triggers[map_id].values()]
    if (start := content.setup.start) and map_id == start.map and start.script:
        scripts.append(content.scripts[start.script])
    return [step for script in scripts for step in tracking.reachable_steps(script)[0]]


def _lines(content: Content) -> Iterator[str]:
    tracking = Tracking(content)
    maps = {full: f"m{index}" for index, full in enumerate(content.maps)}
    shown = [fact for fact in tracking.limits if fact.kind not in ("map flag", "party")]
    facts: dict[Fact | None, str] = {fact: f"f{index}" for index, fact in enumerate(shown)}
    yield "flowchart LR"
    yield from (f"{name}[{_label(content.maps[full].name)}]" for full, name in maps.items())
    for fact in shown:
        yield f"{facts[fact]}([{_label(f'{fact.kind} {content.short(fact.name)}')}])"
    for full, name in maps.items():
        steps = _steps_on(tracking, full)
        trees = [each.tree for each in conditions_in(content.maps[full])]
        trees += [step["condition"] for step in steps if step.op == "unless"]
        yield from (f"{name} ==> {maps[warp.map]}" for warp in content.boards[full].warps.values())
        yield from (f"{name} ==> {maps[join.map]}" for join in content.boards[full].joins)
        yield from (f"{name} ==>|script| {maps[step['map']]}" for step in steps if step.op == "warp")
        yield from (f"{name} ==> ending(((credits)))" for step in steps if step.op == "credits")
        yield from (f"{name} --> {facts[changed_by(step)]}" for step in steps if changed_by(step) in facts)
        yield from (f"{facts[fact]} -.-> {name}" for tree in trees for fact in facts_in(tree) if fact in facts)


def diagram(content: Content) -> str:
    """Thick arrows are ways, thin ones set a flag, and dotted ones read it."""
    return "\n    ".join(dict.fromkeys(_lines(content))) + "\n"
