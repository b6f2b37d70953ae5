"""The manual's examples load."""

import re
from textwrap import indent

from tallgrass.game.loading import check, stock_registry
from tallgrass.lang.story import FLOW_COMMANDS
from tests.games import ROOT, write_pack


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


PAGES = [
    f"docs/{each}.md" for each in ("story", "values", "creatures", "events", "entities", "maps", "bosses", "staging")
] + ["README.md"]


def examples(folder, pages, *more):
    scripts = [
        each if each.startswith("script") else f"script part_{number}:\n{indent(each, '    ')}"
        for number, each in enumerate(block for page in pages for block in blocks(page, "story"))
    ]
    records = [block for page in pages for block in blocks(page, "yaml")]
    files = {f"{number}.yaml": each for number, each in enumerate(records)}
    return check(mods=[write_pack(folder, files | {"all.story": "\n".join([*scripts, *more])})])


def test_the_examples_of_the_manual_load_and_show_every_command(tmp_path):
    outcome = examples(
        tmp_path, PAGES, "script mark_map:\n    set map.taken\n    set lantern_lit", "script fill_well:\n    end"
    )
    assert outcome.problems == []
    shown = {
        step.op
        for full, script in outcome.content.scripts.items()
        if full.startswith("trial:")
        for step in script.instructions
    }
    assert {*outcome.content.registry.commands, *FLOW_COMMANDS} - shown == set()


def test_the_recipes_load_and_name_every_bundled_mechanic(tmp_path):
    assert examples(tmp_path, ["docs/recipes.md"]).problems == []
    named = re.findall(r"^\| `(\w+)`", (ROOT / "docs/recipes.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(named) == sorted(each.name for each in (ROOT / "mods/mechanics").iterdir())


def test_the_manual_lists_every_event_and_component():
    registry = stock_registry()
    for page, names in (
        ("events", [name for name, each in registry.events.items() if each.for_packs]),
        ("entities", registry.components),
    ):
        rows = re.findall(r"^\| (`.*?) \|", (ROOT / f"docs/{page}.md").read_text(encoding="utf-8"), re.MULTILINE)
        assert set(names) - set(re.findall(r"`(\w+)`", " ".join(rows))) == set()
