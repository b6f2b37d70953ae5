"""A whole import. Loading is slow, so one game of matches serves all of these but the adventure."""

from dataclasses import replace
from itertools import accumulate

import pytest

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.fighters import new_fighter
from tallgrass.battle.state.events import Seat
from tallgrass.game.loading import load
from tallgrass.model.places import Tile
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.state import growth
from tallgrass.state.creature import ability_of
from tallgrass.state.formulas import NO_STORY
from tallgrass.state.specs import make_creature
from tallgrass.tools.importing import pruning
from tallgrass.tools.importing.essentials import importer
from tallgrass.tools.importing.essentials.project import Project
from tallgrass.tools.importing.notes import REPORT, Broken
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.scaffold import Identity
from tests.player import Player
from tests.tools.importing.projects import V19, V21, fields_of, job_of, write_project
from tests.tools.importing.rxdata import data_files, event, game_map
from tests.tools.importing.scenes import DONE, PERSON, SET_DONE, SHEETS, ruby, scene, trainer_pages, transfer

REFUSED = f"""
    [SAGGER]
    Name = Sagger
    BaseStats = 9,9,9,9,9,9
    Abilities = GLAZED,LIMBER
    Moves = 1,NUDGE
    Pokedex = {"Long. " * 400}
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    def add_refused_record(job):
        job.draft.add("stashes", "shed", "shed.yaml", job.sections("types")[0].source, {"size": 1})
        job.draft.add("growth_curves", "endless", "shed.yaml", job.sections("types")[0].source, {})

    folder = tmp_path_factory.mktemp("whole")
    project = write_project(folder / "project", V21 | {"PBS/pokemon_more.txt": REFUSED})
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(importer.STAGES, "trial", add_refused_record)
        importer.import_project(project, folder / "pots", Identity("pots", "Pots"))
    return folder / "pots"


@pytest.fixture(scope="module")
def content(pack):
    return load(pack)


def made(content, species, **details):
    return make_creature(content, CreatureSpec.model_construct(creature=f"pots:{species}", **details), Rng(1))


def test_both_spellings_give_the_same_records(tmp_path):
    old, new = (job_of(tmp_path / name, files, *importer.STAGES.values()) for name, files in (("a", V19), ("b", V21)))
    assert (old.version, new.version) == (19, 21)
    for kind in ("types", "creatures", "trainers"):
        assert fields_of(old, kind) == fields_of(new, kind) != {}
    for kind, name in (("moves", "nudge"), ("moves", "splish"), ("abilities", "limber"), ("items", "claystone")):
        assert fields_of(old, kind)[name] == fields_of(new, kind)[name]


def test_a_refused_field_and_a_refused_record_are_taken_out_with_notes(pack, content):
    assert (content.creatures["pots:sagger"].description, "pots:endless" in content.growth_curves) == ("", False)
    assert "pots:shed" in content.stashes
    refused = (pack / REPORT).read_text(encoding="utf-8").partition("Tallgrass does not accept this (2)")[2]
    assert "creatures.sagger  description" in refused and "growth_curves.endless" in refused
    assert "# IMPORT not imported" in (pack / "shed.yaml").read_text(encoding="utf-8")


def test_a_trainer_can_be_fought_in_a_match(content, home):
    player = Player(content, home)
    player.game.ui.settings = replace(player.game.ui.settings, battle_speed=3, text_speed=3)
    player.pick("Battle")
    lobby = player.screen
    player.move_cursor(lobby.cursor, 1)
    player.press("right", "right")
    assert lobby.team(1).name == "Random"
    player.press("left")
    assert [(each.nickname, each.level) for each in lobby.team(1).members] == [("", 41), ("Old Glaze", 50)]
    player.pick("Start")
    player.listen()
    battle = player.battle.battle
    player.attack()
    assert battle.state.setup.teams[1] == lobby.team(1).members and battle.history


def test_an_adventure_is_walked_through_a_door_a_talk_and_a_trainer(tmp_path, home):
    opening = scene("Wake up, \\PN!", SET_DONE, transfer(2, 1, 1), trigger=3), scene(condition=DONE)
    giver = scene('Take {this} "pot".', ruby("pbAddPokemon(:KILNOX, 60)"), SET_DONE, graphic=PERSON)
    yard = [
        event(1, 1, 3, giver, scene("Off you go.", graphic=PERSON, condition=DONE), name="Giver"),
        event(2, 4, 1, *trainer_pages('TrainerBattle.start(:POTTER, "Bo")'), name="Trainer(2)"),
    ]
    maps = {
        1: ("Opening", game_map(events=[event(1, 2, 2, *opening)])),
        2: ("Shed", game_map(events=[event(1, 2, 1, scene(transfer(3, 1, 1), trigger=1))])),
        3: ("Yard", game_map(events=yard)),
    }
    trainers = {"PBS/trainers.txt": "[POTTER,Bo]\nLoseText = Cracked.\nPokemon = KILNET,2"}
    project = write_project(tmp_path / "project", V21 | trainers | SHEETS | data_files(maps))
    notes = importer.import_project(project, tmp_path / "pots", Identity("pots", "Pots")).notes
    assert [each for each in notes if each.cause == pruning.REFUSED] == []
    player = Player(load(tmp_path / "pots"), home)
    player.game.ui.settings = replace(player.game.ui.settings, battle_speed=3, text_speed=3)
    driver = InputDriver(player.begin("Robin").game)
    assert (player.has_read("Wake up, Robin!"), player.map) == (True, "shed_002")
    driver.walk(["right"])
    driver.talk("pots:giver_1")
    driver.talk("pots:giver_1")
    assert (driver.read[0], driver.read[-1], len(player.progress.party)) == ('Take {this} "pot".', "Off you go.", 1)
    driver.walk_to(Tile(4, 3))
    assert "Mind the pots!" in driver.read
    driver.fight()
    driver.talk("pots:trainer_2")
    assert (driver.read[-2:], player.progress.beaten) == (["Cracked.", "Well thrown."], {"pots:potter_bo"})


def test_growth_curves_add_up_to_the_sources_totals(content):
    totals = {"medium": 1_000_000, "fast": 800_000, "slow": 1_250_000, "parabolic": 1_059_860, "fluctuating": 1_640_000}
    for name, total in totals.items():
        assert sum(content.growth_curves[f"pots:{name}"].next_level.whole(level=n) for n in range(1, 100)) == total
    erratic = [
        0,
        0,
        *accumulate(growth.level_cost(content, NO_STORY, made(content, "kilnet"), n) for n in range(1, 100)),
    ]
    assert [erratic[level] for level in (2, 50, 68, 98, 100)] == [15, 125_000, 257_834, 583_539, 600_000]


def test_a_form_has_its_own_moves_and_weight_and_a_hidden_ability_stays_hidden(content):
    salted = made(content, "kilnox", form="form_1")
    assert salted.moves == ("pots:splish",)
    fighters = [new_fighter(Ruleset(content), each, Seat(0, 0)) for each in (made(content, "kilnox"), salted)]
    assert [value_of(content, None, each, "pots:weight") for each in fighters] == [1205, 800]
    rolled, hidden = made(content, "sagger", ability="pots:limber"), made(content, "kilnet", ability="pots:glazed")
    assert (rolled.ability_slot, hidden.ability_slot) == (1, 1)
    evolved = [ability_of(content, growth.as_species(content, each, "pots:kilnox")) for each in (rolled, hidden)]
    assert evolved == ["pots:limber", "pots:glazed"]


def test_the_command_shows_progress_and_never_writes_over_a_pack(tmp_path, run, monkeypatch):
    monkeypatch.setattr(importer, "STAGES", {"types": importer.STAGES["types"]})
    monkeypatch.setattr(importer, "write_checked", lambda draft, progress: None)
    command = "import", "essentials", write_project(tmp_path / "project", V21), "--out", tmp_path / "pots"
    code, _, errors = run(*command)
    assert (code, "… types" in errors) == (0, True)
    (tmp_path / "pots" / REPORT).write_text("mine")
    assert run(*command)[0] != 0
    assert [each.read_text() for each in (tmp_path / "pots").iterdir()] == ["mine"]


def test_nothing_outside_the_project_is_read(tmp_path):
    write_project(tmp_path, {"outside/types.txt": "[SECRET]", "project/PBS/moves.txt": ""})
    (tmp_path / "project/PBS/types.txt").symlink_to(tmp_path / "outside/types.txt")
    (tmp_path / "project/Graphics").symlink_to(tmp_path / "outside")
    project = Project(tmp_path / "project")
    for name in ("PBS/types.txt", "Graphics/types.txt", "../outside/types.txt", str(tmp_path / "outside/types.txt")):
        with pytest.raises(Broken):
            project.read(name)
    assert project.names("Graphics") == project.names("..") == []
