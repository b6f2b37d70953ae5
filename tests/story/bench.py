"""Compiles lines against one loaded pack, and runs them on the script machine with no world."""

import tempfile
from functools import cache
from textwrap import dedent, indent

from tallgrass.game.loading import load
from tallgrass.lang.story import StoryFile
from tallgrass.lang.story.statements import compile_scripts, read_signature
from tallgrass.model.rng import Rng
from tallgrass.packs.link.names import PackNames
from tallgrass.state.creature import new_creature
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.story.machine import Machine
from tests.games import write_pack

NEW_WORDS = [
    "for", "in", "while", "repeat", "times", "random", "chance", "any", "where", "by", "to", "from", "weight", "let",
    "change", "draw", "ask", "into", "break", "here", "ahead", "entity", "item", "creature", "none", "true", "off",
    "roll", "min", "as", "save", "party", "bag", "setting",
]  # fmt: skip
RECORDS = """
values:
  karma: {start: 3, least: -5, most: 9}
  difficulty: {of: setting, options: [gentle, usual, very_hard], start: usual}
  planted: {of: entity, holds: items}
  favourite: {holds: creature}
  motto: {holds: text}
  lit: {holds: flag}
  mass: {of: species, start: 1}
  ripens: {of: item}
  bond: {of: creature, start: 70, most: 255}
  rage: {of: fighter}
  soft: {of: terrain, holds: flag}
  depth: {of: map, start: 1}
patch:
  maps: {field: {values: {depth: 4}}}
  terrains: {grass: {values: {soft: true}}}
  creatures: {pebble: {values: {mass: 12}}}
  items: {berry: {values: {ripens: 4}}}
"""
STORY = """
script greet(times, gift as items):
    repeat times:
        say "{gift} {times}"
    set times 0
script count_down(n):
    if n > 0:
        call count_down (n - 1)
        say "{n}"
script counters:
    set x
    set y
    set creature.species
"""


@cache
def bench_content(records=RECORDS, story=STORY):
    with tempfile.TemporaryDirectory() as folder:
        return load("tiny_game", [write_pack(folder, {"r.yaml": records, "s.story": story}, "tiny_game")])


def compiled(lines, content=None):
    """The script, and its problems."""
    content, problems = content or bench_content(), []
    names = PackNames("trial", content)
    own = StoryFile("s", STORY, problems.append).headers if content is bench_content() else ()
    signatures = {full: {} for full in content.scripts} | {f"trial:{n}": read_signature(line, names) for n, line in own}
    story = StoryFile("lines", "script lines:\n" + indent(dedent(lines).strip("\n"), "    "), problems.append)
    return compile_scripts(story, PackNames("trial", content, signatures))["lines"], problems


def new_context(content=None, seed=0, adventure="one", **fields):
    """The player has a pebble of level 5, a sprout of 9, a flurry of 7 in storage, two berries and a net."""
    content = content or bench_content()
    progress = Progress("Mo", content.start, adventure=adventure, bag={"tiny_game:berry": 2, "tiny_game:net": 1})
    for team, name, level in (
        (progress.party, "pebble", 5),
        (progress.party, "sprout", 9),
        (progress.storage, "flurry", 7),
    ):
        team.append(progress.adopt(new_creature(content, f"tiny_game:{name}", level, Rng(0))))
    return ScriptContext(content, progress, rng=Rng(seed), **fields)


def perform(script, context, answers=()):
    """What is said, each choice's labels, and any other command with its arguments."""
    machine, log, answers = Machine(context.content.scripts, script), [], list(answers)
    while command := machine.advance(context):
        if command.op == "choose":
            log.append([context.words(command["text"]), *(context.words(label) for label, _ in command["options"])])
            machine.choose(command, answers.pop(0))
        else:
            log.append(context.words(command["text"]) if command.op == "say" else (command.op, *command.args.values()))
    return log


def run(lines, context=None, answers=()):
    context = context or new_context()
    script, problems = compiled(lines, context.content)
    assert problems == []
    return perform(script, context, answers)
