"""Ground, props and music that follow the story."""

import esper
import pytest

from tallgrass.features.wildlife.population import Roamer
from tallgrass.game.loading import check
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.canvas import GroundView
from tests.games import write_pack
from tests.world.seasons import visit


def test_a_shared_state_freezes_the_pond_and_the_player_slides_over_it(home):
    player = visit(home, "pond", (1, 2))
    assert player.walk("right") == (1, 2)
    player.set(winter=True)
    assert player.walk("right") == (6, 2), "the crate stops the slide"


def test_a_prop_follows_a_value_of_its_own_map(home):
    player = visit(home, "pond", (1, 1), winter=True)
    assert player.ground(10, 1) == "grass"
    player.progress.map_flags["trial:pond"] = {"trial:built": 1}
    assert player.set().ground(10, 1) == "rock"


def test_a_swap_reaches_what_lies_under_other_terrains_and_the_picture_follows(home):
    player = visit(home, "pond", (1, 1))

    def pictures_of_path():
        [view] = [each for each in player.game.view().items if isinstance(each, GroundView)]
        return [layer.picture.text.rpartition("/")[2] for layer in view.ground.layers(1, 6, False)]

    assert pictures_of_path() == ["grass.png", "path.png"]
    player.set(autumn=True)
    assert pictures_of_path() == ["sand.png", "path.png"]


def test_only_changes_that_bear_on_walking_say_so(home):
    boards = visit(home, "pond", (1, 1)).content.boards
    found = {each.name: each.affects_walking for each in boards["trial:pond"].changes}
    assert found == {"trial:wall": True, "trial:snowman": True, "trial:winter": True, "trial:autumn": False}
    assert [each.name for each in boards["trial:lock"].changes] == ["trial:flood"], "winter is for wild maps"


def test_a_variant_is_made_once_and_only_the_rows_that_are_read(home):
    board = visit(home, "pond", (1, 1)).content.boards["trial:cell"]
    variant = board.variant((0, 1, 2))
    assert variant is board.variant((0, 1, 2)) and board.variant(()) is board
    assert variant.terrain_ids(Tile(2, 2)) == ["pixel_kit:ice"]
    assert list(variant.cells) == [2]


@pytest.mark.parametrize(("start", "end"), [((3, 2), (3, 1)), ((4, 3), (4, 5))], ids=["on the ice", "on the island"])
def test_a_thaw_puts_the_player_on_the_bank(home, start, end):
    player = visit(home, "pond", start, winter=True)
    assert player.tile == start
    assert player.set(winter=False).tile == end


def test_a_map_may_allow_its_ground_to_shut_the_player_in(home):
    assert visit(home, "pond", (11, 3)).set(walled=True).tile == (8, 3)
    assert visit(home, "cell", (11, 3)).set(walled=True).tile == (11, 3)


def test_a_flood_never_puts_the_player_past_a_gate(home):
    assert visit(home, "lock", (4, 3)).set(flooded=True).tile == (1, 3)
    assert visit(home, "lock", (4, 3), opened=True).set(flooded=True).tile == (5, 3)


def test_ground_that_changes_during_a_step_does_not_let_the_player_through(home):
    player = visit(home, "lock", (1, 3), opened=True)
    player.press("right")
    assert player.world.player.moving
    assert player.set(flooded=True).tile == (1, 3)


def test_a_person_waits_on_the_bank_until_the_ice_is_back_even_through_a_save(home):
    player = visit(home, "pond", (8, 5))
    assert player.at("skater") in ((2, 5), (1, 4))
    player = player.again()
    player.progress.flags["trial:winter"] = 1
    player.wait(60)
    assert player.at("skater") == (2, 4)


def test_a_thing_that_was_pushed_onto_ice_goes_back_when_it_thaws(home):
    player = visit(home, "pond", (8, 2), winter=True)
    player.walk("left")
    assert player.at("crate") == (1, 2)
    player.put("pond", (1, 1))
    with player.world.entities:
        crate = player.world.stage.population.present["trial:crate"]
        esper.component_for_entity(crate, type(player.world.stage.position)).tile = Tile(3, 2)
    assert player.set(winter=False).at("crate") == (7, 2)


def test_a_follower_is_not_left_in_the_water(home):
    player = visit(home, "pond", (4, 1), winter=True, has_pet=True)
    player.walk("down")
    assert (player.tile, player.at("pet")) == ((4, 3), (4, 2))
    player.set(winter=False).wait(30)
    assert not player.world.stage.board.solid(player.at("pet"))


def test_roamers_go_with_their_grass_and_come_back_with_it(home):
    player = visit(home, "meadow", (0, 0))
    assert player.world.tiles_with(Roamer)
    assert not player.set(winter=True).world.tiles_with(Roamer)
    player.set(winter=False).wait(101)
    assert player.world.tiles_with(Roamer)


def test_a_patrol_goes_round_a_wall_that_rises_in_its_way(home):
    player = visit(home, "meadow", (0, 0), winter=True)
    player.until(lambda: player.at("walker") == (1, 3))
    player.set(walled=True)
    passed = set()
    player.until(lambda: passed.add(player.at("walker")) or (6, 3) in passed)
    assert (3, 1) in passed and not passed & {(3, 2), (3, 3)}


def test_the_last_state_that_holds_decides_each_field(home):
    player = visit(home, "pond", (1, 1))
    stage = player.world.stage
    assert [player.track, player.set(winter=True).track, player.set(storm=True).track] == ["warm", "cold", "alarm"]
    assert (stage.record.weather, stage.record.backdrop) == ("pixel_kit:snow", "pixel_kit:cave")
    player.set(calm=True)
    assert (stage.record.weather, stage.record.backdrop) == (None, "pixel_kit:cave")


def test_music_that_a_script_chose_stays_even_if_it_was_the_map_s_own(home):
    player = visit(home, "pond", (1, 1)).run("keep_warm").again()
    player.progress.flags["trial:winter"] = 1
    player.wait(30)
    assert player.world.stage.music.track == "trial:warm"
    assert player.run("resume").world.stage.music.track == "trial:cold"


def test_a_save_on_the_ice_loads_on_the_ice(home):
    assert visit(home, "pond", (3, 2), winter=True).again().tile == (3, 2)


def test_a_save_in_a_room_that_only_a_change_opens_loads_there(home):
    loaded = visit(home, "vault", (1, 0), opened=True).again()
    assert (loaded.map, loaded.tile) == ("trial:vault", (1, 0))


def test_what_no_state_opens_is_still_an_error(tmp_path):
    records = """
        maps:
          yard:
            name: Yard
            legend: {".": grass, "~": water, "T": tree}
            grid: ".~TTT"
            spots: {thawed: [1, 0], cut: [2, 0], both: [3, 0], never: [4, 0]}
            warps:
              a: {at: [0, 0], to: yard, spot: never}
              b: {at: thawed, to: yard, spot: cut}
              c: {at: both, to: yard, spot: both}
            stamps:
              felled: {at: cut, grid: ".~", when: night}
            states:
              cold: {when: night, swap: {water: ice}}
              odd: {when: night, swap: {tree: house_red}}
    """
    problems = check("tiny_game", [write_pack(tmp_path, records, "tiny_game")]).problems
    assert [each.message for each in problems] == [
        "the player cannot stand on the spot 'never', at [4, 0]",
        "'tree' takes 1 by 1 tiles, and 'house_red' 5 by 3",
    ]
