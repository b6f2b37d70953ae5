"""The bag's counts, values that are lists or tables, and menus with labels."""

from itertools import product

import pytest

from tallgrass.game.loading import check
from tallgrass.lang.story.records import compile_condition
from tallgrass.packs.describe.show import record_data
from tallgrass.packs.link.names import PackNames
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import SIGNS, holds
from tallgrass.story.machine import Machine
from tallgrass.tools.playtest.report import playtest
from tests.games import write_pack
from tests.tools.story.test_values_and_hooks import verdict
from tests.tools.story.tiny_stories import tiny_story

RECORDS = """
values:
  needs: {of: item, holds: items, form: table}
  drops: {of: species, holds: items, form: table}
  likes: {of: species, holds: items, form: list}
items:
  herb: {name: Herb}
  weed: {name: Weed}
  soup: {name: Soup, values: {needs: {herb: 2, berry: 1, weed: 1}}}
  stew: {like: soup, name: Stew, values: {needs: {herb: 5, berry: {delete: true}, "tiny_game:net": 1}}}
patch:
  items: {weed: {delete: true}}
  creatures:
    pebble: {values: {drops: {net: 3, berry: 0}, likes: [herb, berry]}}
    crag: {values: {likes: herb}}
"""
SCRIPTS = """
script counts:
    say "{bag.herb} {bag.soup} {bag.tiny_game:berry}"
    for thing in bag where thing.count * 2 > 3:
        say "{thing} {thing.count}"
script parts:
    for dish in items where dish.needs.count:
        say "{dish} {dish.needs.total} {dish.needs.berry}"
        for part, n in dish.needs:
            set dish = none
            say "{n} {part}"
script lists:
    for kind in creatures where kind.likes.count:
        for liked in kind.likes:
            say "{kind} {liked}"
        draw prize, n from kind.drops weight n
        say "{n} {prize}"
script menu:
    choose d from items where d.needs.herb and not any p, n in d.needs where p.count < n as "{d} ({d.needs.herb})"
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    pack = write_pack(folder, {"a.yaml": RECORDS, "a.story": SCRIPTS}, "tiny_game")
    later = write_pack(
        folder, "patch: {creatures: {pebble: {values: {likes: {add: [net], remove: [berry]}}}}}", "trial", "later"
    )
    outcome = check("tiny_game", [pack, later])
    assert outcome.problems == []
    return outcome.content


def context_of(content, herbs=3):
    return ScriptContext(content, Progress("", content.start, None, bag={"trial:herb": herbs, "tiny_game:berry": 1}))


def said(content, script):
    context, machine = context_of(content), Machine(content.scripts, content.scripts[f"trial:{script}"])
    return [context.words(step["text"]) for step in iter(lambda: machine.advance(context), None)]


def test_scripts_read_how_many_the_bag_holds(content):
    assert said(content, "counts") == ["3 0 1", "Herb 3"]


def test_every_comparison_with_a_count_agrees_with_arithmetic(content):
    names = PackNames("trial", content)
    for (sign, compare), other in product(SIGNS.items(), ("0", "2", "-1", "1.5", "bag.berry", "(badges + 2)")):
        number = {"bag.berry": 1, "(badges + 2)": 2}.get(other) or float(other)
        straight, mirrored = (
            compile_condition(f"{a} {sign} {b}", names) for a, b in (("bag.herb", other), (other, "bag.herb"))
        )
        for herbs in range(4):
            context = context_of(content, herbs)
            assert (holds(straight, context), holds(mirrored, context)) == (
                compare(herbs, number),
                compare(number, herbs),
            )


def test_a_count_is_compared_as_has_item_is(content):
    for text in ("bag.herb >= 2", "bag.herb > 1", "2 <= bag.herb"):
        assert compile_condition(text, PackNames("trial", content)).args == {
            "what": "item",
            "id": "trial:herb",
            "count": 2,
        }


def test_a_table_is_patched_by_its_keys_and_a_loop_keeps_to_the_table_that_it_began_with(content):
    assert said(content, "parts") == ["Soup 3 1", "2 Herb", "1 Berry", "Stew 6 0", "5 Herb", "1 Net"]


def test_a_list_is_patched_as_a_list_and_a_draw_may_weigh_by_the_numbers_of_a_table(content):
    assert said(content, "lists") == ["Pebble Herb", "Pebble Net", "3 Net", "Crag Herb", "0 "]


def test_a_table_is_shown_as_data(content):
    assert record_data(content, "items", "trial:stew")["values"] == {
        "trial:needs": {"trial:herb": 5, "tiny_game:net": 1}
    }


def test_a_menu_labels_its_rows(content):
    menu = Machine(content.scripts, content.scripts["trial:menu"]).advance(context_of(content))
    assert [label for label, _ in menu["options"]] == ["Soup (2)", content.message("cancel")]


FAULTS = """
values:
  needs: {of: item, holds: items, form: table}
  likes: {of: species, holds: items, form: list}
  one: {of: item, holds: items}
  saved: {of: entity, holds: items, form: list}
  counts: {of: item, form: table}
  shown: {of: item, holds: items, form: list, show: number}
items:
  a: {name: A, values: {needs: {nett: 1}, one: [net]}}
  b: {name: B, values: {needs: [net]}}
  c: {name: C, values: {needs: {net: lots}}}
  d: {name: D, values: {needs: {net: [1]}}}
moves:
  e: {like: tackle, name: E, effect: "If the user's likes is at least 1, raises the user's Attack by 1 stage."}
patch:
  rules: {level_limits: {all: creature.likes}}
"""
FAULTY_SCRIPT = """
script a:
    say "{item.needs}"
    set item.needs = net
    for liked, n in creature.likes:
        end
    for item, n in item.needs:
        end
    say "{bag.nothing}"
"""


def test_a_misused_list_or_table_is_refused_with_its_cause(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": FAULTS, "a.story": FAULTY_SCRIPT}, "tiny_game")
    assert [each.message for each in check("tiny_game", [pack]).problems] == [
        "'item.needs' is a list, not a number",
        "'item.needs' cannot be changed",
        "'creature.likes' gives its members no numbers",
        "'item' already means something in this line",
        "there is no item 'nothing'",
        "a value with 'of: entity' cannot be a list",
        "a table holds records",
        "a list has no 'show'",
        "there is no item 'nett'",
        "'one' holds one thing, not a list",
        "'needs' is a table",
        "'net' needs a whole number up to 1,000,000,000, not 'lots'",
        "'needs' is a table, whose entries are plain numbers",
        "Likes is a list, which only scripts and their conditions can read",
        "'creature.likes' is a list, which only scripts and their conditions can read",
    ]


KITCHEN = {
    "values": {"needs": {"of": "item", "holds": "items", "form": "table"}},
    "items": {
        "herb": {"name": "Herb"},
        "tea": {"name": "Tea", "values": {"needs": {"herb": 1}}},
        "key": {"name": "Key", "values": {"needs": {"herb": 3}}},
    },
}
COOK = """
script host:
    if not done:
        set done
        give item herb %d
    choose dish from items where dish.needs.total >= %d as "{dish} ({dish.count})"
    if dish and not any part, n in dish.needs where part.count < n:
        for part, n in dish.needs:
            take item part n
        give item dish
"""


@pytest.mark.parametrize(
    ("herbs", "least", "until", "expected"),
    [
        (3, 3, "bag.key", "sound"),
        (2, 3, "bag.key", "no-ending"),
        (3, 1, "bag.key", "dead-end"),
        (2, 3, "bag.herb * 2 == 4", "assumed"),
    ],
)
def test_the_story_checker_follows_counts_and_tables(tmp_path, herbs, least, until, expected):
    assert verdict(tiny_story(tmp_path, COOK % (herbs, least), until, ["host"], KITCHEN)) == expected


def test_the_bot_finds_its_choice_among_labelled_rows(tmp_path):
    once = (
        'script host:\n    if not done:\n        set done\n        choose gift from items as "{gift.count} of {gift}"\n'
    )
    content = tiny_story(tmp_path, f"{once}        give item gift\n", "bag.key", ["host"], KITCHEN)
    assert playtest(content, 0, tmp_path / "out").finished
