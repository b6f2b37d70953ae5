"""Entities that packs compose from components."""

import esper
import pytest

from tallgrass.game.loading import check
from tallgrass.model.entities import Body
from tallgrass.model.places import Tile
from tallgrass.state.looks import CreatureLook
from tallgrass.world.components import Motion, Position
from tests.games import write_pack
from tests.world.tiny import TinyPlayer, load_tiny

RECORDS = """
values:
  growth: {of: entity, most: 3}
  planted: {of: entity, holds: items}
prefabs:
  crate: {picture: crate, body: true, pushable: true}
  heavy: {like: crate, pushable: {when: strong, refusal: It will not budge.}}
  plate: {picture: plate_up, sensor: {of: pushable, sets: map.plates}}
  hole: {sensor: {prefabs: crate, script: swallow}}
  plot:
    picture: soil
    talk: Bare soil.
    use:
      ways:
        sow: {category: medicine, when: entity.growth == 0, script: sow}
    states:
      sown: {when: entity.growth > 0, picture: plant, talk: "It is at {#entity.growth}."}
      grown: {when: entity.growth == 3, body: true}
  pet: {everywhere: true, when: walkies, picture: {party: 1}, follow: true, talk: It hums.}
maps:
  yard:
    name: Yard
    legend: LEGEND
    grid: |
      ........
      ........
      ........
      ....T...
    spots: {corner: [7, 0]}
    warps: {door: {at: [3, 0], to: yard, spot: corner}}
    gates: {bars: {at: [7, 3], terrain: gate, until: map.plates >= 2}}
    entities:
      first: {prefab: crate, at: [1, 1]}
      second: {prefab: crate, at: [1, 2], stays: true}
      anvil: {prefab: heavy, at: [1, 3]}
      left: {prefab: plate, at: [2, 1]}
      right: {prefab: plate, at: [2, 2]}
      pit: {prefab: hole, at: [4, 1]}
      bed: {prefab: plot, at: [6, 1]}
      old_bed: {prefab: plot, at: [6, 2], values: {growth: 2}, talk: {name: Bed}}
  rink:
    name: Rink
    legend: LEGEND
    grid: |
      .iiii.T.
      .iiiiT..
      .><.....
      ......v.
      ........
    triggers: {bump: {at: [2, 1], script: count}}
    entities:
      puck: {prefab: crate, at: [1, 4], pushable: {slides: true}}
      fan: {at: [7, 1], carry: down}
  shed:
    name: Shed
    legend: LEGEND
    grid: ".....\\n....."
    entities:
      clock: {at: [4, 1], timer: {seconds: 1, script: count}}
      fuse: {at: [3, 1], timer: {seconds: 1, repeats: false, script: burn}}
      weed:
        at: [1, 0]
        body: true
        talk: A weed.
        use:
          ask: Deal with it?
          ways:
            cut: {label: Cut it, creature: creature is flurry, script: cut}
            net: {label: Net it, item: net, script: cut}
patch:
  prefabs:
    player:
      states:
        fast: {when: hurry, speed: 2}
"""
STORY = """
script swallow:
    remove visitor
    remove entity
script sow(seed as items):
    take item seed
    set entity.planted = seed
    set entity.growth = 1
script count:
    add counted
script burn:
    add burnt
script cut:
    say "{creature}|{item}"
    remove entity
script flags:
    set strong
    set walkies
    set hurry
script drop:
    spawn plot tile 0 0 as seedling
    set entity.growth = 2
    spawn crate ahead
    spawn crate tile 4 3
script tidy:
    remove seedling
    remove first
    move second to corner
script reset:
    restore first
    restore second
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_tiny(tmp_path_factory.mktemp("entities"), RECORDS, STORY)


@pytest.fixture
def on(content, home):
    return lambda *place: TinyPlayer.on(content, home, *place)


def test_plates_count_what_is_pushed_onto_them_and_open_a_gate(on):
    player = on("yard", (0, 1))
    assert (player.walk("right"), player.at("first"), player.at("bars gate")) == ((1, 1), (2, 1), (7, 3))
    player.walk("left", "down", "right")
    assert (player.at("second"), player.at("bars gate")) == ((2, 2), None)
    assert player.again().at("bars gate") is None
    player.walk("right")
    assert player.at("bars gate") == (7, 3)


def test_what_was_pushed_goes_back_on_the_next_visit_unless_it_stays(on):
    player = on("yard", (0, 1))
    player.walk("right", "left", "down", "right")
    player = player.put("rink", (0, 0)).again().put("yard", (0, 0))
    assert (player.at("first"), player.at("second"), player.at("bars gate")) == ((1, 1), (2, 2), (7, 3))


def test_a_load_is_not_pushed_into_another_off_the_map_or_onto_a_warp(on):
    player = on("yard", (1, 0))
    assert (player.walk("down"), player.at("first")) == ((1, 0), (1, 1))
    player.put("yard", (0, 1)).walk("right", "right", "down", "right", "up")
    assert (player.tile, player.at("first")) == ((3, 2), (3, 1))


def test_a_heavy_thing_says_why_it_stays_until_its_condition_holds(on):
    player = on("yard", (0, 3))
    assert (player.walk("right"), player.has_read("It will not budge.")) == ((0, 3), True)
    assert (player.run("flags").walk("right"), player.at("anvil")) == ((1, 3), (2, 3))


def test_a_sensor_can_remove_its_visitor_and_itself_for_good(on):
    player = on("yard", (0, 1))
    player.walk("right", "right", "right")
    player = player.again().put("yard", (0, 0))
    assert (player.at("first"), player.at("pit"), player.at("second")) == (None, None, (1, 2))


@pytest.mark.parametrize(
    ("start", "way", "end"),
    [((0, 0), "right", (5, 0)), ((0, 1), "right", (4, 1)), ((0, 2), "right", (1, 2)), ((7, 0), "down", (7, 2))],
    ids=["onto ground", "into a wall", "round a ring of belts", "by an entity"],
)
def test_the_player_is_carried_until_something_stops_them(on, start, way, end):
    assert on("rink", start).walk(way) == end


def test_a_slide_sets_off_the_triggers_on_its_way_and_goes_on(on):
    player = on("rink", (0, 1))
    assert (player.walk("right"), player.flag("counted")) == ((4, 1), 1)


def test_the_player_waits_for_a_sliding_load_to_stop(on):
    player = on("rink", (0, 4))
    assert (player.walk("right"), player.at("puck")) == ((1, 4), (7, 4))


def test_each_entity_has_its_own_values_and_its_state_follows_them(on):
    player = on("yard", (5, 1), "right")
    player.progress.bag.clear()
    player.walk("confirm")
    assert player.has_read("Bare soil.")
    player.progress.bag["tiny_game:berry"] = 1
    player.walk("confirm")
    player.answer("Berry")
    player = player.again()
    player.walk("confirm")
    player.put("yard", (5, 2), "right").walk("confirm")
    assert [player.has_read(each) for each in ("It is at 1.", "Bed It is at 2.")] == [True, True]
    assert player.progress.entity_flags["trial:yard"] == {
        "trial:bed": {"trial:planted": "tiny_game:berry", "trial:growth": 1}
    }
    assert "tiny_game:berry" not in player.progress.bag


def test_a_body_that_a_state_gives_waits_for_the_player_to_step_off(on):
    player = on("yard", (6, 2))
    player.progress.entity_flags["trial:yard"] = {"trial:old_bed": {"trial:growth": 3}}
    player.wait(30)
    assert (player.at("old_bed"), player.walk("left"), player.walk("right")) == ((6, 2), (5, 2), (5, 2))


def test_an_item_from_the_bag_is_used_on_what_the_player_faces(on):
    player = on("yard", (5, 1), "right")
    player.progress.bag["tiny_game:berry"] = 2
    player.press("menu")
    player.pick("Bag")
    player.pick_item("berry")
    player.answer("Use")
    assert (player.free, player.progress.bag["tiny_game:berry"]) == (True, 1)


def test_ways_to_use_an_entity_are_offered_only_if_they_are_open(on, content):
    player = on("shed", (0, 0), "right")
    player.progress.bag.clear()
    player.walk("confirm")
    assert player.has_read("A weed.")
    player.progress.bag["tiny_game:net"] = 1
    player.walk("confirm")
    assert player.screen.say.options == ("Net it", "Cancel")
    player.answer("Net it")
    assert (player.has_read("|Net"), player.at("weed")) == (True, None)


def test_scripts_spawn_move_remove_and_restore_and_all_of_it_is_saved(on):
    player = on("yard", (5, 2), "up").run("drop").put("rink", (0, 0)).again().put("yard", (0, 1), "up")
    assert (player.at("seedling"), player.at("crate 1"), player.at("crate 2")) == ((0, 0), (5, 1), None)
    player.walk("confirm")
    assert player.has_read("It is at 2.")
    player = player.run("tidy").again()
    assert (player.at("seedling"), player.at("first"), player.at("second")) == (None, None, (7, 0))
    assert not player.progress.entity_flags.get("trial:yard")
    assert (player.run("reset").at("first"), player.at("second")) == ((1, 1), (1, 2))


def test_what_was_spawned_outlasts_the_absence_of_its_prefab(on, content, tmp_path):
    maps = RECORDS[RECORDS.index("maps:") : RECORDS.index("    gates:")]
    player = on("yard", (5, 2), "up").run("drop").again(load_tiny(tmp_path, maps))
    assert player.at("seedling") is None
    assert player.again(content).at("seedling") == (0, 0)


@pytest.mark.parametrize(("grid", "tile"), [("....TTT", (3, 0)), ("....", (3, 0)), (".......", (5, 0))])
def test_a_spawned_body_moves_only_if_a_changed_map_has_no_room_for_it(tmp_path, home, grid, tile):
    def load(name, row):
        room = f'room: {{name: Room, legend: LEGEND, grid: "{row}\\n{row}"}}'
        records = f"prefabs: {{box: {{picture: crate, body: true}}}}\nmaps: {{{room}}}"
        return load_tiny(tmp_path / name, records, "script drop:\n    spawn box tile 5 0 as mine")

    player = TinyPlayer.on(load("old", "......."), home, "room", (0, 0)).run("drop")
    assert player.again(load("new", grid)).put("room", (0, 0)).at("mine") == tile


def test_a_script_can_ask_whether_it_has_a_creature_or_an_item(tmp_path, home):
    asks = "    if creature:\n        add creatures\n    if item:\n        add items\n"
    story = f"script go:\n{asks}    make creature pebble\n    select item potion\n{asks}"
    player = TinyPlayer(load_tiny(tmp_path, "{}", story), home).begin("Mo").run("go")
    assert (player.flag("creatures"), player.flag("items")) == (1, 1)


def test_timers_count_in_play_and_are_saved(on):
    player = on("shed", (0, 1))
    player.wait(125)
    player = player.again()
    player.wait(30)
    assert (player.flag("counted"), player.flag("burnt")) == (3, 1)


def test_a_follower_retraces_steps_and_jumps_and_comes_to_every_map(on):
    player = on("rink", (6, 2)).run("flags")
    assert [each.appearance.creature for each in player.world.actors() if not each.is_player][:1] == [None]
    assert (player.walk("down"), player.at("pet")) == ((6, 4), (6, 2))
    assert (player.walk("left"), player.at("pet")) == ((5, 4), (6, 4))
    assert player.again().at("pet") == (6, 4)
    assert (player.put("yard", (5, 0)).walk("left", "left"), player.at("pet")) == ((7, 0), (7, 0))


def test_a_press_toward_a_follower_turns_the_player_and_holding_it_walks_through(on):
    player = on("yard", (5, 0)).run("flags")
    assert player.walk("right", "left", "confirm") == (6, 0)
    assert player.has_read("It hums.")
    assert (player.walk("left"), player.at("pet")) == ((5, 0), (6, 0))


def test_a_follower_is_out_of_sight_while_somebody_stands_on_it(on):
    player = on("yard", (5, 0)).run("flags")
    player.walk("right")

    def is_seen():
        player.wait(2)
        return any(each.appearance.creature and not each.appearance.hidden for each in player.world.actors())

    assert is_seen()
    with player.world.entities:
        visitor = esper.create_entity(Position(Tile(5, 0)), Motion(), Body())
    assert not is_seen()
    with player.world.entities:
        esper.delete_entity(visitor, immediate=True)
    assert is_seen()


def test_a_picture_of_a_spec_has_its_attributes(tmp_path):
    records = """
    attributes: {coat: {name: Coat, kind: choice, options: {plain: {name: Plain}, gold: {name: Gold}}}}
    specs: {nugget: {creature: pebble, attributes: {coat: gold}}}
    patch: {maps: {field: {entities: {statue: {at: [5, 2], picture: {spec: nugget}}}}}}
    """
    player = TinyPlayer(load_tiny(tmp_path, records), tmp_path).begin("Mo")
    looks = [each.appearance.creature for each in player.world.actors() if each.appearance.creature]
    assert looks == [CreatureLook("tiny_game:pebble", options=(("trial:coat", "trial:gold"),))]


def test_the_players_prefab_has_states_too(on):
    def ticks_a_step(player):
        before = player.progress.ticks
        player.walk("right")
        return player.progress.ticks - before

    player = on("shed", (0, 1))
    assert (ticks_a_step(player), ticks_a_step(player.run("flags"))) == (10, 5)


def test_a_bare_body_with_no_record_blocks_the_way(on):
    player = on("shed", (0, 1))
    with player.world.entities:
        esper.create_entity(Position(Tile(1, 1)), Motion(), Body())
        esper.create_entity(Position(Tile(2, 0)), Motion(wish="right"), Body())
    assert player.walk("right") == (0, 1)


@pytest.mark.parametrize(
    ("entity", "message", "hint"),
    [
        ("pushabel: true", "unknown field 'pushabel'", "Did you mean 'pushable'?"),
        ("prefab: crat", "there is no prefab 'crat'", "Did you mean 'crate'?"),
        ("sensor: {of: pushible}", "'pushible' is neither 'player' nor a component", "Did you mean 'pushable'?"),
        ("sensor: {size: [40, 1]}", "is off the map", "x runs from 0"),
        ("follow: nurce", "nobody called 'nurce'", "Did you mean 'nurse'?"),
        ("sight: 3", "has nothing to say", "Give it a 'talk'."),
        ("timer: true", "needs a 'script'", ""),
        ("wander: {route: [nowhere]}", "there is no spot 'nowhere'", ""),
        ("use: {ask: Well, ways: {a: {script: opening}}}", "needs a 'label'", "the option that players pick"),
    ],
)
def test_a_mistake_in_an_entity_is_reported_where_it_stands(tmp_path, entity, message, hint):
    text = "prefabs: {crate: {body: true}}\npatch: {maps: {field: {entities: {\n  x: {at: [3, 3], %s}}}}}"
    text = text.replace("%s", entity)
    (problem,) = check("tiny_game", [write_pack(tmp_path, text, "tiny_game")]).problems
    assert (problem.place.line, message in problem.message, hint in problem.hint) == (3, True, True)
