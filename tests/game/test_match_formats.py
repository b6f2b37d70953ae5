import json
from dataclasses import replace

import pytest

from tallgrass.game.game import Game
from tallgrass.model.problems import UserError
from tallgrass.storage.replays import REPLAYS
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.matches.lobby import FORMAT, LEVEL, SIDE
from tallgrass.ui.matches.plan import offered_formats
from tallgrass.ui.matches.result import ResultScreen
from tallgrass.ui.menus.team_pick import TeamPickScreen
from tests.game.test_matches import replays
from tests.games import content_of, with_pack
from tests.player import Player

CUP = "formats: {cup: {name: Garden cup, slots: 3, rule: 'On fainting, the holder loses the battle.', clauses: %s}}"


def in_lobby(content, home, format, side=0, second_player=False):
    player = Player(content, home)
    player.game.ui.settings = replace(player.game.ui.settings, battle_speed=3, text_speed=3)
    player.pick("Battle")
    turns = [each.name for _, each in offered_formats(content)].index(format)
    for row, presses in ((SIDE, side), (FORMAT, turns), (LEVEL, 4 * second_player)):
        player.move_cursor(player.screen.cursor, row)
        player.press(*["right"] * presses)
    return player


def start(player):
    player.pick("Start")
    while isinstance(player.screen, TeamPickScreen):
        player.press("confirm")
    player.listen()
    return player.battle.battle


def test_a_game_with_no_formats_of_its_own_keeps_singles_and_doubles(tmp_path):
    offers = offered_formats(with_pack(tmp_path, CUP % "{}"))
    assert [(full, each.slots) for full, each in offers] == [(None, 1), (None, 2), ("trial:cup", 3)]
    assert [full for full, _ in offered_formats(content_of("arena"))] == list(content_of("arena").formats)
    assert offered_formats(content_of("arena"))[0][0] == "arena:singles"


def test_in_a_tag_match_the_player_picks_three_and_commands_only_those(home):
    player = in_lobby(content_of("arena"), home, "Tag team", side=1)
    team = player.screen.team(0).members
    player.pick("Start")
    for member in (4, 0, 2):
        player.pick_member(member)
    player.listen()
    battle = player.battle.battle
    setup = battle.state.setup
    assert (setup.teams[1][:3], len(setup.teams[0]), battle.asking) == ((team[4], team[0], team[2]), 6, [1])
    assert [each is None for each in battle.commanders] == [False, True, False, False]
    assert all(player.has_read(f"{name} sends in") for name in ("Partner", "Foe 1", "Foe 2"))
    player.command(3)
    player.answer("Yes")
    assert (battle.state.outcome.winner, "You gave up." in player.look()) == (0, True)
    assert REPLAYS.read(replays(player)[0]).forfeit == 1


def test_two_players_choose_in_turn_and_neither_can_take_back_the_others_choice(home):
    player = in_lobby(content_of("arena"), home, "Singles", second_player=True)
    battle = start(player)
    assert "Player 1: what will" in player.look()
    player.attack()
    player.press("cancel")
    assert ("Player 2: what will" in player.look(), list(battle.choices)) == (True, [0])
    player.command(3)
    player.answer("Yes")
    assert player.has_read("The win goes to Player 1!") and "Player 2 gave up." in player.look()


def test_a_team_that_breaks_a_clause_is_refused_and_a_drawn_one_keeps_to_it(tmp_path, home):
    banned = in_lobby(content_of("arena"), home, "Singles").screen.team(0).members[0].species
    content = with_pack(tmp_path, CUP % f"{{banned_creatures: ['{banned}'], max_level: 30}}", "arena")
    player = in_lobby(content, home, "Garden cup")
    player.pick("Start")
    player.listen()
    assert player.has_read("is above level 30") and not player.battle
    assert f"{content.creatures[banned].name} may not enter." in player.look()
    player.press("quick", "down", "quick")
    teams = start(player).state.setup.teams
    assert [(each.level, each.species == banned) for team in teams for each in team] == [(30, False)] * 12


def test_a_replay_is_listed_and_played_through_when_its_format_is_gone(tmp_path, home):
    player = in_lobby(with_pack(tmp_path, CUP % "{}", "arena"), home, "Garden cup", side=1)
    battle = start(player)
    player.fight()
    assert isinstance(player.screen, ResultScreen) and battle.state.outcome.how == "rule"
    [file] = replays(player)
    verdict = "The rules decide it. " + ("Your side wins." if battle.state.outcome.winner else "The foe wins.")
    assert REPLAYS.read(file).lines[-1] == (verdict, "heading")
    lister = Player(content_of("arena"), home)
    lister.pick("Replays")
    assert "Garden cup, to turn" in lister.look()
    watcher = Player(Game.watching(content_of("arena"), REPLAYS.read(file)), home)
    viewer = watcher.battle
    watcher.press("confirm")
    watcher.until(lambda: not viewer.playing and viewer.machine.step is not Step.PLAYBACK)
    assert (viewer.battle.state.outcome, viewer.display.formation) == (battle.state.outcome, ((3, 3), 1))


def test_a_replay_whose_parties_make_no_sense_is_refused(home, tmp_path):
    player = in_lobby(content_of("arena"), home, "Tag team")
    start(player)
    damages = {
        "after the end of its side's team": lambda data: data["setup"]["parties"][2].update(first=40),
        "3 slots at most": lambda data: data["setup"]["parties"][2].update(slots=3),
        "on the other side": lambda data: data["steps"][0]["fighters"][0].update(position=1),
        "forfeit": lambda data: data.update(forfeit=2),
    }
    for reason, damage in damages.items():
        damage(data := json.loads(REPLAYS.encode(player.battle.replay)))
        (file := tmp_path / "damaged.json").write_text(json.dumps(data))
        with pytest.raises(UserError, match=reason):
            REPLAYS.read(file)


def test_two_players_are_each_asked_by_name_who_enters(home):
    player = in_lobby(content_of("arena"), home, "House cup", second_player=True)
    player.pick("Start")
    assert "Player 1, who enters?" in player.look()
    player.press("confirm", "confirm", "confirm")
    assert "Player 2, who enters?" in player.look()


def test_a_cost_is_shown_in_place_of_pp_and_the_rules_say_what_overspending_does(home):
    player = in_lobby(content_of("arena", "stamina"), home, "House cup")
    player.pick("Start")
    content, creature = player.content, player.screen.creatures[0]
    move = content.moves[creature.moves[0]]
    assert f"{max(6, move.power // 5) + 2 * max(0, move.priority)} {move.name}" in player.look()
    player.press("confirm", "confirm", "confirm")
    player.listen()
    player.press("menu", "left", "left", "down")
    assert (
        "Recovery When a creature switches out" in player.look()
        and "Overexertion A move can cost more Stamina" in player.look()
    )
