from dataclasses import replace

from tallgrass.features.creatures.screens.evolution import EvolutionScreen
from tallgrass.features.creatures.screens.forgetting import ForgetScreen
from tallgrass.state import clock
from tests.world.yard import give, go, run, yard

WIN = ["battle wild thimbit level 2"]


def see_through(player):
    """Accepts every evolution, and gives up the first move for each new one. Returns what was asked."""
    asked = []
    while not player.free:
        prompt = player.world.prompt
        if isinstance(player.screen, ForgetScreen):
            asked.append((prompt.creature.number, prompt.move.removeprefix("base_game:")))
            player.press("confirm")
            player.answer("Yes")
        elif isinstance(screen := player.screen, EvolutionScreen):
            asked.append((prompt.creature.number, prompt.into.removeprefix("base_game:")))
            player.until(lambda screen=screen: player.screen is not screen)
        player.listen()
    return asked


def test_each_of_two_creatures_gets_every_move_and_evolution_due_once_and_no_other_does(tmp_path):
    player = run(tmp_path, WIN)
    full = tuple(f"base_game:{name}" for name in ("bunt", "scurry", "spout", "lid_down"))
    give(player, "sootlet", 8, moves=full, experience=3400)
    give(player, "sootlet", 12, moves=full, experience=2300)
    give(player, "sootlet", 30, moves=full)
    go(player).fight()
    assert see_through(player) == [(2, "hearth_rush"), (2, "bellows"), (3, "bellows"), (2, "cinderam"), (3, "cinderam")]
    assert [each.level for each in player.progress.party] == [20, 16, 16, 30]
    assert "base_game:cinderam" in player.progress.caught


def test_those_who_did_not_battle_get_a_share_unless_they_have_fainted(tmp_path):
    player = run(tmp_path, WIN)
    give(player, "radowl", 20), give(player, "radowl", 20, fainted=True)
    go(player).fight()
    assert [each.experience for each in player.progress.party] == [25, 12, 0]


def use_stone(player, member):
    player.press("menu")
    player.pick("Bag")
    player.pick_item("kiln_stone")
    player.pick_member(member)
    player.listen()


def test_a_stone_is_spent_only_on_an_evolution_that_goes_through(tmp_path):
    player = yard(tmp_path)
    give(player, "cinderam", 24, nickname="Toast")
    player.progress.add_item("base_game:kiln_stone", 1)
    use_stone(player, 0)
    assert player.has_read("no effect")
    player.pick_member(1)
    player.wait(30)
    player.back()
    assert (player.progress.party[1].species, player.progress.bag) == (
        "base_game:cinderam",
        {"base_game:kiln_stone": 1},
    )
    use_stone(player, 1)
    player.until(lambda: "Toast has grown into Kilnhorn!" in player.look())
    player.back()
    assert (player.progress.party[1].species, player.progress.party[1].nickname, player.progress.bag) == (
        "base_game:kilnhorn",
        "Toast",
        {},
    )


def test_an_evolution_can_wait_for_any_story_condition(tmp_path):
    evolutions = {
        "creatures": {"steepod": {"evolutions": {"moonlit": {"into": "geodab", "when": "night and creature.loved"}}}}
    }
    player = run(tmp_path, ["evolve"], records={"patch": evolutions})
    clock.skip_to(player.progress, 23)
    assert see_through(go(player)) == []
    player.progress.party[0] = replace(player.progress.party[0], flags={"trial:loved": 1})
    assert see_through(go(player)) == [(1, "geodab")]


def test_the_relearner_offers_what_was_forgotten(tmp_path):
    player = go(run(tmp_path, ["relearn"]))
    player.pick_member(0)
    assert player.screen.labels == ["Bunt"]
    player.pick("Bunt")
    assert see_through(player) == [(1, "bunt")]
    assert player.progress.party[0].moves[0] == "base_game:bunt"
