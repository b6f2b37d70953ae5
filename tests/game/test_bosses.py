"""Scripts in battles, through the real screens and the Python API."""

from dataclasses import replace

import tallgrass
from tallgrass.battle.ai import LEVELS
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.battle.views import Fighter
from tallgrass.model.media.sound import PlayTrack
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.storage.replays import REPLAYS
from tallgrass.ui.matches.match import MatchScreen
from tallgrass.ui.matches.viewer import ReplayViewer
from tests.game.staging import staged
from tests.games import BOSSES, content_of, with_pack
from tests.player import Player


def test_the_scenarios_of_cues_commanders_and_entries_pass(run):
    code, out, _ = run("test", BOSSES, "--game", "tiny_game")
    assert (code, out.splitlines()[-1]) == (0, "4 passed, 0 failed.")


def against_the_toastmaster(home):
    content = content_of("arena")
    teams = tuple((new_creature(content, "arena:fonduck", level, Rng(0)),) for level in (100, 5))
    player = Player(content, home)
    ui = player.game.ui
    ui.settings = replace(ui.settings, battle_speed=3, text_speed=3)
    ui.open(MatchScreen(ui, Setup(teams, 1, format="arena:toastmaster"), LEVELS["hard"]))
    player.listen()
    return player


def test_a_match_runs_its_formats_scripts_and_its_replay_shows_them(home):
    player = against_the_toastmaster(home)
    match = player.battle
    assert match.machine.phase.labels == ["Fight", "Switch", "Tea", "Log", "Give up"]
    player.command(2)
    player.listen()
    assert player.has_read("Fonduck stops for a cup of tea.")
    assert match.machine.phase.refusals[2]
    player.fight()
    assert player.has_read("Pray silence") and player.has_read("sends in Toastmaster")
    assert (match.battle.backdrop, PlayTrack(None) in player.cues) == ("pixel_kit:furnace_hall", True)

    (path,) = home.rglob("replays/**/*.json")
    viewer = ReplayViewer(player.game.ui, REPLAYS.read(path))
    player.game.ui.open(viewer)
    player.press("confirm")
    player.until(lambda: viewer.shared.line and viewer.shared.line.text.startswith("Announcer: Pray silence"))
    player.until(lambda: not viewer.playing)
    assert viewer.battle.backdrop == "pixel_kit:furnace_hall"
    viewer.seek(0)
    assert (viewer.battle.backdrop, len(viewer.battle.state.teams[1])) == ("pixel_kit:stadium", 1)


def test_the_python_api_runs_scripts_and_offers_entries():
    arena = tallgrass.load("arena")
    first = tallgrass.Battle(
        arena, [arena.creature("fonduck", level=100)], [arena.creature("fonduck", level=5)], format="toastmaster"
    )
    hard = tallgrass.ai("hard")
    rested = first.step(lambda asked: next(each for each in asked.choices if each.entry == "tea_break"), hard)
    assert rested.lines[0] == "Fonduck stops for a cup of tea."
    after = first.step(hard, hard)
    assert "Announcer: Pray silence for the Toastmaster!" in after.lines
    assert (after.over, len(after.team(1)), len(first.team(1))) == (False, 2, 1)
    assert "The foe sends in Toastmaster!" in after.lines
    assert after.finish(hard, hard).over


def test_a_creature_summoned_to_a_leader_is_not_taken_for_its_partners(home, tmp_path):
    cues = "{a: {when: at the start of the battle, script: aid}}"
    files = {
        "a.yaml": "formats: {aid: {name: Aid, first_side: {cues: " + cues + "}}}",
        "a.story": "script aid:\n    summon pebble\n",
    }
    content = with_pack(tmp_path, files, "tiny_game")
    parties = Party(0, player=True), Party(1), Party(0, first=1)
    screen = staged(content, home, parties, (2, 1), format="aid").battle
    state = screen.battle.state
    assert [each.party for each in state.teams[0]] == [0, 2, 0]
    assert [screen.display.figures[each.seat].party for each in state.teams[0]] == [0, 2, 0]
    assert [Fighter(content, state, each).party for each in state.teams[0]] == [0, 2, 0]
