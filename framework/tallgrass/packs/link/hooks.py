"""Resolves the event of each hook, and files the hooks by event."""

from tallgrass.model.events import Hook
from tallgrass.model.ids import Id, bare
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.scripts import Instruction, Script
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Report


def _event(content: Content, hook: Hook, pack: str) -> Id:
    """A pack's own event comes before the framework's, so that a new one of those changes no pack."""
    built_in = [name for name, each in content.registry.events.items() if each.for_packs]
    declared = content.scope.ids["events"]
    if hook.on in built_in and not content.scope.candidates(content.scope.qualify(pack, hook.on), declared):
        return hook.on
    try:
        return content.scope.record(pack, "events", hook.on)
    except TextError as error:
        if error.code == "unknown-id" and "requires" not in error.hint:
            error.hint = suggest(hook.on, [*built_in, *map(bare, declared)], most=40)
        raise


def _first_wait(content: Content, first: Script) -> Instruction | None:
    """A line that waits, in the script or in one that it leads to."""
    scripts, commands = [first], content.registry.commands
    for script in scripts:
        for step in script.walk():
            if commands[step.op].waits if step.registered else step.op in ("choose", "menu"):
                return step
            called = step.own("script")
            if isinstance(called, str) and called in content.scripts and content.scripts[called] not in scripts:
                scripts.append(content.scripts[called])
    return None


def link_hooks(content: Content, report: Report) -> None:
    hooks: dict[Id, Hook] = content.records["hooks"]  # type: ignore[assignment]
    for full, hook in hooks.items():
        written = content.entries["hooks"][full].value["on"]
        try:
            name = _event(content, hook, written.document.pack)
        except TextError as error:
            report(Problem(error.code, written.place, error.message, error.hint))
            continue
        hooks[full] = hook.model_copy(update={"on": name})
        content.hooks_on.setdefault(name, []).append(hooks[full])
        event, script = content.registry.events.get(name), content.scripts.get(hook.script)
        if event and event.instant and script and (step := _first_wait(content, script)):
            message = f"'{step.op}' waits, but a hook on '{name}' must finish at once"
            report(Problem("bad-script", step.place, message, f"The hook is at {written.place}."))
