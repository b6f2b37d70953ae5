"""A patch can run scripts before or after another pack's, or in its place."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.scripts import Instruction, Local, Script
from tallgrass.model.values import ValueType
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


def _passed_on(script: Script) -> dict[str, Any]:
    blanks = {name: ValueType(holds).blank for name, holds in script.parameters}
    return {"arguments": tuple(Local(*each) for each in blanks.items())} if blanks else {}


def _call(content: Content, original: Script, full: Id, entry: Entry, report: Report) -> Instruction:
    """A script that a patch adds takes no arguments, or the same as the original."""
    wanted, offered = ([holds for _, holds in each.parameters] for each in (content.scripts[full], original))
    if wanted and wanted != offered:
        message = f"'{entry.value}' has other parameters than the script that it patches"
        report(Problem("bad-patch", entry.place, message, "Give it the same ones, or none."))
    return Instruction("call", {"script": full} | (_passed_on(original) if wanted else {}), entry.place)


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
        calls = {way: [_call(content, original, full, entry, report) for full, entry in ways[way]] for way in WAYS}
        place = next(each.place for way in WAYS for each in calls[way])
        middle = calls["replace"][-1:] or [Instruction("call", {"script": original} | _passed_on(original), place)]
        steps = (*calls["before"], Instruction("hold", {}, place), *middle, *calls["after"])
        notes = "".join(f"# {way}: {full} ({entry.place})\n" for way in WAYS for full, entry in ways[way])
        content.scripts[target] = Script(steps, notes + original.text, original.parameters, original.place)
