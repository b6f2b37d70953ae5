"""A patch can run scripts before or after another pack's, or in its place."""

from collections import defaultdict
from collections.abc import Sequence

from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.scripts import Instruction, Script
from tallgrass.packs.content import Content
from tallgrass.packs.merge.patches import warn_of_clash
from tallgrass.packs.merge.qualify import respell_keys
from tallgrass.packs.read.documents import Entry, Report

WAYS = ("before", "replace", "after")


def _script(content: Content, entry: Entry, report: Report) -> Id | None:
    try:
        return content.scope.record(entry.document.pack, "scripts", str(entry.value))
    except TextError as error:
        report(Problem(error.code, entry.place, error.message, error.hint))
        return None


def patch_scripts(content: Content, patches: Sequence[Entry], report: Report) -> None:
    added: dict[Id, dict[str, list[tuple[Id, Entry]]]] = defaultdict(lambda: {way: [] for way in WAYS})
    for patch in patches:
        target = _script(content, patch.key or patch, report)
        if not isinstance(patch.value, dict):
            report(
                Problem(
                    "bad-patch", patch.place, "expected 'before', 'replace' or 'after'", "Write {after: my_script}."
                )
            )
            continue
        respell_keys(patch, WAYS, report)
        for way, named in patch.value.items():
            if way not in WAYS:
                report(Problem("unknown-key", named.key_place, f"unknown field '{way}'", suggest(way, WAYS)))
            elif (script := _script(content, named, report)) and target:
                if way == "replace" and added[target][way]:
                    warn_of_clash(added[target][way][-1][1], named, content.scope, report)
                added[target][way].append((script, named))
    for target, ways in added.items():
        original = content.scripts[target]
        calls = {way: [Instruction("call", {"script": full}, entry.place) for full, entry in ways[way]] for way in WAYS}
        place = next(each.place for way in WAYS for each in calls[way])
        middle = calls["replace"][-1:] or [Instruction("call", {"script": original}, place)]
        steps = (*calls["before"], Instruction("hold", {}, place), *middle, *calls["after"])
        notes = "".join(f"# {way}: {full} ({entry.place})\n" for way in WAYS for full, entry in ways[way])
        content.scripts[target] = Script(steps, notes + original.text)
