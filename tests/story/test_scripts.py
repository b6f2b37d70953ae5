import pytest

from tallgrass.game.loading import check
from tallgrass.model.media.sound import PlayTrack
from tallgrass.state import clock
from tests.world.yard import flags, give, go, run, step, yard, yard_pack


def species(team):
    return [each.species.removeprefix("base_game:") for each in team]


def test_counters_conditions_and_placeholders(tmp_path):
    lines = [
        "add visits 2", "subtract visits", "if visits == 1:",
        '    say "Once, {player}, with {lead} in {map} and {money}."',
        "elif visits < 3:", '    say "{{Visit}} {#visits} at {#hour}."', "else:", "    clear visits",
    ]  # fmt: skip
    player = run(tmp_path, lines)
    go(player), go(player)
    assert player.has_read("Once, Mo, with Steepod in Yard and 500 coins.") and player.has_read("{Visit} 2 at 8.")
    assert flags(go(player)) == {}


def test_conditions_read_the_party_the_bag_badges_and_money(tmp_path):
    tests = {
        "has creature steepod": True, "has creature steepod 2": False, "has type water": True, "has type fire": False,
        "has item tonic 2": True, "has item tonic 3": False, "has badge meadow and badges == 1": True,
        "money >= 450 and money < 451": True, "party.size == 1 and party.level == 20": True, "day and not night": True,
        "map is yard": True, "index.caught > party.able": False, "beat rival or (won and lost)": False,
    }  # fmt: skip
    lines = ["give item tonic 3", "take item tonic", "give badge meadow", "give money 50", "take money 100"]
    lines += [line for index, test in enumerate(tests) for line in (f"if {test}:", f"    set held_{index}")]
    assert flags(go(run(tmp_path, lines))) == {f"held_{index}": 1 for index, held in enumerate(tests.values()) if held}


def test_a_call_returns_and_a_transition_does_not(tmp_path):
    story = "script part:\n    add count\n    end\nscript last:\n    add count 10\nscript hand_over:\n    then last"
    assert flags(go(run(tmp_path, ["call part", "call part", "call hand_over", "add count 100"], story=story))) == {
        "count": 12
    }


def test_variables_can_belong_to_a_map_or_a_creature(tmp_path):
    lines = [
        "add map.rings",
        "pick creature",
        "add creature.pats 2",
        'say "{creature}: {#creature.pats}, {#map.rings}"',
        "warp home at door",
        "add map.rings 5",
    ]
    player = run(tmp_path, lines)
    give(player, "radowl", 5)
    go(player).pick_member(1)
    player.listen()
    assert player.has_read("Radowl: 2, 1")
    assert player.progress.map_flags == {"trial:yard": {"trial:rings": 1}, "base_game:home": {"trial:rings": 5}}
    assert [each.flags for each in player.progress.party] == [{}, {"trial:pats": 2}]


def test_a_scene_walks_turns_fades_waits_and_changes_the_music(tmp_path):
    lines = [
        "music battle", "walk guard left 2", "walk guard to post", "face guard player", "walk player right",
        "face player up",
        "fade out", "wait 0.5", "wait until 22", 'say "Later."', "music resume",
    ]  # fmt: skip
    player = run(tmp_path, lines, npcs={"guard": {"at": [8, 0], "look": "kid"}}, spots={"post": [5, 1]})
    player.press("confirm")
    player.until(lambda: player.world.prompt)
    me, _, guard = player.world.actors()
    assert ((guard.x, guard.y, guard.facing), (me.x, me.y, me.facing)) == ((5, 1, "left"), (2, 1, "up"))
    assert (player.world.stage.darkness, clock.is_night(player.content, player.progress)) == (1, True)
    player.listen()
    assert player.world.stage.darkness == 0
    assert [cue.track for cue in player.cues if isinstance(cue, PlayTrack)][-2:] == [
        "base_game:battle",
        "base_game:meadow",
    ]


def test_a_trade_takes_only_what_is_wanted(tmp_path):
    player = run(tmp_path, ["trade radowl for geodab", "if trade.done:", "    nickname"])
    give(player, "radowl", 7, item="base_game:lucky_acorn")
    go(player).pick_member(0)
    player.listen()
    assert player.has_read("won't do")
    player.pick_member(1)
    player.listen()
    player.game.type("Rocky")
    player.press("confirm")
    assert (species(player.progress.party), player.progress.party[1].nickname) == (["steepod", "geodab"], "Rocky")
    assert player.progress.bag == {"base_game:lucky_acorn": 1}


def test_scripted_wild_and_double_battles(tmp_path):
    player = run(
        tmp_path, ["battle wild thimbit level 2 no_catch", "if won and battle.wild:", "    battle rival double"]
    )
    give(player, "radowl", 20)
    player.progress.add_item("base_game:sphere", 1)
    go(player).throw()
    assert player.has_read("can't be caught")
    player.press("cancel")
    player.listen()
    player.attack(0)
    assert player.battle.battle.state.setup.slots == 2


def test_losing_ends_the_script_and_wakes_the_player_at_the_last_healer(tmp_path):
    player = run(
        tmp_path, ["walk player right 3", "heal", "warp home at door", "battle wild kilnhorn level 50", "set survived"]
    )
    player.progress.party.clear()
    give(player, "geodab", 2, moves=("base_game:long_stare",))
    go(player).fight()
    assert (player.map, player.tile, flags(player), player.progress.can_battle()) == ("trial:yard", (4, 1), {}, True)


HARD_RULES = {
    "hooks": {
        "enter": {"on": "enter_map", "script": "count_entry"},
        "faint": {"on": "faint", "script": "bury"},
        "catch": {"on": "catch", "when": "creature is thimbit", "script": "mark_map"},
        "end": {"on": "battle_end", "script": "count_battle"},
    },
    "catch_rules": {"one_a_map": {"forbidden_when": "map.taken", "message": "Leave {creature} be."}},
}
HARD_STORY = """
script count_entry:
    add entries
script count_battle:
    add battles
script mark_map:
    set map.taken
script bury:
    take creature
    say "{creature} is gone."
"""


def test_hooks_run_on_game_events_and_a_rule_can_forbid_a_catch(tmp_path):
    player = run(tmp_path, ["battle wild thimbit level 9"], records=HARD_RULES, story=HARD_STORY)
    player.progress.add_item("base_game:fine_sphere", 9)
    go(player)
    while player.battle:
        player.press("quick")
        player.listen()
    assert species(player.progress.party) == ["steepod", "thimbit"]
    give(player, "radowl", 1, damage=99, moves=("base_game:long_stare",))
    player.progress.party.reverse()
    go(player).throw("fine_sphere")
    assert player.has_read("Leave Thimbit be.")
    player.press("cancel")
    player.listen()
    player.fight()
    assert player.has_read("Radowl is gone.") and "radowl" not in species(player.progress.party)
    assert flags(player) == {"entries": 1, "battles": 2}


@pytest.mark.parametrize(
    "lines", [["then test"], ["call test"], ["take item tonic", "then test"], ["wait 1", "then test"]]
)
def test_a_script_that_never_yields_is_stopped_with_its_place(tmp_path, lines):
    player = go(run(tmp_path, lines))
    assert "yard.story:" in "".join(player.read).replace(" ", "")
    assert player.free


def test_maps_that_warp_to_each_other_on_entry_are_stopped_too(tmp_path):
    player = yard(tmp_path, story="script bounce:\n    warp yard at start", triggers={"bounce": {"script": "bounce"}})
    assert player.has_read("loops without ever waiting") and step(player, "right") == (2, 1)


def test_the_notebook_follows_flags_and_notes(tmp_path):
    quest = {
        "name": "Errand",
        "entries": {"go": {"when": "asked", "text": "Go, {player}."}, "back": {"when": "asked >= 2", "text": "Back."}},
        "done": "asked >= 2",
    }
    player = run(tmp_path, ["add asked", 'note "Mind the step."'], records={"quests": {"errand": quest}})
    for shown in ("▶ Go, Mo.", "Back. · Go, Mo."):
        go(player).press("menu")
        player.pick("Notebook")
        player.move_cursor(player.screen.cursor, player.screen.labels.index("Errand"))
        assert shown in player.look()
        player.back()
    assert player.has_read("✓ Errand") and [note.text for note in player.progress.notes] == ["Mind the step."]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("walk gaurd left", "there is no NPC 'gaurd' on any map"),
        ("walk player", "'walk' needs either the direction or the spot or the person"),
        ("walk player to nowhere", "there is no spot 'nowhere' on any map"),
        ("set money 5", "'money' is read from the game; it is not a flag"),
        ("set party.sise", "'party.sise' is not something that a script can read"),
        ("wait 900", "this may be 60 seconds at most"),
        ("wait until 24", "the hour must be 0 to 23"),
        ("battle wild thimbit 5", "'5' is more than 'battle wild' takes"),
        ("if has itme tonic:\n        end", "'itme' cannot stand here"),
        ('say "{#map}{visits}"', "unknown placeholder '{visits}'"),
    ],
)
def test_a_bad_line_is_reported_before_play(tmp_path, line, message):
    problems = check(mods=[yard_pack(tmp_path, story=f"script test:\n    {line}")]).problems
    assert [(each.place.line, each.message) for each in problems] == [(2, message)]


def test_a_win_by_double_knockout_lets_the_script_go_on(tmp_path):
    player = run(
        tmp_path, ["battle rival", "set rewarded"], records={"patch": {"rules": {"double_knockout": "first_side"}}}
    )
    player.progress.party.clear()
    give(player, "kilnhorn", 40, damage=999, moves=("base_game:flounder",))
    go(player).fight()
    assert (flags(player), player.progress.can_battle()) == ({"rewarded": 1}, True)


def test_losing_a_battle_that_starts_on_entry_does_not_start_it_again(tmp_path):
    story = (
        "script ambush:\n    give creature geodab level 1\n    take creature steepod\n    battle wild steepod level 90"
    )
    strong = {"patch": {"rules": {"level_margins": {"wild": 90}}}}
    player = yard(tmp_path, story=story, records=strong, triggers={"in": {"script": "ambush"}})
    player.fight()
    assert (player.progress.last_battle, player.free) == ("lost", True)


def test_a_hook_can_start_battle_after_battle(tmp_path):
    hooks = {"hooks": {"again": {"on": "battle_end", "when": "rounds < 4", "script": "again"}}}
    player = run(tmp_path, ["battle rival"], records=hooks, story="script again:\n    add rounds\n    battle rival")
    go(player).attack(0), player.attack(0), player.attack(0)
    assert (flags(player), player.world.stage.in_hook, len(player.world.stage.activities.waiting)) == (
        {"rounds": 3},
        True,
        1,
    )
