"""The roamer and sight rules, on random maps."""

from collections import Counter, deque
from functools import cache
from itertools import groupby

import esper
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.features.movement.controls import WALK_TICKS
from tallgrass.features.pictures import EntityPicture
from tallgrass.features.sight.watching import Sight
from tallgrass.features.wildlife.population import Roamer, Wildlife
from tallgrass.game.loading import load
from tallgrass.grid.board import Board
from tallgrass.grid.paths import STEPS, distance, spread
from tallgrass.model.entities import Body, EntitySpec
from tallgrass.model.places import Encounter, Location, Tile
from tallgrass.model.problems import Place
from tallgrass.model.rng import Rng
from tallgrass.state import clock
from tallgrass.state.creature import new_creature
from tallgrass.state.progress import Progress
from tallgrass.world.camera import tiles_in_view
from tallgrass.world.components import Position
from tallgrass.world.world import World
from tests.world.yard import give, step, yard

SIDE = 14
INTERVAL = 24
TERRAINS = {".": "pixel_kit:grass", ",": "pixel_kit:tall_grass", "T": "pixel_kit:tree"}
TILES = st.builds(Tile, st.integers(0, SIDE - 1), st.integers(0, SIDE - 1))
WAYS = st.sampled_from(list(STEPS))


@cache
def own_rules():
    """The base game, loaded apart from the other tests, since a map is put into it."""
    return Ruleset(load())


def random_grid(seed, glyphs):
    rng = Rng(seed)
    return ["".join(rng.pick(glyphs) for _ in range(SIDE)) for _ in range(SIDE)]


def world_on(grid, start, seed=0, npc=None, armed=False):
    rules, content = own_rules(), own_rules().content
    encounters = {"base_game:thimbit": Encounter(levels=(2, 2))} if not npc else {}
    content.maps["test:map"] = content.registry.kinds["maps"].record(name="Map", encounters=encounters)
    content.boards["test:map"] = Board([[TERRAINS[glyph] for glyph in row] for row in grid], content.terrains, "wild")
    content.entities["test:map"] = {npc.name: npc} if npc else {}
    here = Location("test:map", start)
    party = [new_creature(content, "base_game:steepod", 5, Rng(0))] if armed else []
    return World(rules, Progress("Mo", here, here, party=party), Rng(seed), deque())


def roamers(world):
    with world.entities:
        return world.stage.get(Wildlife).save()


@settings(max_examples=40)
@given(st.integers(0, 10**6), TILES, st.lists(WAYS, min_size=25, max_size=25))
def test_roamers_keep_their_pace_their_leash_and_their_modes(seed, start, ways):
    world = world_on(random_grid(seed, ".......,,T"), start, seed)
    board = world.stage.board
    assert 3 <= len(roamers(world)) <= 6
    assert all(board.is_grass(each.tile) for each in roamers(world))
    for way in ways:
        world.input.tapped = way
        for _ in range(INTERVAL):
            before, player = roamers(world), world.stage.position.tile
            world.tick()
            after = roamers(world)
            assert len({each.tile for each in after}) == len(after)
            for old, new in zip(before, after, strict=True):
                if old.wait > 1:
                    assert (new.tile, new.wait) == (old.tile, old.wait - 1)
                    continue
                patch = [tile for tile, _ in spread([new.home], board.is_grass)]
                assert (new.wait, board.walkable(new.tile)) == (INTERVAL, True)
                assert distance(old.tile, new.tile) <= 1
                assert min(distance(new.tile, tile) for tile in patch) <= 4
                gap = distance(old.tile, player)
                if gap:
                    assert (new.mode == "chase") == (gap <= 4 or (old.mode == "chase" and gap <= 7))
                if new.mode == "chase" and new.tile != old.tile:
                    assert distance(new.tile, player) < gap
                if new.mode == "wander":
                    assert new.tile in patch


def test_a_roamer_chases_to_its_leash_then_gives_up_and_goes_home():
    world, trail = world_on([",............."], Tile(4, 0)), []
    world.stage.get(Wildlife).replenish = lambda: None
    for tick in range(600):
        if tick % INTERVAL == 0 and tick > 47 and (tick < 150 or tick > 300):
            world.input.tapped = "right"
        world.tick()
        trail.append((roamers(world)[0].tile.x, roamers(world)[0].mode))
    assert [place for place, _ in groupby(trail)] == [
        (0, "wander"), (1, "chase"), (2, "chase"), (3, "chase"), (4, "chase"),
        (3, "return"), (2, "return"), (1, "return"), (0, "return"), (0, "wander"),
    ]  # fmt: skip


def test_contact_starts_a_battle_when_the_roamer_is_the_one_who_moved():
    world = world_on([",..."], Tile(3, 0), armed=True)
    for _ in range(150):
        world.tick()
    assert world.prompt.battle.state.setup.wild


@settings(max_examples=300)
@given(
    st.integers(0, 10**6),
    TILES,
    st.integers(-7, 7),
    st.integers(-7, 7),
    st.sampled_from(["row", "column", "any"]),
    WAYS,
    st.booleans(),
    st.integers(1, 6),
)
def test_a_watcher_sees_straight_ahead_and_through_nothing_solid(seed, post, dx, dy, line, facing, all_ways, reach):
    grid = random_grid(seed, ".......,T")
    start = Tile((post.x + dx * (line != "column")) % SIDE, (post.y + dy * (line != "row")) % SIDE)
    assume(start != post and "T" not in (grid[post.y][post.x], grid[start.y][start.x]))
    parts = {
        "picture": EntityPicture(look="pixel_kit:kid"),
        "body": Body(),
        "sight": Sight(reach=reach, all_ways=all_ways),
    }
    world = world_on(
        grid, start, npc=EntitySpec("test:npc", "", "NPC", Place(""), post, facing=facing, components=parts)
    )
    world.tick()

    def sees(way):
        line = [(post.x + STEPS[way][0] * count, post.y + STEPS[way][1] * count) for count in range(1, reach + 1)]
        return start in line and all(grid[y][x] != "T" for x, y in line[: line.index(start)])

    assert (not world.at_rest) == any(map(sees, STEPS if all_ways else [facing]))


def test_encounters_follow_their_weights_and_the_time_of_day(tmp_path):
    table = {
        "thimbit": {"levels": [2, 3], "weight": 3},
        "geodab": {"levels": [4, 4]},
        "radowl": {"levels": [2, 2], "weight": 4, "when": "night"},
    }
    player = yard(tmp_path, ".T,", start=(0, 0), encounters=table)
    by_day = Counter(player.world.stage.get(Wildlife).draw_encounter() for _ in range(800))
    assert set(by_day) == {("base_game:thimbit", 2), ("base_game:thimbit", 3), ("base_game:geodab", 4)}
    assert 150 < by_day["base_game:geodab", 4] < 250
    clock.skip_to(player.progress, 23)
    assert (
        350
        < Counter(player.world.stage.get(Wildlife).draw_encounter() for _ in range(800))["base_game:radowl", 2]
        < 450
    )


def test_a_game_can_have_unseen_encounters_whose_chance_grows_with_each_step(tmp_path):
    rules = {"patch": {"rules": {"roaming": {"delete": True}, "step_encounters": "1 if steps == 3 else 0"}}}
    player = yard(tmp_path, "..,,,,", start=(0, 0), records=rules, encounters={"thimbit": {"levels": [2, 2]}})
    step(player, "right", "right", "right")
    assert (player.roamers(), player.battle) == ([], None)
    step(player, "right")
    assert player.battle


def test_levels_only_scale_down(tmp_path):
    team = {"low": {"creature": "thimbit", "level": 3}, "high": {"creature": "geodab", "level": 60}}
    trainers = {"trainers": {"boss": {"name": "Boss", "look": "kid", "rank": "leader", "team": team}}}
    player = yard(tmp_path, records=trainers, npcs={"boss": {"at": [2, 0], "trainer": "boss"}})
    give(player, "radowl", 30)
    step(player, "right")
    assert [each.level for each in player.battle.battle.state.setup.teams[1]] == [3, 33]


def test_every_patch_on_a_long_walk_has_a_roamer_and_none_comes_or_goes_in_view():
    row = ("." * 16 + ",,,") * 8 + "." * 16
    world = world_on(["." * len(row), *["T" * len(row)] * 5, row, row], Tile(0, 0))
    stage, patches = world.stage, set()

    def placed():
        with world.entities:
            return {entity: at.tile for entity, (at, _) in esper.get_components(Position, Roamer)}

    for way in ["right"] * (len(row) - 1) + ["left"] * (len(row) - 1):
        world.input.tapped, before = way, placed()
        for _ in range(WALK_TICKS):
            world.tick()
        after, view = placed(), tiles_in_view(stage.content, stage.board, stage.position.tile)
        assert 3 <= len(after) <= 6
        assert not any(view.contains(*(before | after)[each]) for each in before.keys() ^ after.keys())
        if row[stage.position.tile.x] == ",":
            patches.add(stage.position.tile.x // 19)
            assert any(view.contains(*tile) for tile in after.values())
    assert len(patches) == 8


def test_a_player_who_arrives_beside_grass_sees_a_roamer():
    for seed in range(5):
        world = world_on(["." * 8 + "," + "." * 15 + "," * 12] * 3, Tile(0, 0), seed)
        assert any(each.tile.x == 8 for each in roamers(world))
