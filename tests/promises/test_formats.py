"""What people stored with each format version. These files are never edited: a new version gets a new folder."""

import json
import shutil
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tallgrass.game.game import Game
from tallgrass.game.mod_selection import ModSelection
from tallgrass.model.setup import PACK_FORMAT
from tallgrass.state.teams.legality import breaches
from tallgrass.storage.mods import ENABLED
from tallgrass.storage.replays import REPLAYS
from tallgrass.storage.saves import SAVES, Save
from tallgrass.storage.settings import SETTINGS
from tallgrass.storage.teams import TEAMS, TeamBox
from tallgrass.ui.matches.recording import frames_of
from tallgrass.ui.toolkit.buttons import Button
from tests.games import CAMPAIGN, content_of, rules_of

HERE = Path(__file__).parent
FORMATS = {
    "saves/base_game/1.json": SAVES,
    "settings.json": SETTINGS,
    "mods.json": ENABLED,
    "teams/arena.json": TEAMS,
    "replays/arena/match.json": REPLAYS,
}


@pytest.fixture(params=sorted(HERE.glob("format_*")), ids=lambda path: path.name)
def folder(request, tmp_path):
    """A version's folder holds only the files whose format changed. The rest come from the versions before it."""
    for each in sorted(HERE.glob("format_*")):
        if each <= request.param:
            shutil.copytree(each, tmp_path / "stored", dirs_exist_ok=True)
    return tmp_path / "stored"


def test_every_format_has_a_file_of_its_current_version():
    for name, stored in FORMATS.items():
        assert json.loads((HERE / f"format_{stored.version}" / name).read_bytes())["format"] == stored.version
    assert list(HERE.glob(f"format_{PACK_FORMAT}/packs/*.zip"))


def test_a_player_carries_on_with_all_that_they_had(folder, home):
    shutil.copytree(folder, home)
    game = Game.of(ModSelection(CAMPAIGN, (), home))
    game.press(Button.CONFIRM)
    game.advance()
    was = json.loads((folder / "saves/base_game/1.json").read_bytes())["snapshot"]["progress"]
    save = Save(game.content.game, {}, game.overworld.world.snapshot())
    now = TypeAdapter(Save).dump_python(save, mode="json")["snapshot"]["progress"]
    assert (game.ui.stack[-1], "old_pond" in game.content.versions) == (game.overworld, True)
    assert (game.ui.settings.music_volume, game.ui.settings.bindings) == (3, {"Q": "confirm"})
    assert game.ui.settings.values == json.loads((folder / "settings.json").read_bytes()).get("values", {})
    later = was.keys() & {"stashes", "entities", "entity_flags", "settings", "steps", "owed"}
    for key in ("name", "money", "bag", "flags", "map_flags", "location", *later):
        assert now[key] == was[key], key
    for key in ("badges", "beaten", "caught", "visited"):
        assert set(now[key]) == set(was[key]), key
    assert all(new.items() >= old.items() for new, old in zip(now["party"], was["party"], strict=True))


def test_a_replay_plays_as_it_did_and_a_team_is_still_legal(folder):
    replay = REPLAYS.read(folder / "replays/arena/match.json")
    frames = frames_of(rules_of("arena"), replay)
    assert [line[:2] for frame in frames for line in frame.lines] == replay.lines != []
    assert all(frame.state for frame in (frames if replay.steps else frames[:1]))
    (team,) = TeamBox(content_of("arena"), folder).teams()
    assert (len(team.members), breaches(content_of("arena"), team)) == (6, [])


@pytest.mark.parametrize("packs", sorted(HERE.glob("format_*/packs")), ids=lambda path: path.parent.name)
def test_a_mod_and_a_game_pass_their_own_scenarios(packs, run):
    for pack, game in (("old_pond.zip", CAMPAIGN), ("old_quest.zip", "base_game")):
        status, printed, _ = run("test", packs / pack, "--game", game)
        assert (status, printed.endswith(" 0 failed.\n")) == (0, True), printed
