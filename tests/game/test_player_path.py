from tallgrass.game.game import Game
from tallgrass.model.media.sound import PlaySound, PlayTrack
from tallgrass.state.creature import health_of
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.toolkit.buttons import Button
from tests.games import content_of
from tests.player import Player


def test_from_the_title_to_a_catch_a_level_a_heal_a_save_and_back(home):
    content = content_of()
    player = Player(content, home, seed=3)
    assert "Continue" not in player.look()
    player.begin("Zoë", starter=1)
    assert (player.map, player.progress.name, player.progress.party[0].species) == (
        "home_town",
        "Zoë",
        "base_game:steepod",
    )

    player.talk_to("marrow")
    assert player.progress.bag == {"base_game:sphere": 5, "base_game:tonic": 3}

    player.go("thimble_meadow")
    assert 3 <= len(player.roamers()) <= 6
    player.meet_roamer()
    while player.battle:
        player.throw()
    assert len(player.progress.party) == 2
    assert player.has_read("It's yours!")

    player.meet_roamer()
    player.command(1)
    player.pick_member(1)
    player.listen()
    assert player.has_read("Steepod steps back.")
    while player.battle:
        player.command(3)
        player.listen()
    assert player.progress.last_battle == "fled"

    # Walking up the road is enough: the trainer spots the player.
    player.walk_to((14, 16))
    assert player.has_read("Nobody crosses my meadow") and player.battle
    while not player.battle.machine.phase.shared.party[0].damage:
        player.attack(0)
    player.command(2)
    player.pick_item("tonic")
    player.pick_member(0)
    player.listen()
    player.fight(1)
    assert player.has_read("reaches level 6") and player.has_read("win 120 coins")
    assert (player.progress.party[0].level, player.progress.money, player.progress.bag["base_game:tonic"]) == (
        6,
        620,
        2,
    )

    player.go("home_town")
    player.go("lodge")
    assert any(creature.damage for creature in player.progress.party)
    player.talk_to("keeper")
    player.answer("Yes, please")
    assert all(len(set(health_of(content, creature))) == 1 for creature in player.progress.party)

    player.go("home_town")
    player.go("thimble_meadow")
    player.press("menu")
    player.pick("Save")
    player.pick("Slot 1")
    player.listen()
    saved = player.world.snapshot()
    player.pick("Quit")
    player.answer("Yes")
    player.pick("Quit")
    assert not player.game.running

    tracks = {cue.track.removeprefix("base_game:") for cue in player.cues if isinstance(cue, PlayTrack)}
    assert tracks == {"title", "home", "meadow", "battle", "trainer_battle", "victory", "indoors"}
    assert PlaySound("pixel_kit:alert") in player.cues
    assert player.steps == set(Step) - {Step.TARGET, Step.ENTRY, Step.REPLACE, Step.FLEE, Step.STAGING}

    player.game = Game(content, home=home)
    player.game.press(Button.CONFIRM)
    assert player.world.snapshot() == saved


def test_the_same_seed_and_buttons_give_the_same_game_even_side_by_side(tmp_path):
    first, second = (Player(content_of(), tmp_path, seed=9).begin() for _ in range(2))
    for play in (lambda each: each.go("thimble_meadow"), Player.meet_roamer, Player.fight):
        play(first), play(second)
    assert first.world.snapshot() == second.world.snapshot()
