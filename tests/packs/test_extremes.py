"""Input that is well formed enough to get past the first checks. `tests/benchmarks/fuzz.py` looks for more."""

from dataclasses import replace

from tallgrass.game.game import Game
from tallgrass.game.loading import check, open_named
from tallgrass.model.rng import Rng
from tallgrass.packs.archive import zipped
from tallgrass.state.creature import new_creature
from tallgrass.state.progress import Progress
from tallgrass.storage.saves import SaveSlot
from tallgrass.tools.input_driver import InputDriver
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.world.battles.battling import wild_battle
from tallgrass.world.world import World
from tests.games import LILY_POND, with_pack, write_pack

HUGE = "999999999999 ^ 900"


def test_a_mistake_inside_a_branch_of_the_damage_chain_is_one_problem(tmp_path):
    pack = write_pack(tmp_path, "patch: {rules: {damage: {others: damage = damage * othrs if critical else damage}}}")
    [problem] = check(mods=[pack]).problems
    assert problem.hint == "Did you mean 'others'?"


def test_formulas_with_huge_results_can_be_played_shown_and_saved(tmp_path, home):
    patch = f"""
        patch:
          stats: {{hp: {{formula: {HUGE}}}, speed: {{gain: 0 - {HUGE}}}}}
          rules:
            damage: {{others: damage = damage * {HUGE}}}
            experience: {{reward: {HUGE}, next_level: {HUGE}}}
    """
    content = with_pack(tmp_path, patch)
    driver = InputDriver(Game(content, 1, home))
    game, champion = driver.game, new_creature(content, "base_game:sootlet", 50, Rng(1))
    progress = Progress("Ann", content.start, content.start, party=[replace(champion, gained={})])
    world = World(game.ui.rules, progress, Rng(1), game.ui.cues)
    game.ui.stack[:] = [OverworldScreen(game.ui, world, None)]
    world.perform(wild_battle(world.stage, "base_game:geodab", 2))
    driver.settle()
    assert any("1000000000" in text for text in game.view().texts)
    driver.fight()
    (slot := SaveSlot(content, home, "1")).write(world.snapshot())
    assert [(each.level, each.gained) for each in slot.read().progress.party] == [(51, {"base_game:speed": -(10**9)})]


def test_a_zip_with_a_damaged_header_names_the_file(tmp_path):
    (path := tmp_path / "pond.zip").write_bytes(
        zipped(open_named(LILY_POND)).replace(b"pond.story", b"\xffond.story", 1)
    )
    problem = next(each for each in check(mods=[path]).problems if each.place.file.endswith("pond.story"))
    assert "damaged" in problem.message
