"""Events, as the draft has them. test_whole.py plays some."""

import random
import zlib

import pytest
from rubymarshal.writer import writes

from tallgrass.tools.importing.essentials.events import import_events
from tallgrass.tools.importing.essentials.events import ruby as reading
from tallgrass.tools.importing.essentials.events.ruby import Call, Symbol, Unknown
from tallgrass.tools.importing.notes import Source
from tests.tools.importing.projects import job_of, notes_of
from tests.tools.importing.rxdata import data_files, event, game_map, route, rpg, tileset
from tests.tools.importing.scenes import (
    DONE,
    EXIT,
    PERSON,
    SET_DONE,
    SHEETS,
    commands,
    if_ruby,
    ruby,
    scene,
    trainer_pages,
    transfer,
)  # fmt: skip

SWITCHES = [None, "Kiln lit", "s:moon_is_full?", 's:tsOff?("A")', "money"]
KNOWN = {"items": ["glaze"], "creatures": ["kilnet", "kilnox"], "trainers": ["potter_ida", "potter_ida_1"]}
WALL = 385


def earlier_stages(job):
    job.draft.add("game", "", "game.yaml", Source("PBS"), {"start": {"map": "yard_001", "spot": "start"}})
    job.draft.records["items"]["glaze"].fields["price"] = 20
    for name in ("yard_001", "shed_002"):
        job.draft.add("maps", name, f"{name}.yaml", Source(name), {})


@pytest.fixture
def convert(tmp_path):
    def convert(*events, shed=(), common=(), files=None):
        yard = game_map([[WALL] + [384] * 5] + [[384] * 6] * 4, events=events)
        maps = {1: ("Yard", yard), 2: ("Shed", game_map(events=shed))}
        data = data_files(maps, tileset({WALL: 15}), common, switches=SWITCHES, variables=[None, "Pots fired"])
        return job_of(tmp_path, data | SHEETS | (files or {}), earlier_stages, import_events, **KNOWN)

    return convert


def yard(job):
    return job.draft.records["maps"]["yard_001"].fields


def lines(job, name="event_1"):
    return [each for each in job.draft.scripts[f"yard_001_{name}"].lines if not each.lstrip().startswith("#")]


def switch(number):
    return {"switch1_valid": True, "switch1_id": number}


def test_common_shapes_need_no_script(convert):
    ball = scene(if_ruby("pbItemBall(:GLAZE, 2)"), [SET_DONE], graphic={"character_name": "Object ball"})
    walk_out = if_ruby("get_self.onEvent?"), [(209, -1, route(1)), (210,)], ruby('setTempSwitchOn("A")')
    job = convert(
        event(1, 0, 0, scene("Kiln", (401, "ahead")), name="Sign"),
        event(2, 1, 1, ball, scene(condition=DONE), name="Ball"),
        event(3, 2, 1, *trainer_pages('TrainerBattle.start(:POTTER, "Ida", 1)'), name="Trainer(3)"),
        event(4, 3, 4, scene((106, 8), transfer(2, 1, 1), trigger=1), name="Door size(2,1)"),
        event(5, 4, 1, scene(), name="HiddenItem:GLAZE"),
        shed=[event(1, 1, 1, scene(transfer(1, 3, 3), trigger=1), scene(*walk_out, trigger=3, condition=switch(3)))],
    )
    fields = yard(job)
    assert fields["npcs"] == {"sign_1": {"at": [0, 0], "dialogue": ["Kiln ahead"]}}
    assert list(fields["pickups"].values()) == [
        {"at": [1, 1], "item": "glaze", "count": 2},
        {"at": [4, 1], "item": "glaze", "hidden": True},
    ]
    trainer = fields["entities"]["trainer_3"]
    assert (trainer["talk"], trainer["sight"]["reach"]) == (
        {"trainer": "potter_ida_1", "dialogue": ["Mind the pots!"]},
        3,
    )
    assert list(fields["warps"].values()) == [{"at": [x, 4], "to": "shed_002", "spot": "at_1_2"} for x in (3, 4)]
    assert not job.draft.scripts
    assert job.draft.figures["Events"].startswith("6 of 6 (100%)")


def test_the_last_page_that_holds_wins(convert):
    third = {"variable_valid": True, "variable_id": 1, "variable_value": 3}
    pages = (
        scene("Cold.", (121, 1, 1, 0), (121, 4, 4, 1), graphic=PERSON),
        scene("Warm.", graphic=PERSON, condition=switch(1)),
        scene("Cold.", (121, 1, 1, 0), graphic=PERSON, condition=third, through=True),
        scene(condition=DONE),
    )
    job = convert(event(1, 1, 1, *pages))
    entity = yard(job)["entities"]["event_1"]
    assert entity["when"] == "not yard_001_event_1_a"
    assert entity["states"] == {
        "page_2": {"when": "kiln_lit", "talk": {"dialogue": ["Warm."], "script": None}},
        "page_3": {"when": "pots_fired >= 3", "body": False, "talk": {"script": "yard_001_event_1_page_3"}},
    }
    assert lines(job) == ['say "Cold."', "set kiln_lit", "clear money_4"]


def test_text_stays_text_and_codes_become_placeholders(convert):
    job = convert(
        event(1, 1, 1, scene('\\b\\PN: "{money}" # \\\\PN <b>\\v[1]</b>\\nof \\v[2] {variable:_1}')),
        event(2, 2, 1, scene(ruby('pbSet(2, "Ida")'))),
    )
    said = r'say "{player}: \"{{money}}\" # \\PN {pots_fired}\nof {variable_2_text} {{variable:_1}}"'
    assert lines(job) == [said]


def test_choices_loops_and_labels(convert):
    steps = (
        *((102, ["Fire"], 0), (402, 0, "Fire"), [(119, "Hot")], (404,)),
        *((102, ["Wait"], 0), (402, 0, "Wait"), [(112,), [(122, 1, 1, 1, 2, 1, 6), (111, 1, 1, 0, 9, 3), [(113,)]]]),
        *((111, 0, 1, 0), [EXIT, (118, "Hot"), "Hot!"], (411,), [(111, 7, 50, 0), [(125, 1, 0, 50)]], "Bye."),
    )
    job = convert(event(1, 1, 1, scene(*steps)))
    assert lines(job) == [
        "choose:",
        '    "Fire":',
        "        then yard_001_event_1_hot",
        '    "Wait":',
        "        while 1:",
        "            set pots_fired = pots_fired + (roll(1, 6))",
        "            if pots_fired > 9:",
        "                break",
        "if kiln_lit:",
        "    end",
        "elif money >= 50:",
        "    take money 50",
        'say "Bye."',
    ]
    assert lines(job, "event_1_hot") == ['say "Hot!"', 'say "Bye."']


CALLS = {
    "Kernel.pbReceiveItem(:GLAZE,3)": ["give item glaze 3"],
    "$PokemonBag.pbDeleteItem(:GLAZE)": ["take item glaze"],
    "pbPokemonMart([\n:GLAZE, # cheap\n:MISSING\n])": ["shop glaze"],
    "$Trainer.badges[1] = true; $player.money -= 5": ["give badge badge_2", "take money 5"],
    'pbTrainerBattle(:POTTER,"Ida",_I("Oh."),true,1,true)': [
        "battle potter_ida_1 can_lose double", "if won:", '    say "Oh."',
    ],
    'setBattleRule("canLose")\nWildBattle.start(:KILNET, 4)': ["battle wild kilnet level 4 can_lose"],
    "p = Pokemon.new(:KILNET, 5)\np.item = :GLAZE\npbAddPokemon(p)": [
        "make creature kilnet level 5", "change creature.item to glaze", "give creature",
    ],
    "pbAddPokemon(Settings::GIFTS[pbGet(1)], 5)": [
        "if pots_fired == 0:", "    give creature kilnet level 5",
        "elif pots_fired == 1:", "    give creature kilnox level 5",
    ],
    "$player.money -= -4; p = Pokemon.new(:KILNET, 5); p.name = '{x}'": [
        "give money 4", "make creature kilnet level 5", 'change creature.nickname to "{{x}}"',
    ],
    "if wet\npbReceiveItem(:GLAZE)\nend": ["end"],
    "pbReceiveItem(:GLAZE) if wet": ["end"],
    "gift = :GLAZE\ngift = pick_one\npbReceiveItem(gift)": ["end"],
}  # fmt: skip


def test_ruby_is_recognised_by_its_shape(convert):
    scripts = writes([[1, "Settings", zlib.compress(b"module Settings\n  GIFTS = [:KILNET,\n :KILNOX]\nend")]])
    events = [event(number, 1, 1, scene(ruby(code))) for number, code in enumerate(CALLS, 1)]
    job = convert(*events, files={"Data/Scripts.rxdata": scripts})
    assert {code: lines(job, f"event_{number}") for number, code in enumerate(CALLS, 1)} == CALLS
    cause = "a line of Ruby is not converted: pbReceiveItem(:GLAZE) if wet"
    assert f"not imported Data/Map001.rxdata, event 11, page 1: {cause}" in notes_of(job)
    assert job.draft.scripts["yard_001_event_11"].lines[0].startswith("# IMPORT not imported: a line of Ruby")
    assert job.draft.figures["Event commands"].startswith("8 of 12 (67%)")


def test_an_unknown_condition_takes_the_safest_branch(convert):
    pay = 125, 1, 0, 50
    guard = scene(if_ruby("has_pass"), [SET_DONE], (411,), ["Halt."], graphic=PERSON)
    giver = scene(if_ruby("is_lucky"), [ruby("pbReceiveItem(:GLAZE)"), SET_DONE], graphic=PERSON)
    job = convert(
        event(1, 1, 1, scene(if_ruby("is_rich"), ["Free."], (411,), [pay])),
        event(2, 2, 1, scene(if_ruby("is_early"), ["Not yet.", EXIT], transfer(2, 1, 1))),
        event(3, 3, 1, guard, scene(condition=DONE)),
        event(4, 4, 1, giver, scene(condition=DONE)),
        event(5, 5, 1, scene(if_ruby("is_rich"), [pay], (411,), [transfer(2, 1, 1)])),
        event(6, 1, 2, scene(ruby("pbSet(1, luck)"), (111, 1, 1, 0, 0, 0), [pay])),
    )
    assert [lines(job, f"event_{each}")[0] for each in (1, 2, 3, 4, 6)] == ["if 1:"] * 3 + ["if 0:"] * 2
    assert lines(job, "event_5")[:2] == ["if 1:", "    end"]


def test_what_is_not_understood_neither_blocks_nor_loops(convert):
    job = convert(
        event(1, 1, 1, scene("Halt.", graphic=PERSON), scene(condition=switch(2))),
        event(2, 2, 1, scene((121, 1, 1, 0), ruby("finish"), (121, 1, 1, 1), trigger=3), scene(condition=switch(1))),
        event(3, 3, 1, scene("Tick.", trigger=4)),
    )
    entities, flag = yard(job)["entities"], "yard_001_event_2_ran_1"
    assert "body" not in entities["event_1"]
    assert (entities["event_2_page_1"]["when"], lines(job, "event_2")[0]) == (
        f"not kiln_lit and not {flag}",
        f"set {flag}",
    )
    assert (lines(job, "arrival"), next(iter(yard(job)["triggers"]))) == ([f"clear {flag}"], "arrival")
    assert entities.keys() == {"event_1", "event_2_page_1"}


def test_routes_and_common_events(convert):
    shared = [rpg("CommonEvent", id=1, name="Bow", list=commands((209, 0, route(16)), SET_DONE, (117, 1)))]
    steps = (209, 0, route(1, 1, 3, repeat=False)), (209, -1, route(19, 12, repeat=False)), (210,), (117, 1)
    job = convert(
        event(1, 1, 1, scene(*steps, graphic=PERSON, move_type=3, move_route=route(3, 3, 2, 2))), common=shared
    )
    walks = ["walk event_1 down 2", "walk event_1 right", "face player up", "walk player up"]
    call = "call yard_001_event_1_common_1_bow"
    assert lines(job) == ["together:", *(f"    {each}" for each in walks), call]
    assert lines(job, "event_1_common_1_bow") == ["face event_1 down", "set yard_001_event_1_a", call]
    assert yard(job)["npcs"]["event_1"]["route"] == [[3, 1], [1, 1]]


def test_a_trainer_in_comments_is_expanded(convert):
    comments = [(108, each) for each in ("Battle: Ready?", "Type: POTTER", "Name: Ida", "EndBattle: Done.")]
    job = convert(event(1, 1, 1, scene(*comments, graphic=PERSON)))
    (entity,) = yard(job)["entities"].values()
    assert (entity["talk"], entity["sight"]["reach"]) == ({"trainer": "potter_ida", "dialogue": ["Ready?"]}, 3)
    assert entity["states"]["beaten"]["talk"]["dialogue"] == ["Done."]


def test_the_player_wakes_at_home_and_not_on_the_openings_map(convert):
    job = convert(event(1, 1, 1, scene(SET_DONE, transfer(2, 3, 3), trigger=3), scene(condition=DONE)))
    assert job.draft.records["game"][""].fields["start"] == {"map": "shed_002", "spot": "at_3_3", "script": "opening"}
    assert job.draft.scripts["opening"].lines[-1] == "warp yard_001 at start"


def test_damaged_commands_cost_only_themselves(convert):
    rng = random.Random(3)
    codes = [101, 102, 106, 111, 112, 113, 117, 118, 119, 121, 122, 123, 125, 201, 202, 209, 223, 231, 355, 402, 411]
    values = [0, 1, -1, 2, 12, 10**12, "A", "x(\n", None, [], route(12, 14, 45)]
    junk = [[(rng.choice(codes), *rng.choices(values, k=rng.randrange(7))) for _ in range(6)] for _ in range(40)]
    events = [event(at, 2, 2, scene(*each[:3], each[3:], trigger=at % 5)) for at, each in enumerate(junk, 2)]
    assert yard(convert(event(1, 1, 1, scene("Fine.")), *events))["npcs"]["event_1"]["dialogue"] == ["Fine."]


def test_ruby_is_parsed_and_never_run():
    has = Call("$bag.has?", (Symbol("GLAZE"),))
    assert reading.parse("!$bag.has?(:GLAZE) == x") == Call("==", (Call("not", (has,)), Call("x")))
    for code in ('"#{exit}"', "`ls`", "(" * 500 + ")" * 500, "a b", "x = " + "1+" * 3000 + "1", "\0"):
        with pytest.raises(Unknown):
            reading.parse(code)
