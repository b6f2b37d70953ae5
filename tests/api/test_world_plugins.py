"""A plugin can do in the world all that scripts and the framework's features can."""

import runpy
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

import tallgrass
from tallgrass.game import loading
from tallgrass.game.cache import load_cached
from tallgrass.model.problems import UserError
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.painter import paint
from tests.games import FIRST_CHAPTER, ROOT, write_pack
from tests.world.tiny import TinyPlayer

MANIFEST = "id: trial\nname: Trial\nversion: 1.0.0\nrequires: {tiny_game: '*'}\nplugins: [trial]\n"
RECORDS = """
values:
  mood: {of: creature, options: [calm, cross]}
  motto: {of: entity, holds: text}
prefabs:
  crate: {picture: crate, body: true}
  toy: {picture: barrel, spring: {force: 2}}
hooks:
  boinged: {on: boing, script: count}
patch:
  creatures: {pebble: {bounce: 3}}
  maps: {field: {entities: {top: {prefab: toy, at: [3, 2], spring: {way: right}}}}}
"""
STORY = """
script count:
    add entity.boings
script reward(amount):
    give money amount
script ask_plugin:
    set answer = trial.springs
    do it
"""


class Spring(tallgrass.Component):
    """Hops along."""

    force: int = 1
    way: str = "down"


@dataclass
class Wound:
    hops: int = 0


class Bouncy(tallgrass.Record):
    bounce: int = 0
    """How high."""


class Trial:
    """Tests set `job` to what the command `do it` and the menu entry are to do."""

    job = None
    heard = None


def hop(scene):
    for toy in scene.entities(Spring):
        spring, wound = toy.get(Spring), toy.get(Wound)
        if not toy.moving and wound.hops < spring.force:
            wound.hops += 1
            toy.step(spring.way)
            scene.event("boing", entity=toy).start()


def do_it(scene):
    result = Trial.job(scene)
    yield from result or ()


def build(plugin):
    plugin.component("spring", Spring, state=Wound)
    plugin.extend("creatures", Bouncy)
    plugin.system(hop, "decide")
    plugin.event("boing", "a spring has hopped", ("entity",))
    plugin.on("step", lambda scene: Trial.heard.append(scene.tile))
    plugin.reading("trial.springs", lambda scene: len(scene.entities("spring")))
    plugin.command("do it", do_it)
    plugin.menu_entry(lambda scene: "Tinker" if scene.party else None, do_it)
    plugin.overlay(lambda canvas, scene: canvas.rectangle(*canvas.pixel_of((8, 2)), 16, 16, (1, 2, 3)))


class Installed(dict):
    names = frozenset({"trial"})


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    files = {"pack.yaml": MANIFEST, "records.yaml": RECORDS, "all.story": STORY}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "entry_points", lambda group: Installed(trial=SimpleNamespace(load=lambda: build)))
        yield write_pack(tmp_path_factory.mktemp("plugin"), files)


@pytest.fixture(scope="module")
def content(pack):
    return loading.load("tiny_game", [pack])


@pytest.fixture
def player(content, home):
    Trial.heard = []
    player = TinyPlayer(content, home).begin("Mo")
    player.wait(60)
    return player


def doing(player, job):
    Trial.job = job
    return player.run("ask_plugin")


def test_its_component_works_on_any_entity_and_its_state_is_saved(player):
    player = player.again()
    player.wait(60)
    assert (player.at("top"), player.progress.entity_flags["tiny_game:field"]["trial:top"]) == (
        (5, 2),
        {"trial:boings": 2},
    )


def test_it_spawns_entities_and_gives_them_components_and_values_for_good(player):
    def job(scene):
        box = scene.spawn("crate", (8, 1), "box")
        box.add(Spring(force=1, way="left"))
        box.add("talk", dialogue="Knock, knock.")
        box["motto"] = 'end "{player}'
        scene.find("nurse").drop("body")
        scene.player.add("speed", times=2)

    player = doing(player, job)
    player.wait(30)
    player = player.again().put("field", (8, 2), "up")
    seen = []
    doing(player, lambda scene: seen.extend([scene.find("box")["motto"], scene.find("nurse").has("body")]))
    assert (seen, player.flag("answer"), player.world.stage.motion.speed) == (['end "{player}', False], 2, 2)
    player.wait(30)
    assert player.walk("left", "up", "confirm") == (7, 2)
    assert player.has_read("Knock, knock.")


def test_it_reads_and_changes_the_party_and_runs_story_text(player):
    seen = []

    def job(scene):
        lead = scene.party[0]
        lead["mood"] = "cross"
        seen.extend([lead["mood"], scene.holds("creature.mood is cross", creature=lead), scene.read("money // 10")])
        seen.append(scene.record("creatures", "pebble").bounce)
        seen.append((yield scene.choice("Which?", "This", "That")))
        yield scene.script("call reward 5\nbattle wild toadstool level 2")
        seen.append(scene.holds("won"))

    doing(player, job).answer("That")
    player.fight()
    assert (seen, player.progress.money) == (["cross", True, 100, 3, 1, True], 1005)


def test_it_hears_events_adds_to_the_menu_and_draws_over_the_map(player):
    Trial.job = lambda scene: ["Tinkered."]
    player.walk("up")
    player.press("menu")
    player.pick("Tinker")
    player.listen()
    assert (Trial.heard, player.has_read("Tinkered.")) == ([(5, 2)], True)
    assert (1, 2, 3) in {colour[:3] for _, colour in paint(player.game.view()).getcolors(10**6)}


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        (lambda scene: 1 / 0, "test_world_plugins.py:"),
        (lambda scene: scene.script("give item potoin"), "Did you mean 'potion'?"),
        (lambda scene: scene.player.add("sight", until="night"), "cannot be given during play"),
        (lambda scene: scene.player.add("speed", times=99), "'times' is wrong"),
    ],
)
def test_a_plugins_failure_in_play_names_the_plugin_and_its_line(player, job, cause):
    with pytest.raises(UserError, match="The plugin 'trial' failed") as failure:
        doing(player, job)
    assert cause in str(failure.value)


def test_content_with_a_plugin_comes_back_from_the_cache(pack, tmp_path, monkeypatch):
    monkeypatch.setattr("tallgrass.game.cache.user_cache_path", lambda *_, **__: tmp_path)
    load_cached("tiny_game", [pack])
    monkeypatch.setattr("tallgrass.game.cache.load", pytest.fail)
    top = load_cached("tiny_game", [pack]).entities["tiny_game:field"]["trial:top"]
    assert top.components["spring"] == Spring(force=2, way="right")


def test_the_example_plugin_plays(home, monkeypatch):
    example = ROOT / "docs" / "examples" / "skittish"
    build_example = runpy.run_path(str(example / "tallgrass_skittish.py"))["build"]
    installed = type("Skittish", (dict,), {"names": {"skittish"}})(skittish=SimpleNamespace(load=lambda: build_example))
    monkeypatch.setattr(loading, "entry_points", lambda group: installed)
    player = TinyPlayer(loading.load(FIRST_CHAPTER, [example / "pack"]), home).begin("Mo")
    player.walk_to(player.world.stage.board.spots["base_game:visitor_front"])
    player.wait(20)
    assert player.has_read("out of breath")
    player.press("menu")
    player.pick("Whistle")
    player.listen()
    assert player.has_read("Mo whistles")


def test_its_screen_answers_the_mouse(player):
    class Chest(tallgrass.Screen):
        def __init__(self, scene):
            self.scene, self.hovered = scene, 0

        def draw(self, canvas):
            canvas.spot(10, 10, 20, 20, lambda: self.close(len(self.scene.entities(Spring))), hover=self.count)
            canvas.spot(40, 10, 20, 20, tallgrass.Button.CANCEL, label="Leave")

        def count(self):
            self.hovered += 1

    def job(scene):
        results.append((yield (chest := Chest(scene))))
        results.append((yield chest))
        results.append(chest.hovered)

    results, mouse = [], player.game.mouse
    doing(player, job)
    mouse.click(100, 100)
    assert not results, "a click beside its spots does nothing"
    mouse.click(15, 15)
    InputDriver(player.game).choose("Leave")
    assert results == [1, None, 1]
