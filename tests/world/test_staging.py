"""Scripts that show faces, pictures and emotes, move the camera and the weather, and walk people together."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tallgrass.game.loading import check
from tallgrass.model.places import Tile
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.canvas import GroundView, Quad
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.world.scripting import run_script
from tallgrass.world.world import World
from tests.game.contrast import faint_letters
from tests.games import FIRST_CHAPTER, write_pack
from tests.player import Player
from tests.world.scripted import load_yard, place_of, play, put, small_map
from tests.world.yard import RIVAL, yard_pack

FIELD = "\n".join(["." * 60] * 40)
FACES = {"usual": "pixel_kit:art/ui/stand_in.png", "happy": "pixel_kit:art/props/rock.png"}
RECORDS = {
    "looks": {"pilot": {"image": "pixel_kit:art/people/sailor.png", "portraits": FACES}},
    "speakers": {"bare": {"look": None}, "isla": "pilot", "old_tom": "pilot"},
    "pictures": {"cave": "pixel_kit:art/backdrops/cave.png"},
    "maps": {"shed": small_map("...", "...", spots={"door": [1, 1]}, weather="fog")},
    "trainers": {
        "rival": RIVAL | {"cues": {"hello": {"when": "at the start of each turn", "script": "taunt"}}},
    },
}
NPCS = {
    "ann": {"at": [22, 20], "look": "kid"},
    "bob": {"at": [21, 20], "look": "kid"},
    "far": {"at": [45, 30], "look": "pilot", "name": "Far", "dialogue": "Ahoy."},
}
DRESSED = ["camera to far", "tint gloom", "show picture cave"]
PEOPLE, WAYS = ("ann", "bob", "player"), ("up", "down", "left", "right")


def random_lines(seed):
    dice = Random(seed)
    ends = [*(f"{way} {steps}" for way, steps in product(WAYS, (1, 3))), *(f"to {each}" for each in (*PEOPLE, "well"))]
    return [
        f"walk {dice.choice(PEOPLE)} {dice.choice(ends)}"
        if dice.random() < 0.8
        else f"face {dice.choice(PEOPLE)} {dice.choice(PEOPLE)}"
        for _ in range(5)
    ]


def together(*lines):
    return ["together:", *(f"    {line}" for line in lines)]


SEEDS = range(25)
SCRIPTS = {
    "faces": ['say Isla "A"', 'say "Old Tom" Happy "B"', 'say Nobody "C"', 'say Isla happy "D"', "choose:", '    "Y":'],
    "taunt": ['say Isla happy "Ha!"'],
    "duel": ["battle rival"],
    "pan": ["camera to far over 1", 'say "There."', "camera tile 0 0 over 0", 'say "Corner."'],
    "quake": ["shake 8"],
    "dressed": [*DRESSED, 'say "Look."'],
    "warped": [*DRESSED, "warp shed at door", 'say "Look."'],
    "beaten": [*DRESSED, "weather rain", "battle wild geodab level 5"],
    "looping": [*DRESSED, "while 1:", "    add laps"],
    "rain": ["weather rain"],
    "clear": ["weather stop"],
    "resume": ["weather resume"],
    "wonder": ["emote ann question"],
    "meet": ["walk far to player", "walk player beside ann"],
    "file": together("walk ann right 4", "walk bob right 4", "walk player right 4"),
    "twice": together("walk entity right 3", "walk cy down 3", "face entity left"),
    "words": ["set beside 2", "set together", "set camera", "set over = together + camera", "walk player up beside"],
    **{f"apart_{seed}": random_lines(seed) for seed in SEEDS},
    **{f"together_{seed}": together(*random_lines(seed)) for seed in SEEDS},
}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder, spots = tmp_path_factory.mktemp("staging"), {"well": [23, 21]}
    npcs = NPCS | {"cy": {"at": [30, 10], "look": "kid", "script": "twice"}}
    return load_yard(folder, FIELD, scripts=SCRIPTS, records=RECORDS, npcs=npcs, start=(20, 20), spots=spots)


@pytest.fixture
def player(content, home):
    return Player(content, home).begin("Mo")


def start(player, script):
    player.world.perform(run_script(player.world.stage, player.content.scripts[f"trial:{script}"]))
    return player


def until_said(player, text):
    def is_shown():
        if isinstance(player.screen, DialogueScreen) and player.screen.say.text == text:
            return True
        return player.press("confirm")

    player.until(is_shown)
    return player


def files(player):
    return {each.picture.text for each in player.game.view().items if isinstance(each, Quad) and each.picture}


def corner(player, **options):
    view = next(each for each in player.game.view(**options).items if isinstance(each, GroundView))
    return view.left, view.top


def face_shown(player):
    return next((mood for mood, path in FACES.items() if any(path.endswith(each) for each in files(player))), None)


@pytest.mark.parametrize("large", [False, True])
def test_a_line_shows_its_speakers_face_in_its_mood(player, large):
    player.game.ui.settings.large_text = large
    start(player, "faces")
    assert [face_shown(until_said(player, text)) for text in "ABCD"] == ["usual", "happy", None, "happy"]
    player.wait(5)
    assert player.screen.say.options and not faint_letters(player.game.view())


def test_a_named_npc_shows_its_own_face_and_a_battle_shows_the_speakers(player):
    put(player, "yard", (45, 29)).press("confirm")
    assert face_shown(until_said(player, "Ahoy.")) == "usual"
    player.listen()
    assert face_shown(until_said(start(player, "duel"), "Ha!")) == "happy"


def test_mistakes_are_reported_with_their_mending(tmp_path):
    lines = ['say Isla hapy "A"', 'say Ilsa happy "A"', 'say Young Man "A"', "walk ann to bobb", "emote ann hart"]
    lines += [*together('say "A"', "if 1:", "    wait 1"), "camera"]
    story = 'script slips:\n    say Bare furious "No art yet."\n' + "".join(f"    {line}\n" for line in lines)
    problems = check(
        FIRST_CHAPTER, [yard_pack(tmp_path, FIELD, f"{story}script taunt:\n    end", RECORDS, npcs=NPCS)]
    ).problems
    assert [(each.place.line, each.hint.split(":")[0]) for each in problems] == [
        (3, "Did you mean 'happy'?"),
        (4, "Did you mean 'isla'?"),
        (5, "Add 'young"),
        (6, "Did you mean 'bob'?"),
        (7, "Did you mean 'heart'?"),
        (9, "It takes"),
        (10, "It takes"),
        (12, "Write it like"),
    ]


def test_the_camera_glides_between_ticks_and_stops_at_the_edge(player):
    home = corner(player)
    start(player, "pan").wait(25)
    assert home[0] < corner(player, lag=1)[0] < corner(player, lag=0.5)[0] < corner(player)[0]
    assert corner(until_said(player, "There.")) == (home[0] + 25 * 16, home[1] + 10 * 16)
    assert corner(until_said(player, "Corner.")) == (0, 0)
    player.listen()
    player.wait(20)
    assert corner(player) == home


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_stops_shakes_and_cuts_between_views(player, calm):
    player.game.ui.settings.reduced_motion = calm
    home = corner(player)
    for script, still in (("quake", {home}), ("pan", {(home[0] + 400, home[1] + 160)})):
        start(player, script)
        assert ({player.wait() or corner(player) for _ in range(12)} == still) == calm
        player.listen()


@pytest.mark.parametrize("script", ["dressed", "warped", "looping", "beaten"])
def test_nothing_stays_on_the_screen_however_a_script_ends(player, script):
    def scene():
        player.game.ui.ticks = 0
        return paint(player.game.view())

    player.progress.party[:] = [replace(player.progress.party[0], level=1, damage=11, status="base_game:poison")]
    start(player, script).until(lambda: "art/backdrops/cave.png" in " ".join(files(player)))
    if script == "warped":
        assert "art/backdrops/cave.png" in " ".join(files(until_said(player, "Look.")))
    player.listen()
    if script == "beaten":
        player.fight()
        assert player.progress.last_battle == "lost"
    player.wait(120)
    after = scene()
    overworld = player.game.overworld
    overworld.world = World.resume(player.game.ui.rules, player.world.snapshot(), player.game.ui.cues)
    assert player.free and after == scene() and not player.world.snapshot().features["weather"]


def test_a_scripts_weather_is_saved_and_ends_with_the_visit(player):
    def weather(world):
        return world.snapshot().features["weather"]

    dry = files(player)
    play(player, "rain").wait(60)
    assert files(player) > dry
    assert weather(World.resume(player.game.ui.rules, player.world.snapshot(), player.game.ui.cues)) == "pixel_kit:rain"
    put(player, "shed", (1, 1)).wait(120)
    foggy = files(player)
    assert weather(player.world) is None
    play(player, "clear").wait(60)
    assert files(player) < foggy
    play(player, "resume").wait(60)
    assert files(player) >= foggy


def test_an_emote_shows_for_its_time(player):
    start(player, "wonder")
    shown = [player.wait() or any("emote_question" in each for each in files(player)) for _ in range(45)]
    assert shown == [True] * 40 + [False] * 5


def test_a_walk_to_a_person_ends_beside_them_and_facing_them(player):
    play(player, "meet")
    far, ann = place_of(player, "far"), place_of(player, "ann")
    assert far == Tile(20, 21) and player.world.facing_of(player.world.bystanders()["trial:far"].entity) == "up"
    assert (player.tile, player.world.stage.position.facing) == (Tile(ann.x, ann.y - 1), "down")


def test_people_in_a_file_walk_at_once(player):
    began = player.progress.ticks
    play(player, "file")
    assert (place_of(player, "ann").x, place_of(player, "bob").x, player.tile.x) == (26, 25, 24)
    assert player.progress.ticks - began < 50, "one after another takes 120"


def test_together_ends_as_the_same_lines_do_one_by_one(player):
    def ending(script):
        world = play(put(player, "yard", (20, 20)), script).world
        return [(each.x, each.y, each.facing) for each in world.actors()]

    for seed in SEEDS:
        assert ending(f"together_{seed}") == ending(f"apart_{seed}"), random_lines(seed)


def test_the_new_words_are_still_free_as_names(player):
    assert play(player, "words").tile == Tile(20, 18) and player.progress.flags["trial:over"] == 2


def test_a_mod_that_recasts_a_speaker_need_not_draw_their_moods(tmp_path):
    below = yard_pack(tmp_path, story='script a:\n    say Isla sad "Oh."', records={"speakers": {"isla": "sailor"}})
    manifest = "id: recast\nname: R\nversion: 1.0.0\nrequires: {trial: '*'}"
    patch = "patch: {looks: {sailor: {portraits: {replace: {usual: 'pixel_kit:art/props/rock.png'}}}}}"
    above = write_pack(tmp_path / "above", {"pack.yaml": manifest, "a.yaml": patch})
    outcome = check(FIRST_CHAPTER, [below, above])
    assert outcome.problems == [] and len(outcome.content.looks["pixel_kit:sailor"].portraits) == 1


def test_lines_that_name_one_person_in_two_ways_keep_their_order(player):
    put(player, "yard", (30, 9)).press("confirm")
    player.listen()
    cy = next(each for each in player.world.actors() if each.y < 15 and not each.is_player)
    assert (cy.x, cy.y, cy.facing) == (33, 13, "left")
