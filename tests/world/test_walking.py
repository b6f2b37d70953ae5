from tallgrass.state import clock
from tallgrass.ui.toolkit.buttons import Button
from tests.world.yard import flags, step, yard

PERSON = {"look": "kid", "dialogue": "Hello."}


def test_holding_a_direction_walks_smoothly_and_running_is_quicker(tmp_path):
    player = yard(tmp_path, "." * 30, start=(0, 0))
    player.game.press(Button.RIGHT)
    places = [player.wait() or player.world.actors()[0].x for _ in range(30)]
    assert [round(x, 3) for x in places] == [tick / 10 for tick in range(1, 31)]
    player.game.press(Button.CANCEL)
    player.wait(30)
    assert player.tile == (8, 0)


def test_on_a_roads_map_only_roads_can_be_walked(tmp_path):
    assert step(yard(tmp_path, "==.\n...", start=(0, 0), style="roads"), "down", "right", "right") == (1, 0)


def test_a_ledge_is_jumped_one_way_only(tmp_path):
    player = yard(tmp_path, "..\nv.\n..", start=(0, 0))
    assert [step(player, way) for way in ("down", "up", "right", "up", "left")] == [
        (0, 2),
        (0, 2),
        (1, 2),
        (1, 1),
        (1, 1),
    ]


def test_water_is_crossed_with_the_key_item_and_a_save_on_it_stays_there(tmp_path):
    player = yard(tmp_path, ".~~.", start=(0, 0))
    assert step(player, "right") == (0, 0)
    player.progress.add_item("base_game:raft", 1)
    assert step(player, "right", "right") == (2, 0)
    player.save()
    assert player.reloaded().tile == (2, 0)


def test_a_gate_blocks_until_its_flag_is_set(tmp_path):
    gate = {"at": [1, 0], "terrain": "gate", "until": "paid", "dialogue": "Toll.", "then": "pay"}
    player = yard(tmp_path, "...", "script pay:\n    set paid", start=(0, 0), gates={"toll": gate})
    assert step(player, "right") == (0, 0)
    assert step(player, "confirm", "right", "right") == (2, 0)
    assert player.has_read("Toll.")


def test_a_pickup_is_found_once_even_after_leaving(tmp_path):
    pickups = {
        "shown": {"at": [1, 0], "item": "tonic", "count": 2},
        "hidden": {"at": [2, 0], "item": "salve", "hidden": True},
    }
    player = yard(
        tmp_path, "....", start=(0, 0), pickups=pickups, warps={"back": {"at": [3, 0], "to": "yard", "spot": "start"}}
    )
    assert step(player, "right") == (0, 0)
    for _ in range(2):
        assert step(player, "confirm", "right", "confirm", "right", "right") == (0, 0)
    assert player.progress.bag == {"base_game:tonic": 2, "base_game:salve": 1}


def test_an_npc_comes_and_goes_with_a_flag(tmp_path):
    npcs = {
        "early": {"at": [1, 2], "look": "kid", "when": "not later", "script": "leave"},
        "late": {"at": [3, 3], "when": "later", **PERSON},
    }
    player = yard(tmp_path, story="script leave:\n    set later", npcs=npcs)
    assert player.people() == {(1, 2)}
    step(player, "confirm")
    assert player.people() == {(3, 3)}


def test_npcs_turn_wander_within_their_range_and_patrol(tmp_path):
    npcs = {
        "turner": {"at": [8, 0], "moves": "turn", **PERSON},
        "wanderer": {"at": [5, 3], "moves": "wander", "range": 1, **PERSON},
        "guard": {"at": [0, 6], "moves": "patrol", "route": [[4, 6], "corner"], **PERSON},
    }
    player = yard(tmp_path, npcs=npcs, spots={"corner": [0, 6]})
    seen = [set(), set(), set()]
    for _ in range(400):
        player.wait(10)
        _, turner, wanderer, guard = player.world.actors()
        for places, each in zip(
            seen,
            ((turner.facing, turner.x), (round(wanderer.x), round(wanderer.y)), (round(guard.x), guard.y)),
            strict=True,
        ):
            places.add(each)
    assert seen[0] == {(way, 8) for way in ("up", "down", "left", "right")}
    assert seen[1] == {(5, 3), (4, 3), (6, 3), (5, 2), (5, 4)}
    assert seen[2] == {(x, 6) for x in range(5)}


def test_a_wanderer_in_a_corridor_never_blocks_it_for_good(tmp_path):
    for seed in range(3):
        player = yard(
            tmp_path, ".......", start=(0, 0), seed=seed, npcs={"dawdler": {"at": [3, 0], "moves": "wander", **PERSON}}
        )
        player.game.press(Button.RIGHT)
        player.wait(200)
        assert player.tile == (6, 0)


def test_a_warp_to_the_same_map_or_onto_an_npc_leaves_nobody_stuck(tmp_path):
    warps = {"hole": {"at": [2, 1], "to": "yard", "spot": "far"}}
    player = yard(tmp_path, warps=warps, spots={"far": [6, 5]}, npcs={"squatter": {"at": "far", **PERSON}})
    assert step(player, "right") == (6, 6)
    player.walk_to((1, 1))
    assert player.tile == (1, 1)


def test_one_step_sets_off_a_trigger_then_a_trainer_then_a_roamer(tmp_path):
    player = yard(
        tmp_path, "T.T\n.,T\nT.T", 'script snap:\n    say "A twig snaps."', start=(0, 1),
        triggers={"twig": {"at": [1, 1], "script": "snap"}}, encounters={"geodab": {"levels": [2, 2]}},
        npcs={"rival": {"at": [1, 0], "trainer": "rival", "dialogue": "Got you!"}},
    )  # fmt: skip
    step(player, "right")
    player.fight()
    order = [
        next(at for at, shown in enumerate(player.read) if words in shown)
        for words in ("twig", "Got you", "wild Geodab")
    ]
    assert order == sorted(order)


def test_a_warp_takes_the_player_away_before_a_trainer_can_act(tmp_path):
    warps = {"hole": {"at": [2, 1], "to": "home", "spot": "door"}}
    player = yard(tmp_path, warps=warps, npcs={"rival": {"at": [2, 0], "trainer": "rival"}})
    step(player, "right")
    assert (player.map, player.free) == ("home", True)


def test_triggers_run_on_entering_and_on_each_step_but_not_on_loading(tmp_path):
    story = "script enter:\n    add entries\nscript tread:\n    add treads\n    credits"
    triggers = {"enter": {"script": "enter"}, "rug": {"at": [2, 1], "size": [2, 1], "script": "tread"}}
    player = yard(tmp_path, story=story, triggers=triggers)
    for _ in range(2):
        step(player, "right")
        player.until(lambda: "Thank you for playing, Mo!" in player.look())
        player.press("menu", "confirm")
    player.save()
    again = player.reloaded()
    again.wait(50)
    assert (flags(again), again.free) == ({"entries": 1, "treads": 2}, True)


def test_a_trainer_walks_up_and_back_and_once_beaten_lets_the_player_pass(tmp_path):
    player = yard(tmp_path, npcs={"rival": {"at": [2, 5], "facing": "up", "trainer": "rival", "dialogue": "Halt!"}})
    player.press("right")
    player.until(lambda: player.world.actors()[1].appearance.emoting)
    player.until(lambda: player.world.prompt)
    assert player.people() == {(2, 2)}
    player.listen()
    player.fight()
    assert player.people() == {(2, 5)}
    assert (step(player, "right", "left"), player.free) == ((2, 1), True)


def test_fast_travel_goes_to_visited_places_from_maps_that_allow_it(tmp_path):
    player = yard(tmp_path, warps={"road": {"at": [2, 1], "to": "home_town", "spot": "doorstep"}}, landing="start")
    step(player, "right")
    player.press("menu")
    player.pick("Travel")
    assert "Yard" in player.screen.labels
    player.pick("Yard")
    player.listen()
    assert (player.map, player.tile) == ("trial:yard", (1, 1))
    player.press("menu")
    player.pick("Travel")
    player.pick(player.content.maps["base_game:home_town"].name)
    player.listen()
    assert player.map == "trial:yard" and player.has_read("can't set off")


def test_people_and_gates_follow_the_clock(tmp_path):
    player = yard(
        tmp_path,
        npcs={"owl": {"at": [4, 4], "when": "night", **PERSON}},
        gates={"shutter": {"at": [5, 5], "terrain": "gate", "until": "night"}},
    )
    assert player.people() == {(5, 5)}
    clock.skip_to(player.progress, 22)
    player.wait(30)
    assert player.people() == {(4, 4)}


def test_a_watcher_that_is_only_turned_by_its_script_still_walks_back(tmp_path):
    npcs = {"pip": {"at": [5, 0], "facing": "left", "look": "kid", "sight": 4, "script": "greet"}}
    player = yard(tmp_path, ".......", 'script greet:\n    face pip player\n    say "Hi."', start=(0, 0), npcs=npcs)
    step(player, "right")
    assert (player.has_read("Hi."), player.people()) == (True, {(5, 0)})


def test_a_player_who_loses_the_raft_on_the_water_is_put_ashore(tmp_path):
    player = yard(
        tmp_path,
        ".~~~~",
        "script sink:\n    take item raft",
        start=(0, 0),
        triggers={"rock": {"at": [2, 0], "script": "sink"}},
    )
    player.progress.add_item("base_game:raft", 1)
    assert step(player, "right", "right") == (0, 0)
