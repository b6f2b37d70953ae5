from dataclasses import replace

from tests.games import LILY_POND, content_of
from tests.player import Player


def at_the_pond(home, level):
    player = Player(content_of("base_game", LILY_POND), home, seed=2).begin("Mo", starter=0)
    player.progress.party[0] = replace(player.progress.party[0], level=level)
    player.talk_to("marrow")
    player.talk_to("ferryman")
    assert player.has_read("Fancy a ride to Lily Pond, Mo?")
    player.answer("Not now")
    assert (player.map, player.has_read("The pond will keep.")) == ("home_town", True)
    player.talk_to("ferryman")
    player.answer("Yes, please")
    assert (player.map, player.tile) == ("lily_pond:pond", (6, 7))
    return player


def test_the_pond_its_warden_its_tea_and_its_creature(home):
    player = at_the_pond(home, 15)
    player.walk_to((10, 6), (12, 6))
    player.walk_to((12, 6))
    player.talk_to("angler")
    assert player.has_read("Have some tea") and player.has_read("The pot is empty.")

    player.walk_to((12, 6))
    player.walk_to((10, 5))
    assert player.has_read("Nobody disturbs my pond untested!") and player.has_read("Warden Isla wants a match")
    for _ in range(6):
        player.attack(player.progress.party[0].moves.index("base_game:bunt")) if player.battle else None
    player.fight()
    assert player.has_read("uses Pollen Puff") or player.has_read("uses Pad Slap")
    assert player.progress.bag["lily_pond:lily_tea"] == 2
    player.talk_to("warden")
    assert player.has_read("The pond trusts you now.")
    player.talk_to("angler")
    assert (player.progress.bag["lily_pond:lily_tea"], "lily_pond:had_tea" in player.progress.flags) == (3, True)

    while "lily_pond:padling" not in [each.species for each in player.progress.party]:
        player.meet_roamer()
        while player.battle:
            player.throw()
    assert player.progress.party[-1].moves[0] == "lily_pond:pad_slap"

    hurt = player.progress.party[0].damage
    player.press("menu")
    player.pick("Bag")
    player.pick_item("lily_tea")
    player.pick_member(0)
    player.listen()
    player.back()
    assert (hurt > 0, player.progress.party[0].damage, player.progress.bag["lily_pond:lily_tea"]) == (
        True,
        max(0, hurt - 30),
        2,
    )

    player.go("home_town")
    assert player.tile == player.world.stage.board.spots["base_game:visitor_front"]


def test_losing_to_the_warden_heals_the_party_and_the_script_goes_on(home):
    player = at_the_pond(home, 1)
    player.progress.party[0] = replace(player.progress.party[0], damage=99)
    player.walk_to((8, 5))
    player.fight()
    assert (player.map, player.progress.last_battle, player.progress.can_battle()) == ("lily_pond:pond", "lost", True)
    player.wait(200)
    assert "lily_pond:warden_beaten" not in player.progress.flags
    assert not player.battle or player.battle.battle.state.setup.wild


def test_the_patch_teaches_the_starter_the_new_move():
    sootlet = content_of("base_game", LILY_POND).creatures["base_game:sootlet"]
    assert (sootlet.learnset[6], sootlet.stats["base_game:sp_defense"]) == (
        ["base_game:fluff_up", "lily_pond:pollen_puff"],
        61,
    )
