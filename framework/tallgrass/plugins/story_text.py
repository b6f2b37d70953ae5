"""Compiles the story text that a plugin passes, as if it stood in the pack that asks for the plugin."""

from functools import lru_cache
from textwrap import dedent, indent

from tallgrass.lang.story import StoryFile
from tallgrass.lang.story.statements import compile_scripts
from tallgrass.model.problems import Problem, UserError
from tallgrass.model.scripts import Script
from tallgrass.model.values import ValueType
from tallgrass.packs.content import Content
from tallgrass.packs.link.maps import MapLinker
from tallgrass.packs.link.names import PackNames


def pack_of(content: Content, plugin: str) -> str:
    return next(pack.id for pack in content.packs if plugin in pack.manifest.plugins)


@lru_cache(maxsize=256)
def compiled(content: Content, plugin: str, lines: str) -> Script:
    """Raises `UserError`."""
    problems: list[Problem] = []
    story = StoryFile(f"plugin {plugin}", f"script lines:\n{indent(dedent(lines), '    ')}", problems.append)
    signatures = {
        full: {name: ValueType(kind) for name, kind in each.parameters} for full, each in content.scripts.items()
    }
    script = compile_scripts(story, PackNames(pack_of(content, plugin), content, signatures))["lines"]
    script = MapLinker(content, problems.append).with_names(script)
    for problem in (each for each in problems if each.severity == "error"):
        raise UserError(f"in {lines.strip()!r}, {problem.message}. {problem.hint}".strip())
    return script
