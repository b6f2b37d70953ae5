"""Everything that programs, scripts and packs may rely on, a line each.

After adding to it: python -m tests.promises.surface > tests/promises/surface.txt
No line that has been released may go, or change but for gaining parameters with defaults.
"""

import dataclasses
import enum
import inspect
import json
import re

import typer.main

import tallgrass
from tallgrass.cli.dispatch import app_for
from tallgrass.game.loading import load
from tallgrass.lang.story.flow import FLOW_COMMANDS, YIELDING_COMMANDS
from tallgrass.lang.story.statements import BLOCKS
from tallgrass.model.scripts import READINGS
from tallgrass.tools.schemas import schema_files
from tests.games import FIRST_CHAPTER

_FOR_FEATURES = {
    f"Plugin.{each}"
    for each in ("layer", "listing", "map_linker", "menu", "readings_from", "screen", "test", "validator")
}


def _call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return f"python {name}{inspect.Signature(bare)}"


def _members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"python {name}.{each.name} = {each.value}" for each in kind)
        return
    if name in ("Battle", "Game", "Ref"):
        yield _call(name, kind.__init__)
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    # Attributes that `__init__` sets.
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    assigned = re.findall(r"self\.(\w+)(?=[^=\n(]*=)", inspect.getsource(kind.__init__)) if code and not fields else []
    bases = [] if issubclass(kind, tallgrass.Record) else reversed(kind.__mro__)
    own = {
        member: value
        for base in bases
        if base.__module__.startswith("tallgrass")
        for member, value in vars(base).items()
    }
    for member in {*fields, *assigned, *own}:
        if not member.startswith("_") and f"{name}.{member}" not in _FOR_FEATURES:
            value = own.get(member)
            yield _call(f"{name}.{member}", value) if inspect.isfunction(value) else f"python {name}.{member}"


def _python():
    for name in tallgrass.__all__:
        value = getattr(tallgrass, name)
        yield _call(name, value) if inspect.isfunction(value) else f"python {name}"
        yield from _members(name, value) if inspect.isclass(value) else ()


def _commands(command, path):
    yield path
    yield from (f"{path} {flag}" for each in command.params for flag in (*each.opts, *each.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def _packs():
    registry = load(FIRST_CHAPTER).registry
    for file, text in schema_files(registry).items():
        schema = json.loads(text)
        yield from (f"field {file} {name}" for name in schema.get("properties", ()))
        for record, definition in schema["definitions"].items():
            if not record.endswith(("Patch", "Patches", "Like")):
                yield from (f"field {record}.{name}" for name in definition["properties"])
    for command in (*FLOW_COMMANDS.values(), *YIELDING_COMMANDS.values(), *registry.commands.values()):
        yield f"story {command.words}({', '.join(each.name for each in command.parameters)})"
    yield from (f"story condition {name}" for name in (*READINGS, *registry.readings, *registry.tests))
    yield from (f"story list {words}" for words in registry.listings)
    yield from (f"story block {word}" for word in BLOCKS)
    yield from (f"effect {each.says}" for each in registry.phrases.values())


def surface():
    return sorted({*_python(), *_commands(typer.main.get_command(app_for("")), "command"), *_packs()})


if __name__ == "__main__":
    print(*surface(), sep="\n")
