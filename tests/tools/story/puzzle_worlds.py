"""Small random worlds of entities, ice, loads, joins and changing ground, and a brute-force search of them."""

from functools import partial
from random import Random

import esper
import yaml

from tallgrass.features.time.timers import Countdown
from tallgrass.game.loading import load
from tallgrass.grid.paths import STEPS
from tallgrass.model.places import Location
from tallgrass.state.entities import KeptEntity
from tallgrass.story.ground import board_now
from tallgrass.world.components import Identity, Position
from tests.games import write_pack
from tests.tools.story.random_worlds import BruteForce

WIDTH, HEIGHT = 4, 4
BELTS = {"^": "up", "v": "down", "<": "left", ">": "right"}
LEGEND = {".": "grass", "#": "tree", "*": "slick", **{mark: f"belt_{way}" for mark, way in BELTS.items()}}
TERRAINS = {
    name: {"tiles": "pixel_kit:art/ground/ice_floor.png", "carries": way}
    for name, way in {"slick": "onward", **{f"belt_{way}": way for way in BELTS.values()}}.items()
}
THEMES = ("sliding", "pushing", "entities", "ground")
_CONDITIONS = ["a", "b", "not a", "not b", "a and not b", "a or b"]
_DEEDS = ["set a", "set b", "set a", "set b", "clear a", "clear b"]


class _Dealer:
    """Makes one map."""

    def __init__(self, dice, name, other, scripts, themes):
        self.dice, self.name, self.scripts, self.themes = dice, name, scripts, themes
        weights = [12, 2, *([6, 0.5, 0.5, 0.5, 0.5] if "sliding" in themes else [0] * 5)]
        self.cells = [dice.choices(list(LEGEND), weights, k=WIDTH) for _ in range(HEIGHT)]
        self.free = dice.sample([(x, y) for x in range(WIDTH) for y in range(HEIGHT)], WIDTH * HEIGHT)
        self.entities, self.deeds, self.conditions = {}, list(_DEEDS), list(_CONDITIONS)
        self.record = {"name": name, "legend": LEGEND, "spots": {"start": self.tile(), "nook": self.tile()}}
        self.record["warps"] = {"door": {"at": self.tile(), "to": other, "spot": "start"}}

    def tile(self, inner=False):
        fitting = [
            each for each in self.free if not inner or sum(0 < at < WIDTH - 1 for at in each) > self.dice.random()
        ]
        self.free.remove(chosen := (fitting or self.free)[0])
        x, y = chosen
        self.cells[y][x] = self.cells[y][x].replace("#", ".")
        return [x, y]

    def maybe(self, chance):
        return self.dice.random() < chance

    def condition(self):
        return self.dice.choice(self.conditions)

    def script(self, *own):
        def deed():
            return self.dice.choice([*self.deeds, *own, *own])

        lines = [deed() for _ in range(self.dice.randint(1, 2))]
        if self.maybe(0.4):
            lines = [f"if {self.condition()}:", *(f"    {each}" for each in lines), "else:", f"    {deed()}"]
        self.scripts[name := f"{self.name}_{len(self.scripts)}"] = lines
        return name

    def add(self, name, inner=False, **fields):
        if self.free:
            self.entities[name] = {"at": self.tile(inner), **{key: each for key, each in fields.items() if each}}

    def pushing(self):
        dice, stays = self.dice, self.maybe(0.5)
        names = ["one", "two"][: dice.randint(1, 2)]
        pushable = dice.choice([{}, {}, {}, {"slides": True}, {"when": self.condition()}])
        for name in names:
            when = self.maybe(0.1) and self.condition()
            self.add(name, True, prefab="crate", pushable=pushable, stays=stays or self.maybe(0.1), when=when)
        self.deeds += dice.sample(
            [
                *(f"restore {each}" for each in names),
                "move one to nook",
                "walk one left",
                "remove one",
                "set a",
                "set b",
            ],
            1,
        )
        if self.maybe(0.7):
            counter = dice.choice(["map.down", "map.down", f"{self.name}_down"])
            for index in range(dice.randint(1, len(names))):
                noticed = dice.choice([["pushable"], ["pushable"], ["pushable", "player"]])
                self.add(f"plate{index}", sensor={"of": noticed, "sets": counter})
            self.conditions += [counter, counter, f"not {counter}", f"{counter} >= {index + 1}"] * 2
        if self.maybe(0.3):
            self.add("pit", prefab="pit")
        elif self.maybe(0.3):
            self.add("chute", sensor={"of": ["pushable"], "script": self.script("remove visitor", "restore visitor")})

    def entities_at_work(self):
        dice = self.dice
        self.deeds += dice.sample(
            ["remove shrub", "restore shrub", "move shrub to nook", "spawn post at nook as guest", "spawn post at nook",
             "move player to nook", "walk shrub right", "walk player up"], 3,
        )  # fmt: skip
        stays, worn = self.maybe(0.5), {"when": "entity.wear >= 2", "body": False}
        own = self.script("remove entity", "add entity.wear", "add entity.wear", "clear entity.wear")
        self.add("shrub", body=True, stays=stays, talk={"script": own}, states={"worn": worn})
        self.scripts.setdefault("greet", [dice.choice([*_DEEDS, "remove entity"])])
        if self.maybe(0.4):
            timer = {"seconds": 1000, "repeats": self.maybe(0.5), "script": self.script()}
            self.add("clock", timer=timer, when=self.maybe(0.5) and self.condition())
        if self.maybe(0.4):
            alert = {"when": self.condition(), "sight": {"reach": 2}}
            self.add("eye", talk={"script": self.script()}, facing=dice.choice(list(STEPS)), states={"alert": alert})

    def finished(self):
        dice = self.dice
        if "pushing" in self.themes:
            self.pushing()
        if "entities" in self.themes:
            self.entities_at_work()
        if "sliding" in self.themes and self.maybe(0.5):
            turned = {"when": self.condition(), "carry": dice.choice([False, *STEPS])}
            self.add("fan", carry=dice.choice(["onward", *STEPS]), states={"turned": turned})
        if "ground" in self.themes and self.free:
            mark = dice.choice("#*" if self.maybe(0.6) else ".")
            x, y = at = self.tile()
            self.cells[y][x] = "#" if mark == "." else "."
            self.record["stamps"] = {
                "patch": {"at": at, "grid": mark, "legend": LEGEND, "when": dice.choice(_CONDITIONS)}
            }
        self.add("gate", body=True, when=f"not ({self.condition()})")
        self.add("lever", talk={"script": self.script()}, body=self.maybe(0.5))
        if self.maybe(0.6):
            self.add(
                "trap", sensor={"script": self.script(), **({"when": self.condition()} if self.maybe(0.5) else {})}
            )
        return self.record | {"grid": "\n".join(map("".join, self.cells)), "entities": self.entities}


def puzzle_world(folder, seed):
    dice, scripts = Random(seed), {"fill": ["remove visitor", "set entity.filled"], "greet": ["set b"]}
    themes = {THEMES[seed % len(THEMES)], dice.choice(THEMES), dice.choice(THEMES)}
    yard = _Dealer(dice, "yard", "far", scripts, themes)
    far = _Dealer(dice, "far", "yard", scripts, themes - {"pushing"} if yard.maybe(0.8) else themes)
    end = dice.choice([yard, far, far])
    end.add("ending", talk={"script": "ending"}, body=True)
    maps = {"yard": yard.finished(), "far": far.finished()}
    scripts["ending"] = [f"if {end.condition()}:", "    credits"]
    if "ground" in themes and yard.maybe(0.7):
        maps["yard"]["joins"] = {"edge": {"to": "far", "edge": dice.choice(list(STEPS)), "offset": dice.randint(-3, 3)}}
    prefabs = {
        "crate": {"body": True, "pushable": True},
        "post": {"body": True, "talk": {"script": "greet"}},
        "pit": {
            "body": {"stops_loads": False},
            "sensor": {"of": ["pushable"], "when": "not entity.filled", "script": "fill"},
            "states": {"filled": {"when": "entity.filled", "body": False}},
        },
    }
    records = {
        "maps": maps, "prefabs": prefabs, "terrains": TERRAINS, "values": {"wear": {"of": "entity", "most": 2}},
        "patch": {"game": {"start": {"map": "yard", "spot": "start", "script": None}}},
    }  # fmt: skip
    story = "".join(f"script {name}:\n" + "".join(f"    {line}\n" for line in lines) for name, lines in scripts.items())
    files = {"records.yaml": yaml.safe_dump(records, sort_keys=False).encode(), "world.story": story}
    return load("tiny_game", [write_pack(folder / str(seed), files, "tiny_game")])


def _frozen(table):
    pairs = ((key, _frozen(each) if type(each) is dict else each) for key, each in table.items())
    return frozenset(pair for pair in pairs if pair[1])


def _thawed(table):
    return {key: _thawed(each) if type(each) is frozenset else each for key, each in table}


class EntityBruteForce(BruteForce):
    """It also keeps maps' and entities' values, and what is spawned or removed. A timer may go off at any time."""

    most_states = 1200

    @staticmethod
    def state_of(world, finished):
        progress, here = world.progress, world.stage.here
        with world.entities:
            people = frozenset(
                (
                    one.spec.name,
                    one.own_place(at),
                    at.facing if any(one.spec.variants("sight")) else None,
                    timer and timer.done,
                )
                for entity, (at, one) in esper.get_components(Position, Identity)
                for timer in [esper.try_component(entity, Countdown)]
                if entity != world.stage.player
            )
        # Where something was left last time no longer counts once it is back on the map.
        kept = {
            full: {name: tuple(vars(each).values())[:-1] for name, each in table.items()}
            for full, table in progress.entities.items()
        }
        for name in kept.get(here.map, {}).keys() & world.stage.population.present.keys():
            kept[here.map][name] = kept[here.map][name][0] and kept[here.map][name][:2]
        tables = (progress.flags, progress.map_flags, progress.entity_flags, kept)
        return here.map, here.tile, *map(_frozen, tables), people, finished

    def restore(self, state, way="down"):
        world, (map_id, tile, *tables, people, finished) = self.world, state
        stage, progress, places = world.stage, world.progress, {name: rest for name, *rest in people}
        with world.entities:
            stage.enter(Location(map_id, tile, way))
            stage.population.leave_map()
            progress.flags, progress.map_flags, progress.entity_flags, kept = map(_thawed, tables)
            progress.entities = {full: {name: KeptEntity(*each) for name, each in kept[full].items()} for full in kept}
            stage.position.tile, progress.finished = tile, finished
            stage.map.board = board_now(stage.about(), map_id)
            stage.population.load_map()
            stage.population.sync()
            for entity, (at, one) in esper.get_components(Position, Identity):
                if one.spec.name in places:
                    at.tile, facing, done = places[one.spec.name]
                    at.facing, one.walked = facing or at.facing, True
                    if done:
                        esper.component_for_entity(entity, Countdown).done = True
            stage.refresh()
            stage.notify("loaded")
        return world

    def actions(self, state):
        yield from super().actions(state)
        yield from (partial(self._wait, state, name) for name, _, _, done in state[-2] if done is False)

    def _wait(self, state, name, answers):
        world = self.restore(state)
        world.part(world.stage.population.present[name], Countdown).ticks = 1 << 30
        return self._settle(state[-1], answers)
