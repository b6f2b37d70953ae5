"""The story checker and the bot on values, expressions, luck, loops, menus and hooks."""

# ruff: noqa: E501

from textwrap import dedent, indent

import pytest

from tallgrass.game import loading
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story, solutions
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.api.test_plugins import with_plugin
from tests.tools.story.random_worlds import midgame_verdicts, verdicts
from tests.tools.story.tiny_stories import ROOM, story_pack, tiny_story
from tests.tools.story.valued_worlds import ValuedBruteForce, valued_world

RECORDS = {
    "values": {
        "heat": {"start": 5, "least": -3, "most": 9},
        "mood": {"options": ["calm", "cross", "glad"]},
        "coins": {},
        "gift": {"holds": "items"},
        "pace": {"of": "setting", "options": ["slow", "fast"]},
        "oath": {"of": "setting", "options": ["kind", "cruel"], "fixed": True},
        "knocks": {"of": "entity", "most": 3},
        "bond": {"of": "creature", "start": 70},
    },
    "items": {
        "key": {"name": "Key", "category": "tools"},
        "rod": {"name": "Rod", "category": "tools", "script": "extra"},
    },
    "specs": {"prize": {"creature": "flurry", "item": "berry"}},
    "stashes": {"pen": {}},
    "shops": {"stall": {"currency": {"value": "coins"}, "stock": {"key": {"price": 3}}}},
    "events": {"rung": {"subjects": ["entity"]}},
}
POND = ROOM.replace("....#..", "...~#..", 1)


def built(folder, lines, until="open", extra="end", hook=None, header="extra", **fields):
    """Talking to the host runs `lines`. A `hook` runs the script `extra`."""
    text = "".join(
        f"script {name}:\n{indent(dedent(body), '    ')}\n" for name, body in (("host", lines), (header, extra))
    )
    records = RECORDS | ({"hooks": {"it": {"script": "extra", **hook}}} if hook else {})
    if "rod" not in lines:
        records |= {"items": {"key": RECORDS["items"]["key"]}}
    return tiny_story(folder, text, until, ["host"], records, POND, **fields)


def verdict(content):
    """The codes of the errors, any dead end that is only a warning, and `assumed` if a condition is."""
    problems, assumptions, _ = check_story(content)
    found = [each.code for each in problems if each.severity == "error"]
    found += ["perhaps" for each in problems if (each.code, each.severity) == ("dead-end", "warning")]
    return " ".join([*dict.fromkeys(found), *["assumed"] * bool(assumptions)]) or "sound"


ONCE = "if not done:\n    set done\n    "
CASES = {
    "another creature's list is undecided": ("assumed", "if any kind in party.lead.species.types where kind is rock:\n    set open", "open"),
    "a value starts at its start": ("sound", ONCE + "subtract heat 2", "heat == 3"),
    "a value stays in its range": ("no-ending", "add heat", "heat > 9"),
    "a value goes below 0": ("sound", "subtract heat 4", "heat == -3"),
    "a value can be pushed past what is needed": ("dead-end", "add heat", "heat == 6"),
    "an option is set": ("sound", "set mood = glad", "mood is glad"),
    "an option that is never set blocks": ("no-ending", "set mood = cross", "mood is glad"),
    "arithmetic is exact": ("sound", "set n = mod(n + 2, 6)", "n * n == 16"),
    "arithmetic that skips a number blocks": ("no-ending", "set n = mod(n + 2, 6)", "n == 3"),
    "a counter in arithmetic is followed far": ("sound", "add n", "n * 2 >= 200"),
    "luck that can be retried is a way forward": ("sound", "if chance 5%:\n    set open"),
    "one unlucky draw is a dead end": ("dead-end", ONCE + "if chance 99%:\n        set open"),
    "a chance of nothing is none": ("no-ending", "if chance (heat - 5)%:\n    set open"),
    "a roll has only its own results": ("no-ending", "set n = roll(1, 6) * 2", "n == 7"),
    "a branch with no weight is never drawn": ("no-ending", "random:\n    1:\n        end\n    3 if heat > 5:\n        set open"),
    "luck by save cannot be retried": ("dead-end assumed", 'if chance 50% by "gate":\n    set open'),
    "a loop runs as often as it says": ("sound", ONCE + "repeat 70:\n        add n", "n == 70"),
    "a loop runs no more often": ("no-ending", ONCE + "for i in 1 to 4:\n        set n = n + i", "n > 10"),
    "a loop over the party counts it": ("no-ending", ONCE + "for creature in party:\n        add n", "n == 2"),
    "a while that never ends is endless": ("endless-script no-ending", "while heat > 0:\n    add heat\nset open"),
    "a hidden option cannot be chosen": ("no-ending", 'choose:\n    "In" if heat > 5:\n        set open\n    "Out":\n        end'),
    "an option that shows can": ("sound", 'choose:\n    "A" if heat > 5:\n        end\n    "B":\n        set open\n    "C":\n        end'),
    "a password can be typed": ("sound", 'ask "Word?" into word\nif word == "Swordfish":\n    set open'),
    "a password can be got wrong": ("dead-end", ONCE + 'ask "Word?" into word\n    if word == "Yes":\n        set open'),
    "a value stands for an item": ("sound", "give item gift\nset gift = key", "has item key"),
    "a value stands for no other item": ("no-ending", "give item gift\nset gift = potion", "has item key"),
    "a menu may take the key": ("dead-end", ONCE + "give item key\nchoose it from bag\ntake item it", "has item key"),
    "a draw keeps to its condition": ("no-ending", "draw it from items where it.price > 0\ngive item it", "has item key"),
    "a setting can be changed": ("sound", "if pace is fast:\n    set open", "open and pace is slow"),
    "a fixed setting can ruin a game": ("dead-end", "end", "oath is kind"),
    "an entity has its own values": ("sound", "add entity.knocks\nif entity.knocks == 3:\n    set open"),
    "the player's facing is known": ("no-ending", "if player.facing is down:\n    set open"),
    "a creature's value is assumed": ("assumed", "pick creature\nif creature.bond > 200:\n    set open"),
    "a dead end behind a guess is a warning": ("perhaps assumed", "pick creature\nif creature.bond > 200:\n    set shut", "not shut"),
    "a shop takes its own currency": ("assumed", ONCE + "add coins 3\nopen shop stall", "has item key"),
    "too little of it buys nothing": ("no-ending", ONCE + "add coins 2\nopen shop stall", "has item key"),
    "a spec gives its species": ("assumed", "give creature prize", "has creature flurry"),
    "a creature that is made can be given": ("assumed", "make creature flurry\ngive creature", "has creature flurry"),
    "one that is only made is not had": ("no-ending", "make creature flurry", "has creature flurry"),
    "a changed species may be any": ("assumed", "pick creature\nchange creature.species to flurry", "has creature flurry"),
    "a stashed creature leaves the party": ("assumed", "give creature flurry\nstash creature in pen", "index.caught == 2 and party.size == 1"),
    "a picked move may be any": ("assumed", 'pick creature\npick move into m\nif m is harden:\n    set open'),
}  # fmt: skip
HOOKS = {
    "steps are counted": ("sound", "end", "n >= 9", "if n < 9:\n    add n", {"on": "step"}),
    "a door that shuts too soon blocks": ("no-ending", "set n 4", "n > 0", "subtract n", {"on": "step"}),
    "a door that shuts just in time does not": ("sound", "set n 6", "n > 0", "subtract n", {"on": "step"}),
    "time passes": ("assumed", "end", "open", "set open", {"on": "minute"}),
    "what is ahead can be examined": ("sound", "end", "open", "set open", {"on": "examine", "when": "ahead is water"}),
    "what is nowhere cannot": ("no-ending", "end", "open", "set open", {"on": "examine", "when": "ahead is tall_grass"}),
    "a pack's event is raised": ("sound", "raise rung", "open", "add entity.knocks\nif entity.knocks == 2:\n    set open", {"on": "rung"}),
    "one that is not raised blocks": ("no-ending", "end", "open", "set open", {"on": "rung"}),
    "a talk hook can spoil the game": ("dead-end", "end", "not shut", "set shut", {"on": "talk"}),
    "a new game's hook runs": ("sound", "end", "open", "set open", {"on": "new_game"}),
    "a battle's hooks run": ("sound", "battle rival can_lose", "open", "set open", {"on": "battled"}),
    "they need a battle": ("no-ending", "end", "open", "set open", {"on": "battle_start"}),
    "a gift raises its event": ("sound", "give creature flurry", "n >= 2", "add n", {"on": "creature_joined"}),
    "an item is used facing water": ("sound", "give item rod", "open", "if ahead is water:\n    set open"),
    "arguments are passed": ("sound", "call extra 3 key", "has item key 3", "give item it n", None, "extra(n, it as items)"),
}  # fmt: skip
PLAYED = [
    "luck that can be retried is a way forward", "an option that shows can", "a password can be typed",
    "a setting can be changed", "steps are counted", "time passes", "what is ahead can be examined",
    "an item is used facing water", "a shop takes its own currency", "a picked move may be any",
]  # fmt: skip


@pytest.mark.parametrize("name", CASES | HOOKS)
def test_the_checker_knows_that(tmp_path, name):
    expected, *story = (CASES | HOOKS)[name]
    content = built(tmp_path, *story)
    assert verdict(content) == expected
    assert [each for each in check_scripts(content) if each.code != "unset-flag"] == []
    if name in PLAYED:
        assert playtest(content, 0, tmp_path / "out").stuck is None


@pytest.mark.parametrize("seed", [3])
def test_it_agrees_with_brute_force_on_values_luck_and_hooks(tmp_path, seed):
    content = valued_world(tmp_path, seed)
    brute = ValuedBruteForce(content)
    for told, truth in (verdicts(content, brute), midgame_verdicts(content, brute, seed, 2)):
        assert told == truth


def test_an_item_for_a_creature_needs_one_that_suits(tmp_path):
    def used_on(condition):
        items = {"items": {"rod": {"name": "Rod", "category": "tools", "script": "extra", "use_on": condition}}}
        text = "script host:\n    give item rod\nscript extra:\n    set open"
        return tiny_story(tmp_path / str(len(condition)), text, "open", ["host"], items)

    assert verdict(used_on("creature is flurry")) == "no-ending"
    assert playtest(used_on("creature.level > 5"), 0, tmp_path / "out").finished


@pytest.mark.parametrize(
    ("changes", "errors", "wordings"),
    [
        (None, ["no-ending"], ["the command 'pay out', which is not modelled, changes no more than what it is given"]),
        ([], ["no-ending"], []),
        (["money"], [], ["the player's money can be what is needed here"]),
    ],
)
def test_a_plugins_command_states_what_it_changes_or_is_noted(tmp_path, monkeypatch, changes, errors, wordings):
    with_plugin(
        lambda plugin: plugin.command("pay out", lambda scene: None, changes=changes), tmp_path / "unused", monkeypatch
    )
    pack = story_pack(tmp_path, "script host:\n    pay out", "money > 5000", ["host"])
    with (pack / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("plugins: [trial]\n")
    problems, assumptions, _ = check_story(loading.load("tiny_game", [pack]))
    assert [each.code for each in problems if each.severity == "error"] == errors
    assert [each.wording for each in assumptions] == wordings


def test_a_hook_that_the_ending_does_not_depend_on_adds_nothing_to_the_graph(tmp_path):
    def sizes(folder, hook):
        content = built(tmp_path / folder, 'set open\nif walked > 9:\n    say "Far."', "open", "add walked", hook)
        return [len(each.graph.points) for each in solutions(content)]

    assert sizes("hooked", {"on": "step"}) <= sizes("plain", None)


@pytest.mark.parametrize(
    ("event", "line", "codes"),
    [
        ("minute", "if entity.x > 1:\n    end", ["no-entity"]),
        ("talk", "if entity.x > 1:\n    end", []),
        ("talk", 'say "{item}"', ["no-item"]),
        ("step", "add entity.knocks", ["lost-write"]),
        ("rung", "add creature.bond", ["lost-write"]),
        ("step", "for creature in party where creature.bond < 99:\n    add creature.bond", []),
        ("step", "if has creature where creature.level > party.lead.level:\n    end", []),
    ],
)
def test_a_hook_may_use_only_its_events_subjects(tmp_path, event, line, codes):
    text = "script extra:\n" + indent(line, "    ")
    records = RECORDS | {"items": {}, "shops": {}, "hooks": {"it": {"script": "extra", "on": event}}}
    assert [each.code for each in check_scripts(tiny_story(tmp_path, text, "badges == 0", (), records))] == codes


@pytest.mark.parametrize(("effect", "expected"), [("The user flees.", "sound"), ("Protects the user.", "no-ending")])
def test_a_foe_can_flee_only_in_a_game_with_such_an_effect(tmp_path, effect, expected):
    story = "script host:\n    battle wild flurry level 3\n    if foe_fled:\n        set open\n"
    records = {"patch": {"moves": {"idle": {"effect": effect}}}}
    assert verdict(tiny_story(tmp_path, story, "open", ["host"], records, POND)).split()[0] == expected
