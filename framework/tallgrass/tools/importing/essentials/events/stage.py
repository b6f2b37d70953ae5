"""The stage that imports events."""

from collections import Counter
from collections.abc import Iterable

from tallgrass.tools.importing.draft import DraftRecord, DraftScript
from tallgrass.tools.importing.essentials.events import texts
from tallgrass.tools.importing.essentials.events.blocks import (
    Code,
    Step,
    TooDeep,
    steps_of,
    walk,
    without_labelled_loops,
)
from tallgrass.tools.importing.essentials.events.entities import place
from tallgrass.tools.importing.essentials.events.flow import (
    add_scripts,
    common_writer,
    is_about_caller,
    may_run_unasked,
)
from tallgrass.tools.importing.essentials.events.home import start_at_home
from tallgrass.tools.importing.essentials.events.site import Site
from tallgrass.tools.importing.essentials.events.story import MapEvent, Story
from tallgrass.tools.importing.essentials.events.uncompiled import expand
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.rpg_maker.data import Command
from tallgrass.tools.importing.notes import Loss, Source


def _steps(story: Story, commands: list[Command], source: Source, owner: object) -> list[Step]:
    try:
        return without_labelled_loops(steps_of(commands))
    except TooDeep:
        story.draft.note(Loss.DROPPED, source, "an event's branches nest too deeply")
        story.lose(Loss.DROPPED, owner)
        return []


def _read_events(story: Story, number: int, record: DraftRecord) -> None:
    story.events[number] = {}
    for key, each in sorted(story.job.data.maps[number].events.items()):
        event = MapEvent(number, key, each.name, each.x, each.y)
        if not story.contains(number, each.x, each.y):
            story.draft.note(Loss.BROKEN, event.source(), "an event is outside its map", on=record)
        elif each.pages:
            event.pages = [
                (page, _steps(story, page.commands, event.source(at), event)) for at, page in enumerate(each.pages)
            ]
            writer = Writer(story, event.source(), "", "", event, [])
            expand(writer, event)
            record.notes += writer.notes
            story.events[number][key] = event


def _common_events(story: Story) -> None:
    """One that starts by itself is tried each second, while its switch is on."""
    for number, steps in story.common.items():
        writer, source = common_writer(story, number), story.job.data.common_events[number]
        if not source.trigger and any(map(is_about_caller, story.with_called(steps))):
            continue
        script = add_scripts(writer, is_called=True)
        if source.trigger and script:
            stops = any(each.code == Code.SWITCHES and each.parameters[::2] == [source.switch_id, 1] for each in steps)
            if (stops or may_run_unasked(writer)) and not story.switch_title(source.switch_id).startswith("s:"):
                hook = {"on": "second", "when": writer.test(story.switch(source.switch_id)), "script": script}
                story.define("hooks", script, hook, writer.source)
                note = Loss.APPROXIMATED, "a common event that starts by itself does so within a second"
            else:
                story.lose(Loss.DROPPED, *walk(steps))
                note = Loss.DROPPED, "a common event that starts by itself might never end, so it is not started"
            story.draft.note(note[0], writer.source, note[1], on=story.draft.scripts[script])


def _finish_map(story: Story, number: int, record: DraftRecord, flags_set: set[str]) -> None:
    fields = record.fields
    placed = {*fields.get("entities", ()), *fields.get("npcs", ())}
    for event in (each for each in story.moved if each.map == number and each.name not in placed):
        fields.setdefault("entities", {})[event.name] = {"at": [event.x, event.y]}
    # The source lets two events share a tile. `check` allows that of one which has a condition.
    taken = {tuple(each["at"]) for key in ("warps", "pickups") for each in fields.get(key, {}).values()}
    for each in (each for key in ("npcs", "entities") for each in fields.get(key, {}).values()):
        if "when" not in each and each.keys() & {"body", "dialogue", "script", "talk", "states"}:
            each |= {"when": "1"} if tuple(each["at"]) in taken else {}
            taken.add(tuple(each["at"]))
    if flags := [each for each in story.visit_flags.get(number, ()) if each in flags_set]:
        lines = ["# These last for one visit.", *(f"clear {each}" for each in flags)]
        script = DraftScript(f"{record.id}_arrival", f"story/{record.id}.story", record.source, lines)
        fields["triggers"] = {"arrival": {"script": story.draft.add_script(script).name}, **fields.get("triggers", {})}


def _shares(story: Story, parts: Iterable[object], what: str) -> str:
    counts = Counter(story.losses.get(each) for each in parts)
    total, near = counts.total(), counts[Loss.APPROXIMATED]
    kept = counts[None] + near
    return f"{kept:,} of {total:,} ({kept / max(total, 1):.0%}) {what}; {near:,} of those are approximated"


def import_events(job: Job) -> None:
    story = Story(job)
    records = {number: record for number in job.data.maps if (record := story.map_record(number))}
    if not records:
        return
    for number, each in job.data.common_events.items():
        story.common[number] = []
        story.common[number] = _steps(story, each.commands, common_writer(story, number).source, None)
    for number, record in records.items():
        _read_events(story, number, record)
    events = [each for table in story.events.values() for each in table.values()]
    earlier = set(job.draft.scripts)
    for event in events:
        place(Site(story, event, records[event.map]))
    _common_events(story)
    start_at_home(story)
    lines = (line.split() for each in job.draft.scripts.values() for line in each.lines)
    flags_set = {words[1] for words in lines if words[:1] == ["set"]}
    for number, record in records.items():
        _finish_map(story, number, record, flags_set)
    for script in (each for name, each in job.draft.scripts.items() if name not in earlier):
        script.lines = [texts.with_variables_decided(story, each) for each in script.lines]
    for flag in (each for each in story.flags_read if each not in flags_set):
        story.define("values", flag, {"holds": "flag"})
    for event in events:
        for loss in filter(None, map(story.losses.get, story.reached_from(event))):
            story.lose(loss, event)
    steps = (each for each in story.all_steps() if each.code != Code.COMMENT)
    job.draft.figures["Events"] = _shares(story, events, "convert with nothing left out")
    job.draft.figures["Event commands"] = _shares(story, steps, "convert")
