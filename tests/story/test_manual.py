"""The manual's examples load."""

import re
from textwrap import indent

from tallgrass.game.loading import check
from tallgrass.lang.story import FLOW_COMMANDS
from tests.games import ROOT, write_pack


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_examples_of_scripts_maps_and_the_readme_load_and_show_every_command(tmp_path):
    scripts = [
        each if each.startswith("script") else f"script part_{number}:\n{indent(each, '    ')}"
        for number, each in enumerate(blocks("docs/story.md", "story") + blocks("docs/creatures.md", "story"))
    ]
    records = [
        block
        for page in ("docs/story.md", "docs/values.md", "docs/creatures.md", "docs/maps.md", "README.md")
        for block in blocks(page, "yaml")
    ]
    files = {f"{number}.yaml": each for number, each in enumerate(records)}
    about_a_creature = next(number for number, each in enumerate(scripts) if "creature.hunger" in each)
    scripts.append(f"script mark_map:\n    call part_{about_a_creature}")
    outcome = check(mods=[write_pack(tmp_path, files | {"all.story": "\n".join(scripts)})])
    assert outcome.problems == []
    shown = {
        step.op
        for full, script in outcome.content.scripts.items()
        if full.startswith("trial:")
        for step in script.instructions
    }
    assert {*outcome.content.registry.commands, *FLOW_COMMANDS} - shown == set()
