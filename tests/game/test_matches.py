import re
from dataclasses import replace
from datetime import datetime
from types import SimpleNamespace

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.state.events import Struck
from tallgrass.game.game import Game
from tallgrass.model.rng import Rng
from tallgrass.storage.replays import REPLAYS, kept_replays
from tallgrass.storage.teams import TeamBox
from tallgrass.text.translations import PSEUDO
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import Formation
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.stills import show_state
from tallgrass.ui.matches.result import ResultScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.menus.title import TitleScreen
from tallgrass.ui.toolkit.buttons import Button
from tests.game.monkey import BUTTONS, assert_no_text_overlaps, is_sliding_in
from tests.games import content_of, with_pack
from tests.player import Player

TEAMS = """
=== Mine ===
Toastoat @ Crumb Stone
Attune Type: Water
- Jump Lead
- Plug In

Sheetah
- Under the Bed

=== Theirs ===
Urnchin
Level: {level}
EVs: 252 HP / 252 Def
- Ill Wish

Ottomanatee
EVs: 252 HP / 252 Def
- {idle}
"""


@pytest.fixture
def player(home):
    player = Player(content_of("arena"), home)
    player.game.ui.settings = replace(player.game.ui.settings, battle_speed=3, text_speed=3)
    return player


def saved(player):
    return {team.name: team.members for team in TeamBox(player.content, player.game.ui.home).teams()}


def replays(player):
    return kept_replays(player.game.ui.home / "replays" / player.content.game)


def paste(player, text):
    player.game.ui.clipboard.write(text)
    player.game.paste()


def choose(player, row, option):
    player.pick(row)
    player.pick(option)


def begin_set_match(player, doubles=False, lead_level=50):
    content = player.content
    idle = next(each for each in content.creatures["arena:ottomanatee"].learnset[1] if not content.moves[each].power)
    player.pick("Teams")
    paste(player, TEAMS.format(level=lead_level, idle=content.moves[idle].name))
    player.press("cancel")
    player.pick("Battle")
    player.press("down", "right", "down", "left", "down", "down", *["right"] * doubles)
    player.pick("Start")
    player.listen()
    return player.battle.battle


def play_out(player, level="Hard", doubles=False):
    player.pick("Battle")
    for _ in range((list(LEVELS).index(level.lower()) - list(LEVELS).index("hard")) % (len(LEVELS) + 1)):
        player.pick("Opponent")
    if doubles:
        player.pick("Format")
    player.pick("Start")
    player.listen()
    battle = player.battle.battle
    player.fight()
    return battle


def picture(display):
    figures = {
        at: (each.seat, round(each.hp), each.max_hp, each.status, each.transformation, each.form, each.size)
        for at, each in display.field_of.items()
    }
    stages = {at: {stat: by for stat, by in each.stages.items() if by} for at, each in display.field_of.items()}
    return figures, set(display.fields), stages, {at: each.types_shown for at, each in display.field_of.items()}


def test_arena_has_creatures_of_all_eighteen_types_with_art():
    content = content_of("arena")
    assert len(content.creatures) >= 36
    assert len({kind for each in content.creatures.values() for kind in each.types}) == len(content.types) == 18
    assert all(each.sprite and each.back and each.icon for each in content.creatures.values())


def test_a_member_is_built_by_buttons_and_saved_at_each_change(player):
    choose(player, "Teams", "New team")
    assert "needs at least one creature" in player.look()
    player.press("confirm", "quick")
    player.game.type("toast")
    assert player.screen.labels == ["Toastoat"]
    player.press("confirm")
    for row, option in {"Level": "45", "Ability": "Grit", "Item": "Vow Band", "Nature": "Sporty"}.items():
        choose(player, row, option)
    choose(player, "Attune type", "Ghost")
    choose(player, "Move 4", "None")
    player.pick("Individual values")
    player.press("left", "cancel")
    player.pick("Nickname")
    player.game.type("Crumbs")
    player.press("confirm")
    [member] = saved(player)["Team"]
    assert (member.species, member.level, member.nickname, len(member.moves)) == ("arena:toastoat", 45, "Crumbs", 3)
    assert (member.ability, member.item) == ("arena:grit", "arena:vow_band")
    nature, kind, individual = (member.attributes[f"arena:{name}"] for name in ("nature", "attune_type", "individual"))
    assert (nature.endswith("sporty"), kind, individual["arena:hp"]) == (True, "arena:ghost", 30)


def test_effort_values_stop_at_their_budget(player):
    player.pick("Teams")
    paste(player, "Sheetah\n- Spin Cycle")
    player.press("confirm", "confirm", "confirm", "confirm")
    player.pick("Effort values")
    player.press("confirm", "right", "down", "confirm", "down", "right", "right", "right", "down", "confirm")
    assert list(saved(player)["Team"][0].attributes["arena:effort"].values()) == [252, 252, 6, 0, 0, 0]


def test_an_illegal_team_is_kept_and_says_why_it_cannot_play(player):
    player.pick("Teams")
    paste(player, "Sheetah\n- Broil\n- Spin Cykle")
    assert "Line 3: There is no move called “Spin Cykle”. Did you mean “Spin Cycle”?" in player.look()
    player.press("cancel")
    assert "Sheetah can't learn Broil." in player.look()
    player.press("cancel")
    player.pick("Battle")
    player.press("down", "right")
    player.pick("Start")
    player.listen()
    assert (player.has_read("“Team” can't play. Sheetah can't learn Broil."), player.battle) == (True, None)


def test_a_team_is_copied_pasted_renamed_and_deleted(player):
    choose(player, "Teams", "New random team")
    player.press("cancel")
    choose(player, "Team", "Copy as text")
    player.press("cancel")
    player.pick("Paste a team")
    choose(player, "Team 2", "Rename")
    player.game.type("Rain, with a long name")
    player.press("confirm")
    original = saved(player)["Team"]
    choose(player, "Team", "Delete")
    player.answer("Yes")
    assert (saved(player), len(original)) == ({"Rain, with a long name": original}, 6)


def test_a_damaged_list_of_teams_is_left_alone_and_random_teams_still_play(player, home):
    (file := home / "teams" / "arena.json").parent.mkdir(parents=True)
    file.write_text("{", encoding="utf-8")
    player.pick("Battle")
    player.listen()
    choose(player, "Your team", "Save this team")
    player.listen()
    player.pick("Start")
    assert (player.has_read("was not saved"), file.read_text(encoding="utf-8"), bool(player.battle)) == (
        True,
        "{",
        True,
    )


@pytest.mark.parametrize(("level", "doubles"), [("Random", True), ("Boss", False), ("Boss", True)])
def test_a_match_is_played_out_recorded_and_watched_as_it_was(player, level, doubles):
    battle = play_out(player, level, doubles)
    assert (type(player.screen), battle.commanders[1], len(battle.state.active)) == (
        ResultScreen, LEVELS[level.lower()], 4 if doubles else 2,
    )  # fmt: skip
    [file] = replays(player)
    recorded = REPLAYS.read(file)
    assert (recorded.steps[-1].events[-1].outcome, recorded.choices) == (battle.state.outcome, battle.history)
    player.pick("Watch")
    viewer, still, enter = player.screen, Display({}, Formation()), player.screen.machine.go

    def compare(step):
        if step is Step.INPUT:
            show_state(player.game.ui.rules, still, viewer.battle.state)
            assert picture(viewer.display) == picture(still)
        enter(step)

    viewer.machine.go = compare
    player.press("confirm")
    while viewer.playing:
        player.wait()
    assert viewer.at == len(battle.history)


def test_the_strongest_opponent_plays_doubles(player):
    player.pick("Battle")
    player.press("up", "right", "right", "right", "up", "right")
    player.pick("Start")
    player.listen()
    player.attack()
    player.attack()
    assert (player.battle.battle.commanders[1], len(player.battle.battle.history[0])) == (LEVELS["search"], 4)


@pytest.mark.parametrize(("presses", "name"), [(0, None), (1, "ascend"), (2, "attune"), (3, "tower"), (4, None)])
def test_a_transformation_goes_with_a_move_whose_damage_is_in_the_range_shown(player, presses, name):
    battle = begin_set_match(player)
    player.command(0)
    assert all(label in player.game.view().texts for label in ("Ascend", "Attune: Water", "Tower"))
    player.press(*["quick"] * presses)
    low, high = map(int, re.search(r"Urnchin: (\d+)–(\d+)", player.look()).groups())
    player.press("confirm")
    player.listen()
    happened = player.battle.replay.steps[1].events
    hit = next(each for each in happened if isinstance(each, Struck) and each.who.side)
    assert (battle.history[0][0].transform, low <= hit.amount <= high < 1.25 * low) == (name and f"arena:{name}", True)
    player.command(0)
    assert ("Tower" in player.game.view().texts) == (name is None)


def test_in_doubles_each_target_has_a_range_and_allies_cannot_share_a_transformation(player):
    battle = begin_set_match(player, doubles=True)
    player.command(0)
    player.press("quick", "quick", "quick", "confirm")
    assert len(re.findall(r"\d+–\d+%", player.look())) == 2
    player.press("right", "confirm")
    player.listen()
    player.command(0)
    assert ("Tower" in player.look(), "Attune" in player.look()) == (False, True)
    player.press("confirm", "confirm")
    player.listen()
    assert [(each.transform, each.target) for each in battle.history[0][::2]] == [("arena:tower", 3), (None, 1)]


def test_the_log_scrolls_back_and_both_sides_can_be_looked_over(player):
    begin_set_match(player, lead_level=5)
    for _ in range(5):
        player.attack(1)
    player.press("quick")
    assert "Ability: Spilled Ashes" in player.look()
    player.press("cancel")
    player.command(2)
    assert ("Turn 5" in player.look(), "Turn 1" in player.look()) == (True, False)
    player.press(*["up"] * 10)
    assert ("Turn 5" in player.look(), "Turn 1" in player.look()) == (False, True)


def test_a_match_is_on_disk_after_each_turn_and_when_given_up(player):
    begin_set_match(player)
    player.attack()
    assert len(REPLAYS.read(replays(player)[0]).choices) == 1
    player.command(3)
    player.answer("Yes")
    assert "You gave up." in player.look()
    player.pick("Rematch")
    player.listen()
    player.attack()
    assert [REPLAYS.read(each).forfeit for each in replays(player)] == [None, 0]


def test_a_match_that_cannot_be_recorded_goes_on_and_says_so(player, home):
    home.mkdir()
    (home / "replays").touch()
    begin_set_match(player)
    player.command(3)
    player.answer("Yes")
    assert "could not be recorded" in player.look()


def test_the_replay_command_steps_both_ways(run, tmp_path, home, monkeypatch):
    run("simulate", "--game", "arena", "--battles", "2", "--ai", "boss,boss", "--replays", tmp_path / "kept")
    opened: list[Game] = []
    monkeypatch.setattr("tallgrass.cli.replay.open_window", opened.append)
    assert run("replay", min((tmp_path / "kept").iterdir()))[0] == 0
    player = Player(opened[0], home)
    views = {"right": [], "left": []}
    for way, seen in views.items():
        for _ in player.screen.steps:
            seen.append(player.look())
            player.press(way)
    assert (views["right"], len(set(views["left"]))) == (views["left"][::-1], len(player.screen.steps))
    player.press("menu")
    player.pick("Go to the end")
    assert "wins." in player.look()
    player.press("cancel")
    assert not player.game.running


def test_two_copies_that_begin_a_match_in_the_same_second_each_keep_its_replay(home, monkeypatch):
    monkeypatch.setattr("tallgrass.storage.replays.datetime", SimpleNamespace(now=lambda: datetime(2030, 1, 1)))
    copies = [Player(content_of("arena"), home) for _ in range(2)]
    for copy in copies:
        begin_set_match(copy)
    for copy in copies:
        copy.attack()
    assert len(replays(copies[0])) == 2


def test_a_replay_is_watched_with_the_mods_that_it_was_played_with(player, home):
    modded = Player(content_of("arena", "roll_first"), home)
    begin_set_match(modded)
    modded.attack()
    (replays(player)[0].parent / "0.json").write_text("[]", encoding="utf-8")
    player.pick("Replays")
    player.press("confirm", "confirm")
    assert "roll_first" in player.content.versions
    player.press("right", "cancel", "down")
    assert ("roll_first" in player.content.versions, "is not a replay" in player.look()) == (False, True)
    choose(player, "0", "Delete")
    player.answer("Yes")
    assert len(replays(player)) == 1


def test_a_team_that_needs_a_missing_pack_is_kept_and_a_copy_can_be_edited(player, tmp_path, home):
    mod = "items: {teacosy: {name: Teacosy, effect: The holder is immune to hazards.}}"
    modded = Player(with_pack(tmp_path, mod, "arena"), home)
    modded.pick("Teams")
    paste(modded, "Sheetah @ Teacosy\n- Spin Cycle")
    player.pick("Teams")
    player.press("up")
    assert "these packs: trial" in player.look()
    choose(player, "Team", "Edit")
    player.answer("Yes")
    assert {name: members[0].item for name, members in saved(player).items()} == {
        "Team": "trial:teacosy",
        "Team 2": None,
    }


@pytest.mark.parametrize("game", ["base_game", "dungeon"])
def test_any_game_with_no_start_has_a_builder_made_from_its_own_rules(game, tmp_path, home):
    player = Player(with_pack(tmp_path, "patch: {game: {start: {delete: true}}}", game), home)
    choose(player, "Teams", "New random team")
    player.press("confirm", "confirm")
    assert {"Species", "Level", "Move 1"} <= set(player.screen.labels)
    assert not {"Nature", "Effort values"} & set(player.screen.labels)
    player.press("cancel", "cancel", "cancel")
    assert play_out(player).state.outcome


def test_random_buttons_raise_nothing_and_no_text_overlaps_in_another_language(home):
    rng, visited = Rng(1), set()
    game = Game(content_of("arena"), 1, home, language=PSEUDO)
    game.ui.settings = replace(game.ui.settings, battle_speed=3, text_speed=3)
    for press in range(3000):
        if press % 250 == 0:
            del game.ui.stack[1:]
        screen = game.ui.stack[-1]
        visited.add(type(screen))
        if isinstance(screen, TitleScreen):
            screen.cursor.index = rng.below(3)
        game.press(button := Button.CONFIRM if isinstance(screen, TitleScreen) else rng.pick(BUTTONS))
        game.release(button)
        game.advance(rng.pick([0, 1, 20]))
        if rng.odds(1, 60):
            game.ui.clipboard.write(rng.pick(["", "{x} (Sheetah)\n- Broil\nEVs: 999 HP", "Urnchin\n\n" * 7, "名"]))
            game.paste()
        canvas = game.view()
        if not is_sliding_in(game):
            assert_no_text_overlaps(canvas)
    assert (len(visited) >= 13, PartyScreen in visited) == (True, True)
